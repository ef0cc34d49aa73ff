/* The calls of pair.h, and sets of one, give the very bits of that row of a batch. */
#include "tests/kernels/verbs.h"

#include <string.h>

/* More than the driver takes at once, and no whole number of vectors. */
enum { ROWS = 141 };

static const hit_row untouched = {.outcome = 77};

/* Overlap and contains write only the outcome. */
static graze_status call_single(verb which, const graze_shape *a, const graze_shape *b,
                                const graze_assets *assets, const graze_options *options,
                                hit_row *row)
{
    *row = untouched;
    if (which == OVERLAP) return graze_shape_overlap(a, b, assets, options, &row->outcome);
    if (which == CONTAINS) return graze_shape_contains(a, b, assets, options, &row->outcome);
    graze_hit hit, before;
    memset(&hit, GUARDED_FILL, sizeof hit);
    before = hit;
    graze_status status =
        (which == CONTACT ? graze_shape_contact : graze_shape_sweep)(a, b, assets, options, &hit);
    if (memcmp((const void *)&hit, (const void *)&before, sizeof hit) == 0) return status;
    cr_assert_eq(hit.reserved, 0);
    *row = (hit_row){0, 0, hit.outcome, hit.t, hit.nx, hit.ny, hit.depth, hit.x, hit.y};
    return status;
}

typedef struct batch {
    const graze_shape *a, *b;
    graze_shapes a_set, b_set;
} batch;

static void expect_row(const batch *tests, uint32_t i, verb which, const graze_options *options,
                       hit_row got, hit_row wanted, const char *form)
{
    if (same_row(&got, &wanted)) return;
    cr_assert_fail("%s as %s on %s, touching %d\n  a: %s, asset %u\n  b: %s, asset %u\n"
                   "  alone: %s\n  batch: %s",
                   name_of(which), form, graze_backend_name(options->backend), options->touching,
                   shape_text(&tests->a[i]).text, tests->a[i].asset, shape_text(&tests->b[i]).text,
                   tests->b[i].asset, hit_text(&got).text, hit_text(&wanted).text);
}

/* A list gives rows for hits alone, and names them by the list's indices. */
static hit_row listed_answer(const batch *tests, uint32_t i, verb which,
                             const graze_options *options)
{
    size_t mark = guarded_mark();
    graze_hits out = output_for(which, 1);
    graze_pairs list = {.a = &i, .b = &i, .count = 1};
    cr_assert_eq(call(which, &tests->a_set, &tests->b_set, &list, options, &out), GRAZE_OK);
    hit_row row = {0};
    if (out.count) {
        cr_assert(out.a[0] == i && out.b[0] == i);
        row = gives_rows(which) ? answer_at(which, &out, 0) : (hit_row){.outcome = 1};
        cr_assert_neq(row.outcome, GRAZE_MISS);
    }
    guarded_release(mark);
    return row;
}

/* The single call, and by turns each other way to ask about one pair. */
static void check_row(const batch *tests, uint32_t i, verb which, const graze_options *options,
                      hit_row wanted)
{
    hit_row got;
    cr_assert_eq(call_single(which, &tests->a[i], &tests->b[i], stock_assets(), options, &got),
                 GRAZE_OK);
    expect_row(tests, i, which, options, got, wanted, "a single call");

    graze_shapes a = slice_of(&tests->a_set, i, 1), b = slice_of(&tests->b_set, i, 1);
    uint32_t way = i / 4 % 4;
    if (way % 2) a = graze_one(&tests->a[i]), b = graze_one(&tests->b[i]);
    a.assets = b.assets = stock_assets();
    verb form = way == 1 && !gives_rows(which) ? (verb)(which + OVERLAP_BITS) : which;
    got = way == 2 ? listed_answer(tests, i, which, options) : first_answer(form, &a, &b, options);
    expect_row(tests, i, form, options, got, wanted, way == 2 ? "a list of one" : "sets of one");
}

