/* The passes of a separation, for one backend.
 *
 * Pushes alone cannot hold up a jam: each rank would have to pass on the steps of all those behind
 * it, and the middle would be crushed, or boil. So a member first gives back the part of its own
 * step that took it into another, which passes nothing on. */
#include "world/crowd/crowd.h"
#include "world/crowd/shares.h"

static void weigh_contacts(const graze_crowd *crowd, graze_real softness)
{
    const crowd_columns members = crowd->members;
    const crowd_contacts all = crowd->contacts;
    const num stiffness = num_sub(num_splat(GRAZE_REAL(1)), num_splat(softness));
    for (uint32_t k = 0; k < all.count; k += LANES) {
        const uint32_t *a = all.a + k, *b = all.b + k;
        const num depth =
            num_sub(num_load(all.depth + k),
                    num_add(gather_lanes(members.margin, a), gather_lanes(members.margin, b)));
        num_store(all.depth + k, num_min(num_times(depth, stiffness), depth));
        num_store(all.share + k,
                  share_by_mass(gather_lanes(members.mass, a), gather_lanes(members.mass, b)));
    }
}

/* One side of a vector of contacts. */
typedef struct contact_side {
    unit2 away;
    unit share;
    num pushed;  /* that way, so far */
    num advance; /* the other way, by its own step, that it has not given back */
} contact_side;

KERNEL contact_side load_side(const graze_real *moves, const uint32_t *rows, unit2 away, unit share)
{
    num move[QUAD];
    quads_gather(moves, rows, move);
    const num pushed = vec2_project((vec2){move[PUSH_X], move[PUSH_Y]}, away);
    const num stride =
        num_max(num_neg(vec2_project((vec2){move[STRIDE_X], move[STRIDE_Y]}, away)), num_zero());
    return (contact_side){away, share, pushed,
                          num_clamp(num_sub(stride, pushed), num_zero(), stride)};
}

/* All of it to an equal or a heavier, and less the lighter that the other is. */
KERNEL num given_back(const contact_side *side, unit part)
{
    const unit share = num_min(side->share, num_half(unit_one()));
    return num_scale(num_scale(side->advance, part), num_add(share, share));
}

KERNEL void add_terms(graze_real *sums, const uint32_t *rows, const contact_side *side, num given,
                      num rest, mask overlaps)
{
    const vec2 back = vec2_along(side->away, given),
               push = vec2_along(side->away, num_scale(rest, side->share));
    const num weight = num_select(overlaps, unit_to_num(side->share), num_zero());
    octets_add(sums, rows,
               (num[SUMS]){back.x, back.y, num_times(given, given), num_zero(), push.x, push.y,
                           weight, num_zero()});
}

/* The first members of sorted pairs come in order, but the second are anywhere. */
enum { AHEAD = 32 };

static void sum_contacts(const graze_crowd *crowd)
{
    const crowd_contacts all = crowd->contacts;
    const graze_real *moves = crowd->members.moves;
    graze_real *sums = crowd->members.sums;
    for (uint32_t k = 0; k < all.count; k += LANES) {
        const uint32_t *coming = all.b + (k + AHEAD < all.count ? k + AHEAD : k);
        UNROLLED(8)
        for (size_t lane = 0; lane < LANES; lane++) {
            const size_t row = coming[lane];
            prefetch(moves, row * QUAD * sizeof *moves), prefetch(sums, row * SUMS * sizeof *sums);
        }
        const uint32_t *rows[2] = {all.a + k, all.b + k};
        const unit2 normal = {unit_from_num(num_load(all.nx + k)),
                              unit_from_num(num_load(all.ny + k))};
        const unit share = num_load(all.share + k);
        const contact_side a = load_side(moves, rows[0], normal, share);
        const contact_side b =
            load_side(moves, rows[1], vec2_neg(normal), num_sub(unit_one(), share));
        const num depth =
            num_max(num_sub(num_load(all.depth + k), num_add(a.pushed, b.pushed)), num_zero());
        const mask overlaps = num_gt(depth, num_zero());
        if (!mask_any(overlaps)) continue;

        const num advance = num_add(a.advance, b.advance);
        const unit part =
            num_select(num_gt(advance, depth), unit_ratio(depth, advance), unit_one());
        const num by_a = given_back(&a, part), by_b = given_back(&b, part);
        const num rest = num_sub(depth, num_add(by_a, by_b));
        /* A member is second in all its earlier pairs, so this is their order at any width. */
        add_terms(sums, rows[1], &b, by_b, rest, overlaps);
        add_terms(sums, rows[0], &a, by_a, rest, overlaps);
    }
}

