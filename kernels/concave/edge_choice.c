/* The near edges of all the pairs are measured together, an edge to a lane. So a lane's `row` names
 * the lane of the query that has its pair. */
#include "kernels/concave/edge_choice.h"

KERNEL vec2 vec2_pick(vec2 a, ints row) { return (vec2){num_pick(a.x, row), num_pick(a.y, row)}; }

KERNEL hull_edge edges_of_nodes(const edge_query *query, const uint32_t node[LANES])
{
    const graze_real *x_at[LANES], *y_at[LANES];
    UNROLLED(8)
    for (size_t lane = 0; lane < LANES; lane++) {
        const graze_outline *outline = query->outlines[node[lane] >> NODE_BITS];
        x_at[lane] = outline->x + (node[lane] & NODE_MASK),
        y_at[lane] = outline->y + (node[lane] & NODE_MASK);
    }
    num x[4], y[4];
    quads_load(x_at, 0, x), quads_load(y_at, 0, y);
    return (hull_edge){{x[0], y[0]}, {x[1], y[1]}};
}

/* The least so far, a row to a lane. */
typedef struct least_edges {
    wide least, second;
    ints best; /* its node, and AT_START */
} least_edges;

typedef struct edge_ranking {
    edge_walk walk;
    const edge_query *query;
    least_edges so_far;
} edge_ranking;

enum { NO_NODE = INT32_MAX, AT_START = 1 << (NODE_BITS - 1) };

typedef struct edge_value {
    wide value;
    mask at_start;
} edge_value;

typedef edge_value edge_gauge(edge_lanes edge, const edge_query *query, ints row);

KERNEL wide beyond_all(void) { return num_square(num_splat(GRAZE_REAL_MAX)); }
KERNEL edge_value measured(wide value) { return (edge_value){value, mask_splat(false)}; }

KERNEL edge_value measure_nodes(const edge_query *query, const uint32_t node[LANES],
                                edge_gauge gauge)
{
    const ints row = ints_shift_right(ints_load(node), NODE_BITS);
    const placement place = {vec2_pick(query->place.offset, row),
                             vec2_pick(query->place.turn, row)};
    return gauge(placed_edge(place, edges_of_nodes(query, node)), query, row);
}

KERNEL ints marked(ints node, edge_value edge)
{
    return ints_select(edge.at_start, ints_or(node, ints_splat(AT_START)), node);
}

KERNEL void keep_least(least_edges *so_far, ints node, wide value, bool wants_ties)
{
    if (wants_ties) so_far->second = wide_min(wide_max(value, so_far->least), so_far->second);
    so_far->best = ints_select(wide_lt(value, so_far->least), node, so_far->best);
    so_far->least = wide_min(value, so_far->least);
}

KERNEL void rank_edges(edge_walk *walk, edge_gauge gauge, bool wants_ties)
{
    edge_ranking *ranking = (edge_ranking *)walk;
    least_edges so_far = ranking->so_far;
    uint32_t *node = walk->edges.node;
    const uint32_t count = walk->edges.count;
#if LANES == 1
    for (uint32_t k = 0; k < count; k++) {
        const edge_value edge = measure_nodes(ranking->query, node + k, gauge);
        keep_least(&so_far, marked(node[k], edge), edge.value, wants_ties);
    }
#else
    graze_real values[MOST_NODES];
    for (uint32_t k = 0; k < count; k += LANES) {
        const ints nodes = ints_select(mask_first(count - k), ints_load(node + k), ints_splat(0));
        ints_store(node + k, nodes);
        const edge_value edge = measure_nodes(ranking->query, node + k, gauge);
        ints_store(node + k, marked(nodes, edge)), num_store(values + k, edge.value);
    }
    for (uint32_t k = 0; k < count; k++) {
        const ints one = ints_splat(node[k]);
        const mask is_own = ints_eq(ints_shift_right(one, NODE_BITS), ints_iota());
        keep_least(&so_far, one, wide_select(is_own, num_splat(values[k]), beyond_all()),
                   wants_ties);
    }
#endif
    ranking->so_far = so_far;
}

