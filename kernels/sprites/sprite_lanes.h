/* The sprites of a batch, a vector at a time. */
#ifndef GRAZE_SPRITES_SPRITE_LANES_H
#define GRAZE_SPRITES_SPRITE_LANES_H

#include "kernels/shape/batch.h"
#include "kernels/sprites/bands.h"
#include "kernels/sprites/mapping.h"
#include "kernels/sprites/overlay.h"

/* So many are in hand at a time. A whole batch would not leave a search enough stack. */
enum { SPRITE_PAIRS = HAS_LARGE_STACK ? BATCH * 2 / 3 : BATCH };

/* The masks of one side, as columns. Each word holds an x in its low half and a y in its high. */
typedef struct mask_columns {
    const graze_pixel_mask *image[SPRITE_PAIRS];
    _Alignas(ints) uint32_t size[SPRITE_PAIRS], first[SPRITE_PAIRS], end[SPRITE_PAIRS];
    graze_real origin_x[SPRITE_PAIRS], origin_y[SPRITE_PAIRS];
    uint32_t word[SPRITE_PAIRS], shift[SPRITE_PAIRS]; /* of a spot check */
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
    vec2 position, pixel, origin, turn;
    pixel_span x, y;
    mask readable; /* its mask, by vectors */
} sprite_lanes;

LONG_KERNEL sprite_lanes load_sprite_lanes(const batch_side *side, const mask_columns *masks,
                                           uint32_t first, uint32_t k)
{
    num zero = num_zero(), one = num_splat(GRAZE_REAL(1));
    vec2 scale = vec2_load(side->x1, side->y1, first + k);
    vec2 turn = vec2_load(side->cosine, side->sine, first + k);
    ints size = ints_load(masks->size + k), low = ints_splat(0xFFFF);
    ints start = ints_load(masks->first + k), end = ints_load(masks->end + k);
    return (sprite_lanes){
        vec2_load(side->x0, side->y0, first + k),
        vec2_select(vec2_is_zero(scale), vec2_splat(one), vec2_abs(scale)),
        vec2_load(masks->origin_x, masks->origin_y, k),
        turn_or_none(turn),
        {ints_and(size, low), ints_and(start, low), ints_and(end, low), num_lt(scale.x, zero)},
        {ints_shift_right(size, 16), ints_shift_right(start, 16), ints_shift_right(end, 16),
         num_lt(scale.y, zero)},
        has_any_bit(end)};
}

/* With the size and direction that gz_ready_shape gives. */
LONG_KERNEL mask_pose pose_of_lanes(const sprite_lanes *s)
{
    box2 solid = {vec2_from_ints(s->x.first, s->y.first), vec2_from_ints(s->x.end, s->y.end)};
    mask_pose pose = {s->position, {unit_one(), num_zero()}, s->origin, s->pixel, solid,
                      wide_zero()};
    /* A lane with no turn comes out of this as it went in. */
    if (mask_any(mask_not(same_vec2(s->turn, no_turn()))))
        pose.turn = vec2_direction(s->turn), pose.step = vec2_times(s->pixel, vec2_length(s->turn));
    finish_pose(&pose, vec2_from_ints(s->x.size, s->y.size), s->x.flipped, s->y.flipped);
    return pose;
}

#endif
