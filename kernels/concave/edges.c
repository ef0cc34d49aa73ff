#include "kernels/concave/edges.h"

/* False if it has a face too short to have a direction. */
static bool load_faces(edge_pair *pair)
{
    const convex_core *core = pair->convex;
    const uint32_t count = pair->faces.corners = core->corners;
    vec2 across = core->corner[count / 2];
    if (count % 2) across = vec2_add(vec2_half(across), vec2_half(core->corner[count / 2 + 1]));
    pair->centre = vec2_add(vec2_half(core->corner[0]), vec2_half(across));

    num inradius = GRAZE_REAL_MAX;
    unit2 axis = {0, num_neg(unit_one())};
    for (uint32_t k = 0; k < count; k++, axis = left_of(axis)) {
        unit2 normal = axis;
        if (k < core->faces) {
            if (!has_direction(core->normal[k])) return false;
            normal = vec2_direction(core->normal[k]);
        } else if (core->faces) {
            normal = vec2_neg(in_all_lanes(pair->faces.normal[k - core->faces]));
        }
        pair->faces.corner[k] = pair_of_reals(core->corner[k]);
        pair->faces.normal[k] = pair_of_reals(normal);
        inradius = num_min(vec2_project(vec2_sub(core->corner[k], pair->centre), normal), inradius);
    }
    pair->girth = num_add(core->radius, num_max(inradius, 0));
    return true;
}

bool gz_load_edge_pair(edge_pair *pair, uint32_t backend, const placed_shape *a,
                       const placed_shape *b)
{
    pair->outline_is_a = compound_outline(a);
    const placed_shape *polygon = pair->outline_is_a ? a : b, *other = pair->outline_is_a ? b : a;
    if (compound_outline(other) || compound_outline(polygon)->touches_itself ||
        !placement_is_tame(polygon))
        return false;
    core_pair *cores = &pair->cores;
    convex_core *core = pair->convex = pair->outline_is_a ? &cores->b : &cores->a;
    pair->edge = pair->outline_is_a ? &cores->a : &cores->b;
    cores->origin = origin_of_pair(a, b);
    pair->frame = frame_of(polygon->asset[0], placement_of(polygon, cores->origin));
    cores->valid = gz_load_core(core, other, &cores->origin);
    cores->reach = core->radius;
    pair->a = a, pair->b = b;
    pair->loops = gz_edge_loops_of(backend);
    pair->edge->radius = 0, pair->edge->error = pair->frame.error;
    pair->tolerance = num_max(pair->frame.error, num_add(core->error, rounding_at(core->radius)));
    pair->centre = core->corner[0], pair->girth = core->radius;
    return cores->valid && has_direction(polygon->turn) && (core->corners == 1 || load_faces(pair));
}

/* The convex shape keeps its place when a moves, and the outline makes up for it. */
LONG_KERNEL own_frame frame_after(const edge_pair *pair, vec2 move)
{
    return frame_moved(&pair->frame, vec2_neg(as_other_side(pair, move)));
}

LONG_KERNEL box2 box_round_core(const edge_pair *pair, const own_frame *frame, num margin,
                                vec2 *own_centre)
{
    const convex_core *core = pair->convex;
    *own_centre = own_point(frame, pair->centre);
    box2 box = core->corners == 1 ? (box2){*own_centre, *own_centre}
                                  : own_bounds(frame, core->corner, core->corners);
    return box_round(frame, box, num_add(core->radius, num_max(margin, edges_doubt(pair))));
}

typedef struct edge_meeting {
    nearest_edge near;
    num clearance; /* from the edge to the surface; below zero they cross */
} edge_meeting;

/* It finds only an edge whose clearance is under `limit`. */
LONG_KERNEL void meet_edges(const edge_pair *pair, const own_frame *frame, num limit,
                            bool wants_side, edge_meeting *met)
{
    const convex_core *core = pair->convex;
    const real_pair centre = pair_of_reals(pair->centre);
    vec2 own_centre;
    const box2 box = box_round_core(pair, frame, limit, &own_centre);
    edge_query query;
    begin_edge_query(&query, frame, own_centre, num_add(core->radius, limit));
    confine_query(&query, box);
    query.wants_side = wants_side, query.tolerance = pair->tolerance;
    if (core->corners == 1)
        pair->loops->nearest_to_point(&query, &centre, &met->near);
    else
        pair->loops->nearest_to_core(&query, &pair->faces, &met->near);
    met->clearance = met->near.found ? num_sub(met->near.gap, core->radius) : GRAZE_REAL_MAX;
}

