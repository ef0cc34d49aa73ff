/* Grids that are cut, clamped, crowded or full of ties, asked from within, between and far off. */
#include "tests/nearest/check.h"

enum { HELD = 2000, ASKED = 45 };

#define WORLD (FIXED_POINT ? 7900 : 1e9 - 1000)

typedef graze_shape layout(rng *random, uint32_t i);

static graze_shape box_near(rng *random, double x, double y, double spread, double size)
{
    return random_shape(random, GRAZE_BOX, &(scatter){x, y, spread, .size = size});
}

static graze_shape lattice(rng *random, uint32_t i)
{
    const uint32_t place = i * 7 % HELD, x = place % 50, y = place / 50;
    return (void)random, point_shape(4 * x, 4 * y);
}

static graze_shape in_a_row(rng *random, uint32_t i)
{
    return (void)random, point_shape(3.0 * i, 5);
}

static graze_shape in_a_column(rng *random, uint32_t i)
{
    return (void)random, circle_shape(5, 3.0 * i, 1);
}

static graze_shape islands(rng *random, uint32_t i)
{
    const double apart = FIXED_POINT ? 2000 : 1e5;
    return box_near(random, apart * (i % 4), -apart * (i % 3), 40, 5);
}

static graze_shape few_far_off(rng *random, uint32_t i)
{
    if (i % 250) return box_near(random, 0, 0, 60, 2);
    return box_near(random, i % 500 ? WORLD : -WORLD, i % 750 ? WORLD : -WORLD, 1, 40);
}

static graze_shape giants(rng *random, uint32_t i)
{
    graze_shape box = box_near(random, 0, 0, 1000, 12);
    if (i % 200 == 0) box.x1 += GRAZE_REAL(1500);
    if (i % 200 == 1) box.y1 += GRAZE_REAL(1500);
    return i == 902 ? box_shape(-WORLD, -WORLD, WORLD, 0) : box;
}

static graze_shape dust_and_rocks(rng *random, uint32_t i)
{
    return i % 2 ? box_near(random, 0, 0, 3000, 80) : box_near(random, 900, 900, 2, 0.05);
}

static graze_shape one_spot(rng *random, uint32_t i)
{
    return (void)random, (void)i, point_shape(7, 9);
}

static graze_shape parked_pool(rng *random, uint32_t i)
{
    if (i < HELD / 4)
        return random_shape(random, GRAZE_CIRCLE, &(scatter){.spread = 300, .size = 8});
    return circle_shape(1, 1, 3);
}

static graze_shape heap(rng *random, uint32_t i)
{
    return (void)i, random_shape(random, GRAZE_CIRCLE, &(scatter){.spread = 3, .size = 12});
}

/* Their bounds begin on one line, but they begin in different rows and not all touch. */
static graze_shape ragged_pile(rng *random, uint32_t i)
{
    const double y = random_between(random, -200, 200);
    return i % 8 ? box_shape(0, y / 8, 3, y / 8 + 9) : box_near(random, 0, 0, 200, 1);
}

static graze_shape some_query(rng *random, const graze_shape *held)
{
    const graze_shape *near = &held[random_below(random, HELD)];
    scatter where = {from_real(near->x0), from_real(near->y0), 4, 6,
                     .whole = random_one_in(random, 2)};
    if (random_one_in(random, 3)) return point_shape(where.x, where.y);
    if (random_one_in(random, 3))
        where.x = where.y = 0, where.spread = WORLD * pow(0.1, random_below(random, 7));
    return random_shape(random, GRAZE_MIXED, &where);
}

static void check_layout(layout *place, const char *name)
{
    static const uint32_t ks[] = {1, 5, GRAZE_MAX_NEAREST};
    rng random = {1};
    graze_shape *held = guarded_alloc(HELD * sizeof *held), asked[ASKED];
    for (uint32_t i = 0; i < HELD; i++) held[i] = place(&random, i);
    for (uint32_t round = 0; round < COUNT_OF(ks); round++) {
        for (uint32_t i = 0; i < ASKED; i++) asked[i] = some_query(&random, held);
        const nearest_scene scene = {columns_of(GRAZE_MIXED, asked, ASKED),
                                     columns_of(held->kind, held, HELD), .k = ks[round],
                                     GRAZE_REAL_MAX};
        cr_assert(check_nearest(&scene, name) == ASKED * scene.k);
    }
}

