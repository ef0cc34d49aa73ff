#ifndef CONFORMANCE_CORE_H
#define CONFORMANCE_CORE_H

#include "conformance.h"

void core_known_answers(trial *t);

/* A grid that is large enough to sort, which it always does when it is given a cell size. */
graze_grid *take_sorting_grid(trial *t, uint32_t count);

#endif
