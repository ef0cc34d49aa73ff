/* A short move that parts two compounds.
 *
 * Moving out of the bounds always does, and the search keeps whatever is shorter and proves clear.
 * It starts from the deepest contact of two parts, or of a convex shape and an edge, which is the
 * shortest move if it is enough. Then it tries the nearest outer edges, one of which is the
 * shortest for convex outlines. */
#include "kernels/concave/compound.h"

enum { MAX_EXITS = 6 };

/* What is in the way is found among the edges if they are given, and otherwise among the parts. */
typedef struct exit_search {
    compound_pair *parts;
    edge_pair *edges;
} exit_search;

static void probe_parts(void *compounds, const push *by, mask lanes, obstruction *out)
{
    compound_pair *pair = compounds;
    const vec2 none = vec2_zero();
    obstruction worst = {.way_out = {{0, unit_one()}, 0}};
    gz_shift_compound(pair, move_of(*by));
    part_walk walk;
    for (gz_walk_parts(pair, &walk, none); gz_next_parts(pair, &walk);) {
        shape_hit m = gz_cores_contact(&pair->cores, true);
        bool deep = m.hit && m.depth > parts_tolerance(pair);
        worst.in_way = worst.in_way || deep || (pair->flat && gz_parts_meet_inside(pair));
        if (!m.hit || (worst.found && m.depth <= worst.way_out.depth)) continue;
        worst.point = gz_shared_face(&pair->cores, &m.normal, &none).middle;
        if (!deep) m.normal = gz_outer_normal(pair, m.normal, worst.point, none, 0);
        worst.way_out = (push){m.normal, m.depth};
        worst.found = true;
    }
    worst.least = worst.way_out.depth;
    (void)lanes, *out = worst;
}

static push_probe probe_of(exit_search search)
{
    return search.edges ? (push_probe){gz_probe_edges, search.edges}
                        : (push_probe){probe_parts, search.parts};
}

static bool is_clear(exit_search search, push by)
{
    const push_probe probe = probe_of(search);
    obstruction met;
    probe.meet(probe.pair, &by, true, &met);
    return !met.in_way;
}

/* The corner of a compound that is farthest along a direction. */
static vec2 farthest_corner(const compound *shape, unit2 way)
{
    if (shape->outline) {
        unit2 turn = vec2_half(shape->frame.back);
        vec2 own = {vec2_project(way, turn), vec2_project(way, left_of(turn))};
        return compound_point(shape, gz_farthest_point(shape->outline, own));
    }
    const vec2 *corner = shape->core->corner;
    vec2 farthest = corner[0];
    for (uint32_t k = 1; k < shape->core->corners; k++)
        if (vec2_dot(vec2_sub(corner[k], farthest), way) > 0) farthest = corner[k];
    return farthest;
}

/* The shortest so far, in order. */
typedef struct exit_list {
    push exit[MAX_EXITS];
    uint32_t count;
    num limit;    /* a longer one is of no use */
    vec2 witness; /* a corner of the other shape, which was the last to come out */
} exit_list;

/* The move that takes all of `other` out across one edge of `own`; false if it is out already, or
 * the move is too long. */
static bool find_exit(const compound *own, uint32_t edge, const compound *other, num reach,
                      exit_list *list, push *out)
{
    vec2 normal = compound_normal(own, edge), start = compound_point(own, edge);
    if (!has_direction(normal)) return false;
    unit2 outward = vec2_direction(normal), tangent = left_of(outward);
    if (num_sub(reach, vec2_project(vec2_sub(list->witness, start), outward)) > list->limit)
        return false;
    list->witness = farthest_corner(other, vec2_neg(outward));
    *out = (push){outward, num_sub(reach, vec2_project(vec2_sub(list->witness, start), outward))};
    if (out->depth < 0 || out->depth > list->limit) return false;

    num length = vec2_project(vec2_sub(compound_point(own, edge + 1), start), tangent);
    num along = vec2_project(vec2_sub(list->witness, start), tangent), slide = 0;
    if (along < 0) {
        num foremost = vec2_project(vec2_sub(farthest_corner(other, tangent), start), tangent);
        slide = num_max(num_neg(foremost), 0);
    } else if (along > length) {
        vec2 hindmost = vec2_sub(farthest_corner(other, vec2_neg(tangent)), start);
        slide = num_min(num_sub(length, vec2_project(hindmost, tangent)), 0);
    }
    if (slide != 0) *out = push_by(vec2_add(move_of(*out), vec2_along(tangent, slide)), outward);
    return true;
}

static void keep_exit(exit_list *list, push exit)
{
    uint32_t at = list->count;
    for (; at > 0 && is_shorter(exit, list->exit[at - 1]); at--)
        if (at < MAX_EXITS) list->exit[at] = list->exit[at - 1];
    if (at < MAX_EXITS) list->exit[at] = exit;
    list->count = lesser(list->count + 1, MAX_EXITS);
    num last = list->exit[list->count - 1].depth;
    if (list->count == MAX_EXITS)
        list->limit = num_min(num_add(last, kernel_error(last)), list->limit);
}

