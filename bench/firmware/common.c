#include "common.h"

#include <stdio.h>
#include <stdlib.h>

void require(int holds, const char *what)
{
    if (holds) return;
    printf("failed: %s\n", what);
    exit(EXIT_FAILURE);
}

graze_real random_between(int32_t low, int32_t high)
{
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return graze_real_from_int(4 * low + (int32_t)(state >> 16) % (4 * (high - low))) / 4;
}

void add_cost(cost *total, cost spent)
{
    total->instructions += spent.instructions;
    if (spent.stack_bytes > total->stack_bytes) total->stack_bytes = spent.stack_bytes;
}

void print_cost(const char *call, uint32_t shapes, cost total, uint32_t frames)
{
    printf("%-9s %3lu %7lu %4lu\n", call, (unsigned long)shapes,
           (unsigned long)(total.instructions / frames), (unsigned long)total.stack_bytes);
}
