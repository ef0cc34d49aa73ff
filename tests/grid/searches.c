/* Each search, with random options, gives what the exact tests give over all pairs. */
#include "tests/grid/check.h"

static const uint32_t kinds[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT, GRAZE_MIXED};

static graze_shapes damaged(rng *random, const graze_shapes *shapes)
{
    uint32_t odds = random_one_in(random, 3) ? 2 : 20;
    graze_shape *rows = guarded_alloc(shapes->count * sizeof *rows);
    for (uint32_t i = 0; i < shapes->count; i++) {
        rows[i] = shape_at(shapes, i);
        if (random_one_in(random, odds)) rows[i] = random_damage(random, rows[i]);
        if (random_one_in(random, 30)) rows[i].kind = random_one_in(random, 2) ? 0 : 200;
    }
    return columns_of(shapes->kind, rows, shapes->count);
}

static graze_shapes random_set(rng *random, uint32_t count, bool whole)
{
    graze_shapes set = scattered_set(random, kinds[random_below(random, 4)], count, whole);
    if (random_one_in(random, 4)) set = damaged(random, &set);
    if (random_one_in(random, 3)) add_filters(random, &set);
    if (random_one_in(random, 8)) set.dx = NULL;
    if (random_one_in(random, 8)) set.dy = NULL;
    return set;
}

static grid_search random_search(rng *random, search_kind kind, uint32_t count)
{
    bool whole = random_one_in(random, 2);
    grid_search search = {.kind = kind, .held = random_set(random, count, whole)};
    search.asked =
        random_set(random, random_below(random, random_one_in(random, 2) ? 600 : 20), whole);
    search.options.touching = random_one_in(random, 2);
    search.options.swept = kind != SEARCH_PICK && random_one_in(random, 3);
    search.options.either_mask = random_one_in(random, 2);
    if (random_one_in(random, 4)) search.options.cell_size = to_real(random_between(random, 0, 40));
    return search;
}

static void check_counts(search_kind kind)
{
    static const uint32_t larger[] = {63, 64, 65, 66, 127, 128, 129, 255, 256, 257, 700};
    rng random = {kind};
    uint32_t found = 0;
    for (uint32_t i = 0; i < 70 + 10 * COUNT_OF(larger); i++) {
        size_t mark = guarded_mark();
        uint32_t count = i < 70 ? i : larger[i % COUNT_OF(larger)];
        grid_search search = random_search(&random, kind, count);
        found += check_search(&search, "random");
        guarded_release(mark);
    }
    cr_assert_gt(found, 1000);
}

Test(searches, pairs) { check_counts(SEARCH_PAIRS); }
Test(searches, query) { check_counts(SEARCH_QUERY); }
Test(searches, pick) { check_counts(SEARCH_PICK); }

Test(searches, any_cell_size)
{
    const double sizes[] = {1e-44, 1e-30, 2e-5, 0.01, 1, 7, 1000, 3e4, 1e9, 3e38};
    rng random = {1};
    for (uint32_t i = 0; i < 3 * COUNT_OF(sizes); i++) {
        grid_search search = {(search_kind)(i % 3),
                              scattered_set(&random, GRAZE_MIXED, 400, true),
                              scattered_set(&random, GRAZE_MIXED, 200, true),
                              {.touching = 1, .cell_size = to_real(sizes[i / 3])}};
        cr_assert_gt(check_search(&search, "cell size"), 0);
    }
}

/* The exact tests round, and may call shapes that are a step apart a hit. Rows of shapes that
 * touch but for rounding find any bounds that are too tight to allow for that. */
static graze_shapes touching_chains(rng *random, uint32_t count, double size)
{
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    double x = 0, y = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (i % 6 == 0) x = -size * random_between(random, 0, 2), y += 2 * size / 50;
        double radius = size * pow(10, random_between(random, -3, 0)) / 2;
        double gap = random_one_in(random, 2) ? random_between(random, 0, size * 1e-7) : 0;
        double run = random_one_in(random, 3) ? random_between(random, 0, size / 2) : 0;
        x += gap;
        switch (random_below(random, 3)) {
        case 0: rows[i] = circle_shape(x + radius, y, radius), x += 2 * radius; break;
        case 1: rows[i] = box_shape(x, y - 1, x + radius, y + 1), x += radius; break;
        default: rows[i] = point_shape(x, y); break;
        }
        rows[i].dx = to_real(run), x += run;
    }
    return columns_of(GRAZE_MIXED, rows, count);
}

