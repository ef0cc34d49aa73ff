/* What is asked of one pair, and of many. */
#ifndef GRAZE_VERBS_JOB_H
#define GRAZE_VERBS_JOB_H

#include "kernels/shape/batch.h"

typedef struct pair_test {
    uint8_t verb;    /* a test_verb */
    uint8_t backend; /* for work within the pair, such as reading pixels; 0 is the best */
    bool touching;
} pair_test;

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
} test_job;

KERNEL uint32_t row_of_test(const graze_shapes *shapes, const uint32_t *listed, uint32_t test)
{
    return listed ? listed[test] : shapes->count == 1 ? 0 : test;
}

#endif
