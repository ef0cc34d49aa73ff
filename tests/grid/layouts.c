/* Layouts that defeat a plain grid, and so take this one's rarer paths. */
#include "tests/grid/check.h"

enum { COUNT = 3000 };

#define WORLD (FIXED_POINT ? 7900 : 1e9 - 1000)

typedef graze_shape layout(rng *random, uint32_t i);

static graze_shape near(rng *random, double x, double y, double spread, double size)
{
    return random_shape(random, GRAZE_BOX, &(scatter){x, y, spread, size, .speed = size / 2});
}

static graze_shape uniform(rng *random, uint32_t i) { return (void)i, near(random, 0, 0, 300, 16); }

static graze_shape one_row(rng *random, uint32_t i)
{
    double x = random_between(random, -7000, 7000);
    return (void)i, box_shape(x, 0, x + 6, 6);
}

static graze_shape one_column(rng *random, uint32_t i)
{
    graze_shape box = one_row(random, i);
    return (graze_shape){GRAZE_BOX, box.y0, box.x0, box.y1, .y1 = box.x1};
}

static graze_shape diagonal(rng *random, uint32_t i)
{
    return near(random, 2.0 * i, 2.0 * i, 1, 6);
}

static graze_shape reversed(rng *random, uint32_t i) { return near(random, -0.5 * i, 0, 0, 3); }

static graze_shape islands(rng *random, uint32_t i)
{
    double apart = FIXED_POINT ? 3000 : 1e7;
    return near(random, apart * (i % 3), apart * (i % 4) - apart, 40, 6);
}

static graze_shape outliers(rng *random, uint32_t i)
{
    if (i % 300) return near(random, 0, 0, 30, 1);
    return near(random, i % 600 ? WORLD : -WORLD, i % 900 ? WORLD : -WORLD, 1, 60);
}

static graze_shape world_covers(rng *random, uint32_t i)
{
    return i % 700 == 5 ? box_shape(-WORLD, -WORLD, WORLD, WORLD) : uniform(random, i);
}

static graze_shape lying_bars(rng *random, uint32_t i)
{
    double x = random_between(random, -2000, 0), y = random_between(random, 0, 3000);
    return (void)i, box_shape(x, y, x + 2000, y + 1);
}

static graze_shape standing_bars(rng *random, uint32_t i)
{
    graze_shape box = lying_bars(random, i);
    return (graze_shape){GRAZE_BOX, box.y0, box.x0, box.y1, .y1 = box.x1};
}

static graze_shape some_bars(rng *random, uint32_t i)
{
    if (i % 40 > 1) return near(random, 500, 500, 2000, 30);
    return i % 2 ? lying_bars(random, i) : standing_bars(random, i);
}

static graze_shape tiny_in_a_corner(rng *random, uint32_t i)
{
    return i % 2 ? near(random, 0, 0, 3000, 100) : near(random, -3000, -3000, 2, 0.1);
}

static graze_shape every_scale(rng *random, uint32_t i)
{
    double size = WORLD / 32 * pow(0.5, i % (FIXED_POINT ? 20 : 100));
    return near(random, 16 * size, 16 * size, 4 * size, size);
}

static graze_shape lattice(rng *random, uint32_t i)
{
    uint32_t x = i % 55 * 16, y = i / 55 * 16;
    return (void)random, box_shape(x, y, x + 16, y + 16);
}

static graze_shape piles(rng *random, uint32_t i)
{
    return i % 10 == 0 ? box_shape(5, 5, 9, 9) : uniform(random, i);
}

/* Flat boxes on one spot share every cell, and only touch. */
static graze_shape no_size(rng *random, uint32_t i)
{
    double x = i % 16 ? random_int(random, 0, 3000) : 7;
    return box_shape(x, 7, x, 7);
}

static graze_shapes laid_out(layout *place, uint32_t count, uint64_t seed)
{
    rng random = {seed};
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    for (uint32_t i = 0; i < count; i++) rows[i] = place(&random, i);
    return columns_of(GRAZE_BOX, rows, count);
}

static void check_layout(layout *place, const char *name)
{
    graze_shapes set = laid_out(place, COUNT, 1), other = laid_out(place, COUNT / 4, 2);
    const grid_search searches[] = {
        {SEARCH_PAIRS, set, other, {0}},
        {SEARCH_PAIRS, set, other, {.touching = 1}},
        {SEARCH_PAIRS, other, other, {.swept = 1}},
        {SEARCH_QUERY, set, other, {.touching = 1}},
        {SEARCH_QUERY, set, laid_out(world_covers, 100, 3), {0}},
        {SEARCH_QUERY, laid_out(uniform, 300, 4), set, {0}},
        {SEARCH_QUERY, set, slice_of(&other, 0, ROWS_ALONE), {.swept = 1}},
        {SEARCH_PICK, set, graze_points(set.x0, set.y0, ROWS_ALONE), {0}},
    };
    uint32_t found = 0;
    for (uint32_t k = 0; k < COUNT_OF(searches); k++) found += check_search(&searches[k], name);
    cr_assert_gt(found, COUNT);
}

