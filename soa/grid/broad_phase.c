#include "soa/grid/broad_phase.h"

#include "soa/grid/entries.h"
#include "soa/grid/plain_pairs.h"
#include "soa/grid/small_machine.h"

NARROW_BACKEND_TABLES(list_pairs_loop, gz_list_pairs_loop);
NARROW_BACKEND_TABLES(leaf_pairs_loop, gz_leaf_pairs_loop);
NARROW_BACKEND_TABLES(query_loop, gz_query_loop);

void gz_query_candidates(broad_phase *phase, const query_range *queries)
{
    (HAS_LARGE_STACK ? *gz_query_loop[phase->backend] : gz_query_plainly)(phase, queries);
}

uint32_t gz_shapes_of_entries(const graze_grid *grid, uint32_t first, uint32_t count,
                              uint32_t *shapes)
{
    uint32_t kept = 0;
    for (uint32_t place = first; place < first + count; place++) {
        entry_lanes e = load_entries(grid->entries + place);
        step_box steps = steps_of_entries(e);
        shapes[kept] = entry_shape(e);
        kept += steps.x0 && steps.y0 && !is_repeat(e);
    }
    return kept;
}

/* Some of the grid's own shapes, as queries. */
typedef struct own_queries {
    broad_phase *pairs;
    uint32_t shape[BATCH];
} own_queries;

static void take_as_pairs(void *context, uint32_t *a, uint32_t *b, uint32_t count)
{
    const own_queries *own = context;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t one = own->shape[a[k]], other = b[k];
        a[k] = lesser(one, other), b[k] = greater(one, other);
    }
    own->pairs->take(own->pairs->context, a, b, count);
}

static bool own_shape_may_meet(void *context, uint32_t a, const aloof_crowd *crowd)
{
    const own_queries *own = context;
    return own->pairs->may_meet(own->pairs->context, own->shape[a], crowd);
}

/* The pairs between some of a leaf's entries and the crowds that were set apart before it. */
OWN_FRAME void query_earlier_crowds(broad_phase *pairs, const grid_node *leaf, uint32_t first,
                                    uint32_t end)
{
    const graze_grid *grid = pairs->grid;
    own_queries own = {.pairs = pairs};
    batch_boxes boxes = {.x0 = {0}};
    broad_phase phase;
    begin_broad_phase(&phase, grid, pairs->backend, take_as_pairs, &own);
    phase.touching = pairs->touching, phase.may_meet = pairs->may_meet ? own_shape_may_meet : NULL;
    for (; first < end; first += BATCH) {
        query_range range = {
            boxes.x0, boxes.y0, boxes.x1, boxes.y1,
            .count = gz_shapes_of_entries(grid, first, lesser(end - first, BATCH), own.shape)};
        for (uint32_t k = 0; k < range.count; k++)
            store_bounds(&boxes, k, box_table_splat(grid->boxes, own.shape[k]));
        /* A crowd is a node's first child, and the next crowd is the first child of its second. */
        for (const grid_node *crowd = grid->nodes + 1;
             crowd < leaf && crowd->crowd.reason && grid->nodes + crowd->after <= leaf;
             crowd = grid->nodes + crowd->after + 1) {
            range.subtree = (uint32_t)(crowd - grid->nodes);
            gz_query_candidates(&phase, &range);
        }
    }
}

static bool has_pairs_within(const broad_phase *phase, const grid_node *leaf)
{
    return leaf->crowd.reason == NOT_ALOOF ||
           (leaf->crowd.reason == ALOOF_AS_SPECKS && phase->specks_meet);
}

void gz_pair_candidates(broad_phase *phase, uint32_t part)
{
    const graze_grid *grid = phase->grid;

    const uint32_t start = grid->first_entry + part * ENTRIES_A_PART;
    if (grid->listed) (*gz_list_pairs_loop[phase->backend])(phase);
    if (!HAS_LARGE_STACK && grid->node_count)
        gz_pair_plainly(phase, grid->nodes, 0, grid->nodes->count);
    for (uint32_t node = 0; HAS_LARGE_STACK && node < grid->node_count; node++) {
        const grid_node *leaf = &grid->nodes[node];
        uint32_t first = greater(start, leaf->first),
                 end = lesser(start + ENTRIES_A_PART, leaf->first + leaf->count);
        if (first >= end) continue;
        if (has_pairs_within(phase, leaf))
            (*gz_leaf_pairs_loop[phase->backend])(phase, leaf, first, end);
        if (grid->has_aloof_crowds) query_earlier_crowds(phase, leaf, first, end);
    }
}
