/* The sprites of a batch, a vector at a time. */
#ifndef GRAZE_SPRITES_SPRITE_LANES_H
#define GRAZE_SPRITES_SPRITE_LANES_H

#include "kernels/shape/batch.h"
#include "kernels/sprites/bands.h"
#include "kernels/sprites/overlay.h"

/* The masks of one side, as columns. Each word holds an x in its low half and a y in its high. */
typedef struct mask_columns {
    const graze_pixel_mask *image[BATCH];
    _Alignas(ints) uint32_t size[BATCH], first[BATCH], end[BATCH];
    graze_real origin_x[BATCH], origin_y[BATCH];
    uint32_t word[BATCH], shift[BATCH]; /* of a spot check */
} mask_columns;

/* A mask that is missing or in place shows as one with nothing solid. */
static inline void list_masks(const batch_side *side, uint32_t first, uint32_t count,
                              mask_columns *out)
{
    static const graze_pixel_mask none;
    for (uint32_t k = 0; k < count; k++) {
        const graze_pixel_mask *image =
            asset_of(GRAZE_SPRITE, side->assets, side->asset[first + k]);
        if (!image || !image->strips) image = &none;
        out->image[k] = image;
        out->size[k] = image->width | (uint32_t)image->height << 16;
        out->first[k] = image->solid.x0 | (uint32_t)image->solid.y0 << 16;
        out->end[k] = image->solid.x1 | (uint32_t)image->solid.y1 << 16;
        out->origin_x[k] = image->origin_x;
        out->origin_y[k] = image->origin_y;
    }
}

typedef struct sprite_lanes {
    const graze_pixel_mask *const *image;
    vec2 position, pixel, origin;
    pixel_span x, y;
    mask upright; /* not turned, and with a mask that vectors can read */
} sprite_lanes;

KERNEL sprite_lanes load_sprite_lanes(const batch_side *side, const mask_columns *masks,
                                      uint32_t first, uint32_t k)
{
    num zero = num_zero(), one = num_splat(GRAZE_REAL(1));
    vec2 scale = vec2_load(side->x1, side->y1, first + k);
    vec2 turn = vec2_load(side->cosine, side->sine, first + k);
    ints size = ints_load(masks->size + k), low = ints_splat(0xFFFF);
    ints start = ints_load(masks->first + k), end = ints_load(masks->end + k);
    return (sprite_lanes){
        masks->image + k,
        vec2_load(side->x0, side->y0, first + k),
        vec2_select(vec2_is_zero(scale), vec2_splat(one), vec2_abs(scale)),
        vec2_load(masks->origin_x, masks->origin_y, k),
        {ints_and(size, low), ints_and(start, low), ints_and(end, low), num_lt(scale.x, zero)},
        {ints_shift_right(size, 16), ints_shift_right(start, 16), ints_shift_right(end, 16),
         num_lt(scale.y, zero)},
        mask_and3(num_eq(turn.y, zero), mask_or(num_eq(turn.x, zero), num_eq(turn.x, one)),
                  has_any_bit(end))};
}

#endif
