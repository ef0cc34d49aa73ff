#include "kernels/driver.h"

#include "kernels/columns.h"
#include "kernels/lanes/lanes.h"
#include "kernels/views.h"

static bool gives_only_bits(const test_job *job) { return job->verb < VERB_CONTACT; }

static uint32_t words_for(uint32_t tests) { return (tests + 31) / 32; }

/* The rows of one side for `count` tests from `first`. */
static const uint32_t *rows_of_tests(const graze_shapes *shapes, const uint32_t *listed,
                                     uint32_t first, uint32_t count, uint32_t *spare)
{
    if (listed) return listed + first;
    uint32_t varies = shapes->count == 1 ? 0 : UINT32_MAX;
    spare[0] = first & varies;
    for (uint32_t k = 1; k < count; k++) spare[k] = (first + k) & varies;
    return spare;
}

static void clear_results(const test_job *job, uint32_t count, batch_results *out)
{
    for (uint32_t k = 0; k < words_for(count); k++) out->hit[k] = 0;
    if (gives_only_bits(job)) return;
    memset(out->outcome, 0, sizeof out->outcome);
    memset(out->column, 0, sizeof out->column);
}

static void run_kernel(const test_job *job, test_batch *batch, uint32_t count, batch_results *out)
{
    batch->count = count;
    batch->touching = job->touching;
    gz_family(job->backend, batch->a.kind, batch->b.kind)->test[job->verb](batch, out);
    if (MAX_LANES > 1 && count % 32) out->hit[count / 32] &= ((uint32_t)1 << count % 32) - 1;
}

/* Listed tests that are all between the same two kinds. */
static void run_alike(const test_job *job, const uint32_t *a_rows, const uint32_t *b_rows,
                      uint32_t count, batch_results *out)
{
    uint32_t a_kind = kind_at(job->a, a_rows[0]), b_kind = kind_at(job->b, b_rows[0]);
    if (!gz_family(job->backend, a_kind, b_kind)) {
        clear_results(job, count, out);
        return;
    }
    side_stage a_stage, b_stage;
    test_batch batch;
    gz_side_staged(&batch.a, job->a, a_kind, job->verb == VERB_SWEEP, a_rows, count, &a_stage);
    gz_side_staged(&batch.b, job->b, b_kind, job->verb == VERB_SWEEP, b_rows, count, &b_stage);
    run_kernel(job, &batch, count, out);
}

enum { PAIRINGS = KIND_LIMIT * KIND_LIMIT, END_OF_CHAIN = 255 };

static uint32_t known_kind_at(const graze_shapes *shapes, uint32_t row)
{
    uint32_t kind = kind_at(shapes, row);
    return kind < KIND_LIMIT ? kind : GRAZE_NO_SHAPE;
}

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
            if (gives_only_bits(job)) continue;
            out->outcome[to] = part.outcome[from];
            for (int k = 0; k < HIT_COLUMNS; k++) out->column[k][to] = part.column[k][from];
        }
}

/* Chains together the tests between the same two kinds, and runs each chain as a batch. */
static void run_mixed(const test_job *job, const uint32_t *a_rows, const uint32_t *b_rows,
                      uint32_t count, batch_results *out)
{
    uint8_t head[PAIRINGS], next[BATCH];
    memset(head, END_OF_CHAIN, sizeof head);
    uint32_t pairing = 0, chains = 0;
    for (uint32_t k = 0; k < count; k++) {
        pairing = known_kind_at(job->a, a_rows[k]) * KIND_LIMIT + known_kind_at(job->b, b_rows[k]);
        chains += head[pairing] == END_OF_CHAIN;
        next[k] = head[pairing];
        head[pairing] = (uint8_t)k;
    }
    if (chains == 1) {
        run_alike(job, a_rows, b_rows, count, out);
        return;
    }
    clear_results(job, count, out);
    for (pairing = 0; pairing < PAIRINGS; pairing++)
        if (head[pairing] != END_OF_CHAIN) run_chain(job, a_rows, b_rows, next, head[pairing], out);
}

/* Whole vectors of unlisted tests, read where they lie; a single shape is repeated. */
static uint32_t run_unlisted(const test_job *job, uint32_t first, batch_results *out)
{
    bool moving = job->verb == VERB_SWEEP, a_single = job->a->count == 1,
         b_single = job->b->count == 1;
    uint32_t count =
        lesser(job->count - first, gives_only_bits(job) && !a_single && !b_single ? SPAN : BATCH);
    count -= count % MAX_LANES;

    side_stage stage;
    test_batch batch;
    if (a_single)
        gz_side_staged(&batch.a, job->a, job->a->kind, moving, NULL, count, &stage);
    else
        gz_side_in_place(&batch.a, job->a, job->a->kind, moving, first);
    if (b_single)
        gz_side_staged(&batch.b, job->b, job->b->kind, moving, NULL, count, &stage);
    else
        gz_side_in_place(&batch.b, job->b, job->b->kind, moving, first);
    run_kernel(job, &batch, count, out);
    return count;
}

uint32_t gz_run_batch(const test_job *job, uint32_t first, batch_results *out)
{
    bool mixed = job->a->kind == GRAZE_MIXED || job->b->kind == GRAZE_MIXED;
    if (!mixed && !job->a_rows && !job->b_rows && job->count - first >= MAX_LANES)
        return run_unlisted(job, first, out);

    uint32_t count = lesser(job->count - first, BATCH), a_spare[BATCH], b_spare[BATCH];
    const uint32_t *a_rows = rows_of_tests(job->a, job->a_rows, first, count, a_spare);
    const uint32_t *b_rows = rows_of_tests(job->b, job->b_rows, first, count, b_spare);
    if (BATCH > 1 && mixed && count > 1)
        run_mixed(job, a_rows, b_rows, count, out);
    else
        run_alike(job, a_rows, b_rows, count, out);
    return count;
}
