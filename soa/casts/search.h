/* What every cast shares: its checked request, and where its hits go. */
#ifndef GRAZE_CASTS_SEARCH_H
#define GRAZE_CASTS_SEARCH_H

#include "kernels/shape/layers.h"
#include "kernels/verbs/driver.h"
#include "soa/casts/casts.h"
#include "soa/grid/grid.h"

typedef struct cast_hit {
    uint32_t cast, target; /* rows of the request's shapes, and of the grid's */
    graze_real deadline;   /* the cast's, so far */
    graze_hit hit;
} cast_hit;

/* Gives the cast's new deadline: the time after which its hits are of no interest. */
typedef graze_real hit_taker(void *context, const cast_hit *hit);

typedef struct cast_search {
    const cast_request *request;
    pair_test test;
    bool either_mask;
    const struct occupancy *map; /* or NULL */

    hit_taker *take;
    /* Called after the hits of each batch, with its range of casts. It may be NULL. */
    void (*end_batch)(void *context, uint32_t first, uint32_t count);
    void *context;
    bool each_once; /* otherwise a hit may be given again */
} cast_search;

/* Checks a request, and sets the fields before `take`. */
graze_status gz_begin_casts(cast_search *search, const cast_request *request);

/* Runs the request's only cast. */
void gz_cast_alone(const cast_search *search);

/* Runs the casts from `first`, a multiple of BATCH, up to `end`, with a taker that writes to `out`.
 * It may change the search, which is its own. */
typedef void batch_caster(cast_search *search, uint32_t first, uint32_t end, graze_hits *out);

/* Has a caster run the first `count`, on the grid's jobs if it has any. The second draws a map
 * first, if that may pay. */
void gz_share_casts(cast_search *search, uint32_t count, batch_caster *caster, graze_hits *out);
void gz_cast_many(cast_search *search, uint32_t count, batch_caster *caster, graze_hits *out);

/* The first hits of many casts on a few targets. False if they are not that, or a map would not
 * pay. */
bool gz_cast_volley(cast_search *search, graze_hits *out);

/* What casters call. */
void gz_cast_in_batches(const cast_search *search, uint32_t first, uint32_t end);

/* Whether cast_may_hit can be false. */
static inline bool casts_are_filtered(const cast_search *search)
{
    const cast_request *request = search->request;
    return request->ignored || request->filter || has_layers(request->shapes) ||
           has_layers(&request->grid->shapes);
}

static inline bool cast_may_hit(const cast_search *search, uint32_t a, uint32_t b)
{
    const cast_request *request = search->request;
    if (request->ignored && request->ignored[a] == b) return false;
    return layers_meet(request->shapes, a, &request->grid->shapes, b, search->either_mask) &&
           (!request->filter || request->filter(request->context, a, b));
}

/* The exact tests of these pairs of a cast and a target's place: see shift_to_place. */
static inline test_job cast_tests(const cast_search *search, const uint32_t *a,
                                  const uint32_t *places, uint32_t count)
{
    return (test_job){search->request->shapes, &search->request->grid->shapes, a, places, count,
                      .test = search->test};
}

#endif
