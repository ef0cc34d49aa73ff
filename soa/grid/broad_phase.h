/* The broad phase: a range of entries or of queries goes in, and candidates come out, which are the
 * pairs whose bounds meet. It changes nothing but itself, so ranges may run side by side. */
#ifndef GRAZE_GRID_BROAD_PHASE_H
#define GRAZE_GRID_BROAD_PHASE_H

#include "soa/grid/grid.h"

/* Candidates are handed over whenever this many have gathered. */
enum { CANDIDATES = BATCH > MAX_LANES ? 2 * BATCH - MAX_LANES : MAX_LANES };

/* The most in one range, which is more than a batch. */
enum { QUERIES = BATCH > MAX_LANES ? 4 * BATCH : SPAN };

/* It may overwrite them. */
typedef void candidate_taker(void *context, uint32_t *a, uint32_t *b, uint32_t count);

typedef struct broad_phase {
    const graze_grid *grid;
    candidate_taker *take;
    void *context;
    uint8_t backend;
    bool touching; /* bounds that only touch count as meeting */
    bool by_place; /* a query's candidates name an entry's place as b, not its shape */
    uint32_t a[CANDIDATES + MAX_LANES], b[CANDIDATES + MAX_LANES];
} broad_phase;

/* The pairs, a < b, that the entries from `first` up to `end` answer for. Both are
 * multiples of MAX_LANES, or `end` is the grid's entry_capacity. */
void gz_pair_candidates(broad_phase *phase, uint32_t first, uint32_t end);

/* Up to QUERIES boxes, in columns that fill whole vectors. */
typedef struct query_range {
    const graze_real *x0, *y0, *x1, *y1;
    /* If not NULL, each box is the bounds of this motion, and only entries in its path count. */
    const graze_real *dx, *dy;
    const uint32_t *name; /* what candidates give as a; NULL for first, first + 1, ... */
    uint32_t first, count;
} query_range;

void gz_query_candidates(broad_phase *phase, const query_range *queries);

/* A stretch is a run of entries for one query. Its tag is the query's row in the range, and the
 * flags of the entries to pass over. It has a bit for each entry that may still be a candidate. */
typedef struct stretch_list {
    uint32_t count;
    uint32_t tag[CANDIDATES], at[CANDIDATES], bits[CANDIDATES];
} stretch_list;

/* One backend's loops, each in a table of its own so that only those in use are linked. */
typedef void (*pairs_loop)(broad_phase *phase, uint32_t first, uint32_t end);
typedef void (*query_loop)(broad_phase *phase, const query_range *queries);

/* Clears the bits of the entries that are no candidates. */
void VARIANT(gz_mark_stretches)(const broad_phase *phase, const query_range *queries,
                                stretch_list *list);

#endif
