/* Checking a caller's shapes and outputs. */
#ifndef GRAZE_SHAPE_VIEWS_H
#define GRAZE_SHAPE_VIEWS_H

#include "graze/results.h"
#include "kernels/shape/kinds.h"

KERNEL graze_status check_assets(const graze_assets *assets)
{
    if (assets->reserved[0] || assets->reserved[1]) return GRAZE_BAD_VALUE;
    if (assets->outline_count && !assets->outlines) return GRAZE_NULL_POINTER;
    return assets->pixel_mask_count && !assets->pixel_masks ? GRAZE_NULL_POINTER : GRAZE_OK;
}

KERNEL bool has_needed_columns(const graze_shapes *shapes)
{
    uint32_t kind = shapes->kind, traits = kind_traits(kind);
    if (!shapes->x0 || !shapes->y0 || !shapes->cosine != !shapes->sine) return false;
    if (traits & KIND_HAS_X1 && (!shapes->x1 || !shapes->y1) &&
        (kind != GRAZE_SPRITE || shapes->x1 || shapes->y1))
        return false;
    if (traits & KIND_HAS_RADIUS && !shapes->radius) return false;
    if (kind == GRAZE_MIXED) return shapes->kinds;
    return shapes->assets || !(traits & KIND_HAS_ASSET);
}

/* Whether a caller's view can be read. The second is the same, as a call. */
LONG_KERNEL graze_status check_shapes(const graze_shapes *shapes)
{
    if (!shapes) return GRAZE_NULL_POINTER;
    if (shapes->kind != GRAZE_MIXED) TRY(check_kind(shapes->kind));
    if (shapes->reserved[0] || shapes->reserved[1] || shapes->reserved[2]) return GRAZE_BAD_VALUE;
    if (shapes->assets) TRY(check_assets(shapes->assets));
    return shapes->count == 0 || has_needed_columns(shapes) ? GRAZE_OK : GRAZE_NULL_POINTER;
}

graze_status gz_check_shapes(const graze_shapes *shapes);

/* The same for a shape that a container will keep, whose asset must be there too. `assets` may be
 * NULL. */
graze_status gz_check_shape(const graze_shape *shape, const graze_assets *assets);

/* The number of tests between two sets that are paired without a list. */
KERNEL graze_status count_tests(const graze_shapes *a, const graze_shapes *b, uint32_t *count)
{
    if (a->count != b->count && a->count != 1 && b->count != 1) return GRAZE_COUNT_MISMATCH;
    *count = a->count == 1 ? b->count : a->count;
    return GRAZE_OK;
}

KERNEL graze_status check_hits(const graze_hits *hits)
{
    if (!hits) return GRAZE_NULL_POINTER;
    return hits->reserved[0] || hits->reserved[1] || hits->reserved[2] ? GRAZE_BAD_VALUE : GRAZE_OK;
}

/* A search needs both columns, unless it only counts. */
KERNEL graze_status check_found_pairs(const graze_pairs *pairs)
{
    return !pairs || (pairs->capacity && (!pairs->a || !pairs->b)) ? GRAZE_NULL_POINTER : GRAZE_OK;
}

#endif