edge_verdict gz_edges_contain(const edge_pair *pair)
{
    edge_meeting met;
    meet_edges(pair, &pair->frame, edges_doubt(pair), true, &met);
    if (num_abs(met.clearance) <= edges_doubt(pair)) return EDGES_UNSURE;
    return met.clearance > 0 && met.near.inside ? EDGES_HIT : EDGES_MISS;
}

KERNEL push push_of_gap(const edge_pair *pair, edge_gap gap, bool inside)
{
    return (push){as_other_side(pair, inside ? vec2_neg(gap.away) : gap.away),
                  inside ? gap.distance : num_neg(gap.distance)};
}

/* The move that brings a centre that is inside to the nearest edge, by the rule for ties. */
static push centre_to_edge(const edge_pair *pair, const own_frame *frame, num guess)
{
    const nearest_edge near = gz_nearest_edge(frame, pair->loops, pair->centre, guess);
    const edge_gap gap = gap_to_edge(frame, near.found ? near.edge : 0, pair->centre);
    push best = push_of_gap(pair, gap, true);
    if (!near.found || !near.tied) return best;
    tree_region region =
        region_within(box_round(frame, own_bounds(frame, &pair->centre, 1), gap.distance));
    tree_walk walk = walk_edges(frame->outline, &region);
    for (uint32_t edge; next_edge(&walk, &region, &edge);) {
        push other = push_of_gap(pair, gap_to_edge(frame, edge, pair->centre), true);
        if (is_shorter(other, best)) best = other;
    }
    return best;
}

/* Adds what it takes to bring all of the convex shape as far as its centre. */
LONG_KERNEL obstruction obstruction_of(const edge_pair *pair, push of_centre)
{
    const convex_core *core = pair->convex;
    const unit2 out = as_other_side(pair, of_centre.normal);
    num behind = 0;
    for (uint32_t k = 0; core->corners > 1 && k < core->corners; k++)
        behind = num_max(vec2_project(vec2_sub(pair->centre, core->corner[k]), out), behind);
    behind = num_add(behind, core->radius);
    const num depth = num_add(of_centre.depth, behind);
    return (obstruction){
        {of_centre.normal, depth},
        midway_from(pair->centre, behind, (shape_hit){.normal = out, .depth = depth}),
        num_add(of_centre.depth, pair->girth),
        .found = true,
        .in_way = depth > pair->tolerance};
}

static obstruction out_from_inside(const edge_pair *pair, const own_frame *frame,
                                   const edge_meeting *met)
{
    const bool is_point = pair->convex->corners == 1;
    num guess = is_point && met->near.found ? met->near.gap : pair->girth;
    if (!met->near.found)
        guess = num_max(longer_side(placed_hull_bounds(frame)) / 32, num_add(guess, guess));
    push of_centre = centre_to_edge(pair, frame, num_add(guess, pair->tolerance));
    return obstruction_of(pair, of_centre);
}

/* For a capsule whose core is clear of the edge. The nearest to that is an end, or else the start
 * of the edge is nearest to a side. */
static unit2 capsule_off_edge(const edge_pair *pair, const own_frame *frame,
                              const nearest_edge *near)
{
    const vec2 *corner = pair->convex->corner, side = vec2_sub(corner[1], corner[0]);
    const unit2 normal = in_all_lanes(pair->faces.normal[0]);
    const vec2 start = vec2_sub(frame_point(frame, near->edge), corner[0]);
    const num across = vec2_project(start, normal);
    const wide along = vec2_dot(start, side);
    if (along > 0 && along < vec2_dot(side, side) &&
        num_abs(across) <= num_add(near->gap, pair->tolerance))
        return across > 0 ? vec2_neg(normal) : normal;
    const edge_gap first = gap_to_edge(frame, near->edge, corner[0]);
    const edge_gap last = gap_to_edge(frame, near->edge, corner[1]);
    return last.distance < first.distance ? last.away : first.away;
}

/* A core that meets the edge with just one corner shares no face with anything. */
static void set_corner_point(const edge_pair *pair, obstruction *found)
{
    const convex_core *core = pair->convex;
    const shape_hit m = {.normal = as_other_side(pair, found->way_out.normal),
                         .depth = found->way_out.depth};
    num lowest = GRAZE_REAL_MAX, next = GRAZE_REAL_MAX;
    uint32_t corner = 0;
    for (uint32_t k = 0; k < core->corners; k++) {
        const num height = vec2_project(vec2_sub(core->corner[k], pair->centre), m.normal);
        corner = height < lowest ? k : corner;
        next = num_min(num_max(height, lowest), next), lowest = num_min(height, lowest);
    }
    found->point = midway_from(core->corner[corner], core->radius, m);
    found->found = num_sub(next, lowest) > edges_doubt(pair);
}

