#include "tools/threads.h"

bool threads_are_built_in(void)
{
#ifdef _OPENMP
    return true;
#else
    return false;
#endif
}

static void run_on_threads(void *threads, uint32_t count, graze_job *job, void *work)
{
    (void)threads;
#ifdef _OPENMP
#pragma omp parallel for schedule(dynamic) num_threads(*(const uint32_t *)threads)
#endif
    for (uint32_t index = 0; index < count; index++) job(work, index);
}

graze_jobs jobs_on_threads(uint32_t *threads)
{
    return (graze_jobs){.parallel_for = run_on_threads, .context = threads, .workers = *threads};
}
