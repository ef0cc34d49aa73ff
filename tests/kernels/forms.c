/* However tests are batched, each gives the same bits: in every form, at every length and on
 * every backend. Sets are drawn from two pools of shapes, whose answers the oracle has passed. */
#include "tests/kernels/verbs.h"

enum { POOL = 24, LONGEST = 1025 };

typedef enum form { IN_STEP, ONE_A, ONE_B, LIST, LIST_IN_PLACE, FORMS } form;

typedef struct pools {
    uint32_t kind_a, kind_b;
    graze_options options;
    graze_shape a[POOL], b[POOL];
    hit_row answers[SWEEP + 1][POOL][POOL];
} pools;

typedef struct batch {
    form layout;
    uint32_t tests;
    graze_shapes a, b;
    graze_pairs pairs; /* what each test is, whether or not it is passed as a list */
    uint8_t pooled_a[LONGEST], pooled_b[LONGEST];
} batch;

static void fill_pool(rng *random, uint32_t kind, graze_shape *pool)
{
    for (int i = 0; i < POOL; i++) {
        scatter where = {.spread = 3, .size = 8, .speed = 6, .whole = i % 2};
        pool[i] = random_shape(random, kind, &where);
    }
    if (pool[0].kind == GRAZE_BOX) pool[0].x1 = pool[0].x0 - GRAZE_REAL(1);
    if (pool[0].kind == GRAZE_CIRCLE) pool[0].radius = GRAZE_REAL(-1);
}

static void fill_pools(rng *random, pools *from)
{
    fill_pool(random, from->kind_a, from->a);
    fill_pool(random, from->kind_b, from->b);
    from->options = (graze_options){GRAZE_BACKEND_SCALAR, .touching = random_one_in(random, 2)};
    judge_rules rules = {.touching = from->options.touching};
    for (verb which = OVERLAP; which <= SWEEP; which++)
        for (int i = 0; i < POOL * POOL; i++) {
            const graze_shape *a = &from->a[i / POOL], *b = &from->b[i % POOL];
            hit_row *row = &from->answers[which][i / POOL][i % POOL];
            *row = answer(which, a, b, from->options);
            assert_right(which, a, b, rules, row);
        }
}

static graze_shapes draw_set(rng *random, uint32_t kind, const graze_shape *pool, uint32_t count,
                             uint8_t *drawn)
{
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    for (uint32_t i = 0; i < count; i++) {
        drawn[i] = (uint8_t)random_below(random, POOL);
        rows[i] = pool[drawn[i]];
    }
    return columns_of(kind, rows, count);
}

static void draw_batch(rng *random, const pools *from, batch *work)
{
    bool listed = work->layout >= LIST;
    uint32_t count_a = listed ? 1 + random_below(random, 40) : work->tests;
    uint32_t count_b = listed ? 1 + random_below(random, 40) : work->tests;
    if (work->layout == ONE_A) count_a = 1;
    if (work->layout == ONE_B) count_b = 1;
    work->a = draw_set(random, from->kind_a, from->a, count_a, work->pooled_a);
    work->b = draw_set(random, from->kind_b, from->b, count_b, work->pooled_b);
    work->pairs = guarded_pairs(work->tests);
    work->pairs.count = work->tests;
    for (uint32_t i = 0; i < work->tests; i++) {
        work->pairs.a[i] = listed ? random_below(random, count_a) : i % count_a;
        work->pairs.b[i] = listed ? random_below(random, count_b) : i % count_b;
    }
}

static hit_row pooled_answer(verb which, const pools *from, const batch *work, uint32_t test)
{
    uint32_t a = work->pairs.a[test], b = work->pairs.b[test];
    hit_row row = from->answers[plain_verb(which)][work->pooled_a[a]][work->pooled_b[b]];
    row.a = a, row.b = b;
    return row;
}

