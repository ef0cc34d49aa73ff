/* Random maps against the oracle, which knows each tile only by itself. */
#include "tests/tiles/stage.h"

#include <criterion/criterion.h>

enum { SIDE = 12, SHAPES = 150 };

static stage *random_stage(rng *random, view v, bool plain)
{
    static const tile_id solids[] = {ROCK, ROCK, ROCK,      SLAB, STAIR,
                                     RISE, FALL, RISE_HIGH, ROOF, NOTCH};
    stage *s = stage_make(v, -SIDE / 2, -SIDE / 2, SIDE, SIDE);
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++)
        if (random_one_in(random, 4))
            stage_set(s, cell % SIDE - SIDE / 2, cell / SIDE - SIDE / 2,
                      solids[random_below(random, plain          ? 3
                                                  : has_slopes() ? 10
                                                                 : 5)]);
    return s;
}

static graze_shapes shapes_on(rng *random, view v, uint32_t kind, bool whole, uint32_t count)
{
    scatter where = {v.offset.x, v.offset.y,  .spread = 110,
                     .size = 24, .speed = 60, .whole = whole};
    return columns_of(kind, random_shapes(random, kind, &where, count), count);
}

static oracle_shape still_at(const graze_shapes *shapes, uint32_t row, double x, double y)
{
    graze_shape shape = with_motion(shape_at(shapes, row), x, y);
    oracle_shape moving = oracle_shape_of(&shape), still = oracle_moved(&moving, 1);
    still.motion = (oracle_vec){0, 0};
    return still;
}

typedef void property(const stage *s, graze_shapes shapes, double tolerance);

static void for_every_kind(property *check)
{
    rng random = {1};
    for (uint32_t kind = GRAZE_BOX; kind <= (has_slopes() ? GRAZE_ROTATED_BOX : GRAZE_POINT);
         kind++)
        for (uint32_t round = 0; round < 4 * repeats(); round++) {
            view v = view_at(round % 4 < 2 ? round % 4 : round % 4 + 4);
            size_t mark = guarded_mark();
            stage *s = random_stage(&random, v, false);
            check(s, shapes_on(&random, v, kind, round % 2, SHAPES),
                  FIXED_POINT ? 1.0 / 64 : 2 * view_tolerance(v));
            guarded_release(mark);
        }
}

static void check_overlaps(const stage *s, graze_shapes shapes, double tolerance)
{
    graze_pairs found = guarded_pairs(SHAPES * 16);
    cr_assert_eq(graze_tile_map_query(s->map, &shapes, NULL, &found), GRAZE_OK);
    static bool listed[SHAPES][SIDE * SIDE];
    for (uint32_t k = 0; k < SHAPES * SIDE * SIDE; k++) listed[k % SHAPES][k / SHAPES] = false;
    for (uint32_t k = 0; k < found.count; k++) {
        listed[found.a[k]][found.b[k]] = true;
        if (k) cr_assert(found.a[k - 1] < found.a[k] || found.b[k - 1] < found.b[k]);
    }
    for (uint32_t row = 0; row < SHAPES; row++) {
        oracle_shape shape = still_at(&shapes, row, 0, 0), parts[2];
        for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
            int32_t column = cell % SIDE - SIDE / 2, line = cell / SIDE - SIDE / 2;
            long double depth = -INFINITY;
            for (uint32_t k = stage_parts(s, column, line, parts); k-- > 0;)
                depth = fmaxl(depth, oracle_depth(&shape, &parts[k]));
            if (fabsl(depth) > tolerance &&
                listed[row][stage_index(s, column, line)] != (depth > 0))
                cr_assert_fail("kind %u, row %u, cell %d: depth %Lg", shapes.kind, row, cell,
                               depth);
        }
    }
}

Test(properties, overlap_lists_the_tiles_that_the_oracle_finds) { for_every_kind(check_overlaps); }

static bool has_area(graze_shape s)
{
    if (s.kind == GRAZE_BOX) return s.x0 < s.x1 && s.y0 < s.y1;
    if (s.kind == GRAZE_ROTATED_BOX) return s.x1 > 0 && s.y1 > 0;
    return (s.kind == GRAZE_CIRCLE || s.kind == GRAZE_CAPSULE) && s.radius > 0;
}

