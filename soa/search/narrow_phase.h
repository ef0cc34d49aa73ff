/* One search of a grid, and the narrow phase that takes its candidates to the output. */
#ifndef GRAZE_SEARCH_NARROW_PHASE_H
#define GRAZE_SEARCH_NARROW_PHASE_H

#include "kernels/verbs/driver.h"
#include "soa/grid/broad_phase.h"

typedef struct grid_search {
    const graze_grid *grid;
    const graze_shapes *queries; /* NULL for the pairs within the grid */
    const struct occupancy *map; /* or NULL */

    /* The two sides of the output, as exact tests and layers read them. If it is `swapped`, a is
     * the grid's. The geometry of the grid's shape i is in row i << shift. */
    const graze_shapes *a, *b;
    uint8_t shift;
    bool swapped;
    const graze_real *circles; /* see test_job */

    pair_test test; /* VERB_CONTAINS asks whether b holds a */
    bool sorted, either_mask;
    bool needs_test;   /* bounds that meet are not yet a hit */
    bool bounds_touch; /* bounds that only touch count as meeting */
    bool specks_meet;
    bool counts_candidates; /* so they must be just those whose bounds meet */

    graze_pairs *out;
    graze_hits *hits; /* if not NULL, this is the output, and takes all of each test's result */
    uint64_t candidates;
    struct kind_queues *queues; /* or NULL */
} grid_search;

/* Sets all but the output. `options` are resolved. */
void gz_plan_grid_search(grid_search *search, const graze_grid *grid, const graze_shapes *queries,
                         test_verb verb, const graze_options *options);

/* Runs it, on the grid's jobs if it has any. */
graze_status gz_run_grid_search(grid_search *search);

/* A broad phase whose candidates go to the search's output. */
void gz_begin_search_phase(broad_phase *phase, grid_search *search);

/* For candidates that are all between the same two kinds, and a context that is their search. */
candidate_taker gz_test_queued_candidates;

/* The queries come in parts of this many, which are the same for any count of workers. */
enum { QUERIES_A_PART = 8 * QUERIES };

void gz_search_for_many(grid_search *search, uint32_t first, uint32_t end);
void gz_search_for_one(grid_search *search);

#endif
