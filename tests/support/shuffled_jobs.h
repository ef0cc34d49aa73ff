/* A job system that runs its jobs on the caller's thread, in a seeded, shuffled order. */
#ifndef TESTS_SUPPORT_SHUFFLED_JOBS_H
#define TESTS_SUPPORT_SHUFFLED_JOBS_H

#include "tests/support/random.h"

#include <graze/jobs.h>

typedef struct job_shuffler {
    rng random;
    uint32_t jobs_run;
} job_shuffler;

graze_jobs shuffled_jobs(job_shuffler *shuffler, uint32_t workers);

#endif
