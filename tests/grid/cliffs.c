/* Scenes that a grid must treat apart to stay fast: crowds that cannot meet, long slanted queries,
 * and pools that are mostly inactive. */
#include "tests/grid/check.h"

#include <string.h>

static graze_shape speck(rng *random, uint32_t kind)
{
    const graze_real at = to_real(3 * random_one_in(random, 9));
    return (graze_shape){
        kind == GRAZE_MIXED ? 1 + random_below(random, 3) : kind, at, 0, at, 0, .radius = 0};
}

/* Each shape is of one of a few teams, and all teams but the last lie on one spot. */
static graze_shapes teams_on_a_spot(rng *random, uint32_t kind, uint32_t count)
{
    static const uint32_t layers[][2] = {{1, 2},   {0, 0}, {4, 2},    {2, 8},
                                         {0, ~0U}, {2, 5}, {~0U, ~0U}};
    const scatter spot = {.spread = 2, .size = 8, .speed = 3},
                  field = {.spread = 90, .size = 12, .speed = 3};
    const uint32_t teams = 1 + random_below(random, 3), first = random_below(random, 7);
    const bool has_specks = random_one_in(random, 2);
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    uint32_t *layer = guarded_pairs(count).a, *mask = guarded_pairs(count).a;
    for (uint32_t i = 0; i < count; i++) {
        const bool roams = random_one_in(random, 20);
        const uint32_t team =
            roams ? random_below(random, 7) : (first + random_below(random, teams)) % 7;
        rows[i] = !roams && has_specks && team % 2 == 0
                      ? speck(random, kind)
                      : random_shape(random, kind, roams ? &field : &spot);
        layer[i] = layers[team][0], mask[i] = layers[team][1];
    }
    graze_shapes set = columns_of(kind, rows, count);
    if (!has_specks || random_one_in(random, 2)) set.layer = layer, set.mask = mask;
    return set;
}

Test(cliffs, crowds_that_are_set_apart_lose_no_pair)
{
    const uint32_t kinds[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_MIXED};
    rng random = {1};
    for (int round = 0; round < 60; round++) {
        size_t mark = guarded_mark();
        grid_search search = {.kind = round % 4 < 2 ? SEARCH_PAIRS : (search_kind)(round % 4 - 1)};
        search.held = teams_on_a_spot(&random, kinds[round % 3], 150 + random_below(&random, 150));
        search.asked = teams_on_a_spot(&random, kinds[random_below(&random, 3)], 30);
        search.options =
            (graze_options){.touching = random_one_in(&random, 3),
                            .either_mask = random_one_in(&random, 3),
                            .swept = search.kind != SEARCH_PICK && random_one_in(&random, 3)};
        check_search(&search, "teams");
        guarded_release(mark);
    }
}

enum { VAST = 300000 };

/* The first shape is a player among the rest. */
static void check_vast_heap(graze_real radius, uint32_t layer, uint32_t mask, uint64_t expected)
{
    graze_real *zeros = memset(guarded_alloc(4 * VAST), 0, 4 * VAST),
               *radii = guarded_alloc(4 * VAST);
    uint32_t *layers = guarded_pairs(VAST).a, *masks = guarded_pairs(VAST).a;
    for (uint32_t i = 0; i < VAST; i++)
        radii[i] = i ? radius : GRAZE_REAL(2), layers[i] = i ? layer : 2, masks[i] = i ? mask : 1;
    graze_shapes heap = graze_circles(zeros, zeros, radii, VAST);
    heap.layer = layers, heap.mask = masks;
    graze_grid *grid = guarded_grid(VAST);
    graze_pairs within = {.capacity = 0}, between = {.capacity = 0};
    cr_assert_eq(graze_grid_build(grid, &heap, NULL), GRAZE_OK);
    graze_grid_pairs(grid, NULL, &within), graze_grid_query(grid, &heap, NULL, &between);
    cr_assert(within.total == expected && between.total == 2 * expected);
}

