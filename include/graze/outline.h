/* Outlines: the geometry that polygons share. List them in a graze_assets, and place them with
 * graze_polygons. An outline never changes, so many threads may use it at once.
 *
 * It may be concave, and may wind either way. Repeated points, a repeated closing point and points
 * that lie, to within rounding, on the edge between their neighbours are dropped. It may touch
 * itself at a point, and may go in to a hole and back out along a cut of no width. If it crosses
 * itself, points within a ten-thousandth of its size of each other are first taken as one. */
#ifndef GRAZE_OUTLINE_H
#define GRAZE_OUTLINE_H

#include "shapes.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most points that an outline is made from. */
#define GRAZE_MAX_OUTLINE_POINTS 1024u

/* The bytes for an outline made from `count` points, as a constant expression. */
#define GRAZE_OUTLINE_SIZE(count) (48 * (size_t)(count) + 32 + 4 * sizeof(void *))

/* The same as GRAZE_OUTLINE_SIZE, or 0 if `count` is past GRAZE_MAX_OUTLINE_POINTS. */
GRAZE_API size_t graze_outline_size(uint32_t count);

/* Sets up the outline through (x[i], y[i]) in `memory`, which needs no alignment, must not move and
 * must not hold x or y. It copies the points. Errors: GRAZE_NULL_POINTER, GRAZE_TOO_LARGE,
 * GRAZE_NO_MEMORY, GRAZE_BAD_VALUE for a NaN or a coordinate past GRAZE_RANGE, GRAZE_NO_AREA if
 * all points are in line, and GRAZE_SELF_CROSSING if it crosses or doubles back on itself. */
GRAZE_API graze_status graze_outline_init(void *memory, size_t size, const graze_real *x,
                                          const graze_real *y, uint32_t count,
                                          const graze_outline **outline);

/* The same over malloc. Destroy takes only what create gave, or NULL. */
GRAZE_API graze_status graze_outline_create(const graze_real *x, const graze_real *y,
                                            uint32_t count, const graze_outline **outline);
GRAZE_API void graze_outline_destroy(const graze_outline *outline);

/* The same for a copy of `source` that is scaled about its origin; a factor below zero mirrors it.
 * The bytes for the points that `source` kept are enough. */
GRAZE_API graze_status graze_outline_init_scaled(void *memory, size_t size,
                                                 const graze_outline *source, graze_real scale_x,
                                                 graze_real scale_y, const graze_outline **outline);
GRAZE_API graze_status graze_outline_create_scaled(const graze_outline *source, graze_real scale_x,
                                                   graze_real scale_y,
                                                   const graze_outline **outline);

/* Sets `points` to a view of the points that were kept, in x0, y0 and count, which lasts as long
 * as the outline. They turn from +x towards +y, starting at the least y and then the least x.
 * Errors: GRAZE_NULL_POINTER. */
GRAZE_API graze_status graze_outline_points(const graze_outline *outline, graze_shapes *points);

#ifdef __cplusplus
}
#endif

#endif