/* The square of the distance to a segment, from a point that is `offset` from its start. The end is
 * left to the segment that starts there, unless `with_end`.
 *
 * Beside the end of a face, the corner is as near but for rounding, and has another normal. So a
 * corner counts as farther, by up to half the `tolerance`. */
LONG_KERNEL wide square_to_segment(vec2 offset, vec2 segment, bool with_end, num tolerance)
{
    const unit share = unit_ratio_of_wides(vec2_dot(offset, segment), vec2_dot(segment, segment));
    const unit t = num_clamp(share, num_zero(), unit_one());
    const vec2 gap = vec2_sub(offset, vec2_scale(segment, t));
    const num handicap = num_or_zero(mask_not(num_eq(share, t)), tolerance);
    const wide square = wide_add(vec2_dot(gap, gap), num_mul(handicap, longer_part(gap)));
    return with_end ? square : wide_select(num_lt(t, unit_one()), square, beyond_all());
}

KERNEL edge_value measure_point(edge_lanes edge, const edge_query *query, ints row)
{
    return measured(square_to_segment(vec2_sub(vec2_pick(query->from, row), edge.from),
                                      vec2_sub(edge.to, edge.from), false,
                                      num_pick(query->tolerance, row)));
}

/* The widest gap on the separating axes: the faces of the core and both sides of the edge. */
LONG_KERNEL num gap_on_axes(edge_lanes edge, const edge_query *query, ints row, uint32_t corners)
{
    const vec2 across = rescaled(right_of(vec2_sub(edge.to, edge.from)));
    num gap = num_splat(-GRAZE_REAL_MAX);
    wide lowest = beyond_all(), highest = wide_sub(wide_zero(), lowest);
    for (uint32_t k = 0; k < corners; k++) {
        vec2 corner = vec2_pick(query->core->corner[k], row),
             normal = vec2_pick(query->normals[k], row);
        vec2 from = vec2_sub(corner, edge.from), to = vec2_sub(corner, edge.to);
        num deeper = num_max(vec2_project(from, normal), vec2_project(to, normal));
        gap = num_max(num_neg(deeper), gap);
        wide height = vec2_dot(from, across);
        lowest = wide_min(height, lowest), highest = wide_max(height, highest);
    }
    num beside = wide_div(wide_max(lowest, wide_sub(wide_zero(), highest)), vec2_length(across));
    return num_select(has_direction(across), num_max(beside, gap), gap);
}

/* For a polygon that is clear of the edge, this may be less than their distance. */
KERNEL edge_value measure_polygon(edge_lanes edge, const edge_query *query, ints row)
{
    return measured(wide_from_num(gap_on_axes(edge, query, row, query->core->corners)));
}

KERNEL mask are_either_side(vec2 line, vec2 a, vec2 b)
{
    wide first = vec2_cross(line, a), second = vec2_cross(line, b);
    return mask_and(wide_lt(wide_min(first, second), wide_zero()),
                    wide_le(wide_zero(), wide_max(first, second)));
}

/* The end of an edge is left to the next, here too. */
KERNEL edge_value measure_segment(edge_lanes edge, const edge_query *query, ints row)
{
    const convex_core *core = query->core;
    const vec2 start = vec2_pick(core->corner[0], row), end = vec2_pick(core->corner[1], row);
    const vec2 own = vec2_sub(end, start), other = vec2_sub(edge.to, edge.from);
    const vec2 from = vec2_sub(edge.from, start), to = vec2_sub(edge.to, start);
    const vec2 first = vec2_neg(from), last = vec2_sub(end, edge.from);
    const num tolerance = num_pick(query->tolerance, row);
    const wide square = wide_min(square_to_segment(first, other, true, tolerance),
                                 square_to_segment(last, other, true, tolerance));
    const num gap = wide_sqrt(wide_min(square, square_to_segment(from, own, true, tolerance)));
    const mask cross =
        mask_and(are_either_side(own, from, to), are_either_side(other, first, last));
    if (LANES == 1 && !mask_any(cross)) return measured(wide_from_num(gap));
    /* Segments that are in line cross only by rounding, wherever they lie. */
    const num sunk = gap_on_axes(edge, query, row, 2);
    const mask is_sunk = mask_and(cross, num_lt(sunk, num_neg(tolerance)));
    return measured(wide_from_num(num_select(is_sunk, sunk, gap)));
}

