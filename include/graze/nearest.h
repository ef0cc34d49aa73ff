/* The shapes that are nearest to each of a set, by the distance between their surfaces.
 *
 * Each shape (a) gets a row for each of its `k` nearest (b) that is no farther than `within`; pass
 * GRAZE_REAL_MAX for any distance. A row has the bits that graze_distance gives for its pair. Rows
 * are in order of a, then distance, then b, so ties go to the lowest b, and a full output keeps the
 * first in that order. Any column may be NULL, and it is faster without the points.
 *
 * Shapes are taken where they stand. Bad and inactive ones are near nothing, and layers rule pairs
 * out as in grid.h. These calls read the options `backend` and `either_mask`.
 *
 * Errors: those of grid.h; GRAZE_BAD_VALUE if `k` is 0, or `within` is negative or a NaN; and
 * GRAZE_TOO_LARGE if `k` is past GRAZE_MAX_NEAREST. */
#ifndef GRAZE_NEAREST_H
#define GRAZE_NEAREST_H

#include "distance.h"
#include "workspace.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The greatest `k`. */
#define GRAZE_MAX_NEAREST 64u

/* Among a grid's shapes. `ignored` is NULL, or names for each shape one of those to pass over, as
 * in cast.h. It does not change the grid, and may run on many threads at once. */
GRAZE_API graze_status graze_grid_nearest(const graze_grid *grid, const graze_shapes *shapes,
                                          const uint32_t *ignored, uint32_t k, graze_real within,
                                          const graze_options *options, graze_gaps *out);

/* Among `b`, or if that is NULL, among the others of `a`. It also reads the option `cell_size`.
 * GRAZE_NO_ROOM if the set that is searched has more shapes than the workspace's capacity. */
GRAZE_API graze_status graze_find_nearest(graze_workspace *workspace, const graze_shapes *a,
                                          const graze_shapes *b, uint32_t k, graze_real within,
                                          const graze_options *options, graze_gaps *out);

#ifdef __cplusplus
}
#endif

#endif
