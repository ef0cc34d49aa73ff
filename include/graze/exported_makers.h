/* Written by scripts/generate. For other languages, which cannot call inline functions:
 * graze_make_NAME sets `made` to what graze_NAME returns. Errors: GRAZE_NULL_POINTER for `made`, or
 * for a struct that the maker points into. */
/* clang-format off */
#ifndef GRAZE_EXPORTED_MAKERS_H
#define GRAZE_EXPORTED_MAKERS_H

#include "boxes.h"
#include "makers.h"
#include "shapes.h"

#ifdef __cplusplus
extern "C" {
#endif

GRAZE_API graze_status graze_make_points(const graze_real *x, const graze_real *y, uint32_t count,
    graze_shapes *made);
GRAZE_API graze_status graze_make_circles(const graze_real *x, const graze_real *y,
    const graze_real *radius, uint32_t count, graze_shapes *made);
GRAZE_API graze_status graze_make_boxes(const graze_real *min_x, const graze_real *min_y,
    const graze_real *max_x, const graze_real *max_y, uint32_t count, graze_shapes *made);
GRAZE_API graze_status graze_make_segments(const graze_real *x0, const graze_real *y0,
    const graze_real *x1, const graze_real *y1, uint32_t count, graze_shapes *made);
GRAZE_API graze_status graze_make_capsules(const graze_real *x0, const graze_real *y0,
    const graze_real *x1, const graze_real *y1, const graze_real *radius, uint32_t count,
    graze_shapes *made);
GRAZE_API graze_status graze_make_rotated_boxes(const graze_real *x, const graze_real *y,
    const graze_real *half_width, const graze_real *half_height, uint32_t count,
    graze_shapes *made);
GRAZE_API graze_status graze_make_polygons(const graze_real *x, const graze_real *y,
    const uint32_t *outline, const graze_assets *assets, uint32_t count, graze_shapes *made);
GRAZE_API graze_status graze_make_sprites(const graze_real *x, const graze_real *y,
    const uint32_t *pixel_mask, const graze_assets *assets, uint32_t count, graze_shapes *made);
GRAZE_API graze_status graze_make_one(const graze_shape *shape, graze_shapes *made);
GRAZE_API graze_status graze_make_field_at(const void *first, graze_field_type type,
    uint32_t stride, graze_field *made);
GRAZE_API graze_status graze_make_point(graze_real x, graze_real y, graze_shape *made);
GRAZE_API graze_status graze_make_circle(graze_real x, graze_real y, graze_real radius,
    graze_shape *made);
GRAZE_API graze_status graze_make_box(graze_real min_x, graze_real min_y, graze_real max_x,
    graze_real max_y, graze_shape *made);
GRAZE_API graze_status graze_make_segment(graze_real x0, graze_real y0, graze_real x1,
    graze_real y1, graze_shape *made);
GRAZE_API graze_status graze_make_capsule(graze_real x0, graze_real y0, graze_real x1,
    graze_real y1, graze_real radius, graze_shape *made);
GRAZE_API graze_status graze_make_rotated_box(graze_real x, graze_real y, graze_real half_width,
    graze_real half_height, graze_shape *made);
GRAZE_API graze_status graze_make_polygon(graze_real x, graze_real y, uint32_t outline,
    graze_shape *made);
GRAZE_API graze_status graze_make_sprite(graze_real x, graze_real y, uint32_t pixel_mask,
    graze_shape *made);
GRAZE_API graze_status graze_make_pairs_into(uint32_t *a, uint32_t *b, uint32_t capacity,
    graze_pairs *made);
GRAZE_API graze_status graze_make_hits_into(uint32_t *a, uint32_t *b, uint32_t capacity,
    graze_hits *made);
GRAZE_API graze_status graze_make_gaps_into(uint32_t *a, uint32_t *b, uint32_t capacity,
    graze_gaps *made);

#ifdef __cplusplus
}
#endif

#endif
