/* Each misuse of a cast gets its status, and writes nothing. */
#include "tests/casts/check.h"

enum { COUNT = 40, UNTOUCHED = 7 };

static cast_scene small_scene(void)
{
    rng random = {1};
    scatter where = {0, 0, 20, 8, 30, false};
    cast_scene scene = {.casts = scattered(&random, GRAZE_CIRCLE, COUNT, where)};
    scene.targets = scattered(&random, GRAZE_BOX, COUNT, where);
    return scene;
}

static void check_refused(const graze_grid *grid, const graze_shapes *casts, graze_options options,
                          graze_status status)
{
    graze_hits hits = guarded_hits(1);
    uint32_t bits[] = {UNTOUCHED, UNTOUCHED};
    hits.a[0] = hits.count = UNTOUCHED, hits.total = UNTOUCHED;
    cr_assert(graze_grid_cast(grid, casts, NULL, &options, &hits) == status);
    cr_assert(graze_grid_cast_all(grid, casts, NULL, &options, &hits) == status);
    cr_assert(graze_grid_cast_any(grid, casts, NULL, &options, bits, 2) == status);
    cr_assert(hits.a[0] == UNTOUCHED && hits.count == UNTOUCHED && hits.total == UNTOUCHED &&
              bits[0] == UNTOUCHED);
}

static void check_inputs(uint32_t count)
{
    cast_scene scene = small_scene();
    scene.casts.count = count;
    const graze_grid *grid = grid_of(&scene);
    const graze_options none = {0};
    graze_shapes no_radius = scene.casts, unknown = scene.casts, reserved = scene.casts;
    no_radius.radius = NULL, unknown.kind = 77, reserved.reserved[0] = grid;
    check_refused(NULL, &scene.casts, none, GRAZE_NULL_POINTER);
    check_refused(grid, NULL, none, GRAZE_NULL_POINTER);
    check_refused(grid, &no_radius, none, GRAZE_NULL_POINTER);
    check_refused(grid, &unknown, none, GRAZE_WRONG_KIND);
    check_refused(grid, &reserved, none, GRAZE_BAD_VALUE);
    check_refused(grid, &scene.casts, (graze_options){.reserved[0] = 1}, GRAZE_BAD_VALUE);
    check_refused(grid, &scene.casts, (graze_options){.backend = GRAZE_BACKEND_WASM},
                  GRAZE_UNSUPPORTED);
}

Test(errors, inputs) { check_inputs(COUNT), check_inputs(1); }

static void check_outputs(uint32_t count)
{
    cast_scene scene = small_scene();
    scene.casts.count = count;
    const graze_grid *grid = grid_of(&scene);
    const graze_shapes *casts = &scene.casts;
    graze_hits reserved = guarded_hits(1), lacking[] = {reserved, reserved, reserved};
    reserved.reserved[1] = &scene;
    lacking[0].a = lacking[1].b = NULL, lacking[2].t = NULL;
    cr_assert(graze_grid_cast(grid, casts, NULL, NULL, NULL) == GRAZE_NULL_POINTER);
    cr_assert(graze_grid_cast_all(grid, casts, NULL, NULL, NULL) == GRAZE_NULL_POINTER);
    cr_assert(graze_grid_cast_any(grid, casts, NULL, NULL, NULL, 2) == GRAZE_NULL_POINTER);
    cr_assert(graze_grid_cast_any(grid, casts, NULL, NULL, NULL, 0) == GRAZE_FULL);
    cr_assert(graze_grid_cast(grid, casts, NULL, NULL, &reserved) == GRAZE_BAD_VALUE);
    cr_assert(graze_grid_cast_all(grid, casts, NULL, NULL, &reserved) == GRAZE_BAD_VALUE);
    for (uint32_t k = 0; k < COUNT_OF(lacking); k++)
        cr_assert(graze_grid_cast_all(grid, casts, NULL, NULL, &lacking[k]) == GRAZE_NULL_POINTER);
}

Test(errors, outputs) { check_outputs(COUNT), check_outputs(1); }

Test(errors, a_first_hit_needs_no_column)
{
    cast_scene scene = small_scene();
    const graze_grid *grid = grid_of(&scene);
    graze_hits whole = guarded_hits(COUNT), counted = {0};
    graze_hits times = {.t = guarded_hits(COUNT).t, .capacity = COUNT};
    cr_assert(graze_grid_cast(grid, &scene.casts, NULL, NULL, &whole) == GRAZE_OK);
    cr_assert(graze_grid_cast(grid, &scene.casts, NULL, NULL, &times) == GRAZE_OK);
    cr_assert(graze_grid_cast(grid, &scene.casts, NULL, NULL, &counted) == GRAZE_FULL);
    cr_assert(times.count == whole.count && counted.total == whole.count);
    cr_assert_arr_eq(times.t, whole.t, whole.count * sizeof *whole.t);

    graze_shapes one = slice_of(&scene.casts, whole.a[1], 1);
    cr_assert(graze_grid_cast(grid, &one, NULL, NULL, &times) == GRAZE_OK);
    cr_assert(times.count == 1 && times.t[0] == whole.t[1]);
}

Test(errors, a_grid_never_built_is_hit_by_nothing)
{
    cast_scene scene = small_scene();
    uint32_t bits[] = {UNTOUCHED, UNTOUCHED, UNTOUCHED};
    const graze_grid *grid = guarded_grid(1000);
    cr_assert(all_hits(grid, &scene).count == 0);
    cr_assert(graze_grid_cast_any(grid, &scene.casts, NULL, NULL, bits, 3) == GRAZE_OK);
    cr_assert(bits[0] == 0 && bits[1] == 0 && bits[2] == UNTOUCHED);
    scene.casts.count = 1;
    cr_assert(all_hits(grid, &scene).count == 0);
}
