/* Seeded scenes, against all pairs and against the oracle. */
#include "tests/casts/check.h"

#include <pthread.h>

/* Casts fast enough to need many legs, and slow enough to need one. */
static const double speeds[] = {300, 1.5};

static cast_scene busy_scene(rng *random, uint32_t casts, uint32_t targets, double speed,
                             bool whole)
{
    double spread = 6 * sqrt(targets + 1);
    return (cast_scene){
        .casts = scattered(random, GRAZE_MIXED, casts, (scatter){0, 0, spread, 6, speed, whole}),
        .targets = scattered(random, GRAZE_MIXED, targets, (scatter){0, 0, spread, 12, 9, whole})};
}

Test(properties, every_setting_of_the_options)
{
    rng random = {1};
    for (uint32_t bits = 0; bits < 32; bits++) {
        cast_scene scene = busy_scene(&random, 70, 200, speeds[bits & 1], bits & 2);
        scene.options = (graze_options){.touching = bits >> 2 & 1, .swept = bits >> 3 & 1};
        if (bits & 16) scene.options.cell_size = to_real(random_between(&random, 0.1, 40));
        cr_assert(check_casts(&scene, "options") > 0);
    }
}

Test(properties, layers_flags_and_ignored_shapes)
{
    enum { COUNT = 300 };
    rng random = {2};
    uint32_t *own = guarded_alloc(COUNT * sizeof *own);
    for (uint32_t i = 0; i < COUNT; i++) own[i] = i % 5 ? i : UINT32_MAX - i;
    for (uint32_t bits = 0; bits < 16; bits++) {
        cast_scene scene = {.ignored = bits & 1 ? own : NULL, .options.either_mask = bits >> 1 & 1};
        scene.casts = scene.targets =
            scattered(&random, GRAZE_BOX, COUNT, (scatter){0, 0, 150, 10, bits % 3 ? 90 : 2, true});
        if (bits & 4) add_filters(&random, &scene.casts);
        if (bits & 8) add_filters(&random, &scene.targets);
        cr_assert(check_casts(&scene, "filters") > 0);
    }
}

Test(properties, tiny_grids_and_batches_of_every_length)
{
    static const uint32_t targets[] = {0, 1, 2, 15, 17, 33, 64, 65};
    static const uint32_t casts[] = {0, 1, 7, 16, 31, 32, 33, 127, 129, 255, 256, 257, 513};
    rng random = {3};
    for (uint32_t k = 0; k < 3 * COUNT_OF(casts); k++) {
        cast_scene scene = busy_scene(&random, casts[k % COUNT_OF(casts)],
                                      targets[k % COUNT_OF(targets)], speeds[k % 3 == 0], k % 2);
        if (k % 5 < 2) scene.capacity = 100, scene.options.cell_size = GRAZE_REAL(2);
        check_casts(&scene, "tiny");
    }
}

/* These go through the occupancy bitmap. Some casts are larger, faster or further off than the
 * first few, and in the last scenes the targets are too dense, or missing. */
Test(properties, swarms_of_short_casts_at_a_few_targets)
{
    enum { CASTS = 2600 };
    static const scatter places[] = {{0, 0, 200, 16, 3, true},  {900, -900, 150, 12, 2, false},
                                     {0, 0, 100, 30, 1, false}, {0, 0, 200, 8, 0, true},
                                     {0, 0, 25, 16, 1, true},   {0, 0, 0, 0, 0, true}};
    rng random = {9};
    for (uint32_t k = 0; k < COUNT_OF(places); k++) {
        scatter where = places[k];
        graze_shape *targets = random_shapes(&random, GRAZE_MIXED, &where, 70);
        for (uint32_t i = 0; where.size == 0 && i < 70; i++) targets[i].kind = GRAZE_NO_SHAPE;
        where.spread += 20, where.size = 3, where.speed = 2;
        graze_shape *casts = random_shapes(&random, GRAZE_MIXED, &where, CASTS);
        for (uint32_t i = 300; i < CASTS; i += 50) casts[i] = circle_shape(where.x, i / 20.0, 15);
        casts[1500].dx = GRAZE_REAL(-300);
        cast_scene scene = {.casts = columns_of(GRAZE_MIXED, casts, CASTS),
                            .targets = columns_of(GRAZE_MIXED, targets, k % 2 ? 70 : 30),
                            .options = {.swept = 1, .touching = k % 3 == 0}};
        if (k == 1) add_filters(&random, &scene.casts);
        cr_assert((check_casts(&scene, "swarm") > 0) == (places[k].size > 0));
    }
}

Test(properties, motion_may_lack_a_column)
{
    rng random = {4};
    cast_scene scene = busy_scene(&random, 100, 300, 200, true);
    scene.casts.dx = NULL;
    cr_assert(check_casts(&scene, "no dx") > 0);
    scene.casts.dy = NULL;
    cr_assert(check_casts(&scene, "still") > 0);
}

