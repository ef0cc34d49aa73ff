/* Lists that span several rounds of bucketing, among every kind that the build has. */
#include "tests/kernels/verbs.h"

enum { SHAPES = 48, TESTS = 2300 };

typedef struct long_list {
    graze_shapes a, b;
    graze_pairs pairs;
} long_list;

/* Half of a mixed set is of one kind, so that some buckets outgrow a batch while others hold one
 * test. It also has a gap and an unknown kind. */
static graze_shapes lopsided_set(rng *random, uint32_t kind)
{
    static const scatter crowd = {.spread = 9, .size = 10, .speed = 8};
    const uint32_t common =
        kind == GRAZE_MIXED ? built_kinds[random_below(random, BUILT_KINDS)] : kind;
    graze_shape *rows = guarded_alloc(SHAPES * sizeof *rows);
    for (uint32_t i = 0; i < SHAPES; i++)
        rows[i] = stock_shape(random, i % 2 ? common : kind, &crowd);
    if (kind == GRAZE_MIXED) rows[0].kind = GRAZE_NO_SHAPE, rows[2].kind = 200;
    return stock_columns(kind, rows, SHAPES);
}

/* The hits, each found as two sets of one. */
static uint32_t hits_one_by_one(verb which, const long_list *list, hit_row *rows)
{
    uint32_t count = 0;
    for (uint32_t k = 0; k < TESTS; k++) {
        const uint32_t a = list->pairs.a[k], b = list->pairs.b[k];
        const graze_shapes one = slice_of(&list->a, a, 1), other = slice_of(&list->b, b, 1);
        hit_row row = first_answer(which, &one, &other, NULL);
        if (row.outcome == GRAZE_MISS) continue;
        if (!gives_rows(which)) row.outcome = 0;
        row.a = a, row.b = b, rows[count++] = row;
    }
    return count;
}

static void check_in_place(verb which, const long_list *list, uint8_t backend, uint32_t capacity,
                           const hit_row *rows, uint32_t total)
{
    const size_t mark = guarded_mark();
    graze_hits out = output_for(which, capacity);
    graze_pairs pairs = list->pairs;
    out.a = pairs.a = guarded_copy(pairs.a, TESTS * sizeof *pairs.a);
    out.b = pairs.b = guarded_copy(pairs.b, TESTS * sizeof *pairs.b);
    cr_assert_eq(
        call(which, &list->a, &list->b, &pairs, &(graze_options){.backend = backend}, &out),
        capacity < total ? GRAZE_FULL : GRAZE_OK);
    cr_assert(out.total == total && out.count == (capacity < total ? capacity : total));
    uint32_t same = 0;
    for (hit_row row; same < out.count && (row = hit_at(&out, same), same_row(&row, &rows[same]));)
        same++;
    cr_assert_eq(same, out.count, "%s on %s, kinds %u and %u, room for %u of %u: row %u",
                 name_of(which), graze_backend_name(backend), list->a.kind, list->b.kind, capacity,
                 total, same);
    guarded_release(mark);
}

static uint32_t check_kinds(rng *random, uint32_t a_kind, uint32_t b_kind)
{
    static hit_row rows[TESTS];
    const size_t mark = guarded_mark();
    long_list list = {.a = lopsided_set(random, a_kind), .pairs = guarded_pairs(TESTS)};
    list.b = lopsided_set(random, b_kind);
    for (uint32_t k = 0; k < TESTS; k++)
        list.pairs.a[k] = random_below(random, SHAPES),
        list.pairs.b[k] = random_below(random, SHAPES);
    list.pairs.count = TESTS;

    uint32_t found = 0;
    for (verb which = OVERLAP; which <= SWEEP; which++) {
        const uint32_t total = hits_one_by_one(which, &list, rows);
        FOR_EACH_BACKEND(backend) {
            const uint32_t capacities[] = {TESTS, total, random_below(random, total + 1)};
            check_in_place(which, &list, backend, capacities[random_below(random, 3)], rows, total);
        }
        found += total;
    }
    guarded_release(mark);
    return found;
}

Test(lists, keep_their_order_and_the_bits_of_single_tests)
{
    rng random = {1};
    for (uint32_t k = 0; k < COUNT_OF(built_kinds); k++) {
        cr_assert_gt(check_kinds(&random, GRAZE_MIXED, built_kinds[k]), 0);
        cr_assert_gt(check_kinds(&random, built_kinds[k], GRAZE_MIXED), 0);
        if (built_kinds[k] != GRAZE_POINT)
            cr_assert_gt(check_kinds(&random, built_kinds[k], built_kinds[k]), 0);
    }
}
