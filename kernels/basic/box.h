/* Box against box. A point is a box of no size. */
#ifndef GRAZE_BASIC_BOX_H
#define GRAZE_BASIC_BOX_H

#include "kernels/shape/hit.h"

KERNEL mask boxes_are_valid(box2 a, box2 b) { return mask_and(box2_is_valid(a), box2_is_valid(b)); }

KERNEL unit2 axis_normal(mask along_x, mask x_positive, mask y_positive)
{
    unit one = unit_one(), minus_one = num_neg(one), zero = num_zero();
    return (unit2){num_select(along_x, num_select(x_positive, one, minus_one), zero),
                   num_select(along_x, zero, num_select(y_positive, one, minus_one))};
}

/* On one axis, the sum of the two places that face each other: opposite sides where the normal
 * has a part, and the ends of the shared stretch where it has none. */
KERNEL num facing_sum(unit normal, num a_min, num a_max, num b_min, num b_max)
{
    mask up = num_gt(normal, num_zero()), down = num_lt(normal, num_zero());
    num low = num_select(up, a_min, num_select(down, b_min, num_max(a_min, b_min)));
    num high = num_select(up, b_max, num_select(down, a_max, num_min(a_max, b_max)));
    return num_add(low, high);
}

KERNEL vec2 boxes_midpoint(box2 a, box2 b, unit2 normal)
{
    return vec2_half((vec2){facing_sum(normal.x, a.min.x, a.max.x, b.min.x, b.max.x),
                            facing_sum(normal.y, a.min.y, a.max.y, b.min.y, b.max.y)});
}

/* The normal and depth of the shortest way out of a difference of boxes. */
KERNEL shape_hit shortest_exit(box2 difference)
{
    vec2 back = vec2_neg(difference.min), forth = difference.max, depth = vec2_min(back, forth);
    shape_hit m = no_hit();
    m.normal =
        axis_normal(num_lt(depth.x, depth.y), num_le(forth.x, back.x), num_le(forth.y, back.y));
    m.depth = num_min(depth.x, depth.y);
    return m;
}

KERNEL shape_hit boxes_contact(box2 a, box2 b)
{
    shape_hit m = shortest_exit(box2_difference(a, b));
    m.point = boxes_midpoint(a, b, m.normal);
    return m;
}

/* A box as a ray from the origin sees it, mirrored so that the ray runs towards +x and +y. */
typedef struct slabs {
    vec2 entry, exit, speed;
    mask x_mirrored, y_mirrored;
} slabs;

/* Negated on the axes where `sign` is, which takes scalar code no branch. */
KERNEL vec2 mirrored_by(vec2 a, vec2 sign)
{
    return (vec2){num_times_sign(a.x, wide_from_num(sign.x)),
                  num_times_sign(a.y, wide_from_num(sign.y))};
}

/* The box must be valid. Adding zero clears the sign of a negative zero. */
KERNEL slabs slabs_of(box2 box, vec2 motion)
{
    const vec2 sign = vec2_add(motion, vec2_zero());
    const box2 seen = box_of_ends(mirrored_by(box.min, sign), mirrored_by(box.max, sign));
    return (slabs){seen.min, seen.max, vec2_abs(motion), num_lt(motion.x, num_zero()),
                   num_lt(motion.y, num_zero())};
}

/* Times are compared as products, so no division by zero decides a hit. Each entry is compared
 * only with the other axis's exit, so a box of no thickness is hit too. */
KERNEL mask slabs_are_hit(slabs s, bool touching)
{
    mask x_in_time =
        wide_below(num_mul(s.entry.x, s.speed.y), num_mul(s.exit.y, s.speed.x), touching);
    mask y_in_time =
        wide_below(num_mul(s.entry.y, s.speed.x), num_mul(s.exit.x, s.speed.y), touching);
    mask in_reach =
        mask_and(vec2_below(s.entry, s.speed, touching), vec2_below(vec2_zero(), s.exit, touching));
    return mask_and3(x_in_time, y_in_time, in_reach);
}

/* The time and normal of the later entry. */
KERNEL shape_hit slabs_entry(slabs s)
{
    mask x_is_later = wide_lt(num_mul(s.entry.y, s.speed.x), num_mul(s.entry.x, s.speed.y));
    mask along_x = mask_or(x_is_later, num_eq(s.speed.y, num_zero()));
    unit t = unit_ratio(num_select(along_x, s.entry.x, s.entry.y),
                        num_select(along_x, s.speed.x, s.speed.y));
    shape_hit m = no_hit();
    m.t = num_clamp(t, num_zero(), unit_one());
    m.normal = axis_normal(along_x, s.x_mirrored, s.y_mirrored);
    return m;
}

/* For a ray that starts on the outline: whether it is outside at once. */
KERNEL mask slabs_are_left(slabs s)
{
    num zero = num_zero();
    return mask_or(mask_and(num_le(s.exit.x, zero), num_gt(s.speed.x, zero)),
                   mask_and(num_le(s.exit.y, zero), num_gt(s.speed.y, zero)));
}

KERNEL mask overlap_boxes(const placed_shape *a_shape, const placed_shape *b_shape, bool touching)
{
    box2 a = box_of(a_shape), b = box_of(b_shape);
    /* Boxes that overlap hold no NaN, and are both valid just if what they share is. */
    return mask_and(box2_overlap(a, b, touching), box2_is_valid(box2_intersection(a, b)));
}

/* Only a valid box holds a point, and only a valid point is held. */
KERNEL mask overlap_box_point(const placed_shape *box, const placed_shape *point, bool touching)
{
    return box2_overlap(box_of(box), (box2){point->position, point->position}, touching);
}

KERNEL shape_hit contact_boxes(const placed_shape *a_shape, const placed_shape *b_shape,
                               bool touching)
{
    mask hit = overlap_boxes(a_shape, b_shape, touching);
    if (!mask_any(hit)) return no_hit();
    shape_hit m = boxes_contact(box_of(a_shape), box_of(b_shape));
    m.hit = hit;
    return m;
}

KERNEL shape_hit sweep_boxes(const placed_shape *a_shape, const placed_shape *b_shape,
                             bool touching)
{
    bool rays = is_ray(a_shape, b_shape);
    touching = touching || rays;
    box2 a = box_of(a_shape), b = box_of(b_shape);
    vec2 a_motion = a_shape->motion, b_motion = b_shape->motion;
    vec2 motion = vec2_sub(a_motion, b_motion);
    mask valid = mask_and(boxes_are_valid(a, b), vec2_is_number(motion));
    mask met = mask_and(valid, box2_overlap(a, b, touching));

    slabs s = slabs_of(box2_difference(a, b), motion);
    mask hit = mask_and_not(mask_and(valid, slabs_are_hit(s, touching)), met);
    shape_hit m = no_hit();
    if (mask_any(hit)) {
        m = slabs_entry(s);
        m.hit = hit;
        m.point = boxes_midpoint(box2_move(a, vec2_scale(a_motion, m.t)),
                                 box2_move(b, vec2_scale(b_motion, m.t)), m.normal);
    }
    if (!mask_any(met)) return m;
    mask deep = mask_and(met, box2_overlap(a, b, false));
    return hit_from_start(start_of_sweep(rays, met, deep, slabs_are_left(s)), boxes_contact(a, b),
                          m);
}

#endif
