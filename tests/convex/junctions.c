/* Outlines that touch themselves, as tracers and clippers give them; near-repeats; scaled copies.
 */
#include "tests/convex/split_check.h"
#include "tests/convex/stage.h"

#include <string.h>

enum { SIDE = 7, MOST_POINTS = 4 * SIDE * SIDE + 4 };

typedef struct spot {
    int x, y;
} spot;

/* Pixels, which are the oracle, and one walk round them all. */
typedef struct tracing {
    bool filled[SIDE][SIDE];
    spot walk[MOST_POINTS];
    int count;
} tracing;

static bool is_on_canvas(int x, int y) { return x >= 0 && x < SIDE && y >= 0 && y < SIDE; }
static bool is_filled(const tracing *t, int x, int y)
{
    return is_on_canvas(x, y) && t->filled[y][x];
}
static bool same_spot(spot a, spot b) { return a.x == b.x && a.y == b.y; }
static spot walk_at(const tracing *t, int k) { return t->walk[(k + t->count) % t->count]; }

static void splice(tracing *t, int after, const spot *added, int count)
{
    memmove(t->walk + after + 1 + count, t->walk + after + 1,
            (size_t)(t->count - after - 1) * sizeof(spot));
    memcpy(t->walk + after + 1, added, (size_t)count * sizeof(spot));
    t->count += count;
}

static void cut_out(tracing *t, int k)
{
    memmove(t->walk + k, t->walk + k + 1, (size_t)(--t->count - k) * sizeof(spot));
}

/* Adds the pixel beyond an edge, or the one that touches only the corner at its end. Its other
 * sides may lie against earlier pixels, which makes cuts. */
static void add_pixel(tracing *t, int edge, bool by_corner)
{
    const spot from = walk_at(t, edge), to = walk_at(t, edge + 1);
    const spot along = {to.x - from.x, to.y - from.y}, out = {along.y, -along.x};
    const spot a = by_corner ? to : from, b = {a.x + out.x, a.y + out.y};
    const spot c = {b.x + along.x, b.y + along.y}, d = {a.x + along.x, a.y + along.y};
    const int x = a.x < c.x ? a.x : c.x, y = a.y < c.y ? a.y : c.y;
    if (!is_on_canvas(x, y) || is_filled(t, x, y)) return;
    if (by_corner && (is_filled(t, x - along.x, y - along.y) || is_filled(t, x - out.x, y - out.y)))
        return;
    t->filled[y][x] = true;
    splice(t, edge, by_corner ? (spot[]){a, b, c, d} : (spot[]){b, c}, by_corner ? 4 : 2);
    for (int k = 0; k < t->count; k++)
        if (same_spot(walk_at(t, k - 1), walk_at(t, k + 1)) ||
            same_spot(walk_at(t, k), walk_at(t, k + 1)))
            cut_out(t, k), k = -1;
}

static tracing random_tracing(rng *random)
{
    tracing t = {.filled[3][3] = true, .walk = {{3, 3}, {4, 3}, {4, 4}, {3, 4}}, .count = 4};
    for (int k = random_int(random, 10, 110); k > 0; k--)
        add_pixel(&t, random_int(random, 0, t.count - 1), random_one_in(random, 4));
    if (random_one_in(random, 2)) return t;
    /* Without the points on straight stretches, a cut may be only a part of an edge. */
    for (int k = t.count - 1; k >= 0; k--) {
        const spot before = walk_at(&t, k - 1), after = walk_at(&t, k + 1);
        if (before.x == after.x || before.y == after.y) cut_out(&t, k);
    }
    return t;
}

static const graze_outline *outline_of_tracing(rng *random, const tracing *t)
{
    graze_real x[MOST_POINTS], y[MOST_POINTS];
    const int start = random_int(random, 0, t->count - 1), way = random_one_in(random, 2) ? 1 : -1;
    for (int k = 0; k < t->count; k++) {
        const spot at = walk_at(t, start + way * k);
        x[k] = to_real(at.x), y[k] = to_real(at.y);
    }
    return guarded_outline(x, y, (uint32_t)t->count);
}