/* The rows that the verb should write; for bits, words in the rows' field a. */
static uint32_t expected_rows(verb which, const pools *from, const batch *work, hit_row *rows)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < work->tests; i++) {
        hit_row row = pooled_answer(which, from, work, i);
        if (gives_bits(which)) {
            if (i % 32 == 0) rows[count++] = (hit_row){0};
            rows[count - 1].a |= row.outcome << i % 32;
        } else if (!gives_rows(which)) {
            if (row.outcome) rows[count++] = (hit_row){.a = row.a, .b = row.b};
        } else if (row.outcome || work->layout < LIST) {
            rows[count++] = row;
        }
    }
    return count;
}

static graze_status run(verb which, const batch *work, const graze_options *options,
                        graze_hits *out)
{
    graze_pairs list = work->pairs;
    if (work->layout == LIST_IN_PLACE && !gives_bits(which) && out->capacity <= list.count) {
        out->a = list.a = guarded_copy(list.a, list.count * sizeof *list.a);
        out->b = list.b = guarded_copy(list.b, list.count * sizeof *list.b);
    }
    return call(which, &work->a, &work->b, work->layout >= LIST ? &list : NULL, options, out);
}

static const char *fault_in(verb which, graze_status status, const graze_hits *out,
                            const hit_row *rows, uint32_t total)
{
    uint32_t count = total < out->capacity ? total : out->capacity;
    if (status != (count < total ? GRAZE_FULL : GRAZE_OK)) return "the status is wrong";
    if (!gives_bits(which) && (out->count != count || out->total != total))
        return "the count or the total is wrong";
    for (uint32_t i = 0; i < count; i++) {
        hit_row row = gives_bits(which) ? (hit_row){.a = out->a[i]} : hit_at(out, i);
        if (!same_row(&row, &rows[i])) return "a row differs from the answer for its pair alone";
    }
    return NULL;
}

/* With no room to spare, a row for every test, or too little. */
static uint32_t some_capacity(rng *random, uint32_t total, uint32_t tests)
{
    if (random_one_in(random, 3)) return random_below(random, total);
    return random_one_in(random, 2) ? total : tests;
}

static void check_batch(rng *random, verb which, const pools *from, const batch *work)
{
    static hit_row rows[LONGEST];
    uint32_t total = expected_rows(which, from, work, rows);
    FOR_EACH_BACKEND(backend) {
        size_t mark = guarded_mark();
        graze_options options = {backend, .touching = from->options.touching};
        graze_hits out = output_for(which, some_capacity(random, total, work->tests));
        const char *fault = fault_in(which, run(which, work, &options, &out), &out, rows, total);
        cr_assert_null(fault, "%s: %s on %s, kinds %u and %u, form %d, %u tests, room for %u of %u",
                       fault, name_of(which), graze_backend_name(backend), from->kind_a,
                       from->kind_b, work->layout, work->tests, out.capacity, total);
        guarded_release(mark);
    }
}

/* Every length up to three of the widest vectors, and then round the sizes of likely blocks. */
static uint32_t next_length(uint32_t length)
{
    switch (length) {
    case 49: return 63;
    case 65: return 127;
    case 129: return 255;
    case 257: return 1023;
    default: return length + 1;
    }
}

static void check_forms(uint32_t kind_a)
{
    static const uint32_t kinds[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT, GRAZE_MIXED};
    static pools from;
    static batch work;
    rng random = {kind_a};
    for (uint32_t k = 0; k < COUNT_OF(kinds); k++) {
        from.kind_a = kind_a, from.kind_b = kinds[k];
        fill_pools(&random, &from);
        for (work.tests = 0; work.tests <= LONGEST; work.tests = next_length(work.tests))
            for (work.layout = IN_STEP; work.layout < FORMS; work.layout++) {
                size_t mark = guarded_mark();
                draw_batch(&random, &from, &work);
                for (verb which = OVERLAP; which < VERBS; which++)
                    check_batch(&random, which, &from, &work);
                guarded_release(mark);
            }
    }
}

Test(forms, boxes_against_each_kind) { check_forms(GRAZE_BOX); }
Test(forms, circles_against_each_kind) { check_forms(GRAZE_CIRCLE); }
Test(forms, points_against_each_kind) { check_forms(GRAZE_POINT); }
Test(forms, mixed_sets_against_each_kind) { check_forms(GRAZE_MIXED); }

