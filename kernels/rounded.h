/* Circle against box. Both are boxes with a radius, so one kernel serves either order, and ties
 * fall the same way in both. Containment among boxes, circles and points is here too. */
#ifndef GRAZE_ROUNDED_H
#define GRAZE_ROUNDED_H

#include "kernels/box.h"
#include "kernels/circle.h"

typedef struct rounded {
    box2 core;
    num radius;
} rounded;

KERNEL rounded load_rounded(const batch_side *side, uint32_t row)
{
    return (rounded){load_box(side, row), num_load(side->radius + row)};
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

KERNEL mask rounded_overlap(rounded a, rounded b, bool touching)
{
    mask near = gap_is_within(cores_gap(a, b), num_add(a.radius, b.radius), touching);
    return mask_and(rounded_are_valid(a, b), mask_or(near, box2_overlap(a.core, b.core, false)));
}

KERNEL vec2 rounded_midpoint(rounded a, rounded b, unit2 normal)
{
    return surfaces_midpoint(boxes_midpoint(a.core, b.core, normal), normal, a.radius, b.radius);
}

KERNEL meeting rounded_contact(rounded a, rounded b)
{
    vec2 gap = cores_gap(a, b);
    mask cores_meet = wide_is_negligible(vec2_dot(gap, gap));
    meeting m = meeting_none();
    if (mask_any(cores_meet)) m = shortest_exit(box2_difference(a.core, b.core));
    m.normal = vec2_select(cores_meet, m.normal, vec2_direction(gap));
    num core_depth = num_select(cores_meet, m.depth, num_neg(vec2_length(gap)));
    m.depth = num_max(num_add(num_add(a.radius, b.radius), core_depth), num_zero());
    m.point = rounded_midpoint(a, b, m.normal);
    return m;
}

/* Where a corner meets a side, rounding can tilt the normal a hair towards the side's far end.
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
KERNEL meeting ray_meets_rounded(box2 core, vec2 motion, num reach, bool touching)
{
    slabs s = slabs_of(box2_grow(core, vec2_splat(reach)), motion);
    mask hit = slabs_are_hit(s, touching);
    if (!mask_any(hit)) return meeting_none();
    meeting m = slabs_entry(s);
    m.hit = hit;

    vec2 entry = vec2_scale(motion, m.t), corner = box2_clamp(core, entry);
    mask at_face = mask_or(num_eq(corner.x, entry.x), num_eq(corner.y, entry.y));
    mask at_corner = mask_and_not(hit, at_face);
    if (!mask_any(at_corner)) return m;
    meeting round = ray_meets_circle(vec2_neg(corner), motion, reach, touching);
    round.normal = keep_to_corner(round.normal, vec2_sub(entry, corner));
    return meeting_select(at_corner, round, m);
}

KERNEL mask overlap_rounded(const test_batch *batch, uint32_t row)
{
    return rounded_overlap(load_rounded(&batch->a, row), load_rounded(&batch->b, row),
                           batch->touching);
}

KERNEL meeting contact_rounded(const test_batch *batch, uint32_t row)
{
    mask hit = overlap_rounded(batch, row);
    if (!mask_any(hit)) return meeting_none();
    meeting m = rounded_contact(load_rounded(&batch->a, row), load_rounded(&batch->b, row));
    m.hit = hit;
    return m;
}

KERNEL meeting sweep_rounded(const test_batch *batch, uint32_t row)
{
    rounded a = load_rounded(&batch->a, row), b = load_rounded(&batch->b, row);
    vec2 a_motion = load_motion(&batch->a, row), b_motion = load_motion(&batch->b, row);
    vec2 motion = vec2_sub(a_motion, b_motion);
    mask valid = mask_and(rounded_are_valid(a, b), vec2_is_number(motion));
    mask met = mask_and(valid, rounded_overlap(a, b, batch->touching));

    meeting m = ray_meets_rounded(box2_difference(a.core, b.core), motion,
                                  num_add(a.radius, b.radius), batch->touching);
    m.hit = mask_and_not(mask_and(m.hit, valid), met);
    if (mask_any(m.hit)) {
        rounded a_then = {box2_move(a.core, vec2_scale(a_motion, m.t)), a.radius};
        rounded b_then = {box2_move(b.core, vec2_scale(b_motion, m.t)), b.radius};
        m.point = rounded_midpoint(a_then, b_then, m.normal);
    }
    if (!mask_any(met)) return m;
    return meeting_from_start((sweep_start){met, met}, rounded_contact(a, b), m);
}

KERNEL mask box_contains(const test_batch *batch, uint32_t row)
{
    rounded a = load_rounded(&batch->a, row), b = load_rounded(&batch->b, row);
    vec2 radius = vec2_splat(b.radius);
    bool holds_max_edges = batch->b.kind == GRAZE_BOX;
    return mask_and3(rounded_are_valid(a, b),
                     vec2_below(radius, vec2_sub(b.core.min, a.core.min), true),
                     vec2_below(radius, vec2_sub(a.core.max, b.core.max), holds_max_edges));
}

KERNEL mask circle_contains(const test_batch *batch, uint32_t row)
{
    rounded a = load_rounded(&batch->a, row), b = load_rounded(&batch->b, row);
    vec2 farthest = vec2_max(vec2_sub(a.core.min, b.core.min), vec2_sub(b.core.max, a.core.min));
    num room = num_sub(a.radius, b.radius);
    /* Bounds are exact for points, so their test must be too, where squares would vanish. */
    mask within =
        batch->a.kind == GRAZE_POINT ? vec2_is_zero(farthest) : gap_is_within(farthest, room, true);
    return mask_and3(rounded_are_valid(a, b), num_ge(room, num_zero()), within);
}

#endif