/* No way out, of 16 tried, is clearly shorter. */
static void check_push_is_short(const stage *s, const graze_shapes *shapes, uint32_t row,
                                double depth, double tolerance)
{
    for (uint32_t way = 0; way < 16; way++) {
        double angle = way * atan(1) / 2, length = 0.8 * depth - 0.5;
        oracle_shape other = still_at(shapes, row, length * cos(angle), length * sin(angle));
        if (length > 0 && stage_deepest(s, &other, oracle_depth) < -tolerance) {
            graze_shape shape = shape_at(shapes, row);
            cr_expect_fail("%s\n  %s\n  %g is not the shortest",
                           stage_around(s, shape.x0, shape.y0).text, shape_text(&shape).text,
                           depth);
            return;
        }
    }
}

static void check_pushes(const stage *s, graze_shapes shapes, double tolerance)
{
    graze_hits hits = guarded_hits(SHAPES);
    for (int moving = 1; moving >= 0; moving--) {
        if (!moving) shapes.dx = shapes.dy = NULL;
        cr_assert_eq(graze_tile_map_contact(s->map, &shapes, NULL, &hits), GRAZE_OK);
        for (uint32_t row = 0; row < SHAPES; row++) {
            hit_row hit = hit_at(&hits, row);
            double depth = from_real(hit.depth);
            graze_shape shape = shape_at(&shapes, row);
            oracle_shape before = still_at(&shapes, row, 0, 0);
            oracle_shape after =
                still_at(&shapes, row, depth * from_real(hit.nx), depth * from_real(hit.ny));
            bool frees = stage_deepest(s, &after, oracle_depth) <= tolerance;
            if (!frees || judge_row(&hit) ||
                (hit.outcome && stage_deepest(s, &before, oracle_depth) < -tolerance))
                cr_expect_fail("%s\n  %s\n  %s", stage_around(s, shape.x0, shape.y0).text,
                               shape_text(&shape).text, hit_text(&hit).text);
            if (!moving && hit.outcome && depth < 8 && has_area(shape))
                check_push_is_short(s, &shapes, row, depth, tolerance);
        }
    }
}

Test(properties, a_push_frees_from_every_tile_and_is_short) { for_every_kind(check_pushes); }

static void check_sweeps(const stage *s, graze_shapes shapes, double tolerance)
{
    graze_hits hits = guarded_hits(SHAPES);
    cr_assert_eq(graze_tile_map_sweep(s->map, &shapes, NULL, &hits), GRAZE_OK);
    for (uint32_t row = 0; row < SHAPES; row++) {
        hit_row hit = hit_at(&hits, row);
        graze_shape shape = shape_at(&shapes, row);
        oracle_shape path = oracle_shape_of(&shape);
        long double t = hit.outcome ? from_real(hit.t) : 1;
        path.motion = (oracle_vec){path.motion.x * t, path.motion.y * t};
        oracle_shape end = still_at(&shapes, row, (double)path.motion.x, (double)path.motion.y);
        bool free_so_far = hit.outcome == GRAZE_STARTED_INSIDE ||
                           stage_deepest(s, &path, oracle_path_depth) <= tolerance;
        bool touches = !hit.outcome || stage_deepest(s, &end, oracle_depth) >= -tolerance;
        if (!free_so_far || !touches || judge_row(&hit))
            cr_expect_fail("%s\n  %s\n  %s", stage_around(s, shape.x0, shape.y0).text,
                           shape_text(&shape).text, hit_text(&hit).text);
    }
}

Test(properties, a_sweep_is_free_up_to_its_hit_and_touches_there) { for_every_kind(check_sweeps); }

Test(properties, pushes_are_mirror_symmetric)
{
    for (uint32_t round = 0; round < 2 * repeats(); round++) {
        uint32_t slopes = round % 2;
        size_t mark = guarded_mark();
        graze_hits hits[4];
        for (uint32_t index = 0; index < 4; index++) {
            rng random = {5 + round / 2};
            view v = view_at(index);
            stage *s = random_stage(&random, v, false);
            graze_shape *rows = random_shapes(
                &random, GRAZE_BOX, &(scatter){.spread = 100, .size = 24, .speed = 9}, 600);
            for (uint32_t k = 0; k < 600; k++) rows[k] = shape_in(v, rows[k]);
            graze_shapes shapes = columns_of(GRAZE_BOX, rows, 600);
            graze_tile_options options = {.slopes = (uint8_t)slopes,
                                          .up = direction_in(v, GRAZE_PLUS_Y)};
            hits[index] = guarded_hits(600);
            cr_assert_eq(graze_tile_map_contact(s->map, &shapes, &options, &hits[index]), GRAZE_OK);
            for (uint32_t k = 0; k < 600; k++) {
                if (!has_area(rows[k])) continue;
                hit_row plain = hit_at(&hits[0], k), turned = hit_at(&hits[index], k);
                double error = fabs(from_real(plain.depth) - from_real(turned.depth)) +
                               fabs(from_real(plain.nx) - v.sign.x * from_real(turned.nx)) +
                               fabs(from_real(plain.ny) - v.sign.y * from_real(turned.ny));
                cr_expect_lt(error, 0.01, "mode %u: %s\n  %s\n  %s\n  %s", slopes,
                             stage_around(s, rows[k].x0, rows[k].y0).text,
                             shape_text(&rows[k]).text, hit_text(&plain).text,
                             hit_text(&turned).text);
            }
        }
        guarded_release(mark);
    }
}

