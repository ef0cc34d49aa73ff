/* The other tests are only as good as the oracle and the judge, so these test them. */
#include "tests/support/support.h"

#include <criterion/criterion.h>

static hit_row row_of(const oracle_hit *hit)
{
    if (hit->outcome == GRAZE_MISS) return (hit_row){0};
    const long double values[] = {hit->t,     hit->normal.x, hit->normal.y,
                                  hit->depth, hit->point.x,  hit->point.y};
    graze_real v[6];
    for (int k = 0; k < 6; k++) v[k] = to_real((double)values[k] + 0.0);
    return (hit_row){0, 0, hit->outcome, v[0], v[1], v[2], v[3], v[4], v[5]};
}

static void expect_row(oracle_hit hit, graze_outcome outcome, const double expected[6])
{
    hit_row row = row_of(&hit);
    const graze_real got[] = {row.t, row.nx, row.ny, row.depth, row.x, row.y};
    cr_assert(hit.outcome == outcome, "%s", hit_text(&row).text);
    for (int k = 0; k < 6; k++)
        cr_assert(fabs(from_real(got[k]) - expected[k]) < 1e-4, "%s", hit_text(&row).text);
}

static oracle_hit contact(graze_shape a, graze_shape b)
{
    oracle_shape first = oracle_shape_of(&a), second = oracle_shape_of(&b);
    return oracle_contact(&first, &second, false);
}

static oracle_hit sweep(graze_shape a, double dx, double dy, graze_shape b)
{
    a = with_motion(a, dx, dy);
    oracle_shape first = oracle_shape_of(&a), second = oracle_shape_of(&b);
    return oracle_sweep(&first, &second, false);
}

static graze_shape segment(double x0, double y0, double x1, double y1)
{
    graze_shape shape = box_shape(x0, y0, x1, y1);
    shape.kind = GRAZE_SEGMENT;
    return shape;
}

#define ROW(...) ((const double[6]){__VA_ARGS__})

Test(oracle, knows_contacts)
{
    expect_row(contact(circle_shape(5, 5, 2), circle_shape(5, 5, 3)), GRAZE_HIT,
               ROW(0, 0, 1, 5, 5, 5.5));
    expect_row(contact(box_shape(20, 45, 30, 55), box_shape(0, 0, 100, 100)), GRAZE_HIT,
               ROW(0, -1, 0, 30, 15, 50));
    expect_row(contact(circle_shape(7, 8, 6), box_shape(0, 0, 4, 4)), GRAZE_HIT,
               ROW(0, 0.6, 0.8, 1, 3.7, 3.6));
    expect_row(contact(segment(0, -1, 0, 9), segment(-5, 0, 5, 0)), GRAZE_HIT,
               ROW(0, 0, 1, 1, 0, -0.5));
    expect_row(contact(circle_shape(3, 4, 2), circle_shape(0, 0, 3)), GRAZE_MISS, ROW(0));
}

Test(oracle, knows_sweeps)
{
    expect_row(sweep(circle_shape(-7, 7, 5), 12, 0, box_shape(0, 0, 4, 4)), GRAZE_HIT,
               ROW(0.25, -0.8, 0.6, 0, 0, 4));
    expect_row(sweep(segment(0, 0, 0, 2), 10, 0, segment(4, 1, 4, 5)), GRAZE_HIT,
               ROW(0.4, -1, 0, 0, 4, 1.5));
    expect_row(sweep(point_shape(0, 3), 8, 0, segment(6, 3, 2, 3)), GRAZE_HIT,
               ROW(0.25, -1, 0, 0, 2, 3));
    expect_row(sweep(point_shape(2, 2), -5, 0, box_shape(2, 1, 6, 3)), GRAZE_MISS, ROW(0));
    expect_row(sweep(box_shape(0, 0, 2, 2), 3, 0, box_shape(-9, -2, 9, 0)), GRAZE_MISS, ROW(0));
}

Test(oracle, places_polygons)
{
    const graze_real x[] = {0, GRAZE_REAL(4), 0}, y[] = {0, 0, GRAZE_REAL(3)};
    graze_shape placed = point_shape(10, 0), point = point_shape(7, 4);
    placed.sine = GRAZE_REAL(1);
    oracle_shape triangle = oracle_polygon(&placed, x, y, 3), corner = oracle_shape_of(&point);
    cr_assert(fabsl(oracle_depth(&corner, &triangle) + 2.4L) < 1e-9L);
}

typedef const char *judge(const oracle_shape *, const oracle_shape *, judge_rules, const hit_row *);

static void expect_only_the_right_row(judge *verdict, const oracle_shape *a, const oracle_shape *b,
                                      judge_rules rules, oracle_hit right)
{
    hit_row row = row_of(&right);
    const char *fault = verdict(a, b, rules, &row);
    cr_assert_null(fault, "%s: %s", fault, hit_text(&row).text);
    if (!rules.exact) return;

    graze_real *fields[] = {&row.t, &row.nx, &row.ny, &row.depth, &row.x, &row.y};
    for (int k = 0; k < 6; k++) {
        graze_real kept = *fields[k];
        *fields[k] += GRAZE_REAL(0.125);
        cr_assert_not_null(verdict(a, b, rules, &row), "field %d: %s", k, hit_text(&row).text);
        *fields[k] = kept;
    }
    row = (hit_row){.outcome = right.outcome == GRAZE_MISS};
    cr_assert_not_null(verdict(a, b, rules, &row));
}

Test(judge, passes_right_answers_and_fails_altered_ones)
{
    rng random = {1};
    for (int i = 0; i < 3000; i++) {
        scatter where = {.spread = 4, .size = 6, .speed = 8, .whole = i % 2};
        graze_shape first = random_shape(&random, 1 + random_below(&random, 6), &where);
        graze_shape second = random_shape(&random, 1 + random_below(&random, 6), &where);
        oracle_shape a = oracle_shape_of(&first), b = oracle_shape_of(&second);
        judge_rules rules = {.touching = random_one_in(&random, 2), .exact = where.whole};
        expect_only_the_right_row(judge_contact, &a, &b, rules,
                                  oracle_contact(&a, &b, rules.touching));
        expect_only_the_right_row(judge_sweep, &a, &b, rules, oracle_sweep(&a, &b, rules.touching));
    }
}
