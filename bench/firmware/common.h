/* What the programs that measure frames share. */
#ifndef BENCH_FIRMWARE_COMMON_H
#define BENCH_FIRMWARE_COMMON_H

#include "board.h"

#include <graze/real.h>

/* Ends the program unless it holds. */
void require(int holds, const char *what);

/* In quarters of a unit, so that floats are exact and agree with the baseline. */
graze_real random_between(int32_t low, int32_t high);

/* A total has the sum of the instructions, and the most stack. */
void add_cost(cost *total, cost spent);
void print_cost(const char *call, uint32_t shapes, cost total, uint32_t frames);

#endif
