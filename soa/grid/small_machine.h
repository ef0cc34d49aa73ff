/* The same grid for a machine with a small stack, in a third of the code. It has no caches or
 * vectors to feed, so these plain loops take the place of the queues, and are faster there. It has
 * one leaf. */
#ifndef GRAZE_GRID_SMALL_MACHINE_H
#define GRAZE_GRID_SMALL_MACHINE_H

#include "soa/grid/broad_phase.h"
#include "soa/grid/build.h"

/* gz_sort_leaf, by one counting sort. */
void gz_sort_leaf_plainly(const leaf_job *job, grid_node *leaf);

/* gz_query_candidates, by a walk for each. On a path it gives some more. */
void gz_query_plainly(broad_phase *phase, const query_range *queries);

#endif