/* How many of the pixels that a box enters are filled, and how many are not. */
static spot pixels_under(const tracing *t, double x0, double y0, double x1, double y1)
{
    spot counts = {0, 0};
    for (int y = (int)floor(y0); y < y1; y++)
        for (int x = (int)floor(x0); x < x1; x++)
            *(is_filled(t, x, y) ? &counts.x : &counts.y) += 1;
    return counts;
}

static void check_still_shapes(rng *random, const stage *on, const tracing *t)
{
    const graze_shape polygon = polygon_shape(0, 0, 0);
    const double x = random_int(random, 0, 2 * SIDE) / 2.0,
                 y = random_int(random, 0, 2 * SIDE) / 2.0;
    const bool is_inside = pixels_under(t, x - 0.1, y - 0.1, x + 0.1, y + 0.1).y == 0;
    cr_assert_eq(staged_answer(on, OVERLAP, point_shape(x, y), polygon, false).outcome, is_inside,
                 "the point %g,%g", x, y);

    const double x1 = x + random_int(random, 1, 3) / 2.0, y1 = y + random_int(random, 1, 3) / 2.0;
    const graze_shape box = box_shape(x, y, x1, y1);
    const spot under = pixels_under(t, x, y, x1, y1);
    cr_assert_eq(staged_answer(on, CONTAINS, polygon, box, false).outcome, under.y == 0, "%s",
                 shape_text(&box).text);
    const hit_row push = staged_answer(on, CONTACT, box, polygon, false);
    cr_assert_eq(push.outcome, under.x > 0);
    const double dx = from_real(push.nx) * from_real(push.depth), give = 1.0 / 64;
    const double dy = from_real(push.ny) * from_real(push.depth);
    cr_assert_eq(pixels_under(t, x + dx + give, y + dy + give, x1 + dx - give, y1 + dy - give).x,
                 0);
}

/* A ray along a line of the lattice, which may be that of a cut, or pass through a pinch. */
static void check_ray(rng *random, const stage *on, const tracing *t)
{
    const int y = random_int(random, 1, SIDE - 1);
    int x = 0;
    while (x < SIDE && !is_filled(t, x, y) && !is_filled(t, x, y - 1)) x++;
    if (!is_filled(t, x, y) || !is_filled(t, x, y - 1)) return;
    const hit_row hit = staged_answer(on, SWEEP, with_motion(point_shape(-1, y), 16, 0),
                                      polygon_shape(0, 0, 0), false);
    cr_assert(hit.outcome == GRAZE_HIT && hit.t == to_real((x + 1) / 16.0) && hit.nx == to_real(-1),
              "along y = %d: %s", y, hit_text(&hit).text);
}

Test(junctions, a_tracing_is_its_pixels)
{
    rng random = {1};
    stage *on = empty_stage();
    on->assets.outline_count = 1;
    for (uint32_t round = 0; round < 150 * test_rounds(); round++) {
        const size_t mark = guarded_mark();
        const tracing t = random_tracing(&random);
        on->outlines[0] = outline_of_tracing(&random, &t);
        cr_assert_null(judge_split(on->outlines[0]), "%s", judge_split(on->outlines[0]));
        for (int k = 0; k < 8; k++) check_still_shapes(&random, on, &t), check_ray(&random, on, &t);
        guarded_release(mark);
    }
}

