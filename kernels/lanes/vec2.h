/* Vectors and boxes, a lane each. */
#ifndef GRAZE_LANES_VEC2_H
#define GRAZE_LANES_VEC2_H

#include "kernels/lanes/lanes.h"

typedef struct vec2 {
    num x, y;
} vec2;

/* A direction: its parts are units. */
typedef vec2 unit2;

KERNEL vec2 vec2_splat(num a) { return (vec2){a, a}; }
KERNEL vec2 vec2_zero(void) { return vec2_splat(num_zero()); }
KERNEL vec2 vec2_add(vec2 a, vec2 b) { return (vec2){num_add(a.x, b.x), num_add(a.y, b.y)}; }
KERNEL vec2 vec2_sub(vec2 a, vec2 b) { return (vec2){num_sub(a.x, b.x), num_sub(a.y, b.y)}; }
KERNEL vec2 vec2_min(vec2 a, vec2 b) { return (vec2){num_min(a.x, b.x), num_min(a.y, b.y)}; }
KERNEL vec2 vec2_max(vec2 a, vec2 b) { return (vec2){num_max(a.x, b.x), num_max(a.y, b.y)}; }
KERNEL vec2 vec2_neg(vec2 a) { return (vec2){num_neg(a.x), num_neg(a.y)}; }
KERNEL vec2 vec2_abs(vec2 a) { return (vec2){num_abs(a.x), num_abs(a.y)}; }
KERNEL vec2 vec2_half(vec2 a) { return (vec2){num_half(a.x), num_half(a.y)}; }
KERNEL vec2 vec2_scale(vec2 a, unit by) { return (vec2){num_scale(a.x, by), num_scale(a.y, by)}; }
/* By a num, not a unit. */
KERNEL num num_times(num a, num b) { return wide_to_num(num_mul(a, b)); }
KERNEL vec2 vec2_times(vec2 a, num by) { return (vec2){num_times(a.x, by), num_times(a.y, by)}; }

KERNEL vec2 vec2_times_sign(vec2 a, wide sign)
{
    return (vec2){num_times_sign(a.x, sign), num_times_sign(a.y, sign)};
}

KERNEL vec2 left_of(vec2 a) { return (vec2){num_neg(a.y), a.x}; }
KERNEL vec2 right_of(vec2 a) { return (vec2){a.y, num_neg(a.x)}; }
KERNEL wide vec2_dot(vec2 a, vec2 b) { return wide_add(num_mul(a.x, b.x), num_mul(a.y, b.y)); }
KERNEL wide vec2_cross(vec2 a, vec2 b) { return wide_sub(num_mul(a.x, b.y), num_mul(a.y, b.x)); }
KERNEL num vec2_length(vec2 a) { return wide_sqrt(vec2_dot(a, a)); }
KERNEL mask vec2_is_number(vec2 a) { return mask_and(num_is_number(a.x), num_is_number(a.y)); }
KERNEL mask has_direction(vec2 a) { return mask_not(wide_is_negligible(vec2_dot(a, a))); }

KERNEL mask vec2_is_zero(vec2 a)
{
    return mask_and(num_eq(a.x, num_zero()), num_eq(a.y, num_zero()));
}

/* On both axes. */
KERNEL mask vec2_below(vec2 a, vec2 b, bool touching)
{
    return mask_and(num_below(a.x, b.x, touching), num_below(a.y, b.y, touching));
}

KERNEL vec2 vec2_select(mask m, vec2 yes, vec2 no)
{
    return (vec2){num_select(m, yes.x, no.x), num_select(m, yes.y, no.y)};
}

/* The vector of that length in that direction. */
KERNEL vec2 vec2_along(unit2 direction, num length)
{
    return (vec2){num_scale(length, direction.x), num_scale(length, direction.y)};
}

