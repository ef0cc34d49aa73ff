#include "soa/jobs/jobs.h"

graze_status gz_keep_jobs(graze_jobs *kept, const graze_jobs *given)
{
    if (given) {
        if (!given->parallel_for) return GRAZE_NULL_POINTER;
        if (given->workers == 0 || given->reserved) return GRAZE_BAD_VALUE;
        if (!HAS_JOBS) return GRAZE_UNSUPPORTED;
    }
    *kept = given ? *given : (graze_jobs){.workers = 0};
    return GRAZE_OK;
}

typedef struct wrapped_job {
    graze_job *job;
    void *work;
} wrapped_job;

static void run_in_default_mode(void *work, uint32_t index)
{
    const wrapped_job *wrapped = work;
    float_mode workers_mode = enter_default_float_mode();
    wrapped->job(wrapped->work, index);
    leave_default_float_mode(workers_mode);
}

void gz_run_jobs(const graze_jobs *jobs, uint32_t count, graze_job *job, void *work)
{
    jobs->parallel_for(jobs->context, count, run_in_default_mode, &(wrapped_job){job, work});
}
