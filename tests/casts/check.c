#include "tests/casts/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

graze_shapes scattered(rng *random, uint32_t kind, uint32_t count, scatter where)
{
    return columns_of(kind, random_shapes(random, kind, &where, count), count);
}

graze_grid *grid_of(const cast_scene *scene)
{
    graze_grid *grid = guarded_grid(scene->capacity ? scene->capacity : scene->targets.count);
    cr_assert(graze_grid_build(grid, &scene->targets, &scene->options) == GRAZE_OK);
    return grid;
}

static hit_list rows_of(const graze_hits *hits)
{
    hit_list list = {guarded_alloc(hits->count * sizeof(hit_row)), hits->count};
    for (uint32_t k = 0; k < hits->count; k++) list.rows[k] = hit_at(hits, k);
    return list;
}

hit_list all_hits(const graze_grid *grid, const cast_scene *scene)
{
    graze_hits hits = {0};
    graze_grid_cast_all(grid, &scene->casts, scene->ignored, &scene->options, &hits);
    hits = guarded_hits((uint32_t)hits.total);
    cr_assert(graze_grid_cast_all(grid, &scene->casts, scene->ignored, &scene->options, &hits) ==
              GRAZE_OK);
    return rows_of(&hits);
}

static int by_cast_time_and_target(const void *first, const void *second)
{
    const hit_row *one = first, *other = second;
    if (one->a != other->a) return one->a < other->a ? -1 : 1;
    if (one->t != other->t) return one->t < other->t ? -1 : 1;
    return (one->b > other->b) - (one->b < other->b);
}

static hit_list hits_of_all_pairs(const cast_scene *scene)
{
    grid_search search = {SEARCH_QUERY, scene->targets, scene->casts, scene->options};
    if (!scene->options.swept) search.held.dx = search.held.dy = NULL;
    search.options.swept = 1;
    graze_pairs pairs = all_pairs(&search);
    uint32_t kept = 0;
    for (uint32_t k = 0; k < pairs.count; k++) {
        pairs.a[kept] = pairs.a[k], pairs.b[kept] = pairs.b[k];
        kept += !scene->ignored || scene->ignored[pairs.a[k]] != pairs.b[k];
    }
    pairs.count = kept;
    graze_hits hits = guarded_hits(kept);
    cr_assert(graze_sweep(&scene->casts, &search.held, &pairs, &scene->options, &hits) == GRAZE_OK);
    hit_list list = rows_of(&hits);
    qsort(list.rows, list.count, sizeof *list.rows, by_cast_time_and_target);
    return list;
}

static hit_list first_of_each(hit_list all)
{
    hit_list first = {guarded_alloc(all.count * sizeof(hit_row)), 0};
    for (uint32_t k = 0; k < all.count; k++)
        if (k == 0 || all.rows[k].a != all.rows[k - 1].a) first.rows[first.count++] = all.rows[k];
    return first;
}

static void check_row(const cast_scene *scene, hit_row got, hit_row wanted, const char *name)
{
    const void *got_bits = &got, *wanted_bits = &wanted;
    if (memcmp(got_bits, wanted_bits, sizeof got) == 0) return;
    graze_shape a = shape_at(&scene->casts, wanted.a), b = shape_at(&scene->targets, wanted.b);
    cr_assert_fail("%s on %s, touching %d, swept %d\n  got    %s\n  wanted %s\n  a: %s\n  b: %s",
                   name, graze_backend_name(scene->options.backend), scene->options.touching,
                   scene->options.swept, hit_text(&got).text, hit_text(&wanted).text,
                   shape_text(&a).text, shape_text(&b).text);
}

typedef graze_status cast_call(const graze_grid *, const graze_shapes *, const uint32_t *,
                               const graze_options *, graze_hits *);

static void check_output(cast_call *call, const graze_grid *grid, const cast_scene *scene,
                         hit_list wanted, uint32_t capacity, const char *name)
{
    graze_hits hits = guarded_hits(capacity);
    graze_status status = call(grid, &scene->casts, scene->ignored, &scene->options, &hits);
    bool full = wanted.count > capacity;
    for (uint32_t k = 0; k < hits.count && k < wanted.count; k++)
        check_row(scene, hit_at(&hits, k), wanted.rows[k], name);
    cr_assert(hits.total == wanted.count, "%s: %u hits, not %u", name, (uint32_t)hits.total,
              wanted.count);
    cr_assert(hits.count == (full ? capacity : wanted.count) &&
                  status == (full ? GRAZE_FULL : GRAZE_OK),
              "%s: the count or the status is wrong", name);
}

static void check_bits(const graze_grid *grid, const cast_scene *scene, hit_list first,
                       uint32_t words, const char *name)
{
    uint32_t *bits = guarded_alloc(words * sizeof *bits), differ = 0;
    graze_status status =
        graze_grid_cast_any(grid, &scene->casts, scene->ignored, &scene->options, bits, words);
    for (uint32_t k = 0; k < first.count && first.rows[k].a / 32 < words; k++)
        bits[first.rows[k].a / 32] ^= 1U << first.rows[k].a % 32;
    for (uint32_t word = 0; word < words; word++) differ |= bits[word];
    bool full = words < GRAZE_BIT_WORDS(scene->casts.count);
    cr_assert(!differ && status == (full ? GRAZE_FULL : GRAZE_OK), "%s: wrong bits", name);
}