/* Going over all these pairs would take many minutes. */
Test(cliffs, vast_heaps_that_cannot_meet_are_searched)
{
    if (HAS_SMALL_STACK) cr_skip_test("a build with a small stack sets no crowd apart");
    check_vast_heap(GRAZE_REAL(4), 1, 2, VAST - 1);
    check_vast_heap(GRAZE_REAL(4), 0, 0, 0);
    check_vast_heap(0, 3, 3, VAST - 1);
}

Test(cliffs, vast_parked_pools_cost_nothing_to_slanted_queries_and_sweeps)
{
    if (HAS_SMALL_STACK) cr_skip_test("a build with a small stack sets no crowd apart");
    graze_real *zeros = memset(guarded_alloc(4 * VAST), 0, 4 * VAST),
               *from = guarded_alloc(4 * VAST), *by = guarded_alloc(4 * VAST);
    for (uint32_t i = 0; i < VAST; i++) from[i] = GRAZE_REAL(-500), by[i] = GRAZE_REAL(1000);
    graze_shapes pool = graze_circles(zeros, zeros, zeros, VAST),
                 rays = graze_points(from, from, VAST);
    rays.dx = rays.dy = by;
    pool.kind = GRAZE_MIXED, pool.kinds = memset(guarded_alloc(VAST), GRAZE_CIRCLE, VAST);
    pool.x1 = pool.y1 = zeros;

    const graze_options swept = {.swept = 1};
    graze_grid *grid = guarded_grid(VAST);
    graze_pairs found = {.capacity = 0};
    cr_assert_eq(graze_grid_build(grid, &pool, &swept), GRAZE_OK);
    cr_assert_eq(graze_grid_pairs(grid, &swept, &found), GRAZE_OK);

    pool.layer = pool.mask = memset(guarded_alloc(4 * VAST), 0, 4 * VAST);
    cr_assert_eq(graze_grid_build(grid, &pool, &swept), GRAZE_OK);
    cr_assert_eq(graze_grid_query(grid, &rays, &swept, &found), GRAZE_OK);
    cr_assert_eq(found.total, 0);
}

Test(cliffs, long_slanted_queries_lose_no_pair)
{
    const uint32_t kinds[] = {GRAZE_CIRCLE, GRAZE_SEGMENT, GRAZE_CAPSULE, GRAZE_ROTATED_BOX};
    rng random = {2};
    for (uint32_t round = 0; round < (HAS_CONVEX ? 12 : 3); round++) {
        size_t mark = guarded_mark();
        const uint32_t kind = kinds[round / 3];
        const scatter where = {.spread = 150,
                               .size = 300,
                               .speed = kind == GRAZE_CIRCLE ? 300 : 3,
                               .whole = round % 3 == 1};
        graze_shape *rows = random_shapes(&random, kind, &where, 40);
        for (uint32_t i = 0; i < 40; i++) {
            rows[i].radius /= 64;
            if (kind == GRAZE_ROTATED_BOX) *(i % 2 ? &rows[i].x1 : &rows[i].y1) /= 64;
        }
        grid_search search = {
            SEARCH_QUERY,
            scattered_set(&random, round % 2 ? GRAZE_BOX : GRAZE_MIXED, 3000, where.whole),
            columns_of(kind, rows, 40),
            {.touching = where.whole, .swept = kind == GRAZE_CIRCLE || round % 3 == 2}};
        cr_assert_gt(check_search(&search, "slanted"), 100);
        guarded_release(mark);
    }
}

Test(cliffs, a_pool_that_is_mostly_inactive_loses_no_pair)
{
    enum { POOL = 2003 };
    rng random = {3};
    for (uint32_t round = 0; round < 6; round++) {
        const scatter where = {.spread = 15, .size = 20};
        const uint32_t kind = round % 2 ? GRAZE_BOX : GRAZE_MIXED;
        grid_search search = {round % 3 ? SEARCH_PAIRS : SEARCH_QUERY,
                              columns_of(kind, random_shapes(&random, kind, &where, POOL), POOL),
                              scattered_set(&random, GRAZE_CIRCLE, 50, false),
                              {0}};
        uint8_t *active = guarded_alloc(POOL);
        for (uint32_t i = 0; i < POOL; i++)
            active[i] = i > POOL - 20 || random_one_in(&random, 100);
        search.held.active = active;
        cr_assert_gt(check_search(&search, "pool"), 5);
    }
}
