/* Two capsules or segments. Their cores are nearest at an end of each, or else across the side of
 * one; and where they cross, a side is the shortest way out too. */
#ifndef GRAZE_CONVEX_CAPSULES_H
#define GRAZE_CONVEX_CAPSULES_H

#include "kernels/convex/shortcuts.h"

/* Of a core's two sides, the one with the wider gap. Gaps are times the length of the normal. */
typedef struct capsule_side {
    vec2 normal; /* from b to a */
    wide gap, far_gap;
    num length, distance;
    mask faces_last_end; /* of the other core: it is nearer than the first */
} capsule_side;

/* `one` and `other` run from b to a, between an end of this core and each end of the other. */
LONG_KERNEL capsule_side side_of_capsule(vec2 along, vec2 one, vec2 other)
{
    const vec2 normal = right_of(along);
    const wide first = vec2_dot(one, normal), last = vec2_dot(other, normal);
    const wide front = wide_min(first, last), back = wide_sub(wide_zero(), wide_max(first, last));
    const wide gap = wide_max(front, back);
    const num length = vec2_length(normal);
    const mask is_back = wide_lt(front, back);
    return (capsule_side){
        vec2_select(is_back, vec2_neg(normal), normal),
        gap,
        wide_min(front, back),
        length,
        num_select(has_direction(normal), wide_div(gap, length), num_splat(-GRAZE_REAL_MAX)),
        mask_select(is_back, wide_lt(first, last), wide_lt(last, first))};
}

/* Whether two ends only get farther apart as either moves along its core. */
KERNEL mask ends_are_nearest(vec2 apart, vec2 into_a, vec2 into_b)
{
    return mask_and(wide_le(wide_zero(), vec2_dot(apart, into_a)),
                    wide_le(vec2_dot(apart, into_b), wide_zero()));
}

/* The end that lies farthest out, or both if they are level within `error`. The last is so far up
 * and along from the first. */
KERNEL front_stretch front_of_capsule(num start, num rise, num along, num error)
{
    const num first = num_select(num_gt(rise, error), along, num_zero());
    const num last = num_select(num_lt(rise, num_neg(error)), num_zero(), along);
    return (front_stretch){num_add(start, num_min(first, last)),
                           num_add(start, num_max(first, last))};
}

KERNEL num clamp_between(num value, num one, num other)
{
    return num_clamp(value, num_min(one, other), num_max(one, other));
}

/* Rounding may pick the wrong one of two sides that are all but parallel, and then the fronts pass
 * each other by. So the middle is kept alongside both cores. The ends of b were rounded among
 * numbers of `b_size`. */
KERNEL vec2 middle_of_fronts(const placed_shape *a, const placed_shape *b, num b_size, shape_hit m)
{
    const unit2 tangent = left_of(m.normal);
    const vec2 a_run = vec2_sub(a->extent, a->position), b_run = vec2_sub(b->extent, b->position);
    const num a_along = vec2_project(a_run, tangent), b_along = vec2_project(b_run, tangent);
    const num b_rise = vec2_project(b_run, m.normal);
    const num a_first = vec2_project(vec2_sub(a->position, b->position), tangent);
    const front_stretch of_a = front_of_capsule(a_first, num_neg(vec2_project(a_run, m.normal)),
                                                a_along, kernel_error(longer_part(a_run)));
    const front_stretch of_b = front_of_capsule(num_zero(), b_rise, b_along, kernel_error(b_size));
    num along = middle_of_stretches(of_a, of_b);
    along = clamp_between(clamp_between(along, a_first, num_add(a_first, a_along)), num_zero(),
                          b_along);
    const num height = num_sub(num_add(num_max(b_rise, num_zero()), b->radius), num_half(m.depth));
    return vec2_add(b->position, vec2_step(vec2_along(tangent, along), m.normal, height));
}

/* An end of one core, where it is nearest to the other. */
typedef struct nearest_end {
    vec2 point;
    mask is_of_b;
    mask is_level; /* so is the rest of a face, or may be */
} nearest_end;

