/* Many queries against a few shapes, where the grid first drops those on empty ground. */
#include "tests/grid/check.h"

enum { BULLETS = 1100 };

static const uint32_t kinds[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT, GRAZE_MIXED};

/* Whole numbers, so that many shapes only touch. */
static graze_shape square_at(rng *random, uint32_t kind, int32_t x, int32_t y, int32_t side)
{
    if (kind == GRAZE_MIXED) kind = kinds[random_below(random, 3)];
    return (graze_shape){.kind = kind,
                         .x0 = graze_real_from_int(x),
                         .y0 = graze_real_from_int(y),
                         .x1 = graze_real_from_int(x + side),
                         .y1 = graze_real_from_int(y + side),
                         .radius = graze_real_from_int(side / 2),
                         .dx = graze_real_from_int((int32_t)random_below(random, 9) - 4),
                         .dy = graze_real_from_int((int32_t)random_below(random, 9) - 4)};
}

static int32_t within(rng *random, uint32_t reach)
{
    return (int32_t)random_below(random, 2 * reach + 1) - (int32_t)reach;
}

/* Half the bullets, or at times all, graze a target, and the rest lie anywhere, also beyond the
 * outermost. A few are far larger than the others, and a few of both sets are damaged. */
static grid_search few_targets(rng *random, uint32_t target_count, uint32_t reach)
{
    uint32_t held_kind = kinds[random_below(random, 4)],
             asked_kind = kinds[random_below(random, 4)];
    uint32_t bullet_count = BULLETS + 16 * target_count + random_below(random, 16);
    bool all_graze = random_one_in(random, 4);
    graze_shape *targets = guarded_alloc(target_count * sizeof *targets);
    graze_shape *bullets = guarded_alloc(bullet_count * sizeof *bullets);
    for (uint32_t i = 0; i < bullet_count; i++) {
        int32_t x = within(random, reach), y = within(random, reach);
        if (i < target_count) targets[i] = square_at(random, held_kind, x, y, 10);
        if (i >= target_count && (all_graze || i % 2)) {
            const graze_shape *near = &targets[random_below(random, target_count)];
            x = (int32_t)graze_real_to_float(near->x0) + within(random, all_graze ? 4 : 12);
            y = (int32_t)graze_real_to_float(near->y0) + within(random, all_graze ? 4 : 12);
        }
        uint32_t side = random_below(random, random_one_in(random, 50) ? reach : 7);
        bullets[i] = square_at(random, asked_kind, x, y, (int32_t)side);
        if (random_one_in(random, 40)) bullets[i] = random_damage(random, bullets[i]);
    }
    if (random_one_in(random, 3)) targets[0] = random_damage(random, targets[0]);
    if (random_one_in(random, 5)) targets[1] = square_at(random, held_kind, 7900, -7900, 10);
    return (grid_search){.held = columns_of(held_kind, targets, target_count),
                         .asked = columns_of(asked_kind, bullets, bullet_count)};
}

Test(few_targets, no_pair_is_lost)
{
    static const uint32_t counts[] = {8, 30, 65, 90}, reaches[] = {100, 500, 3000};
    rng random = {1};
    uint32_t found = 0;
    for (uint32_t i = 0; i < 36; i++) {
        size_t mark = guarded_mark();
        grid_search search = few_targets(&random, counts[i % 4], reaches[i % 3]);
        search.kind = i % 5 ? SEARCH_QUERY : SEARCH_PICK;
        search.options.touching = random_one_in(&random, 2);
        search.options.swept = search.kind == SEARCH_QUERY && random_one_in(&random, 3);
        found += check_search(&search, "few targets");
        guarded_release(mark);
    }
    cr_assert_gt(found, 3000);
}