/* Contacts that ask for the same thing are answered once, as in Cimmino's method with Pierra's
 * step. */
KERNEL vec2 step_given_back(const num sum[QUAD])
{
    const vec2 all = {sum[SUM_X], sum[SUM_Y]};
    const wide square = vec2_dot(all, all), squares = wide_from_num(num_abs(sum[SUM_WEIGHT]));
    return vec2_scale(all, num_select(wide_lt(squares, square),
                                      unit_ratio_of_wides(squares, square), unit_one()));
}

/* With any longer step, a crowd that is shut in too small a room never settles. */
KERNEL vec2 step_by_mass(const num sum[QUAD])
{
    const num one = num_splat(GRAZE_REAL(1));
    return vec2_scale((vec2){sum[SUM_X], sum[SUM_Y]},
                      unit_ratio(one, num_max(sum[SUM_WEIGHT], one)));
}

/* Keeps it within the limit of some point on its stride. */
KERNEL vec2 limit_push(vec2 push, vec2 stride, num limit)
{
    const wide undone = vec2_dot(vec2_neg(push), stride);
    const unit part =
        num_clamp(unit_ratio_of_wides(undone, vec2_dot(stride, stride)), num_zero(), unit_one());
    const vec2 back = vec2_scale(stride, part), beyond = vec2_add(push, back);
    const num length = vec2_length(beyond);
    return vec2_select(num_gt(length, limit),
                       vec2_sub(vec2_scale(beyond, unit_ratio(limit, length)), back), push);
}

static void take_sums(const graze_crowd *crowd)
{
    const crowd_columns members = crowd->members;
    for (uint32_t k = 0; k < crowd->count; k += LANES) {
        graze_real *moves = members.moves + QUAD * (size_t)k,
                   *sums = members.sums + SUMS * (size_t)k;
        uint32_t each[LANES], every_other[LANES];
        ints_store(each, ints_iota()), ints_store(every_other, ints_add(ints_iota(), ints_iota()));
        num move[QUAD], given[QUAD], asked[QUAD];
        quads_gather(moves, each, move);
        quads_gather(sums, every_other, given), quads_gather(sums + QUAD, every_other, asked);
        for (size_t word = 0; word < SUMS; word++) num_store(sums + LANES * word, num_zero());

        vec2 push = vec2_add((vec2){move[PUSH_X], move[PUSH_Y]},
                             vec2_add(step_given_back(given), step_by_mass(asked)));
        push = limit_push(push, (vec2){move[STRIDE_X], move[STRIDE_Y]},
                          num_load(members.push_limit + k));
        move[PUSH_X] = num_clean(push.x), move[PUSH_Y] = num_clean(push.y);
        quads_store(moves, move);
    }
}

static void make_pushes(graze_crowd *crowd)
{
    const crowd_columns members = crowd->members;
    uint32_t listed = 0;
    for (uint32_t k = 0; k < crowd->count; k += LANES) {
        uint32_t each[LANES];
        num move[QUAD];
        ints_store(each, ints_iota());
        quads_gather(members.moves + QUAD * (size_t)k, each, move);
        const vec2 push = {move[PUSH_X], move[PUSH_Y]}, stride = {move[STRIDE_X], move[STRIDE_Y]};
        const vec2 walked = vec2_load(members.x, members.y, k);
        /* Without a least push, rounding would keep a crowd shivering. */
        const num least =
            num_half(slop_at((box2){walked, walked}, num_load(members.push_limit + k)));
        const mask moves =
            mask_and(num_gt(rough_length(push), least), mask_first(crowd->count - k));
        const num reach = num_add(vec2_length(stride), num_load(members.leeway + k));
        const mask is_safe =
            num_le(num_max(vec2_length(push), vec2_length(vec2_add(stride, push))), reach);
        const vec2 end = vec2_select(mask_and(moves, is_safe), vec2_add(walked, push), walked);
        num_store(members.x + k, num_clean(end.x)), num_store(members.y + k, num_clean(end.y));
        for (uint32_t bits = mask_bits(mask_and_not(moves, is_safe)); bits; bits &= bits - 1)
            members.fenced[listed++] = k + lowest_bit(bits);
    }
    crowd->fenced_count = listed;
}

const crowd_loops VARIANT(gz_crowd_loops) = {weigh_contacts, sum_contacts, take_sums, make_pushes};
