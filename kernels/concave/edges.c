#include "kernels/concave/edges.h"

/* It must not depend on the number of corners, which for a polygon is the most in any lane. */
KERNEL vec2 centre_of_core(const convex_core *core)
{
    const vec2 *corner = core->corner;
    if (is_symmetric(core))
        return vec2_add(vec2_half(corner[0]), vec2_half(corner[core->corners / 2]));
    const vec2 of_bounds = vec2_add(vec2_half(core->bounds.min), vec2_half(core->bounds.max));
    const vec2 of_first_corners = vec2_add(vec2_half(corner[0]), vec2_half(corner[2]));
    return vec2_add(vec2_half(of_bounds),
                    vec2_half(vec2_add(vec2_half(of_first_corners), vec2_half(corner[1]))));
}

/* A face that is too short to have a direction takes that of the last. False where the first is. */
static mask load_faces(edge_pair *pair)
{
    const convex_core *core = pair->convex;
    pair->centre = centre_of_core(core);

    num inradius = num_splat(GRAZE_REAL_MAX);
    unit2 axis = {num_zero(), num_neg(unit_one())};
    for (uint32_t k = 0; k < core->corners; k++, axis = left_of(axis)) {
        unit2 normal = axis;
        if (k < core->faces)
            normal = k == 0 ? vec2_direction(core->normal[0])
                            : vec2_select(has_direction(core->normal[k]),
                                          vec2_direction(core->normal[k]), pair->normals[k - 1]);
        else if (core->faces)
            normal = vec2_neg(pair->normals[k - core->faces]);
        pair->normals[k] = normal;
        inradius = num_min(vec2_project(vec2_sub(core->corner[k], pair->centre), normal), inradius);
    }
    pair->girth = num_add(core->radius, num_max(inradius, num_zero()));
    return core->faces ? has_direction(core->normal[0]) : mask_splat(true);
}

mask gz_load_edge_pair(edge_pair *pair, edge_walker walker, const placed_shape *a,
                       const placed_shape *b, bool outline_is_a)
{
    const placed_shape *polygon = outline_is_a ? a : b, *other = outline_is_a ? b : a;
    core_pair *cores = &pair->cores;
    convex_core *core = pair->convex = outline_is_a ? &cores->b : &cores->a;
    pair->edge = outline_is_a ? &cores->a : &cores->b;
    pair->a = a, pair->b = b, pair->outline_is_a = outline_is_a;
    pair->declined = mask_splat(false);

    convex_hull hull;
    load_polygon_hull(&hull, polygon->asset);
    pair->hull = (box2){hull_corner(&hull, 0), hull_corner(&hull, 2)};
    cores->origin = origin_of_pair(a, b);
    pair->frame = frame_of(pair->hull, placement_of(polygon, cores->origin));
    const mask valid = mask_and3(gz_load_core(core, other, &cores->origin),
                                 placement_is_tame(polygon), has_direction(polygon->turn));
    cores->reach = core->radius;
    pair->edge->radius = num_zero(), pair->edge->error = pair->frame.error;
    pair->tolerance = num_max(pair->frame.error, num_add(core->error, rounding_at(core->radius)));
    pair->centre = core->corner[0], pair->girth = core->radius;

    pair->query.outlines = polygon->asset, pair->query.walker = walker;
    pair->query.core = core, pair->query.normals = pair->normals;
    return core->corners == 1 || !mask_any(valid) ? valid : mask_and(valid, load_faces(pair));
}

/* It finds only an edge whose clearance is under `limit`. The measure is that clearance, from the
 * edge to the surface: below zero they cross. */
LONG_KERNEL void meet_edges(edge_pair *pair, const own_frame *frame, num limit, bool wants_side,
                            mask lanes, edge_choice *met)
{
    const convex_core *core = pair->convex;
    edge_query *query = &pair->query;
    query->wants_side = wants_side, query->own_centre = own_point(frame, pair->centre);
    query->from = pair->centre, query->tolerance = pair->tolerance;
    choose_edge(pair,
                core->corners == 1   ? TO_POINT
                : core->corners == 2 ? TO_SEGMENT
                                     : TO_POLYGON,
                frame, box_round_core(pair, frame, limit), num_add(core->radius, limit), lanes,
                met);
    met->measure =
        num_select(met->found, num_sub(met->measure, core->radius), num_splat(GRAZE_REAL_MAX));
}

