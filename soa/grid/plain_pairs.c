#include "soa/grid/plain_pairs.h"

#include "soa/grid/entries.h"

typedef struct plain_scan {
    broad_phase *phase;
    const lattice *cells;
    const grid_entry *row_end;
    uint32_t unsorted;
    uint32_t found, a[CANDIDATES], b[CANDIDATES];
} plain_scan;

KERNEL void add_pair(plain_scan *scan, uint32_t one, uint32_t other)
{
    scan->a[scan->found] = lesser(one, other), scan->b[scan->found] = greater(one, other);
    if (++scan->found < CANDIDATES) return;
    scan->phase->take(scan->phase->context, scan->a, scan->b, scan->found);
    scan->found = 0;
}

/* One entry with those after it in its row. */
KERNEL void pair_with_later(plain_scan *scan, const grid_entry *self)
{
    const box_table *boxes = &scan->phase->grid->boxes;
    const entry_lanes one = load_entries(self);
    const uint32_t shape = entry_shape(one);
    step_box steps = steps_of_entries(one);
    if (UNLIKELY(entry_width(one) >= WIDE)) {
        if (is_repeat(one)) return;
        steps.x1 = x_step(scan->cells, boxes->x1[shape << boxes->shift]);
    }
    const uint32_t last_x = steps.x1 | scan->unsorted, height = steps.y1 - steps.y0;
    for (const grid_entry *end = scan->row_end;
         ++self < end && (self->corner & 0xFFFF) <= last_x;) {
        const entry_lanes other = load_entries(self);
        const step_box later = steps_of_entries(other);
        /* Both edges in one branch, as each would be a coin toss. */
        if (later.y1 - steps.y0 > height + later.y1 - later.y0) continue;
        if (met_in_earlier_row(steps, later) || met_in_earlier_leaf(steps, later) ||
            is_repeat(other))
            continue;
        if ((OPTIMIZES_SPEED && steps_overlap(steps, later)) ||
            box2_overlap(box_table_splat(*boxes, shape),
                         box_table_splat(*boxes, entry_shape(other)), scan->phase->touching))
            add_pair(scan, shape, entry_shape(other));
    }
}

void gz_pair_plainly(broad_phase *phase, const grid_node *leaf, uint32_t first, uint32_t end)
{
    const graze_grid *grid = phase->grid;
    plain_scan scan;
    scan.phase = phase, scan.cells = &leaf->cells, scan.found = 0;
    for (uint32_t row = first > leaf->first ? row_of_place(grid, leaf, first) : 0, at = first;
         at < end; row++) {
        const uint32_t *table = table_of_row(grid, leaf, row),
                       row_end = table[lattice_columns(&leaf->cells)];
        scan.row_end = grid->entries + row_end, scan.unsorted = table[leaf->cells.stride - 1];
        for (; at < lesser(row_end, end); at++) pair_with_later(&scan, grid->entries + at);
    }
    if (scan.found) phase->take(phase->context, scan.a, scan.b, scan.found);
}
