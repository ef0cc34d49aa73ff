#include "kernels/verbs/driver.h"

#include "kernels/concave/tests.h"
#include "kernels/shape/views.h"
#include "kernels/verbs/columns.h"
#include "kernels/verbs/stage.h"

BACKEND_TABLES(batch_kernels, gz_batch_kernels);

static graze_status take_list(test_job *job, const graze_pairs *list)
{
    job->a_rows = list->a;
    job->b_rows = list->b;
    job->count = list->count;
    if (list->count == 0) return GRAZE_OK;
    if (!list->a || !list->b) return GRAZE_NULL_POINTER;
    const column_loops *loops = gz_column_loops(job->test.backend);
    bool in_range = loops->all_below(list->a, list->count, job->a->count) &&
                    loops->all_below(list->b, list->count, job->b->count);
    return in_range ? GRAZE_OK : GRAZE_OUT_OF_RANGE;
}

graze_status gz_plan_tests(test_job *job, test_verb verb, const graze_shapes *a,
                           const graze_shapes *b, const graze_pairs *list,
                           const graze_options *options)
{
    graze_options resolved;
    TRY(gz_check_shapes(a));
    TRY(gz_check_shapes(b));
    TRY(gz_resolve_options(options, &resolved));
    *job = (test_job){a, b, .test = {(uint8_t)verb, resolved.backend, resolved.touching}};
    return list ? take_list(job, list) : count_tests(a, b, &job->count);
}

/* So few are quicker one by one than staged. */
enum { FEW_PAIRS = 2 };

static uint32_t words_for(uint32_t tests) { return (tests + 31) / 32; }

static batch_kernel *kernel_for(const test_job *job, uint32_t a_kind, uint32_t b_kind)
{
    return gz_batch_kernels[job->test.backend]->test[gz_pairing_of[a_kind][b_kind]][job->test.verb];
}

KERNEL void record_row(test_verb verb, batch_results *out, uint32_t row, bool hits,
                       const shape_hit *hit)
{
    out->hit[row / 32] = (out->hit[row / 32] & ~((uint32_t)1 << row % 32)) | (uint32_t)hits
                                                                                 << row % 32;
    if (verb_gives_hits(verb)) store_hit(out, row, hits ? *hit : no_hit());
}

OWN_FRAME void run_pair_by_pair(const test_job *job, const uint32_t *a_rows, const uint32_t *b_rows,
                                uint32_t count, batch_results *out)
{
    for (uint32_t k = 0; k < count; k++) {
        placed_shape a, b;
        shape_hit hit;
        place_row(&a, job->a, a_rows[k]), place_row(&b, job->b, b_rows[k]);
        if (k % 32 == 0) out->hit[k / 32] = 0;
        record_row(job->test.verb, out, k, gz_test_pair(job->test, &a, &b, &hit), &hit);
    }
}

#ifndef GRAZE_NO_CONVEX
/* A kernel takes a polygon of many parts as its bounds. This decides the rows that it left open. */
OWN_FRAME void decide_concave_rows(pair_test test, const test_batch *batch, batch_results *out)
{
    const test_verb verb = test.verb;
    for (uint32_t first = 0; first < batch->count; first += 32) {
        uint32_t open = concave_may_hit(verb, batch->b.kind, false)
                            ? UINT32_MAX >> (32 - lesser(batch->count - first, 32))
                            : out->hit[first / 32];
        for (; open; open &= open - 1) {
            uint32_t row = first + lowest_bit(open);
            placed_shape a, b;
            a.asset[0] = b.asset[0] = NULL;
            a.kind = (uint8_t)batch->a.kind, b.kind = (uint8_t)batch->b.kind;
            load_assets(&a, &batch->a, row), load_assets(&b, &batch->b, row);
            if (!compound_outline(&a) && !compound_outline(&b)) continue;

            shape_hit hit;
            load_shapes(&a, &batch->a, row), load_shapes(&b, &batch->b, row);
            record_row(verb, out, row,
                       gz_test_concave(verb, test.backend, &a, &b, batch->touching, &hit), &hit);
        }
    }
}
#endif

static void run_kernel(const test_job *job, test_batch *batch, uint32_t count, batch_results *out)
{
    batch->count = count;
    batch->touching = job->test.touching;
    kernel_for(job, batch->a.kind, batch->b.kind)(batch, out);
    if (MAX_LANES > 1 && count % 32) out->hit[count / 32] &= ((uint32_t)1 << count % 32) - 1;
#ifndef GRAZE_NO_CONVEX
    if (batch->a.kind == GRAZE_POLYGON || batch->b.kind == GRAZE_POLYGON)
        decide_concave_rows(job->test, batch, out);
#endif
}

OWN_FRAME void run_staged(const test_job *job, const uint32_t *a_rows, const uint32_t *b_rows,
                          uint32_t count, batch_results *out)
{
    bool moving = job->test.verb == VERB_SWEEP;
    side_stage a_stage, b_stage;
    test_batch batch;
    gz_side_staged(&batch.a, job->a, kind_at(job->a, a_rows[0]), moving, a_rows, count, &a_stage);
    gz_side_staged(&batch.b, job->b, kind_at(job->b, b_rows[0]), moving, b_rows, count, &b_stage);
    run_kernel(job, &batch, count, out);
}

