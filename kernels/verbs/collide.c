#include "graze/collide.h"

#include "kernels/shape/views.h"
#include "kernels/verbs/driver.h"

/* Two sets of one are one pair, and need no batch.  */
KERNEL bool is_one_pair(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list)
{
    return !list && a && b && a->count == 1 && b->count == 1;
}

LONG_KERNEL graze_status test_one_pair(test_verb verb, const graze_shapes *a, const graze_shapes *b,
                                       const graze_options *options, graze_hit *hit)
{
    pair_test test;

    TRY(check_shapes(a));
    TRY(check_shapes(b));
    TRY(plan_pair_test(verb, options, &test));
    const graze_shape first = shape_in_row(a, 0), second = shape_in_row(b, 0);
    *hit = test_given_pair(test, &first, a->assets, &second, b->assets);
    return GRAZE_OK;
}

LONG_KERNEL graze_status test_to_pairs(test_verb verb, const graze_shapes *a, const graze_shapes *b,
                                       const graze_pairs *list, const graze_options *options,
                                       graze_pairs *out)
{
    if (!out) return GRAZE_NULL_POINTER;
    if (is_one_pair(a, b, list)) {
        graze_hit hit;
        TRY(test_one_pair(verb, a, b, options, &hit));
        out->count = 0, out->total = 0;
        if (hit.outcome) append_pair(out, 0, 0);
        return STATUS_OF_OUTPUT(out);
    }
    test_job job;
    TRY(gz_plan_tests(&job, verb, a, b, list, options));
    out->count = 0, out->total = 0;
    gz_append_pairs(&job, out);
    return STATUS_OF_OUTPUT(out);
}

OWN_FRAME void append_bits(const test_job *job, uint32_t *bits)
{
    batch_results results;
    for (uint32_t first = 0, tests; first < job->count; first += tests) {
        /* A batch that begins within a word ends within it. */
        tests = gz_run_tests(job, first, first % 32 ? 32 - first % 32 : SPAN, NULL, &results);
        if (first % 32)
            bits[first / 32] |= results.hit[0] << first % 32;
        else
            for (uint32_t k = 0; 32 * k < tests; k++) bits[first / 32 + k] = results.hit[k];
    }
}

LONG_KERNEL graze_status test_to_bits(test_verb verb, const graze_shapes *a, const graze_shapes *b,
                                      const graze_pairs *list, const graze_options *options,
                                      uint32_t *bits, uint32_t word_count)
{
    if (!bits && word_count) return GRAZE_NULL_POINTER;
    if (word_count && is_one_pair(a, b, list)) {
        graze_hit hit;
        TRY(test_one_pair(verb, a, b, options, &hit));
        bits[0] = hit.outcome != GRAZE_MISS;
        return GRAZE_OK;
    }
    test_job job;
    TRY(gz_plan_tests(&job, verb, a, b, list, options));
    bool fits = GRAZE_BIT_WORDS(job.count) <= word_count;
    if (!fits) job.count = 32 * word_count;

    append_bits(&job, bits);
    return fits ? GRAZE_OK : GRAZE_FULL;
}

LONG_KERNEL graze_status test_to_hits(test_verb verb, const graze_shapes *a, const graze_shapes *b,
                                      const graze_pairs *list, const graze_options *options,
                                      graze_hits *out)
{
    TRY(check_hits(out));
    if (is_one_pair(a, b, list)) {
        graze_hit hit;
        TRY(test_one_pair(verb, a, b, options, &hit));
        out->count = 0, out->total = 0;
        append_hit(out, 0, 0, &hit);
        return STATUS_OF_OUTPUT(out);
    }
    test_job job;
    TRY(gz_plan_tests(&job, verb, a, b, list, options));
    out->count = 0, out->total = 0;
    gz_append_hits(&job, list == NULL, out);
    return STATUS_OF_OUTPUT(out);
}

graze_status graze_overlap(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
                           const graze_options *options, graze_pairs *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_overlap(a, b, list, options, out));
    return test_to_pairs(VERB_OVERLAP, a, b, list, options, out);
}

graze_status graze_overlap_bits(const graze_shapes *a, const graze_shapes *b,
                                const graze_pairs *list, const graze_options *options,
                                uint32_t *bits, uint32_t word_count)
{
    IN_DEFAULT_FLOAT_MODE(graze_overlap_bits(a, b, list, options, bits, word_count));
    return test_to_bits(VERB_OVERLAP, a, b, list, options, bits, word_count);
}

graze_status graze_contains(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
                            const graze_options *options, graze_pairs *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_contains(a, b, list, options, out));
    return test_to_pairs(VERB_CONTAINS, a, b, list, options, out);
}

graze_status graze_contains_bits(const graze_shapes *a, const graze_shapes *b,
                                 const graze_pairs *list, const graze_options *options,
                                 uint32_t *bits, uint32_t word_count)
{
    IN_DEFAULT_FLOAT_MODE(graze_contains_bits(a, b, list, options, bits, word_count));
    return test_to_bits(VERB_CONTAINS, a, b, list, options, bits, word_count);
}

graze_status graze_contact(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
                           const graze_options *options, graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_contact(a, b, list, options, out));
    return test_to_hits(VERB_CONTACT, a, b, list, options, out);
}

graze_status graze_sweep(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
                         const graze_options *options, graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_sweep(a, b, list, options, out));
    return test_to_hits(VERB_SWEEP, a, b, list, options, out);
}