static const scatter crowd = {.spread = 5, .size = 10, .speed = 8};

static graze_shapes random_set(rng *random, uint32_t kind, uint32_t count)
{
    return columns_of(kind, random_shapes(random, kind, &crowd, count), count);
}

Test(forms, a_list_may_be_its_own_output)
{
    rng random = {1};
    graze_shapes a = random_set(&random, GRAZE_MIXED, 700), b = random_set(&random, GRAZE_BOX, 700);
    FOR_EACH_BACKEND(backend) {
        graze_options options = {.backend = backend};
        graze_pairs expected = guarded_pairs(700), list = guarded_pairs(700);
        for (; list.count < 700; list.count++) list.a[list.count] = list.b[list.count] = list.count;
        cr_assert_eq(graze_overlap(&a, &b, NULL, &options, &expected), GRAZE_OK);
        cr_assert_eq(graze_overlap(&a, &b, &list, &options, &list), GRAZE_OK);
        cr_assert(expected.count > 50 && same_pairs(&list, &expected));
    }
}

/* Each column alone holds what it holds among the others. */
static void check_lone_columns(verb which, const graze_shapes *a, const graze_pairs *list,
                               const graze_shapes *b, const graze_options *options)
{
    graze_hits all = guarded_hits(100), spare = guarded_hits(100);
    cr_assert_eq(call(which, a, b, list, options, &all), GRAZE_OK);
    graze_hits lone[] = {{.a = spare.a},   {.b = spare.b},   {.outcome = spare.outcome},
                         {.t = spare.t},   {.nx = spare.nx}, {.ny = spare.ny},
                         {.x = spare.x},   {.y = spare.y},   {.depth = spare.depth},
                         {.capacity = 100}};
    for (uint32_t k = 0; k < COUNT_OF(lone); k++) {
        lone[k].capacity = 100;
        cr_assert_eq(call(which, a, b, list, options, &lone[k]), GRAZE_OK);
        spare.count = lone[k].count, spare.total = lone[k].total;
        cr_assert(spare.count == all.count && spare.total == all.total);
    }
    if (!gives_rows(which)) all.outcome = spare.outcome = NULL;
    cr_assert(same_hits(&spare, &all), "%s", name_of(which));
}

Test(forms, null_output_columns_are_skipped)
{
    rng random = {2};
    graze_shapes a = random_set(&random, GRAZE_MIXED, 100), b = random_set(&random, GRAZE_BOX, 100);
    graze_pairs list = guarded_pairs(100);
    cr_assert_eq(graze_overlap(&a, &b, NULL, NULL, &list), GRAZE_OK);
    FOR_EACH_BACKEND(backend)
        for (verb which = OVERLAP; which <= SWEEP; which++) {
            graze_options options = {.backend = backend};
            check_lone_columns(which, &a, NULL, &b, &options);
            check_lone_columns(which, &a, &list, &b, &options);
        }
}

Test(forms, null_motion_is_none_and_filters_are_ignored)
{
    static const graze_real zeros[100];
    static const uint32_t no_bits[100];
    static const uint8_t inactive[100];
    rng random = {3};
    for (int i = 0; i < 9; i++) {
        graze_shapes a = random_set(&random, GRAZE_BOX + i % 3, 100);
        graze_shapes b = random_set(&random, GRAZE_BOX + i / 3, 100);
        graze_shapes bare_a = a, bare_b = b;
        a.dx = b.dx = b.dy = zeros;
        bare_a.dx = bare_b.dx = bare_b.dy = NULL;
        bare_a.layer = bare_b.mask = no_bits;
        bare_a.active = inactive;
        graze_hits expected = guarded_hits(100), out = guarded_hits(100);
        cr_assert_eq(graze_sweep(&a, &b, NULL, NULL, &expected), GRAZE_OK);
        FOR_EACH_BACKEND(backend) {
            graze_options options = {.backend = backend};
            cr_assert_eq(graze_sweep(&bare_a, &bare_b, NULL, &options, &out), GRAZE_OK);
            cr_assert(same_hits(&out, &expected));
        }
    }
}
