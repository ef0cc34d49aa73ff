/* A grid stays within the bytes that it asks for, and a frame allocates nothing. */
#include "tests/grid/check.h"

Test(memory, the_size_is_as_stated_and_at_most_160_bytes_a_shape)
{
    for (uint32_t capacity = 0; capacity <= GRAZE_MAX_CAPACITY; capacity += 1 + capacity / 64) {
        cr_assert_eq(graze_grid_size(capacity), GRAZE_GRID_SIZE(capacity));
        cr_assert_leq(graze_grid_size(capacity), 160 * (size_t)capacity + (capacity < 1000) * 4096);
    }
    cr_assert_eq(graze_grid_size(GRAZE_MAX_CAPACITY), GRAZE_GRID_SIZE(GRAZE_MAX_CAPACITY));
    cr_assert_eq(graze_grid_size(GRAZE_MAX_CAPACITY + 1), 0);
    cr_assert_eq(graze_grid_size(UINT32_MAX), 0);
}

static bool untouched(const unsigned char *bytes, size_t size)
{
    while (size--)
        if (*bytes++ != GUARDED_FILL) return false;
    return true;
}

static void check_offset(rng *random, uint32_t capacity, size_t spare)
{
    size_t size = graze_grid_size(capacity);
    unsigned char *before = guarded_alloc(64 + size + spare), *memory = before + 64;
    graze_grid *grid = NULL;
    cr_assert_eq(graze_grid_init(memory, size, capacity, &grid), GRAZE_OK);

    graze_shapes set = scattered_set(random, GRAZE_MIXED, capacity, false);
    grid_search search = {(search_kind)(spare % 2), set, set, {.swept = 1}};
    search.options.backend = (uint8_t)graze_backend_at(random_below(random, 4));
    cr_assert_eq(graze_grid_build(grid, &set, &search.options), GRAZE_OK);
    graze_pairs expected = all_pairs(&search);
    const char *fault = judge_search(grid, &search, &expected);
    cr_assert_null(fault, "capacity %u, offset %zu: %s", capacity, spare, fault);
    cr_assert(untouched(before, 64) && untouched(memory + size, spare));
}

Test(memory, any_alignment_will_do)
{
    const uint32_t capacities[] = {0, 1, 17, 64, 65, 130};
    rng random = {1};
    for (uint32_t k = 0; k < COUNT_OF(capacities); k++)
        for (size_t spare = 0; spare < 64; spare++) {
            size_t mark = guarded_mark();
            check_offset(&random, capacities[k], spare);
            guarded_release(mark);
        }
}

Test(memory, a_frame_allocates_nothing)
{
    if (!allocations_are_counted()) cr_skip_test("allocations cannot be counted here");
    rng random = {2};
    graze_shapes set = scattered_set(&random, GRAZE_MIXED, 5000, false);
    graze_pairs pairs = guarded_pairs(100000);
    graze_hits hits = guarded_hits(100000);
    graze_box_columns boxes = guarded_boxes(5000);
    graze_grid *grid = NULL;

    uint64_t at_start = allocation_count();
    int failures = graze_grid_create(5000, &grid) != GRAZE_OK;
    uint64_t after_set_up = allocation_count();
    FOR_EACH_BACKEND(backend)
        for (uint8_t swept = 0; swept < 2; swept++) {
            graze_options options = {.backend = backend, .swept = swept, .sorted = 1};
            failures += graze_bounds(&set, &options, &boxes) != GRAZE_OK;
            failures += graze_grid_build(grid, &set, &options) != GRAZE_OK;
            failures += graze_grid_pick(grid, &set, &options, &pairs) != GRAZE_OK;
            failures += graze_grid_query(grid, &set, &options, &pairs) != GRAZE_OK;
            failures += graze_grid_pairs(grid, &options, &pairs) != GRAZE_OK;
            failures += graze_contact(&set, &set, &pairs, &options, &hits) != GRAZE_OK;
            failures += graze_sweep(&set, &set, &pairs, &options, &hits) != GRAZE_OK;
        }
    uint64_t at_end = allocation_count();

    cr_assert(failures == 0 && hits.count > 1000);
    cr_assert_gt(after_set_up, at_start, "the counter does not see the library's allocations");
    cr_assert_eq(at_end, after_set_up);
    graze_grid_destroy(grid);
    graze_grid_destroy(NULL);
}