Test(searches, bounds_allow_for_rounding)
{
    rng random = {2};
    for (int i = 0; i < 40; i++) {
        size_t mark = guarded_mark();
        graze_shapes set = touching_chains(&random, i % 5 ? 60 : 300, 800);
        grid_search search = {(search_kind)(i % 3), set, set, {.touching = i / 2 % 2}};
        search.options.swept = search.kind != SEARCH_PICK && i % 2;
        check_search(&search, "chains");
        guarded_release(mark);
    }
}

static graze_shapes bounds_of(const graze_shapes *shapes, bool swept)
{
    graze_box_columns out = guarded_boxes(shapes->count);
    cr_assert_eq(graze_bounds(shapes, &(graze_options){.swept = swept}, &out), GRAZE_OK);
    graze_shapes boxes = graze_boxes(out.x0, out.y0, out.x1, out.y1, shapes->count);
    boxes.layer = shapes->layer, boxes.mask = shapes->mask, boxes.active = shapes->active;
    return boxes;
}

Test(searches, candidates_are_the_pairs_whose_bounds_meet)
{
    rng random = {3};
    for (int i = 0; i < 48; i++) {
        size_t mark = guarded_mark();
        bool swept = i / 4 % 2;
        grid_search search = {(search_kind)(i / 8 % 2),
                              scattered_set(&random, kinds[i % 4], i < 16 ? 50 : 300, true),
                              scattered_set(&random, GRAZE_MIXED, 100, true),
                              {.touching = 1, .swept = swept, .candidates = 1}};
        if (i % 3 == 0) add_filters(&random, &search.held);
        grid_search bounds = {search.kind,
                              bounds_of(&search.held, swept),
                              bounds_of(&search.asked, swept),
                              {.touching = 1}};
        graze_pairs expected = all_pairs(&bounds);
        check_search_gives(&search, &expected, "candidates");
        guarded_release(mark);
    }
}

Test(searches, the_build_decides_whether_held_shapes_move)
{
    rng random = {4};
    for (int i = 0; i < 12; i++) {
        bool built_swept = i % 2;
        grid_search search = {(search_kind)(i % 3),
                              scattered_set(&random, GRAZE_MIXED, i < 6 ? 60 : 300, true),
                              scattered_set(&random, GRAZE_MIXED, 200, true),
                              {.swept = built_swept}};
        graze_grid *grid = guarded_grid(1000);
        cr_assert_eq(graze_grid_build(grid, &search.held, &search.options), GRAZE_OK);
        search.options.swept = !built_swept;
        if (!built_swept) search.held.dx = search.held.dy = NULL;
        graze_pairs expected = all_pairs(&search);
        const char *fault = judge_search(grid, &search, &expected);
        cr_assert_null(fault, "search %d, built swept %d: %s", search.kind, built_swept, fault);
    }
}

Test(searches, a_rebuilt_grid_forgets_its_past_and_any_backend_may_search_it)
{
    rng random = {5};
    graze_grid *grid = guarded_grid(500);
    for (int i = 0; i < 60; i++) {
        size_t mark = guarded_mark();
        uint32_t count = random_below(&random, i % 2 ? 501 : 70);
        grid_search search = random_search(&random, (search_kind)(i % 3), count);
        search.options.backend = (uint8_t)graze_backend_at(random_below(&random, 4));
        cr_assert_eq(graze_grid_build(grid, &search.held, &search.options), GRAZE_OK);
        graze_pairs expected = all_pairs(&search);
        FOR_EACH_BACKEND(backend) {
            search.options.backend = backend;
            const char *fault = judge_search(grid, &search, &expected);
            cr_assert_null(fault, "round %d on %s: %s", i, graze_backend_name(backend), fault);
        }
        guarded_release(mark);
    }
}

Test(searches, every_kind_asks_about_every_other)
{
    rng random = {6};
    uint32_t found = 0;
    for (uint32_t i = 0; i < 2 * COUNT_OF(built_kinds) * COUNT_OF(built_kinds); i++) {
        size_t mark = guarded_mark();
        uint32_t a = i / 2 % COUNT_OF(built_kinds), b = i / 2 / COUNT_OF(built_kinds);
        scatter where = {.spread = 30, .size = 12, .speed = 8, .whole = random_one_in(&random, 2)};
        grid_search search = {.kind = i % 2 ? SEARCH_QUERY : SEARCH_PICK};
        search.held = stock_set(&random, built_kinds[b], random_int(&random, 40, 90), &where);
        where.size = i % 2 ? 12 : 2;
        search.asked = stock_set(&random, built_kinds[a], 12, &where);
        search.options.touching = random_one_in(&random, 2);
        search.options.swept = i % 2 && random_one_in(&random, 2);
        found += check_search(&search, "kinds");
        guarded_release(mark);
    }
    cr_assert_gt(found, 10 * COUNT_OF(built_kinds) * COUNT_OF(built_kinds));
}
