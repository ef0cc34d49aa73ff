/* Making outlines: what is tidied, what is refused, and how they are split. */
#include "tests/convex/split_check.h"
#include "tests/convex/stage.h"

enum { LIMIT = GRAZE_MAX_OUTLINE_POINTS };

static void expect_points(drawing given, drawing kept)
{
    graze_shapes view;
    cr_assert_eq(graze_outline_points(guarded_outline(given.x, given.y, given.count), &view),
                 GRAZE_OK);
    cr_assert(view.kind == GRAZE_POINT && view.count == kept.count, "%u points", view.count);
    cr_expect_arr_eq(view.x0, kept.x, kept.count * sizeof *kept.x);
    cr_expect_arr_eq(view.y0, kept.y, kept.count * sizeof *kept.y);
}

Test(outlines, every_way_to_write_one_gives_the_same_points)
{
    static const char *const ways[] = {
        "0 0 6 0 6 3 3 3 0 9",
        "3 3 6 3 6 0 0 0 0 9",
        "6 0 6 3 3 3 0 9 -0.0 -0.0 6 0",
        "0 0 0 0 6 0 6 3 6 3 6 3 3 3 0 9 0 0 0 0",
        "2 0 4 0 6 0 6 3 3 3 2 5 1 7 0 9 0 4 0 0 1 0",
        "0 0 6 0 6 3 3 3 2.9 3.2 0.7 7.6 0 9",
    };
    for (size_t k = 0; k < sizeof ways / sizeof *ways; k++)
        expect_points(drawn(ways[k]), drawn(ways[0]));
}

/* Its points bulge by about the rounding at which they are dropped. */
Test(outlines, so_does_one_whose_points_are_all_but_in_line)
{
    enum { POINTS = 24 };
    rng random = {1};
    for (int k = 0; k < 60; k++) {
        drawing ring = {.count = 0}, rewritten = {.count = 0};
        for (int i = 1; i < POINTS; i++)
            add_point(&ring, 4 * i, 64 + random_int(&random, 0, 4) * 0x1p-16);
        add_point(&ring, 50, k % 2 ? 0 : 128);
        for (uint32_t i = 0, start = random_below(&random, POINTS); i <= POINTS; i++) {
            uint32_t from = (start + (k / 2 % 2 ? i : POINTS - i)) % POINTS;
            add_point(&rewritten, from_real(ring.x[from]), from_real(ring.y[from]));
        }
        size_t mark = guarded_mark();
        graze_shapes view;
        graze_outline_points(guarded_outline(ring.x, ring.y, ring.count), &view);
        drawing kept = {.count = 0};
        for (uint32_t i = 0; i < view.count; i++)
            add_point(&kept, from_real(view.x0[i]), from_real(view.y0[i]));
        expect_points(rewritten, kept);
        guarded_release(mark);
    }
}

Test(outlines, a_circle_may_close_a_rounding_past_its_start)
{
    drawing circle = {.count = 0};
    for (int k = 0; k <= 24; k++) {
        float angle = (float)k / 24 * 2 * (float)M_PI;
        add_point(&circle, 50 * cosf(angle), 50 * sinf(angle));
    }
    graze_shapes view;
    graze_outline_points(guarded_outline(circle.x, circle.y, circle.count), &view);
    cr_expect_eq(view.count, 24);
}

static void expect_refusal(drawing points, graze_status why)
{
    size_t size = GRAZE_OUTLINE_SIZE(points.count);
    unsigned char *memory = guarded_alloc(size);
    const graze_outline *outline = NULL;
    graze_status status =
        graze_outline_init(memory, size, points.x, points.y, points.count, &outline);
    cr_expect_eq(status, why, "%u points: %s", points.count, graze_status_message(status));
    cr_expect_eq(graze_outline_create(points.x, points.y, points.count, &outline), why);
    cr_expect_null(outline);
    for (size_t k = 0; k < size; k++) cr_assert_eq(memory[k], GUARDED_FILL);
}

