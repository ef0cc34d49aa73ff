/* A short move that parts two compounds.
 *
 * Moving out of the bounds always does, and the search keeps whatever is shorter and proves clear.
 * It starts from the deepest contact of two parts, which is the shortest move if it is enough,
 * and then from the nearest outer edges, one of which is the shortest for convex outlines. */
#include "kernels/concave/compound.h"
#include "kernels/convex/axes.h"
#include "kernels/rounded/rounded.h"
#include "kernels/support/half_planes.h"

enum { MAX_WALLS = 8, MAX_EXITS = 6 };

/* A move of a. */
typedef struct push {
    unit2 normal;
    num depth;
} push;

static vec2 move_of(push p) { return vec2_along(p.normal, p.depth); }

static push push_by(vec2 move, unit2 otherwise)
{
    return (push){has_direction(move) ? vec2_direction(move) : otherwise, vec2_length(move)};
}

static bool is_shorter(push p, push than)
{
    num lead = num_sub(than.depth, p.depth), rounding = num_half(kernel_error(p.depth));
    return num_abs(lead) <= rounding ? normal_wins_tie(p.normal, than.normal) : lead > 0;
}

typedef struct part_overlap {
    push way_out; /* from the parts that overlap most */
    vec2 point;   /* where they meet */
    bool found;   /* some parts at least touch */
    bool in_way;  /* by more than rounding */
} part_overlap;

/* What a meets, when it has moved by `move`. */
static part_overlap probe(compound_pair *pair, vec2 move)
{
    const vec2 none = vec2_zero();
    part_overlap worst = {{{0, unit_one()}, 0}, none, false, false};
    gz_shift_compound(pair, move);
    for (part_walk walk = {none, 0, 0}; gz_next_parts(pair, &walk);) {
        shape_hit m = gz_cores_contact(&pair->cores, ALL_FACES, true);
        bool deep = m.hit && m.depth > parts_tolerance(pair);
        worst.in_way = worst.in_way || deep || (pair->flat && gz_parts_meet_inside(pair));
        if (!m.hit || (worst.found && m.depth <= worst.way_out.depth)) continue;
        worst.point = gz_shared_face(&pair->cores, &m.normal, &none).middle;
        if (m.depth == 0) m.normal = gz_outer_normal(pair, m.normal, worst.point, none, 0);
        worst.way_out = (push){m.normal, m.depth};
        worst.found = true;
    }
    return worst;
}

/* Moves on from `trial`, past each thing in the way, while that stays shorter than the best. */
static void settle(compound_pair *pair, push trial, push *best)
{
    if (!is_shorter(trial, *best)) return;
    half_plane walls[MAX_WALLS];
    walls[0] = (half_plane){.normal = trial.normal, .offset = trial.depth};
    plane_problem problem = {.planes = walls, .least_sine = unit_from_num(GRAZE_REAL(1.0 / 256))};
    for (uint32_t last = 1;; last++) {
        part_overlap next = probe(pair, move_of(trial));
        if (!next.in_way) break;
        if (last == MAX_WALLS) return;
        unit2 normal = next.way_out.normal;
        walls[last] = (half_plane){
            .normal = normal,
            .offset = num_add(next.way_out.depth, vec2_project(move_of(trial), normal))};
        problem.tolerance = kernel_error(num_abs(walls[last].offset));
        plane_solution past;
        if (!gz_solve_on_edge(&problem, last, &past) || longer_part(past.point) >= best->depth)
            return;
        trial = push_by(past.point, normal);
        if (trial.depth >= best->depth) return;
    }
    *best = trial;
}

/* The move that takes all of `other` out across one edge of `own`; false if it is out already. */
static bool exit_across(const compound *own, uint32_t edge, const compound *other, num reach,
                        push *out)
{
    vec2 normal = compound_normal(own, edge), start = compound_point(own, edge);
    if (!has_direction(normal)) return false;
    unit2 outward = vec2_direction(normal), tangent = left_of(outward);
    box2 extent = box2_empty();
    for (uint32_t k = 0; k < compound_points(other); k++) {
        vec2 point = vec2_sub(compound_point(other, k), start);
        vec2 seen = {vec2_project(point, tangent), vec2_project(point, outward)};
        extent = box2_union(extent, (box2){seen, seen});
    }
    num length = vec2_project(vec2_sub(compound_point(own, edge + 1), start), tangent);
    num slide = num_clamp(0, num_neg(extent.max.x), num_sub(length, extent.min.x));
    *out = (push){outward, num_sub(reach, extent.min.y)};
    if (out->depth < 0) return false;
    if (slide != 0) *out = push_by(vec2_add(move_of(*out), vec2_along(tangent, slide)), outward);
    return true;
}

