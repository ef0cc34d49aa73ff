/* Sort and sweep with one lane, where rounds and queues would cost more than they save. */
#ifndef GRAZE_GRID_PLAIN_PAIRS_H
#define GRAZE_GRID_PLAIN_PAIRS_H

#include "soa/grid/broad_phase.h"

/* A leaf_pairs_loop, for any number of entries. */
void gz_pair_plainly(broad_phase *phase, const grid_node *leaf, uint32_t first, uint32_t end);

#endif
