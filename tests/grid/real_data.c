/* Scenes from the folder in $GRAZE_DATA: every pair that could hit is put to the oracle. */
#include "tests/grid/check.h"
#include "tools/scene.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROOM = 100000 };

static scene_file read_scene(const char *name)
{
    const char *folder = getenv("GRAZE_DATA");
    if (!folder || !*folder) cr_skip_test("GRAZE_DATA is not set");
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    scene_file scene;
    scene_error error;
    cr_assert(scene_file_read(path, &scene, &error), "%s:%u: %s", path, error.line, error.cause);
    return scene;
}

typedef struct outcome {
    graze_pairs pairs;
    graze_hits hits;
} outcome;

static outcome collide(const graze_shapes *set, graze_options options)
{
    graze_grid *grid = guarded_grid(set->count);
    outcome found = {guarded_pairs(ROOM), guarded_hits(ROOM)};
    options.sorted = 1;
    cr_assert_eq(graze_grid_build(grid, set, &options), GRAZE_OK);
    cr_assert_eq(graze_grid_pairs(grid, &options, &found.pairs), GRAZE_OK);
    graze_status status = (options.swept ? graze_sweep : graze_contact)(set, set, &found.pairs,
                                                                        &options, &found.hits);
    cr_assert(status == GRAZE_OK && found.hits.count == found.pairs.count);
    return found;
}

static void judge_pair(const graze_shapes *set, graze_options options, bool exact,
                       const hit_row *row)
{
    graze_shape first = shape_at(set, row->a), second = shape_at(set, row->b);
    oracle_shape a = oracle_shape_of(&first), b = oracle_shape_of(&second);
    judge_rules rules = {.touching = options.touching, .exact = exact};
    const char *fault = (options.swept ? judge_sweep : judge_contact)(&a, &b, rules, row);
    cr_assert_null(fault, "%s\n  a: %s\n  b: %s\n  %s", fault, shape_text(&first).text,
                   shape_text(&second).text, hit_text(row).text);
}

/* Generous bounds, made without the library, whose pairs include all that the oracle could want. */
static graze_shapes surroundings(const graze_shapes *set)
{
    graze_shape *rows = guarded_alloc(set->count * sizeof *rows);
    for (uint32_t i = 0; i < set->count; i++) {
        graze_shape shape = shape_at(set, i);
        if (shape.kind != GRAZE_BOX) shape.x1 = shape.x0, shape.y1 = shape.y0;
        double x = from_real(shape.radius) + fabs(from_real(shape.dx)) + 0.1;
        double y = from_real(shape.radius) + fabs(from_real(shape.dy)) + 0.1;
        rows[i] = box_shape(from_real(shape.x0) - x, from_real(shape.y0) - y,
                            from_real(shape.x1) + x, from_real(shape.y1) + y);
    }
    graze_shapes boxes = columns_of(GRAZE_BOX, rows, set->count);
    boxes.dx = boxes.dy = NULL;
    return boxes;
}

static graze_pairs neighbours(const graze_shapes *set)
{
    graze_shapes boxes = surroundings(set);
    return sort_and_sweep(&boxes, 2 * ROOM);
}

static uint32_t check_scene(const graze_shapes *set, graze_options options, bool exact)
{
    outcome best = collide(set, options);
    for (uint32_t k = 0; k < best.hits.count; k++) {
        hit_row row = hit_at(&best.hits, k);
        judge_pair(set, options, exact, &row);
    }
    graze_pairs near = neighbours(set);
    for (uint32_t k = 0; k < near.count; k++)
        if (!has_pair(&best.pairs, near.a[k], near.b[k]))
            judge_pair(set, options, exact, &(hit_row){.a = near.a[k], .b = near.b[k]});

    FOR_EACH_BACKEND(backend) {
        size_t mark = guarded_mark();
        options.backend = backend;
        outcome other = collide(set, options);
        cr_assert(same_hits(&other.hits, &best.hits), "%s", graze_backend_name(backend));
        guarded_release(mark);
    }
    return best.pairs.count;
}

Test(real_data, county_borders)
{
    if (FIXED_POINT) cr_skip_test("the borders lie beyond the range of fixed point");
    scene_file scene = read_scene("county-borders.csv");
    cr_assert_eq(scene.shapes.count, 36696);
    cr_assert_eq(check_scene(&scene.shapes, (graze_options){0}, true), 2903);
    cr_assert_eq(check_scene(&scene.shapes, (graze_options){.touching = 1}, true), 48097);
    cr_assert_eq(check_scene(&scene.shapes, (graze_options){.swept = 1}, true), 2903);
    scene_file_free(&scene);
}

/* Many of its shapes rest all but exactly in touch, so the count depends on rounding. */
Test(real_data, spinner)
{
    scene_file scene = read_scene("spinner-simple.csv");
    uint32_t still = check_scene(&scene.shapes, (graze_options){0}, false);
    cr_assert(still >= 18633 && still <= 19003, "%u pairs", still);
    cr_assert_gt(check_scene(&scene.shapes, (graze_options){.swept = 1}, false), still);
    scene_file_free(&scene);
}
