/* Cases with known answers. Each runs alone, and among enough others for the grid to sort. */
#include "tests/grid/check.h"

enum { PADDED = 200 };

/* Adds boxes that hit nothing, far below. */
static graze_shapes padded(uint32_t kind, const graze_shape *rows, uint32_t count, uint32_t total)
{
    graze_shape *all = guarded_alloc(total * sizeof *all);
    for (uint32_t i = 0; i < total; i++)
        all[i] = i < count ? rows[i] : box_shape(3.0 * i, -5000, 3.0 * i + 1, -4999);
    return columns_of(kind, all, total);
}

static void check_known(const graze_shape *rows, uint32_t count, graze_pairs expected)
{
    const double cell_sizes[] = {0, 0.001, 1, 2, 3, 8, 64, 30000};
    expected.total = expected.count;
    for (uint32_t k = 0; k < 2 * COUNT_OF(cell_sizes); k++) {
        grid_search search = {.held = padded(GRAZE_MIXED, rows, count, k % 2 ? PADDED : count)};
        search.options.cell_size = to_real(cell_sizes[k / 2]);
        check_search_gives(&search, &expected, "known");
    }
}

#define INDICES(...) ((uint32_t[]){__VA_ARGS__})

Test(cases, nested_boxes_are_one_pair)
{
    graze_shape rows[] = {box_shape(6, 6, 10, 10), box_shape(7, 7, 9, 9)};
    check_known(rows, 2, (graze_pairs){INDICES(0), INDICES(1), .count = 1});
}

Test(cases, a_large_circle_begins_before_smaller_ones)
{
    graze_shape rows[] = {circle_shape(65, 0, 16), circle_shape(100, 0, 16),
                          circle_shape(110, 0, 60)};
    check_known(rows, 3, (graze_pairs){INDICES(0, 1), INDICES(2, 2), .count = 2});
}

Test(cases, a_bad_box_hides_no_pair)
{
    graze_shape bad = FIXED_POINT ? box_shape(2, 2, 1, 1) : box_shape(NAN, NAN, NAN, NAN);
    graze_shape rows[] = {box_shape(0, 0, 2, 2), bad, box_shape(1, 1, 3, 3)};
    check_known(rows, 3, (graze_pairs){INDICES(0), INDICES(2), .count = 1});

    graze_shapes set = columns_of(GRAZE_BOX, rows, 3);
    graze_indices listed = {INDICES(0, 0, 0), .capacity = 3};
    cr_assert_eq(graze_find_bad(&set, NULL, &listed), GRAZE_OK);
    cr_assert(listed.count == 1 && listed.index[0] == 1);
}

Test(cases, a_huge_box_and_one_out_of_range)
{
    double huge = FIXED_POINT ? 4000 : 0x1p29, beyond = FIXED_POINT ? 32000 : 0x1p40;
    graze_shape rows[] = {box_shape(-huge, -4000, huge, huge), box_shape(0, 0, 1, 1),
                          box_shape(beyond, 0, beyond + 0x1p20, 1)};
    const graze_pairs expected = {INDICES(0), INDICES(1), .count = 1, .total = 1};
    check_known(rows, 3, expected);
    rows[0].y0 = rows[0].x0;
    check_search_gives(&(grid_search){.held = columns_of(GRAZE_BOX, rows, 3)}, &expected, "huge");
}

Test(cases, a_point_a_rounding_step_from_a_large_circle)
{
    for (int i = 0; i < 8; i++) {
        double x = (i % 2) * (i / 2 % 2 ? 1 : -1), y = (1 - i % 2) * (i / 2 % 2 ? 1 : -1);
        graze_shape rows[] = {circle_shape(1000 * x, 1000 * y, 1000),
                              point_shape(-0.00001 * x, -0.00001 * y)};
        grid_search search = {.held = padded(GRAZE_MIXED, rows, 2, i < 4 ? 2 : PADDED)};
        search.options.touching = 1;
        check_search(&search, "rounding");
    }
}