/* Returns how many rows hit. The batch runs on every backend, and the rows take them by turns. */
static uint32_t check_verb(const batch *tests, verb which, bool touching)
{
    verb form = gives_rows(which) ? which : (verb)(which + OVERLAP_BITS);
    graze_hits out = agreed_output(form, &tests->a_set, &tests->b_set, touching);
    uint32_t hits = 0;
    for (uint32_t i = 0; i < ROWS; i++) {
        graze_options options = {.backend = (uint8_t)graze_backend_at(i % 4), .touching = touching};
        hit_row wanted = answer_at(form, &out, i);
        check_row(tests, i, which, &options, wanted);
        hits += wanted.outcome != GRAZE_MISS;
    }
    return hits;
}

/* A wild number in any field, read by the kind or not, or an asset that is not there. */
static graze_shape spoiled(rng *random, graze_shape shape)
{
    if (random_one_in(random, 6)) {
        shape.asset = random_one_in(random, 2) ? 99 : UINT32_MAX;
        return shape;
    }
    uint32_t kind = shape.kind;
    shape.kind = GRAZE_ROTATED_BOX;
    shape = random_damage(random, shape);
    shape.kind = kind;
    return shape;
}

static graze_shape *random_rows(rng *random, uint32_t kind)
{
    graze_shape *rows = guarded_alloc(ROWS * sizeof *rows);
    for (uint32_t i = 0; i < ROWS; i++) {
        double far = i % 5 == 0 ? 7000 : 0;
        scatter where = {far, -far, .spread = i % 7 ? 5 : 1, 10, 12, .whole = i % 3 == 0};
        rows[i] = stock_shape(random, kind, &where);
        if (random_one_in(random, 10)) rows[i] = spoiled(random, rows[i]);
    }
    return rows;
}

static void check_pairing(rng *random, uint32_t a_kind, uint32_t b_kind)
{
    size_t mark = guarded_mark();
    batch tests = {.a = random_rows(random, a_kind)};
    tests.b = random_rows(random, b_kind);
    tests.a_set = stock_columns(a_kind, tests.a, ROWS);
    tests.b_set = stock_columns(b_kind, tests.b, ROWS);
    uint32_t hits = 0;
    for (verb which = OVERLAP; which <= SWEEP; which++)
        hits += check_verb(&tests, which, false) + check_verb(&tests, which, true);
    cr_assert_gt(hits, 0, "kinds %u and %u never meet", a_kind, b_kind);
    guarded_release(mark);
}

Test(one_pair, is_a_row_of_a_batch_for_every_pairing)
{
    rng random = {1};
    for (uint32_t a = 0; a < COUNT_OF(built_kinds); a++)
        for (uint32_t b = 0; b < COUNT_OF(built_kinds); b++)
            check_pairing(&random, built_kinds[a], built_kinds[b]);
}

static const graze_shape square = {GRAZE_BOX, .x1 = GRAZE_REAL(4), .y1 = GRAZE_REAL(4)};

Test(one_pair, needs_no_assets_and_no_options)
{
    const graze_shape ball = with_motion(circle_shape(-5, 2, 1), 8, 0),
                      edge = box_shape(4, 0, 6, 4);
    const hit_row impact = {.outcome = GRAZE_HIT, to_real(0.5), to_real(-1), .y = to_real(2)};
    hit_row got;
    cr_assert_eq(call_single(SWEEP, &ball, &square, NULL, NULL, &got), GRAZE_OK);
    cr_assert(same_row(&got, &impact), "%s", hit_text(&got).text);
    cr_assert_eq(call_single(CONTACT, &edge, &square, NULL, NULL, &got), GRAZE_OK);
    cr_assert(same_row(&got, &(hit_row){0}), "%s", hit_text(&got).text);
}

/* On either side. A refusal leaves the output as it was. */
static void expect_status(graze_status status, const graze_shape *shape, const graze_assets *assets,
                          graze_options options)
{
    for (verb which = OVERLAP; which <= SWEEP; which++) {
        hit_row first, second;
        cr_assert_eq(call_single(which, shape, &square, assets, &options, &first), status);
        cr_assert_eq(call_single(which, &square, shape, assets, &options, &second), status);
        cr_assert(same_row(&first, &untouched) && same_row(&second, &untouched));
    }
}

