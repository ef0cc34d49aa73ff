/* Holds the library's answers against the oracle's.
 *
 * Near a tie or a graze, rounding may rightly change a normal, a time or a miss by a great deal. So
 * an answer is judged by what it claims: it must be right for shapes within the tolerance of those
 * given. Each function returns NULL if it is, or else a sentence that says what is wrong. */
#ifndef TESTS_SUPPORT_JUDGE_H
#define TESTS_SUPPORT_JUDGE_H

#include "tests/support/columns.h"
#include "tests/support/oracle.h"

typedef struct judge_rules {
    bool touching; /* the option that the call had */
    bool exact;    /* small whole numbers: touching and ties must come out as the oracle's do */
    long double tolerance; /* a distance; 0 is judge_tolerance of the two shapes */
} judge_rules;

/* Four float steps of the greatest coordinate, or 1/64 unit in fixed point. */
long double judge_tolerance(const oracle_shape *a, const oracle_shape *b);

const char *judge_overlap(const oracle_shape *a, const oracle_shape *b, judge_rules rules,
                          bool hit);
const char *judge_contains(const oracle_shape *a, const oracle_shape *b, judge_rules rules,
                           bool hit);

/* For a pair that a list's output leaves out, pass a row of zeros. */
const char *judge_contact(const oracle_shape *a, const oracle_shape *b, judge_rules rules,
                          const hit_row *hit);

/* Likewise. The gap is judged at the reported point, and t to one step of a graze_real. */
const char *judge_sweep(const oracle_shape *a, const oracle_shape *b, judge_rules rules,
                        const hit_row *hit);

/* What holds whatever the shapes: no NaN, no negative zero, and zeros for a miss. */
const char *judge_row(const hit_row *hit);

#endif
