/* Many shapes of all kinds together: lanes, bad shapes, bounds and the grid. */
#include "tests/convex/stage.h"
#include "tests/support/searches.h"

enum { CROWD = 275 };

static stage *crowd_stage(rng *random, const scatter *where)
{
    stage *on = convex_stage(random, where);
    for (uint32_t points = 6; points < 30; points += 4) {
        drawing star = {.count = 0};
        /* The last lies far from its own origin. */
        double x = points == 26 ? 500 : 0;
        for (uint32_t k = 0; k < points; k++) {
            double radius = where->size * (k % 2 ? 0.15 : 0.5), angle = 2 * M_PI * k / points;
            add_point(&star, x + radius * cos(angle), radius * sin(angle));
        }
        add_outline(on, &star);
    }
    return on;
}

static graze_shape *crowd_of(rng *random, const stage *on, uint32_t kind, const scatter *where,
                             bool damaged)
{
    graze_shape *rows = guarded_alloc(CROWD * sizeof *rows);
    for (uint32_t i = 0; i < CROWD; i++) {
        graze_shape *shape = &rows[i];
        *shape = staged_shape(random, on, kind, where);
        if (shape->kind == GRAZE_POLYGON && shape->asset + 1 == on->assets.outline_count) {
            shape->x0 -= to_real(500 * from_real(shape->cosine));
            shape->y0 -= to_real(500 * from_real(shape->sine));
        }
        if (damaged && random_one_in(random, 3)) *shape = random_damage(random, *shape);
    }
    return rows;
}

static void expect_same_alone(const stage *on, const graze_shape *a, const graze_shape *b,
                              uint32_t a_kind, uint32_t b_kind)
{
    graze_shapes first = staged_columns(on, a_kind, a, CROWD);
    graze_shapes second = staged_columns(on, b_kind, b, CROWD);
    for (verb which = OVERLAP; which < OVERLAP_BITS; which++) {
        const hit_row *rows = agreed_answers(which, &first, &second, which % 2);
        for (uint32_t i = 0; i < CROWD; i++) {
            const char *fault = judge_row(&rows[i]);
            if (i % 8 == 0 && !fault) {
                hit_row alone = staged_answer(on, which, a[i], b[i], which % 2);
                if (!same_row(&alone, &rows[i])) fault = "it differs when alone";
            }
            refuse_fault(fault, on, which, which % 2, &a[i], &b[i], &rows[i]);
        }
    }
}

Test(crowds, wild_numbers_harm_no_neighbour)
{
    rng random = {1};
    scatter where = {.spread = 10, .size = 24, .speed = 20};
    stage *on = crowd_stage(&random, &where);
    for (uint32_t kind = GRAZE_SEGMENT; kind <= GRAZE_POLYGON + 1; kind++)
        for (uint32_t other = GRAZE_BOX; other <= GRAZE_POLYGON; other++) {
            size_t mark = guarded_mark();
            uint32_t own = kind > GRAZE_POLYGON ? GRAZE_MIXED : kind;
            const graze_shape *a = crowd_of(&random, on, own, &where, true);
            const graze_shape *b = crowd_of(&random, on, other, &where, true);
            if (other % 2)
                expect_same_alone(on, a, b, own, other);
            else
                expect_same_alone(on, b, a, other, own);
            guarded_release(mark);
        }
}

static void expect_bad(const stage *on, graze_shape bad)
{
    graze_shape everything = circle_shape(0, 0, 1000);
    graze_shapes view = graze_one(&bad);
    view.assets = &on->assets;
    graze_indices found = {.capacity = 1};
    cr_expect(graze_find_bad(&view, NULL, &found) == GRAZE_OK && found.count == 1, "%s",
              shape_text(&bad).text);
    for (verb which = OVERLAP; which < OVERLAP_BITS; which++) {
        cr_expect_eq(staged_answer(on, which, bad, everything, true).outcome, GRAZE_MISS);
        cr_expect_eq(staged_answer(on, which, everything, bad, true).outcome, GRAZE_MISS);
    }
}

Test(crowds, bad_shapes_hit_nothing_and_are_listed)
{
    rng random = {2};
    stage *on = crowd_stage(&random, &(scatter){.size = 10});
    on->outlines[1] = NULL;
    expect_bad(on, polygon_shape(0, 0, 1));
    expect_bad(on, polygon_shape(0, 0, on->assets.outline_count));
    expect_bad(on, polygon_shape(0, 0, UINT32_MAX));
    expect_bad(on, (graze_shape){GRAZE_CAPSULE, .radius = to_real(-1)});
    expect_bad(on, (graze_shape){GRAZE_ROTATED_BOX, .x1 = to_real(-1)});
    expect_bad(on, (graze_shape){GRAZE_ROTATED_BOX, .y1 = to_real(-1)});
#ifndef GRAZE_FIXED
    expect_bad(on, segment_shape(0, 0, NAN, 1));
    expect_bad(on, segment_shape(0, NAN, 1, 1));
    expect_bad(on, (graze_shape){GRAZE_CAPSULE, .radius = NAN});
    expect_bad(on, (graze_shape){GRAZE_ROTATED_BOX, .sine = NAN});
    expect_bad(on, polygon_shape(NAN, 0, 0));
    expect_bad(on, turned(polygon_shape(0, 0, on->assets.outline_count - 1), NAN));
#endif
}