static const graze_options none = {0};

Test(one_pair, refuses_null_pointers)
{
    expect_status(GRAZE_NULL_POINTER, NULL, NULL, none);
    expect_status(GRAZE_NULL_POINTER, &square, &(graze_assets){.outline_count = 1}, none);
    expect_status(GRAZE_NULL_POINTER, &square, &(graze_assets){.pixel_mask_count = 1}, none);
    cr_assert_eq(graze_shape_overlap(&square, &square, NULL, NULL, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_shape_contains(&square, &square, NULL, NULL, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_shape_contact(&square, &square, NULL, NULL, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_shape_sweep(&square, &square, NULL, NULL, NULL), GRAZE_NULL_POINTER);
}

Test(one_pair, refuses_kinds_that_it_cannot_take)
{
    const uint32_t unknown[] = {GRAZE_NO_SHAPE, GRAZE_SPRITE + 1, GRAZE_MIXED, 256 + GRAZE_BOX};
    for (uint32_t k = 0; k < COUNT_OF(unknown); k++)
        expect_status(GRAZE_WRONG_KIND, &(graze_shape){.kind = unknown[k]}, NULL, none);
    expect_status(HAS_CONVEX ? GRAZE_NULL_POINTER : GRAZE_UNSUPPORTED,
                  &(graze_shape){.kind = GRAZE_POLYGON}, NULL, none);
    expect_status(HAS_SPRITES ? GRAZE_NULL_POINTER : GRAZE_UNSUPPORTED,
                  &(graze_shape){.kind = GRAZE_SPRITE}, NULL, none);
}

Test(one_pair, refuses_reserved_space_and_backends_that_do_not_run)
{
    expect_status(GRAZE_BAD_VALUE, &(graze_shape){GRAZE_BOX, .reserved = 1}, NULL, none);
    expect_status(GRAZE_BAD_VALUE, &square, &(graze_assets){.reserved[1] = &square}, none);
    expect_status(GRAZE_BAD_VALUE, &square, NULL, (graze_options){.reserved[4] = 1});
    expect_status(GRAZE_BAD_VALUE, &square, NULL, (graze_options){.reserved_flags[1] = 1});
    expect_status(GRAZE_BAD_VALUE, &square, NULL, (graze_options){.backend = UINT8_MAX});
    expect_status(GRAZE_UNSUPPORTED, &square, NULL, (graze_options){.backend = GRAZE_BACKEND_WASM});
}

Test(one_pair, as_sets_of_one_respects_the_room_of_its_output)
{
    graze_shapes one = graze_one(&square);
    for (verb which = OVERLAP; which < VERBS; which++) {
        graze_hits no_room = output_for(which, 0), no_columns = {.capacity = 1};
        cr_assert_eq(call(which, &one, &one, NULL, NULL, &no_room), GRAZE_FULL);
        if (gives_bits(which)) continue;
        cr_assert(no_room.count == 0 && no_room.total == 1);
        cr_assert_eq(call(which, &one, &one, NULL, NULL, &no_columns), GRAZE_OK);
        cr_assert(no_columns.count == 1 && no_columns.total == 1);
    }
}

Test(one_pair, as_sets_of_one_clears_the_rest_of_the_word)
{
    const graze_shape outside = point_shape(9, 9);
    graze_shapes one = graze_one(&square), other = graze_one(&outside);
    for (verb which = OVERLAP_BITS; which < VERBS; which++) {
        graze_hits hit = output_for(which, 1), miss = output_for(which, 1);
        cr_assert_eq(call(which, &one, &one, NULL, NULL, &hit), GRAZE_OK);
        cr_assert_eq(call(which, &one, &other, NULL, NULL, &miss), GRAZE_OK);
        cr_assert(hit.a[0] == 1 && miss.a[0] == 0);
    }
}