Test(outlines, no_area)
{
    static const char *const flat[] = {"",
                                       "1 1",
                                       "1 1 2 5",
                                       "1 1 1 1 1 1 1 1",
                                       "0 0 1 1 3 3",
                                       "0 0 4 0 1 0 9 0 2 0",
                                       "0 0 5 5 0 0 5 5"};
    for (size_t k = 0; k < sizeof flat / sizeof *flat; k++)
        expect_refusal(drawn(flat[k]), GRAZE_NO_AREA);
}

Test(outlines, crossing_or_doubling_back)
{
    static const char *const tangled[] = {
        "0 0 4 4 4 0 0 4",                 /* a bow tie, whose areas cancel */
        "0 10 6 -8 -9 3 9 3 -6 -8",        /* a star that always turns one way */
        "0 0 4 4 8 8 8 0 4 4 0 8",         /* a bow tie that crosses at a point of its own */
        "0 0 2 2 6 2 8 0 8 4 6 2 2 2 0 4", /* two areas, joined by a line */
        "0 0 9 0 4 0 4 4",                 /* an edge that doubles back */
        "0 0 4 0 0 4 0 0 4 0 0 4",         /* twice round */
    };
    for (size_t k = 0; k < sizeof tangled / sizeof *tangled; k++)
        expect_refusal(drawn(tangled[k]), GRAZE_SELF_CROSSING);
}

Test(outlines, bad_numbers)
{
    expect_refusal(drawn("0 0 2e9 0 0 1"), GRAZE_BAD_VALUE);
    expect_refusal(drawn("0 0 1 0 0 -inf"), GRAZE_BAD_VALUE);
    if (!FIXED_POINT) expect_refusal(drawn("0 0 1 0 nan 1"), GRAZE_BAD_VALUE);
}

Test(outlines, misuse)
{
    static graze_real many[LIMIT + 1];
    drawing p = drawn("0 0 1 0 0 1");
    unsigned char memory[GRAZE_OUTLINE_SIZE(3)];
    size_t size = sizeof memory;
    const graze_outline *outline = NULL;
    cr_expect_eq(graze_outline_size(3), size);
    cr_expect_eq(graze_outline_size(LIMIT + 1), 0);
    cr_expect_eq(graze_outline_init(NULL, size, p.x, p.y, 3, &outline), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_outline_init(memory, size, NULL, p.y, 3, &outline), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_outline_init(memory, size, p.x, NULL, 3, &outline), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_outline_init(memory, size, p.x, p.y, 3, NULL), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_outline_init(memory, size - 1, p.x, p.y, 3, &outline), GRAZE_NO_MEMORY);
    cr_expect_eq(graze_outline_init(memory, size, many, many, LIMIT + 1, &outline),
                 GRAZE_TOO_LARGE);
    cr_expect_eq(graze_outline_create(many, many, LIMIT + 1, &outline), GRAZE_TOO_LARGE);
    cr_expect_eq(graze_outline_points(NULL, &(graze_shapes){0}), GRAZE_NULL_POINTER);

    cr_assert_eq(graze_outline_create(p.x, p.y, 3, &outline), GRAZE_OK);
    cr_expect_eq(graze_outline_points(outline, NULL), GRAZE_NULL_POINTER);
    graze_outline_destroy(outline);
    graze_outline_destroy(NULL);
}

Test(outlines, memory_needs_no_alignment)
{
    drawing p = drawn("0 0 4 0 1 1 0 4");
    for (size_t offset = 0, size = GRAZE_OUTLINE_SIZE(4); offset < 8; offset++) {
        unsigned char *memory = guarded_alloc(size + offset);
        const graze_outline *outline = NULL;
        cr_assert_eq(graze_outline_init(memory, size, p.x, p.y, 4, &outline), GRAZE_OK);
        cr_expect_null(judge_split(outline));
        for (size_t k = 0; k < offset; k++) cr_expect_eq(memory[size + k], GUARDED_FILL);
    }
}