Test(crowds, an_outline_that_no_shape_names_is_never_read)
{
    rng random = {7};
    const scatter where = {.spread = 60, .size = 24};
    stage *on = convex_stage(&random, &where);
    graze_shape *rows = crowd_of(&random, on, GRAZE_POLYGON, &where, false);
    for (uint32_t i = 0; i < CROWD; i++) rows[i].asset += !rows[i].asset;
    on->outlines[0] = guarded_alloc(0);
    expect_same_alone(on, rows, rows, GRAZE_POLYGON, GRAZE_MIXED);

    const grid_search search = {.held = staged_columns(on, GRAZE_MIXED, rows, CROWD)};
    const graze_pairs expected = all_pairs(&search);
    graze_grid *grid = guarded_grid(CROWD);
    cr_assert_eq(graze_grid_build(grid, &search.held, NULL), GRAZE_OK);
    cr_assert_null(judge_search(grid, &search, &expected));
}

Test(crowds, bounds_are_tight)
{
    rng random = {3};
    scatter where = {.spread = 100, .size = 24};
    stage *on = crowd_stage(&random, &where);
    const graze_shape *rows = crowd_of(&random, on, GRAZE_MIXED, &where, false);
    graze_shapes shapes = staged_columns(on, GRAZE_MIXED, rows, CROWD);
    graze_box_columns out = guarded_boxes(CROWD);
    FOR_EACH_BACKEND(backend) {
        cr_assert_eq(graze_bounds(&shapes, &(graze_options){.backend = backend}, &out), GRAZE_OK);
        for (uint32_t i = 0; i < CROWD; i++) {
            oracle_shape shape = staged_oracle(on, &rows[i]);
            long double spare[4] = {INFINITY, INFINITY, INFINITY, INFINITY};
            for (const oracle_vec *v = shape.vertex; v < shape.vertex + shape.count; v++) {
                spare[0] = fminl(spare[0], v->x - shape.radius - from_real(out.x0[i]));
                spare[1] = fminl(spare[1], v->y - shape.radius - from_real(out.y0[i]));
                spare[2] = fminl(spare[2], from_real(out.x1[i]) - v->x - shape.radius);
                spare[3] = fminl(spare[3], from_real(out.y1[i]) - v->y - shape.radius);
            }
            for (int k = 0; k < 4; k++)
                cr_assert(spare[k] >= 0 && spare[k] < 0.001, "%s", shape_text(&rows[i]).text);
        }
    }
}

static void expect_grid_loses_nothing(uint64_t seed, scatter where)
{
    rng random = {seed};
    stage *on = crowd_stage(&random, &where);
    grid_search search = {
        .held = staged_columns(on, GRAZE_MIXED, crowd_of(&random, on, GRAZE_MIXED, &where, false),
                               CROWD),
        .asked = staged_columns(on, GRAZE_MIXED, crowd_of(&random, on, GRAZE_MIXED, &where, false),
                                CROWD / 4)};
    graze_grid *grid = guarded_grid(CROWD);
    for (int form = 0; form < 9; form++) {
        size_t mark = guarded_mark();
        search.kind = (search_kind)(form / 4);
        search.options = (graze_options){.touching = form % 2, .swept = form / 2 % 2};
        graze_pairs expected = all_pairs(&search);
        cr_assert_gt(expected.count, 0);
        cr_assert_eq(graze_grid_build(grid, &search.held, &search.options), GRAZE_OK);
        const char *fault = judge_search(grid, &search, &expected);
        cr_assert_null(fault, "form %d: %s", form, fault);
        guarded_release(mark);
    }
}

Test(crowds, the_grid_loses_nothing)
{
    expect_grid_loses_nothing(4, (scatter){.spread = 120, .size = 24, .speed = 20});
    expect_grid_loses_nothing(5, (scatter){.spread = 50, .size = 6, .speed = 6, .whole = true});
}

/* Here a step of a float is a large part of a shape. */
Test(crowds, nor_far_off)
{
    double far = FIXED_POINT ? 7000 : 4e6;
    expect_grid_loses_nothing(6, (scatter){far, -far, .spread = 20, .size = 4, .speed = 4});
}
