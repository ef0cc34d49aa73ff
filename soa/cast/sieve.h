/* A sieve: a fine map of where a few targets are, which turns most of a great many short casts away
 * for one bit each. It lasts for one call. */
#ifndef GRAZE_CAST_SIEVE_H
#define GRAZE_CAST_SIEVE_H

#include "soa/grid/grid.h"

/* Small machines have no stack to spare for one. */
enum { HAS_SIEVE = BATCH > MAX_LANES, SIEVE_SIDE = 128 };

/* The most columns or rows that a short cast spans after its first. */
enum { WIDEST_IN_SIEVE = 8 };

typedef enum sieve_state { SIEVE_UNUSED, SIEVE_PLANNED, SIEVE_FILLED } sieve_state;

/* A cell's bit is set if a box that begins there, and spans no more than `columns` and `rows`
 * further, may meet a target. */
typedef struct cast_sieve {
    sieve_state state;
    lattice cells;
    uint32_t columns, rows;
    uint32_t bits[HAS_SIEVE ? SIEVE_SIDE * SIEVE_SIDE / 32 : 1];
} cast_sieve;

/* Lays the cells over the grid's shapes, if there are enough casts to repay it. */
void gz_plan_sieve(cast_sieve *sieve, const graze_grid *grid, uint32_t casts);

/* Sets the bits, for casts as large as those of a sample. */
void gz_fill_sieve(cast_sieve *sieve, const graze_grid *grid, box_list sample, uint32_t count);

#endif
