/* Listing the shapes of a stretch that lie in a window. */
#ifndef GRAZE_NEAREST_SIFT_H
#define GRAZE_NEAREST_SIFT_H

#include "soa/grid/entries.h"

/* An entry_window of one lane, and the index that a shape must be below. */
typedef struct entry_sieve {
    uint32_t least, span, x0, below;
} entry_sieve;

/* Says how many it listed; there must be room for a vector more than the stretch. A wide box comes
 * once for each of its entries. */
typedef uint32_t (*sift_loop)(const grid_entry *entries, stretch run, const entry_sieve *sieve,
                              uint32_t *shapes);

#endif
