/* Whether a box overlaps a capsule or a rotated box, by the gap between them in the box's own
 * frame. That rounds, so what is all but touching is in doubt, as is any odd shape. */
#ifndef GRAZE_CONVEX_BOX_OVERLAPS_H
#define GRAZE_CONVEX_BOX_OVERLAPS_H

#include "kernels/convex/disc_box.h"

/* `size` is the sum of the lengths that went into the gap, and so a NaN if any is. */
KERNEL mask overlap_by_gap(num gap, num size, mask is_plain, shape_hit *m)
{
    m->hit = num_lt(gap, num_zero());
    return mask_not(
        mask_and3(is_plain, is_tame(vec2_splat(size)), num_gt(num_abs(gap), result_error(size))));
}

/* How far a box of that half size reaches on each axis, once it is turned. */
KERNEL vec2 turned_half_size(vec2 half, unit2 turn)
{
    const unit2 share = vec2_abs(turn);
    return (vec2){vec2_project(half, share), vec2_project(half, (unit2){share.y, share.x})};
}

/* The wider gap on the two axes, from the origin to a box. */
KERNEL num gap_to_box(vec2 centre, vec2 half)
{
    const vec2 gap = past_sides(centre, half);
    return num_max(gap.x, gap.y);
}

KERNEL wide square_to_box(vec2 point, vec2 half)
{
    const vec2 gap = vec2_max(past_sides(point, half), vec2_zero());
    return vec2_dot(gap, gap);
}

/* The ends are in the box's frame. Cores that are apart come nearest at an end, or else at the
 * corner that faces the capsule's side. */
LONG_KERNEL mask capsule_overlaps_frame(const placed_shape *capsule, vec2 first, vec2 last,
                                        vec2 half, mask is_plain, shape_hit *m)
{
    const vec2 arm = vec2_sub(vec2_half(last), vec2_half(first)), middle = vec2_add(first, arm);
    const unit2 way =
        vec2_select(has_direction(arm), vec2_direction(arm), (unit2){unit_one(), num_zero()});
    const num aside = vec2_project(middle, left_of(way));
    const num side_gap = num_sub(num_abs(aside), turned_half_size(half, way).y);
    num gap = num_max(gap_to_box(middle, vec2_add(half, vec2_abs(arm))), side_gap);
    if (capsule->kind == GRAZE_CAPSULE) {
        const vec2 corner = mirrored_by(half, vec2_times_sign(left_of(way), wide_from_num(aside)));
        const mask by_side = mask_and(
            num_gt(side_gap, num_zero()),
            num_le(num_abs(vec2_project(vec2_sub(corner, middle), way)), vec2_project(arm, way)));
        const num to_end =
            wide_sqrt(wide_min(square_to_box(first, half), square_to_box(last, half)));
        gap = num_select(mask_or(by_side, num_le(gap, num_zero())), gap, to_end);
    }
    const num size = num_add(num_add(rough_length(first), rough_length(last)),
                             num_add(rough_length(half), capsule->radius));
    return overlap_by_gap(num_sub(gap, capsule->radius), size,
                          mask_and(is_plain, num_ge(capsule->radius, num_zero())), m);
}

/* Measured from its least corner first, as its centre would round far from zero. */
KERNEL vec2 from_centre_of_box(const placed_shape *box, vec2 half, vec2 point)
{
    return vec2_sub(vec2_sub(point, box->position), half);
}

KERNEL mask is_plain_box(const placed_shape *box)
{
    return mask_and(box2_is_valid(box_of(box)), is_tame(box->position));
}

KERNEL mask is_plain_rotated_box(const placed_shape *box)
{
    return mask_and3(vec2_below(vec2_zero(), box->extent, true), placement_is_tame(box),
                     has_direction(box->turn));
}

KERNEL mask capsule_overlaps_box(const placed_shape *capsule, const placed_shape *box, shape_hit *m)
{
    const vec2 half = vec2_half(box2_size(box_of(box)));
    return capsule_overlaps_frame(capsule, from_centre_of_box(box, half, capsule->position),
                                  from_centre_of_box(box, half, capsule->extent), half,
                                  is_plain_box(box), m);
}

KERNEL mask capsule_overlaps_rotated_box(const placed_shape *capsule, const placed_shape *box,
                                         shape_hit *m)
{
    const box_frame frame = frame_of_box(box);
    return capsule_overlaps_frame(
        capsule, turned_back(vec2_sub(capsule->position, box->position), frame.x_axis),
        turned_back(vec2_sub(capsule->extent, box->position), frame.x_axis), frame.half,
        is_plain_rotated_box(box), m);
}

KERNEL mask box_overlaps_rotated_box(const placed_shape *box, const placed_shape *other,
                                     shape_hit *m)
{
    const box_frame frame = frame_of_box(other);
    const vec2 half = vec2_half(box2_size(box_of(box))),
               apart = from_centre_of_box(box, half, other->position);
    const num gap =
        num_max(gap_to_box(apart, vec2_add(half, turned_half_size(frame.half, frame.x_axis))),
                gap_to_box(turned_back(apart, frame.x_axis),
                           vec2_add(frame.half, turned_half_size(half, frame.x_axis))));
    const num size =
        num_add(rough_length(apart), num_add(rough_length(half), rough_length(frame.half)));
    return overlap_by_gap(gap, size, mask_and(is_plain_box(box), is_plain_rotated_box(other)), m);
}

#endif
