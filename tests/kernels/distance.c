/* Distance: known answers, limits, mixed sets and errors. tests/convex and tests/masks judge their
 * own kinds. */
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <graze/graze.h>

static graze_gap gap_between(graze_shape a, graze_shape b, graze_real within)
{
    graze_shapes first = stock_columns(a.kind, &a, 1), second = stock_columns(b.kind, &b, 1);
    graze_shapes both = twice(&first), others = twice(&second);
    graze_gaps gaps = guarded_gaps(2);
    const char *fault = measure_every_way(&both, &others, within, &gaps);
    cr_assert_null(fault, "%s", fault);
    return gap_at(&gaps, 1);
}

static void expect_gap(graze_shape a, graze_shape b, const double wanted[5])
{
    const graze_gap there = gap_between(a, b, GRAZE_REAL_MAX),
                    back = gap_between(b, a, GRAZE_REAL_MAX);
    const graze_real got[2][5] = {{there.distance, there.ax, there.ay, there.bx, there.by},
                                  {back.distance, back.bx, back.by, back.ax, back.ay}};
    for (int swapped = 0; swapped < 2; swapped++) {
        cr_expect_eq(got[swapped][0], to_real(wanted[0]));
        for (int k = 1; k < 5; k++) cr_expect_float_eq(from_real(got[swapped][k]), wanted[k], 1e-3);
    }
}

Test(distance, a_circle_to_the_corner_of_a_box)
{
    for (int mirror = -1; mirror <= 1; mirror += 2)
        for (int x = 0; x <= 7000; x += 7000)
            expect_gap(circle_shape(x + 13 * mirror, 14, 2),
                       box_shape(x + fmin(0, 10 * mirror), 0, x + fmax(0, 10 * mirror), 10),
                       (double[]){3, x + 11.8 * mirror, 12.4, x + 10 * mirror, 10});
}

Test(distance, boxes_face_each_other_at_the_middle)
{
    expect_gap(box_shape(0, 0, 4, 10), box_shape(7, 6, 9, 20), (double[]){3, 4, 8, 7, 8});
}

Test(distance, shapes_that_meet_share_a_point)
{
    expect_gap(circle_shape(0, 0, 2), circle_shape(3, 4, 3), (double[]){0, 1.2, 1.6, 1.2, 1.6});
    expect_gap(circle_shape(0, 0, 9), point_shape(3, 4), (double[]){0, 3, 4, 3, 4});
    expect_gap(box_shape(0, 0, 4, 4), box_shape(2, 2, 9, 9), (double[]){0, 3, 3, 3, 3});
}

Test(distance, the_limit_itself_is_within)
{
    const graze_shape a = circle_shape(0, 0, 1), b = point_shape(3, 4);
    cr_expect_eq(gap_between(a, b, GRAZE_REAL(4)).distance, GRAZE_REAL(4));
    cr_expect(
        same_gap(gap_between(a, b, GRAZE_REAL(3.99)), (graze_gap){.distance = GRAZE_REAL_MAX}));
    cr_expect_eq(gap_between(circle_shape(0, 0, 5), b, 0).distance, 0);
}

Test(distance, basic_kinds_agree_with_the_oracle)
{
    enum { PAIRS = 101 };
    rng random = {16};
    for (uint32_t round = 0; round < 18; round++) {
        const scatter where = {
            .x = 500.0 * round / 3, .spread = 12, .size = 12, .whole = round / 9};
        graze_shapes a = stock_set(&random, GRAZE_BOX + round % 3, PAIRS, &where);
        graze_shapes b = stock_set(&random, GRAZE_BOX + round / 3 % 3, PAIRS, &where);
        graze_gaps gaps = guarded_gaps(PAIRS);
        const char *fault = measure_every_way(&a, &b, GRAZE_REAL_MAX, &gaps);
        for (uint32_t i = 0; i < PAIRS && !fault; i++) {
            const graze_shape first = shape_at(&a, i), second = shape_at(&b, i);
            const oracle_shape one = oracle_shape_of(&first), other = oracle_shape_of(&second);
            fault = judge_gap((oracle_union){&one, 1}, (oracle_union){&other, 1},
                              judge_tolerance(&one, &other), gap_at(&gaps, i));
        }
        cr_expect_null(fault, "round %u: %s", round, fault);
    }
}

static void expect_limit_to_drop_rows(bool whole)
{
    enum { PAIRS = 1100 };
    rng random = {17};
    const scatter where = {.spread = 25, .size = 12, .speed = 9, .whole = whole};
    graze_shapes a = stock_set(&random, GRAZE_MIXED, PAIRS, &where);
    graze_shapes b = stock_set(&random, GRAZE_MIXED, PAIRS, &where);
    graze_gaps all = guarded_gaps(PAIRS), near = guarded_gaps(PAIRS);
    for (uint32_t count = PAIRS; count; count = count == 1 ? 0 : 1) {
        a.count = count;
        cr_assert_null(measure_every_way(&a, &b, GRAZE_REAL_MAX, &all));
        const graze_real within = all.distance[7];
        cr_assert_null(measure_every_way(&a, &b, within, &near));
        for (uint32_t i = 0; i < PAIRS; i++) {
            const graze_gap far = {.distance = GRAZE_REAL_MAX};
            cr_assert(same_gap(gap_at(&near, i), all.distance[i] <= within ? gap_at(&all, i) : far),
                      "row %u", i);
        }
    }
}

