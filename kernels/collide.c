#include "graze/collide.h"

#include "kernels/columns.h"
#include "kernels/driver.h"
#include "kernels/views.h"

static graze_status take_list(test_job *job, const graze_pairs *list)
{
    job->a_rows = list->a;
    job->b_rows = list->b;
    job->count = list->count;
    if (list->count == 0) return GRAZE_OK;
    if (!list->a || !list->b) return GRAZE_NULL_POINTER;
    const column_loops *loops = gz_column_loops(job->backend);
    bool in_range = loops->all_below(list->a, list->count, job->a->count) &&
                    loops->all_below(list->b, list->count, job->b->count);
    return in_range ? GRAZE_OK : GRAZE_OUT_OF_RANGE;
}

graze_status gz_plan_tests(test_job *job, test_verb verb, const graze_shapes *a,
                           const graze_shapes *b, const graze_pairs *list,
                           const graze_options *options)
{
    graze_options resolved;
    TRY(gz_check_shapes(a));
    TRY(gz_check_shapes(b));
    TRY(gz_resolve_options(options, &resolved));
    *job = (test_job){.a = a,
                      .b = b,
                      .verb = (uint8_t)verb,
                      .backend = resolved.backend,
                      .touching = resolved.touching};
    return list ? take_list(job, list) : gz_count_tests(a, b, &job->count);
}

static graze_status test_to_pairs(test_verb verb, const graze_shapes *a, const graze_shapes *b,
                                  const graze_pairs *list, const graze_options *options,
                                  graze_pairs *out)
{
    test_job job;
    if (!out) return GRAZE_NULL_POINTER;
    TRY(gz_plan_tests(&job, verb, a, b, list, options));
    out->count = 0;
    out->total = 0;
    gz_append_pairs(&job, out);
    return out->total > out->count ? GRAZE_FULL : GRAZE_OK;
}

static graze_status test_to_bits(test_verb verb, const graze_shapes *a, const graze_shapes *b,
                                 const graze_pairs *list, const graze_options *options,
                                 uint32_t *bits, uint32_t word_count)
{
    test_job job;
    if (!bits && word_count) return GRAZE_NULL_POINTER;
    TRY(gz_plan_tests(&job, verb, a, b, list, options));
    bool fits = GRAZE_BIT_WORDS(job.count) <= word_count;
    if (!fits) job.count = 32 * word_count;

    batch_results results;
    for (uint32_t first = 0, tests; word_count && first < job.count; first += tests) {
        tests = gz_run_batch(&job, first, &results);
        /* A batch that begins within a word is a short one, and ends within it. */
        if (first % 32)
            bits[first / 32] |= results.hit[0] << first % 32;
        else
            for (uint32_t k = 0; 32 * k < tests; k++) bits[first / 32 + k] = results.hit[k];
    }
    return fits ? GRAZE_OK : GRAZE_FULL;
}

static graze_status test_to_hits(test_verb verb, const graze_shapes *a, const graze_shapes *b,
                                 const graze_pairs *list, const graze_options *options,
                                 graze_hits *out)
{
    test_job job;
    TRY(gz_check_hits(out));
    TRY(gz_plan_tests(&job, verb, a, b, list, options));
    out->count = 0;
    out->total = 0;
    gz_append_hits(&job, list == NULL, out);
    return out->total > out->count ? GRAZE_FULL : GRAZE_OK;
}

graze_status graze_overlap(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
                           const graze_options *options, graze_pairs *out)
{
    return test_to_pairs(VERB_OVERLAP, a, b, list, options, out);
}

graze_status graze_overlap_bits(const graze_shapes *a, const graze_shapes *b,
                                const graze_pairs *list, const graze_options *options,
                                uint32_t *bits, uint32_t word_count)
{
    return test_to_bits(VERB_OVERLAP, a, b, list, options, bits, word_count);
}

graze_status graze_contains(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
                            const graze_options *options, graze_pairs *out)
{
    return test_to_pairs(VERB_CONTAINS, a, b, list, options, out);
}

graze_status graze_contains_bits(const graze_shapes *a, const graze_shapes *b,
                                 const graze_pairs *list, const graze_options *options,
                                 uint32_t *bits, uint32_t word_count)
{
    return test_to_bits(VERB_CONTAINS, a, b, list, options, bits, word_count);
}

graze_status graze_contact(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
                           const graze_options *options, graze_hits *out)
{
    return test_to_hits(VERB_CONTACT, a, b, list, options, out);
}

graze_status graze_sweep(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
                         const graze_options *options, graze_hits *out)
{
    return test_to_hits(VERB_SWEEP, a, b, list, options, out);
}
