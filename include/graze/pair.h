/* The tests of collide.h for one pair of shapes, with the same rules and the same bits.
 *
 * `assets` holds the outlines and pixel masks of both, and may be NULL if neither has one. A bad
 * shape is a miss. They read the options `backend` and `touching`.
 *
 * Errors: GRAZE_NULL_POINTER, GRAZE_WRONG_KIND, GRAZE_BAD_VALUE, GRAZE_UNSUPPORTED. */
#ifndef GRAZE_PAIR_H
#define GRAZE_PAIR_H

#include "results.h"
#include "shapes.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each sets its answer to 1 or 0. */
GRAZE_API graze_status graze_shape_overlap(const graze_shape *a, const graze_shape *b,
                                           const graze_assets *assets, const graze_options *options,
                                           uint32_t *overlaps);
GRAZE_API graze_status graze_shape_contains(const graze_shape *a, const graze_shape *b,
                                            const graze_assets *assets,
                                            const graze_options *options, uint32_t *contains);

/* After a miss, all of `hit` is zero. */
GRAZE_API graze_status graze_shape_contact(const graze_shape *a, const graze_shape *b,
                                           const graze_assets *assets, const graze_options *options,
                                           graze_hit *hit);
GRAZE_API graze_status graze_shape_sweep(const graze_shape *a, const graze_shape *b,
                                         const graze_assets *assets, const graze_options *options,
                                         graze_hit *hit);

#ifdef __cplusplus
}
#endif

#endif
