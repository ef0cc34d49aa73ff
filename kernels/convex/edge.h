/* A point, a disc or a ray against one edge, to which the shortcuts bring every pairing. Hits are
 * decided before anything is divided, so whole numbers touch exactly. */
#ifndef GRAZE_CONVEX_EDGE_H
#define GRAZE_CONVEX_EDGE_H

#include "kernels/basic/circle.h"
#include "kernels/convex/hull.h"

/* Overlap is a contact of which only `hit` is wanted. */
typedef struct shortcut_rules {
    bool touching, only_hit;
} shortcut_rules;

/* A point as an edge sees it. The outward normal is on the right of the edge, at any length. */
typedef struct edge_view {
    vec2 from_start, from_end, normal;
} edge_view;

KERNEL wide height_over_edge(edge_view edge) { return vec2_dot(edge.from_start, edge.normal); }

/* Of a segment or a capsule, which has two sides: the right one. */
KERNEL edge_view view_of_core_line(const placed_shape *segment, vec2 point)
{
    return (edge_view){vec2_sub(point, segment->position), vec2_sub(point, segment->extent),
                       rescaled(right_of(vec2_sub(segment->extent, segment->position)))};
}

/* The one that faces the point. */
LONG_KERNEL edge_view view_of_segment(const placed_shape *segment, vec2 point)
{
    const edge_view right = view_of_core_line(segment, point);
    const mask behind = wide_lt(height_over_edge(right), wide_zero());
    return (edge_view){vec2_select(behind, right.from_end, right.from_start),
                       vec2_select(behind, right.from_start, right.from_end),
                       vec2_select(behind, vec2_neg(right.normal), right.normal)};
}

/* `point` is measured from the hull's position. */
LONG_KERNEL edge_view view_of_hull_edge(hull_edge edge, vec2 turn, vec2 point)
{
    return (edge_view){vec2_sub(point, turned(edge.start, turn)),
                       vec2_sub(point, turned(edge.end, turn)),
                       placed_normal((placement){vec2_zero(), turn}, edge.start, edge.end)};
}

/* The axis through the nearest points of two cores, and what it says of the surfaces round them. */
typedef struct nearest_axis {
    vec2 normal; /* at any length */
    num length;
    wide gap; /* between the cores, times that length */
    mask hit;
} nearest_axis;

/* It runs along `apart` in the lanes that are nearest at two corners, and elsewhere across a face.
 * `length` is that of whichever it is. */
LONG_KERNEL nearest_axis nearest_axis_of(mask at_corner, vec2 apart, vec2 face_normal,
                                         wide face_gap, num length, num reach, bool touching)
{
    return (nearest_axis){vec2_select(at_corner, rescaled(apart), face_normal), length,
                          wide_select(at_corner, vec2_dot(apart, rescaled(apart)), face_gap),
                          wide_below(wide_select(at_corner, vec2_dot(apart, apart), face_gap),
                                     num_mul(reach, num_select(at_corner, reach, length)),
                                     touching)};
}

KERNEL num length_of_axis(mask at_corner, vec2 apart, vec2 face_normal)
{
    return wide_sqrt(wide_select(at_corner, vec2_dot(rescaled(apart), rescaled(apart)),
                                 vec2_dot(face_normal, face_normal)));
}

KERNEL mask is_before_edge(edge_view edge)
{
    return mask_or(wide_le(vec2_dot(edge.from_start, left_of(edge.normal)), wide_zero()),
                   mask_not(has_direction(edge.normal)));
}

KERNEL mask is_past_edge(edge_view edge)
{
    return wide_le(wide_zero(), vec2_dot(edge.from_end, left_of(edge.normal)));
}

/* A point in `behind` is nearest to the side, wherever along it it lies. */
LONG_KERNEL nearest_axis axis_to_edge(edge_view edge, mask behind, num reach, bool touching)
{
    const mask before = is_before_edge(edge);
    const mask at_corner = mask_and_not(mask_or(before, is_past_edge(edge)), behind);
    const vec2 apart = vec2_select(before, edge.from_start, edge.from_end);
    return nearest_axis_of(at_corner, apart, edge.normal, height_over_edge(edge),
                           length_of_axis(at_corner, apart, edge.normal), reach, touching);
}

/* The same from either side. */
KERNEL nearest_axis axis_to_segment(edge_view edge, num reach, bool touching)
{
    const mask before = is_before_edge(edge);
    const wide height = height_over_edge(edge);
    const mask at_corner = mask_or(before, is_past_edge(edge));
    const vec2 apart = vec2_select(before, edge.from_start, edge.from_end);
    return nearest_axis_of(at_corner, apart, vec2_times_sign(edge.normal, height), wide_abs(height),
                           length_of_axis(at_corner, apart, edge.normal), reach, touching);
}

