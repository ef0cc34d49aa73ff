#include "soa/grid/walk.h"

#include "soa/grid/legs.h"

BACKEND_TABLES(walk_loops, gz_walk_loops);

static void visit_nearest_first(const grid_walk *walk, entry_scan *scan)
{
    for (uint32_t left = scan->count; left;) {
        uint32_t nearest = 0;
        for (uint32_t k = 1; k < left; k++)
            nearest = scan->arrival[k] < scan->arrival[nearest] ? k : nearest;
        if (scan->arrival[nearest] > walk->until) return;
        walk->visit(walk->context, &scan->place[nearest], 1);
        left--;
        scan->place[nearest] = scan->place[left], scan->arrival[nearest] = scan->arrival[left];
    }
}

KERNEL void visit_finds(const grid_walk *walk, entry_scan *scan, bool is_leg)
{
    if (is_leg)
        visit_nearest_first(walk, scan);
    else
        walk->visit(walk->context, scan->place, scan->count);
    scan->count = 0;
}

LONG_KERNEL void scan_stretch(const grid_walk *walk, entry_scan *scan, bool is_leg, uint32_t at,
                              uint32_t end, uint32_t flags)
{
    const walk_loops *loops = gz_walk_loops[walk->backend];
    while ((at = (is_leg ? loops->leg : loops->region)(scan, at, end, flags)) < end)
        visit_finds(walk, scan, is_leg);
}

/* As a batch of queries does, it looks back by the reach, and counts repeats only there. */
KERNEL void scan_rows(const grid_walk *walk, entry_scan *scan, bool is_leg, const grid_node *leaf)
{
    const box2 box = box2_of_extent(scan->bounds);
    cell_span span = span_of(&leaf->cells, box);
    uint32_t flags =
        leaf == walk->grid->nodes ? 0 : flags_in_region(box, box2_of_extent(leaf->region));
    uint32_t back = span.x0 - lesser(span.x0, leaf->cells.reach);
    for (uint32_t y = span.y0; y <= span.y1; y++, flags |= TAG_CONTINUED_Y) {
        uint32_t row = y * lattice_columns(&leaf->cells);
        uint32_t end = first_entry_from(walk->grid, leaf, row + span.x1 + 1);
        if (leaf->has_repeats) {
            uint32_t middle = first_entry_from(walk->grid, leaf, row + span.x0 + 1);
            scan_stretch(walk, scan, is_leg, middle, end, flags | TAG_REPEAT);
            end = middle;
        }
        scan_stretch(walk, scan, is_leg, first_entry_from(walk->grid, leaf, row + back), end,
                     flags);
    }
}

LONG_KERNEL void scan_leaves(const grid_walk *walk, entry_scan *scan, bool is_leg)
{
    const graze_grid *grid = walk->grid;
    const box2 box = box2_of_extent(scan->bounds);
    scan->entries = grid->entries, scan->count = 0;
    for (uint32_t next = 0; next < grid->node_count;) {
        const grid_node *node = &grid->nodes[next];
        bool inside = next == 0 || box_is_in_region(box, box2_of_extent(node->region));
        next = inside ? next + 1 : node->after;
        if (inside && node->count && box2_overlap(box, box2_of_extent(node->bounds), true))
            scan_rows(walk, scan, is_leg, node);
    }
    visit_finds(walk, scan, is_leg);
}

void gz_walk_region(const grid_walk *walk, const extent *box)
{
    entry_scan scan;
    scan.bounds = *box, scan.touching = walk->touching;
    if (box2_is_valid(box2_of_extent(*box))) scan_leaves(walk, &scan, false);
}

static num plan_leg(const graze_grid *grid, moving_box whole, num from)
{
    num to = END_OF_TIME;
    for (uint32_t next = 0; next < grid->node_count;) {
        const grid_node *node = &grid->nodes[next];
        bool reached = next == 0 || box_is_in_region(swept_box(leg_between(whole, from, to)),
                                                     box2_of_extent(node->region));
        next = reached ? next + 1 : node->after;
        if (!reached || !node->sorted) continue;
        const leaf_pace pace = pace_of(node, MOST_STEPS);
        to = end_of_leg(whole, from, to, &pace);
    }
    return to;
}

void gz_walk_path(const grid_walk *walk, const extent *box, graze_real dx, graze_real dy)
{
    moving_box whole = {box2_of_extent(*box), {dx, dy}};
    if (!box2_is_valid(whole.box) || !vec2_is_number(whole.motion)) return;
    whole.box = padded_for_legs(whole);
    entry_scan scan;
    scan.box = extent_of(whole.box), scan.before = extent_of(box2_empty());
    scan.dx = dx, scan.dy = dy;
    /* A leg costs more here than in a batch, and what it finds less, so all are of the longest. */
    for (num from = 0, to; from < END_OF_TIME && from <= walk->until; from = to) {
        to = plan_leg(walk->grid, whole, from);
        scan.bounds = extent_of(swept_box(leg_between(whole, from, to)));
        scan_leaves(walk, &scan, true);
        scan.before = scan.bounds;
    }
}
