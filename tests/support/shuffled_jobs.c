#include "tests/support/shuffled_jobs.h"

#include <stdlib.h>

static void run_shuffled(void *context, uint32_t count, graze_job *job, void *work)
{
    job_shuffler *shuffler = context;
    uint8_t order[256];
    if (count > sizeof order) abort();
    for (uint32_t k = 0; k < count; k++) {
        uint32_t other = random_below(&shuffler->random, k + 1);
        order[k] = (uint8_t)k;
        order[k] = order[other], order[other] = (uint8_t)k;
    }
    for (uint32_t k = 0; k < count; k++) job(work, order[k]);
    shuffler->jobs_run += count;
}

graze_jobs shuffled_jobs(job_shuffler *shuffler, uint32_t workers)
{
    return (graze_jobs){.parallel_for = run_shuffled, .context = shuffler, .workers = workers};
}
