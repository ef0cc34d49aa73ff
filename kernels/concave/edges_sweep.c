/* A circle or a point on its way to the first edge of an outline. */
#include "kernels/basic/circle.h"
#include "kernels/concave/edges.h"

typedef struct circle_path {
    vec2 from, motion;
    num length, doubt;
} circle_path;

LONG_KERNEL void first_on_path(const edge_pair *pair, circle_path *path, first_edge *first)
{
    const own_frame *frame = &pair->frame;
    const num radius = pair->convex->radius;
    const num tolerance = num_add(pair->tolerance, kernel_error(longer_part(path->motion)));
    path->length = vec2_length(path->motion), path->doubt = num_add(tolerance, tolerance);
    const num reach = num_add(radius, path->doubt);
    edge_query query;
    begin_edge_query(&query, frame, own_point(frame, path->from), reach);
    query.region = swept_region(frame, &path->from, 1, reach, path->motion);
    query.tolerance = tolerance;
    const real_pair from = pair_of_reals(path->from),
                    way = pair_of_reals(vec2_direction(path->motion));
    pair->loops->first_on_way(&query, &from, &way, radius, first);
}

LONG_KERNEL bool has_path(const edge_pair *pair, vec2 motion)
{
    return pair->convex->corners == 1 && has_direction(motion) && is_moderate(num_abs(motion.x)) &&
           is_moderate(num_abs(motion.y));
}

/* By products, as the convex kernel does, so that whole numbers give exact times. */
LONG_KERNEL shape_hit circle_meets_face(const edge_pair *pair, const circle_path *path,
                                        uint32_t edge)
{
    const vec2 normal = frame_normal(&pair->frame, edge);
    const wide height = vec2_dot(vec2_sub(path->from, frame_point(&pair->frame, edge)), normal);
    const wide clearance = wide_sub(height, num_mul(pair->convex->radius, vec2_length(normal)));
    const wide closing = vec2_dot(vec2_neg(normal), path->motion);
    return (shape_hit){.hit = wide_lt(wide_zero(), clearance) && wide_le(clearance, closing),
                       .t = unit_ratio_of_wides(clearance, closing),
                       .normal = vec2_direction(normal)};
}

LONG_KERNEL shape_hit circle_meets_point(const edge_pair *pair, const circle_path *path,
                                         uint32_t point)
{
    const vec2 gap = vec2_sub(path->from, frame_point(&pair->frame, point));
    const num inner = num_sub(pair->convex->radius, path->doubt);
    if (!wide_lt(wide_abs(vec2_cross(gap, path->motion)), num_mul(inner, path->length)))
        return no_hit();
    return ray_meets_circle(gap, path->motion, pair->convex->radius, true);
}

edge_verdict gz_edges_sweep(const edge_pair *pair, shape_hit *hit)
{
    const vec2 motion = as_other_side(pair, vec2_sub(pair->a->motion, pair->b->motion));
    if (!has_path(pair, motion)) return EDGES_UNSURE;
    circle_path path = {pair->centre, motion, 0, 0};
    first_edge first;
    first_on_path(pair, &path, &first);
    if (!first.starts_clear) return EDGES_UNSURE;
    if (!first.found) return EDGES_MISS;

    shape_hit m = first.at_start ? circle_meets_point(pair, &path, first.edge)
                                 : circle_meets_face(pair, &path, first.edge);
    const num spare = num_sub(path.length, first.distance);
    if (!m.hit) return spare < num_neg(path.doubt) ? EDGES_MISS : EDGES_UNSURE;
    /* At a glancing angle the two measures part, and another edge may lie between them. */
    if (spare <= path.doubt ||
        num_abs(num_sub(num_scale(path.length, m.t), first.distance)) > slop_times(4, path.doubt))
        return EDGES_UNSURE;

    const vec2 own_motion = (pair->outline_is_a ? pair->b : pair->a)->motion;
    m.point = vec2_step(vec2_add(pair->centre, vec2_scale(own_motion, m.t)), m.normal,
                        num_neg(pair->convex->radius));
    m.normal = as_other_side(pair, m.normal);
    *hit = m;
    return EDGES_HIT;
}

bool gz_time_of_return(const edge_pair *pair, vec2 afar, unit *t)
{
    const vec2 away = as_other_side(pair, afar);
    if (!has_path(pair, away)) return false;
    circle_path path = {vec2_add(pair->centre, away), vec2_neg(away), 0, 0};
    first_edge first;
    first_on_path(pair, &path, &first);
    *t = 0;
    if (!first.found) return true;
    shape_hit m = first.at_start ? circle_meets_point(pair, &path, first.edge)
                                 : circle_meets_face(pair, &path, first.edge);
    *t = m.t;
    return m.hit;
}
