/* Swings through a grid. */
#include "tests/turning/spin.h"

#include <stdlib.h>

static const graze_grid *grid_of(const graze_shapes *shapes, bool swept)
{
    graze_grid *grid = NULL;
    const size_t size = graze_grid_size(shapes->count);
    OK(graze_grid_init(guarded_alloc(size), size, shapes->count, &grid));
    OK(graze_grid_build(grid, shapes, &(graze_options){.swept = swept}));
    return grid;
}

enum { CROWD = 1500 };

/* A box's corners reach a little past the middle line's sector, and its ends are square. */
static void cut_through_crowd(uint32_t which, double way, double origin, const graze_shapes *crowd,
                              const graze_grid *grid)
{
    double half;
    const graze_shape level = blade_shape(which, origin, origin, &half);
    const double slack = 120.0 / 512 + rounding_near(origin), square = which < 2 ? 0 : half;
    graze_hits hits = guarded_hits(CROWD);
    for (int step = 0; step < 8; step++) {
        const double from = way * step * M_PI / 4, to = from + way * M_PI / 4;
        const graze_turn so_far = turn_about(origin, origin, from);
        const graze_turn turn = turn_about(origin, origin, to - from);
        const graze_shape blade = shape_in_swing(level, &so_far, 1);
        const graze_shapes one = graze_one(&blade);
        OK(graze_grid_swing_all(grid, &one, &turn, NULL, NULL, &hits));
        bool struck[CROWD] = {false};
        for (uint32_t k = 0; k < hits.count; k++) struck[hits.b[k]] = true;
        for (uint32_t k = 0; k < CROWD; k++) {
            const double gap = distance_from_sector(from_real(crowd->x0[k]) - origin,
                                                    from_real(crowd->y0[k]) - origin, from, to) -
                               3 - half;
            if (struck[k] ? gap > slack + square : gap < -slack - square)
                cr_assert_fail("blade %u at %g near %g: %u is %g away", which, from, origin, k,
                               gap);
        }
        cr_assert_gt(hits.count, 80);
    }
}

Test(grid_swings, a_blade_that_turns_45_degrees_a_step_hits_all_that_it_passes_over)
{
    rng random = {38};
    for (int far = 0; far < 2; far++) {
        const double origin = far * FAR_OFF;
        graze_shape rows[CROWD];
        for (uint32_t k = 0; k < CROWD; k++) {
            const double x = random_between(&random, -135, 135);
            rows[k] = circle_shape(origin + x, origin + random_between(&random, -135, 135), 3);
        }
        const graze_shapes crowd = columns_of(GRAZE_CIRCLE, rows, CROWD);
        const graze_grid *grid = grid_of(&crowd, false);
        for (uint32_t form = 0; form < 2 * BLADE_KINDS; form++)
            cut_through_crowd(form / 2, form % 2 ? -1 : 1, origin, &crowd, grid);
    }
}

static int by_time(const void *one, const void *other)
{
    const hit_row *a = one, *b = other;
    if (a->a != b->a) return a->a < b->a ? -1 : 1;
    return a->t != b->t ? (a->t < b->t ? -1 : 1) : a->b < b->b ? -1 : a->b > b->b;
}

enum { SWINGS = 24, TARGETS = 200, MOST_HITS = SWINGS * TARGETS };

static uint32_t bits_at(const uint32_t *column, uint32_t row) { return column ? column[row] : ~0U; }

static uint32_t swing_all_pairs(const graze_shapes *a, const graze_turn *turns,
                                const graze_shapes *b, const uint32_t *ignored, hit_row *rows)
{
    graze_pairs list = guarded_pairs(MOST_HITS);
    for (uint32_t k = 0; k < MOST_HITS; k++) {
        const uint32_t i = k / TARGETS, j = k % TARGETS;
        if (ignored[i] != j && (!a->active || a->active[i]) && (!b->active || b->active[j]) &&
            bits_at(a->layer, i) & bits_at(b->mask, j) &&
            bits_at(a->mask, i) & bits_at(b->layer, j))
            list.a[list.count] = i, list.b[list.count++] = j;
    }
    graze_hits hits = guarded_hits(MOST_HITS);
    OK(graze_swing(a, turns, b, &list, NULL, &hits));
    for (uint32_t k = 0; k < hits.count; k++) rows[k] = hit_at(&hits, k);
    qsort(rows, hits.count, sizeof *rows, by_time);
    return hits.count;
}

static void expect_rows(const graze_hits *hits, const hit_row *rows, uint32_t total)
{
    cr_assert_eq(hits->total, total);
    cr_assert_eq(hits->count, total < hits->capacity ? total : hits->capacity);
    for (uint32_t k = 0; k < hits->count; k++) {
        const hit_row row = hit_at(hits, k);
        if (!same_bits(&row, &rows[k], sizeof row))
            cr_assert_fail("%s\nand not %s", hit_text(&row).text, hit_text(&rows[k]).text);
    }
}

static void expect_all_pairs(const graze_shapes *a, const graze_turn *turns, const graze_shapes *b,
                             const uint32_t *ignored)
{
    const graze_grid *grid = grid_of(b, b->dx);
    hit_row *rows = guarded_alloc(MOST_HITS * sizeof *rows);
    const uint32_t total = swing_all_pairs(a, turns, b, ignored, rows);
    const uint32_t capacities[] = {total, total / 2, 1, 0};
    cr_assert_gt(total, 3);
    for (uint32_t k = 0; k < COUNT_OF(capacities); k++) {
        graze_hits all = guarded_hits(capacities[k]);
        GIVES(graze_grid_swing_all(grid, a, turns, ignored, NULL, &all), k ? GRAZE_FULL : GRAZE_OK);
        expect_rows(&all, rows, total);
    }
    uint32_t firsts = 1;
    for (uint32_t k = 1; k < total; k++)
        if (rows[k].a != rows[firsts - 1].a) rows[firsts++] = rows[k];
    graze_hits first = guarded_hits(SWINGS);
    OK(graze_grid_swing(grid, a, turns, ignored, NULL, &first));
    expect_rows(&first, rows, firsts);
}

Test(grid_swings, the_hits_are_those_of_all_pairs)
{
    rng random = {7};
    for (uint32_t round = 0; round < 6 * turning_rounds(); round++) {
        const size_t mark = guarded_mark();
        const scatter where = {round % 3 ? 0 : FAR_OFF, 0, 120, 20, round % 2 ? 150 : 10, false};
        graze_shapes a = stock_set(&random, GRAZE_MIXED, SWINGS, &where);
        graze_shapes b =
            stock_set(&random, round % 6 < 2 ? GRAZE_BOX : GRAZE_MIXED, TARGETS, &where);
        if (round % 4 < 2) b.dx = b.dy = NULL;
        if (round % 3 == 2) add_filters(&random, &a), add_filters(&random, &b);
        graze_turn turns[SWINGS];
        uint32_t ignored[SWINGS];
        for (uint32_t k = 0; k < SWINGS; k++) {
            const double x = from_real(a.x0[k]) + random_between(&random, -40, 40);
            turns[k] = turn_about(x, from_real(a.y0[k]), random_between(&random, -M_PI, M_PI));
            ignored[k] = random_below(&random, TARGETS);
        }
        expect_all_pairs(&a, turns, &b, ignored);
        guarded_release(mark);
    }
}
