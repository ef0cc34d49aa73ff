#include "soa/grid/walk.h"

#include "soa/grid/legs.h"

BACKEND_TABLES(walk_loops, gz_walk_loops);

/* As a batch of queries does, it looks back by the reach, and counts repeats only there. */
KERNEL void scan_rows(const entry_scan *scan, stretch_scanner *scanner, const grid_node *leaf,
                      box2 box)
{
    const graze_grid *grid = scan->walk->grid;
    cell_span span = span_of(&leaf->cells, box);
    uint32_t flags = flags_in_region(box, box2_of_extent(leaf->region));
    uint32_t back = span.x0 - lesser(span.x0, leaf->cells.reach);
    for (uint32_t y = span.y0; y <= span.y1; y++, flags |= TAG_CONTINUED_Y) {
        uint32_t row = y * lattice_columns(&leaf->cells);
        uint32_t end = first_entry_from(grid, leaf, row + span.x1 + 1);
        if (leaf->has_repeats) {
            uint32_t middle = first_entry_from(grid, leaf, row + span.x0 + 1);
            scanner(scan, middle, end, flags | TAG_REPEAT);
            end = middle;
        }
        scanner(scan, first_entry_from(grid, leaf, row + back), end, flags);
    }
}

static void scan_leaves(const entry_scan *scan, stretch_scanner *scanner)
{
    const graze_grid *grid = scan->walk->grid;
    const box2 box = box2_of_extent(scan->bounds);
    for (uint32_t next = 0; next < grid->node_count;) {
        const grid_node *node = &grid->nodes[next];
        bool inside = next == 0 || box_is_in_region(box, box2_of_extent(node->region));
        next = inside ? next + 1 : node->after;
        if (inside && node->count && box2_overlap(box, box2_of_extent(node->bounds), true))
            scan_rows(scan, scanner, node, box);
    }
}

void gz_walk_region(const grid_walk *walk, const extent *box)
{
    entry_scan scan;
    scan.walk = walk, scan.bounds = *box;
    if (box2_is_valid(box2_of_extent(*box)))
        scan_leaves(&scan, gz_walk_loops[walk->backend]->region);
}

static num plan_leg(const graze_grid *grid, moving_box whole, num from, uint32_t steps)
{
    num to = END_OF_TIME;
    for (uint32_t next = 0; next < grid->node_count;) {
        const grid_node *node = &grid->nodes[next];
        bool reached = next == 0 || box_is_in_region(swept_box(leg_between(whole, from, to)),
                                                     box2_of_extent(node->region));
        next = reached ? next + 1 : node->after;
        if (!reached || !node->sorted) continue;
        const leaf_pace pace = pace_of(node, steps);
        to = end_of_leg(whole, from, to, &pace);
    }
    return to;
}

void gz_walk_path(const grid_walk *walk, const extent *box, graze_real dx, graze_real dy)
{
    moving_box whole = {box2_of_extent(*box), {dx, dy}};
    if (!box2_is_valid(whole.box) || !vec2_is_number(whole.motion)) return;
    whole.box = padded_for_legs(whole);
    entry_scan scan = {.walk = walk,
                       .whole = extent_of(swept_box(whole)),
                       .before = extent_of(box2_empty()),
                       .dx = dx,
                       .dy = dy};
    num from = 0;
    for (uint32_t steps = 1; from < END_OF_TIME && from <= walk->until;
         steps = lesser(steps + 1, MOST_STEPS)) {
        num to = plan_leg(walk->grid, whole, from, steps);
        scan.bounds = extent_of(swept_box(leg_between(whole, from, to)));
        scan_leaves(&scan, gz_walk_loops[walk->backend]->leg);
        scan.before = scan.bounds;
        from = to;
    }
}
