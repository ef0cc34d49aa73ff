/* Written by scripts/generate. The exported twins of the inline makers. */
/* clang-format off */
#include "graze/exported_makers.h"

graze_status graze_make_points(const graze_real *x, const graze_real *y, uint32_t count,
    graze_shapes *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_points(x, y, count);
    return GRAZE_OK;
}

graze_status graze_make_circles(const graze_real *x, const graze_real *y, const graze_real *radius,
    uint32_t count, graze_shapes *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_circles(x, y, radius, count);
    return GRAZE_OK;
}

graze_status graze_make_boxes(const graze_real *min_x, const graze_real *min_y,
    const graze_real *max_x, const graze_real *max_y, uint32_t count, graze_shapes *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_boxes(min_x, min_y, max_x, max_y, count);
    return GRAZE_OK;
}

graze_status graze_make_segments(const graze_real *x0, const graze_real *y0, const graze_real *x1,
    const graze_real *y1, uint32_t count, graze_shapes *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_segments(x0, y0, x1, y1, count);
    return GRAZE_OK;
}

graze_status graze_make_capsules(const graze_real *x0, const graze_real *y0, const graze_real *x1,
    const graze_real *y1, const graze_real *radius, uint32_t count, graze_shapes *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_capsules(x0, y0, x1, y1, radius, count);
    return GRAZE_OK;
}

graze_status graze_make_rotated_boxes(const graze_real *x, const graze_real *y,
    const graze_real *half_width, const graze_real *half_height, uint32_t count, graze_shapes *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_rotated_boxes(x, y, half_width, half_height, count);
    return GRAZE_OK;
}

graze_status graze_make_polygons(const graze_real *x, const graze_real *y, const uint32_t *outline,
    const graze_assets *assets, uint32_t count, graze_shapes *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_polygons(x, y, outline, assets, count);
    return GRAZE_OK;
}

graze_status graze_make_sprites(const graze_real *x, const graze_real *y,
    const uint32_t *pixel_mask, const graze_assets *assets, uint32_t count, graze_shapes *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_sprites(x, y, pixel_mask, assets, count);
    return GRAZE_OK;
}

graze_status graze_make_one(const graze_shape *shape, graze_shapes *made)
{
    if (!shape || !made) return GRAZE_NULL_POINTER;
    *made = graze_one(shape);
    return GRAZE_OK;
}

graze_status graze_make_field_at(const void *first, graze_field_type type, uint32_t stride,
    graze_field *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_field_at(first, type, stride);
    return GRAZE_OK;
}

graze_status graze_make_point(graze_real x, graze_real y, graze_shape *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_point(x, y);
    return GRAZE_OK;
}

graze_status graze_make_circle(graze_real x, graze_real y, graze_real radius, graze_shape *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_circle(x, y, radius);
    return GRAZE_OK;
}

graze_status graze_make_box(graze_real min_x, graze_real min_y, graze_real max_x, graze_real max_y,
    graze_shape *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_box(min_x, min_y, max_x, max_y);
    return GRAZE_OK;
}

graze_status graze_make_segment(graze_real x0, graze_real y0, graze_real x1, graze_real y1,
    graze_shape *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_segment(x0, y0, x1, y1);
    return GRAZE_OK;
}

graze_status graze_make_capsule(graze_real x0, graze_real y0, graze_real x1, graze_real y1,
    graze_real radius, graze_shape *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_capsule(x0, y0, x1, y1, radius);
    return GRAZE_OK;
}

graze_status graze_make_rotated_box(graze_real x, graze_real y, graze_real half_width,
    graze_real half_height, graze_shape *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_rotated_box(x, y, half_width, half_height);
    return GRAZE_OK;
}

graze_status graze_make_polygon(graze_real x, graze_real y, uint32_t outline, graze_shape *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_polygon(x, y, outline);
    return GRAZE_OK;
}

graze_status graze_make_sprite(graze_real x, graze_real y, uint32_t pixel_mask, graze_shape *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_sprite(x, y, pixel_mask);
    return GRAZE_OK;
}

graze_status graze_make_pairs_into(uint32_t *a, uint32_t *b, uint32_t capacity, graze_pairs *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_pairs_into(a, b, capacity);
    return GRAZE_OK;
}

graze_status graze_make_hits_into(uint32_t *a, uint32_t *b, uint32_t capacity, graze_hits *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_hits_into(a, b, capacity);
    return GRAZE_OK;
}

graze_status graze_make_gaps_into(uint32_t *a, uint32_t *b, uint32_t capacity, graze_gaps *made)
{
    if (!made) return GRAZE_NULL_POINTER;
    *made = graze_gaps_into(a, b, capacity);
    return GRAZE_OK;
}
