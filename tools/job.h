/* One search of a scene, as a game would make it each frame. */
#ifndef TOOLS_JOB_H
#define TOOLS_JOB_H

#include "tools/request.h"

#include <graze/nearest.h>
#include <graze/workspace.h>

/* Past this a scene is a heap of copies, and its answer would not fit in memory. */
enum { JOB_MAX_PAIRS = 100000000 };

typedef struct job {
    verb action;
    const graze_shapes *a, *b; /* the same, to pair a set with itself */
    graze_options options;
    uint32_t threads;
    neighbourhood near;
    graze_workspace *workspace;
    graze_hits hits; /* unsorted, with the columns that the verb prints */
    graze_gaps gaps; /* for nearest, the other columns of those rows, which are then in order */
} job;

/* Runs the job, given its first six fields, and sizes its buffers. Free it even if this fails.
 * GRAZE_FULL means that the hits are past JOB_MAX_PAIRS, and hits.total is about how many. */
graze_status job_start(job *work);

/* Does it all again `repeat` times, in the same buffers. */
graze_status job_time(job *work, uint32_t repeat, double *median_ms);

void job_free(job *work);

#endif
