#ifndef TESTS_GRID_CHECK_H
#define TESTS_GRID_CHECK_H

#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <graze/graze.h>

/* Shapes about 10 wide, with a hit or two each. */
graze_shapes scattered_set(rng *random, uint32_t kind, uint32_t count, bool whole);

/* On each backend, builds a grid that is just large enough and judges the search. */
void check_search_gives(const grid_search *search, const graze_pairs *expected, const char *name);

/* The same against all pairs. Returns how many there were. */
uint32_t check_search(const grid_search *search, const char *name);

/* The pairs of boxes that overlap or touch, ascending, found without the library. */
graze_pairs sort_and_sweep(const graze_shapes *set, uint32_t capacity);

#endif