Test(distance, a_limit_only_drops_rows) { expect_limit_to_drop_rows(false); }
Test(distance, a_limit_breaks_no_tie_another_way) { expect_limit_to_drop_rows(true); }

Test(distance, bad_shapes_are_near_nothing)
{
    enum { PAIRS = 600 };
    rng random = {18};
    const scatter where = {.spread = 25, .size = 12};
    graze_shape rows[PAIRS];
    for (uint32_t i = 0; i < PAIRS; i++) {
        rows[i] = stock_shape(&random, GRAZE_MIXED, &where);
        if (i % 2) rows[i] = random_damage(&random, rows[i]);
        if (i % 4 == 0) rows[i].radius = -rows[i].radius;
        rows[i].dx = rows[i].dy = 0, rows[i].asset += 9 * random_one_in(&random, 9);
    }
    graze_shapes sets[2] = {stock_columns(GRAZE_MIXED, rows, PAIRS),
                            stock_set(&random, GRAZE_MIXED, PAIRS, &where)};
    graze_indices bad = {guarded_pairs(PAIRS).a, .capacity = PAIRS};
    cr_assert_eq(graze_find_bad(&sets[0], NULL, &bad), GRAZE_OK);
    cr_assert_gt(bad.count, 10);
    graze_gaps gaps = guarded_gaps(PAIRS);
    FOR_EACH_BACKEND(backend)
        for (int first = 0; first < 2; first++) {
            cr_assert_eq(graze_distance(&sets[first], &sets[!first], NULL, GRAZE_REAL_MAX,
                                        &(graze_options){.backend = backend}, &gaps),
                         GRAZE_OK);
            /* Fixed point has no NaN, so damage there only takes a shape out of range. */
            for (uint32_t k = 0; k < bad.count; k++)
                cr_assert((FIXED_POINT && bad.index[k] % 2) ||
                              same_gap(gap_at(&gaps, bad.index[k]),
                                       (graze_gap){.distance = GRAZE_REAL_MAX}),
                          "%s", shape_text(&rows[bad.index[k]]).text);
            for (uint32_t i = 0; i < PAIRS; i++)
                cr_assert_not(isnan(from_real(gaps.distance[i]) * 0) ||
                              isnan(from_real(gaps.ax[i])));
        }
}

Test(distance, a_full_output_is_filled_and_columns_are_optional)
{
    rng random = {19};
    graze_shapes a = stock_set(&random, GRAZE_MIXED, 300, &(scatter){.spread = 25, .size = 12});
    graze_shapes b = slice_of(&a, 0, 1);
    graze_gaps all = guarded_gaps(300), some = {.by = guarded_gaps(101).by, .capacity = 101};
    cr_assert_eq(graze_distance(&a, &b, NULL, GRAZE_REAL(9), NULL, &all), GRAZE_OK);
    cr_assert_eq(graze_distance(&a, &b, NULL, GRAZE_REAL(9), NULL, &some), GRAZE_FULL);
    cr_expect(some.count == 101 && some.total == 300);
    cr_expect_arr_eq(some.by, all.by, 101 * sizeof *all.by);
}

Test(distance, errors_change_nothing)
{
    const graze_shape one = point_shape(0, 0), none = {0};
    graze_shapes set = graze_one(&one), two = twice(&set), three = two;
    three.count = 3;
    graze_gaps out = {.count = 7}, reserved = {.reserved = {NULL, NULL, &out}};
    graze_gap gap = {.distance = 7};
    const graze_real refused[] = {GRAZE_REAL(-1), FIXED_POINT ? -1 : to_real(NAN)};
    for (int k = 0; k < 2; k++) {
        cr_expect_eq(graze_distance(&set, &set, NULL, refused[k], NULL, &out), GRAZE_BAD_VALUE);
        cr_expect_eq(graze_shape_distance(&one, &one, NULL, refused[k], NULL, &gap),
                     GRAZE_BAD_VALUE);
    }
    cr_expect_eq(graze_distance(&set, &set, NULL, 0, NULL, NULL), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_distance(NULL, &set, NULL, 0, NULL, &out), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_distance(&two, &three, NULL, 0, NULL, &out), GRAZE_COUNT_MISMATCH);
    cr_expect_eq(graze_distance(&set, &set, NULL, 0, NULL, &reserved), GRAZE_BAD_VALUE);
    cr_expect_eq(graze_shape_distance(&one, &one, NULL, 0, NULL, NULL), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_shape_distance(&one, &none, NULL, 0, NULL, &gap), GRAZE_WRONG_KIND);
    cr_expect(out.count == 7 && gap.distance == 7);
}
