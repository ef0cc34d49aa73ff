#include "kernels/verbs/pair.h"

#include "graze/pair.h"
#include "kernels/concave/tests.h"
#include "kernels/sprites/tests.h"

KERNEL bool hits_by(pair_test test, pair_kernel *kernel, const placed_shape *a,
                    const placed_shape *b, shape_hit *hit)
{
    if (UNLIKELY(kernel(a, b, test.touching, hit)))
        general_kernel(test.verb)(a, b, test.touching, hit);
    return hit->hit;
}

#ifndef GRAZE_NO_CONVEX
OWN_FRAME bool test_with_polygon(pair_test test, pair_kernel *kernel, const placed_shape *a,
                                 const placed_shape *b, shape_hit *hit)
{
    const graze_outline *of_a = compound_outline(a), *of_b = compound_outline(b);
    if (!of_a && !of_b) return hits_by(test, kernel, a, b, hit);
    const bool goes_by_edges = edges_can_judge(test.verb, of_a, of_b) &&
                               edges_suffice(test.verb, of_a, (of_a ? b : a)->kind);
    return (goes_by_edges ||
            concave_may_hit(test.verb, b->kind, hits_by(test, kernel, a, b, hit))) &&
           gz_test_concave(test.verb, test.backend ? test.backend : best_backend(), a, b,
                           test.touching, hit);
}
#endif

bool gz_test_pair(pair_test test, const placed_shape *a, const placed_shape *b, shape_hit *hit)
{
    uint32_t paired = gz_pairing_of[a->kind][b->kind];
    pair_kernel *kernel = VARIANT(gz_pair_kernels)[paired][test.verb];
#ifndef GRAZE_NO_SPRITES
    if (!kernel && paired != NO_PAIRING)
        return gz_test_sprite(test.verb, gz_word_loops_of(test.backend), a, b, test.touching, hit);
#endif
#ifndef GRAZE_NO_CONVEX
    if (kernel && (a->kind == GRAZE_POLYGON || b->kind == GRAZE_POLYGON))
        return test_with_polygon(test, kernel, a, b, hit);
#endif
    return kernel && hits_by(test, kernel, a, b, hit);
}

LONG_KERNEL graze_status test_shapes(test_verb verb, const graze_shape *a, const graze_shape *b,
                                     const graze_assets *assets, const graze_options *options,
                                     graze_hit *hit)
{
    pair_test test;

    if (!hit) return GRAZE_NULL_POINTER;
    TRY(check_given_pair(a, b, assets));
    TRY(plan_pair_test(verb, options, &test));
    *hit = test_given_pair(test, a, assets, b, assets);
    return GRAZE_OK;
}

LONG_KERNEL graze_status answer_yes_or_no(test_verb verb, const graze_shape *a,
                                          const graze_shape *b, const graze_assets *assets,
                                          const graze_options *options, uint32_t *answer)
{
    graze_hit hit;
    if (!answer) return GRAZE_NULL_POINTER;
    TRY(test_shapes(verb, a, b, assets, options, &hit));
    *answer = hit.outcome != GRAZE_MISS;
    return GRAZE_OK;
}

graze_status graze_shape_overlap(const graze_shape *a, const graze_shape *b,
                                 const graze_assets *assets, const graze_options *options,
                                 uint32_t *overlaps)
{
    IN_DEFAULT_FLOAT_MODE(graze_shape_overlap(a, b, assets, options, overlaps));
    return answer_yes_or_no(VERB_OVERLAP, a, b, assets, options, overlaps);
}

graze_status graze_shape_contains(const graze_shape *a, const graze_shape *b,
                                  const graze_assets *assets, const graze_options *options,
                                  uint32_t *contains)
{
    IN_DEFAULT_FLOAT_MODE(graze_shape_contains(a, b, assets, options, contains));
    return answer_yes_or_no(VERB_CONTAINS, a, b, assets, options, contains);
}

graze_status graze_shape_contact(const graze_shape *a, const graze_shape *b,
                                 const graze_assets *assets, const graze_options *options,
                                 graze_hit *hit)
{
    IN_DEFAULT_FLOAT_MODE(graze_shape_contact(a, b, assets, options, hit));
    return test_shapes(VERB_CONTACT, a, b, assets, options, hit);
}

graze_status graze_shape_sweep(const graze_shape *a, const graze_shape *b,
                               const graze_assets *assets, const graze_options *options,
                               graze_hit *hit)
{
    IN_DEFAULT_FLOAT_MODE(graze_shape_sweep(a, b, assets, options, hit));
    return test_shapes(VERB_SWEEP, a, b, assets, options, hit);
}
