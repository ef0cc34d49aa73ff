/* The push that takes a convex shape clear of an outline's edges, and the point of their contact.
 */
#include "kernels/concave/edges.h"

KERNEL push push_out_of_hull(const edge_pair *pair)
{
    const convex_core *core = pair->convex;
    const box2 of_core = box2_grow(core->bounds, vec2_splat(num_add(core->radius, core->error)));
    const box2 of_outline = placed_hull_bounds(&pair->frame, pair->hull);
    return pair->outline_is_a ? out_of_bounds(of_outline, of_core)
                              : out_of_bounds(of_core, of_outline);
}

/* The bounds of the convex core, with x along a way from a point. */
LONG_KERNEL box2 core_on_way(const convex_core *core, vec2 from, unit2 way)
{
    box2 seen = box2_empty();
    for (uint32_t k = 0; k < core->corners; k++) {
        const vec2 corner = seen_on_way(core->corner[k], from, way);
        seen = box2_union(seen, (box2){corner, corner});
    }
    return seen;
}

/* An edge alone can also be left by its ends, which leads a shape that straddles it into the next.
 * So this starts again, from the shortest move out across an edge. Gives the lanes that it settles.
 */
OWN_FRAME mask try_nearest_exit(edge_pair *pair, const obstruction *deepest, const push *bounds,
                                mask lanes, push *best)
{
    const own_frame *frame = &pair->frame;
    const num within = num_min(slop_times(6, deepest->least),
                               num_add(best->depth, slop_times(2, result_error(best->depth))));
    pair->query.wants_side = false, pair->query.reach = pair->convex->radius;
    edge_choice near;
    choose_edge(pair, OF_EXIT, frame, box_round_core(pair, frame, within), within, lanes, &near);
    const mask has_exit = mask_and_not(near.found, near.tied);
    lanes = mask_and_not(lanes, near.tied);
    if (!mask_any(has_exit)) return mask_and(lanes, is_passable(*best, *bounds, deepest));

    const edge_lanes edge = placed_edge(frame->place, near.edge);
    const unit2 outward =
        vec2_direction(placed_normal(frame->place, near.edge.start, near.edge.end));
    const unit2 way = left_of(outward);
    const vec2 move =
        exit_across(core_on_way(pair->convex, edge.from, way),
                    vec2_project(vec2_sub(edge.to, edge.from), way), pair->convex->radius);
    push exit = push_select(num_eq(move.x, num_zero()), (push){outward, num_neg(move.y)},
                            push_by(turned_by(move, way), outward));
    exit.normal = as_other_side(pair, exit.normal);
    gz_settle_push((push_probe){gz_probe_edges, pair}, &exit, has_exit, best);
    return mask_and(lanes, mask_or(mask_and(has_exit, num_le(num_sub(best->depth, exit.depth),
                                                             kernel_error(exit.depth))),
                                   is_passable(*best, *bounds, deepest)));
}

/* A core that meets the edge with just one corner shares no face with anything. Gives those lanes.
 */
LONG_KERNEL mask find_corner_point(const edge_pair *pair, push way_out, vec2 *point)
{
    const convex_core *core = pair->convex;
    shape_hit m = no_hit();
    m.normal = as_other_side(pair, way_out.normal), m.depth = way_out.depth;
    vec2 corner = core->corner[0];
    num lowest = vec2_project(vec2_sub(corner, pair->centre), m.normal),
        next = num_splat(GRAZE_REAL_MAX);
    for (uint32_t k = 1; k < core->corners; k++) {
        const mask is_repeat = vec2_is_zero(vec2_sub(core->corner[k], core->corner[0]));
        const num height =
            num_select(is_repeat, num_splat(GRAZE_REAL_MAX),
                       vec2_project(vec2_sub(core->corner[k], pair->centre), m.normal));
        corner = vec2_select(num_lt(height, lowest), core->corner[k], corner);
        next = num_min(num_max(height, lowest), next), lowest = num_min(height, lowest);
    }
    *point = midway_from(corner, core->radius, m);
    return num_gt(num_sub(next, lowest), edges_doubt(pair));
}

