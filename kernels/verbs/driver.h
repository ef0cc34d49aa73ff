/* The one loop that feeds every kernel. Its arguments are already checked. */
#ifndef GRAZE_VERBS_DRIVER_H
#define GRAZE_VERBS_DRIVER_H

#include "kernels/verbs/pair.h"

/* Checks the arguments of a public test, paired as collide.h says, and makes them a job. */
graze_status gz_plan_tests(test_job *job, test_verb verb, const graze_shapes *a,
                           const graze_shapes *b, const graze_pairs *list,
                           const graze_options *options);

/* Runs up to `most` tests from `first`, and returns how many: at most SPAN, and all of a list that
 * is no longer than BATCH. Bit k of `out->hit` is test first + k, and the rest of its last word is
 * clear. Contacts and sweeps go to `to`, unless that is NULL. */
uint32_t gz_run_tests(const test_job *job, uint32_t first, uint32_t most, const hit_columns *to,
                      batch_results *out);

/* The same for up to BATCH tests, with a row of `out` for each. */
uint32_t gz_run_batch(const test_job *job, uint32_t first, batch_results *out);

KERNEL bool has_mixed_kinds(const graze_shapes *a, const graze_shapes *b)
{
    return a->kind == GRAZE_MIXED || b->kind == GRAZE_MIXED;
}

/* Room in `results` for the columns that `wanted` has, or with NULL for all. */
KERNEL hit_columns columns_in_batch(batch_results *results, const hit_columns *wanted)
{
    hit_columns own;
    own.outcome = !wanted || wanted->outcome ? results->outcome : NULL;
    for (int k = 0; k < HIT_COLUMNS; k++)
        own.column[k] = !wanted || wanted->column[k] ? results->column[k] : NULL;
    own.is_packed = wanted && wanted->is_packed;
    return own;
}

/* These append the hits after `out->count` and add to `out->total`. The output may be the job's
 * own rows. With `every_row`, misses are written too. */
void gz_append_pairs(const test_job *job, graze_pairs *out);
void gz_append_hits(const test_job *job, bool every_row, graze_hits *out);

/* The same for a listed job, a pair at a time and on little stack. */
void gz_append_each_pair(const test_job *job, graze_pairs *out);
void gz_append_each_hit(const test_job *job, graze_hits *out);

/* Appends one row, or only counts it if the output is full. */
KERNEL void append_pair(graze_pairs *out, uint32_t a, uint32_t b)
{
    out->total++;
    if (out->count == out->capacity) return;
    uint32_t row = out->count++;
    if (out->a) out->a[row] = a;
    if (out->b) out->b[row] = b;
}

KERNEL void write_hit(const graze_hits *out, uint32_t row, uint32_t a, uint32_t b,
                      const graze_hit *hit)
{
    if (out->a) out->a[row] = a;
    if (out->b) out->b[row] = b;
    if (out->t) out->t[row] = hit->t;
    if (out->nx) out->nx[row] = hit->nx;
    if (out->ny) out->ny[row] = hit->ny;
    if (out->depth) out->depth[row] = hit->depth;
    if (out->x) out->x[row] = hit->x;
    if (out->y) out->y[row] = hit->y;
    if (out->outcome) out->outcome[row] = (uint8_t)hit->outcome;
}

LONG_KERNEL void append_hit(graze_hits *out, uint32_t a, uint32_t b, const graze_hit *hit)
{
    out->total++;
    if (out->count < out->capacity) write_hit(out, out->count++, a, b, hit);
}

/* A row of the results of a contact or a sweep. */
KERNEL graze_hit hit_in_batch(const batch_results *results, uint32_t row)
{
    const graze_real(*column)[BATCH] = results->column;
    return (graze_hit){
        results->outcome[row],  column[HIT_T][row], column[HIT_NX][row], column[HIT_NY][row],
        column[HIT_DEPTH][row], column[HIT_X][row], column[HIT_Y][row],  0};
}

#endif