static void check_with_room(const graze_grid *grid, const cast_scene *scene, hit_list all,
                            const char *name)
{
    hit_list first = first_of_each(all);
    check_output(graze_grid_cast_all, grid, scene, all, all.count, name);
    check_output(graze_grid_cast, grid, scene, first, first.count + scene->options.backend % 2,
                 name);
    check_bits(grid, scene, first, GRAZE_BIT_WORDS(scene->casts.count), name);
}

static void check_without_room(const graze_grid *grid, const cast_scene *scene, hit_list all,
                               const char *name)
{
    hit_list first = first_of_each(all);
    check_output(graze_grid_cast_all, grid, scene, all, all.count / 3, name);
    check_output(graze_grid_cast, grid, scene, first, first.count / 2, name);
    check_bits(grid, scene, first, GRAZE_BIT_WORDS(scene->casts.count) / 2, name);
}

static void check_calls(const graze_grid *grid, const cast_scene *scene, hit_list all,
                        const char *name)
{
    check_with_room(grid, scene, all, name);
    if (scene->options.backend == graze_backend_at(0)) check_without_room(grid, scene, all, name);
}

static cast_scene cast_alone(cast_scene scene, uint32_t row)
{
    scene.casts = slice_of(&scene.casts, row, 1);
    if (scene.ignored) scene.ignored += row;
    return scene;
}

/* The hits of one cast, as it would have them alone. */
static hit_list hits_alone(hit_list all, uint32_t row)
{
    uint32_t first = 0, count = 0;
    while (first < all.count && all.rows[first].a < row) first++;
    while (first + count < all.count && all.rows[first + count].a == row) count++;
    hit_list own = {guarded_copy(all.rows + first, count * sizeof *all.rows), count};
    for (uint32_t k = 0; k < count; k++) own.rows[k].a = 0;
    return own;
}

typedef void cast_check(const graze_grid *, const cast_scene *, hit_list wanted, const char *name);

static void check_batch_and_rows(cast_check *check, cast_scene scene, hit_list wanted,
                                 const char *name)
{
    FOR_EACH_BACKEND(backend) {
        size_t mark = guarded_mark();
        scene.options.backend = backend;
        const graze_grid *grid = grid_of(&scene);
        check(grid, &scene, wanted, name);
        size_t row_mark = guarded_mark();
        for (uint32_t row = 0; row < scene.casts.count; row += 1 + scene.casts.count / ROWS_ALONE) {
            char row_name[80];
            snprintf(row_name, sizeof row_name, "%s, row %u alone", name, row);
            cast_scene alone = cast_alone(scene, row);
            check(grid, &alone, hits_alone(wanted, row), row_name);
            guarded_release(row_mark);
        }
        guarded_release(mark);
    }
}

uint32_t check_casts(const cast_scene *scene, const char *name)
{
    size_t mark = guarded_mark();
    hit_list all = hits_of_all_pairs(scene);
    check_batch_and_rows(check_calls, *scene, all, name);
    guarded_release(mark);
    return all.count;
}

static hit_list hits_in_range(const cast_scene *scene, hit_list list)
{
    uint32_t kept = 0;
    for (uint32_t k = 0; k < list.count; k++) {
        graze_shape a = shape_at(&scene->casts, list.rows[k].a);
        graze_shape b = shape_at(&scene->targets, list.rows[k].b);
        if (oracle_in_range(&a) && oracle_in_range(&b)) list.rows[kept++] = list.rows[k];
    }
    return (hit_list){list.rows, kept};
}

static void check_form(const cast_scene *scene, hit_list list)
{
    for (const hit_row *row = list.rows; row < list.rows + list.count; row++)
        if (row->a >= scene->casts.count || row->b >= scene->targets.count || judge_row(row) ||
            (row > list.rows && by_cast_time_and_target(row - 1, row) >= 0))
            cr_assert_fail("malformed, repeated or out of order: %s", hit_text(row).text);
}

static void check_in_range(const graze_grid *grid, const cast_scene *scene, hit_list wanted,
                           const char *name)
{
    graze_hits first = guarded_hits(scene->casts.count);
    cr_assert(graze_grid_cast(grid, &scene->casts, NULL, &scene->options, &first) == GRAZE_OK);
    check_form(scene, rows_of(&first));

    hit_list got = all_hits(grid, scene);
    check_form(scene, got);
    got = hits_in_range(scene, got);
    for (uint32_t k = 0; k < got.count && k < wanted.count; k++)
        check_row(scene, got.rows[k], wanted.rows[k], name);
    cr_assert(got.count == wanted.count, "%s", name);
}

uint32_t check_casts_in_range(const cast_scene *scene)
{
    size_t mark = guarded_mark();
    hit_list wanted = hits_in_range(scene, hits_of_all_pairs(scene));
    check_batch_and_rows(check_in_range, *scene, wanted, "among wild shapes");
    guarded_release(mark);
    return wanted.count;
}
