#include "tests/nearest/check.h"

#include <string.h>

graze_grid *grid_holding(const graze_shapes *shapes, const graze_options *options)
{
    graze_grid *grid = guarded_grid(shapes->count);
    cr_assert(graze_grid_build(grid, shapes, options) == GRAZE_OK);
    return grid;
}

graze_workspace *guarded_workspace(uint32_t capacity)
{
    const size_t size = graze_workspace_size(capacity);
    graze_workspace *workspace = NULL;
    cr_assert(graze_workspace_init(guarded_alloc(size), size, capacity, &workspace) == GRAZE_OK);
    return workspace;
}

static uint32_t bits_at(const uint32_t *column, uint32_t row) { return column ? column[row] : ~0U; }

static bool may_be_near(const nearest_scene *scene, uint32_t a, uint32_t b)
{
    const graze_shapes *asked = &scene->asked, *held = &scene->held;
    if ((asked->active && !asked->active[a]) || (held->active && !held->active[b])) return false;
    const bool sees = bits_at(asked->mask, a) & bits_at(held->layer, b),
               is_seen = bits_at(held->mask, b) & bits_at(asked->layer, a);
    return (scene->options.either_mask ? sees || is_seen : sees && is_seen) &&
           !(scene->ignored && scene->ignored[a] == b);
}

/* Moves the nearest of `all` to the end of `chosen`. False if none is left. */
static bool take_nearest(graze_gaps *all, graze_pairs *chosen)
{
    uint32_t best = 0;
    for (uint32_t row = 1; row < all->count; row++)
        if (all->distance[row] < all->distance[best]) best = row;
    if (!all->count || all->distance[best] == GRAZE_REAL_MAX) return false;
    chosen->a[chosen->count] = all->a[best], chosen->b[chosen->count++] = all->b[best];
    all->distance[best] = GRAZE_REAL_MAX;
    return true;
}

static graze_gaps by_brute_force(const nearest_scene *scene)
{
    graze_pairs list = guarded_pairs(scene->held.count),
                chosen = guarded_pairs(scene->k * scene->asked.count);
    graze_gaps all = guarded_gaps(list.capacity), expected = guarded_gaps(chosen.capacity);
    all.ax = all.ay = all.bx = all.by = NULL;
    for (uint32_t a = 0; a < scene->asked.count; a++) {
        list.count = 0;
        for (uint32_t b = 0; b < scene->held.count; b++)
            if (may_be_near(scene, a, b)) list.a[list.count] = a, list.b[list.count++] = b;
        cr_assert(!graze_distance(&scene->asked, &scene->held, &list, scene->within, NULL, &all));
        for (uint32_t k = 0; k < scene->k && take_nearest(&all, &chosen);) k++;
    }
    cr_assert(
        !graze_distance(&scene->asked, &scene->held, &chosen, scene->within, NULL, &expected));
    return expected;
}

static bool row_matches(const graze_gaps *got, uint32_t row, const graze_gaps *expected,
                        uint32_t at)
{
    if (got->b[row] != expected->b[at] || (got->a && got->a[row] != expected->a[at])) return false;
    return !got->distance || same_gap(gap_at(got, row), gap_at(expected, at));
}

static void check_rows(graze_status status, const graze_gaps *got, const graze_gaps *expected,
                       const char *name)
{
    for (uint32_t row = 0; row < got->count && row < expected->count; row++)
        if (!row_matches(got, row, expected, row))
            cr_assert_fail("%s: row %u names %u, and not %u at %.9g from %u", name, row,
                           got->b[row], expected->b[row], from_real(expected->distance[row]),
                           expected->a[row]);
    const bool fits = expected->count <= got->capacity;
    cr_assert(got->total == expected->count, "%s: %u rows", name, (unsigned)got->total);
    cr_assert(got->count == (fits ? expected->count : got->capacity), "%s", name);
    cr_assert(status == (fits ? GRAZE_OK : GRAZE_FULL), "%s", name);
}

static void check_each_alone(const graze_grid *grid, const nearest_scene *scene,
                             const graze_gaps *expected, const char *name)
{
    graze_gaps got = guarded_gaps(scene->k);
    got.a = NULL;
    for (uint32_t a = 0, at = 0; a < scene->asked.count; a++) {
        const graze_shapes one = slice_of(&scene->asked, a, 1);
        bool same = !graze_grid_nearest(grid, &one, scene->ignored ? scene->ignored + a : NULL,
                                        scene->k, scene->within, &scene->options, &got);
        uint32_t row = 0;
        for (; same && at < expected->count && expected->a[at] == a; at++, row++)
            same = row < got.count && row_matches(&got, row, expected, at);
        if (!same || row != got.count) cr_assert_fail("%s: %u alone, at row %u", name, a, row);
    }
}

static void check_backend(const nearest_scene *scene, bool is_own, const graze_gaps *expected,
                          const char *name)
{
    const graze_grid *grid = grid_holding(&scene->held, &scene->options);
    const uint32_t part = expected->count / 2 + 1;
    graze_gaps outputs[] = {guarded_gaps(expected->count),
                            {.b = guarded_pairs(part).b, .capacity = part}};
    for (graze_gaps *got = outputs; got < outputs + COUNT_OF(outputs); got++)
        check_rows(graze_grid_nearest(grid, &scene->asked, scene->ignored, scene->k, scene->within,
                                      &scene->options, got),
                   got, expected, name);
    check_each_alone(grid, scene, expected, name);
    if (scene->ignored && !is_own) return;
    graze_gaps got = guarded_gaps(expected->count + 1);
    check_rows(graze_find_nearest(guarded_workspace(scene->held.count), &scene->asked,
                                  is_own ? NULL : &scene->held, scene->k, scene->within,
                                  &scene->options, &got),
               &got, expected, name);
}

static uint32_t check_every_backend(nearest_scene scene, bool is_own, const char *name)
{
    const size_t mark = guarded_mark();
    const graze_gaps expected = by_brute_force(&scene);
    FOR_EACH_BACKEND(backend) {
        scene.options.backend = backend;
        check_backend(&scene, is_own, &expected, name);
    }
    guarded_release(mark);
    return expected.count;
}

uint32_t check_nearest(const nearest_scene *scene, const char *name)
{
    return check_every_backend(*scene, false, name);
}

uint32_t check_own_nearest(nearest_scene scene, const char *name)
{
    uint32_t *itself = guarded_pairs(scene.held.count).a;
    for (uint32_t row = 0; row < scene.held.count; row++) itself[row] = row;
    scene.asked = scene.held, scene.ignored = itself;
    return check_every_backend(scene, true, name);
}
