/* A circle or a point on its way to the first edge of an outline. */
#include "kernels/concave/edges.h"

typedef struct circle_path {
    vec2 from, motion;
    num length, doubt;
} circle_path;

LONG_KERNEL void first_on_path(edge_pair *pair, circle_path *path, mask lanes, edge_choice *first)
{
    const own_frame *frame = &pair->frame;
    const num radius = pair->convex->radius;
    const num tolerance = num_add(pair->tolerance, kernel_error(longer_part(path->motion)));
    path->length = vec2_length(path->motion), path->doubt = num_add(tolerance, tolerance);
    const num reach = num_add(radius, path->doubt);
    edge_query *query = &pair->query;
    query->region = swept_region(frame, &path->from, 1, reach, path->motion);
    query->wants_side = true, query->own_centre = own_point(frame, path->from);
    query->from = path->from, query->way = vec2_direction(path->motion);
    query->reach = radius, query->tolerance = tolerance;
    choose_edge(pair, ON_WAY, frame, query->region.box, reach, lanes, first);
}

KERNEL mask has_path(const edge_pair *pair, vec2 motion)
{
    return mask_and3(mask_splat(pair->convex->corners == 1), has_direction(motion),
                     are_moderate(vec2_abs(motion)));
}

KERNEL mask starts_near(const edge_choice *first)
{
    return mask_and(first->found, num_eq(first->measure, num_splat(-GRAZE_REAL_MAX)));
}

/* By products, as the convex kernel does, so that whole numbers give exact times. */
KERNEL shape_hit circle_meets_face(vec2 gap, vec2 motion, num radius, vec2 normal)
{
    const wide clearance = wide_sub(vec2_dot(gap, normal), num_mul(radius, vec2_length(normal)));
    const wide closing = vec2_dot(vec2_neg(normal), motion);
    shape_hit m = no_hit();
    m.hit = mask_and(wide_lt(wide_zero(), clearance), wide_le(clearance, closing));
    m.t = unit_ratio_of_wides(clearance, closing), m.normal = vec2_direction(normal);
    return m;
}

/* A point that is all but grazed is not hit. */
LONG_KERNEL shape_hit circle_meets_edge(const edge_pair *pair, const circle_path *path,
                                        const edge_choice *first)
{
    const placement place = pair->frame.place;
    const num radius = pair->convex->radius;
    const vec2 gap = vec2_sub(path->from, placed_point(place, first->edge.start));
    shape_hit m = no_hit();
    if (mask_any(mask_and_not(first->found, first->at_start)))
        m = circle_meets_face(gap, path->motion, radius,
                              placed_normal(place, first->edge.start, first->edge.end));
    m.hit = mask_and_not(m.hit, first->at_start);
    const mask at_point =
        mask_and(first->at_start, wide_lt(wide_abs(vec2_cross(gap, path->motion)),
                                          num_mul(num_sub(radius, path->doubt), path->length)));
    if (!mask_any(at_point)) return m;
    return hit_select(at_point, ray_meets_circle(gap, path->motion, radius, true), m);
}

edge_verdict gz_edges_sweep(edge_pair *pair, mask lanes, shape_hit *hit)
{
    const vec2 motion = as_other_side(pair, vec2_sub(pair->a->motion, pair->b->motion));
    const mask moves = mask_and(lanes, has_path(pair, motion));
    if (!mask_any(moves)) return (edge_verdict){moves, lanes};
    circle_path path = {pair->centre, motion, num_zero(), num_zero()};
    edge_choice first;
    first_on_path(pair, &path, moves, &first);
    const mask starts_clear = mask_and_not(moves, mask_or(first.inside, starts_near(&first))),
               meets = mask_and(starts_clear, first.found);
    if (!mask_any(meets)) return (edge_verdict){meets, mask_and_not(lanes, starts_clear)};

    shape_hit m = circle_meets_edge(pair, &path, &first);
    const num spare = num_sub(path.length, first.measure);
    const mask stops_short = mask_and_not(num_lt(spare, num_neg(path.doubt)), m.hit);
    /* At a glancing angle the two measures part, and another edge may lie between them. */
    const mask agree = num_le(num_abs(num_sub(num_scale(path.length, m.t), first.measure)),
                              slop_times(4, path.doubt));
    m.hit = mask_and(mask_and3(meets, m.hit, agree), num_gt(spare, path.doubt));

    const vec2 own_motion = (pair->outline_is_a ? pair->b : pair->a)->motion;
    m.point = vec2_step(vec2_add(pair->centre, vec2_scale(own_motion, m.t)), m.normal,
                        num_neg(pair->convex->radius));
    m.normal = as_other_side(pair, m.normal);
    *hit = m;
    const mask misses = mask_and_not(starts_clear, mask_and_not(meets, stops_short));
    return (edge_verdict){m.hit, mask_and_not(lanes, mask_or(m.hit, misses))};
}

#if LANES == 1
bool gz_time_of_return(edge_pair *pair, vec2 afar, unit *t)
{
    const vec2 away = as_other_side(pair, afar);
    if (!has_path(pair, away)) return false;
    circle_path path = {vec2_add(pair->centre, away), vec2_neg(away), 0, 0};
    edge_choice first;
    first_on_path(pair, &path, true, &first);
    *t = 0;
    if (!first.found || starts_near(&first)) return true;
    const shape_hit m = circle_meets_edge(pair, &path, &first);
    *t = m.t;
    return m.hit;
}
#endif
