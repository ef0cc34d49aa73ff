/* The nearest points of two cores: in closed form for boxes and for segments, and else by GJK. */
#ifndef GRAZE_DISTANCE_FORMULAS_H
#define GRAZE_DISTANCE_FORMULAS_H

#include "kernels/distance/gjk.h"
#include "kernels/rounded/rounded.h"

/* Boxes, circles and points. Where boxes face each other, it takes the middle. A correctly rounded
 * root undoes a square, so shapes that touch need no second opinion. */
LONG_KERNEL core_gap gap_of_basic(const placed_shape *a, const placed_shape *b, num within)
{
    const rounded first = rounded_of(a), second = rounded_of(b);
    const box2 shared = box2_intersection(first.core, second.core);
    const vec2 middle = vec2_add(shared.min, vec2_half(box2_size(shared)));
    const vec2 apart = cores_gap(first, second);
    core_gap gap = {.valid = rounded_are_valid(first, second),
                    .on_a = box2_clamp(first.core, middle),
                    .on_b = box2_clamp(second.core, middle),
                    .error = num_zero()};
    set_way_apart(&gap, rescaled(apart));
    gap.distance = vec2_length(apart);
    return (void)within, gap;
}

/* The distance that gap_of_basic and gap_of_surfaces come to, for good boxes and points. */
KERNEL num distance_of_boxes(box2 a, box2 b)
{
    return vec2_length(cores_gap((rounded){a, num_zero()}, (rounded){b, num_zero()}));
}

KERNEL mask is_between_ends(unit share)
{
    return mask_and(num_gt(share, num_zero()), num_lt(share, unit_one()));
}

/* Points, circles, segments and capsules. From where the lines cross, or the end of a that is
 * nearest to that, it goes to the nearest point of b, and from there back to a. */
LONG_KERNEL core_gap gap_of_segments(const placed_shape *a, const placed_shape *b, num within)
{
    const vec2 a_run = vec2_sub(a->extent, a->position), b_run = vec2_sub(b->extent, b->position);
    const vec2 firsts = vec2_sub(a->position, b->position);
    const unit crossing = share_of(vec2_cross(b_run, firsts), vec2_cross(a_run, b_run), unit_one());
    const unit along_b = share_of(vec2_dot(vec2_add(firsts, vec2_scale(a_run, crossing)), b_run),
                                  vec2_dot(b_run, b_run), unit_one());
    const vec2 to_b = vec2_sub(vec2_scale(b_run, along_b), firsts);
    const unit along_a = share_of(vec2_dot(to_b, a_run), vec2_dot(a_run, a_run), unit_one());
    const vec2 apart = vec2_sub(vec2_scale(a_run, along_a), to_b);

    const num size = num_add(longer_part(a_run), longer_part(b_run));
    core_gap gap = {.valid =
                        mask_and3(radii_are_valid(a->radius, b->radius),
                                  mask_and(is_tame(a_run), is_tame(b_run)),
                                  mask_and(is_tame(firsts), is_tame((vec2){a->radius, b->radius}))),
                    .on_a = vec2_add(a->position, vec2_scale(a_run, along_a)),
                    .on_b = vec2_add(b->position, vec2_scale(b_run, along_b)),
                    .error = kernel_error(size)};
    const mask on_a_side = is_between_ends(along_a);
    const vec2 across = right_of(vec2_select(on_a_side, a_run, b_run));
    const vec2 outward =
        vec2_select(wide_lt(vec2_dot(apart, across), wide_zero()), vec2_neg(across), across);
    measure_along(&gap, vec2_select(mask_or(on_a_side, is_between_ends(along_b)), outward, apart),
                  apart);
    return (void)within, gap;
}

#ifndef GRAZE_NO_CONVEX
/* Any other convex pair. An outline of many parts stands as its bounds. */
LONG_KERNEL core_gap gap_of_convex(const placed_shape *a, const placed_shape *b, num within)
{
    core_pair pair;
    gz_load_pair(&pair, a, b);
    return gz_cores_gap(&pair, &within);
}
#endif

typedef enum gap_pairing { GAP_OF_BASIC, GAP_OF_SEGMENTS, GAP_OF_CONVEX } gap_pairing;

/* For kinds that have a pairing, and are no sprites. */
KERNEL gap_pairing gap_pairing_of(uint32_t a_kind, uint32_t b_kind)
{
    const uint32_t a = kind_traits(a_kind), b = kind_traits(b_kind);
    if (!BUILDS_CONVEX || a & b & KIND_IS_BASIC) return GAP_OF_BASIC;
    const bool has_area = (a | b) & KIND_TURNS || a_kind == GRAZE_BOX || b_kind == GRAZE_BOX;
    return has_area ? GAP_OF_CONVEX : GAP_OF_SEGMENTS;
}

#endif
