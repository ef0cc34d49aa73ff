/* The baseline: the loop over all pairs that a small game would otherwise write. */
#ifndef BENCH_ALL_PAIRS_H
#define BENCH_ALL_PAIRS_H

#include <graze/graze.h>

/* Reads the kinds GRAZE_BOX and GRAZE_CIRCLE. */
void find_all_pairs(const graze_shape *shapes, uint32_t count, graze_pairs *out);

#endif
