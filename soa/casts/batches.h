/* A batch of casts advances in rounds, in each of which every cast goes one leg. The legs query the
 * grid, and what lies in their path gets the exact test over the whole motion. A cast stops once it
 * has a hit before the end of its leg. */
#ifndef GRAZE_CASTS_BATCHES_H
#define GRAZE_CASTS_BATCHES_H

#include "soa/arena.h"
#include "soa/grid/grid.h"

/* Boxes and motions, one for each leg. */
typedef struct leg_columns {
    _Alignas(COLUMN_ALIGNMENT) graze_real x0[BATCH];
    graze_real y0[BATCH], x1[BATCH], y1[BATCH], dx[BATCH], dy[BATCH];
} leg_columns;

typedef struct cast_batch {
    const struct cast_search *search;
    const graze_grid *grid;
    const graze_shapes *shapes;
    uint32_t first, count;

    /* The casts still on their way. A leg holds the times from `from` up to, but not at, `to`. */
    uint32_t legs;
    leg_columns path;     /* the bounds of all that the leg covers, and the motion along it */
    uint32_t cast[BATCH]; /* its number in the batch */
    graze_real from[BATCH], to[BATCH];

    graze_real deadline[BATCH]; /* by cast */
} cast_batch;

typedef struct leg_loops {
    /* Gives each cast one leg for all its motion, and says how far the longest goes on each axis.
     */
    void (*start)(cast_batch *batch, graze_real longest[2]);
    /* Takes the casts' still bounds in `wholes`, and pads them and adds their motions. */
    void (*load_motions)(const cast_batch *batch, leg_columns *wholes);
    /* Settles where each leg ends, and writes its path. */
    void (*plan)(cast_batch *batch, const leg_columns *wholes, uint32_t steps);
    /* Keeps the casts that must go on, each with a leg for all the rest of its motion. */
    void (*advance)(cast_batch *batch, leg_columns *wholes);
} leg_loops;

#endif