KERNEL edge_value measure_exit(edge_lanes edge, const edge_query *query, ints row)
{
    const vec2 run = vec2_sub(edge.to, edge.from);
    const unit2 way = vec2_direction(run);
    box2 seen = box2_empty();
    for (uint32_t k = 0; k < query->core->corners; k++) {
        const vec2 corner = seen_on_way(vec2_pick(query->core->corner[k], row), edge.from, way);
        seen = box2_union(seen, (box2){corner, corner});
    }
    const vec2 exit = exit_across(seen, vec2_project(run, way), num_pick(query->reach, row));
    return measured(wide_select(mask_and(has_direction(run), num_le(exit.y, num_zero())),
                                vec2_dot(exit, exit), beyond_all()));
}

KERNEL edge_lanes edge_on_way(edge_lanes edge, const edge_query *query, ints row)
{
    const vec2 from = vec2_pick(query->from, row), way = vec2_pick(query->way, row);
    return (edge_lanes){seen_on_way(edge.from, from, way), seen_on_way(edge.to, from, way)};
}

KERNEL edge_value measure_face(edge_lanes edge, const edge_query *query, ints row)
{
    const edge_lanes seen = edge_on_way(edge, query, row);
    const num level = num_min(seen.from.y, seen.to.y);
    const num in_front = num_add(level, num_pick(query->tolerance, row));
    const num one = num_select(num_le(seen.from.y, in_front), seen.from.x, seen.to.x),
              other = num_select(num_le(seen.to.y, in_front), seen.to.x, seen.from.x);
    const num apart = num_sub(num_max(num_min(one, other), num_zero()),
                              num_min(num_max(one, other), num_pick(query->reach, row)));
    return measured(wide_select(num_le(num_abs(level), num_pick(query->within, row)),
                                wide_from_num(apart), beyond_all()));
}

/* A circle that is all but grazed is taken to be larger, so that nothing behind it comes first.
 * Any other is taken to be a little smaller, so that a face which ends there wins a tie. */
KERNEL wide way_to_corner(vec2 corner, num radius, num tolerance)
{
    const num aside = num_abs(corner.y), wider = num_add(radius, tolerance);
    const mask meets = mask_and(num_le(aside, wider), num_gt(corner.x, num_zero()));
    if (LANES == 1 && !mask_any(meets)) return beyond_all();
    const num reach = num_select(num_lt(aside, num_sub(radius, tolerance)),
                                 num_sub(radius, num_half(num_half(tolerance))), wider);
    const num chord = wide_sqrt(num_mul(num_sub(reach, aside), num_add(reach, aside)));
    return wide_select(meets, wide_from_num(num_sub(corner.x, chord)), beyond_all());
}

KERNEL wide way_to_face(edge_lanes edge, num radius)
{
    const vec2 along = vec2_sub(edge.to, edge.from);
    const mask faces = mask_and(num_lt(along.y, num_zero()), has_direction(along));
    if (LANES == 1 && !mask_any(faces)) return beyond_all();
    const vec2 start = mask_any(num_gt(radius, num_zero()))
                           ? vec2_step(edge.from, vec2_direction(right_of(along)), radius)
                           : edge.from;
    const num fall = num_neg(along.y);
    const num distance = num_add(start.x, num_scale(along.x, unit_ratio(start.y, fall)));
    const mask crosses = mask_and3(faces, num_ge(start.y, num_zero()), num_le(start.y, fall));
    return wide_select(mask_and(crosses, num_gt(distance, num_zero())), wide_from_num(distance),
                       beyond_all());
}

/* Few edges are near the start, and their bounds tell most of those that are not. */
KERNEL mask is_near_start(edge_lanes seen, num within)
{
    const box2 start = box2_grow((box2){vec2_zero(), vec2_zero()}, vec2_splat(within));
    if (LANES == 1 && !mask_any(box2_overlap(box_of_ends(seen.from, seen.to), start, true)))
        return mask_splat(false);
    wide square =
        square_to_segment(vec2_neg(seen.from), vec2_sub(seen.to, seen.from), true, num_zero());
    return wide_le(square, num_square(within));
}