KERNEL vec2 point_between_cores(const placed_shape *a, const placed_shape *b, nearest_end end,
                                num b_size, shape_hit m)
{
    const num half = num_half(m.depth);
    const vec2 point =
        vec2_step(end.point, m.normal,
                  num_select(end.is_of_b, num_sub(b->radius, half), num_sub(half, a->radius)));
    if (!mask_any(mask_and(end.is_level, m.hit))) return point;
    return vec2_select(end.is_level, middle_of_fronts(a, b, b_size, m), point);
}

KERNEL vec2 end_of_core(const placed_shape *core, mask last)
{
    return vec2_select(last, core->extent, core->position);
}

LONG_KERNEL mask capsules_meet(const placed_shape *a, const placed_shape *b, shortcut_rules rules,
                               shape_hit *m)
{
    const vec2 a_run = vec2_sub(a->extent, a->position), b_run = vec2_sub(b->extent, b->position);
    const vec2 into_a = rescaled(a_run), into_b = rescaled(b_run);
    const vec2 firsts = vec2_sub(a->position, b->position), lasts = vec2_sub(a->extent, b->extent);
    const vec2 a_last = vec2_sub(a->extent, b->position), b_last = vec2_sub(a->position, b->extent);
    const capsule_side of_a = side_of_capsule(into_a, firsts, b_last),
                       of_b = side_of_capsule(into_b, firsts, a_last);

    const mask at_firsts = ends_are_nearest(firsts, into_a, into_b),
               at_a_last = ends_are_nearest(a_last, vec2_neg(into_a), into_b),
               at_b_last = ends_are_nearest(b_last, into_a, vec2_neg(into_b)),
               at_lasts = ends_are_nearest(lasts, vec2_neg(into_a), vec2_neg(into_b));
    const mask at_a_first = mask_or(at_firsts, at_b_last);
    const mask at_ends = mask_or(at_a_first, mask_or(at_a_last, at_lasts));
    const vec2 apart = vec2_select(at_a_first, vec2_select(at_firsts, firsts, b_last),
                                   vec2_select(at_a_last, a_last, lasts));
    const mask by_a = num_gt(of_a.distance, of_b.distance);
    const num reach = num_add(a->radius, b->radius);
    /* The lengths are taken before the choice, so that no root waits for another. */
    nearest_axis axis = nearest_axis_of(at_ends, apart, vec2_select(by_a, of_a.normal, of_b.normal),
                                        wide_select(by_a, of_a.gap, of_b.gap),
                                        num_select(at_ends, vec2_length(rescaled(apart)),
                                                   num_select(by_a, of_a.length, of_b.length)),
                                        reach, rules.touching);

    const num size = num_add(rough_length(a_run), rough_length(b_run));
    const mask valid =
        mask_and(radii_are_valid(a->radius, b->radius), is_tame((vec2){size, reach}));
    const mask has_no_axis = mask_and_not(valid, has_direction(axis.normal));
    m->hit = axis.hit = mask_and(axis.hit, valid);
    if (rules.only_hit) return has_no_axis;
    if (!mask_any(axis.hit)) return *m = no_hit(), has_no_axis;
    *m = contact_along(axis, reach);
    const num error = kernel_error(size);
    const mask sides_tie = num_le(num_abs(num_sub(of_a.distance, of_b.distance)), error);
    /* Cores that are apart have one shortest way. */
    const wide margin = num_mul(error, axis.length);
    const wide far_gap = wide_select(by_a, of_a.far_gap, of_b.far_gap);
    const mask tied = mask_and(
        wide_le(axis.gap, margin),
        mask_or(mask_or(at_ends, wide_le(wide_sub(axis.gap, far_gap), margin)), sides_tie));

    const mask by_b_end = mask_and_not(by_a, at_ends);
    const vec2 end = vec2_select(
        by_b_end, end_of_core(b, of_a.faces_last_end),
        end_of_core(a, mask_select(at_ends, mask_not(at_a_first), of_b.faces_last_end)));
    m->point = point_between_cores(
        a, b, (nearest_end){end, by_b_end, mask_and_not(sides_tie, tied)}, longer_part(b_run), *m);
    return mask_or(has_no_axis, mask_and(axis.hit, tied));
}

#endif