/* Just its hit, with no select: in scalar code each is a branch that goes either way. */
KERNEL mask is_near_segment(edge_view edge, num reach, bool touching)
{
    const mask before = is_before_edge(edge);
    const mask at_side = wide_below(wide_abs(height_over_edge(edge)),
                                    num_mul(reach, vec2_length(edge.normal)), touching);
    return mask_select(
        before, gap_is_within(edge.from_start, reach, touching),
        mask_select(is_past_edge(edge), gap_is_within(edge.from_end, reach, touching), at_side));
}

/* All but the point. */
KERNEL shape_hit contact_along(nearest_axis axis, num reach)
{
    shape_hit m = no_hit();
    m.hit = axis.hit;
    m.normal =
        (unit2){unit_ratio(axis.normal.x, axis.length), unit_ratio(axis.normal.y, axis.length)};
    m.depth =
        num_max(wide_div(wide_sub(num_mul(reach, axis.length), axis.gap), axis.length), num_zero());
    return m;
}

/* Midway between the surfaces, given a point of the core that the normal runs towards. */
KERNEL vec2 midway_from(vec2 core_point, num radius, shape_hit m)
{
    return vec2_step(core_point, m.normal, num_sub(num_half(m.depth), radius));
}

KERNEL void set_disc_contact(shape_hit *m, const placed_shape *disc, nearest_axis axis, num reach,
                             shortcut_rules rules)
{
    m->hit = axis.hit;
    if (rules.only_hit) return;
    *m = mask_any(axis.hit) ? contact_along(axis, reach) : no_hit();
    m->point = midway_from(disc->position, disc->radius, *m);
}

/* A disc is a circle or a point, and a capsule may be a segment. Gives the lanes in doubt. */
LONG_KERNEL mask disc_meets_capsule(const placed_shape *disc, const placed_shape *capsule,
                                    shortcut_rules rules, shape_hit *m)
{
    const num reach = num_add(disc->radius, capsule->radius);
    const edge_view edge = view_of_core_line(capsule, disc->position);
    const mask valid = mask_and3(radii_are_valid(disc->radius, capsule->radius),
                                 is_tame(edge.normal), is_tame(vec2_splat(reach)));
    if (rules.only_hit) {
        m->hit = mask_and(valid, is_near_segment(edge, reach, rules.touching));
        return mask_splat(false);
    }
    nearest_axis axis = axis_to_segment(edge, reach, rules.touching);
    axis.hit = mask_and(axis.hit, valid);
    set_disc_contact(m, disc, axis, reach, rules);
    /* A centre on the core has two ways out, or more. */
    return mask_and_not(axis.hit,
                        mask_and(wide_lt(wide_zero(), axis.gap), has_direction(axis.normal)));
}

KERNEL num error_along(edge_view edge, vec2 motion)
{
    return kernel_error(num_add(num_max(longer_part(edge.from_start), longer_part(edge.from_end)),
                                longer_part(motion)));
}

/* For a ray whose line crosses the edge, in the lanes given, and that starts in front of it. One
 * that all but follows the edge has a time that rounding decides, and is in doubt if that puts it
 * past an end. */
KERNEL mask land_on_edge(shape_hit *m, const placed_shape *ray, edge_view edge, vec2 motion,
                         mask lanes)
{
    const wide height = height_over_edge(edge), closing = vec2_dot(vec2_neg(motion), edge.normal);
    *m = no_hit();
    m->hit = mask_and3(lanes, wide_le(height, closing), is_tame(motion));
    if (!mask_any(m->hit)) return m->hit;
    m->t = unit_ratio_of_wides(height, closing);
    m->normal = vec2_direction(edge.normal);
    m->point = vec2_add(ray->position, vec2_scale(ray->motion, m->t));

    const vec2 shift = vec2_scale(motion, m->t), along = left_of(m->normal);
    const num overshoot = num_max(num_neg(vec2_project(vec2_add(edge.from_start, shift), along)),
                                  vec2_project(vec2_add(edge.from_end, shift), along));
    return mask_and_not(
        m->hit, mask_and(num_le(overshoot, error_along(edge, motion)), has_direction(edge.normal)));
}

/* Sides are measured from the ray's own point, so two segments agree on an end that they share. */
LONG_KERNEL mask cast_ray_at_segment(const placed_shape *ray, const placed_shape *segment,
                                     shortcut_rules rules, shape_hit *m)
{
    const vec2 motion = vec2_sub(ray->motion, segment->motion);
    const edge_view edge = view_of_segment(segment, ray->position);
    const wide one = vec2_cross(motion, edge.from_start), other = vec2_cross(motion, edge.from_end);
    const mask crosses =
        mask_and3(wide_le(wide_min(one, other), wide_zero()),
                  wide_le(wide_zero(), wide_max(one, other)), is_tame(edge.normal));
    const mask in_front = wide_lt(wide_zero(), height_over_edge(edge));
    (void)rules;
    return mask_or(mask_and_not(crosses, in_front),
                   land_on_edge(m, ray, edge, motion, mask_and(crosses, in_front)));
}

#endif
