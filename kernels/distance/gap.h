/* From the nearest points of two cores to the gap between the surfaces round them. */
#ifndef GRAZE_DISTANCE_GAP_H
#define GRAZE_DISTANCE_GAP_H

#include "graze/distance.h"
#include "kernels/shape/hit.h"

/* What a formula finds. Cores that overlap have a distance of 0, and one point. */
typedef struct core_gap {
    mask valid;
    num distance;
    unit2 way; /* from b to a; zero if they meet */
    vec2 on_a, on_b;
    num error; /* more than rounding may have added to the distance */
} core_gap;

/* Lanes that are not found may hold anything. */
typedef struct shape_gap {
    mask found; /* neither shape is bad, and they are within the limit */
    num distance;
    vec2 on_a, on_b;
} shape_gap;

/* A formula may stop at any distance that is past `within`. */
typedef core_gap gap_formula(const placed_shape *a, const placed_shape *b, num within);

/* Sets the way, from a vector of any length that runs along it, and gives that length. */
LONG_KERNEL num set_way_apart(core_gap *gap, vec2 along)
{
    const num length = vec2_length(along);
    gap->way =
        vec2_select(has_direction(along),
                    (unit2){unit_ratio(along.x, length), unit_ratio(along.y, length)}, vec2_zero());
    return length;
}

/* The same for cores that are `apart`, which rounding may have slid along a face. */
KERNEL void measure_along(core_gap *gap, vec2 along, vec2 apart)
{
    along = rescaled(along);
    const num length = set_way_apart(gap, along);
    gap->distance =
        num_select(has_direction(along), wide_div(vec2_dot(apart, along), length), num_zero());
}

KERNEL vec2 vec2_mix(vec2 from, vec2 to, unit share)
{
    return vec2_add(from, vec2_scale(vec2_sub(to, from), share));
}

/* A quotient kept within 0 and `most`. For 0 over 0 it is 0. */
LONG_KERNEL unit share_of(wide part, wide whole, unit most)
{
    return num_clamp(unit_ratio_of_wides(part, whole), num_zero(), most);
}

/* `within` plus `more`, which in fixed point must not wrap. */
KERNEL num limit_beyond(num within, num more)
{
    const num most = num_splat(GRAZE_REAL_MAX);
    return num_select(num_lt(within, num_sub(most, more)), num_add(within, more), most);
}

/* The lanes that have a gap which may be only rounding. The overlap test decides those. */
KERNEL mask may_just_touch(const core_gap *cores, num reach)
{
    const num gap = num_sub(cores->distance, reach);
    return mask_and3(cores->valid, num_gt(gap, num_zero()),
                     num_le(gap, num_add(cores->error, kernel_error(reach))));
}

/* How far from its core a shape's point is. Of shapes that meet, it is the middle of the stretch
 * between the cores that lies in both. */
KERNEL num step_from_core(mask meet, num distance, num own_radius, num other_radius)
{
    const num from = num_max(num_sub(distance, other_radius), num_zero());
    return num_select(meet,
                      num_min(num_half(num_add(from, num_min(distance, own_radius))), own_radius),
                      own_radius);
}

KERNEL shape_gap gap_of_surfaces(const core_gap *cores, num a_radius, num b_radius, mask touch,
                                 num within)
{
    const num gap = num_sub(cores->distance, num_add(a_radius, b_radius));
    const mask meet = mask_or(touch, num_le(gap, num_zero()));
    const vec2 on_a = vec2_step(cores->on_a, cores->way,
                                num_neg(step_from_core(meet, cores->distance, a_radius, b_radius)));
    const vec2 on_b = vec2_step(cores->on_b, cores->way,
                                step_from_core(meet, cores->distance, b_radius, a_radius));
    /* The shape of less radius has the less rounded point: none at all, if it is a point. */
    const mask by_a = num_le(a_radius, b_radius);
    return (shape_gap){mask_and(cores->valid, mask_or(meet, num_le(gap, within))),
                       num_select(meet, num_zero(), gap),
                       vec2_select(mask_and_not(meet, by_a), on_b, on_a),
                       vec2_select(mask_and(meet, by_a), on_a, on_b)};
}

/* The columns of a hit that carry a gap through the driver. */
enum { GAP_DISTANCE = HIT_DEPTH, GAP_AX = HIT_X, GAP_AY = HIT_Y, GAP_BX = HIT_NX, GAP_BY = HIT_NY };

/* A gap as callers get it, with neither a NaN nor a negative zero. */
KERNEL void publish_gap(const shape_gap *gap, num value[HIT_COLUMNS])
{
    value[HIT_T] = num_zero();
    value[GAP_DISTANCE] = num_select(gap->found, gap->distance, num_splat(GRAZE_REAL_MAX));
    value[GAP_AX] = num_select(gap->found, num_clean(gap->on_a.x), num_zero());
    value[GAP_AY] = num_select(gap->found, num_clean(gap->on_a.y), num_zero());
    value[GAP_BX] = num_select(gap->found, num_clean(gap->on_b.x), num_zero());
    value[GAP_BY] = num_select(gap->found, num_clean(gap->on_b.y), num_zero());
}

#if LANES == 1

LONG_KERNEL graze_gap public_gap(const shape_gap *gap)
{
    num v[HIT_COLUMNS];
    publish_gap(gap, v);
    return (graze_gap){v[GAP_DISTANCE], v[GAP_AX], v[GAP_AY], v[GAP_BX], v[GAP_BY], {0}};
}

#endif

#endif
