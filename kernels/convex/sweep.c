/* The sweep of one core against another, for one backend.
 *
 * Whether they hit is a question of separating axes, for all the ground that a covers; nothing is
 * divided to answer it. The time is that at which the last axis closes, except at a round corner.
 */
#include "kernels/convex/axes.h"
#include "kernels/rounded/rounded.h"

typedef struct sweep_state {
    vec2 motion;
    bool touching;
    mask met, deep;        /* at the start: by the rule of touching, and with a depth */
    mask leaving, sliding; /* from or along a surface that is touched at the start */
    mask crosses;          /* no axis parts them all the way */
    unit t;                /* negative until an axis closes */
    vec2 normal;
} sweep_state;

KERNEL sweep_state sweep_of_bounds(const core_pair *pair, vec2 motion, bool touching)
{
    box2 difference = bounds_difference(pair);
    slabs s = slabs_of(difference, motion);
    mask valid = mask_and(pair->valid, is_tame(motion));
    sweep_state state = {
        .motion = motion,
        .touching = touching,
        .met = mask_and(valid, holds_origin(difference, touching)),
        .deep = holds_origin(difference, false),
        .leaving = slabs_are_left(s),
        .sliding = mask_splat(false),
        .crosses = mask_and_not(mask_and(valid, slabs_are_hit(s, touching)), vec2_is_zero(motion)),
        .t = num_zero(),
        .normal = vec2_zero()};
    if (!mask_any(state.crosses)) return state;
    shape_hit entry = slabs_entry(s);
    mask closes = num_ge(vec2_project(s.entry, vec2_abs(entry.normal)), num_zero());
    state.t = num_select(closes, entry.t, num_neg(unit_one()));
    state.normal = entry.normal;
    return state;
}

/* An axis as it is at the start, and how much of it the whole motion closes. */
typedef struct closing_axis {
    core_axis axis;
    wide clearance, closing;
    mask open; /* the surfaces touch, or are apart */
} closing_axis;

LONG_KERNEL closing_axis sweep_along(sweep_state *state, const core_pair *pair, core_axis axis)
{
    wide clearance = axis_clearance(pair, axis);
    wide closing = vec2_dot(vec2_neg(axis.normal), state->motion);
    wide nearest = wide_sub(clearance, wide_max(closing, wide_zero()));
    mask open = axis_parts(axis, clearance, false);
    state->met = mask_and_not(state->met, axis_parts(axis, clearance, state->touching));
    state->deep = mask_and_not(state->deep, open);
    state->leaving = mask_or(state->leaving, mask_and(open, wide_lt(closing, wide_zero())));
    state->crosses = mask_and_not(state->crosses, axis_parts(axis, nearest, state->touching));
    return (closing_axis){axis, clearance, closing, open};
}

KERNEL void sweep_along_face(sweep_state *state, const core_pair *pair, uint32_t index)
{
    core_slab slab = face_slab(pair, index);
    core_axis near_side = slab.front;
    if (slab.has_back) {
        mask from_behind = wide_lt(wide_zero(), vec2_dot(slab.front.normal, state->motion));
        near_side = slab_side(slab, from_behind);
        closing_axis far_side = sweep_along(state, pair, slab_side(slab, mask_not(from_behind)));
        state->sliding = mask_or(state->sliding, far_side.open);
    }
    closing_axis face = sweep_along(state, pair, near_side);
    mask approaches = wide_lt(wide_zero(), face.closing);
    state->sliding = mask_or(state->sliding, mask_and_not(face.open, approaches));
    mask closes = mask_and3(state->crosses, face.open, approaches);
    if (LANES == 1 && !mask_any(closes)) return;

    unit t = unit_ratio_of_wides(face.clearance, face.closing);
    mask later = mask_and(closes, num_gt(t, state->t));
    mask tied = mask_and(closes, num_eq(t, state->t));
    if (mask_any(tied))
        later = mask_or(later, mask_and(tied, normal_wins_tie(face.axis.normal, state->normal)));
    state->t = num_select(later, t, state->t);
    state->normal = vec2_select(later, face.axis.normal, state->normal);
}

/* A tangent leaves a round corner at once, unless it runs on along a side. */
KERNEL void sweep_from_round_corner(sweep_state *state, const core_pair *pair)
{
    closing_axis corner = sweep_along(state, pair, find_nearest_corners(pair, vec2_zero()).axis);
    box2 difference = bounds_difference(pair);
    vec2 to_middle = vec2_add(vec2_half(difference.min), vec2_half(difference.max));
    mask runs_on =
        mask_and(state->sliding, wide_lt(wide_zero(), vec2_dot(to_middle, state->motion)));
    mask tangent = mask_and(corner.open, wide_le(corner.closing, wide_zero()));
    state->leaving = mask_or(state->leaving,
                             mask_and_not(tangent, mask_or(runs_on, vec2_is_zero(state->motion))));
}

KERNEL mask stops_short_of_round_corner(const sweep_state *state, const core_pair *pair)
{
    core_axis axis = find_nearest_corners(pair, state->motion).axis;
    return mask_and(axis_parts(axis, axis_clearance(pair, axis), state->touching),
                    wide_le(vec2_dot(axis.normal, state->motion), wide_zero()));
}