static void list_exit(const compound_pair *pair, const compound *own, uint32_t edge,
                      exit_list *list)
{
    const compound *other = own == &pair->a ? &pair->b : &pair->a;
    push exit;
    if (!find_exit(own, edge, other, pair->cores.reach, list, &exit)) return;
    if (own == &pair->a) exit.normal = vec2_neg(exit.normal);
    keep_exit(list, exit);
}

static void list_exits(const compound_pair *pair, const compound *own, exit_list *list)
{
    const compound *other = own == &pair->a ? &pair->b : &pair->a;
    list->witness = compound_point(other, 0);
    if (!own->outline) {
        for (uint32_t edge = 0; edge < own->core->corners; edge++) list_exit(pair, own, edge, list);
        return;
    }
    tree_region region =
        region_of_box(&own->frame, box2_grow(other->bounds, vec2_splat(list->limit)));
    tree_walk walk = walk_edges(own->outline, &region);
    for (uint32_t edge; next_edge(&walk, &region, &edge);)
        if (!edge_is_cut(own->outline, edge)) list_exit(pair, own, edge, list);
}

/* True if the nearest is clear as it is. It looks farther off only while it has too few. */
static bool try_outer_edges(exit_search search, num least, push *best)
{
    compound_pair *pair = search.parts;
    exit_list list;
    gz_shift_compound(pair, vec2_zero());
    gz_load_part(pair, &pair->a, 0);
    const num most = num_add(best->depth, kernel_error(best->depth));
    for (num reach = num_add(least, parts_tolerance(pair));;) {
        const bool widens = reach > 0 && reach < most / 6;
        reach = widens ? slop_times(6, reach) : most;
        list.count = 0, list.limit = reach;
        list_exits(pair, &pair->b, &list);
        list_exits(pair, &pair->a, &list);
        if (!widens || (list.count == MAX_EXITS && list.limit < reach)) break;
    }
    for (uint32_t k = 0; k < list.count; k++)
        gz_settle_push(probe_of(search), &list.exit[k], true, best);
    return list.count && best->depth == list.exit[0].depth;
}

/* Sets a down as far off as the best move goes, and brings it back until it touches. This finds
 * the mouth of a slot, whose walls push against each other. */
static void try_from_afar(exit_search search, unit2 direction, push *best)
{
    compound_pair *pair = search.parts;
    vec2 afar = vec2_along(direction, best->depth);
    unit t;
    if (search.edges && !is_clear(search, (push){direction, best->depth})) return;
    if (!search.edges || !gz_time_of_return(search.edges, afar, &t)) {
        gz_shift_compound(pair, afar);
        t = gz_parts_sweep(pair, vec2_neg(afar), (sweep_rules){true, false}).t;
    }
    push trial = {direction, num_scale(best->depth, num_sub(unit_one(), t))};
    if (trial.depth < num_sub(best->depth, parts_tolerance(pair)) && is_clear(search, trial))
        *best = trial;
}

/* For when the push that starts from the deepest contact is long, or there is none. */
static void search_further(exit_search search, const obstruction *deepest, push bounds, push *best)
{
    if (try_outer_edges(search, deepest->least, best)) return;
    if (is_passable(*best, bounds, deepest)) return;
    unit2 axis = {0, unit_one()};
    for (int k = 0; k < 4; k++, axis = right_of(axis)) try_from_afar(search, axis, best);
    try_from_afar(search, left_of(deepest->way_out.normal), best);
    try_from_afar(search, right_of(deepest->way_out.normal), best);
}

static bool compound_is_convex(const compound *shape)
{
    return !shape->outline || shape->outline->convex;
}

shape_hit gz_compounds_contact(compound_pair *pair)
{
    const exit_search search = {pair, NULL};
    obstruction deepest;
    probe_parts(pair, &(push){.depth = 0}, true, &deepest);
    push best = deepest.way_out;
    if (deepest.in_way) {
        const push bounds = best = out_of_bounds(pair->a.bounds, pair->b.bounds);
        const bool convex = compound_is_convex(&pair->a) && compound_is_convex(&pair->b);
        gz_settle_push(probe_of(search), &deepest.way_out, true, &best);
        if (best.depth >= bounds.depth || !is_short_enough(best, &deepest, convex))
            search_further(search, &deepest, bounds, &best);
    }

    /* Where they touch once parted, taken half the way back. */
    vec2 move = move_of(best), half = vec2_half(move);
    gz_shift_compound(pair, move);
    vec2 otherwise = deepest.found ? vec2_add(deepest.point, half) : compound_point(&pair->b, 0);
    const vec2 point = vec2_sub(gz_compounds_point(pair, best.normal, 0, otherwise), half);
    return (shape_hit){.hit = true, .normal = best.normal, .depth = best.depth, .point = point};
}

void gz_search_with_parts(edge_pair *edges, const obstruction *deepest, const push *bounds,
                          push *best)
{
    compound_pair parts;
    const exit_search search = {&parts, edges};
    gz_load_compounds(&parts, edges->a, edges->b);
    search_further(search, deepest, *bounds, best);
    if (overshoots(edges, best, deepest, true)) try_from_afar(search, best->normal, best);
}
