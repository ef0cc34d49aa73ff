/* How casts search a grid.
 *
 * A batch of casts advances in rounds. In each, a cast goes one *leg*, a few cells long.
 * The legs query the grid, and what lies in their path gets the exact test over the whole motion.
 * A hit at time t is sure to be found on the leg that holds t, so a cast that has a hit before the
 * end of its leg can stop. The length of a leg changes the cost, never a result. */
#ifndef GRAZE_CAST_SEARCH_H
#define GRAZE_CAST_SEARCH_H

#include "kernels/driver.h"
#include "soa/arena.h"
#include "soa/cast/cast.h"
#include "soa/grid/occupancy.h"

/* Fewer on 32-bit targets, as WebAssembly's usual stack is 64 KB. */
enum { CASTS = BATCH == MAX_LANES ? BATCH : sizeof(void *) > 4 ? 256 : 64 };

/* The shortest leg: in fixed point, the step to which a hit's time is rounded down. */
#define INSTANT GRAZE_REAL(1.0 / 65536)
#define END_OF_TIME (GRAZE_REAL(1) + INSTANT)

/* Boxes and motions, one for each leg. */
typedef struct leg_columns {
    _Alignas(COLUMN_ALIGNMENT) graze_real x0[CASTS];
    graze_real y0[CASTS], x1[CASTS], y1[CASTS], dx[CASTS], dy[CASTS];
} leg_columns;

/* The casts still on their way. A leg holds the times from `from` up to, but not at, `to`. */
typedef struct cast_legs {
    leg_columns path;     /* the bounds of all that the leg covers, and the motion along it */
    uint32_t cast[CASTS]; /* its number in the batch */
    graze_real from[CASTS], to[CASTS];
    uint32_t count;
} cast_legs;

typedef struct cast_hit {
    uint32_t leg, cast;
    uint32_t target; /* a row of the grid's `shapes`: see index_of_target */
    graze_real t;
    const batch_results *results; /* the rest of it is in this `row` */
    uint32_t row;
} cast_hit;

typedef struct cast_search cast_search;

/* It may be given the same hit again on other legs. */
typedef void hit_taker(cast_search *search, const cast_hit *hit);

struct cast_search {
    grid_search query; /* first, so that its steps can find the rest; a is a leg, b a target */
    const cast_request *request;
    hit_taker *take;
    void *taken; /* for `take` */

    uint32_t first, count; /* the batch */
    cast_legs legs;
    graze_real deadline[CASTS]; /* later hits are of no interest; `take` may bring it forward */
    graze_shapes leg_bounds;    /* a view of the legs' paths */
    occupancy map;              /* drawn if it is the query's `filter` */
};

/* Checks a request, and readies a search for its first batch. */
graze_status gz_begin_casts(cast_search *search, const cast_request *request, hit_taker *take,
                            void *taken);

/* Gives the hits of the next batch of casts below `end` to `take`; false if none is left. */
bool gz_cast_batch(cast_search *search, uint32_t end);

/* Finds and tests the candidates of the current legs. */
void gz_query_legs(cast_search *search);

/* The same where each cast has one short leg, which may go through the bitmap. */
void gz_query_short_legs(cast_search *search);

/* The exact tests of these pairs of a cast and a target. */
test_job gz_cast_tests(const cast_search *search, const uint32_t *a, const uint32_t *targets,
                       uint32_t count);

/* Takes the batch through all its rounds. */
typedef void (*leg_loop)(cast_search *search);

static inline uint32_t index_of_target(const graze_grid *grid, uint32_t target)
{
    return grid->entries_are_shapes ? grid->entries.tag[target] & TAG_INDEX : target;
}

#endif
