/* One query's search for its nearest, which suits any scene. */
#ifndef GRAZE_NEAREST_OUTWARD_H
#define GRAZE_NEAREST_OUTWARD_H

#include "soa/nearest/twins.h"
#include "soa/nearest/visible.h"

/* What queries on one thread share. */
typedef struct outward_search {
    const nearest_request *request;
    visible_shapes *visible; /* or NULL */
    twin_runs twins;
} outward_search;

/* Appends a query's rows. It looks within `radius` first, or if that is 0, within its own guess. */
void gz_answer_outward(outward_search *search, uint32_t row, graze_real radius, graze_gaps *out);

#endif
