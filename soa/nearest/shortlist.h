/* The nearest shapes that one query has been offered so far. */
#ifndef GRAZE_NEAREST_SHORTLIST_H
#define GRAZE_NEAREST_SHORTLIST_H

#include "soa/nearest/request.h"

/* Without a keeper, b is the shape. */
typedef struct neighbour {
    graze_real distance;
    uint32_t b, shape;
} neighbour;

typedef struct shortlist {
    const nearest_request *request;
    uint32_t row, ignored;
    placed_shape shape;
    box2 bounds;
    graze_real limit; /* nothing farther can join: `within`, or the distance of the k-th */
    graze_real reach; /* that, as a distance between bounds */
    uint32_t count;
    neighbour nearest[GRAZE_MAX_NEAREST]; /* in order */
} shortlist;

/* The square of the distance between two boxes. */
KERNEL wide square_between(box2 a, box2 b)
{
    const vec2 gap = box2_clamp(box2_difference(a, b), vec2_zero());
    return vec2_dot(gap, gap);
}

KERNEL bool is_in_reach(const shortlist *list, wide square)
{
    return wide_le(square, num_square(list->reach));
}

/* False if the query is near nothing, being bad or inactive. */
bool gz_begin_shortlist(shortlist *list, const nearest_request *request, uint32_t row);

enum { MOST_OFFERED = HAS_LARGE_STACK ? 64 : 8 };

/* Offers up to that many of the grid's shapes, whose bounds there are good. Any may come again. */
void gz_offer_shapes(shortlist *list, const uint32_t *shapes, uint32_t count);

/* Offers one whatever its bounds. It is a shape_visitor, whose context is the list. */
void gz_offer_shape(void *context, uint32_t shape);

void gz_append_shortlist(const shortlist *list, graze_gaps *out);

#endif
