/* Running parts of a call on the caller's threads. */
#ifndef GRAZE_JOBS_JOBS_H
#define GRAZE_JOBS_JOBS_H

#include "graze/jobs.h"
#include "graze/results.h"
#include "kernels/shape/batch.h"

/* Each worker gets several jobs, so that one that is slow or late holds up little. */
enum { HAS_JOBS = HAS_LARGE_STACK, MOST_JOBS = HAS_JOBS ? 64 : 1, JOBS_A_WORKER = 4 };

/* Checks a caller's jobs, and only then copies them. */
graze_status gz_keep_jobs(graze_jobs *kept, const graze_jobs *given);

/* How many jobs to make of work that comes in so many parts. */
static inline uint32_t job_count(const graze_jobs *jobs, uint32_t parts)
{
    if (!HAS_JOBS || jobs->workers < 2 || parts < 2) return 1;
    return lesser(lesser(parts, MOST_JOBS), JOBS_A_WORKER * lesser(jobs->workers, MOST_JOBS));
}

/* The first of the parts that fall to a job, or with `job` = `count` their end. */
static inline uint32_t first_part_of(uint32_t job, uint32_t count, uint32_t parts)
{
    return HAS_JOBS ? (uint32_t)((uint64_t)job * parts / count) : job * parts;
}

/* Each job runs in the default floating-point mode. */
void gz_run_jobs(const graze_jobs *jobs, uint32_t count, graze_job *job, void *work);

static inline void run_jobs(const graze_jobs *jobs, uint32_t count, graze_job *job, void *work)
{
    if (HAS_JOBS && count > 1)
        gz_run_jobs(jobs, count, job, work);
    else
        job(work, 0);
}

/* Writes the rows of the parts from `first` up to `end` to an empty output, in the order of their
 * parts, and counts those that do not fit. It returns any tally that it keeps. */
typedef uint64_t row_finder(const void *context, uint32_t first, uint32_t end, graze_hits *out);

/* Has the effect of find(context, 0, parts, out), in jobs. */
uint64_t gz_find_rows_in_jobs(const graze_jobs *jobs, uint32_t parts, row_finder *find,
                              const void *context, graze_hits *out);

#endif
