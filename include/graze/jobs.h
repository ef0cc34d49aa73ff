/* Spreading work over the engine's own threads. Graze starts none, and never waits for one.
 *
 * A container that has been given jobs shares out its large calls. Results and their order are the
 * same for any count of workers and any order of jobs, full outputs included. */
#ifndef GRAZE_JOBS_H
#define GRAZE_JOBS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One part of a call. It needs no more stack than the call itself, and never blocks. */
typedef void graze_job(void *work, uint32_t index);

/* Calls job(work, index) once for each index below `count`, on any threads and in any order, and
 * returns when all have. It is called on the thread that called Graze, and never from a job. */
typedef void graze_parallel_for(void *context, uint32_t count, graze_job *job, void *work);

/* The engine's job system. The calls that take this copy it, and take NULL for none. Their errors:
 * GRAZE_NULL_POINTER, GRAZE_BAD_VALUE for no workers, GRAZE_UNSUPPORTED with a small stack. */
typedef struct graze_jobs {
    graze_parallel_for *parallel_for;
    void *context;
    uint32_t workers; /* how many jobs can run at once; 1 leaves all on the caller's thread */
    uint32_t reserved;
} graze_jobs;

#ifdef __cplusplus
}
#endif

#endif