typedef enum design { CIRCLE, STAR, SPIRAL, COMB, DESIGNS } design;

static oracle_vec point_of_design(design which, int k)
{
    if (which == COMB) {
        if (k >= LIMIT - 4) return (oracle_vec){k < LIMIT - 2 ? 1000 : -1000, k % 4 % 3 ? -50 : 0};
        int side = k / 2;
        return (oracle_vec){3 * side - 900, k % 4 % 3 ? 700 : 0};
    }
    int out = k < LIMIT / 2 ? k : LIMIT - 1 - k;
    double angle = which == SPIRAL ? out * 0.1 : 2 * M_PI * k / LIMIT, radius = 1000;
    if (which == SPIRAL) radius = 60 + 1.7 * out + (k < LIMIT / 2 ? 50 : 0);
    if (which == STAR && k % 2) radius = 300;
    return (oracle_vec){radius * cos(angle), radius * sin(angle)};
}

static bool winds_round(const graze_real *x, const graze_real *y, oracle_vec p)
{
    long double angle = 0;
    for (int k = 0; k < LIMIT; k++) {
        int next = (k + 1) % LIMIT;
        oracle_vec from = {from_real(x[k]) - p.x, from_real(y[k]) - p.y};
        oracle_vec to = {from_real(x[next]) - p.x, from_real(y[next]) - p.y};
        angle += atan2((double)oracle_dot(oracle_left(from), to), (double)oracle_dot(from, to));
    }
    return fabsl(angle) > 3;
}

static long double distance_to_edges(const graze_real *x, const graze_real *y, oracle_vec p)
{
    long double least = INFINITY;
    for (int k = 0; k < LIMIT; k++) {
        int next = (k + 1) % LIMIT;
        oracle_vec from = {from_real(x[k]) - p.x, from_real(y[k]) - p.y};
        oracle_vec edge = {from_real(x[next]) - from_real(x[k]),
                           from_real(y[next]) - from_real(y[k])};
        long double along = fminl(fmaxl(-oracle_dot(from, edge) / oracle_dot(edge, edge), 0), 1);
        oracle_vec gap = {from.x + along * edge.x, from.y + along * edge.y};
        least = fminl(least, oracle_dot(gap, gap));
    }
    return sqrtl(least);
}

Test(outlines, the_largest_hold_what_they_wind_round_and_push_it_to_the_nearest_edge)
{
    rng random = {1};
    stage *on = empty_stage();
    on->assets.outline_count = 1;
    for (design which = CIRCLE; which < DESIGNS; which++) {
        graze_real x[LIMIT], y[LIMIT];
        for (int k = 0; k < LIMIT; k++) {
            oracle_vec point = point_of_design(which, k);
            x[k] = to_real((double)point.x), y[k] = to_real((double)point.y);
        }
        on->outlines[0] = guarded_outline(x, y, LIMIT);
        cr_assert_null(judge_split(on->outlines[0]));
        for (int k = 0; k < 30; k++) {
            oracle_vec p = {random_between(&random, -900, 900), 0};
            p.y = random_between(&random, -900, 900);
            graze_shape point = point_shape((double)p.x, (double)p.y),
                        shape = polygon_shape(0, 0, 0);
            bool inside = winds_round(x, y, p);
            cr_assert_eq(staged_answer(on, CONTAINS, shape, point, false).outcome, inside);
            hit_row row = staged_answer(on, CONTACT, point, shape, false);
            cr_assert_eq(row.outcome, inside);
            double way = from_real(row.depth);
            oracle_vec out = {p.x + way * from_real(row.nx), p.y + way * from_real(row.ny)};
            cr_assert(!inside || (distance_to_edges(x, y, out) < 1.0 / 64 &&
                                  way < distance_to_edges(x, y, p) + 1.0 / 64),
                      "design %d: %s", which, hit_text(&row).text);
        }
    }
}
