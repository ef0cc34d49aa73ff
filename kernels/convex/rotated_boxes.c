/* Two rotated boxes, by their four axes. On each, a box reaches as far as its two half axes do. */
#include "kernels/convex/shortcuts.h"

/* From the centre to the middle of two sides. */
typedef struct half_axes {
    vec2 x, y;
} half_axes;

LONG_KERNEL half_axes half_axes_of(const placed_shape *box)
{
    return (half_axes){vec2_times(box->turn, box->extent.x),
                       vec2_times(left_of(box->turn), box->extent.y)};
}

KERNEL num reach_of_box(half_axes box, unit2 way)
{
    return num_add(num_abs(vec2_project(box.x, way)), num_abs(vec2_project(box.y, way)));
}

/* The shortest way out across a side of one box, and how much longer the next is. */
typedef struct side_exit {
    unit2 normal;
    num depth, lead;
} side_exit;

LONG_KERNEL side_exit exit_across_box(unit2 x_axis, half_axes own, half_axes other, vec2 apart)
{
    const unit2 y_axis = left_of(x_axis);
    const vec2 offset = {vec2_project(apart, x_axis), vec2_project(apart, y_axis)};
    const vec2 reach = {num_add(vec2_project(own.x, x_axis), reach_of_box(other, x_axis)),
                        num_add(vec2_project(own.y, y_axis), reach_of_box(other, y_axis))};
    const vec2 depth = vec2_sub(reach, vec2_abs(offset));
    const mask by_x = num_lt(depth.x, depth.y);
    const num off_centre = num_select(by_x, offset.x, offset.y);
    const unit2 axis = vec2_select(by_x, x_axis, y_axis);
    return (side_exit){vec2_select(num_lt(off_centre, num_zero()), vec2_neg(axis), axis),
                       num_min(depth.x, depth.y),
                       num_min(num_abs(num_sub(depth.x, depth.y)), num_abs(off_centre))};
}

/* A half axis that rises along the normal moves a box's front along the tangent. One that is level
 * lengthens it. */
KERNEL void add_to_front(front_stretch *front, vec2 half_axis, unit2 outward, unit2 tangent,
                         num error)
{
    const num rise = vec2_project(half_axis, outward), along = vec2_project(half_axis, tangent);
    const num shift = num_select(num_lt(rise, num_zero()), num_neg(along), along);
    const mask level = num_le(num_abs(rise), num_half(error));
    front->from = num_add(front->from, num_select(level, num_neg(num_abs(along)), shift));
    front->to = num_add(front->to, num_select(level, num_abs(along), shift));
}

LONG_KERNEL front_stretch front_of_box(half_axes box, num centre, unit2 outward, unit2 tangent)
{
    const num size = num_add(longer_part(box.x), longer_part(box.y)),
              error = kernel_error(num_add(size, size));
    front_stretch front = {centre, centre};
    add_to_front(&front, box.x, outward, tangent, error),
        add_to_front(&front, box.y, outward, tangent, error);
    return front;
}

mask gz_rotated_boxes_meet(const placed_shape *a, const placed_shape *b, shortcut_rules rules,
                           shape_hit *m)
{
    const half_axes a_axes = half_axes_of(a), b_axes = half_axes_of(b);
    const vec2 apart = vec2_sub(a->position, b->position);
    const side_exit of_a = exit_across_box(vec2_direction(a->turn), a_axes, b_axes, apart),
                    of_b = exit_across_box(vec2_direction(b->turn), b_axes, a_axes, apart);
    const num size = num_add(num_add(rough_length(a_axes.x), rough_length(a_axes.y)),
                             num_add(rough_length(b_axes.x), rough_length(b_axes.y)));
    const mask valid = mask_and3(vec2_below(vec2_zero(), vec2_min(a->extent, b->extent), true),
                                 is_tame((vec2){size, longer_part(apart)}),
                                 mask_and(turn_is_tame(a->turn), turn_is_tame(b->turn)));
    const mask has_no_axis = mask_not(mask_and(has_direction(a->turn), has_direction(b->turn)));
    const mask hit =
        mask_and(valid, vec2_below(vec2_zero(), (vec2){of_a.depth, of_b.depth}, rules.touching));
    m->hit = hit;
    if (rules.only_hit) return has_no_axis;
    *m = no_hit();
    if (!mask_any(hit)) return has_no_axis;

    const mask by_a = num_lt(of_a.depth, of_b.depth);
    m->hit = hit, m->depth = num_min(of_a.depth, of_b.depth);
    m->normal = vec2_select(by_a, of_a.normal, of_b.normal);
    const unit2 tangent = left_of(m->normal);
    const num along = middle_of_stretches(
        front_of_box(a_axes, vec2_project(apart, tangent), vec2_neg(m->normal), tangent),
        front_of_box(b_axes, num_zero(), m->normal, tangent));
    const num height = num_sub(reach_of_box(b_axes, m->normal), num_half(m->depth));
    m->point = vec2_add(b->position, vec2_step(vec2_along(tangent, along), m->normal, height));

    /* Two sides may tie if they are the same way out. */
    const num error = kernel_error(size);
    const mask same_way =
        num_le(longer_part(vec2_sub(of_a.normal, of_b.normal)), rounding_at(unit_one()));
    const mask rivals =
        mask_and_not(num_le(num_abs(num_sub(of_a.depth, of_b.depth)), error), same_way);
    const mask tied = mask_or(rivals, num_le(num_select(by_a, of_a.lead, of_b.lead), error));
    return mask_or(has_no_axis, mask_and(hit, tied));
}
