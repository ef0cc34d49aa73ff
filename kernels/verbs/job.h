/* What is asked of one pair, and of many. */
#ifndef GRAZE_VERBS_JOB_H
#define GRAZE_VERBS_JOB_H

#include "kernels/shape/batch.h"

typedef struct pair_test {
    uint8_t verb;    /* a test_verb */
    uint8_t backend; /* for work within the pair, such as reading pixels; 0 is the best */
    bool touching;
} pair_test;

typedef struct gap_gauge gap_gauge;

typedef struct test_job {
    const graze_shapes *a, *b;
    /* The rows of each test, in both or neither. NULL is the test's own number, or 0 in a set of
     * one. */
    const uint32_t *a_rows, *b_rows;
    uint32_t count;
    pair_test test; /* with its backend named */
    /* NULL, or for listed contacts within one set of circles, each one's x, y and radius in four
     * values. */
    const graze_real *circles;
#ifndef GRAZE_SMALL_STACK
    const gap_gauge *gauge; /* NULL, or what measures gaps in the place of contacts */
#endif
} test_job;

/* The driver reaches the distance formulas only through this: see distance.h. */
struct gap_gauge {
    graze_real within;
    void (*measure_rows)(const test_job *job, const test_batch *batch, batch_results *out);
    /* Writes a row, and says whether the pair is within the limit. */
    bool (*measure_row)(const test_job *job, const placed_shape *a, const placed_shape *b,
                        const hit_columns *to, uint32_t row);
};

KERNEL const gap_gauge *gauge_of(const test_job *job)
{
#ifdef GRAZE_SMALL_STACK
    return (void)job, NULL;
#else
    return job->gauge;
#endif
}

KERNEL uint32_t row_of_test(const graze_shapes *shapes, const uint32_t *listed, uint32_t test)
{
    return listed ? listed[test] : shapes->count == 1 ? 0 : test;
}

#endif
