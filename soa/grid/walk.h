/* One box through a grid, still or moving, with no batch and little stack. */
#ifndef GRAZE_GRID_WALK_H
#define GRAZE_GRID_WALK_H

#include "soa/grid/grid.h"

/* It is given the place of an entry: once for each shape, whatever its layer. */
typedef void entry_visitor(void *context, uint32_t place);

typedef struct grid_walk {
    const graze_grid *grid;
    entry_visitor *visit;
    void *context;
    uint8_t backend; /* named */
    /* For a path: the time after which nothing is of interest. A visitor may bring it forward. */
    graze_real until;
} grid_walk;

/* Visits the shapes whose bounds overlap or touch a box. */
void gz_walk_region(const grid_walk *walk, const extent *box);

/* Visits at least those that the box meets as it moves, the nearer legs first. */
void gz_walk_path(const grid_walk *walk, const extent *box, graze_real dx, graze_real dy);

/* What is sought in the entries from `at` up to `end` that have none of `flags`. */
typedef struct entry_scan {
    const grid_walk *walk;
    extent bounds;
    /* For a leg of a path: the bounds and motion of the whole, and the bounds of the leg before,
     * whose entries have been visited. */
    extent whole, before;
    graze_real dx, dy;
} entry_scan;

typedef void stretch_scanner(const entry_scan *scan, uint32_t at, uint32_t end, uint32_t flags);

typedef struct walk_loops {
    stretch_scanner *region, *leg;
} walk_loops;

#if LANES == 1
KERNEL extent extent_of(box2 box) { return (extent){box.min.x, box.min.y, box.max.x, box.max.y}; }

/* The shape of an entry, as the grid keeps it. */
KERNEL void place_entry(placed_shape *out, const graze_grid *grid, uint32_t place)
{
    place_row(out, &grid->shapes, grid->entries_are_shapes ? place : entry_index(grid, place));
}
#endif

#endif
