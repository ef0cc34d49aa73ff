/* The one loop that feeds every kernel. Its arguments are already checked. */
#ifndef GRAZE_DRIVER_H
#define GRAZE_DRIVER_H

#include "kernels/batch.h"

typedef struct test_job {
    const graze_shapes *a, *b;
    /* The rows of each test. NULL is the test's own number, or 0 in a set of one. */
    const uint32_t *a_rows, *b_rows;
    uint32_t count;
    uint8_t verb, backend; /* a test_verb, and a resolved graze_backend */
    bool touching;
} test_job;

/* Checks the arguments of a public test, paired as collide.h says, and makes them a job. */
graze_status gz_plan_tests(test_job *job, test_verb verb, const graze_shapes *a,
                           const graze_shapes *b, const graze_pairs *list,
                           const graze_options *options);

/* Runs as many tests from `first` as suit one batch, and returns how many. Row k of `out` is test
 * first + k, and the rest of the last word of `hit` is clear. */
uint32_t gz_run_batch(const test_job *job, uint32_t first, batch_results *out);

/* These append the hits after `out->count` and add to `out->total`. The output may be the job's
 * own rows. With `every_row`, misses are written too. */
void gz_append_pairs(const test_job *job, graze_pairs *out);
void gz_append_hits(const test_job *job, bool every_row, graze_hits *out);

/* Whether a caller's output can be written. */
graze_status gz_check_hits(const graze_hits *hits);

#endif
