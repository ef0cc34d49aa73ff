/* Sprites whose pixels have one size and direction, so that their words can be compared whole. */
#ifndef GRAZE_SPRITES_ALIGNED_H
#define GRAZE_SPRITES_ALIGNED_H

#include "kernels/sprites/actor.h"

/* How b's pixels lie on a's: its pixel (0, 0) starts `fraction` of a pixel into that of a. */
typedef struct pixel_offset {
    pixel_place whole;
    vec2 fraction;
} pixel_offset;

/* Larger pixels would magnify the rounding of an offset past the room that bounds leave. */
KERNEL bool sprites_are_aligned(const actor *a, const actor *b)
{
    return a->kind == b->kind && same_vec2(a->extent, b->extent) && same_vec2(a->turn, b->turn) &&
           vec2_below(a->extent, vec2_splat(GRAZE_REAL(8)), true);
}

KERNEL int32_t floor_of_num(num a)
{
    ints whole = num_truncate(a);
    return (int32_t)whole - (int32_t)num_lt(a, num_from_ints(whole));
}

/* False if they are too far apart to meet. */
KERNEL bool offset_between(const actor *a, const actor *b, pixel_offset *offset)
{
    vec2 pixels = vec2_add(in_pixels(a, world_to_frame(a, b->position)),
                           vec2_sub(sprite_origin(a), sprite_origin(b)));
    vec2 most = vec2_splat(graze_real_from_int(GRAZE_PIXEL_MASK_MAX_SIDE));
    if (!box2_overlap((box2){pixels, pixels}, (box2){vec2_neg(most), most}, true)) return false;
    offset->whole = (pixel_place){floor_of_num(pixels.x), floor_of_num(pixels.y)};
    offset->fraction = vec2_sub(pixels, (vec2){num_from_ints((ints)offset->whole.column),
                                               num_from_ints((ints)offset->whole.row)});
    return true;
}

/* Lays b's pixel (0, 0) on a's (column, row). False if their bounds then share no pixel. */
KERNEL bool overlay_at(const actor *a, const actor *b, int32_t column, int32_t row,
                       pixel_overlay *overlay)
{
    pixel_rect of_a = solid_rect(a), of_b = solid_rect(b);
    ints x0 = ints_max(of_a.x0, (ints)(of_b.x0 + column)),
         y0 = ints_max(of_a.y0, (ints)(of_b.y0 + row));
    ints x1 = ints_min(of_a.x1, (ints)(of_b.x1 + column)),
         y1 = ints_min(of_a.y1, (ints)(of_b.y1 + row));
    if (!ints_lt(x0, x1) || !ints_lt(y0, y1)) return false;
    of_a = flipped_rect(a, pixel_rect_of(x0, y0, x1, y1));
    of_b = flipped_rect(
        b, pixel_rect_of(x0 - (ints)column, y0 - (ints)row, x1 - (ints)column, y1 - (ints)row));
    *overlay = (pixel_overlay){a->image,
                               b->image,
                               of_a.x0,
                               of_a.y0,
                               of_b.x0,
                               of_b.y0,
                               x1 - x0,
                               y1 - y0,
                               a->flip_x != b->flip_x,
                               a->flip_y != b->flip_y};
    return true;
}

bool gz_aligned_overlap(const word_loops *loops, const actor *a, const actor *b, bool touching);

KERNEL const word_loops *loops_for_both(const word_loops *loops, const actor *a, const actor *b)
{
    return loops_for_mask(loops_for_mask(loops, a->image), b->image);
}

#endif
