/* One box through a grid, still or moving, with no batch and little stack. */
#ifndef GRAZE_GRID_WALK_H
#define GRAZE_GRID_WALK_H

#include "soa/grid/grid.h"

enum { WALK_FINDS = BATCH > 1 ? 32 : 4 };

/* It is given the places of entries: once for each shape, whatever its layer. */
typedef void entry_visitor(void *context, const uint32_t *places, uint32_t count);

typedef struct grid_walk {
    const graze_grid *grid;
    entry_visitor *visit;
    void *context;
    uint8_t backend;  /* named */
    bool touching;    /* for a region: bounds that only touch it count */
    graze_real until; /* for a path: the time after which nothing is of interest. A visitor may
                         lower it. */
} grid_walk;

/* Visits the shapes whose bounds meet a box. */
void gz_walk_region(const grid_walk *walk, const extent *box);

/* Visits at least those that the box meets as it moves, one at a time and about the nearest first.
 */
void gz_walk_path(const grid_walk *walk, const extent *box, graze_real dx, graze_real dy);

/* What a walk seeks, and what it has found and not yet visited. */
typedef struct entry_scan {
    box_list entries;
    extent bounds;
    bool touching;
    /* For a leg of a path: the box, its motion, and the bounds of the leg before, whose entries are
     * done. */
    extent box, before;
    graze_real dx, dy;

    uint32_t count, place[WALK_FINDS + MAX_LANES];
    graze_real arrival[WALK_FINDS + MAX_LANES]; /* on a path, no later than any hit */
} entry_scan;

/* Adds those of the entries from `at` up to `end` that are sought and have none of `flags`, until
 * there are WALK_FINDS. Gives the place to go on from. */
typedef uint32_t stretch_scanner(entry_scan *scan, uint32_t at, uint32_t end, uint32_t flags);

typedef struct walk_loops {
    stretch_scanner *region, *leg;
} walk_loops;

#if LANES == 1
KERNEL extent extent_of(box2 box) { return (extent){box.min.x, box.min.y, box.max.x, box.max.y}; }

/* The shape of an entry, as the grid keeps it. */
KERNEL void place_entry(placed_shape *out, const graze_grid *grid, uint32_t place)
{
    const box_list *boxes = &grid->entries;
    if (grid->entries_are_shapes)
        *out = placed_box(
            (box2){vec2_load(boxes->x0, boxes->y0, place), vec2_load(boxes->x1, boxes->y1, place)});
    else
        place_row(out, &grid->shapes, entry_index(grid, place));
}
#endif

#endif
