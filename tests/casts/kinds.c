/* Every kind that the build has, cast at every other. */
#include "tests/casts/check.h"

#include <stdlib.h>

/* Far from the origin, rounding is coarse beside the shapes. */
static void check_kinds(rng *random, uint32_t a, uint32_t b)
{
    size_t mark = guarded_mark();
    double far = random_one_in(random, 3) ? (FIXED_POINT ? 7000 : 3e6) : 0;
    scatter where = {far, -far, 40, 10, 8, a == b || random_one_in(random, 2)};
    cast_scene scene = {.targets = stock_set(random, b, 70, &where)};
    scene.options.swept = random_one_in(random, 2);
    scene.options.touching = random_one_in(random, 2);
    where.speed = 90;
    scene.casts = stock_set(random, a, 21, &where);
    cr_assert(check_casts(&scene, "kinds") > 0 || (a == GRAZE_POINT && b == GRAZE_POINT));
    guarded_release(mark);
}

/* GRAZE_CAST_ROUNDS makes it longer. */
Test(kinds, every_pairing)
{
    const char *rounds = getenv("GRAZE_CAST_ROUNDS");
    rng random = {1};
    for (long left = rounds ? strtol(rounds, NULL, 10) : 1; left > 0; left--)
        for (uint32_t a = 0; a < COUNT_OF(built_kinds); a++)
            for (uint32_t b = 0; b < COUNT_OF(built_kinds); b++)
                check_kinds(&random, built_kinds[a], built_kinds[b]);
}
