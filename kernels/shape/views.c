#include "kernels/shape/views.h"

graze_status gz_check_shapes(const graze_shapes *shapes) { return check_shapes(shapes); }

graze_status gz_check_shape(const graze_shape *shape, const graze_assets *assets)
{
    if (!shape) return GRAZE_NULL_POINTER;
    TRY(check_kind(shape->kind));
    if (shape->reserved) return GRAZE_BAD_VALUE;
    if (!kind_has(shape->kind, KIND_HAS_ASSET)) return GRAZE_OK;
    if (assets) TRY(check_assets(assets));
    return asset_of(shape->kind, assets, shape->asset) ? GRAZE_OK : GRAZE_OUT_OF_RANGE;
}

graze_status graze_slice(const graze_shapes *shapes, uint32_t first, uint32_t count,
                         graze_shapes *slice)
{
    if (!slice) return GRAZE_NULL_POINTER;
    TRY(gz_check_shapes(shapes));
    if (first > shapes->count || count > shapes->count - first) return GRAZE_OUT_OF_RANGE;

    graze_shapes s = *shapes;
    const graze_real **reals[] = {&s.x0,     &s.y0,   &s.x1, &s.y1, &s.radius,
                                  &s.cosine, &s.sine, &s.dx, &s.dy};
    for (size_t k = 0; k < sizeof reals / sizeof *reals; k++)
        if (*reals[k]) *reals[k] += first;
    if (s.asset) s.asset += first;
    if (s.layer) s.layer += first;
    if (s.mask) s.mask += first;
    if (s.active) s.active += first;
    if (s.kinds) s.kinds += first;
    s.count = count;
    *slice = s;
    return GRAZE_OK;
}
