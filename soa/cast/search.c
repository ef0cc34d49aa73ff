#include "soa/cast/search.h"

#include "kernels/driver.h"
#include "kernels/views.h"
#include "soa/grid/layers.h"

BACKEND_TABLES(walk_loop, gz_walk_loop);

graze_status gz_begin_casts(cast_search *search, const cast_request *request, hit_taker *take,
                            void *taken)
{
    graze_options options;
    if (!request->grid) return GRAZE_NULL_POINTER;
    TRY(gz_check_shapes(request->shapes));
    TRY(gz_resolve_options(request->options, &options));
    search->request = request;
    search->take = take, search->taken = taken;
    search->backend = options.backend;
    search->touching = options.touching, search->either_mask = options.either_mask;
    search->first = search->count = 0;
    return GRAZE_OK;
}

bool gz_cast_batch(cast_search *search, uint32_t end)
{
    search->first += search->count;
    search->count = lesser(end - search->first, CASTS);
    if (search->count == 0) return false;
    (*gz_walk_loop[search->backend])(search);
    return true;
}

static test_job sweeps_of(const cast_search *search, const uint32_t *a, const uint32_t *targets,
                          uint32_t count)
{
    return (test_job){.a = search->request->shapes,
                      .b = &search->request->grid->shapes,
                      .a_rows = a,
                      .b_rows = targets,
                      .count = count,
                      .verb = VERB_SWEEP,
                      .backend = search->backend,
                      .touching = search->touching};
}

static bool may_hit(const cast_search *search, uint32_t a, uint32_t b)
{
    const cast_request *request = search->request;
    if (request->ignored && request->ignored[a] == b) return false;
    return layers_meet(request->shapes, a, &request->grid->shapes, b, search->either_mask) &&
           (!request->filter || request->filter(request->context, a, b));
}

static uint32_t keep_allowed(cast_search *search, uint32_t count)
{
    const cast_request *request = search->request;
    const graze_grid *grid = request->grid;
    if (!request->ignored && !request->filter && !has_layers(request->shapes) &&
        !has_layers(&grid->shapes))
        return count;
    uint32_t kept = 0;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t leg = search->leg[k], place = search->place[k];
        search->leg[kept] = leg, search->place[kept] = place;
        kept += may_hit(search, search->first + search->legs.cast[leg],
                        grid->entries.tag[place] & TAG_INDEX);
    }
    return kept;
}

/* Tests up to BATCH candidates from `first`. */
static void take_hits(cast_search *search, uint32_t first, uint32_t count)
{
    const graze_grid *grid = search->request->grid;
    const uint32_t *legs = search->leg + first;
    uint32_t a[BATCH], *targets = search->place + first;
    for (uint32_t k = 0; k < count; k++) a[k] = search->first + search->legs.cast[legs[k]];
    if (!grid->entries_are_shapes)
        for (uint32_t k = 0; k < count; k++) targets[k] = grid->entries.tag[targets[k]] & TAG_INDEX;

    test_job job = sweeps_of(search, a, targets, count);
    batch_results results;
    gz_run_batch(&job, 0, &results);
    for (uint32_t word = 0; 32 * word < count; word++)
        for (uint32_t bits = results.hit[word]; bits; bits &= bits - 1) {
            uint32_t k = 32 * word + lowest_bit(bits);
            cast_hit hit = {legs[k], a[k] - search->first, targets[k], results.column[HIT_T][k]};
            search->take(search, &hit);
        }
}

void gz_sift_cast_candidates(cast_search *search, uint32_t count)
{
    count = keep_allowed(search, count);
    for (uint32_t first = 0; first < count; first += BATCH)
        take_hits(search, first, lesser(count - first, BATCH));
}

void gz_append_cast_hits(const cast_search *search, const uint32_t *a, const uint32_t *targets,
                         uint32_t count, graze_hits *out)
{
    const graze_grid *grid = search->request->grid;
    uint32_t first = out->count;
    test_job job = sweeps_of(search, a, targets, count);
    gz_append_hits(&job, true, out);
    if (!out->b || !grid->entries_are_shapes) return;
    for (uint32_t k = first; k < out->count; k++) out->b[k] = index_of_target(grid, out->b[k]);
}
