/* The contacts of a crowd of circles, from a copy that has each in one cache line. This loop makes
 * a whole frame up to a tenth faster than the general one does. */
#ifndef GRAZE_VERBS_CIRCLES_H
#define GRAZE_VERBS_CIRCLES_H

#include "kernels/verbs/job.h"

typedef struct circle_loops {
    /* Appends the hits of the job's first tests, and says how many it ran. It leaves any that the
     * output may have no room for. */
    uint32_t (*append_contacts)(const test_job *job, graze_hits *out);
    /* For test_job.circles, from a row on. */
    void (*pack)(const graze_shapes *circles, uint32_t first, uint32_t end, graze_real *quads);
} circle_loops;

const circle_loops *gz_circle_loops_of(uint32_t backend);

#endif