edge_verdict gz_edges_contain(edge_pair *pair, mask lanes)
{
    const num doubt = edges_doubt(pair);
    edge_choice met;
    meet_edges(pair, &pair->frame, doubt, true, lanes, &met);
    return (edge_verdict){mask_and(met.inside, num_gt(met.measure, doubt)),
                          mask_and(lanes, num_le(num_abs(met.measure), doubt))};
}

/* The way from an edge to a point, and how far that is. From a point on it, it is its normal. */
LONG_KERNEL push gap_to_edge(const own_frame *frame, hull_edge edge, vec2 point)
{
    const edge_lanes placed = placed_edge(frame->place, edge);
    const edge_view view = {vec2_sub(point, placed.from), vec2_sub(point, placed.to),
                            placed_normal(frame->place, edge.start, edge.end)};
    const nearest_axis axis = axis_to_edge(view, mask_splat(false), num_zero(), false);
    const num length =
        num_select(wide_lt(axis.gap, wide_zero()), num_neg(axis.length), axis.length);
    const push gap = {{unit_ratio(axis.normal.x, length), unit_ratio(axis.normal.y, length)},
                      wide_div(axis.gap, length)};
    const mask is_on_it = mask_not(has_direction(axis.normal));
    if (!mask_any(is_on_it)) return gap;
    const push outward = push_by(view.normal, (unit2){num_zero(), unit_one()});
    return push_select(is_on_it, (push){outward.normal, num_zero()}, gap);
}

/* The move of a that brings a centre that is inside to an edge. */
KERNEL push centre_to_edge(const edge_pair *pair, const own_frame *frame, hull_edge edge)
{
    const push gap = gap_to_edge(frame, edge, pair->centre);
    return (push){as_other_side(pair, vec2_neg(gap.normal)), gap.depth};
}

/* A vector declines the lanes in which several edges are as near. */
static void break_tie(edge_pair *pair, const own_frame *frame, mask tied, push *best)
{
#if LANES == 1
    const graze_outline *outline = pair->query.outlines[0];
    tree_region region =
        region_within(box_round(frame, own_bounds(frame, &pair->centre, 1), best->depth));
    tree_walk walk = walk_edges(outline, &region);
    for (uint32_t edge; tied && next_edge(&walk, &region, &edge);) {
        const push other = centre_to_edge(pair, frame, edge_of_outline(outline, edge));
        if (is_shorter(other, *best)) *best = other;
    }
#else
    (void)frame, (void)best, pair->declined = mask_or(pair->declined, tied);
#endif
}

/* The edge nearest to the centre, at any distance. Once any is found, a region that reaches it
 * holds the nearest. */
KERNEL push centre_to_nearest_edge(edge_pair *pair, const own_frame *frame, num guess, mask lanes)
{
    const vec2 own = own_point(frame, pair->centre);
    const num farthest = num_splat(GRAZE_REAL_MAX);
    pair->query.wants_side = false;
    hull_edge nearest = {own, own};
    mask tied = mask_splat(false);
    for (num reach = num_max(guess, frame->error); mask_any(lanes);) {
        const box2 box = box2_select(is_moderate(reach), box_round(frame, (box2){own, own}, reach),
                                     everywhere());
        edge_choice near;
        choose_edge(pair, TO_POINT, frame, box, farthest, lanes, &near);
        nearest = edge_select(lanes, near.edge, nearest);
        tied = mask_select(lanes, near.tied, tied);
        lanes = mask_and_not(lanes, mask_or(num_eq(box.max.x, farthest),
                                            mask_and(near.found, num_le(near.measure, reach))));
        reach = num_select(mask_and(near.found, is_moderate(near.measure)), near.measure,
                           num_add(reach, reach));
    }
    push best = centre_to_edge(pair, frame, nearest);
    if (mask_any(tied)) break_tie(pair, frame, tied, &best);
    return best;
}

