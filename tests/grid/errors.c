/* Each misuse of a grid gets its status, and changes nothing. */
#include "tests/grid/check.h"

enum { COUNT = 100 };

Test(errors, setting_up)
{
    size_t size = graze_grid_size(COUNT);
    void *memory = guarded_alloc(size);
    graze_grid *grid = NULL;
    cr_assert_eq(graze_grid_init(NULL, size, COUNT, &grid), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_grid_init(memory, size, COUNT, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_grid_init(memory, size - 1, COUNT, &grid), GRAZE_NO_MEMORY);
    cr_assert_eq(graze_grid_init(memory, 0, 0, &grid), GRAZE_NO_MEMORY);
    cr_assert_eq(graze_grid_init(memory, SIZE_MAX, GRAZE_MAX_CAPACITY + 1, &grid), GRAZE_TOO_LARGE);
    cr_assert_eq(graze_grid_create(UINT32_MAX, &grid), GRAZE_TOO_LARGE);
    cr_assert_eq(graze_grid_create(COUNT, NULL), GRAZE_NULL_POINTER);
    cr_assert_null(grid);
}

Test(errors, a_grid_never_built_is_empty)
{
    rng random = {1};
    graze_shapes set = scattered_set(&random, GRAZE_MIXED, COUNT, false);
    for (int i = 0; i < 6; i++) {
        grid_search search = {.kind = (search_kind)(i % 3), .asked = set};
        cr_assert_null(judge_search(guarded_grid(i < 3 ? 10 : 1000), &search, &(graze_pairs){0}));
    }
}

typedef struct misuse {
    graze_status status;
    graze_shapes shapes;
    graze_options options;
    bool in_options;
} misuse;

static misuse misuse_at(int index, graze_shapes good)
{
    misuse wrong = {GRAZE_OK, good, {0}, false};
    switch (index) {
    case 0: wrong.status = GRAZE_NULL_POINTER, wrong.shapes.y1 = NULL; break;
    case 1: wrong.status = GRAZE_NULL_POINTER, wrong.shapes.kinds = NULL; break;
    case 2: wrong.status = GRAZE_WRONG_KIND, wrong.shapes.kind = 77; break;
    case 3: wrong.status = GRAZE_BAD_VALUE, wrong.shapes.reserved[2] = good.x0; break;
    case 4: return (misuse){GRAZE_BAD_VALUE, good, {.reserved[4] = 1}, true};
    case 5: return (misuse){GRAZE_UNSUPPORTED, good, {.backend = GRAZE_BACKEND_WASM}, true};
    default: break;
    }
    return wrong;
}

Test(errors, a_failed_build_keeps_the_old_shapes)
{
    rng random = {2};
    grid_search old = {.held = scattered_set(&random, GRAZE_CIRCLE, COUNT, false)};
    graze_shapes too_many = scattered_set(&random, GRAZE_MIXED, COUNT + 1, false);
    graze_shapes good = slice_of(&too_many, 1, COUNT);
    graze_grid *grid = guarded_grid(COUNT);
    cr_assert_eq(graze_grid_build(grid, &old.held, NULL), GRAZE_OK);

    cr_assert_eq(graze_grid_build(NULL, &good, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_grid_build(grid, NULL, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_grid_build(grid, &too_many, NULL), GRAZE_NO_ROOM);
    graze_options negative = {.cell_size = GRAZE_REAL(-1)};
    graze_options not_a_size = {.cell_size = to_real(FIXED_POINT ? -1e9 : NAN)};
    cr_assert_eq(graze_grid_build(grid, &good, &negative), GRAZE_BAD_VALUE);
    cr_assert_eq(graze_grid_build(grid, &good, &not_a_size), GRAZE_BAD_VALUE);
    misuse wrong;
    for (int i = 0; (wrong = misuse_at(i, good)).status; i++)
        cr_assert_eq(graze_grid_build(grid, &wrong.shapes, &wrong.options), wrong.status, "%d", i);

    graze_pairs expected = all_pairs(&old);
    cr_assert(expected.count > 0 && !judge_search(grid, &old, &expected));
}

static void check_failed_searches(uint32_t count)
{
    rng random = {3};
    graze_shapes good = scattered_set(&random, GRAZE_MIXED, count, false);
    graze_grid *grid = guarded_grid(COUNT);
    cr_assert_eq(graze_grid_build(grid, &good, NULL), GRAZE_OK);
    graze_pairs out = guarded_pairs(10), untouched = guarded_pairs(10), no_a = out, no_b = out;
    out.total = untouched.total = out.count = untouched.count = 10;
    no_a.a = no_b.b = NULL;

    cr_assert_eq(graze_grid_query(grid, NULL, NULL, &out), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_grid_pick(grid, NULL, NULL, &out), GRAZE_NULL_POINTER);
    for (search_kind kind = SEARCH_PAIRS; kind <= SEARCH_PICK; kind++) {
        grid_search search = {.kind = kind, .asked = good};
        cr_assert_eq(run_search(NULL, &search, &out), GRAZE_NULL_POINTER);
        cr_assert_eq(run_search(grid, &search, NULL), GRAZE_NULL_POINTER);
        cr_assert_eq(run_search(grid, &search, &no_a), GRAZE_NULL_POINTER);
        cr_assert_eq(run_search(grid, &search, &no_b), GRAZE_NULL_POINTER);
        misuse wrong;
        for (int i = 0; (wrong = misuse_at(i, good)).status; i++) {
            if (kind == SEARCH_PAIRS && !wrong.in_options) continue;
            search.asked = wrong.shapes, search.options = wrong.options;
            cr_assert_eq(run_search(grid, &search, &out), wrong.status, "%d of search %d", i, kind);
        }
    }
    cr_assert(same_pairs(&out, &untouched));
}

Test(errors, a_failed_search_leaves_the_output_alone)
{
    check_failed_searches(COUNT);
    check_failed_searches(1);
}
