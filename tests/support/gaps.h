/* Outputs of distances, and judges of them. Each judge gives NULL, or says what is wrong. */
#ifndef GRAZE_SUPPORT_GAPS_H
#define GRAZE_SUPPORT_GAPS_H

#ifndef TESTS_SUPPORT_GAPS_H
#define TESTS_SUPPORT_GAPS_H

#include "tests/support/oracle.h"

#include <graze/distance.h>

/* With every column. */
graze_gaps guarded_gaps(uint32_t capacity);

graze_gap gap_at(const graze_gaps *gaps, uint32_t row);
bool same_gap(graze_gap first, graze_gap second);

/* The same count, total and bits in every row. */
bool same_gaps(const graze_gaps *first, const graze_gaps *second);

/* Fills `out` element by element. Every backend, a list and single calls must give the same bits,
 * and pairs that overlap or touch a distance of 0. */
const char *measure_every_way(const graze_shapes *a, const graze_shapes *b, graze_real within,
                              graze_gaps *out);

/* A shape as the convex pieces that cover it. */
typedef struct oracle_union {
    const oracle_shape *piece;
    uint32_t count;
} oracle_union;

/* INFINITY if either is bad. */
long double oracle_distance(oracle_union a, oracle_union b);

/* The distance must be right, and that of two points which lie in their shapes. */
const char *judge_gap(oracle_union a, oracle_union b, long double tolerance, graze_gap gap);

#endif

#endif
