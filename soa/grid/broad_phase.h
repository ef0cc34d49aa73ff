/* The broad phase: a range of entries or of queries goes in, and candidates come out, which are the
 * pairs whose bounds meet. It changes nothing but itself, so ranges may run side by side. */
#ifndef GRAZE_GRID_BROAD_PHASE_H
#define GRAZE_GRID_BROAD_PHASE_H

#include "soa/grid/grid.h"

/* Candidates that come one by one are handed over this many at a time. */
enum { CANDIDATES = BATCH };

/* The most in one range, which is more than a batch. */
enum { QUERIES = 192 };

/* It may overwrite them. */
typedef void candidate_taker(void *context, uint32_t *a, uint32_t *b, uint32_t count);

/* Whether the query that candidates name as `a` may meet any of a crowd's shapes. */
typedef bool crowd_filter(void *context, uint32_t a, const aloof_crowd *crowd);

typedef struct broad_phase {
    const graze_grid *grid;
    const struct occupancy *map; /* or NULL */
    candidate_taker *take;
    crowd_filter *may_meet; /* or NULL */
    void *context;
    uint8_t backend;
    bool touching;    /* bounds that only touch count as meeting */
    bool specks_meet; /* one another */
    bool is_loose;    /* pairs within the grid may include some whose bounds only come close */

} broad_phase;

/* With no map and no filter; the flags past `touching` are false. */
KERNEL void begin_broad_phase(broad_phase *phase, const graze_grid *grid, uint8_t backend,
                              candidate_taker *take, void *context)
{
    phase->grid = grid, phase->map = NULL;
    phase->take = take, phase->may_meet = NULL, phase->context = context;
    phase->backend = backend, phase->touching = true;
    phase->specks_meet = phase->is_loose = false;
}

/* The pairs within a grid come in parts, which are the same for any count of workers. */
enum { ENTRIES_A_PART = 4096 };

static inline uint32_t parts_of_pairs(const graze_grid *grid)
{
    return HAS_LARGE_STACK ? (grid->entry_capacity - grid->first_entry) / ENTRIES_A_PART + 1 : 1;
}

/* The pairs, a < b, of one part. */
void gz_pair_candidates(broad_phase *phase, uint32_t part);

/* Up to QUERIES boxes, or with a map up to 65,536, in columns that fill whole vectors. */
typedef struct query_range {
    const graze_real *x0, *y0, *x1, *y1;
    /* If not NULL, each box is the bounds of this motion, and only boxes in its path count. Then
     * there are at most half as many, and the phase has no map. */
    const graze_real *dx, *dy;
    uint32_t first, count; /* candidates name them first, first + 1, ... as a */
    uint32_t subtree;      /* the node to search: 0 for the whole grid */
} query_range;

void gz_query_candidates(broad_phase *phase, const query_range *queries);

/* The shapes whose first entries are among some of a leaf's, and how many they are. */
uint32_t gz_shapes_of_entries(const graze_grid *grid, uint32_t first, uint32_t count,
                              uint32_t *shapes);

/* One backend's loops, each in a table of its own so that only those in use are linked. */
typedef void (*list_pairs_loop)(broad_phase *phase);
/* The pairs that a leaf's entries from `first` up to `end` answer for: at most a part. */
typedef void (*leaf_pairs_loop)(broad_phase *phase, const grid_node *leaf, uint32_t first,
                                uint32_t end);
typedef void (*query_loop)(broad_phase *phase, const query_range *queries);

#endif