/* On so small a lattice nearly every walk touches or crosses itself. */
Test(junctions, any_walk_is_split_or_refused_with_its_memory_untouched)
{
    rng random = {2};
    uint32_t taken = 0, tried = 40000 * test_rounds();
    for (uint32_t round = 0; round < tried; round++) {
        drawing walk = {.count = 0};
        for (int k = random_int(&random, 5, 11); k > 0; k--) {
            const int cell = random_int(&random, 0, 8), row = cell / 3;
            add_point(&walk, cell % 3, row);
        }
        unsigned char memory[GRAZE_OUTLINE_SIZE(11)] = {0}, untouched[sizeof memory] = {0};
        const graze_outline *outline = NULL;
        graze_outline_init(memory, sizeof memory, walk.x, walk.y, walk.count, &outline);
        if (outline ? judge_split(outline) != NULL : memcmp(memory, untouched, sizeof memory) != 0)
            cr_assert_fail("round %u: %s", round, outline ? judge_split(outline) : "it wrote");
        taken += outline != NULL;
    }
    cr_expect_gt(taken, tried / 20);
}

static uint32_t points_kept(const drawing *points)
{
    graze_shapes view;
    graze_outline_points(guarded_outline(points->x, points->y, points->count), &view);
    return view.count;
}

Test(junctions, points_that_nearly_repeat_are_one_if_they_would_cross)
{
    const drawing closing = drawn("0 0 100 0 100 100 0 100 0.004 -0.005");
    cr_expect_eq(points_kept(&closing), 4);
    const drawing keyhole = drawn("0 0 40 0 40 40 0 40 0 20 10 20 10 30 30 30 30 10 10 10 "
                                  "10 20.002 0 19.999");
    cr_expect_eq(points_kept(&keyhole), 12);
    const drawing small_step = drawn("0 0 4000 0 4000 9 2000 9 2000 9.25 0 9.25 0.002 -0.002");
    cr_expect_eq(points_kept(&small_step), 6);
    const drawing too_far = drawn("0 0 100 0 100 100 0 100 0.04 -0.05");
    const graze_outline *outline;
    cr_expect_eq(graze_outline_create(too_far.x, too_far.y, too_far.count, &outline),
                 GRAZE_SELF_CROSSING);
}

static void expect_outline(const graze_outline *outline, const char *text)
{
    const drawing wanted = drawn(text);
    graze_shapes view;
    graze_outline_points(outline, &view);
    cr_assert_eq(view.count, wanted.count);
    cr_expect_arr_eq(view.x0, wanted.x, wanted.count * sizeof *wanted.x);
    cr_expect_arr_eq(view.y0, wanted.y, wanted.count * sizeof *wanted.y);
}

Test(junctions, a_copy_is_mirrored_and_scaled)
{
    const drawing ell = drawn("0 0 6 0 6 1 1 1 1 4 0 4");
    const graze_outline *source = guarded_outline(ell.x, ell.y, ell.count), *copy = NULL;
    const size_t size = GRAZE_OUTLINE_SIZE(6);
    void *memory = guarded_alloc(size);
    const graze_real one = to_real(1);
    cr_expect_eq(graze_outline_init_scaled(memory, size - 1, source, one, one, &copy),
                 GRAZE_NO_MEMORY);
    cr_expect_eq(graze_outline_init_scaled(memory, size, NULL, one, one, &copy),
                 GRAZE_NULL_POINTER);
    cr_expect_eq(graze_outline_create_scaled(NULL, one, one, &copy), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_outline_create_scaled(source, 0, one, &copy), GRAZE_NO_AREA);
    cr_expect_eq(graze_outline_create_scaled(source, GRAZE_RANGE, one, &copy), GRAZE_BAD_VALUE);
    cr_assert_eq(graze_outline_init_scaled(memory, size, source, -one, one, &copy), GRAZE_OK);
    expect_outline(copy, "-6 0 0 0 0 4 -1 4 -1 1 -6 1");
    cr_assert_eq(graze_outline_create_scaled(source, to_real(0.5), to_real(-2), &copy), GRAZE_OK);
    expect_outline(copy, "0 -8 0.5 -8 0.5 -2 3 -2 3 0 0 0");
    graze_outline_destroy(copy);
}
