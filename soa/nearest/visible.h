/* Where layers hide all but a few shapes, a search would read most of the grid to find them. So a
 * batch that has passed over many lists the few, and its later queries try just those. */
#ifndef GRAZE_NEAREST_VISIBLE_H
#define GRAZE_NEAREST_VISIBLE_H

#include "kernels/shape/layers.h"
#include "soa/nearest/request.h"

enum { MOST_VISIBLE = HAS_LARGE_STACK ? 256 : 1 };

typedef struct visible_shapes {
    uint32_t hidden; /* how many have been passed over since the last try at a list */
    bool is_listed;
    uint32_t layer, mask; /* the list serves queries that have no bits but these */
    uint32_t count, shape[MOST_VISIBLE];
} visible_shapes;

static inline bool lists_all_seen_by(const visible_shapes *visible, const nearest_request *request,
                                     uint32_t row)
{
    return visible->is_listed && !(bits_or_all(request->shapes->layer, row) & ~visible->layer) &&
           !(bits_or_all(request->shapes->mask, row) & ~visible->mask);
}

/* Counts what a query has passed over, and in time tries a list that serves it too. */
void gz_note_hidden_shapes(visible_shapes *visible, const nearest_request *request, uint32_t row,
                           uint32_t hidden);

#endif
