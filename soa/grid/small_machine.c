#include "soa/grid/small_machine.h"

#include "soa/grid/entries.h"
#include "soa/grid/walk.h"

typedef struct entry_counts {
    uint32_t all, repeats;
} entry_counts;

/* Adds one to the counter of each entry's cell. If there are `entries`, that was its place. */
static entry_counts go_over_entries(const leaf_job *job, grid_node *leaf, grid_entry *entries)
{
    const pending_boxes *boxes = &job->boxes;
    const lattice *cells = &leaf->cells;
    entry_counts counts = {0, 0};
    for (uint32_t k = 0; k < boxes->count && counts.all <= job->room; k++) {
        const box2 bounds = box2_splat_row(boxes->x0, boxes->y0, boxes->x1, boxes->y1, k);
        if (!box2_is_valid(bounds)) continue;
        const uint32_t shape = boxes->index ? boxes->index[k] : k;
        row_box box = in_first_row(cells, NULL, bounds);
        const uint32_t x0 = box.steps.x0, width = lesser(box.steps.x1 - x0, WIDE);
        if (entries) leaf->bounds = extent_of(box2_union(bounds, box2_of_extent(leaf->bounds)));
        leaf->reach = greater(leaf->reach, width);
        for (;; box = in_next_row(box)) {
            uint32_t *counters = job->grid->table + box.row * cells->stride + 1;
            for (uint32_t x = x0; x <= box.steps.x1; x += WIDE) {
                const uint32_t place = counters[x >> cells->cell_bits]++;
                counts.all++, counts.repeats += x != x0;
                if (entries)
                    entries[place] = (grid_entry){corner_of(box.steps) + x - x0,
                                                  shape << 8 | (x == x0 ? width : REPEAT)};
            }
            if (!reaches_next_row(box)) break;
        }
    }
    return counts;
}

void gz_sort_leaf_plainly(const leaf_job *job, grid_node *leaf)
{
    const lattice *cells = &leaf->cells;
    uint32_t *table = job->grid->table;
    for (;;) {
        memset(table, 0, lattice_rows(cells) * cells->stride * sizeof *table);
        leaf->reach = 0;
        const entry_counts counts = go_over_entries(job, leaf, NULL);
        if (counts.all <= job->room) break;
        gz_coarsen_lattice(&leaf->cells, 3 * counts.repeats > counts.all);
    }
    for (uint32_t row = 0; row < lattice_rows(cells); row++, table += cells->stride) {
        for (uint32_t k = 0; k < cells->stride - 1; k++) {
            const uint32_t count = table[k];
            table[k] = leaf->count, leaf->count += count;
        }
        table[cells->stride - 1] = (1U << cells->cell_bits) - 1;
    }
    leaf->bounds = extent_of(box2_empty());
    go_over_entries(job, leaf, job->grid->entries);
    job->grid->first_entry = 0;
}

typedef struct plain_query {
    broad_phase *phase;
    uint32_t number;
} plain_query;

static void take_each(void *context, const uint32_t *shapes, uint32_t count)
{
    const plain_query *query = context;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t a = query->number, b = shapes[k];
        query->phase->take(query->phase->context, &a, &b, 1);
    }
}

void gz_query_plainly(broad_phase *phase, const query_range *queries)
{
    plain_query query = {phase, queries->first};
    const grid_walk walk = {phase->grid, take_each, &query, phase->backend,
                            .touching = phase->touching};
    for (uint32_t k = 0; k < queries->count; k++, query.number++)
        gz_walk_region(&walk,
                       &(extent){queries->x0[k], queries->y0[k], queries->x1[k], queries->y1[k]});
}
