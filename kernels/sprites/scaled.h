/* Unturned sprites whose pixels differ in size. A search would begin with much the same samples,
 * but aiming them in lanes spares most pairs that overlap from setting one up. */
#ifndef GRAZE_SPRITES_SCALED_H
#define GRAZE_SPRITES_SCALED_H

#include "kernels/sprites/sprite_lanes.h"

/* Along one axis: a's pixels under b's solid ones, and where their ends fall among b's. */
typedef struct probe_span {
    uint32_t first[LANES], end[LANES];
    graze_real b_first[LANES], b_end[LANES];
} probe_span;

typedef struct sprite_axis {
    pixel_span span;
    num position, pixel, origin;
} sprite_axis;

KERNEL num mirrored_if_flipped(pixel_span span, num place)
{
    return num_select(span.flipped, num_sub(num_from_ints(span.size), place), place);
}

/* From an edge of a pixel of one mask to the same place in the other. */
KERNEL num carried_across(sprite_axis from, sprite_axis to, ints edge)
{
    num own = num_sub(mirrored_if_flipped(from.span, num_from_ints(edge)), from.origin);
    wide reach =
        wide_add(num_mul(own, from.pixel), wide_from_num(num_sub(from.position, to.position)));
    return mirrored_if_flipped(to.span, num_add(wide_div(reach, to.pixel), to.origin));
}

/* Gives the lanes that have any such pixels. */
KERNEL mask aim_probes(sprite_axis a, sprite_axis b, probe_span *out)
{
    num low = num_from_ints(a.span.first), high = num_from_ints(a.span.end);
    ints one = num_truncate(num_clamp(carried_across(b, a, b.span.first), low, high));
    ints other = num_truncate(num_clamp(carried_across(b, a, b.span.end), low, high));
    ints first = ints_min(one, other), end = ints_max(one, other);
    ints_store(out->first, first);
    ints_store(out->end, end);
    num_store(out->b_first, carried_across(a, b, first));
    num_store(out->b_end, carried_across(a, b, end));
    return ints_lt(first, end);
}

/* With these sizes rounding is far below half a pixel, so a search would agree with any hit. */
KERNEL mask can_be_probed(sprite_lanes s)
{
    return mask_and3(s.upright, vec2_below(vec2_splat(num_splat(GRAZE_REAL(0.25))), s.pixel, true),
                     vec2_below(s.pixel, vec2_splat(num_splat(GRAZE_REAL(4))), true));
}

/* Sets `hit` for most of the wanted pairs that overlap, and for none that do not. */
KERNEL void probe_scaled_pairs(sprite_lanes a, sprite_lanes b, mask wanted, uint32_t hit[LANES])
{
    wanted = mask_and3(wanted, can_be_probed(a), can_be_probed(b));
    if (!mask_any(wanted)) return;
    probe_span x, y;
    mask across = aim_probes((sprite_axis){a.x, a.position.x, a.pixel.x, a.origin.x},
                             (sprite_axis){b.x, b.position.x, b.pixel.x, b.origin.x}, &x);
    mask down = aim_probes((sprite_axis){a.y, a.position.y, a.pixel.y, a.origin.y},
                           (sprite_axis){b.y, b.position.y, b.pixel.y, b.origin.y}, &y);
    for (uint32_t left = mask_bits(mask_and3(wanted, across, down)); left; left &= left - 1) {
        uint32_t i = lowest_bit(left);
        pixel_probe probe = {a.image[i],
                             b.image[i],
                             pixel_rect_of(x.first[i], y.first[i], x.end[i], y.end[i]),
                             {x.b_first[i], x.b_end[i], x.b_first[i]},
                             {y.b_first[i], y.b_first[i], y.b_end[i]}};
        hit[i] = VARIANT(gz_word_loops).probe(&probe);
    }
}

#endif
