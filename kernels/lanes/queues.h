/* Moving chosen rows from one set of columns to another.
 *
 * Many processors hold a load back until they know where every earlier store goes. A loop that
 * tests rows and stores those that pass therefore waits on its own tests. So these loops store
 * every row, with a byte of verdicts for each vector, and a second loop moves those that passed. */
#ifndef GRAZE_LANES_QUEUES_H
#define GRAZE_LANES_QUEUES_H

#include "kernels/lanes/lanes.h"

_Static_assert(LANES <= 8, "the verdicts of a vector are a byte");

enum { MOST_QUEUE_COLUMNS = 3 };

typedef struct queue_columns {
    uint32_t *column[MOST_QUEUE_COLUMNS]; /* those not in use are NULL */
} queue_columns;

/* Appends after `kept` rows of `to`, which may be `from`, and returns their new count. */
KERNEL uint32_t move_chosen(queue_columns from, const uint8_t *chosen, uint32_t rows,
                            queue_columns to, size_t kept)
{
    UNROLLED(2)
    for (size_t vector = 0, k = 0; k < rows; vector++, k += LANES) {
        const uint32_t bits = chosen[vector];
        ints values[MOST_QUEUE_COLUMNS];
        UNROLLED(3)
        for (size_t c = 0; c < MOST_QUEUE_COLUMNS; c++)
            values[c] = ints_load(from.column[from.column[c] ? c : 0] + k);
        UNROLLED(3)
        for (size_t c = 0; c < MOST_QUEUE_COLUMNS; c++)
            if (from.column[c]) ints_store(to.column[c] + kept, ints_keep(bits, values[c]));
        kept += lanes_in(bits);
    }
    return (uint32_t)kept;
}

KERNEL uint8_t verdicts_of(mask lanes) { return (uint8_t)mask_bits(lanes); }

/* Sets the verdicts of the vector that begins at a row. */
KERNEL void choose_lanes(uint8_t *chosen, size_t row, mask lanes)
{
    chosen[row / LANES] = verdicts_of(lanes);
}

/* Clears those of the lanes past the last row. */
KERNEL void choose_none_from(uint8_t *chosen, uint32_t rows)
{
    if (rows % LANES) chosen[rows / LANES] &= (uint8_t)((1U << rows % LANES) - 1);
}

/* Scalar loops over a table take this many rows at a time, loads first, for the same reason. */
enum { LOADS_AHEAD = OPTIMIZES_SPEED ? 4 : 1 };

#endif
