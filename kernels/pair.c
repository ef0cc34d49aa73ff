/* The public tests of one pair. */
#include "graze/pair.h"

#include "graze/collide.h"
#include "kernels/driver.h"

static graze_status test_pair(test_verb verb, const graze_shape *a, const graze_shape *b,
                              const graze_assets *assets, const graze_options *options,
                              graze_hit *hit)
{
    if (!a || !b || !hit) return GRAZE_NULL_POINTER;
    if (a->reserved || b->reserved) return GRAZE_BAD_VALUE;
    if (a->kind == GRAZE_MIXED || b->kind == GRAZE_MIXED) return GRAZE_WRONG_KIND;
    graze_shapes a_set = graze_one(a), b_set = graze_one(b);
    a_set.assets = b_set.assets = assets;
    test_job job;
    batch_results r;
    TRY(gz_plan_tests(&job, verb, &a_set, &b_set, NULL, options));
    gz_run_batch(&job, 0, &r);
    *hit = (graze_hit){.outcome = r.hit[0] & 1};
    if (verb >= VERB_CONTACT)
        *hit = (graze_hit){r.outcome[0],   r.column[0][0], r.column[1][0], r.column[2][0],
                           r.column[3][0], r.column[4][0], r.column[5][0], 0};
    return GRAZE_OK;
}

static graze_status answer(test_verb verb, const graze_shape *a, const graze_shape *b,
                           const graze_assets *assets, const graze_options *options, uint32_t *yes)
{
    graze_hit hit;
    TRY(test_pair(verb, a, b, assets, options, yes ? &hit : NULL));
    *yes = hit.outcome;
    return GRAZE_OK;
}

graze_status graze_shape_overlap(const graze_shape *a, const graze_shape *b,
                                 const graze_assets *assets, const graze_options *options,
                                 uint32_t *overlaps)
{
    return answer(VERB_OVERLAP, a, b, assets, options, overlaps);
}

graze_status graze_shape_contains(const graze_shape *a, const graze_shape *b,
                                  const graze_assets *assets, const graze_options *options,
                                  uint32_t *contains)
{
    return answer(VERB_CONTAINS, a, b, assets, options, contains);
}

graze_status graze_shape_contact(const graze_shape *a, const graze_shape *b,
                                 const graze_assets *assets, const graze_options *options,
                                 graze_hit *hit)
{
    return test_pair(VERB_CONTACT, a, b, assets, options, hit);
}

graze_status graze_shape_sweep(const graze_shape *a, const graze_shape *b,
                               const graze_assets *assets, const graze_options *options,
                               graze_hit *hit)
{
    return test_pair(VERB_SWEEP, a, b, assets, options, hit);
}
