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

/* Visits at least those that a box meets on a motion which has these bounds, in any order. */
void gz_walk_near(const grid_walk *walk, const extent *bounds, graze_real dx, graze_real dy);

enum { WALK_FINDS = HAS_LARGE_STACK ? 32 : 4, WALK_PADDING = MAX_LANES > 1 ? 16 : 1 };

/* A path as a whole, while one of its legs is walked. */
typedef struct walk_path {
    extent box;    /* at the start */
    extent before; /* the bounds of the leg before, whose shapes are done */
    graze_real dx, dy;
} walk_path;

/* What a walk seeks, how far it has come, and what it has found and not yet visited. The loops come
 * back to it before any visit, so that their vectors are off the stack. */
typedef struct walk_state {
    const graze_grid *grid;
    extent bounds;
    graze_real run_x,
        run_y;             /* the motion that has those bounds, or 0 if they are all that matters */
    const walk_path *path; /* or NULL */
    bool touching, proves;

    uint32_t rows_done, at; /* in the current leaf or list; `at` is 0 at the start of a row */
    uint32_t count, shape[WALK_FINDS + WALK_PADDING];
    uint32_t sure_count;
    union {
        uint32_t sure[WALK_FINDS + WALK_PADDING]; /* if it proves: shapes that overlap the bounds */
        graze_real arrival[WALK_FINDS + WALK_PADDING]; /* on a path: no later than any hit */
    } also;
} walk_state;

/* The first two stop when either list is full, and say whether they came to the end. */
typedef struct walk_loops {
    bool (*scan_list)(walk_state *state);
    /* It adds suspects, of which the last keeps those that are sought. */
    bool (*scan_leaf)(walk_state *state, const grid_node *leaf);
    void (*try_suspects)(walk_state *state);
} walk_loops;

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
