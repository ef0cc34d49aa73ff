/* The axes on which two cores may be apart. */
#ifndef GRAZE_CONVEX_AXES_H
#define GRAZE_CONVEX_AXES_H

#include "kernels/convex/core.h"

typedef struct core_axis {
    vec2 normal; /* from b to a */
    wide gap;    /* between the cores, times the length of the normal */
    mask real;   /* the lanes that have this axis */
} core_axis;

KERNEL mask pair_is_round(const core_pair *pair) { return num_gt(pair->reach, num_zero()); }
KERNEL uint32_t face_count(const core_pair *pair) { return pair->a.faces + pair->b.faces; }

/* The moves of a that leave the bounds of the two shapes meeting: the axes x and y. */
LONG_KERNEL box2 bounds_difference(const core_pair *pair)
{
    return box2_grow(box2_difference(pair->a.bounds, pair->b.bounds), vec2_splat(pair->reach));
}

LONG_KERNEL mask holds_origin(box2 box, bool touching)
{
    return box2_overlap(box, (box2){vec2_zero(), vec2_zero()}, touching);
}

/* How far beyond `from` the hindmost corner of a core lies. */
LONG_KERNEL wide lowest_corner(const convex_core *core, vec2 from, vec2 normal)
{
    wide lowest = vec2_dot(vec2_sub(core->corner[0], from), normal);
    for (uint32_t k = 1; k < core->corners; k++)
        lowest = wide_min(vec2_dot(vec2_sub(core->corner[k], from), normal), lowest);
    return lowest;
}

typedef struct corner_span {
    wide lowest, highest;
} corner_span;

/* Likewise, and the foremost corner too. */
LONG_KERNEL corner_span span_of_corners(const convex_core *core, vec2 from, vec2 normal)
{
    wide first = vec2_dot(vec2_sub(core->corner[0], from), normal);
    corner_span span = {first, first};
    for (uint32_t k = 1; k < core->corners; k++) {
        wide height = vec2_dot(vec2_sub(core->corner[k], from), normal);
        span = (corner_span){wide_min(height, span.lowest), wide_max(height, span.highest)};
    }
    return span;
}

/* A face, and the opposite one if its core is symmetric. */
typedef struct core_slab {
    core_axis front, back;
    bool has_back;
} core_slab;

LONG_KERNEL core_slab slab_of(const convex_core *own, uint32_t face, const convex_core *other)
{
    vec2 outward = own->normal[face], from = own->corner[face];
    core_axis front = {outward, wide_zero(), has_direction(outward)};
    if (!is_symmetric(own)) {
        front.gap = lowest_corner(other, from, outward);
        return (core_slab){front, front, false};
    }
    corner_span span = span_of_corners(other, from, outward);
    front.gap = span.lowest;
    wide far_side = vec2_dot(vec2_sub(own->corner[face + own->faces], from), outward);
    return (core_slab){
        front, {vec2_neg(outward), wide_sub(far_side, span.highest), front.real}, true};
}

/* The faces of b come first, and then those of a. */
LONG_KERNEL core_slab face_slab(const core_pair *pair, uint32_t face)
{
    if (face < pair->b.faces) return slab_of(&pair->b, face, &pair->a);
    core_slab slab = slab_of(&pair->a, face - pair->b.faces, &pair->b);
    slab.front.normal = vec2_neg(slab.front.normal);
    slab.back.normal = vec2_neg(slab.back.normal);
    return slab;
}

KERNEL core_axis slab_side(core_slab slab, mask back)
{
    return (core_axis){vec2_select(back, slab.back.normal, slab.front.normal),
                       wide_select(back, slab.back.gap, slab.front.gap), slab.front.real};
}

typedef struct nearest_corners {
    core_axis axis; /* real only in lanes with a radius */
    vec2 apart;     /* from the corner of b to that of a */
    mask decisive;  /* nothing of the cores is nearer, but by rounding */
} nearest_corners;

/* With a moved by `shift`. */
static inline nearest_corners find_nearest_corners(const core_pair *pair, vec2 shift)
{
    vec2 of_a = pair->a.corner[0], of_b = pair->b.corner[0];
    vec2 apart = vec2_add(vec2_sub(of_a, of_b), shift);
    wide least = vec2_dot(apart, apart);
    for (uint32_t i = 0; i < pair->a.corners; i++)
        for (uint32_t j = i == 0; j < pair->b.corners; j++) {
            vec2 gap = vec2_add(vec2_sub(pair->a.corner[i], pair->b.corner[j]), shift);
            wide square = vec2_dot(gap, gap);
            mask nearer = wide_lt(square, least);
            least = wide_select(nearer, square, least);
            of_a = vec2_select(nearer, pair->a.corner[i], of_a);
            of_b = vec2_select(nearer, pair->b.corner[j], of_b);
        }
    apart = vec2_add(vec2_sub(of_a, of_b), shift);
    vec2 normal = rescaled(apart);
    wide behind = wide_add(lowest_corner(&pair->a, of_a, normal),
                           lowest_corner(&pair->b, of_b, vec2_neg(normal)));
    mask real = mask_and_not(pair_is_round(pair), wide_is_negligible(least));
    wide rounding = num_mul(kernel_error(num_half(longer_part(apart))), longer_part(normal));
    core_axis axis = {normal, wide_add(vec2_dot(apart, normal), behind), real};
    return (nearest_corners){axis, apart, mask_and(real, wide_le(wide_abs(behind), rounding))};
}

/* The gap between the surfaces, times the length of the normal. */
KERNEL wide axis_clearance(const core_pair *pair, core_axis axis)
{
    if (!mask_any(pair_is_round(pair))) return axis.gap;
    return wide_sub(axis.gap, num_mul(pair->reach, vec2_length(axis.normal)));
}

/* The lanes in which the surfaces are apart on this axis. */
KERNEL mask axis_parts(core_axis axis, wide clearance, bool touching)
{
    return mask_and_not(axis.real, wide_below(clearance, wide_zero(), touching));
}

/* Ties go to y, then to the positive side. Neither normal need be of unit length. */
LONG_KERNEL mask normal_wins_tie(vec2 normal, vec2 held)
{
    vec2 n = vec2_abs(normal), h = vec2_abs(held);
    wide steep = num_mul(n.y, h.x), held_steep = num_mul(h.y, n.x);
    mask up = num_gt(normal.y, num_zero()), held_up = num_gt(held.y, num_zero());
    mask rightward = mask_and(num_gt(normal.x, num_zero()), num_lt(held.x, num_zero()));
    mask positive = mask_select(held_up, mask_and(up, rightward), mask_or(up, rightward));
    return mask_or(wide_lt(held_steep, steep), mask_and(wide_le(held_steep, steep), positive));
}

#endif
