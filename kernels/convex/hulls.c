/* Two hulls, by the faces of each and the unit normals that their outlines keep. Those round, so
 * what is within rounding of touching is left in doubt. */
#include "kernels/convex/facing.h"
#include "kernels/convex/shortcuts.h"

/* Measured from the pair's origin. */
typedef struct placed_hull {
    convex_hull own;
    vec2 corner[MAX_CORNERS];
    box2 bounds;
    num size; /* how far it and its position lie from the origin */
} placed_hull;

LONG_KERNEL void place_hull(placed_hull *hull, const placed_shape *shape, vec2 origin)
{
    const placement place = placement_of(shape, origin);
    load_hull(&hull->own, shape);
    box2 bounds = box2_empty();
    for (uint32_t k = 0; k < hull->own.count; k++) {
        hull->corner[k] = placed_point(place, hull_corner(&hull->own, k));
        bounds = box2_union(bounds, (box2){hull->corner[k], hull->corner[k]});
    }
    const vec2 farthest = vec2_max(box2_farthest(bounds), vec2_abs(place.offset));
    hull->bounds = bounds, hull->size = num_max(farthest.x, farthest.y);
}

KERNEL wide lowest_along(const placed_hull *hull, unit2 way)
{
    wide lowest = vec2_dot(hull->corner[0], way);
    UNROLLED(7)
    for (uint32_t k = 1; k < MAX_CORNERS; k++) {
        if (k >= hull->own.count) break;
        lowest = wide_min(vec2_dot(hull->corner[k], way), lowest);
    }
    return lowest;
}

/* In fixed point this is all that rounds, so a gap is the same wherever the origin is. */
KERNEL num as_length(wide times_unit) { return wide_div(times_unit, unit_one()); }

/* The face of one hull that the other is farthest outside, or least inside. */
typedef struct widest_face {
    unit2 outward;
    num gap, runner_up;
    mask unknown;
} widest_face;

/* One lane stops at the first whose gap is over `error`. */
LONG_KERNEL widest_face find_widest_face(const placed_shape *shape, const placed_hull *hull,
                                         const placed_hull *other, num error)
{
    hull_normals normals;
    load_normals(&normals, shape, &hull->own);
    const unit2 x_axis = direction_of_turn(shape->turn);
    const num none = num_splat(-GRAZE_REAL_MAX);
    widest_face best = {vec2_zero(), none, none,
                        mask_or(normals.unknown, mask_not(has_direction(shape->turn)))};
    uint32_t number = 0;
    for (uint32_t k = 0; k < hull->own.count && (LANES > 1 || !mask_any(best.unknown)); k++) {
        const unit2 outward = turned_by(normal_of_edge(&normals, k), x_axis);
        const num gap =
            as_length(wide_sub(lowest_along(other, outward), vec2_dot(hull->corner[k], outward)));
        const mask leads = num_gt(gap, best.gap);
        if (LANES > 1)
            best.outward = vec2_select(leads, outward, best.outward);
        else
            number = mask_any(leads) ? k : number;
        best.runner_up = num_max(num_min(best.gap, gap), best.runner_up);
        best.gap = num_max(gap, best.gap);
        if (LANES == 1 && mask_any(num_gt(gap, error))) return best;
    }
    if (LANES == 1) best.outward = turned_by(normal_of_edge(&normals, number), x_axis);
    return best;
}

/* The corners that are within `error` of lying as far as `level` along a way. */
LONG_KERNEL front_stretch front_of_hull(const placed_hull *hull, unit2 way, num level,
                                        unit2 tangent, num error)
{
    const num far = num_splat(GRAZE_REAL_MAX), least = num_sub(level, error);
    front_stretch front = {far, num_neg(far)};
    for (uint32_t k = 0; k < hull->own.count; k++) {
        const num along = vec2_project(hull->corner[k], tangent);
        /* It is +far for those that count, and -far for the rest. */
        const num bar =
            num_times_sign(far, wide_from_num(num_sub(vec2_project(hull->corner[k], way), least)));
        front = (front_stretch){num_min(num_max(along, num_neg(bar)), front.from),
                                num_max(num_min(along, bar), front.to)};
    }
    return front;
}

mask gz_hulls_meet(const placed_shape *a, const placed_shape *b, shortcut_rules rules, shape_hit *m)
{
    const vec2 origin = origin_of_pair(a, b);
    placed_hull a_hull, b_hull;
    place_hull(&a_hull, a, origin), place_hull(&b_hull, b, origin);
    const num size = num_max(a_hull.size, b_hull.size), error = result_error(size);
    mask near = mask_and(a_hull.own.valid, b_hull.own.valid);
    /* A polygon's bounds are those of the general kernel, so a level's tiles part exactly. */
    const num doubt = a->kind == GRAZE_POLYGON && b->kind == GRAZE_POLYGON ? num_zero() : error;
    near = mask_and(near, box2_overlap(box2_grow(a_hull.bounds, vec2_splat(doubt)), b_hull.bounds,
                                       rules.touching));
    *m = no_hit();
    if (!mask_any(near)) return near;

    const widest_face of_b = find_widest_face(b, &b_hull, &a_hull, error);
    near = mask_and_not(near, mask_and_not(num_gt(of_b.gap, error), of_b.unknown));
    if (!mask_any(near)) return near;
    const widest_face of_a = find_widest_face(a, &a_hull, &b_hull, error);
    near = mask_and_not(near, mask_and_not(num_gt(of_a.gap, error), of_a.unknown));
    const num gap = num_max(of_a.gap, of_b.gap);
    m->hit = mask_and_not(mask_and3(near, num_lt(gap, num_neg(error)), is_tame(vec2_splat(size))),
                          mask_or(of_a.unknown, of_b.unknown));
    if (rules.only_hit || !mask_any(m->hit)) return mask_and_not(near, m->hit);

    const mask by_a = num_gt(of_a.gap, of_b.gap);
    const unit2 up = vec2_select(by_a, vec2_neg(of_a.outward), of_b.outward), down = vec2_neg(up);
    const unit2 tangent = left_of(up);
    const num b_top = num_neg(as_length(lowest_along(&b_hull, down))), flat = kernel_error(size);
    const num along = middle_of_stretches(
        front_of_hull(&a_hull, down, num_neg(num_add(b_top, gap)), tangent, flat),
        front_of_hull(&b_hull, up, b_top, tangent, flat));
    m->normal = up, m->depth = num_neg(gap);
    m->point =
        vec2_add(origin, vec2_step(vec2_along(tangent, along), up, num_add(b_top, num_half(gap))));

    /* A face of each may tie, if they are the same way out. */
    const mask same_way =
        num_le(longer_part(vec2_add(of_a.outward, of_b.outward)), rounding_at(unit_one()));
    const num next = num_max(num_max(of_a.runner_up, of_b.runner_up),
                             num_select(same_way, of_a.runner_up, num_min(of_a.gap, of_b.gap)));
    return mask_and_not(near, mask_and(m->hit, num_lt(next, num_sub(gap, error))));
}
