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

/* As lowest_corner, from the origin. Most of the time of two polygons is spent here. */
KERNEL wide least_product(const convex_core *core, vec2 normal)
{
    wide least = vec2_dot(core->corner[0], normal);
    UNROLLED(7)
    for (uint32_t k = 1; k < MAX_CORNERS; k++) {
        if (k >= core->corners) break;
        least = wide_min(vec2_dot(core->corner[k], normal), least);
    }
    return least;
}

/* Finds the one face of a polygon that can be the shortest way out, by sums that round a little
 * more than the axes do. False if in some lane that is met another face comes within that rounding.
 */
KERNEL bool find_leading_face(const convex_core *own, const convex_core *other, mask met, num reach,
                              core_axis *axis)
{
    const num error = kernel_error(num_add(rough_length(box2_farthest(own->bounds)),
                                           rough_length(box2_farthest(other->bounds))));
    const num lowest = num_splat(-GRAZE_REAL_MAX), apart = num_add(reach, error);
    num gap[MAX_CORNERS], widest = lowest, runner_up = lowest;
    for (uint32_t k = 0; k < own->faces; k++) {
        const vec2 outward = own->normal[k];
        const num length = vec2_length(outward);
        gap[k] = wide_div(
            wide_sub(least_product(other, outward), vec2_dot(own->corner[k], outward)), length);
        if (LANES == 1 && mask_any(mask_and(num_gt(gap[k], apart), has_direction(outward))))
            return *axis = slab_of(own, k, other).front, true;
    }
    /* In a loop of its own, so that the sums above need not wait behind it for their quotients. */
    vec2 normal = own->normal[0], from = own->corner[0];
    for (uint32_t k = 0; k < own->faces; k++) {
        const num real_gap = num_select(has_direction(own->normal[k]), gap[k], lowest);
        const mask leads = num_gt(real_gap, widest);
        normal = vec2_select(leads, own->normal[k], normal),
        from = vec2_select(leads, own->corner[k], from);
        runner_up = num_max(num_min(real_gap, widest), runner_up),
        widest = num_max(real_gap, widest);
    }
    *axis = (core_axis){normal, lowest_corner(other, from, normal), has_direction(normal)};
    const mask is_clear = mask_or(num_gt(widest, apart), num_gt(num_sub(widest, error), runner_up));
    return !mask_any(mask_and_not(met, is_clear));
}

/* Those of one core, which are the bits of `faces` from `first` on. */
static void try_faces(widest_gap *best, const core_pair *pair, const convex_core *own,
                      uint32_t first, uint32_t faces, bool touching)
{
    const bool is_b = own == &pair->b;
    core_axis axis;
    if (OPTIMIZES_SPEED && faces == ALL_FACES && own->faces > 2 && mask_any(best->met) &&
        find_leading_face(own, is_b ? &pair->a : &pair->b, best->met, pair->reach, &axis)) {
        if (!is_b) axis.normal = vec2_neg(axis.normal);
        try_axis(best, pair, axis, mask_splat(false), touching);
        return;
    }
    for (faces &= ((1U << own->faces) - 1) << first; faces && mask_any(best->met);
         faces &= faces - 1)
        try_axis(best, pair, face_axis(pair, lowest_bit(faces)), mask_splat(false), touching);
}

shape_hit gz_cores_contact(const core_pair *pair, uint32_t faces, bool touching)
{
    shape_hit m = shortest_exit(box2_difference(pair->a.bounds, pair->b.bounds));
    widest_gap best = {m.normal, num_neg(m.depth), bounds_meet(pair, touching)};
    try_faces(&best, pair, &pair->b, 0, faces, touching);
    try_faces(&best, pair, &pair->a, pair->b.faces, faces, touching);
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