#define LAYOUT_TEST(name)                                                                          \
    Test(layouts, name) { check_layout(name, #name); }

LAYOUT_TEST(lattice)
LAYOUT_TEST(in_a_row)
LAYOUT_TEST(in_a_column)
LAYOUT_TEST(islands)
LAYOUT_TEST(few_far_off)
LAYOUT_TEST(giants)
LAYOUT_TEST(dust_and_rocks)
LAYOUT_TEST(one_spot)
LAYOUT_TEST(parked_pool)
LAYOUT_TEST(heap)
LAYOUT_TEST(ragged_pile)

/* Two kinds of query each see a few of the shapes, which a batch comes to list. */
Test(layouts, layers_that_show_a_few)
{
    enum { QUERIES = 200 };
    rng random = {2};
    const scatter field = {.spread = 900, .size = 9};
    nearest_scene scene = {stock_set(&random, GRAZE_CIRCLE, QUERIES, &field),
                           stock_set(&random, GRAZE_BOX, HELD, &field), .k = 2, GRAZE_REAL_MAX};
    uint32_t *layer = guarded_pairs(HELD).a, *mask = guarded_pairs(QUERIES).a;
    uint8_t *active = guarded_alloc(HELD);
    for (uint32_t i = 0; i < HELD; i++)
        layer[i] = i % 99 > 1 ? 4 : 1 + i % 99, active[i] = i % 7 != 0;
    for (uint32_t i = 0; i < QUERIES; i++) mask[i] = i % 50 ? 1 + i % 2 : 4;
    scene.held.layer = layer, scene.held.active = active, scene.asked.mask = mask;
    cr_assert(check_nearest(&scene, "a few") == 2 * QUERIES);
    for (uint32_t i = HELD / 4; i < HELD; i++) active[i] = 0;
    cr_assert(check_nearest(&scene, "a few, in an emptied pool") == 2 * QUERIES);
}

/* Those of one team are twins only to each other, and a query may ignore the first of them. */
Test(layouts, twins_seen_from_afar)
{
    rng random = {3};
    graze_shape *rows = guarded_alloc(HELD * sizeof *rows);
    uint32_t *layer = guarded_pairs(HELD).a, mask[ASKED], ignored[ASKED];
    for (uint32_t i = 0; i < HELD; i++)
        rows[i] = circle_shape(0, 0, i == 1700 ? 3.001 : 3), layer[i] = 1 + i / 900;
    for (uint32_t i = 0; i < ASKED; i++) mask[i] = 1 + i % 3, ignored[i] = i % 2 ? 1700 : i % 4;
    nearest_scene scene = {stock_set(&random, GRAZE_POINT, ASKED, &(scatter){.spread = 90}),
                           columns_of(GRAZE_CIRCLE, rows, HELD), ignored, .k = 3, GRAZE_REAL_MAX};
    scene.held.layer = layer, scene.asked.mask = mask;
    cr_assert(check_nearest(&scene, "twins") == 3 * ASKED);
}

/* The many cannot see one another, so the grid sets them apart. */
Test(layouts, layers_that_hide_almost_all)
{
    rng random = {1};
    graze_shape *rows =
        random_shapes(&random, GRAZE_CIRCLE, &(scatter){.spread = 20, .size = 9}, HELD);
    uint32_t *layer = guarded_pairs(HELD).a, *mask = guarded_pairs(HELD).a;
    for (uint32_t i = 0; i < HELD; i++) layer[i] = i % 301 ? 1 : 2, mask[i] = i % 301 ? 2 : 3;
    nearest_scene scene = {.held = columns_of(GRAZE_CIRCLE, rows, HELD), .k = 9, GRAZE_REAL_MAX};
    scene.held.layer = layer, scene.held.mask = mask;
    scene.asked = slice_of(&scene.held, 0, 302);
    cr_assert(check_nearest(&scene, "layers") == 300 * 7 + 2 * 9);
}