#define TEST_LAYOUT(name)                                                                          \
    Test(layouts, name) { check_layout(name, #name); }

TEST_LAYOUT(uniform)
TEST_LAYOUT(one_row)
TEST_LAYOUT(one_column)
TEST_LAYOUT(diagonal)
TEST_LAYOUT(reversed)
TEST_LAYOUT(islands)
TEST_LAYOUT(outliers)
TEST_LAYOUT(world_covers)
TEST_LAYOUT(lying_bars)
TEST_LAYOUT(standing_bars)
TEST_LAYOUT(some_bars)
TEST_LAYOUT(tiny_in_a_corner)
TEST_LAYOUT(every_scale)
TEST_LAYOUT(lattice)
TEST_LAYOUT(piles)
TEST_LAYOUT(no_size)

/* Runs of several layouts, some spoiled, in a grid with no room to spare. */
static graze_shapes blend(rng *random, uint32_t count)
{
    static layout *const layouts[] = {
        uniform,      one_row,    one_column,    diagonal, islands,          outliers,   lattice,
        world_covers, lying_bars, standing_bars, no_size,  tiny_in_a_corner, every_scale};
    layout *parts[3];
    for (int k = 0; k < 3; k++) parts[k] = layouts[random_below(random, COUNT_OF(layouts))];
    uint32_t run = 1 + random_below(random, random_one_in(random, 2) ? count / 2 : 3);
    uint32_t spoiled_percent = random_one_in(random, 3) ? random_below(random, 100) : 0;
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    for (uint32_t i = 0; i < count; i++) {
        rows[i] = parts[i / run % 3](random, i);
        if (random_below(random, 100) >= spoiled_percent) continue;
        if (random_one_in(random, 20))
            rows[i] = random_damage(random, rows[i]);
        else
            rows[i].x1 = -GRAZE_RANGE;
    }
    return columns_of(GRAZE_BOX, rows, count);
}

Test(layouts, blends)
{
    rng random = {1};
    for (int i = 0; i < 40; i++) {
        size_t mark = guarded_mark();
        grid_search search = {.kind = i % 2 ? SEARCH_QUERY : SEARCH_PAIRS};
        search.held = blend(&random, 65 + random_below(&random, i % 3 ? 400 : 2000));
        search.asked = blend(&random, 300);
        search.options.touching = random_one_in(&random, 2);
        search.options.swept = random_one_in(&random, 5);
        if (random_one_in(&random, 4))
            search.options.cell_size = to_real(pow(10, random_between(&random, -4, 4)));
        check_search(&search, "blend");
        guarded_release(mark);
    }
}

static graze_shape one_spot(rng *random, uint32_t i)
{
    return (void)random, (void)i, box_shape(5, 5, 9, 9);
}

Test(layouts, identical_boxes)
{
    grid_search search = {.held = laid_out(one_spot, 300, 1)};
    cr_assert_eq(check_search(&search, "identical"), 300 * 299 / 2);
}

static graze_shape targets(rng *random, uint32_t i) { return (void)i, near(random, 0, 0, 90, 40); }

Test(layouts, bullets_on_one_spot)
{
    graze_shapes bullets = laid_out(one_spot, 5000, 1), enemies = laid_out(targets, 200, 2);
    cr_assert_gt(check_search(&(grid_search){SEARCH_QUERY, enemies, bullets, {0}}, "asked"), 0);
    cr_assert_gt(check_search(&(grid_search){SEARCH_QUERY, bullets, enemies, {0}}, "held"), 0);
}

static graze_shape wide_field(rng *random, uint32_t i)
{
    return near(random, random_between(random, -7000, 7000), 0, 500, i % 1000 ? 4 : 100);
}

Test(layouts, three_hundred_thousand)
{
    grid_search search = {.held = laid_out(wide_field, 300000, 1), .options.touching = 1};
    graze_pairs expected = sort_and_sweep(&search.held, 300000), out = guarded_pairs(300000);
    cr_assert_gt(expected.count, 50000);
    graze_grid *grid = guarded_grid(search.held.count);
    search.options.sorted = 1;
    FOR_EACH_BACKEND(backend) {
        search.options.backend = backend;
        cr_assert_eq(graze_grid_build(grid, &search.held, &search.options), GRAZE_OK);
        cr_assert_eq(run_search(grid, &search, &out), GRAZE_OK);
        cr_assert(same_pairs(&out, &expected), "%s", graze_backend_name(backend));
    }

    /* Each box finds itself, and each pair is found from both sides. */
    graze_pairs counted = {0};
    search.options = (graze_options){.touching = 1};
    cr_assert_eq(graze_grid_query(grid, &search.held, &search.options, &counted), GRAZE_FULL);
    cr_assert_eq(counted.total, search.held.count + 2 * expected.total);
}