Test(cases, a_full_output_keeps_the_lowest_pairs)
{
    graze_shape rows[13];
    for (int i = 0; i < 13; i++) rows[i] = box_shape(1, 1, 2, 2);
    graze_grid *grid = guarded_grid(PADDED);
    FOR_EACH_BACKEND(backend)
        for (int i = 0; i < 4; i++) {
            graze_shapes set = padded(GRAZE_BOX, rows, 13, i < 2 ? 13 : PADDED);
            graze_options options = {.backend = backend, .sorted = i % 2};
            graze_pairs out = guarded_pairs(64);
            cr_assert_eq(graze_grid_build(grid, &set, &options), GRAZE_OK);
            cr_assert_eq(graze_grid_pairs(grid, &options, &out), GRAZE_FULL);
            cr_assert(out.count == 64 && out.total == 78);
            for (uint32_t k = 0, a = 0, b = 1; options.sorted && k < 64; k++) {
                cr_assert(out.a[k] == a && out.b[k] == b);
                if (++b == 13) b = ++a + 1;
            }
        }
}

Test(cases, one_mask_is_enough_only_on_request)
{
    graze_shape rows[] = {box_shape(0, 0, 2, 2), box_shape(1, 1, 3, 3)};
    grid_search search = {.held = columns_of(GRAZE_BOX, rows, 2)};
    search.held.layer = INDICES(1, 2), search.held.mask = INDICES(2, 0);
    check_search_gives(&search, &(graze_pairs){0}, "both masks");
    search.options.either_mask = 1;
    check_search_gives(&search, &(graze_pairs){INDICES(0), INDICES(1), 1, 1, 1}, "either mask");
}

Test(cases, each_point_of_a_floor_is_picked_in_one_tile)
{
    graze_shape tiles[400], points[1600];
    for (int row = 0; row < 40; row++)
        for (int column = 0; column < 40; column++) {
            points[40 * row + column] = point_shape(8 * column, 8 * row);
            if (row >= 20 || column >= 20) continue;
            tiles[20 * row + column] =
                box_shape(16 * column, 16 * row, 16 * column + 16, 16 * row + 16);
        }
    graze_pairs expected = guarded_pairs(1600);
    for (uint32_t i = 0; i < 1600; i++) expected.a[i] = i, expected.b[i] = i / 80 * 20 + i % 40 / 2;
    expected.total = expected.count = 1600;
    grid_search search = {SEARCH_PICK, columns_of(GRAZE_BOX, tiles, 400),
                          .asked = columns_of(GRAZE_POINT, points, 1600)};
    check_search_gives(&search, &expected, "floor");
}

__attribute__((noinline)) static void fill_stack(uint32_t word)
{
    volatile uint32_t below[32 * 1024];
    for (uint32_t k = 0; k < COUNT_OF(below); k++) below[k] = word;
}

/* Lanes past the end of a list hold whatever the stack did, and these wrap when added to. */
Test(cases, leftovers_on_the_stack_change_nothing)
{
    static const uint32_t leftovers[] = {INT32_MAX, 0x80000000, UINT32_MAX};
    rng random = {1};
    grid_search search = {SEARCH_QUERY, scattered_set(&random, GRAZE_BOX, PADDED, false),
                          .options.sorted = 1};
    graze_grid *grid = guarded_grid(PADDED);
    cr_assert_eq(graze_grid_build(grid, &search.held, NULL), GRAZE_OK);
    for (uint32_t count = 1; count <= 40; count++) {
        search.asked = slice_of(&search.held, count, count);
        graze_pairs expected = all_pairs(&search), found = guarded_pairs(expected.count);
        FOR_EACH_BACKEND(backend) {
            search.options.backend = backend;
            fill_stack(leftovers[count % COUNT_OF(leftovers)]);
            graze_status status = run_search(grid, &search, &found);
            cr_assert(status == GRAZE_OK && same_pairs(&found, &expected), "%u queries", count);
        }
    }
}
