/* Long casts through grids that are cut, clamped or lopsided, aimed so that they barely hit. */
#include "tests/casts/check.h"

enum { TARGETS = 2000, CASTS = 80 };

#define WORLD (FIXED_POINT ? 7900 : 1e9 - 1000)

typedef graze_shape layout(rng *random, uint32_t i);

static graze_shape box_near(rng *random, double x, double y, double spread, double size)
{
    return random_shape(random, GRAZE_BOX, &(scatter){x, y, spread, size, .speed = size});
}

static graze_shape sparse(rng *random, uint32_t i)
{
    return (void)i, box_near(random, 0, 0, 3000, 4);
}

static graze_shape on_a_line(rng *random, uint32_t i)
{
    return (void)random, box_shape(3.0 * i, 5, 3.0 * i + 2, 5);
}

static graze_shape archipelago(rng *random, uint32_t i)
{
    double apart = FIXED_POINT ? 2000 : 1e5;
    return box_near(random, apart * (i % 4), -apart * (i % 3), 50, 5);
}

static graze_shape few_far_off(rng *random, uint32_t i)
{
    if (i % 250) return box_near(random, 0, 0, 60, 2);
    return box_near(random, i % 500 ? WORLD : -WORLD, i % 750 ? WORLD : -WORLD, 1, 40);
}

static graze_shape walls(rng *random, uint32_t i)
{
    graze_shape box = box_near(random, 0, 0, 1000, 12);
    if (i % 50 == 0) box.x1 += GRAZE_REAL(1500);
    if (i % 50 == 1) box.y1 += GRAZE_REAL(1500);
    return i == 2 ? box_shape(-WORLD, -WORLD, WORLD, WORLD) : box;
}

static graze_shape dust_and_rocks(rng *random, uint32_t i)
{
    return i % 2 ? box_near(random, 0, 0, 3000, 80) : box_near(random, 900, 900, 2, 0.05);
}

static graze_shape tiles(rng *random, uint32_t i)
{
    uint32_t x = i % 50 * 8, y = i / 50 * 8;
    return (void)random, box_shape(x, y, x + 8, y + 8);
}

static graze_shape one_pile(rng *random, uint32_t i)
{
    return i % 3 ? box_near(random, 0, 0, 400, 10) : box_shape(1, 1, 3, 3);
}

/* From one target's corner to another's, or half as far again. Some run along an axis, and some
 * start at the edge of the world. */
static graze_shape aimed_cast(rng *random, const graze_shape *targets)
{
    const graze_shape *from = &targets[random_below(random, TARGETS)];
    const graze_shape *to = &targets[random_below(random, TARGETS)];
    double end_x = from_real(to->x1), end_y = from_real(to->y0);
    double x = random_one_in(random, 8) ? end_x : from_real(from->x0);
    double y = random_one_in(random, 8) ? end_y : from_real(from->y1);
    if (random_one_in(random, 10)) x = -WORLD / 2;
    double further = fmax(fabs(end_x), fabs(end_y)) + fmax(fabs(x), fabs(y)) < WORLD / 2 &&
                             random_one_in(random, 2)
                         ? 1.5
                         : 1;
    graze_shape cast = point_shape(x, y);
    if (random_one_in(random, 4)) cast = circle_shape(x, y, random_between(random, 0, 9));
    return with_motion(cast, further * (end_x - x), further * (end_y - y));
}

static void check_layout(layout *place, const char *name)
{
    rng random = {1};
    graze_shape *targets = guarded_alloc(TARGETS * sizeof *targets), casts[CASTS];
    for (uint32_t i = 0; i < TARGETS; i++) targets[i] = place(&random, i);
    for (uint8_t swept = 0; swept < 2; swept++) {
        for (uint32_t i = 0; i < CASTS; i++) casts[i] = aimed_cast(&random, targets);
        cast_scene scene = {.casts = columns_of(GRAZE_MIXED, casts, CASTS),
                            .targets = columns_of(GRAZE_BOX, targets, TARGETS),
                            .options.swept = swept};
        cr_assert(check_casts(&scene, name) > CASTS / 2);
    }
}

#define LAYOUT_TEST(name)                                                                          \
    Test(layouts, name) { check_layout(name, #name); }

LAYOUT_TEST(sparse)
LAYOUT_TEST(on_a_line)
LAYOUT_TEST(archipelago)
LAYOUT_TEST(few_far_off)
LAYOUT_TEST(walls)
LAYOUT_TEST(dust_and_rocks)
LAYOUT_TEST(tiles)
LAYOUT_TEST(one_pile)
