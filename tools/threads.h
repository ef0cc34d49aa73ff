/* OpenMP as a job system, for the tool and the benchmarks. */
#ifndef TOOLS_THREADS_H
#define TOOLS_THREADS_H

#include <graze/jobs.h>

#include <stdbool.h>

enum { MOST_THREADS = 1024 };

/* False in a build without OpenMP, where jobs run one after another. */
bool threads_are_built_in(void);

/* `threads` must last as long as the result is used. */
graze_jobs jobs_on_threads(uint32_t *threads);

#endif