/* Listed tests that are all between the same two kinds. */
static void run_alike(const test_job *job, const uint32_t *a_rows, const uint32_t *b_rows,
                      uint32_t count, batch_results *out)
{
    if (count > FEW_PAIRS &&
        kernel_for(job, kind_at(job->a, a_rows[0]), kind_at(job->b, b_rows[0])))
        run_staged(job, a_rows, b_rows, count, out);
    else
        run_pair_by_pair(job, a_rows, b_rows, count, out);
}

enum { END_OF_CHAIN = 255 };

/* Runs the tests chained from `test`, and puts the result of each hit in its own place. */
static void run_chain(const test_job *job, const uint32_t *a_rows, const uint32_t *b_rows,
                      const uint8_t *next, uint32_t test, batch_results *out)
{
    uint32_t a[BATCH], b[BATCH], count = 0;
    uint8_t place[BATCH];
    do {
        a[count] = a_rows[test], b[count] = b_rows[test];
        place[count++] = (uint8_t)test;
        test = next[test];
    } while (test != END_OF_CHAIN);

    batch_results part;
    run_alike(job, a, b, count, &part);
    for (uint32_t word = 0; word < words_for(count); word++)
        for (uint32_t bits = part.hit[word]; bits; bits &= bits - 1) {
            uint32_t from = 32 * word + lowest_bit(bits), to = place[from];
            out->hit[to / 32] |= (uint32_t)1 << to % 32;
            if (!verb_gives_hits(job->test.verb)) continue;
            out->outcome[to] = part.outcome[from];
            for (int k = 0; k < HIT_COLUMNS; k++) out->column[k][to] = part.column[k][from];
        }
}

/* Chains together the tests between the same two kinds, and runs each chain as a batch. */
OWN_FRAME void run_mixed(const test_job *job, const uint32_t *a_rows, const uint32_t *b_rows,
                         uint32_t count, batch_results *out)
{
    uint8_t head[KIND_LIMIT * KIND_LIMIT], next[BATCH];
    memset(head, END_OF_CHAIN, sizeof head);
    uint32_t chains = 0;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t kinds = kind_at(job->a, a_rows[k]) * KIND_LIMIT + kind_at(job->b, b_rows[k]);
        chains += head[kinds] == END_OF_CHAIN;
        next[k] = head[kinds];
        head[kinds] = (uint8_t)k;
    }
    if (chains == 1) {
        run_alike(job, a_rows, b_rows, count, out);
        return;
    }

    memset(out->hit, 0, words_for(count) * sizeof *out->hit);
    if (verb_gives_hits(job->test.verb)) {
        memset(out->outcome, 0, sizeof out->outcome);
        memset(out->column, 0, sizeof out->column);
    }
    for (size_t kinds = 0; kinds < sizeof head; kinds++)
        if (head[kinds] != END_OF_CHAIN) run_chain(job, a_rows, b_rows, next, head[kinds], out);
}

static bool has_mixed_kinds(const test_job *job)
{
    return job->a->kind == GRAZE_MIXED || job->b->kind == GRAZE_MIXED;
}

static void run_listed(const test_job *job, const uint32_t *a_rows, const uint32_t *b_rows,
                       uint32_t count, batch_results *out)
{
    if (BATCH == 1 || count <= FEW_PAIRS)
        run_pair_by_pair(job, a_rows, b_rows, count, out);
    else if (has_mixed_kinds(job))
        run_mixed(job, a_rows, b_rows, count, out);
    else
        run_alike(job, a_rows, b_rows, count, out);
}

OWN_FRAME void list_and_run(const test_job *job, uint32_t first, uint32_t count, batch_results *out)
{
    uint32_t a_rows[BATCH], b_rows[BATCH], k = 0;
    do
        a_rows[k] = row_of_test(job->a, NULL, first + k),
        b_rows[k] = row_of_test(job->b, NULL, first + k);
    while (++k < count);
    run_listed(job, a_rows, b_rows, count, out);
}

/* Whole vectors of tests; a single shape is repeated. */
OWN_FRAME uint32_t run_whole_vectors(const test_job *job, uint32_t first, batch_results *out)
{
    bool moving = job->test.verb == VERB_SWEEP, a_single = job->a->count == 1,
         b_single = job->b->count == 1;
    bool spans = !verb_gives_hits(job->test.verb) && !a_single && !b_single;
    uint32_t count = lesser(job->count - first, spans ? SPAN : BATCH);
    count -= count % MAX_LANES;

    side_stage stage;
    test_batch batch;
    gz_side_in_place(&batch.a, job->a, job->a->kind, moving, a_single ? 0 : first);
    gz_side_in_place(&batch.b, job->b, job->b->kind, moving, b_single ? 0 : first);
    if (BATCH > 1 && a_single)
        gz_side_staged(&batch.a, job->a, job->a->kind, moving, NULL, count, &stage);
    if (BATCH > 1 && b_single)
        gz_side_staged(&batch.b, job->b, job->b->kind, moving, NULL, count, &stage);
    run_kernel(job, &batch, count, out);
    return count;
}

uint32_t gz_run_batch(const test_job *job, uint32_t first, batch_results *out)
{
    uint32_t left = job->count - first, count = lesser(left, BATCH);
    if (job->a_rows)
        run_listed(job, job->a_rows + first, job->b_rows + first, count, out);
    else if (left < MAX_LANES || has_mixed_kinds(job) ||
             !kernel_for(job, job->a->kind, job->b->kind))
        list_and_run(job, first, count, out);
    else
        count = run_whole_vectors(job, first, out);
    return count;
}
