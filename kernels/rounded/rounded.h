/* Circle against box. Both are boxes with a radius, so one kernel serves either order, and ties
 * fall the same way in both. */
#ifndef GRAZE_ROUNDED_ROUNDED_H
#define GRAZE_ROUNDED_ROUNDED_H

#include "kernels/basic/box.h"
#include "kernels/basic/circle.h"

typedef struct rounded {
    box2 core;
    num radius;
} rounded;

KERNEL rounded rounded_of(const placed_shape *shape)
{
    return (rounded){box_of(shape), shape->radius};
}

KERNEL mask rounded_are_valid(rounded a, rounded b)
{
    return mask_and(boxes_are_valid(a.core, b.core), radii_are_valid(a.radius, b.radius));
}

/* The shortest way from b's core to a's. */
KERNEL vec2 cores_gap(rounded a, rounded b)
{
    return vec2_neg(box2_clamp(box2_difference(a.core, b.core), vec2_zero()));
}

/* Cores that overlap have no gap, so that need be asked only where there is no reach. */
KERNEL mask rounded_overlap(rounded a, rounded b, bool touching)
{
    const num reach = num_add(a.radius, b.radius);
    mask near = gap_is_within(cores_gap(a, b), reach, touching);
    if (UNLIKELY(mask_any(wide_le(num_square(reach), wide_zero()))))
        near = mask_or(near, box2_overlap(a.core, b.core, false));
    return mask_and(rounded_are_valid(a, b), near);
}

KERNEL vec2 rounded_midpoint(rounded a, rounded b, unit2 normal)
{
    return surfaces_midpoint(boxes_midpoint(a.core, b.core, normal), normal, a.radius, b.radius);
}

KERNEL shape_hit rounded_contact(rounded a, rounded b)
{
    vec2 gap = cores_gap(a, b);
    mask cores_meet = wide_is_negligible(vec2_dot(gap, gap));
    shape_hit m = no_hit();
    if (mask_any(cores_meet)) m = shortest_exit(box2_difference(a.core, b.core));
    m.normal = vec2_select(cores_meet, m.normal, vec2_direction(gap));
    num core_depth = num_select(cores_meet, m.depth, num_neg(vec2_length(gap)));
    m.depth = num_max(num_add(num_add(a.radius, b.radius), core_depth), num_zero());
    /* Cores that are apart face each other just where their bounds leave off. */
    const box2 between = box2_intersection(a.core, b.core);
    m.point = mask_any(cores_meet)
                  ? rounded_midpoint(a, b, m.normal)
                  : surfaces_midpoint(vec2_half(vec2_add(between.min, between.max)), m.normal,
                                      a.radius, b.radius);
    return m;
}

/* Where a corner meets a side, rounding can tilt the normal a little towards the side's far end.
 * Then it is the side's own. */
KERNEL unit2 keep_to_corner(unit2 normal, vec2 outward)
{
    num zero = num_zero();
    mask right = num_gt(outward.x, zero), up = num_gt(outward.y, zero);
    mask x_strays = num_lt(num_select(right, normal.x, num_neg(normal.x)), zero);
    mask y_strays = num_lt(num_select(up, normal.y, num_neg(normal.y)), zero);
    return vec2_select(mask_or(x_strays, y_strays), axis_normal(y_strays, right, up), normal);
}

/* A ray from the origin, outside the box grown by `reach` with round corners. If it enters the
 * square-cornered box beside a corner, that corner's circle is all that it can hit first. */
KERNEL shape_hit ray_meets_rounded(box2 core, vec2 motion, num reach, bool touching)
{
    slabs s = slabs_of(box2_grow(core, vec2_splat(reach)), motion);
    mask hit = slabs_are_hit(s, touching);
    if (!mask_any(hit)) return no_hit();
    shape_hit m = slabs_entry(s);
    m.hit = hit;

    vec2 entry = vec2_scale(motion, m.t), corner = box2_clamp(core, entry);
    mask at_face = mask_or(num_eq(corner.x, entry.x), num_eq(corner.y, entry.y));
    mask at_corner = mask_and_not(hit, at_face);
    if (!mask_any(at_corner)) return m;
    shape_hit round = ray_meets_circle(vec2_neg(corner), motion, reach, touching);
    round.normal = keep_to_corner(round.normal, vec2_sub(entry, corner));
    return hit_select(at_corner, round, m);
}

/* Knowing which is which spares a third of the work, unless the circle has no size. */
KERNEL mask box_meets_circle(box2 box, circle2 circle, bool touching)
{
    const vec2 gap = vec2_sub(circle.centre, box2_clamp(box, circle.centre));
    if (UNLIKELY(mask_any(mask_not(num_gt(circle.radius, kernel_error(num_zero()))))))
        return rounded_overlap((rounded){box, num_zero()},
                               (rounded){{circle.centre, circle.centre}, circle.radius}, touching);
    const mask near = gap_is_within(gap, circle.radius, touching);
    return mask_given(num_le(box.min.x, box.max.x), mask_given(num_le(box.min.y, box.max.y), near));
}

KERNEL mask overlap_rounded(const placed_shape *a, const placed_shape *b, bool touching)
{
    box2 box = box_of(a);
    circle2 circle = circle_of(b);
    if (a->kind != GRAZE_BOX) box = box_of(b), circle = circle_of(a);
    return box_meets_circle(box, circle, touching);
}

KERNEL shape_hit contact_rounded(const placed_shape *a_shape, const placed_shape *b_shape,
                                 bool touching)
{
    mask hit = overlap_rounded(a_shape, b_shape, touching);
    if (!mask_any(hit)) return no_hit();
    shape_hit m = rounded_contact(rounded_of(a_shape), rounded_of(b_shape));
    m.hit = hit;
    return m;
}

KERNEL shape_hit sweep_rounded(const placed_shape *a_shape, const placed_shape *b_shape,
                               bool touching)
{
    rounded a = rounded_of(a_shape), b = rounded_of(b_shape);
    vec2 a_motion = a_shape->motion, b_motion = b_shape->motion;
    vec2 motion = vec2_sub(a_motion, b_motion);
    mask valid = mask_and(rounded_are_valid(a, b), vec2_is_number(motion));
    mask met = mask_and(valid, rounded_overlap(a, b, touching));

    shape_hit m = ray_meets_rounded(box2_difference(a.core, b.core), motion,
                                    num_add(a.radius, b.radius), touching);
    m.hit = mask_and_not(mask_and(m.hit, valid), met);
    if (mask_any(m.hit)) {
        rounded a_then = {box2_move(a.core, vec2_scale(a_motion, m.t)), a.radius};
        rounded b_then = {box2_move(b.core, vec2_scale(b_motion, m.t)), b.radius};
        m.point = rounded_midpoint(a_then, b_then, m.normal);
    }
    if (!mask_any(met)) return m;
    return hit_from_start((sweep_start){met, met}, rounded_contact(a, b), m);
}

#endif
