/* Casts: what rays and moving shapes hit in a grid.
 *
 * Each of `shapes` (a) moves by its dx,dy, and a moving point is a ray. The grid's shapes (b) move
 * too if it was built with `swept`. The hits are exactly those of graze_sweep over all pairs, less
 * inactive shapes and those that layers rule out, as in grid.h.
 *
 * `ignored` is NULL, or holds for each cast the index of one of the grid's shapes to pass over,
 * such as the caster's own. An index that names no shape, such as UINT32_MAX, passes over none.
 *
 * Casts do not change the grid, and may run on many threads at once. They read the options
 * `backend`, `touching` and `either_mask`.
 *
 * Errors: GRAZE_NULL_POINTER, GRAZE_WRONG_KIND, GRAZE_BAD_VALUE, GRAZE_UNSUPPORTED, GRAZE_FULL. */
#ifndef GRAZE_CAST_H
#define GRAZE_CAST_H

#include "collide.h"
#include "grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The first hit of each cast that has one, in ascending a. Ties go to the lowest b. */
GRAZE_API graze_status graze_grid_cast(const graze_grid *grid, const graze_shapes *shapes,
                                       const uint32_t *ignored, const graze_options *options,
                                       graze_hits *out);

/* Every hit, in order of a, then t, then b; a full output keeps the first in that order. The
 * output needs those three columns, or a capacity of 0. */
GRAZE_API graze_status graze_grid_cast_all(const graze_grid *grid, const graze_shapes *shapes,
                                           const uint32_t *ignored, const graze_options *options,
                                           graze_hits *out);

/* Line of sight: cast i sets bit i % 32 of bits[i / 32] if it hits anything, and clears it if not.
 * The rest of the last word is cleared. GRAZE_FULL if `word_count` is below
 * GRAZE_BIT_WORDS(shapes->count). */
GRAZE_API graze_status graze_grid_cast_any(const graze_grid *grid, const graze_shapes *shapes,
                                           const uint32_t *ignored, const graze_options *options,
                                           uint32_t *bits, uint32_t word_count);

#ifdef __cplusplus
}
#endif

#endif
