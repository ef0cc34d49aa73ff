/* Streaming other boxes through a grid, for one backend.
 *
 * It takes short loops, with a queue between each: find the leaves that the queries reach, list
 * their suspects there, and try the suspects' boxes. With no branch on a hit, the
 * processor works on many queries at once. */
#include "kernels/lanes/queues.h"

#include "soa/grid/stretches.h"
#include "soa/grid/walk.h"

/* The queries that go through the grid: those listed, or else the first `count`. */
typedef struct chosen_queries {
    const uint32_t *listed;
    uint32_t count;
} chosen_queries;

KERNEL ints number_of(chosen_queries chosen, uint32_t k)
{
    return chosen.listed ? ints_load(chosen.listed + k) : ints_from(k);
}

KERNEL box2 box_of_chosen(const suspect_list *suspects, chosen_queries chosen, uint32_t k)
{
    return chosen.listed ? gather_queries(suspects->range, chosen.listed + k)
                         : box_in_range(suspects->range, k);
}

OWN_FRAME uint32_t lanes_for_crowd(const suspect_list *suspects, chosen_queries chosen, uint32_t k,
                                   uint32_t lanes, const aloof_crowd *crowd)
{
    const broad_phase *phase = suspects->phase;
    for (uint32_t left = lanes; left && phase->may_meet; left &= left - 1) {
        uint32_t at = k + lowest_bit(left), query = chosen.listed ? chosen.listed[at] : at;
        if (!phase->may_meet(phase->context, suspects->range->first + query, crowd))
            lanes ^= 1U << lowest_bit(left);
    }
    return lanes;
}

/* Takes the batch to one node. A vector of queries that misses it rests until the node after its
 * subtree. False if all do. */
static bool visit_node(suspect_list *suspects, chosen_queries chosen, uint32_t index,
                       uint32_t *rests_until)
{
    const grid_node *leaf = &suspects->phase->grid->nodes[index], node = *leaf;
    const box2 region = box2_of_extent(node.region), bounds = box2_of_extent(node.bounds);
    const bool is_root = index == 0, is_top = index == suspects->range->subtree;
    uint32_t reached = 0, count = 0;
    row_visits visits;
    corridor_list paths;
    const query_range *range = suspects->range;
    const bool has_paths = range->dx;
    for (uint32_t k = 0; k < chosen.count; k += LANES) {
        if (!is_top && rests_until[k / LANES] > index) continue;
        const box2 box = box_of_chosen(suspects, chosen, k);
        mask live = mask_and(box2_is_valid(box), mask_first(chosen.count - k));
        if (!is_root) live = mask_and(live, box_is_in_region(box, region));
        rests_until[k / LANES] = mask_any(live) ? 0 : node.after, reached |= mask_bits(live);
        if (!node.count) continue;
        live = mask_and(live, box2_overlap(box, bounds, true));
        if (!is_root && node.crowd.reason)
            live =
                mask_from_bits(lanes_for_crowd(suspects, chosen, k, mask_bits(live), &node.crowd));

        put_visits(&visits, count, number_of(chosen, k),
                   in_first_row(&node.cells, is_root ? NULL : &region, box));
        if (has_paths)
            put_corridors(&paths, k,
                          corridor_of(&node.cells, box, vec2_load(range->dx, range->dy, k)));
        choose_lanes(visits.chosen, count, live);
        count += LANES;
    }
    visits.count = count;
    VARIANT(gz_visit_leaf)(suspects, leaf, &visits, has_paths ? &paths : NULL);
    return reached;
}

static void query_tree(suspect_list *suspects, chosen_queries chosen)
{
    const grid_node *nodes = suspects->phase->grid->nodes;
    uint32_t rests_until[QUERIES / LANES];
    for (uint32_t node = suspects->range->subtree, end = nodes[node].after; node < end;)
        node = visit_node(suspects, chosen, node, rests_until) ? node + 1 : nodes[node].after;
}