/* An edge is its face, moved out by the radius, and the circle round its start. */
KERNEL edge_value measure_way(edge_lanes edge, const edge_query *query, ints row)
{
    const edge_lanes seen = edge_on_way(edge, query, row);
    const num radius = num_pick(query->reach, row);
    const wide corner = way_to_corner(seen.from, radius, num_pick(query->tolerance, row));
    const wide face = way_to_face(seen, radius);
    return (edge_value){wide_select(is_near_start(seen, num_pick(query->within, row)),
                                    wide_from_num(num_splat(-GRAZE_REAL_MAX)),
                                    wide_min(face, corner)),
                        wide_le(corner, face)};
}

static void rank_points(edge_walk *walk) { rank_edges(walk, measure_point, true); }
static void rank_segments(edge_walk *walk) { rank_edges(walk, measure_segment, false); }
static void rank_polygons(edge_walk *walk) { rank_edges(walk, measure_polygon, false); }
static void rank_exits(edge_walk *walk) { rank_edges(walk, measure_exit, true); }
static void rank_faces(edge_walk *walk) { rank_edges(walk, measure_face, false); }
static void rank_ways(edge_walk *walk) { rank_edges(walk, measure_way, false); }

KERNEL void aim_walk(edge_walk *walk, const edge_query *query, edge_measure measure, mask lanes)
{
    static void (*const rank[])(edge_walk *) = {rank_points, rank_segments, rank_polygons,
                                                rank_exits,  rank_faces,    rank_ways};
    walk->aim = (walk_aim){query->outlines, (const graze_real *)&query->region,
                           (const graze_real *)&query->own_centre, LANES};
    walk->rows = mask_bits(lanes), walk->visit = rank[measure];
    walk->has_corridor = measure == ON_WAY, walk->wants_side = query->wants_side;
}

KERNEL mask has_odd_bits(ints byte)
{
    for (uint32_t half = WALK_ROWS / 2; half; half /= 2)
        byte = ints_xor(byte, ints_shift_right(byte, half));
    return mask_not(ints_disjoint(byte, ints_splat(1)));
}

void gz_choose_edge(const edge_query *query, edge_measure measure, mask lanes, edge_choice *out)
{
    const bool by_squares = measure == TO_POINT || measure == OF_EXIT;
    const mask none = mask_splat(false);
    *out = (edge_choice){
        {vec2_zero(), vec2_zero()}, ints_splat(0), num_zero(), none, none, none, none};
    if (!mask_any(lanes)) return;

    edge_ranking ranking;
    least_edges *all = &ranking.so_far;
    ranking.query = query, all->second = beyond_all(), all->best = ints_splat(NO_NODE);
    all->least = by_squares          ? num_square(query->within)
                 : measure == ON_WAY ? beyond_all()
                                     : wide_from_num(query->within);
    aim_walk(&ranking.walk, query, measure, lanes);
    query->walker(&ranking.walk);
    out->inside = has_odd_bits(ints_load(ranking.walk.crossings));
    out->found = ints_lt(all->best, ints_splat(NO_NODE));
    if (!mask_any(out->found)) return;

    uint32_t node[LANES];
    out->number =
        ints_select(out->found, ints_and(all->best, ints_splat(AT_START - 1)), ints_splat(0));
    ints_store(node, ints_or(ints_shift_left(ints_iota(), NODE_BITS), out->number));
    out->edge = edges_of_nodes(query, node);
    out->measure = by_squares ? wide_sqrt(all->least) : wide_to_num(all->least);
    out->at_start = mask_and_not(out->found, ints_disjoint(all->best, ints_splat(AT_START)));
    const num handicap = measure == TO_POINT ? query->tolerance : num_zero();
    const num as_near = num_add(out->measure, num_add(kernel_error(out->measure), handicap));
    out->tied = mask_and(out->found, wide_le(all->second, num_square(as_near)));
}
