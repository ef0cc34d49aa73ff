#include "tests/kernels/verbs.h"

#include <string.h>

const char *name_of(verb which)
{
    static const char *const names[VERBS] = {"overlap", "contains",     "contact",
                                             "sweep",   "overlap_bits", "contains_bits"};
    return names[which % VERBS];
}

graze_hits output_for(verb which, uint32_t capacity)
{
    if (gives_rows(which)) return guarded_hits(capacity);
    graze_pairs pairs = guarded_pairs(capacity);
    return (graze_hits){.a = pairs.a, .b = pairs.b, .capacity = capacity};
}

graze_status call(verb which, const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
                  const graze_options *options, graze_hits *out)
{
    switch (which) {
    case CONTACT: return graze_contact(a, b, list, options, out);
    case SWEEP: return graze_sweep(a, b, list, options, out);
    case OVERLAP_BITS: return graze_overlap_bits(a, b, list, options, out->a, out->capacity);
    case CONTAINS_BITS: return graze_contains_bits(a, b, list, options, out->a, out->capacity);
    default: break;
    }
    graze_pairs pairs = {out->a, out->b, out->capacity, out->count, out->total};
    graze_status status =
        (which == OVERLAP ? graze_overlap : graze_contains)(a, b, list, options, &pairs);
    out->count = pairs.count;
    out->total = pairs.total;
    return status;
}

hit_row first_answer(verb which, const graze_shapes *a, const graze_shapes *b,
                     const graze_options *options)
{
    size_t mark = guarded_mark();
    graze_hits out = output_for(which, a->count);
    cr_assert_eq(call(which, a, b, NULL, options, &out), GRAZE_OK);
    hit_row row = answer_at(which, &out, 0);
    guarded_release(mark);
    return row;
}

/* The answer for sets of one, which a batch must give too. */
static hit_row answer_both_ways(verb which, const graze_shapes *a, const graze_shapes *b,
                                const graze_options *options)
{
    size_t mark = guarded_mark();
    graze_shapes a_batch = twice(a), b_batch = twice(b);
    hit_row alone = first_answer(which, a, b, options);
    hit_row batched = first_answer(which, &a_batch, &b_batch, options);
    cr_assert(same_row(&alone, &batched), "%s of kinds %u and %u on %s\n  alone: %s\n  batch: %s",
              name_of(which), a->kind, b->kind, graze_backend_name(options->backend),
              hit_text(&alone).text, hit_text(&batched).text);
    guarded_release(mark);
    return alone;
}

graze_hits agreed_output(verb which, const graze_shapes *a, const graze_shapes *b, bool touching)
{
    graze_hits best = output_for(which, a->count), out = output_for(which, a->count);
    graze_options options = {.touching = touching};
    cr_assert_eq(call(which, a, b, NULL, &options, &best), GRAZE_OK);
    FOR_EACH_BACKEND(backend) {
        options.backend = backend;
        cr_assert_eq(call(which, a, b, NULL, &options, &out), GRAZE_OK);
        cr_assert(same_hits(&out, &best), "%s of kinds %u and %u differs on %s", name_of(which),
                  a->kind, b->kind, graze_backend_name(backend));
        if (a->count == 1) answer_both_ways(which, a, b, &options);
    }
    return best;
}

static bool lists_test(const graze_hits *out, uint32_t i)
{
    for (uint32_t k = 0; k < out->count; k++)
        if (out->a[k] == i || out->b[k] == i) return out->a[k] <= i && out->b[k] <= i;
    return false;
}

hit_row answer_at(verb which, const graze_hits *out, uint32_t i)
{
    if (gives_bits(which)) return (hit_row){.outcome = out->a[i / 32] >> i % 32 & 1};
    if (!gives_rows(which)) return (hit_row){.outcome = lists_test(out, i)};
    hit_row row = hit_at(out, i);
    row.a = row.b = 0;
    return row;
}

hit_row answer(verb which, const graze_shape *a, const graze_shape *b, graze_options options)
{
    graze_shapes first = graze_one(a), second = graze_one(b);
    return answer_both_ways(which, &first, &second, &options);
}

const char *judge_answer(verb which, const oracle_shape *a, const oracle_shape *b,
                         judge_rules rules, const hit_row *row)
{
    switch (plain_verb(which)) {
    case OVERLAP: return judge_overlap(a, b, rules, row->outcome);
    case CONTAINS: return judge_contains(a, b, rules, row->outcome);
    case CONTACT: return judge_contact(a, b, rules, row);
    default: return judge_sweep(a, b, rules, row);
    }
}

void assert_right(verb which, const graze_shape *a, const graze_shape *b, judge_rules rules,
                  const hit_row *row)
{
    oracle_shape first = oracle_shape_of(a), second = oracle_shape_of(b);
    const char *fault = judge_answer(which, &first, &second, rules, row);
    cr_assert_null(fault, "%s, touching %d: %s\n  a: %s\n  b: %s\n  %s", name_of(which),
                   rules.touching, fault, shape_text(a).text, shape_text(b).text,
                   hit_text(row).text);
}

bool same_row(const hit_row *first, const hit_row *second)
{
    return memcmp((const void *)first, (const void *)second, sizeof *first) == 0;
}
