/* Running tests that are all between the same two kinds, by their kernel or a pair at a time. */
#ifndef GRAZE_VERBS_ALIKE_H
#define GRAZE_VERBS_ALIKE_H

#include "kernels/verbs/columns.h"
#include "kernels/verbs/pair.h"

/* So few are quicker one by one than in a vector, and may be of any kinds. */
enum { FEW_PAIRS = 2 };

typedef struct listed_tests {
    const uint32_t *a, *b;
    uint32_t count;
} listed_tests;

/* Runs them all: up to SPAN, or of sprites up to BATCH. */
void gz_run_listed(const test_job *job, const listed_tests *rows, const hit_columns *to,
                   batch_results *out);

/* Runs some of the job's `count` tests from `first`, and returns how many. */
uint32_t gz_run_alike(const test_job *job, uint32_t first, uint32_t count, const hit_columns *to,
                      batch_results *out);

/* For results that were written with a row for each test. */
KERNEL void pack_if_asked(const test_job *job, uint32_t count, const hit_columns *to,
                          const batch_results *out)
{
    if (BATCH > 1 && to->is_packed)
        gz_column_loops(job->test.backend)->pack_hits(out->hit, count, to);
}

#endif
