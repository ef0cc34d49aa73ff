#include "soa/search/narrow_phase.h"

#include "kernels/support/sort_pairs.h"
#include "soa/grid/aloof.h"
#include "soa/search/kind_queues.h"

static uint32_t keep_matching_layers(const grid_search *search, uint32_t *a, uint32_t *b,
                                     uint32_t count)
{
    if (!has_layers(search->a) && !has_layers(search->b)) return count;
    uint32_t kept = 0;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t a_row = a[k], b_row = b[k];
        a[kept] = a_row, b[kept] = b_row;
        kept += layers_meet(search->a, a_row, search->b, b_row, search->either_mask);
    }
    return kept;
}

static uint32_t keep_hits(const grid_search *search, uint32_t *a, uint32_t *b, uint32_t count)
{
    test_job job = {search->a, search->b, a, b, count, .test = search->test};
    graze_pairs hits = {.a = a, .b = b, .capacity = count};
    if (search->test.verb == VERB_CONTAINS) {
        job.a = search->b, job.b = search->a;
        job.a_rows = hits.a = b, job.b_rows = hits.b = a;
    }
    const uint32_t shift = search->shift;
    for (uint32_t k = 0; shift && k < count; k++) b[k] <<= shift;
    (BATCH == 1 ? gz_append_each_pair : gz_append_pairs)(&job, &hits);
    for (uint32_t k = 0; shift && k < hits.count; k++) b[k] >>= shift;
    return hits.count;
}

static void output_pairs(const grid_search *search, const uint32_t *a, const uint32_t *b,
                         uint32_t count)
{
    graze_pairs *out = search->out;
    uint32_t fit = lesser(count, out->capacity - out->count);
    if (MAX_LANES == 1) {
        for (uint32_t k = 0; k < fit; k++)
            out->a[out->count + k] = a[k], out->b[out->count + k] = b[k];
    } else if (fit) {
        memmove(out->a + out->count, a, fit * sizeof *a);
        memmove(out->b + out->count, b, fit * sizeof *b);
        /* The next rows are then at hand when their turn comes. */
        for (uint32_t row = out->count + fit; row < out->count + 2 * fit && row < out->capacity;
             row += 16)
            prefetch(out->a + row, 0), prefetch(out->b + row, 0);
    }
    out->count += fit;
    bool keeps_lowest = search->sorted && out->capacity;
    out->total += keeps_lowest ? fit : count;
    for (uint32_t k = fit; keeps_lowest && k < count; k++) gz_keep_lowest_pair(out, a[k], b[k]);
}

static void test_candidates(const grid_search *search, uint32_t *a, uint32_t *b, uint32_t count)
{
    if (HAS_LARGE_STACK && search->hits) {
        gz_append_hits(&(test_job){search->a, search->b, a, b, count, search->test,
                                   .circles = search->circles},
                       false, search->hits);
        return;
    }
    if (search->needs_test) count = keep_hits(search, a, b, count);
    output_pairs(search, a, b, count);
}

void gz_test_queued_candidates(void *context, uint32_t *a, uint32_t *b, uint32_t count)
{
    if (!HAS_LARGE_STACK) return;
    grid_search alike = *(const grid_search *)context;
    graze_shapes a_shapes = *alike.a, b_shapes = *alike.b;
    a_shapes.kind = kind_at(alike.a, a[0]), b_shapes.kind = kind_at(alike.b, b[0]);
    alike.a = &a_shapes, alike.b = &b_shapes;
    test_candidates(&alike, a, b, count);
}

static void take_candidates(void *context, uint32_t *queries, uint32_t *held, uint32_t count)
{
    grid_search *search = context;
    uint32_t *a = search->swapped ? held : queries, *b = search->swapped ? queries : held;
    search->candidates += count;
    count = keep_matching_layers(search, a, b, count);
    if (HAS_LARGE_STACK && search->queues)
        gz_queue_by_kinds(search->queues, a, b, count);
    else
        test_candidates(search, a, b, count);
}

static bool query_may_meet_crowd(void *context, uint32_t query, const aloof_crowd *crowd)
{
    const grid_search *search = context;
    const graze_shapes *own = search->swapped ? search->b : search->a;
    /* The grid's own specks are all in that crowd. */
    if (!search->queries && crowd->reason == ALOOF_AS_SPECKS) return true;
    return may_meet_crowd(own, query, crowd, search->either_mask, search->specks_meet);
}

void gz_begin_search_phase(broad_phase *phase, grid_search *search)
{
    begin_broad_phase(phase, search->grid, search->test.backend, take_candidates, search);
    phase->map = search->map, phase->touching = search->bounds_touch;
    phase->is_loose = search->needs_test && !search->counts_candidates;
    phase->specks_meet = search->specks_meet;
    if (HAS_LARGE_STACK) phase->may_meet = query_may_meet_crowd;
}
