/* Each misuse gets its status, and leaves the output as it was. */
#include "tests/kernels/verbs.h"

#include <string.h>

enum { COUNT = 300 };

typedef struct arguments {
    graze_shapes a, b;
    graze_pairs list;
    graze_options options;
} arguments;

static arguments good_arguments(uint32_t kind)
{
    rng random = {1};
    scatter where = {.spread = 2, .size = 10};
    arguments good = {.list = guarded_pairs(COUNT)};
    good.a = good.b = columns_of(kind, random_shapes(&random, kind, &where, COUNT), COUNT);
    for (uint32_t i = 0; i < COUNT; i++) good.list.a[i] = good.list.b[i] = i;
    good.list.count = COUNT;
    return good;
}

static void expect_status(graze_status expected, const graze_shapes *a, const graze_shapes *b,
                          const graze_pairs *list, const graze_options *options)
{
    for (verb which = OVERLAP; which < VERBS; which++) {
        size_t mark = guarded_mark();
        graze_hits out = output_for(which, COUNT), untouched = output_for(which, COUNT);
        out.count = untouched.count = COUNT;
        out.total = untouched.total = 12345;
        graze_status status = call(which, a, b, list, options, &out);
        cr_assert_eq(status, expected, "%s gave %d, not %d", name_of(which), status, expected);
        cr_assert(expected == GRAZE_OK || same_hits(&out, &untouched), "%s", name_of(which));
        guarded_release(mark);
    }
}

/* On either side, with a list and without, and cut to a set of one. */
static void expect_for_set(graze_status expected, const graze_shapes *set)
{
    arguments good = good_arguments(GRAZE_BOX);
    expect_status(expected, set, &good.b, NULL, NULL);
    expect_status(expected, &good.a, set, NULL, NULL);
    expect_status(expected, set, &good.b, &good.list, NULL);
    expect_status(expected, &good.a, set, &good.list, NULL);
    if (set) {
        graze_shapes one = slice_of(set, 0, 1), good_one = slice_of(&good.a, 0, 1);
        expect_status(expected, &one, &good_one, NULL, NULL);
        expect_status(expected, &good_one, &one, NULL, NULL);
    }
    graze_indices bad = {.count = 7};
    cr_assert_eq(graze_find_bad(set, NULL, &bad), expected);
    cr_assert(expected == GRAZE_OK || bad.count == 7);
}

