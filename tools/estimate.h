/* Telling from samples that a scene has too many hits, as counting them could take hours. */
#ifndef TOOLS_ESTIMATE_H
#define TOOLS_ESTIMATE_H

#include "tools/job.h"

/* GRAZE_FULL, with about how many hits there are, if every one of many samples says that they are
 * past JOB_MAX_PAIRS. It uses the job's workspace. Errors: GRAZE_NO_MEMORY. */
graze_status refuse_too_many_hits(const job *work, uint64_t *hits);

#endif
