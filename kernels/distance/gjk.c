/* The algorithm of Gilbert, Johnson and Keerthi, a pair to a lane and with no quotient in its loop.
 *
 * The differences between the points of a and b form a convex polygon, whose distance from zero is
 * that between the cores. A chord of it is moved towards zero until no corner lies beyond. The end
 * to keep is chosen by its side, since comparing distances would stall long before they are right.
 */
#include "kernels/distance/gjk.h"

/* In exact numbers no chord comes twice. This ends a cycle that rounding has made. */
enum { MOST_CHORDS = 4 * MAX_CORNERS };

/* A core's corners, measured from one of b's so that products keep their bits far from zero. */
typedef struct corner_list {
    vec2 corner[MAX_CORNERS];
    uint32_t count;
} corner_list;

/* Gives how far they reach. */
LONG_KERNEL num list_corners(corner_list *list, const convex_core *core, vec2 origin)
{
    num size = num_zero();
    list->count = core->corners;
    list->corner[0] = vec2_sub(core->corner[0], origin);
    for (uint32_t k = 0; k < core->corners; k++) {
        list->corner[k] = vec2_sub(core->corner[k], origin);
        size = num_max(longer_part(list->corner[k]), size);
    }
    return size;
}

KERNEL vec2 support_corner(const corner_list *list, vec2 way)
{
    vec2 best = list->corner[0];
    wide most = vec2_dot(best, way);
    for (uint32_t k = 1; k < list->count; k++) {
        const wide height = vec2_dot(list->corner[k], way);
        best = vec2_select(wide_lt(most, height), list->corner[k], best);
        most = wide_max(height, most);
    }
    return best;
}

/* A corner of each core, which stand for their difference. */
typedef struct corner_pair {
    vec2 a, b;
} corner_pair;

KERNEL vec2 difference_of(corner_pair pair) { return vec2_sub(pair.a, pair.b); }

KERNEL corner_pair corners_select(mask m, corner_pair yes, corner_pair no)
{
    return (corner_pair){vec2_select(m, yes.a, no.a), vec2_select(m, yes.b, no.b)};
}

typedef struct chord {
    corner_pair first, last;
    mask is_point;
    vec2 way; /* from zero to its nearest point, at any length */
} chord;

/* Cut down to one end, if that is its nearest point. */
KERNEL chord chord_between(corner_pair first, corner_pair last)
{
    const vec2 from = difference_of(first), to = difference_of(last), run = vec2_sub(to, from);
    const mask at_first = wide_le(wide_zero(), vec2_dot(from, run));
    const mask at_last = mask_and_not(wide_le(vec2_dot(to, run), wide_zero()), at_first);
    const mask is_point = mask_or(at_first, at_last);
    const vec2 across =
        vec2_select(wide_lt(wide_zero(), vec2_cross(from, run)), right_of(run), left_of(run));
    return (chord){corners_select(at_last, last, first), corners_select(at_first, first, last),
                   is_point,
                   rescaled(vec2_select(is_point, vec2_select(at_first, from, to), across))};
}

KERNEL mask mask_differs(mask a, mask b) { return mask_select(a, mask_not(b), b); }
KERNEL mask is_left_of(vec2 way, vec2 point)
{
    return wide_lt(wide_zero(), vec2_cross(way, point));
}

/* Where zero is inside, `apex` makes a triangle round it with the chord. */
typedef struct simplex {
    chord base;
    corner_pair apex;
    mask holds_zero;
} simplex;

KERNEL simplex nearest_simplex(const corner_list *a, const corner_list *b, mask open, num error,
                               num limit)
{
    const corner_pair start = {a->corner[0], b->corner[0]};
    simplex s = {
        {start, start, mask_splat(true), rescaled(difference_of(start))}, start, mask_splat(false)};
    for (uint32_t round = 0; round < MOST_CHORDS; round++) {
        const vec2 way = s.base.way;
        const corner_pair next = {support_corner(a, vec2_neg(way)), support_corner(b, way)};
        const vec2 first = difference_of(s.base.first), last = difference_of(s.base.last),
                   corner = difference_of(next);
        const wide height = vec2_dot(corner, way);
        /* Within rounding of zero, a chord's side is in doubt, and the wrong one leads away. */
        const wide nearer_by =
            wide_min(vec2_dot(vec2_sub(first, corner), way), vec2_dot(first, way));
        open = mask_and3(open, wide_lt(num_mul(error, longer_part(way)), nearer_by),
                         wide_le(height, num_mul(limit, rough_length(way))));
        const mask inside =
            mask_and3(mask_and_not(open, s.base.is_point), wide_le(height, wide_zero()),
                      mask_differs(is_left_of(corner, first), is_left_of(corner, last)));
        s.apex = corners_select(inside, next, s.apex);
        s.holds_zero = mask_or(s.holds_zero, inside);
        open = mask_and_not(open, inside);
        if (!mask_any(open)) break;

        const mask keeps_first = mask_differs(is_left_of(way, first), is_left_of(way, corner));
        s.base = chord_between(corners_select(mask_and_not(open, keeps_first), next, s.base.first),
                               corners_select(mask_and(open, keeps_first), next, s.base.last));
    }
    return s;
}

/* First towards the apex until level with zero, and then along the chord: weights worked out from
 * areas would be lost in a thin triangle. */
KERNEL corner_pair nearest_points(const simplex *s)
{
    const chord *base = &s->base;
    const vec2 first = difference_of(base->first), apex = difference_of(s->apex);
    corner_pair from = base->first;
    unit up = num_zero();
    if (mask_any(s->holds_zero)) {
        up = num_select(s->holds_zero,
                        share_of(vec2_dot(first, base->way),
                                 vec2_dot(vec2_sub(first, apex), base->way), unit_one()),
                        up);
        from = corners_select(
            s->holds_zero,
            (corner_pair){vec2_mix(from.a, s->apex.a, up), vec2_mix(from.b, s->apex.b, up)}, from);
    }
    const corner_pair run = {vec2_sub(base->last.a, base->first.a),
                             vec2_sub(base->last.b, base->first.b)};
    const vec2 along = difference_of(run);
    const unit share = share_of(vec2_dot(vec2_neg(difference_of(from)), along),
                                vec2_dot(along, along), num_sub(unit_one(), up));
    return (corner_pair){vec2_add(from.a, vec2_scale(run.a, share)),
                         vec2_add(from.b, vec2_scale(run.b, share))};
}

core_gap gz_cores_gap(const core_pair *pair, const num *within)
{
    const vec2 origin = pair->b.corner[0];
    corner_list a, b;
    const num size =
        num_max(list_corners(&a, &pair->a, origin), list_corners(&b, &pair->b, origin));
    core_gap gap = {.valid = pair->valid,
                    .error = num_add(result_error(size), num_add(pair->a.error, pair->b.error))};
    const simplex s = nearest_simplex(&a, &b, pair->valid, num_half(num_half(kernel_error(size))),
                                      limit_beyond(*within, num_add(pair->reach, gap.error)));

    const corner_pair nearest = nearest_points(&s);
    gap.on_a = vec2_add(vec2_add(nearest.a, origin), pair->origin);
    gap.on_b = vec2_add(vec2_add(nearest.b, origin), pair->origin);
    measure_along(&gap, vec2_select(s.holds_zero, vec2_zero(), s.base.way),
                  difference_of(s.base.first));
    return gap;
}