Test(properties, a_full_output_keeps_the_first_hits_at_every_capacity)
{
    rng random = {5};
    cast_scene scene = busy_scene(&random, 20, 300, 200, true);
    const graze_grid *grid = grid_of(&scene);
    hit_list all = all_hits(grid, &scene);
    cr_assert(all.count > 30);
    graze_hits hits = guarded_hits(all.count);
    for (hits.capacity = 0; hits.capacity < all.count; hits.capacity++) {
        bool right = graze_grid_cast_all(grid, &scene.casts, NULL, NULL, &hits) == GRAZE_FULL &&
                     hits.count == hits.capacity && hits.total == all.count;
        for (uint32_t k = 0; right && k < hits.count; k++)
            right = hits.a[k] == all.rows[k].a && hits.b[k] == all.rows[k].b;
        cr_assert(right, "with room for %u", hits.capacity);
    }
}

static graze_shapes with_damage(rng *random, uint32_t kind, uint32_t count, scatter where)
{
    graze_shape *rows = random_shapes(random, kind, &where, count);
    for (uint32_t i = 0; i < count; i++)
        if (random_one_in(random, 8)) rows[i] = random_damage(random, rows[i]);
    return columns_of(kind, rows, count);
}

Test(properties, bad_and_wild_shapes_change_nothing_for_others)
{
    rng random = {6};
    for (uint32_t k = 0; k < 12; k++) {
        scatter where = {0, 0, 90, 12, 9, false};
        cast_scene scene = {.options.swept = k % 3 == 0};
        scene.targets = with_damage(&random, k & 2 ? GRAZE_BOX : GRAZE_MIXED, 40 + 30 * k, where);
        where.speed = speeds[k & 1];
        scene.casts = with_damage(&random, GRAZE_MIXED, k == 1 ? 2000 : 90, where);
        cr_assert(check_casts_in_range(&scene) > 0);
    }
}

static void judge_pair(const cast_scene *scene, uint32_t a, uint32_t b, hit_list all)
{
    hit_row row = {0};
    for (uint32_t k = 0; k < all.count; k++)
        if (all.rows[k].a == a && all.rows[k].b == b) row = all.rows[k];
    graze_shape cast = shape_at(&scene->casts, a), target = shape_at(&scene->targets, b);
    oracle_shape first = oracle_shape_of(&cast), second = oracle_shape_of(&target);
    const char *fault =
        judge_sweep(&first, &second, (judge_rules){.touching = scene->options.touching}, &row);
    if (fault)
        cr_assert_fail("%s: %s\n  a: %s\n  b: %s", fault, hit_text(&row).text,
                       shape_text(&cast).text, shape_text(&target).text);
}

Test(properties, every_pair_agrees_with_the_oracle)
{
    rng random = {7};
    for (uint32_t k = 0; k < 4; k++) {
        cast_scene scene = busy_scene(&random, 40, 90, 120, k & 1);
        scene.options = (graze_options){.swept = 1, .touching = k >> 1 & 1};
        hit_list all = all_hits(grid_of(&scene), &scene);
        cr_assert(all.count > 30);
        for (uint32_t a = 0; a < scene.casts.count; a++)
            for (uint32_t b = 0; b < scene.targets.count; b++) judge_pair(&scene, a, b, all);
    }
}

typedef struct caster {
    const graze_grid *grid;
    const graze_shapes *casts;
    graze_hits first, all;
    uint64_t allocations;
} caster;

static void *cast_repeatedly(void *argument)
{
    caster *self = argument;
    uint64_t before = allocation_count();
    for (int round = 0; round < 10; round++) {
        uint32_t bits[10];
        graze_grid_cast(self->grid, self->casts, NULL, NULL, &self->first);
        graze_grid_cast_all(self->grid, self->casts, NULL, NULL, &self->all);
        graze_grid_cast_any(self->grid, self->casts, NULL, NULL, bits, COUNT_OF(bits));
    }
    self->allocations = allocation_count() - before;
    return NULL;
}

Test(properties, threads_share_a_grid_and_allocate_nothing)
{
    enum { THREADS = 3 };
    rng random = {8};
    cast_scene scene = busy_scene(&random, 300, 500, 200, false);
    const graze_grid *grid = grid_of(&scene);
    caster casters[THREADS + 1];
    pthread_t threads[THREADS];
    for (int k = 0; k <= THREADS; k++)
        casters[k] = (caster){grid, &scene.casts, guarded_hits(300), guarded_hits(3000), 1};
    const caster *alone = &casters[THREADS];
    cast_repeatedly(&casters[THREADS]);
    cr_assert(alone->first.count > 0 && alone->all.count > alone->first.count);
    for (int k = 0; k < THREADS; k++)
        cr_assert(pthread_create(&threads[k], NULL, cast_repeatedly, &casters[k]) == 0);
    for (int k = 0; k < THREADS; k++) {
        cr_assert(pthread_join(threads[k], NULL) == 0 && casters[k].allocations == 0);
        cr_assert(same_hits(&casters[k].first, &alone->first) &&
                  same_hits(&casters[k].all, &alone->all));
    }
}