static obstruction off_edge(edge_pair *pair, const own_frame *frame, const edge_meeting *met)
{
    const uint32_t edge = met->near.edge;
    if (pair->convex->corners == 1)
        return obstruction_of(pair,
                              push_of_gap(pair, gap_to_edge(frame, edge, pair->centre), false));
    push way_out;
    if (pair->convex->corners == 2 && met->near.gap > edges_doubt(pair)) {
        way_out.normal = as_other_side(pair, capsule_off_edge(pair, frame, &met->near));
        way_out.depth = num_neg(met->clearance);
    } else {
        load_stretch(pair->edge, frame, whole_edge(edge));
        shape_hit m = gz_cores_contact(&pair->cores, ALL_FACES, true);
        way_out = (push){m.normal, m.hit ? m.depth : 0};
    }
    return (obstruction){way_out, .least = way_out.depth, .edge = edge, .in_way = true};
}

edge_verdict gz_edges_overlap(edge_pair *pair, obstruction *deepest)
{
    const num doubt = edges_doubt(pair);
    edge_meeting met;
    meet_edges(pair, &pair->frame, doubt, true, &met);
    const bool has_area = pair->girth > slop_times(2, doubt), is_point = pair->convex->corners == 1;
    pair->inside = met.near.inside;
    if ((!met.near.found || met.clearance > doubt) && !pair->inside) return EDGES_MISS;
    if (num_abs(met.clearance) <= doubt && !(pair->inside && has_area)) return EDGES_UNSURE;
    if (!deepest) return EDGES_HIT;

    /* A segment can run into the outline through one of its points, and cross no edge. */
    if (is_point ? met.near.found && met.near.gap <= doubt : !has_area) return EDGES_UNSURE;
    *deepest = pair->inside ? out_from_inside(pair, &pair->frame, &met)
                            : off_edge(pair, &pair->frame, &met);
    if (!deepest->found) set_corner_point(pair, deepest);
    return deepest->way_out.depth > pair->tolerance ? EDGES_HIT : EDGES_UNSURE;
}

obstruction gz_probe_edges(edge_pair *pair, push by)
{
    /* A centre that gets in by so short a move stays near the edge that it crossed. */
    const bool may_be_inside = pair->inside || num_add(by.depth, edges_doubt(pair)) >= pair->girth;
    const own_frame frame = frame_after(pair, move_of(by));
    const num limit = num_neg(num_max(pair->tolerance, frame.error));
    edge_meeting met;
    meet_edges(pair, &frame, limit, may_be_inside, &met);
    if (met.near.inside) return out_from_inside(pair, &frame, &met);
    if (!met.near.found || met.clearance >= limit) return (obstruction){.in_way = false};
    return off_edge(pair, &frame, &met);
}

bool gz_edges_are_near(const edge_pair *pair, push by, num clearance)
{
    const own_frame frame = frame_after(pair, move_of(by));
    edge_meeting met;
    meet_edges(pair, &frame, clearance, false, &met);
    return met.near.found;
}

/* The middle of the longest face that they share once parted, taken half the way back. */
vec2 gz_edges_point(edge_pair *pair, push by, const obstruction *deepest)
{
    const convex_core *core = pair->convex;
    const vec2 move = move_of(by), none = vec2_zero();
    const own_frame frame = frame_after(pair, move);
    const unit2 out = as_other_side(pair, by.normal);
    const num doubt = edges_doubt(pair);
    vec2 own_centre, point = deepest->point;
    const num front =
        num_sub(wide_div(lowest_corner(core, pair->centre, out), unit_one()), core->radius);
    num longest = num_neg(doubt);
    bool found = false;

    tree_region region = region_within(box_round_core(pair, &frame, 0, &own_centre));
    tree_walk walk = walk_edges(frame.outline, &region);
    for (uint32_t edge; next_edge(&walk, &region, &edge);) {
        num level =
            num_max(vec2_project(vec2_sub(frame_point(&frame, edge), pair->centre), out),
                    vec2_project(vec2_sub(frame_point(&frame, edge + 1), pair->centre), out));
        if (num_abs(num_sub(front, level)) > doubt) continue;
        load_stretch(pair->edge, &frame, whole_edge(edge));
        shared_face face = gz_shared_face(&pair->cores, &by.normal, &none);
        if (face.length <= longest) continue;
        longest = face.length, found = true;
        point = vec2_add(face.middle, vec2_half(as_other_side(pair, move)));
    }
    if (found || deepest->found) return point;
    load_stretch(pair->edge, &pair->frame, whole_edge(deepest->edge));
    return gz_shared_face(&pair->cores, &deepest->way_out.normal, &none).middle;
}
