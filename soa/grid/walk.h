/* One box through a grid, still or moving, with no batch and little stack. */
#ifndef GRAZE_GRID_WALK_H
#define GRAZE_GRID_WALK_H

#include "soa/grid/cells.h"

/* It is given shapes by their indices: each once, whatever its layer. */
typedef void shapes_visitor(void *context, const uint32_t *shapes, uint32_t count);

typedef struct grid_walk {
    const graze_grid *grid;
    shapes_visitor *visit;
    void *context;
    uint8_t backend;  /* named */
    bool touching;    /* for a region: bounds that only touch it count */
    graze_real until; /* for a path: the time after which nothing is of interest. A visitor may
                         lower it. */

    /* The rest may be zero. */
    uint32_t subtree; /* the node to search */
    /* For a region: it takes the place of `visit` for shapes whose bounds are known to overlap
     * that, without their having been read. */
    shapes_visitor *visit_sure;
    bool (*may_meet)(void *context, const aloof_crowd *crowd);
} grid_walk;

/* Visits the shapes whose bounds meet a box. */
void gz_walk_region(const grid_walk *walk, const extent *box);

/* Visits at least those that the box meets as it moves, one at a time and about the nearest first.
 */
void gz_walk_path(const grid_walk *walk, const extent *box, graze_real dx, graze_real dy);

/* Part of a path. */
typedef struct walk_leg {
    extent bounds, before; /* its own, and those of the leg before, whose shapes are done */
    extent box;            /* at the start of the whole motion */
    graze_real dx, dy;
    graze_real run_x, run_y; /* the leg's own motion, or 0 if its bounds will do */
} walk_leg;

typedef struct walk_loops {
    void (*region)(const grid_walk *walk, const extent *box);
    void (*leg)(const grid_walk *walk, const walk_leg *leg);
    /* It also visits some that are only near the bounds of that motion. */
    void (*suspects)(const grid_walk *walk, const extent *bounds, graze_real dx, graze_real dy);
} walk_loops;

extern const walk_loops VARIANT(gz_walk_loops);

#if LANES == 1
/* One of a grid's shapes, as it keeps it. */
KERNEL void place_held(placed_shape *out, const graze_grid *grid, uint32_t shape)
{
    if (grid->boxes_are_shapes)
        *out = placed_box(box_table_splat(grid->boxes, shape));
    else
        place_row(out, &grid->shapes, shape);
}
#endif

#endif