/* Measured from a ray's own point, so that two segments agree on the side of an end they share. */
KERNEL mask passes_on_one_side(const sweep_state *state, const core_pair *pair)
{
    vec2 side = rescaled(left_of(state->motion));
    vec2 from = pair->b.corners == 1 ? pair->b.corner[0] : pair->a.corner[0];
    corner_span a = span_of_corners(&pair->a, from, side),
                b = span_of_corners(&pair->b, from, side);
    wide gap = wide_max(wide_sub(a.lowest, b.highest), wide_sub(b.lowest, a.highest));
    core_axis axis = {side, gap, has_direction(side)};
    return axis_parts(axis, axis_clearance(pair, axis), state->touching);
}

/* For a ray that the axes say hits a circle, but that rounding takes just past it. */
KERNEL shape_hit graze_of_circle(vec2 gap, vec2 motion, vec2 otherwise)
{
    shape_hit m = no_hit();
    unit t = unit_ratio_of_wides(vec2_dot(vec2_neg(gap), motion), vec2_dot(motion, motion));
    m.t = num_clamp(t, num_zero(), unit_one());
    vec2 nearest = vec2_add(gap, vec2_scale(motion, m.t));
    mask usable = mask_and(has_direction(nearest), wide_le(vec2_dot(nearest, motion), wide_zero()));
    m.normal = vec2_direction(vec2_select(usable, nearest, otherwise));
    return m;
}

/* The axes have found where the shapes would meet if their corners were square. Where that is
 * beside a corner, the corner's circle is what they meet. */
static shape_hit round_off_impact(const core_pair *pair, vec2 motion, shape_hit square)
{
    vec2 shift = vec2_scale(motion, square.t);
    nearest_corners corners = find_nearest_corners(pair, shift);
    mask at_corner = mask_and(square.hit, corners.decisive);
    if (!mask_any(at_corner)) return square;

    vec2 gap = vec2_sub(corners.apart, shift);
    shape_hit round = ray_meets_circle(gap, motion, pair->reach, true);
    if (mask_any(mask_and_not(at_corner, round.hit))) {
        vec2 aside = vec2_select(wide_lt(vec2_cross(motion, gap), wide_zero()), right_of(motion),
                                 left_of(motion));
        round = hit_select(round.hit, round, graze_of_circle(gap, motion, aside));
    }
    round.hit = square.hit;
    return hit_select(at_corner, round, square);
}

/* A face that the motion all but follows closes at a time that rounding decides, which may be
 * after the shapes have passed each other. This is the last time at which they have not. */
static unit time_of_parting(const core_pair *pair, vec2 motion)
{
    box2 difference = bounds_difference(pair);
    num rounding =
        kernel_error(num_half(num_max(longer_part(difference.min), longer_part(difference.max))));
    slabs s = slabs_of(box2_grow(difference, vec2_splat(rounding)), motion);
    unit t = num_min(unit_ratio(s.exit.x, s.speed.x), unit_ratio(s.exit.y, s.speed.y));
    for (uint32_t face = 0; face < face_count(pair); face++) {
        core_slab slab = face_slab(pair, face);
        core_axis axis = slab_side(slab, wide_lt(vec2_dot(slab.front.normal, motion), wide_zero()));
        wide opening = vec2_dot(axis.normal, motion);
        wide room =
            wide_sub(num_mul(rounding, longer_part(axis.normal)), axis_clearance(pair, axis));
        mask opens = mask_and(axis.real, wide_lt(wide_zero(), opening));
        t = num_select(opens, num_min(unit_ratio_of_wides(room, opening), t), t);
    }
    return t;
}

KERNEL mask is_glancing(unit2 normal, vec2 motion)
{
    num closing = num_neg(vec2_project(vec2_half(motion), normal));
    return num_lt(closing,
                  num_scale(longer_part(motion), unit_from_num(num_splat(GRAZE_REAL(0.0625)))));
}

KERNEL shape_hit impact_of(const sweep_state *state, const core_pair *pair)
{
    shape_hit m = no_hit();
    m.hit = mask_and_not(state->crosses, state->met);
    if (!mask_any(m.hit)) return m;
    m.hit = mask_and_not(m.hit, passes_on_one_side(state, pair));
    bool round = mask_any(mask_and(m.hit, pair_is_round(pair)));
    if (round) m.hit = mask_and_not(m.hit, stops_short_of_round_corner(state, pair));
    if (!mask_any(m.hit)) return m;

    m.normal = vec2_direction(state->normal);
    m.t = state->t;
    mask glancing = mask_and(m.hit, is_glancing(m.normal, state->motion));
    if (mask_any(glancing))
        m.t = num_select(glancing, num_min(time_of_parting(pair, state->motion), m.t), m.t);
    m.t = num_clamp(m.t, num_zero(), unit_one());
    return round ? round_off_impact(pair, state->motion, m) : m;
}

shape_hit gz_cores_sweep(const core_pair *pair, const vec2 *motion, sweep_rules rules)
{
    sweep_state state = sweep_of_bounds(pair, *motion, rules.touching);
    for (uint32_t face = 0; face < face_count(pair); face++) {
        if (!mask_any(mask_or(state.met, state.crosses))) return no_hit();
        sweep_along_face(&state, pair, face);
    }
    if (mask_any(pair_is_round(pair))) sweep_from_round_corner(&state, pair);

    shape_hit m = impact_of(&state, pair);
    sweep_start start =
        start_of_sweep(rules.rays, state.met, mask_and(state.met, state.deep), state.leaving);
    if (!mask_any(start.hit)) return m;
    return hit_from_start(start, gz_cores_contact(pair, rules.touching), m);
}