/* `a` is a point, or another turn. */
KERNEL vec2 turned_by(vec2 a, unit2 turn)
{
    return vec2_add(vec2_along(turn, a.x), vec2_along(left_of(turn), a.y));
}

KERNEL unit2 opposite_turn(unit2 turn) { return (unit2){turn.x, num_neg(turn.y)}; }
LONG_KERNEL vec2 turned_back(vec2 a, unit2 turn) { return turned_by(a, opposite_turn(turn)); }

/* How far `a` reaches in that direction. */
KERNEL num vec2_project(vec2 a, unit2 direction)
{
    return num_add(num_scale(a.x, direction.x), num_scale(a.y, direction.y));
}

/* `a` must not be negligible. */
LONG_KERNEL unit2 vec2_direction(vec2 a)
{
    num_rescale(&a.x, &a.y);
    num length = vec2_length(a);
    return (unit2){unit_ratio(a.x, length), unit_ratio(a.y, length)};
}

/* `a` plus a length in a direction. */
KERNEL vec2 vec2_step(vec2 a, unit2 way, num length)
{
    return vec2_add(a, vec2_along(way, length));
}

KERNEL num longer_part(vec2 a) { return num_max(num_abs(a.x), num_abs(a.y)); }

/* No less than the length, and at most 1.42 times it. */
KERNEL num rough_length(vec2 a) { return num_add(num_abs(a.x), num_abs(a.y)); }

KERNEL vec2 rescaled(vec2 a)
{
    num_rescale(&a.x, &a.y);
    return a;
}

KERNEL vec2 vec2_load(const graze_real *x, const graze_real *y, size_t row)
{
    return (vec2){num_load(x + row), num_load(y + row)};
}

typedef struct box2 {
    vec2 min, max;
} box2;

KERNEL box2 box2_empty(void)
{
    return (box2){vec2_splat(num_splat(GRAZE_REAL_MAX)), vec2_splat(num_splat(-GRAZE_REAL_MAX))};
}

KERNEL box2 box_of_ends(vec2 a, vec2 b) { return (box2){vec2_min(a, b), vec2_max(a, b)}; }

/* False for a NaN too. */
KERNEL mask box2_is_valid(box2 a) { return vec2_below(a.min, a.max, true); }
KERNEL box2 box2_move(box2 a, vec2 by) { return (box2){vec2_add(a.min, by), vec2_add(a.max, by)}; }
KERNEL box2 box2_grow(box2 a, vec2 by) { return (box2){vec2_sub(a.min, by), vec2_add(a.max, by)}; }
KERNEL vec2 box2_clamp(box2 a, vec2 point) { return vec2_min(vec2_max(point, a.min), a.max); }

KERNEL vec2 box2_size(box2 a) { return vec2_sub(a.max, a.min); }
KERNEL num longer_side(box2 a) { return longer_part(box2_size(a)); }

/* How far from zero it reaches, on each axis. */
KERNEL vec2 box2_farthest(box2 a) { return vec2_max(vec2_neg(a.min), a.max); }

KERNEL box2 box2_union(box2 a, box2 b)
{
    return (box2){vec2_min(a.min, b.min), vec2_max(a.max, b.max)};
}

KERNEL box2 box2_intersection(box2 a, box2 b)
{
    return (box2){vec2_max(a.min, b.min), vec2_min(a.max, b.max)};
}

KERNEL box2 box2_select(mask m, box2 yes, box2 no)
{
    return (box2){vec2_select(m, yes.min, no.min), vec2_select(m, yes.max, no.max)};
}

/* Both must be valid. */
KERNEL mask box2_overlap(box2 a, box2 b, bool touching)
{
    return mask_and(vec2_below(a.min, b.max, touching), vec2_below(b.min, a.max, touching));
}

/* The moves of a that leave it meeting b. */
KERNEL box2 box2_difference(box2 a, box2 b)
{
    return (box2){vec2_sub(b.min, a.max), vec2_sub(b.max, a.min)};
}

#endif
