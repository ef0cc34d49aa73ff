/* A search: a sweep or a query finds boxes that meet, and search.c sifts them into the output. */
#ifndef GRAZE_GRID_SEARCH_H
#define GRAZE_GRID_SEARCH_H

#include "soa/grid/grid.h"

/* Candidates are sifted whenever this many have gathered. */
enum { CANDIDATES = BATCH > MAX_LANES ? 4 * BATCH - MAX_LANES : MAX_LANES };

/* A stretch is a run of entries for one query. Its tag is the query's row in the batch, and the
 * flags of the entries to pass over. It has a bit for each entry that may still be a hit. */
typedef struct stretch_list {
    const graze_real *x0, *y0, *x1, *y1; /* the queries' bounds */
    uint32_t count;
    uint32_t tag[CANDIDATES], at[CANDIDATES], bits[CANDIDATES];
} stretch_list;

typedef struct grid_search grid_search;
typedef struct occupancy occupancy;

/* Clears the bits of the entries that are no candidates. */
typedef void (*mark_loop)(const grid_search *search, stretch_list *list);

struct grid_search {
    const graze_grid *grid;
    const graze_shapes *queries; /* NULL for pairs within the grid */
    graze_options options;
    graze_pairs *out;
    occupancy *filter; /* while queries go through one: see occupancy.h */
    uint64_t candidates;
    uint8_t verb;        /* a test_verb */
    bool needs_test;     /* bounds that meet are not yet a hit */
    bool bounds_touch;   /* bounds that only touch count as meeting */
    bool keeps_lowest;   /* the output is full, and has become a heap */
    bool tests_by_place; /* candidates name an entry's place as b, not its shape */

    /* The steps of a query that casts replace. `sift` takes the first `count` candidates. */
    mark_loop mark;
    void (*sift)(grid_search *search, uint32_t count);
    uint32_t a[CANDIDATES + MAX_LANES], b[CANDIDATES + MAX_LANES];
};

/* Takes the first `count` candidates. */
void gz_sift_candidates(grid_search *search, uint32_t count);

typedef void (*sweep_loop)(grid_search *search);

/* For `count` queries from `first`, whose bounds fill whole vectors of `bounds` from `row`. */
typedef void (*query_loop)(grid_search *search, const graze_shapes *bounds, uint32_t row,
                           uint32_t first, uint32_t count);

/* The loop that marks the entries whose bounds meet a query's. */
mark_loop gz_bounds_marker(uint32_t backend);

/* Runs the query loop of the search's backend. */
void gz_query_bounds(grid_search *search, const graze_shapes *bounds, uint32_t row, uint32_t first,
                     uint32_t count);

#endif
