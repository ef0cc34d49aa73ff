/* A search: a sweep or a query finds boxes that meet, and search.c sifts them into the output. */
#ifndef GRAZE_GRID_SEARCH_H
#define GRAZE_GRID_SEARCH_H

#include "soa/grid/grid.h"

/* Candidates are sifted whenever this many have gathered. */
enum { CANDIDATES = BATCH > MAX_LANES ? 4 * BATCH - MAX_LANES : 1 };

typedef struct grid_search {
    const graze_grid *grid;
    const graze_shapes *queries; /* NULL for pairs within the grid */
    graze_options options;
    graze_pairs *out;
    uint64_t candidates;
    uint8_t verb;        /* a test_verb */
    bool needs_test;     /* bounds that meet are not yet a hit */
    bool bounds_touch;   /* bounds that only touch count as meeting */
    bool keeps_lowest;   /* the output is full, and has become a heap */
    bool tests_by_place; /* candidates name an entry's place as b, not its shape */
    uint32_t a[CANDIDATES + MAX_LANES], b[CANDIDATES + MAX_LANES];
} grid_search;

/* Takes the first `count` candidates. */
void gz_sift_candidates(grid_search *search, uint32_t count);

typedef void (*sweep_loop)(grid_search *search);

/* For `count` queries from `first`, whose bounds fill whole vectors of `bounds` from `row`. */
typedef void (*query_loop)(grid_search *search, const graze_shapes *bounds, uint32_t row,
                           uint32_t first, uint32_t count);

#endif
