/* Circle against circle. A point is a circle of no radius. */
#ifndef GRAZE_BASIC_CIRCLE_H
#define GRAZE_BASIC_CIRCLE_H

#include "kernels/shape/hit.h"

typedef struct circle2 {
    vec2 centre;
    num radius;
} circle2;

KERNEL circle2 circle_of(const placed_shape *shape)
{
    return (circle2){shape->position, shape->radius};
}

KERNEL mask radii_are_valid(num a, num b)
{
    return mask_and(num_ge(a, num_zero()), num_ge(b, num_zero()));
}

KERNEL mask gap_is_within(vec2 gap, num reach, bool touching)
{
    return wide_below(vec2_dot(gap, gap), num_square(reach), touching);
}

/* From midway between two cores to midway between the surfaces round them. */
KERNEL vec2 surfaces_midpoint(vec2 cores_midpoint, unit2 normal, num a_radius, num b_radius)
{
    return vec2_add(cores_midpoint, vec2_along(normal, num_half(num_sub(b_radius, a_radius))));
}

KERNEL vec2 circles_midpoint(circle2 a, circle2 b, unit2 normal)
{
    return surfaces_midpoint(vec2_half(vec2_add(a.centre, b.centre)), normal, a.radius, b.radius);
}

KERNEL shape_hit circles_contact(circle2 a, circle2 b)
{
    vec2 gap = vec2_sub(a.centre, b.centre);
    mask concentric = wide_is_negligible(vec2_dot(gap, gap));
    shape_hit m = no_hit();
    m.normal = vec2_select(concentric, (unit2){num_zero(), unit_one()}, vec2_direction(gap));
    m.depth = num_sub(num_add(a.radius, b.radius), vec2_length(gap));
    m.point = circles_midpoint(a, b, m.normal);
    return m;
}

/* A ray from `gap`, outside a circle of radius `reach` about the origin: its hit, time and normal.
 * It hits if it ends inside, or passes the centre closely enough. Neither test divides, so exact
 * touching comes out exactly. */
KERNEL shape_hit ray_meets_circle(vec2 gap, vec2 motion, num reach, bool touching)
{
    vec2 end = vec2_add(gap, motion), heading = motion;
    num_rescale(&heading.x, &heading.y);
    num length = vec2_length(heading);
    wide offset = vec2_cross(heading, gap), limit = num_mul(reach, length);
    mask passes = mask_and(wide_lt(wide_zero(), vec2_dot(end, heading)),
                           wide_below(wide_abs(offset), limit, touching));
    shape_hit m = no_hit();
    m.hit = mask_and(wide_lt(vec2_dot(gap, heading), wide_zero()),
                     mask_or(passes, gap_is_within(end, reach, touching)));
    if (!mask_any(m.hit)) return m;

    /* The angle between the normal and the way back along the ray. */
    unit one = unit_one();
    unit sine = num_clamp(unit_ratio_of_wides(offset, limit), num_neg(one), one);
    sine = num_select(wide_lt(wide_zero(), limit), sine, num_zero());
    unit cosine = wide_sqrt(wide_sub(num_square(one), num_square(sine)));
    unit2 forward = {unit_ratio(heading.x, length), unit_ratio(heading.y, length)};
    m.normal = vec2_sub(vec2_scale(left_of(forward), sine), vec2_scale(forward, cosine));

    /* Measured on the longer axis, as the motion's length may not fit a num. */
    num distance = num_sub(num_neg(vec2_project(gap, forward)), num_scale(reach, cosine));
    vec2 travel = vec2_abs(motion), share = vec2_abs(forward);
    unit t =
        unit_ratio(num_scale(distance, num_max(share.x, share.y)), num_max(travel.x, travel.y));
    m.t = num_clamp(t, num_zero(), one);

    /* From rest on the surface, the gap gives the normal better than a grazing angle does. */
    mask resting = mask_and(m.hit, gap_is_within(gap, reach, true));
    if (mask_any(resting)) {
        resting = mask_and(resting, has_direction(gap));
        m.t = num_select(resting, num_zero(), m.t);
        m.normal = vec2_select(resting, vec2_direction(gap), m.normal);
    }
    return m;
}

KERNEL mask overlap_circles(const placed_shape *a_shape, const placed_shape *b_shape, bool touching)
{
    circle2 a = circle_of(a_shape), b = circle_of(b_shape);
    mask near = gap_is_within(vec2_sub(a.centre, b.centre), num_add(a.radius, b.radius), touching);
    /* With a NaN for a radius, they are not near. */
    return mask_given(num_ge(num_min(a.radius, b.radius), num_zero()), near);
}

KERNEL shape_hit contact_circles(const placed_shape *a_shape, const placed_shape *b_shape,
                                 bool touching)
{
    mask hit = overlap_circles(a_shape, b_shape, touching);
    if (!mask_any(hit)) return no_hit();
    shape_hit m = circles_contact(circle_of(a_shape), circle_of(b_shape));
    m.hit = hit;
    return m;
}

KERNEL shape_hit sweep_circles(const placed_shape *a_shape, const placed_shape *b_shape,
                               bool touching)
{
    bool rays = is_ray(a_shape, b_shape);
    touching = touching || rays;
    circle2 a = circle_of(a_shape), b = circle_of(b_shape);
    vec2 motion = vec2_sub(a_shape->motion, b_shape->motion), gap = vec2_sub(a.centre, b.centre);
    num reach = num_add(a.radius, b.radius);
    mask valid = mask_and(radii_are_valid(a.radius, b.radius), vec2_is_number(motion));
    mask met = mask_and(valid, gap_is_within(gap, reach, touching));

    shape_hit m = ray_meets_circle(gap, motion, reach, touching);
    m.hit = mask_and_not(mask_and(m.hit, valid), met);
    m.point = vec2_step(vec2_add(a.centre, vec2_scale(a_shape->motion, m.t)), m.normal,
                        num_neg(a.radius));
    if (!mask_any(met)) return m;

    mask deep = mask_and(met, gap_is_within(gap, reach, false));
    mask leaving = mask_and_not(wide_le(wide_zero(), vec2_dot(gap, motion)), vec2_is_zero(motion));
    return hit_from_start(start_of_sweep(rays, met, deep, leaving), circles_contact(a, b), m);
}

#endif
