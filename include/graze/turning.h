/* Swings: sweeps in which the first shape turns.
 *
 * It turns about a pivot at an even rate, while it and the pivot move by its dx,dy. The second
 * shape moves by its own, and keeps its turn. A swing hits all that it passes over by more than its
 * accuracy, and nothing that it stays that far from. The accuracy is 1/512 of the shape's reach:
 * the distance from the pivot to its farthest point. With no turn, it gives the bits of a sweep.
 *
 * Errors: those of the call that each is named after, and GRAZE_UNSUPPORTED in a build without the
 * convex family. */
#ifndef GRAZE_TURNING_H
#define GRAZE_TURNING_H

#include "grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A turn goes the shorter way, and half a turn goes from +x towards +y. It never scales: only the
 * direction of cosine,sine counts, and 0,0 is no turn. One with a NaN, or with a cosine or sine
 * past 32,768, hits nothing. */
typedef struct graze_turn {
    graze_real x, y; /* the pivot, as the step begins */
    graze_real cosine, sine;
} graze_turn;

/* As graze_shape_sweep. */
GRAZE_API graze_status graze_shape_swing(const graze_shape *a, const graze_turn *turn,
                                         const graze_shape *b, const graze_assets *assets,
                                         const graze_options *options, graze_hit *hit);

/* As graze_sweep. `turns` holds one for each shape of a. */
GRAZE_API graze_status graze_swing(const graze_shapes *a, const graze_turn *turns,
                                   const graze_shapes *b, const graze_pairs *list,
                                   const graze_options *options, graze_hits *out);

/* As graze_grid_cast and graze_grid_cast_all, with the hits of graze_swing. They do not use the
 * grid's jobs. */
GRAZE_API graze_status graze_grid_swing(const graze_grid *grid, const graze_shapes *shapes,
                                        const graze_turn *turns, const uint32_t *ignored,
                                        const graze_options *options, graze_hits *out);
GRAZE_API graze_status graze_grid_swing_all(const graze_grid *grid, const graze_shapes *shapes,
                                            const graze_turn *turns, const uint32_t *ignored,
                                            const graze_options *options, graze_hits *out);

#ifdef __cplusplus
}
#endif

#endif
