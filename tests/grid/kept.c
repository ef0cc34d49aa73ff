/* A grid of scenery is built once, and then searched from many threads. */
#include "tests/grid/check.h"

#include <pthread.h>
#include <string.h>

enum { THREADS = 6, ROUNDS = 20 };

typedef struct worker {
    const graze_grid *grid;
    grid_search search;
    graze_pairs expected, out;
    int right_rounds;
    pthread_t thread;
} worker;

static void *work(void *argument)
{
    worker *self = argument;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        self->search.options.backend = (uint8_t)graze_backend_at(round % 4);
        self->right_rounds += run_search(self->grid, &self->search, &self->out) == GRAZE_OK &&
                              same_pairs(&self->out, &self->expected);
    }
    return NULL;
}

static void overwrite(const graze_shapes *set)
{
    const void *columns[] = {set->x0, set->y0,   set->x1,     set->y1,   set->dx,
                             set->dy, set->mask, set->radius, set->layer};
    for (uint32_t k = 0; k < COUNT_OF(columns); k++)
        memset((void *)columns[k], 0, set->count * sizeof(uint32_t));
    memset((void *)set->kinds, 0, set->count);
    memset((void *)set->active, 0, set->count);
}

static void check_kept(uint32_t count)
{
    rng random = {count};
    graze_shapes scenery = scattered_set(&random, GRAZE_MIXED, count, false);
    scenery.layer = guarded_alloc(count * sizeof(uint32_t));
    scenery.mask = guarded_alloc(count * sizeof(uint32_t));
    scenery.active = guarded_alloc(count);
    graze_grid *grid = guarded_grid(count);
    cr_assert_eq(graze_grid_build(grid, &scenery, &(graze_options){.swept = 1}), GRAZE_OK);

    worker workers[THREADS];
    for (int i = 0; i < THREADS; i++) {
        grid_search search = {(search_kind)(i % 3),
                              scenery,
                              scattered_set(&random, GRAZE_MIXED, 500, false),
                              {.swept = i > 2 && i % 3 != SEARCH_PICK, .sorted = 1}};
        graze_pairs expected = all_pairs(&search);
        cr_assert_gt(expected.count, 0);
        workers[i] = (worker){grid, search, expected, .out = guarded_pairs(expected.count)};
    }
    overwrite(&scenery);
    for (worker *one = workers; one < workers + THREADS; one++)
        cr_assert_eq(pthread_create(&one->thread, NULL, work, one), 0);
    for (worker *one = workers; one < workers + THREADS; one++) pthread_join(one->thread, NULL);
    for (int i = 0; i < THREADS; i++) cr_assert_eq(workers[i].right_rounds, ROUNDS, "thread %d", i);
}

Test(kept, a_small_grid_outlives_its_columns_and_serves_threads) { check_kept(60); }
Test(kept, a_large_grid_outlives_its_columns_and_serves_threads) { check_kept(1500); }

/* Two cores seldom show a race, but any write to the grid would be one. */
Test(kept, searches_write_nothing_to_the_grid)
{
    rng random = {1};
    size_t size = graze_grid_size(1000);
    void *memory = guarded_alloc(size);
    graze_grid *grid = NULL;
    graze_shapes set = scattered_set(&random, GRAZE_MIXED, 1000, false);
    graze_pairs out = guarded_pairs(500);
    cr_assert_eq(graze_grid_init(memory, size, 1000, &grid), GRAZE_OK);
    cr_assert_eq(graze_grid_build(grid, &set, NULL), GRAZE_OK);
    const void *before = guarded_copy(memory, size);
    FOR_EACH_BACKEND(backend)
        for (int i = 0; i < 6; i++) {
            grid_search search = {(search_kind)(i % 3), set, set, {backend, .sorted = i % 2}};
            cr_assert_eq(run_search(grid, &search, &out), GRAZE_FULL);
            cr_assert_eq(memcmp(memory, before, size), 0);
        }
}