/* In a mixed set, points take the general sweep instead of the cell walk. */
Test(properties, rays_are_the_same_on_every_backend_and_by_either_way)
{
    enum { RAYS = 2003 };
    rng random = {3};
    for (uint32_t round = 0; round < 8; round++) {
        view v = view_at(round);
        stage *s = random_stage(&random, v, round % 4 < 2);
        graze_shapes rays = shapes_on(&random, v, GRAZE_POINT, round % 2, RAYS);
        graze_shape *rows = guarded_alloc(RAYS * sizeof *rows);
        for (uint32_t k = 0; k < RAYS; k++) rows[k] = shape_at(&rays, k);
        graze_shapes mixed = columns_of(GRAZE_MIXED, rows, RAYS);
        graze_hits general = guarded_hits(RAYS), best = guarded_hits(RAYS),
                   walked = guarded_hits(RAYS);
        cr_assert_eq(graze_tile_map_sweep(s->map, &mixed, NULL, &general), GRAZE_OK);
        cr_assert_eq(graze_tile_map_sweep(s->map, &rays, NULL, &best), GRAZE_OK);
        FOR_EACH_BACKEND(backend) {
            cr_assert_eq(graze_tile_map_sweep(s->map, &rays,
                                              &(graze_tile_options){.backend = backend}, &walked),
                         GRAZE_OK);
            cr_assert(same_hits(&best, &walked));
        }
        for (uint32_t k = 0; k < RAYS; k++) {
            hit_row first = hit_at(&general, k), second = hit_at(&best, k);
            if (first.outcome != second.outcome || first.t != second.t ||
                fabs(from_real(first.x) - from_real(second.x)) +
                        fabs(from_real(first.y) - from_real(second.y)) >
                    view_tolerance(v))
                cr_assert_fail("%s\n  %s\n  %s", shape_text(&rows[k]).text, hit_text(&first).text,
                               hit_text(&second).text);
        }
    }
}

Test(properties, wild_numbers_neither_crash_nor_reach_the_outputs)
{
    rng random = {9};
    stage *s = random_stage(&random, view_at(0), false);
    scatter where = {.spread = 100, .size = 24, .speed = 60};
    graze_hits hits = guarded_hits(1);
    graze_pairs pairs = guarded_pairs(SIDE * SIDE);
    for (uint32_t round = 0; round < 4000; round++) {
        uint32_t kind = 1 + round % (has_slopes() ? GRAZE_ROTATED_BOX : GRAZE_POINT);
        graze_shape shape = random_damage(&random, random_shape(&random, kind, &where));
        graze_shapes one = graze_one(&shape);
        graze_tile_options options = {.slopes = random_one_in(&random, 2)};
        bool sound = graze_tile_map_query(s->map, &one, &options, &pairs) == GRAZE_OK;
        for (int sweep = 0; sweep < 2; sweep++) {
            sound &= (sweep ? graze_tile_map_sweep : graze_tile_map_contact)(s->map, &one, &options,
                                                                             &hits) == GRAZE_OK;
            hit_row hit = hit_at(&hits, 0);
            sound &= !judge_row(&hit);
        }
        graze_shape hero = random_damage(&random, random_shape(&random, 1 + round % 2, &where));
        graze_character character = {hero, .dx = hero.dx, .dy = hero.dy};
        graze_move_result result;
        sound &= graze_move(&(graze_scenery){s->map, .solids = &one}, &character,
                            &(graze_move_options){.mode = round / 2 % 4, .slopes = options.slopes},
                            &result) == GRAZE_OK;
        if (!sound || isnan(from_real(result.x)) || isnan(from_real(result.dy)))
            cr_assert_fail("%s", shape_text(&shape).text);
    }
}
