#include "kernels/verbs/pair.h"

#include "graze/pair.h"
#include "kernels/concave/tests.h"
#include "kernels/shape/views.h"
#include "kernels/sprites/tests.h"

bool gz_test_pair_in_parts(pair_test test, const placed_shape *a, const placed_shape *b,
                           shape_hit *hit)
{
    uint32_t paired = gz_pairing_of[a->kind][b->kind];
    if (paired == NO_PAIRING) return false;
    pair_kernel *kernel = gz_pair_kernels[paired][test.verb];
#ifndef GRAZE_NO_SPRITES
    if (!kernel)
        return gz_test_sprite(test.verb, gz_word_loops_of(test.backend), a, b, test.touching, hit);
#endif
    bool hits = kernel(a, b, test.touching, hit);
#ifndef GRAZE_NO_CONVEX
    if ((compound_outline(a) || compound_outline(b)) && concave_may_hit(test.verb, b->kind, hits))
        return gz_test_concave(test.verb, a, b, test.touching, hit);
#endif
    return hits;
}

KERNEL graze_status place_checked(placed_shape *out, const graze_shape *shape,
                                  const graze_assets *assets)
{
    if (!shape) return GRAZE_NULL_POINTER;
    TRY(check_kind(shape->kind));
    if (shape->reserved) return GRAZE_BAD_VALUE;
    if (!assets && kind_has(shape->kind, KIND_HAS_ASSET)) return GRAZE_NULL_POINTER;
    place_shape(out, shape, assets);
    return GRAZE_OK;
}

LONG_KERNEL graze_status test_shapes(test_verb verb, const graze_shape *a, const graze_shape *b,
                                     const graze_assets *assets, const graze_options *options,
                                     graze_hit *hit)
{
    pair_test test;
    placed_shape first, second;
    if (!hit) return GRAZE_NULL_POINTER;
    if (assets) TRY(check_assets(assets));
    TRY(place_checked(&first, a, assets));
    TRY(place_checked(&second, b, assets));
    TRY(plan_pair_test(verb, options, &test));
    *hit = published_test(test, &first, &second);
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