/* The shortest so far, in order. */
typedef struct exit_list {
    push exit[MAX_EXITS];
    uint32_t count;
} exit_list;

static void keep_exit(exit_list *list, push exit)
{
    uint32_t at = list->count;
    for (; at > 0 && is_shorter(exit, list->exit[at - 1]); at--)
        if (at < MAX_EXITS) list->exit[at] = list->exit[at - 1];
    if (at < MAX_EXITS) list->exit[at] = exit;
    list->count = lesser(list->count + 1, MAX_EXITS);
}

static void list_exits(const compound_pair *pair, const compound *own, num limit, exit_list *list)
{
    const compound *other = own == &pair->a ? &pair->b : &pair->a;
    box2 within_limit = box2_grow(other->bounds, vec2_splat(num_add(limit, own->core->radius)));
    for (uint32_t edge = 0; edge < compound_points(own); edge++) {
        box2 bounds = box_of_ends(compound_point(own, edge), compound_point(own, edge + 1));
        push exit;
        if (!box2_overlap(bounds, within_limit, true)) continue;
        if (!exit_across(own, edge, other, pair->cores.reach, &exit)) continue;
        if (own == &pair->a) exit.normal = vec2_neg(exit.normal);
        keep_exit(list, exit);
    }
}

/* True if the nearest is clear as it is. */
static bool try_outer_edges(compound_pair *pair, push *best)
{
    exit_list list;
    list.count = 0;
    gz_shift_compound(pair, vec2_zero());
    gz_load_part(pair, &pair->a, 0);
    list_exits(pair, &pair->b, best->depth, &list);
    list_exits(pair, &pair->a, best->depth, &list);
    for (uint32_t k = 0; k < list.count; k++) settle(pair, list.exit[k], best);
    return list.count && best->depth == list.exit[0].depth;
}

/* Sets a down as far off as the best move goes, and brings it back until it touches. This finds
 * the mouth of a slot, whose walls push against each other. */
static void try_from_afar(compound_pair *pair, unit2 direction, push *best)
{
    vec2 afar = vec2_along(direction, best->depth);
    gz_shift_compound(pair, afar);
    shape_hit back = gz_parts_sweep(pair, vec2_neg(afar), (sweep_rules){true, false});
    push trial = {direction, num_scale(best->depth, num_sub(unit_one(), back.t))};
    if (trial.depth < num_sub(best->depth, parts_tolerance(pair)) &&
        !probe(pair, move_of(trial)).in_way)
        *best = trial;
}

static bool compound_is_convex(const compound *shape)
{
    return !shape->outline || shape->outline->convex;
}

static push shortest_found(compound_pair *pair, push deepest)
{
    shape_hit bounds = shortest_exit(box2_difference(pair->a.bounds, pair->b.bounds));
    push best = {bounds.normal, bounds.depth};
    settle(pair, deepest, &best);
    num excess = num_sub(best.depth, deepest.depth);
    bool convex = compound_is_convex(&pair->a) && compound_is_convex(&pair->b);
    if (excess <= (convex ? 0 : num_half(deepest.depth)) && best.depth < bounds.depth) return best;
    if (try_outer_edges(pair, &best)) return best;
    if (best.depth < bounds.depth && num_half(best.depth) <= deepest.depth) return best;

    unit2 axis = {0, unit_one()};
    for (int k = 0; k < 4; k++, axis = right_of(axis)) try_from_afar(pair, axis, &best);
    try_from_afar(pair, left_of(deepest.normal), &best);
    try_from_afar(pair, right_of(deepest.normal), &best);
    return best;
}

shape_hit gz_compounds_contact(compound_pair *pair)
{
    part_overlap deepest = probe(pair, vec2_zero());
    push best = deepest.in_way ? shortest_found(pair, deepest.way_out) : deepest.way_out;

    /* Where they touch once parted, taken half the way back. */
    vec2 move = move_of(best), half = vec2_half(move);
    gz_shift_compound(pair, move);
    vec2 otherwise = deepest.found ? vec2_add(deepest.point, half) : compound_point(&pair->b, 0);
    shape_hit m = no_hit();
    m.hit = true;
    m.normal = best.normal;
    m.depth = best.depth;
    m.point = vec2_sub(gz_compounds_point(pair, best.normal, 0, otherwise), half);
    return m;
}
