/* Sprites whose pixels have one size and direction, so that their words can be compared whole:
 * where they lie on each other, a pair to a lane. */
#ifndef GRAZE_SPRITES_OVERLAY_H
#define GRAZE_SPRITES_OVERLAY_H

#include "kernels/lanes/vec2.h"
#include "kernels/sprites/bitmap.h"

/* Larger pixels would magnify the rounding of an offset past the room that bounds leave. */
KERNEL mask pixel_sizes_align(vec2 a, vec2 b)
{
    mask allowed = mask_and(vec2_below(vec2_zero(), a, false),
                            vec2_below(a, vec2_splat(num_splat(GRAZE_REAL(8))), true));
    return mask_and3(num_eq(a.x, b.x), num_eq(a.y, b.y), allowed);
}

/* A sprite along one axis: the size of its mask, and its solid pixels there before any flip. */
typedef struct pixel_span {
    ints size, first, end;
    mask flipped;
} pixel_span;

/* Along one axis, b's pixel 0 starts `fraction` of the way into a's pixel `whole`. */
typedef struct pixel_offset {
    ints whole;
    num fraction;
} pixel_offset;

/* `gap` is from a's position to b's. A NaN comes out too far to meet. */
LONG_KERNEL pixel_offset offset_in_pixels(num gap, num pixel_size, num a_origin, num b_origin)
{
    num far = num_splat(graze_real_from_int(GRAZE_MAX_PIXEL_MASK_SIDE + 2));
    num pixels = num_add(wide_div(wide_from_num(gap), pixel_size), num_sub(a_origin, b_origin));
    pixels = num_clamp(pixels, num_neg(far), far);
    ints whole = num_truncate(pixels);
    whole =
        ints_select(num_lt(pixels, num_from_ints(whole)), ints_sub(whole, ints_splat(1)), whole);
    return (pixel_offset){whole, num_sub(pixels, num_from_ints(whole))};
}

/* A pixel of b lies across two of a's; or on one, and touches both of its neighbours. This tells
 * whether it meets the one that is `step`, -1 to 1, from `whole`. */
KERNEL mask offset_reaches(pixel_offset offset, int32_t step, bool touching)
{
    mask across = num_gt(offset.fraction, num_zero());
    if (step < 0) return mask_and_not(mask_splat(touching), across);
    return mask_or(mask_splat(touching || step == 0), across);
}

/* The pixels that two sprites' bounds share along one axis. There are none unless length > 0. */
typedef struct shared_span {
    ints a_first, b_first, length;
} shared_span;

/* Where a run of pixels starts, from the mask's numbering to the frame's or back. */
KERNEL ints start_when_flipped(pixel_span span, ints first, ints end)
{
    return ints_select(span.flipped, ints_sub(span.size, end), first);
}

/* With b's pixel 0 on a's pixel `shift`, both counted after their flips. */
KERNEL shared_span span_shared_at(pixel_span a, pixel_span b, ints shift)
{
    ints a_first = start_when_flipped(a, a.first, a.end);
    ints b_first = ints_add(start_when_flipped(b, b.first, b.end), shift);
    ints first = ints_max(a_first, b_first);
    ints end = ints_min(ints_add(a_first, ints_sub(a.end, a.first)),
                        ints_add(b_first, ints_sub(b.end, b.first)));
    return (shared_span){start_when_flipped(a, first, end),
                         start_when_flipped(b, ints_sub(first, shift), ints_sub(end, shift)),
                         ints_sub(end, first)};
}

#endif
