/* The inside of a crowd, and the stages of a separation:
 *
 * 1. Each member *walks*. Near walls it gets *fences*: half-planes that have every wall within its
 *    reach behind them. A short push that keeps within those is safe, so few need a sweep.
 * 2. Contacts are found once, between shapes that are grown to take in near misses.
 * 3. Jacobi passes over those find the pushes. Pairs are sorted, so sums have one order. */
#ifndef GRAZE_CROWD_CROWD_H
#define GRAZE_CROWD_CROWD_H

#include "graze/crowd.h"
#include "soa/grid/grid.h"

enum { MOST_FENCES = 4 };

/* The pushes p with p . normal >= offset, in a layout that every backend shares. */
typedef struct member_fences {
    graze_real nx[MOST_FENCES], ny[MOST_FENCES], offset[MOST_FENCES];
    uint32_t count;
} member_fences;

/* Each member has four values in `moves`. Its stride is the part of its walk that it may give back.
 */
enum { PUSH_X, PUSH_Y, STRIDE_X, STRIDE_Y, QUAD };

/* And eight in `sums`: what its contacts ask it to give back, with the sum of their squares; and
 * what they ask of it by mass, with the sum of its shares. */
enum { SUM_X, SUM_Y, SUM_WEIGHT, SUMS = 2 * QUAD };

typedef struct crowd_columns {
    graze_real *x0, *y0, *x1, *y1, *radius; /* its shape where it has walked to, grown by: */
    graze_real *margin;
    graze_real *x, *y; /* where that is; and at last, where it ends */
    graze_real *mass, *push_limit;
    graze_real *leeway; /* how much longer than its stride a push may be, and need no sweep */
    graze_real *moves, *sums;
    uint32_t *layer, *mask;
    uint32_t *flags;  /* of graze_move_flag */
    uint32_t *fenced; /* the rows of those that have fences; and at last, of those to sweep */
    member_fences *fences;
    uint8_t *kind;
} crowd_columns;

/* The normal points from b to a. The depth is below 0 for a near miss. */
typedef struct crowd_contacts {
    uint32_t *a, *b;
    graze_real *nx, *ny, *depth;
    graze_real *share; /* a's, as a unit */
    uint32_t count;
} crowd_contacts;

struct graze_crowd {
    graze_grid *grid;
    uint32_t capacity, pair_capacity;
    uint32_t count, fenced_count;
    crowd_columns members;
    crowd_contacts contacts;
};

/* One backend's loops. */
typedef struct crowd_loops {
    /* Takes the margins and the softness off the depths, and finds the shares. */
    void (*weigh_contacts)(const graze_crowd *crowd, graze_real softness);
    /* The two halves of a pass. */
    void (*sum_contacts)(const graze_crowd *crowd);
    void (*take_sums)(const graze_crowd *crowd);
    /* Makes the pushes that are within their leeway, and lists the rest. */
    void (*make_pushes)(graze_crowd *crowd);
} crowd_loops;

static inline bool softness_is_valid(graze_real softness)
{
    return softness >= 0 && softness < GRAZE_REAL(1);
}

#endif