Test(errors, null_arguments)
{
    arguments good = good_arguments(GRAZE_BOX);
    expect_for_set(GRAZE_OK, &good.a);
    expect_for_set(GRAZE_NULL_POINTER, NULL);
    const graze_shapes *a = &good.a;
    cr_assert_eq(graze_overlap(a, a, NULL, NULL, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_contains(a, a, NULL, NULL, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_contact(a, a, NULL, NULL, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_sweep(a, a, NULL, NULL, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_overlap_bits(a, a, NULL, NULL, NULL, 10), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_contains_bits(a, a, NULL, NULL, NULL, 10), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_find_bad(a, NULL, NULL), GRAZE_NULL_POINTER);
}

Test(errors, each_missing_column)
{
    const uint32_t kinds[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT, GRAZE_MIXED};
    for (uint32_t k = 0; k < COUNT_OF(kinds); k++)
        for (int missing = 0; missing < 5; missing++) {
            graze_shapes set = good_arguments(kinds[k]).a;
            const graze_real **columns[] = {&set.x0, &set.y0, &set.x1, &set.y1, &set.radius};
            if (!*columns[missing]) continue;
            *columns[missing] = NULL;
            expect_for_set(GRAZE_NULL_POINTER, &set);
        }
    arguments given = good_arguments(GRAZE_MIXED);
    given.a.kinds = NULL;
    expect_for_set(GRAZE_NULL_POINTER, &given.a);

    graze_pairs no_a = given.list, no_b = given.list;
    no_a.a = no_b.b = NULL;
    expect_status(GRAZE_NULL_POINTER, &given.b, &given.b, &no_a, NULL);
    expect_status(GRAZE_NULL_POINTER, &given.b, &given.b, &no_b, NULL);
}

Test(errors, empty_sets_and_lists_need_no_columns)
{
    arguments good = good_arguments(GRAZE_BOX);
    graze_shapes none = graze_circles(NULL, NULL, NULL, 0);
    graze_pairs no_pairs = {0};
    expect_status(GRAZE_OK, &none, &none, NULL, NULL);
    expect_status(GRAZE_OK, &good.a, &none, &no_pairs, NULL);
    expect_status(GRAZE_OUT_OF_RANGE, &good.a, &none, &good.list, NULL);
}

Test(errors, unequal_counts)
{
    arguments given = good_arguments(GRAZE_BOX);
    const uint32_t counts[] = {0, 2, COUNT - 1};
    for (uint32_t k = 0; k < COUNT_OF(counts); k++) {
        given.a.count = counts[k];
        expect_status(GRAZE_COUNT_MISMATCH, &given.a, &given.b, NULL, NULL);
        expect_status(GRAZE_COUNT_MISMATCH, &given.b, &given.a, NULL, NULL);
    }
}

Test(errors, an_index_out_of_range_anywhere_in_the_list)
{
    arguments given = good_arguments(GRAZE_CIRCLE);
    const uint32_t wrong[] = {COUNT, 0x7fffffff, 0x80000000, UINT32_MAX};
    FOR_EACH_BACKEND(backend)
        for (uint32_t i = 0; i < 2 * COUNT; i++) {
            uint32_t *index = i < COUNT ? &given.list.a[i] : &given.list.b[i - COUNT];
            given.options.backend = backend;
            *index = wrong[i % COUNT_OF(wrong)];
            expect_status(GRAZE_OUT_OF_RANGE, &given.a, &given.b, &given.list, &given.options);
            *index = 0;
        }
}

Test(errors, unknown_kinds)
{
    const uint32_t kinds[] = {GRAZE_SPRITE + 1, 254, 256, 256 + GRAZE_BOX, UINT32_MAX};
    graze_shapes set = good_arguments(GRAZE_MIXED).a;
    for (uint32_t k = 0; k < COUNT_OF(kinds); k++) {
        set.kind = kinds[k];
        expect_for_set(GRAZE_WRONG_KIND, &set);
    }
}

Test(errors, reserved_space_must_be_zero)
{
    arguments good = good_arguments(GRAZE_BOX);
    for (uint32_t k = 0; k < 5; k++) {
        graze_options words = {0}, flags = {0};
        words.reserved[k] = flags.reserved_flags[k % 2] = 1;
        expect_status(GRAZE_BAD_VALUE, &good.a, &good.b, NULL, &words);
        expect_status(GRAZE_BAD_VALUE, &good.a, &good.b, NULL, &flags);

        graze_shapes set = good.a;
        graze_hits out = guarded_hits(COUNT);
        set.reserved[k % 3] = out.reserved[k % 3] = &good;
        expect_for_set(GRAZE_BAD_VALUE, &set);
        cr_assert_eq(graze_contact(&good.a, &good.b, NULL, NULL, &out), GRAZE_BAD_VALUE);
        cr_assert_eq(graze_sweep(&good.a, &good.b, NULL, NULL, &out), GRAZE_BAD_VALUE);
    }
}

Test(errors, backends_that_do_not_run_here)
{
    bool runs[GRAZE_BACKEND_WASM + 1] = {[GRAZE_BACKEND_BEST] = true};
    FOR_EACH_BACKEND(backend) runs[backend] = true;
    arguments given = good_arguments(GRAZE_BOX);
    for (int backend = 0; backend <= GRAZE_BACKEND_WASM; backend++) {
        given.options.backend = (uint8_t)backend;
        expect_status(runs[backend] ? GRAZE_OK : GRAZE_UNSUPPORTED, &given.a, &given.b, NULL,
                      &given.options);
    }
    given.options.backend = UINT8_MAX;
    expect_status(GRAZE_BAD_VALUE, &given.a, &given.b, NULL, &given.options);
}

Test(backends, are_named_and_ranked)
{
    const char *const names[] = {"scalar", "sse2", "avx2", "avx512", "neon", "wasm"};
    for (uint32_t k = 0; k < COUNT_OF(names); k++)
        cr_assert_str_eq(graze_backend_name((graze_backend)(k + 1)), names[k]);
    cr_assert_null(graze_backend_name((graze_backend)(GRAZE_BACKEND_WASM + 1)));
    cr_assert_str_eq(graze_backend_name(GRAZE_BACKEND_BEST),
                     graze_backend_name(graze_backend_at(0)));

    uint8_t last = UINT8_MAX;
    FOR_EACH_BACKEND(backend) {
        cr_assert_lt(backend, last);
        last = backend;
    }
    cr_assert_eq(last, GRAZE_BACKEND_SCALAR);
    cr_assert_eq(graze_backend_at(UINT32_MAX), GRAZE_BACKEND_BEST);
}

Test(errors, every_status_has_a_message_of_its_own)
{
    for (int status = GRAZE_OK; status <= GRAZE_IN_CALLBACK + 1; status++) {
        const char *message = graze_status_message((graze_status)status);
        cr_assert(message && *message);
        for (int other = GRAZE_OK; other < status; other++)
            cr_assert_str_neq(message, graze_status_message((graze_status)other));
    }
    cr_assert_not_null(graze_status_message((graze_status)-1));
}
