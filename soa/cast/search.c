/* From a request to batches, and from a leg's candidates to hits. */
#include "soa/cast/search.h"

#include "kernels/views.h"
#include "soa/grid/layers.h"

BACKEND_TABLES(leg_loop, gz_leg_loop);

test_job gz_cast_tests(const cast_search *search, const uint32_t *a, const uint32_t *targets,
                       uint32_t count)
{
    return (test_job){.a = search->request->shapes,
                      .b = &search->request->grid->shapes,
                      .a_rows = a,
                      .b_rows = targets,
                      .count = count,
                      .verb = VERB_SWEEP,
                      .backend = search->query.options.backend,
                      .touching = search->query.options.touching};
}

static bool may_hit(const cast_search *search, uint32_t a, uint32_t b)
{
    const cast_request *request = search->request;
    if (request->ignored && request->ignored[a] == b) return false;
    return layers_meet(request->shapes, a, &request->grid->shapes, b,
                       search->query.options.either_mask) &&
           (!request->filter || request->filter(request->context, a, b));
}

static uint32_t keep_allowed(cast_search *search, uint32_t count)
{
    const cast_request *request = search->request;
    const graze_grid *grid = request->grid;
    if (!request->ignored && !request->filter && !has_layers(request->shapes) &&
        !has_layers(&grid->shapes))
        return count;
    uint32_t *legs = search->query.a, *targets = search->query.b, kept = 0;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t leg = legs[k], target = targets[k];
        legs[kept] = leg, targets[kept] = target;
        kept +=
            may_hit(search, search->first + search->legs.cast[leg], index_of_target(grid, target));
    }
    return kept;
}

/* Tests 1 to BATCH candidates from `first`. */
static void test_cast_candidates(cast_search *search, uint32_t first, uint32_t count)
{
    const uint32_t *legs = search->query.a + first, *targets = search->query.b + first;
    uint32_t a[BATCH], row = 0;
    do a[row] = search->first + search->legs.cast[legs[row]];
    while (++row < count);

    test_job job = gz_cast_tests(search, a, targets, count);
    batch_results results;
    gz_run_batch(&job, 0, &results);
    for (uint32_t word = 0; 32 * word < count; word++)
        for (uint32_t bits = results.hit[word]; bits; bits &= bits - 1) {
            uint32_t k = 32 * word + lowest_bit(bits);
            search->take(search, &(cast_hit){legs[k], a[k] - search->first, targets[k],
                                             results.column[HIT_T][k], &results, k});
        }
}

static void sift_cast_candidates(grid_search *query, uint32_t count)
{
    cast_search *search = (cast_search *)query;
    count = keep_allowed(search, count);
    for (uint32_t first = 0; first < count; first += BATCH)
        test_cast_candidates(search, first, lesser(count - first, BATCH));
}

graze_status gz_begin_casts(cast_search *search, const cast_request *request, hit_taker *take,
                            void *taken)
{
    grid_search *query = &search->query;
    if (!request->grid) return GRAZE_NULL_POINTER;
    TRY(gz_check_shapes(request->shapes));
    TRY(gz_resolve_options(request->options, &query->options));
    query->grid = request->grid;
    query->bounds_touch = true;
    query->tests_by_place = request->grid->entries_are_shapes;
    query->sift = sift_cast_candidates;
    const leg_columns *path = &search->legs.path;
    search->leg_bounds = graze_boxes(path->x0, path->y0, path->x1, path->y1, CASTS);
    query->queries = request->shapes, query->options.swept = true;
    bool filtered = occupancy_may_pay(query) && gz_draw_occupancy(query, &search->map);
    query->filter = filtered ? &search->map : NULL;
    search->request = request;
    search->take = take, search->taken = taken;
    search->first = search->count = 0;
    return GRAZE_OK;
}

bool gz_cast_batch(cast_search *search, uint32_t end)
{
    search->first += search->count;
    search->count = lesser(end - search->first, CASTS);
    if (search->count == 0) return false;
    (*gz_leg_loop[search->query.options.backend])(search);
    return true;
}

void gz_query_legs(cast_search *search)
{
    gz_query_bounds(&search->query, &search->leg_bounds, 0, 0, search->legs.count);
}

void gz_query_short_legs(cast_search *search)
{
    if (!HAS_OCCUPANCY || !search->query.filter) {
        gz_query_legs(search);
        return;
    }
    gz_query_if_occupied(&search->query, &search->leg_bounds, 0, 0, search->legs.count);
    gz_query_passed(&search->query);
}