/* Adds what it takes to bring all of the convex shape as far as its centre. */
LONG_KERNEL void obstruct_centre(const edge_pair *pair, push of_centre, obstruction *out)
{
    const convex_core *core = pair->convex;
    shape_hit m = no_hit();
    m.normal = as_other_side(pair, of_centre.normal);
    num behind = num_zero();
    for (uint32_t k = 0; core->corners > 1 && k < core->corners; k++)
        behind = num_max(vec2_project(vec2_sub(pair->centre, core->corner[k]), m.normal), behind);
    behind = num_add(behind, core->radius);
    m.depth = num_add(of_centre.depth, behind);
    out->way_out = (push){of_centre.normal, m.depth};
    out->point = midway_from(pair->centre, behind, m);
    out->least = num_add(of_centre.depth, pair->girth);
    out->found = mask_splat(true), out->in_way = num_gt(m.depth, pair->tolerance);
}

/* It sets only the lanes whose centre is inside. */
static void out_from_inside(edge_pair *pair, const own_frame *frame, const edge_choice *met,
                            obstruction *out)
{
    const convex_core *core = pair->convex;
    const num near = core->corners == 1 ? num_add(met->measure, core->radius) : pair->girth;
    const num far = num_max(num_scale(longer_side(placed_hull_bounds(frame, pair->hull)),
                                      unit_from_num(num_splat(GRAZE_REAL(1.0 / 32)))),
                            num_add(pair->girth, pair->girth));
    const num guess = num_add(num_select(met->found, near, far), pair->tolerance);
    const mask lanes = met->inside;
    obstruction own;
    obstruct_centre(pair, centre_to_nearest_edge(pair, frame, guess, lanes), &own);
    out->way_out = push_select(lanes, own.way_out, out->way_out);
    out->point = vec2_select(lanes, own.point, out->point);
    out->least = num_select(lanes, own.least, out->least);
    out->found = mask_or(lanes, out->found),
    out->in_way = mask_select(lanes, own.in_way, out->in_way);
}

/* The way from an edge to a capsule's core that is clear of it by about `gap`, and how far that is.
 * The nearest to the edge is an end, or else the start of the edge is nearest to a side. */
LONG_KERNEL push gap_to_capsule(const edge_pair *pair, const own_frame *frame, hull_edge edge,
                                num gap)
{
    const vec2 *corner = pair->convex->corner, side = vec2_sub(corner[1], corner[0]);
    const unit2 normal = pair->normals[0];
    const vec2 start = vec2_sub(placed_point(frame->place, edge.start), corner[0]);
    const num across = vec2_project(start, normal);
    const wide along = vec2_dot(start, side);
    const mask at_side =
        mask_and3(wide_lt(wide_zero(), along), wide_lt(along, vec2_dot(side, side)),
                  num_le(num_abs(across), num_add(gap, pair->tolerance)));
    const push off_side = {vec2_select(num_gt(across, num_zero()), vec2_neg(normal), normal),
                           num_abs(across)};
    if (!mask_any(mask_not(at_side))) return off_side;
    const push first = gap_to_edge(frame, edge, corner[0]),
               last = gap_to_edge(frame, edge, corner[1]);
    return push_select(at_side, off_side,
                       push_select(num_lt(last.depth, first.depth), last, first));
}

