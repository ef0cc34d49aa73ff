/* The one entry for one shape against one shape. It gives the bits of a batch. */
#ifndef GRAZE_VERBS_PAIR_H
#define GRAZE_VERBS_PAIR_H

#include "kernels/verbs/pairings.h"

typedef struct pair_test {
    uint8_t verb;    /* a test_verb */
    uint8_t backend; /* only for reading pixels; 0 is the best */
    bool touching;
} pair_test;

/* From a caller's options, which may be NULL. */
KERNEL graze_status plan_pair_test(test_verb verb, const graze_options *options, pair_test *test)
{
    *test = (pair_test){.verb = (uint8_t)verb};
    if (!options) return GRAZE_OK;
    test->backend = options->backend, test->touching = options->touching;
    return gz_check_options(options);
}

/* For the pairs that no one formula decides: those with a sprite or a polygon, and gaps. */
bool gz_test_pair_in_parts(pair_test test, const placed_shape *a, const placed_shape *b,
                           shape_hit *hit);

/* Whether they hit. If so, and the verb gives hits, it sets `hit`; otherwise that may be NULL. */
LONG_KERNEL bool test_pair(pair_test test, const placed_shape *a, const placed_shape *b,
                           shape_hit *hit)
{
    pair_kernel *kernel = gz_pair_kernels[gz_pairing_of[a->kind][b->kind]][test.verb];
    if (!kernel || a->kind == GRAZE_POLYGON || b->kind == GRAZE_POLYGON)
        return gz_test_pair_in_parts(test, a, b, hit);
    return kernel(a, b, test.touching, hit);
}

/* The same as callers get it. The verbs that give no hits set only the outcome. */
LONG_KERNEL graze_hit published_test(pair_test test, const placed_shape *a, const placed_shape *b)
{
    shape_hit hit;
    if (!test_pair(test, a, b, &hit)) return (graze_hit){.outcome = GRAZE_MISS};
    return verb_gives_hits(test.verb) ? public_hit(&hit) : (graze_hit){.outcome = GRAZE_HIT};
}

#endif
