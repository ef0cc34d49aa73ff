/* The six calls of collide.h behind one signature, so that a test can loop over them. */
#ifndef TESTS_KERNELS_VERBS_H
#define TESTS_KERNELS_VERBS_H

#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <graze/graze.h>

typedef enum verb { OVERLAP, CONTAINS, CONTACT, SWEEP, OVERLAP_BITS, CONTAINS_BITS, VERBS } verb;

const char *name_of(verb which);

static inline bool gives_bits(verb which) { return which >= OVERLAP_BITS; }
static inline bool gives_rows(verb which) { return which == CONTACT || which == SWEEP; }

/* The verb that gives the same answers as pairs. */
static inline verb plain_verb(verb which)
{
    return gives_bits(which) ? (verb)(which - OVERLAP_BITS) : which;
}

/* A guarded output with the columns that the verb writes. Bits go in column a, and their
 * capacity is in words. */
graze_hits output_for(verb which, uint32_t capacity);

graze_status call(verb which, const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
                  const graze_options *options, graze_hits *out);

/* The output for a[i] with b[i]. Fails the test unless every backend gives the same bits. */
graze_hits agreed_output(verb which, const graze_shapes *a, const graze_shapes *b, bool touching);

/* The answer for a[0] with b[0]. Overlap and contains give only an outcome. */
hit_row first_answer(verb which, const graze_shapes *a, const graze_shapes *b,
                     const graze_options *options);

/* The same for one pair. Fails the test unless sets of one and a batch give the same bits. */
hit_row answer(verb which, const graze_shape *a, const graze_shape *b, graze_options options);

/* The answer to test i, from an output with room for all and no list. Rows a and b are zeroed. */
hit_row answer_at(verb which, const graze_hits *out, uint32_t i);

/* NULL if the oracle accepts the answer, or else what is wrong with it. */
const char *judge_answer(verb which, const oracle_shape *a, const oracle_shape *b,
                         judge_rules rules, const hit_row *row);

/* Fails the test unless the oracle accepts the answer. */
void assert_right(verb which, const graze_shape *a, const graze_shape *b, judge_rules rules,
                  const hit_row *row);

bool same_row(const hit_row *first, const hit_row *second);

#endif
