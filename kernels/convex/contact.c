/* Overlap, contact and containment between cores that stand still, for one backend. */
#include "kernels/convex/axes.h"
#include "kernels/rounded/rounded.h"

LONG_KERNEL mask bounds_meet(const core_pair *pair, bool touching)
{
    return mask_and(pair->valid, holds_origin(bounds_difference(pair), touching));
}

LONG_KERNEL mask still_met(const core_pair *pair, mask met, core_axis axis, bool touching)
{
    return mask_and_not(met, axis_parts(axis, axis_clearance(pair, axis), touching));
}

/* The side with the wider gap, or the positive one. */
LONG_KERNEL core_axis face_axis(const core_pair *pair, uint32_t face)
{
    core_slab slab = face_slab(pair, face);
    if (!slab.has_back) return slab.front;
    vec2 back = slab.back.normal;
    mask positive = num_gt(num_select(num_eq(back.y, num_zero()), back.x, back.y), num_zero());
    return slab_side(slab, mask_or(wide_lt(slab.front.gap, slab.back.gap),
                                   mask_and(wide_le(slab.front.gap, slab.back.gap), positive)));
}

mask gz_cores_overlap(const core_pair *pair, bool touching)
{
    mask met = bounds_meet(pair, touching);
    for (uint32_t face = 0; face < face_count(pair) && mask_any(met); face++)
        met = still_met(pair, met, face_axis(pair, face), touching);
    if (!mask_any(mask_and(met, pair_is_round(pair)))) return met;
    return still_met(pair, met, find_nearest_corners(pair, vec2_zero()).axis, touching);
}

/* The axis with the widest gap between the cores so far, which is the shortest way out. */
typedef struct widest_gap {
    vec2 normal;
    num gap;
    mask met;
} widest_gap;

/* Gaps that differ only by the rounding of a length are tied. */
LONG_KERNEL void try_axis(widest_gap *best, const core_pair *pair, core_axis axis, mask decisive,
                          bool touching)
{
    best->met = still_met(pair, best->met, axis, touching);
    if (LANES == 1 && !mask_any(best->met)) return;
    num gap = wide_div(axis.gap, vec2_length(axis.normal));
    num lead = num_sub(gap, best->gap), rounding = rounding_at(num_abs(gap));
    mask wins = mask_or(decisive, mask_and(axis.real, num_gt(lead, rounding)));
    mask tied = mask_and3(best->met, axis.real, num_le(num_abs(lead), rounding));
    if (mask_any(tied))
        wins = mask_or(wins, mask_and(tied, normal_wins_tie(axis.normal, best->normal)));
    best->normal = vec2_select(wins, axis.normal, best->normal);
    best->gap = num_select(wins, gap, best->gap);
}

shape_hit gz_cores_contact(const core_pair *pair, bool touching)
{
    shape_hit m = shortest_exit(box2_difference(pair->a.bounds, pair->b.bounds));
    widest_gap best = {m.normal, num_neg(m.depth), bounds_meet(pair, touching)};
    for (uint32_t face = 0; face < face_count(pair) && mask_any(best.met); face++)
        try_axis(&best, pair, face_axis(pair, face), mask_splat(false), touching);
    if (mask_any(mask_and(best.met, pair_is_round(pair)))) {
        nearest_corners corners = find_nearest_corners(pair, vec2_zero());
        try_axis(&best, pair, corners.axis, corners.decisive, touching);
    }
    if (!mask_any(best.met)) return m;
    m.hit = best.met;
    m.normal = vec2_direction(best.normal);
    m.depth = num_max(num_sub(pair->reach, best.gap), num_zero());
    return m;
}

/* The sides and the corners of a hold those of b if b sticks out of them by at most `room`. */

KERNEL mask sides_hold(const core_pair *pair, num room, bool holds_max_edges)
{
    const convex_core *a = &pair->a, *b = &pair->b;
    mask holds = mask_and3(
        pair->valid, vec2_below(vec2_sub(a->bounds.min, b->bounds.min), vec2_splat(room), true),
        vec2_below(vec2_sub(b->bounds.max, a->bounds.max), vec2_splat(room), holds_max_edges));
    for (uint32_t k = 0; a->faces && k < a->corners && mask_any(holds); k++) {
        vec2 inward = vec2_neg(face_normal(a, k));
        wide spare =
            wide_add(lowest_corner(b, a->corner[k], inward), num_mul(room, vec2_length(inward)));
        holds = mask_and_not(holds, mask_and(has_direction(inward), wide_lt(spare, wide_zero())));
    }
    return holds;
}

LONG_KERNEL mask round_end_holds(const convex_core *b, vec2 end, vec2 other_end, num room)
{
    vec2 inward = rescaled(vec2_sub(other_end, end));
    mask has_sides = has_direction(inward), holds = mask_splat(true);
    for (uint32_t k = 0; k < b->corners; k++) {
        vec2 gap = vec2_sub(b->corner[k], end);
        mask alongside = mask_and(has_sides, wide_lt(wide_zero(), vec2_dot(gap, inward)));
        holds = mask_and(holds, mask_or(alongside, gap_is_within(gap, room, true)));
    }
    return holds;
}

mask gz_cores_contain(const core_pair *pair, uint32_t a_kind, uint32_t b_kind)
{
    const convex_core *a = &pair->a, *b = &pair->b;
    num room = num_sub(a->radius, b->radius);
    /* So that a shape holds itself, though turning it rounds its corners off its faces. */
    if (kind_has(a_kind, KIND_TURNS) && kind_has(b_kind, KIND_TURNS)) room = num_half(a->error);
    mask holds = sides_hold(pair, room, a_kind != GRAZE_BOX);
    if (!kind_has(a_kind, KIND_HAS_RADIUS) || !mask_any(holds)) return holds;
    vec2 first = a->corner[0], last = a->corner[a->corners - 1];
    return mask_and3(holds, round_end_holds(b, first, last, room),
                     round_end_holds(b, last, first, room));
}