/* The edge that shares the longest face with the shape, once that has moved `out` and is clear. */
LONG_KERNEL void choose_face(edge_pair *pair, const own_frame *frame, unit2 out, mask lanes,
                             edge_choice *face)
{
    const convex_core *core = pair->convex;
    const unit2 way = left_of(out);
    const num front = core_on_way(core, pair->centre, way).max.y;
    num first = num_splat(GRAZE_REAL_MAX), last = num_neg(first);
    for (uint32_t k = 0; k < core->corners; k++) {
        const vec2 corner = seen_on_way(core->corner[k], pair->centre, way);
        const mask in_front = num_le(num_sub(front, core->error), corner.y);
        first = num_select(in_front, num_min(corner.x, first), first);
        last = num_select(in_front, num_max(corner.x, last), last);
    }
    edge_query *query = &pair->query;
    query->from =
        vec2_add(pair->centre, turned_by((vec2){first, num_add(front, core->radius)}, way));
    query->way = way, query->reach = num_sub(last, first);
    query->wants_side = false, query->tolerance = pair->edge->error;
    choose_edge(pair, OF_FACE, frame, box_round_core(pair, frame, num_zero()), edges_doubt(pair),
                lanes, face);
}

/* The middle of the longest face that they share once parted, taken half the way back. If there is
 * none, it is where they overlap most: at `point` in the lanes that have one. */
OWN_FRAME vec2 point_of_face(edge_pair *pair, const push *by, const obstruction *deepest,
                             mask lanes, mask has_point, const vec2 *point)
{
    const vec2 move = move_of(*by), none = vec2_zero();
    const own_frame frame = frame_after(pair, move);
    edge_choice face;
    choose_face(pair, &frame, as_other_side(pair, by->normal), lanes, &face);
    pair->cores.valid = mask_or(face.found, mask_and_not(lanes, has_point));
    if (!mask_any(pair->cores.valid)) return *point;

    const hull_edge edge = edge_select(face.found, face.edge, deepest->edge);
    const placement place = {vec2_select(face.found, frame.place.offset, pair->frame.place.offset),
                             frame.place.turn};
    const unit2 normal = vec2_select(face.found, by->normal, deepest->way_out.normal);
    load_stretch(pair->edge, place, edge, edge);
    const vec2 middle = gz_shared_face(&pair->cores, &normal, &none).middle;
    const vec2 back = vec2_select(face.found, vec2_half(as_other_side(pair, move)), none);
    return vec2_select(pair->cores.valid, vec2_add(middle, back), *point);
}

KERNEL mask have_convex_outlines(const edge_pair *pair)
{
    uint32_t bits = 0;
    for (uint32_t lane = 0; lane < LANES; lane++)
        bits |= (uint32_t)outline_or_speck(pair->query.outlines[lane])->convex << lane;
    return mask_from_bits(bits);
}

shape_hit gz_edges_contact(edge_pair *pair, const obstruction *deepest, mask lanes,
                           further_search *search)
{
    const push bounds = push_out_of_hull(pair);
    push best = bounds;
    gz_settle_push((push_probe){gz_probe_edges, pair}, &deepest->way_out, lanes, &best);

    /* The edge nearest to the centre is only a guess at the way out for a shape with corners. */
    const bool has_corners = pair->convex->corners > 1;
    const mask convex = have_convex_outlines(pair),
               guessed = mask_and(pair->inside, mask_splat(has_corners));
    mask plain = mask_and3(lanes, num_lt(best.depth, bounds.depth),
                           is_short_enough(best, deepest, mask_or(convex, guessed)));
    mask settled = plain;
    const mask retried = mask_and_not(lanes, mask_or(plain, convex));
    if (has_corners && mask_any(retried))
        settled = mask_or(plain, try_nearest_exit(pair, deepest, &bounds, retried, &best));
    settled = mask_and_not(settled, overshoots(pair, &best, deepest, settled));
    const mask unsettled = mask_and_not(lanes, settled);
    if (!search)
        pair->declined = mask_or(pair->declined, unsettled), lanes = settled;
    else if (mask_any(unsettled))
        search(pair, deepest, &bounds, &best);

    shape_hit m = no_hit();
    m.hit = lanes, m.normal = best.normal, m.depth = best.depth, m.point = deepest->point;
    mask has_point = deepest->found;
    if (has_corners) {
        vec2 at_corner;
        has_point = mask_or(has_point, find_corner_point(pair, deepest->way_out, &at_corner));
        m.point = vec2_select(deepest->found, m.point, at_corner);
    }
    const mask needs_face =
        mask_and_not(lanes, mask_and_not(mask_and3(plain, settled, has_point), guessed));
    if (mask_any(needs_face))
        m.point = point_of_face(pair, &best, deepest, needs_face, has_point, &m.point);
    return m;
}
