/* Random scenes of every kind, with every option. */
#include "tests/nearest/check.h"

static uint32_t some_k(rng *random)
{
    static const uint32_t choices[] = {1, 1, 2, 3, 8, 9, 20, GRAZE_MAX_NEAREST};
    return choices[random_below(random, COUNT_OF(choices))];
}

static nearest_scene random_scene(rng *random, uint32_t asked_kind, uint32_t held_kind,
                                  uint32_t most_held)
{
    const uint32_t held = 1 + random_below(random, most_held), asked = 1 + random_below(random, 20);
    scatter where = {.spread = sqrt(held) * (random_one_in(random, 4) ? 2 : 12),
                     .size = 10,
                     .speed = 30,
                     .whole = random_one_in(random, 2)};
    if (random_one_in(random, 4)) where.x = where.y = FIXED_POINT ? 5000 : 1e6;
    nearest_scene scene = {.held = stock_set(random, held_kind, held, &where)};
    where.spread *= 1.3;
    scene.asked = stock_set(random, asked_kind, asked, &where);
    scene.k = some_k(random);
    scene.within = random_one_in(random, 3) ? to_real(random_below(random, 20)) : GRAZE_REAL_MAX;
    scene.options.swept = random_one_in(random, 3);
    scene.options.either_mask = random_one_in(random, 2);
    if (random_one_in(random, 6)) scene.options.cell_size = to_real(1 + random_below(random, 50));
    if (random_one_in(random, 3))
        add_filters(random, &scene.asked), add_filters(random, &scene.held);
    return scene;
}

Test(properties, every_pairing_agrees_with_brute_force)
{
    rng random = {1};
    uint32_t rows = 0;
    for (uint32_t k = 0; k < (BUILT_KINDS + 1) * (BUILT_KINDS + 1); k++) {
        const size_t mark = guarded_mark();
        const nearest_scene scene = random_scene(&random, built_kinds[k % (BUILT_KINDS + 1)],
                                                 built_kinds[k / (BUILT_KINDS + 1)], 200);
        rows += check_nearest(&scene, "pairing");
        guarded_release(mark);
    }
    cr_assert(rows > 500);
}

Test(properties, basic_kinds_agree_with_brute_force)
{
    rng random = {2};
    uint32_t rows = 0;
    for (uint32_t round = 0; round < 90; round++) {
        const size_t mark = guarded_mark();
        nearest_scene scene = random_scene(&random, GRAZE_BOX + round % 3,
                                           GRAZE_BOX + round / 3 % 3, round % 2 ? 150 : 900);
        uint32_t *ignored = guarded_pairs(scene.asked.count).a;
        for (uint32_t a = 0; a < scene.asked.count; a++)
            ignored[a] = random_below(&random, 2 * scene.held.count);
        if (round % 4 == 1) scene.ignored = ignored;
        rows += round % 10 == 3 ? check_own_nearest(scene, "own") : check_nearest(&scene, "basic");
        guarded_release(mark);
    }
    cr_assert(rows > 5000);
}

/* Whatever the damaged shapes are near, a good one still finds the good shape that it touches. */
Test(properties, wild_numbers_harm_no_other_shape)
{
    enum { COUNT = 200, K = 3 };
    rng random = {3};
    for (uint32_t round = 0; round < 20; round++) {
        const uint32_t kind = built_kinds[round % (BUILT_KINDS + 1)];
        graze_shape rows[COUNT];
        for (uint32_t row = 0; row < COUNT; row++) {
            rows[row] = stock_shape(&random, kind, &(scatter){.spread = 200, .size = 10});
            if (row >= COUNT / 2 && random_one_in(&random, 3))
                rows[row] = random_damage(&random, rows[row]);
        }
        const graze_shapes set = stock_columns(kind, rows, COUNT);
        graze_gaps gaps = guarded_gaps(K * COUNT);
        FOR_EACH_BACKEND(backend) {
            cr_assert(!graze_find_nearest(guarded_workspace(COUNT), &set, &set, K, GRAZE_REAL_MAX,
                                          &(graze_options){.backend = backend}, &gaps));
            for (uint32_t a = 0; a < COUNT / 2; a++)
                if (gaps.a[K * a] != a || gaps.b[K * a] > a || gaps.distance[K * a] != 0)
                    cr_assert_fail("round %u, shape %u", round, a);
        }
    }
}
