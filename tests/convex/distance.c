/* The distance of outlines. A star is the triangles that fan out from its middle, so the
 * oracle needs none of the library's parts. */
#include "tests/convex/stage.h"

#include <graze/graze.h>

typedef struct star {
    graze_real x[GRAZE_MAX_OUTLINE_POINTS], y[GRAZE_MAX_OUTLINE_POINTS];
    uint32_t count;
} star;

static const graze_outline *random_star(rng *random, uint32_t count, star *points)
{
    points->count = count;
    for (uint32_t k = 0; k < count; k++) {
        const double angle = 2 * M_PI * k / count;
        const double reach =
            30 + 15 * sin(5 * angle) + random_between(random, 0, 400.0 / count + 1);
        points->x[k] = to_real(reach * cos(angle)), points->y[k] = to_real(reach * sin(angle));
    }
    return guarded_outline(points->x, points->y, count);
}

static oracle_union fan_of(const graze_shape *shape, const star *stars)
{
    const star *points = &stars[shape->asset];
    const uint32_t count = shape->kind == GRAZE_POLYGON ? points->count : 1;
    oracle_shape *piece = guarded_alloc(count * sizeof *piece);
    *piece = oracle_shape_of(shape);
    for (uint32_t k = 0; shape->kind == GRAZE_POLYGON && k < count; k++) {
        const uint32_t next = (k + 1) % count;
        piece[k] = oracle_polygon(shape, (graze_real[]){0, points->x[k], points->x[next]},
                                  (graze_real[]){0, points->y[k], points->y[next]}, 3);
    }
    return (oracle_union){piece, count};
}

Test(concave_distance, agrees_with_a_fan_of_triangles)
{
    enum { STARS = 4, PAIRS = 56 };
    static const uint32_t counts[STARS] = {11, 40, 150, GRAZE_MAX_OUTLINE_POINTS};
    rng random = {16};
    star *stars = guarded_alloc(STARS * sizeof *stars);
    stage *on = empty_stage();
    for (uint32_t k = 0; k < STARS; k++)
        on->outlines[on->assets.outline_count++] = random_star(&random, counts[k], &stars[k]);

    for (uint32_t round = 0; round < test_rounds(); round++) {
        const scatter where = {.x = round % 2 * 5000, .spread = 60, .size = 20};
        graze_shape a[PAIRS], b[PAIRS];
        for (uint32_t i = 0; i < PAIRS; i++) {
            graze_shape *first = i % 2 ? &a[i] : &b[i], *second = i % 2 ? &b[i] : &a[i];
            *first = staged_shape(&random, on, GRAZE_POLYGON, &where);
            *second = staged_shape(&random, on, GRAZE_BOX + i % 7, &where);
            second->asset %= first->asset > 1 ? 1 : 2;
        }
        graze_shapes first = staged_columns(on, GRAZE_MIXED, a, PAIRS);
        graze_shapes second = staged_columns(on, GRAZE_MIXED, b, PAIRS);
        graze_gaps gaps = guarded_gaps(PAIRS);
        const char *fault = measure_every_way(&first, &second, GRAZE_REAL_MAX, &gaps);
        cr_assert_null(fault, "%s", fault);
        for (uint32_t i = 0; i < PAIRS; i++) {
            const size_t mark = guarded_mark();
            fault = judge_gap(fan_of(&a[i], stars), fan_of(&b[i], stars),
                              FIXED_POINT ? 0.004 : 0.002, gap_at(&gaps, i));
            cr_expect_null(fault, "%s\n%s\n%s", fault, shape_text(&a[i]).text,
                           shape_text(&b[i]).text);
            guarded_release(mark);
        }
    }
}

/* It is within rounding of the corner, and 0.003 from the long edge across the needle. */
Test(convex_distance, a_point_on_the_blunt_corner_of_a_needle_has_none)
{
    stage *on = empty_stage();
    const drawing needle =
        drawn("2.93060279 0.00175713853 -5.79226065 0.00140119728 -4.21253586 -0.00163558556");
    const graze_shape dot = point_shape(-4.425829887, -11.16817284);
    graze_shape polygon = polygon_shape(-8.178850174, -9.254981995, add_outline(on, &needle));
    polygon.cosine = to_real(-0.890740633), polygon.sine = to_real(0.4545119405);
    graze_gap gap;
    cr_assert_eq(graze_shape_distance(&dot, &polygon, &on->assets, GRAZE_REAL_MAX, NULL, &gap),
                 GRAZE_OK);
    cr_expect_lt(from_real(gap.distance), 1e-4);
}
