/* Guess and verify, for a batch of queries.
 *
 * Each query gets a window, of a radius that probably holds its k nearest, and all the shapes in
 * that are measured. If k are within the radius they are the nearest, and otherwise the query
 * searches outward. Each step is one flat loop over the batch, so that cache misses overlap and
 * few branches are mispredicted. */
#ifndef GRAZE_NEAREST_GUESSES_H
#define GRAZE_NEAREST_GUESSES_H

#include "soa/nearest/outward.h"

/* Appends the rows of these queries, from a grid that has leaves, and no aloof crowds or keeper.
 * It is NULL in scalar code, where it does not pay. */
typedef void (*guess_loop)(outward_search *search, uint32_t first, uint32_t end, graze_gaps *out);

#endif
