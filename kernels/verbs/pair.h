/* The one entry for one shape against one shape. It gives the bits of a batch. */
#ifndef GRAZE_VERBS_PAIR_H
#define GRAZE_VERBS_PAIR_H

#include "kernels/shape/views.h"
#include "kernels/verbs/job.h"
#include "kernels/verbs/pairings.h"

KERNEL graze_status check_given_shape(const graze_shape *shape, const graze_assets *assets)
{
    if (!shape) return GRAZE_NULL_POINTER;
    TRY(check_kind(shape->kind));
    if (shape->reserved) return GRAZE_BAD_VALUE;
    return !assets && kind_has(shape->kind, KIND_HAS_ASSET) ? GRAZE_NULL_POINTER : GRAZE_OK;
}

KERNEL graze_status check_given_pair(const graze_shape *a, const graze_shape *b,
                                     const graze_assets *assets)
{
    if (assets) TRY(check_assets(assets));
    TRY(check_given_shape(a, assets));
    return check_given_shape(b, assets);
}

/* From a caller's options, which may be NULL. */
KERNEL graze_status plan_pair_test(test_verb verb, const graze_options *options, pair_test *test)
{
    *test = (pair_test){.verb = (uint8_t)verb};
    if (!options) return GRAZE_OK;
    test->backend = options->backend, test->touching = options->touching;
    return check_options(options);
}

/* Whether they hit. If so, and the verb gives hits, `hit` says where. It is never NULL. */
bool gz_test_pair(pair_test test, const placed_shape *a, const placed_shape *b, shape_hit *hit);

/* The same as callers get it. The verbs that give no hits set only the outcome. */
LONG_KERNEL graze_hit published_test(pair_test test, const placed_shape *a, const placed_shape *b)
{
    shape_hit hit;
    if (!gz_test_pair(test, a, b, &hit)) return (graze_hit){.outcome = GRAZE_MISS};
    return verb_gives_hits(test.verb) ? public_hit(&hit) : (graze_hit){.outcome = GRAZE_HIT};
}

#define RETURN_FORMULA(id, overlap, contact, sweep)                                                \
    case id:                                                                                       \
        if (test.verb == VERB_OVERLAP) return (shape_hit){.hit = overlap(a, b, test.touching)};    \
        return test.verb == VERB_CONTACT ? contact(a, b, test.touching)                            \
                                         : sweep(a, b, test.touching);

KERNEL shape_hit test_basic_pair(pair_test test, const placed_shape *a, const placed_shape *b)
{
    if (test.verb == VERB_CONTAINS) return (shape_hit){.hit = contains_basic(a, b, test.touching)};
    switch (gz_pairing_of[a->kind][b->kind]) {
        BASIC_FORMULAS(RETURN_FORMULA)
    default: return no_hit();
    }
}

/* For a public call, from shapes that have been checked. The formula of two basic shapes costs less
 * than a call does, so it is inlined. */
LONG_KERNEL graze_hit test_given_pair(pair_test test, const graze_shape *a,
                                      const graze_assets *a_assets, const graze_shape *b,
                                      const graze_assets *b_assets)
{
    if (OPTIMIZES_SPEED && kind_traits(a->kind) & kind_traits(b->kind) & KIND_IS_BASIC) {
        placed_shape first, second;
        place_shape(&first, a, NULL), place_shape(&second, b, NULL);
        shape_hit hit = test_basic_pair(test, &first, &second);
        return hit.hit ? public_hit(&hit) : (graze_hit){.outcome = GRAZE_MISS};
    }
    placed_shape first, second;
    place_shape(&first, a, a_assets), place_shape(&second, b, b_assets);
    return published_test(test, &first, &second);
}

#endif