/* The way out of a core with corners from the edge that it met. */
LONG_KERNEL push core_off_edge(edge_pair *pair, const own_frame *frame, const edge_choice *met,
                               mask lanes)
{
    const num gap = num_add(met->measure, pair->convex->radius);
    const mask is_clear =
        mask_and3(lanes, mask_splat(pair->convex->corners == 2), num_gt(gap, edges_doubt(pair)));
    push way_out = {vec2_zero(), num_zero()};
    if (mask_any(is_clear)) {
        const push apart = gap_to_capsule(pair, frame, met->edge, gap);
        way_out =
            (push){as_other_side(pair, apart.normal), num_sub(pair->convex->radius, apart.depth)};
    }
    pair->cores.valid = mask_and_not(lanes, is_clear);
    if (!mask_any(pair->cores.valid)) return way_out;
    load_stretch(pair->edge, frame->place, met->edge, met->edge);
    const shape_hit m = gz_cores_contact(&pair->cores, true);
    return push_select(is_clear, way_out, (push){m.normal, num_select(m.hit, m.depth, num_zero())});
}

/* What is in the way of the lanes whose centre is inside, and of the others that `cross` an edge.
 */
static void find_obstruction(edge_pair *pair, const own_frame *frame, const edge_choice *met,
                             mask cross, obstruction *out)
{
    const mask outside = mask_and_not(cross, met->inside);
    const push none = {vec2_zero(), num_zero()};
    *out = (obstruction){none, vec2_zero(), num_zero(), met->edge, mask_splat(false), outside};
    if (mask_any(outside) && pair->convex->corners == 1) {
        const push gap = gap_to_edge(frame, met->edge, pair->centre);
        obstruct_centre(pair, (push){as_other_side(pair, gap.normal), num_neg(gap.depth)}, out);
        out->in_way = mask_and(out->in_way, outside);
    } else if (mask_any(outside)) {
        out->way_out = core_off_edge(pair, frame, met, outside);
        out->least = out->way_out.depth;
    }
    if (mask_any(met->inside)) out_from_inside(pair, frame, met, out);
}

edge_verdict gz_edges_overlap(edge_pair *pair, mask lanes, obstruction *deepest)
{
    const num doubt = edges_doubt(pair);
    edge_choice met;
    meet_edges(pair, &pair->frame, doubt, true, lanes, &met);
    pair->inside = met.inside;
    const mask near = mask_or(met.inside, num_le(met.measure, doubt));
    if (!mask_any(near)) return (edge_verdict){near, near};
    const mask has_area = num_gt(pair->girth, slop_times(2, doubt));
    const mask grazes = num_le(num_abs(met.measure), doubt);
    mask hit = mask_and_not(near, mask_and_not(grazes, mask_and(met.inside, has_area)));
    if (deepest) {
        /* A segment can run into the outline through one of its points, and cross no edge. */
        const mask is_on_edge = num_le(met.measure, num_sub(doubt, pair->convex->radius));
        hit = pair->convex->corners == 1 ? mask_and_not(hit, is_on_edge) : mask_and(hit, has_area);
        met.inside = mask_and(met.inside, hit);
        find_obstruction(pair, &pair->frame, &met, hit, deepest);
        hit = mask_and(hit, num_gt(deepest->way_out.depth, pair->tolerance));
    }
    return (edge_verdict){hit, mask_and_not(near, hit)};
}

void gz_probe_edges(void *edges, const push *by, mask lanes, obstruction *out)
{
    edge_pair *pair = edges;
    /* A centre that gets in by so short a move stays near the edge that it crossed. */
    const mask may_be_inside = mask_and(
        lanes, mask_or(pair->inside, num_ge(num_add(by->depth, edges_doubt(pair)), pair->girth)));
    const own_frame frame = frame_after(pair, move_of(*by));
    const num limit = num_neg(num_max(pair->tolerance, frame.error));
    edge_choice met;
    meet_edges(pair, &frame, limit, mask_any(may_be_inside), lanes, &met);
    met.inside = mask_and(met.inside, may_be_inside);
    const mask cross = num_lt(met.measure, limit);
    out->in_way = mask_or(cross, met.inside);
    if (mask_any(out->in_way)) find_obstruction(pair, &frame, &met, cross, out);
}

mask gz_edges_are_near(edge_pair *pair, const push *by, num clearance, mask lanes)
{
    const own_frame frame = frame_after(pair, move_of(*by));
    edge_choice met;
    meet_edges(pair, &frame, clearance, false, lanes, &met);
    return met.found;
}
