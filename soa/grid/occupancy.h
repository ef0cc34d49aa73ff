/* When queries far outnumber a grid's shapes, most fall on empty ground. A coarse bitmap of where
 * the shapes lie drops those for the price of one bit, before they look up any cell. */
#ifndef GRAZE_GRID_OCCUPANCY_H
#define GRAZE_GRID_OCCUPANCY_H

#include "soa/grid/broad_phase.h"

enum { OCCUPANCY_SIDE = 128, OCCUPANCY_CELLS = OCCUPANCY_SIDE * OCCUPANCY_SIDE };

/* A query that spans more cells than this is rare or large, and always passes. */
enum { FURTHEST_REACH = 8 };

/* Small machines have no stack to spare for one. */
enum { HAS_OCCUPANCY = BATCH > MAX_LANES };

typedef struct occupancy {
    cell_axis x, y;

    /* A cell's bit is set if a shape lies in it, or within this many cells after it. So the bit at
     * a query's min corner answers for the whole of it, unless it reaches further. */
    uint32_t reach_x, reach_y;
    uint32_t bits[HAS_OCCUPANCY ? OCCUPANCY_CELLS / 32 : 1];
    uint32_t seen, passed; /* queries, so far */

    /* The bounds and indices of queries that have passed, until there is a batch of them. */
    uint32_t count;
    graze_real x0[BATCH + MAX_LANES], y0[BATCH + MAX_LANES];
    graze_real x1[BATCH + MAX_LANES], y1[BATCH + MAX_LANES];
    uint32_t name[BATCH + MAX_LANES];
} occupancy;

/* Whether there are enough queries to repay drawing the bitmap, and stack to hold it. */
static inline bool occupancy_may_pay(const graze_grid *grid, uint32_t queries)
{
    uint32_t held = grid->shapes.count;
    return HAS_OCCUPANCY && held >= 8 && queries >= 1024 && queries / 16 >= held;
}

/* False if the shapes leave too little ground empty. */
bool gz_draw_occupancy(occupancy *map, const broad_phase *phase, const graze_shapes *queries,
                       bool swept);

/* gz_query_candidates for the boxes that pass, which may wait until the second is called. */
void gz_query_if_occupied(occupancy *map, broad_phase *phase, const query_range *queries);
void gz_query_passed(occupancy *map, broad_phase *phase);

/* Adds the queries from `row` on that pass, until a batch waits. Gives the row to go on from. */
typedef uint32_t (*occupancy_loop)(occupancy *map, const query_range *queries, uint32_t row);

#endif