/* A vector of queries meets each box of a list in turn. */
static void query_list(suspect_list *suspects, chosen_queries chosen)
{
    const box_list list = list_columns(suspects->phase->grid);
    const uint32_t listed = suspects->phase->grid->listed;
    for (uint32_t k = 0; k < chosen.count; k += LANES) {
        box2 box = box_of_chosen(suspects, chosen, k);
        mask live = mask_and(box2_is_valid(box), mask_first(chosen.count - k));
        for (uint32_t shape = 0; shape < listed; shape++) {
            mask near = mask_and(live, box2_overlap(box, box_list_splat(list, shape), true));
            if (!mask_any(near) || list.x0[shape] > list.x1[shape]) continue;
            ints_store(suspects->query + suspects->count,
                       ints_compress(near, number_of(chosen, k)));
            ints_store(suspects->shape + suspects->count, ints_splat(shape));
            count_suspects(suspects, suspects->count + mask_count(near));
        }
    }
}

typedef struct walking_query {
    suspect_list *suspects;
    uint32_t number;
} walking_query;

static void add_suspects(void *context, const uint32_t *shapes, uint32_t count)
{
    const walking_query *query = context;
    suspect_list *suspects = query->suspects;
    for (uint32_t k = 0; k < count; k++) {
        suspects->query[suspects->count] = query->number,
        suspects->shape[suspects->count] = shapes[k];
        count_suspects(suspects, suspects->count + 1);
    }
}

static bool walker_may_meet(void *context, const aloof_crowd *crowd)
{
    const walking_query *query = context;
    const broad_phase *phase = query->suspects->phase;
    return !phase->may_meet ||
           phase->may_meet(phase->context, query->suspects->range->first + query->number, crowd);
}

/* With one lane, queues cost more than they save. */
static void walk_each(suspect_list *suspects, chosen_queries chosen)
{
    const query_range *range = suspects->range;
    walking_query query = {suspects, 0};
    const grid_walk walk = {suspects->phase->grid,      add_suspects, &query,
                            suspects->phase->backend,   true,         .subtree = range->subtree,
                            .may_meet = walker_may_meet};
    for (uint32_t k = 0; k < chosen.count; k++) {
        const uint32_t row = query.number = chosen.listed ? chosen.listed[k] : k;
        const extent box = {range->x0[row], range->y0[row], range->x1[row], range->y1[row]};
        gz_walk_near(&walk, &box, range->dx ? range->dx[row] : 0, range->dx ? range->dy[row] : 0);
    }
}

static void query_chosen(suspect_list *suspects, chosen_queries chosen)
{
    if (LANES == 1)
        walk_each(suspects, chosen);
    else if (suspects->phase->grid->node_count)
        query_tree(suspects, chosen);
    else
        query_list(suspects, chosen);
}

OWN_FRAME void query_through_map(suspect_list *suspects)
{
    uint32_t unsettled[2 * QUERIES + LANES], count = 0;
    for (uint32_t first = 0, end = suspects->range->count; first < end; first += QUERIES) {
        count += VARIANT(gz_consult_map)(suspects, first, lesser(end - first, QUERIES),
                                         unsettled + count);
        count_suspects(suspects, suspects->count);
        if (count < QUERIES) continue;
        query_chosen(suspects, (chosen_queries){unsettled, QUERIES});
        memcpy(unsettled, unsettled + QUERIES, (count -= QUERIES) * sizeof *unsettled);
    }
    ints_store(unsettled + count, ints_splat(0));
    if (count) query_chosen(suspects, (chosen_queries){unsettled, count});
}

static void find_against(broad_phase *phase, const query_range *range)
{
    suspect_list suspects;
    suspects.phase = phase, suspects.range = range, suspects.count = 0;
    if (phase->map)
        query_through_map(&suspects);
    else
        query_chosen(&suspects, (chosen_queries){NULL, range->count});
    if (suspects.count) VARIANT(gz_try_suspects)(&suspects);
}

const query_loop VARIANT(gz_query_loop) = find_against;
