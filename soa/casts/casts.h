/* Casts for the layers above, which have their own reasons to pass over a shape. */
#ifndef GRAZE_CASTS_CASTS_H
#define GRAZE_CASTS_CASTS_H

#include "graze/cast.h"

#include <stdbool.h>

/* Whether cast a may hit the grid's shape b. It may be asked more than once. */
typedef bool cast_filter(const void *context, uint32_t a, uint32_t b);

/* The inputs of a public cast, and a filter for the pairs that those let through, or NULL. */
typedef struct cast_request {
    const graze_grid *grid;
    const graze_shapes *shapes;
    const uint32_t *ignored;
    const graze_options *options;
    cast_filter *filter;
    const void *context;
} cast_request;

graze_status gz_cast_first(const cast_request *request, graze_hits *out);
graze_status gz_cast_all(const cast_request *request, graze_hits *out);

#endif
