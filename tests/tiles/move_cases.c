/* Moves with known answers, in every view. */
#include "tests/tiles/stage.h"

#include <criterion/criterion.h>
#include <graze/collide.h>
#include <string.h>

enum { MOST_SOLIDS = 3, STANDS = GRAZE_ON_FLOOR | GRAZE_HIT_FLOOR };

typedef struct move_case {
    const char *cells; /* a picture whose last row begins at cell (0,0) */
    graze_shape solids[MOST_SOLIDS];
    uint8_t one_way, droppable; /* of the first solid */
    graze_shape shape;          /* where it starts, with its move */
    uint8_t drop_through;
    graze_move_options options;
    point moved; /* by how much it ends up moved */
    uint32_t flags;
    bool exact;
} move_case;

static graze_move_result play(const move_case *c, view v)
{
    graze_shape rows[MOST_SOLIDS];
    uint32_t count = 0;
    for (; count < MOST_SOLIDS && c->solids[count].kind; count++) {
        if (c->solids[count].kind > GRAZE_POINT && !has_slopes())
            cr_skip_test("this build has no segments");
        rows[count] = shape_in(v, c->solids[count]);
    }
    graze_shapes solids = columns_of(GRAZE_MIXED, rows, count);
    uint8_t one_way[MOST_SOLIDS] = {direction_in(v, c->one_way)},
            droppable[MOST_SOLIDS] = {c->droppable};
    graze_scenery tiles = {.map = c->cells ? stage_of(v, 0, 0, c->cells)->map : NULL};
    graze_scenery scenery = {
        .solids = &solids, .one_way = one_way, .droppable = droppable, .more = &tiles};

    graze_shape shape = shape_in((view){v.sign, {0, 0}}, c->shape);
    graze_character character = {shape,
                                 to_real(v.offset.x),
                                 to_real(v.offset.y),
                                 shape.dx,
                                 shape.dy,
                                 .drop_through = c->drop_through};
    graze_move_options options = c->options;
    options.up = direction_in(v, options.up ? options.up : GRAZE_PLUS_Y);
    graze_shape room = shape_in(v, box_shape(from_real(options.min_x), from_real(options.min_y),
                                             from_real(options.max_x), from_real(options.max_y)));
    options.min_x = room.x0, options.min_y = room.y0, options.max_x = room.x1,
    options.max_y = room.y1;
    graze_move_result result;
    cr_assert_eq(graze_move(&scenery, &character, &options, &result), GRAZE_OK);
    return result;
}

/* Gives the result in the plain view. */
static graze_move_result expect_move(move_case c)
{
    for (uint32_t index = 0; index < VIEWS; index++) {
        view v = view_at(index);
        graze_move_result result = play(&c, v);
        point want = point_in(v, c.moved.x, c.moved.y);
        double error = hypot(from_real(result.x) - want.x, from_real(result.y) - want.y);
        cr_expect(error <= (c.exact ? 0 : view_tolerance(v)) && result.flags == c.flags,
                  "view %u: %s\n  moved %.9g, %.9g with flags %u; wanted %g, %g and %u", index,
                  shape_text(&c.shape).text, (from_real(result.x) - v.offset.x) * v.sign.x,
                  (from_real(result.y) - v.offset.y) * v.sign.y, result.flags, c.moved.x, c.moved.y,
                  c.flags);
    }
    return play(&c, view_at(0));
}

static graze_shape box_by(double x0, double y0, double x1, double y1, double dx, double dy)
{
    return with_motion(box_shape(x0, y0, x1, y1), dx, dy);
}

static graze_shape segment(double x0, double y0, double x1, double y1)
{
    graze_shape shape = box_shape(x0, y0, x1, y1);
    shape.kind = GRAZE_SEGMENT;
    return shape;
}

static bool is_about(graze_real value, double wanted)
{
    return fabs(from_real(value) - wanted) < 0.001;
}

static const graze_move_options standing = {.stand_on_slopes = 1};
static const graze_move_options on_foot = {.slopes = GRAZE_SLOPES_PLATFORMER,
                                           .snap = GRAZE_REAL(40)};

Test(mover, slides_over_seams)
{
    graze_move_result result =
        expect_move((move_case){.solids = {box_shape(0, -8, 8, 0), box_shape(8, -8, 16, 0)},
                                .shape = box_by(3.5, 0, 7.5, 4, 1, -2),
                                .moved = {1, 0},
                                .flags = STANDS,
                                .exact = true});
    cr_expect(result.dx == to_real(1) && result.dy == 0 && result.hit_count == 1);
    cr_expect(result.ground.obstacle == GRAZE_OBSTACLE_SOLID && result.ground.ny == to_real(1));
    result =
        expect_move((move_case){"######", .shape = with_motion(circle_shape(16, 21, 5), 70, -3),
                                .moved = {70, 0}, .flags = STANDS, .exact = true});
    cr_expect(result.ground.obstacle == GRAZE_OBSTACLE_TILE && result.ground.source == 1 &&
              result.ground.index == 8 * 16 + 13);
    cr_expect(result.ground.column == 13 && result.ground.row == 8 && result.ground.tile == ROCK);
    expect_move((move_case){"#|#|#|#", .shape = box_by(-8, 48, 0, 56, 3, -40), .moved = {0, -40},
                            .flags = GRAZE_HIT_WALL, .exact = true});
    expect_move((move_case){"####|    |####", .shape = box_by(-20, 16, -4, 32, 90, 0),
                            .moved = {90, 0}, .exact = true});
}

Test(mover, does_not_hang_on_the_corner_of_a_hole_in_a_wall)
{
    expect_move((move_case){"#| |#", .shape = box_by(-8, 16, 0, 40, 2, -5), .moved = {0, -5},
                            .flags = GRAZE_HIT_WALL, .exact = true});
}

Test(mover, ends_flush)
{
    graze_move_result result = expect_move((move_case){.solids = {box_shape(7, 0, 9, 2)},
                                                       .shape = box_by(-2, 0, 0, 2, 13, 0),
                                                       .moved = {7, 0},
                                                       .flags = GRAZE_HIT_WALL,
                                                       .exact = true});
    cr_expect(is_about(result.hits[0].t, 7.0 / 13) && result.hits[0].nx == to_real(-1) &&
              result.hits[0].x == to_real(7));
    expect_move((move_case){.solids = {box_shape(0, 50, 100, 60)},
                            .shape = box_by(0, 0, 10, 10, 0, 100),
                            .moved = {0, 40},
                            .flags = GRAZE_HIT_CEILING,
                            .exact = true});
}

Test(mover, stops_in_a_wedge)
{
    expect_move((move_case){.solids = {box_shape(-20, -4, 20, 0), segment(0, 0, 16, 12)},
                            .shape = with_motion(circle_shape(10, 1, 1), -12, 0),
                            .moved = {-7, 0},
                            .flags = STANDS | GRAZE_HIT_CEILING});
}

Test(mover, the_four_modes)
{
    move_case c = {"  #|  #|###", .shape = box_by(4, 20, 12, 28, 32, -8), .moved = {20, -4},
                   .flags = STANDS | GRAZE_HIT_WALL, .exact = true};
    expect_move(c);
    c.options.mode = GRAZE_MODE_X_THEN_Y;
    cr_expect(expect_move(c).hits[0].nx == to_real(-1));
    c.options.mode = GRAZE_MODE_STOP, c.moved = (point){16, -4}, c.flags = STANDS;
    expect_move(c);
    c.options = (graze_move_options){GRAZE_MODE_BOUNCE, .elasticity = to_real(0.5)};
    c.moved = (point){14, -2}, c.flags = GRAZE_HIT_FLOOR | GRAZE_HIT_WALL;
    graze_move_result result = expect_move(c);
    cr_expect(result.dx == to_real(-16) && result.dy == to_real(4) && result.hit_count == 2);
}

Test(mover, up_may_be_along_x)
{
    expect_move((move_case){"#", .shape = box_by(20, 2, 24, 6, -9, 1),
                            .options = {.up = GRAZE_PLUS_X}, .moved = {-4, 1}, .flags = STANDS,
                            .exact = true});
}

Test(mover, one_way_platforms)
{
    move_case c = {.solids = {box_shape(0, -2, 16, 0)}, GRAZE_PLUS_Y, .exact = true};
    c.shape = box_by(4, -1, 6, 3, 0, -1), c.moved = (point){0, -1};
    expect_move(c);
    c.shape = box_by(-4, -1, -2, 3, 6, -1), c.moved = (point){6, -1};
    expect_move(c);
    c.shape = box_by(4, 1, 6, 5, 0, -4), c.moved = (point){0, -1}, c.flags = STANDS;
    cr_expect(is_about(expect_move(c).hits[0].t, 0.25));
    c.solids[0].dy = to_real(3), c.shape.dy = to_real(-1), c.moved = (point){0, 2};
    graze_move_result result = expect_move(c);
    cr_expect(is_about(result.hits[0].t, 0.25) && result.ground_dy == to_real(3) && result.dy == 0);
}

Test(mover, drops_only_where_that_is_allowed)
{
    move_case c = {"-", .shape = box_by(4, 16, 8, 20, 0, -2), .drop_through = 1, .moved = {0, -2},
                   .exact = true};
    expect_move(c);
    c.moved.y = 0, c.flags = STANDS, c.cells = "=";
    expect_move(c);
    c.cells = "#";
    expect_move(c);
    c.cells = NULL, c.solids[0] = box_shape(0, 12, 16, 16), c.one_way = GRAZE_PLUS_Y;
    expect_move(c);
    c.droppable = 1, c.moved.y = -2, c.flags = 0;
    expect_move(c);
}

Test(mover, stands_on_slopes_and_snaps_to_them)
{
    move_case c = {.solids = {segment(-16, -12, 16, 12)},
                   .shape = box_by(6, 6, 8, 10, 0, -1),
                   .options = standing,
                   .flags = STANDS};
    graze_move_result result = expect_move(c);
    cr_expect(is_about(result.ground.nx, -0.6) && is_about(result.ground.ny, 0.8) && result.x == 0);
    c.options.stand_on_slopes = 0, c.moved = (point){-0.48, -0.36};
    expect_move(c);
    c.shape = box_by(6, 6, 8, 10, -4, 0), c.options.snap = to_real(4), c.moved = (point){-4, -3},
    c.flags = GRAZE_ON_FLOOR;
    expect_move(c);
    c.options.snap = to_real(2.5), c.moved.y = 0, c.flags = 0;
    expect_move(c);
    c.options.snap = to_real(4), c.options.floor_cosine = to_real(0.9);
    expect_move(c);
}

Test(mover, falls_off_a_flat_ledge_whatever_the_snap)
{
    expect_move((move_case){"#__", .shape = box_by(10, 16, 14, 24, 20, 0),
                            .options = {.snap = to_real(40)}, .moved = {20, 0}, .exact = true});
}

Test(mover, climbs_nothing_steeper_than_a_floor)
{
    move_case c = {" /|##", .shape = box_by(8, 16, 16, 24, 6, -1), .options = standing,
                   .flags = STANDS | GRAZE_HIT_WALL};
    c.options.floor_cosine = to_real(0.8);
    expect_move(c);
}

Test(mover, follows_platformer_ground_by_the_middle_of_its_feet)
{
    move_case c = {"  /##\\  | /####\\ |########", .shape = box_by(2, 16, 14, 40, 22, -1),
                   .options = on_foot, .moved = {22, 14}, .flags = STANDS};
    expect_move(c);
    c.shape.dx = to_real(50), c.moved = (point){50, 32};
    expect_move(c);
    c.shape.dx = to_real(90), c.moved = (point){90, 14};
    expect_move(c);
    c.shape = box_by(42, 60, 54, 84, 0, -30), c.moved = (point){0, -12};
    expect_move(c);
    expect_move((move_case){"/  |###", .shape = box_by(24, 16, 36, 40, -20, -1), .options = on_foot,
                            .moved = {-8, 0}, .flags = STANDS | GRAZE_HIT_WALL, .exact = true});
}

Test(mover, walks_up_a_one_way_slope_and_jumps_through_it)
{
    move_case c = {"  < | <  |####", .shape = box_by(4, 16, 12, 24, 30, -1), .options = on_foot,
                   .moved = {30, 22}, .flags = STANDS};
    expect_move(c);
    c.shape = box_by(36, 16, 44, 24, 0, 30), c.moved = (point){0, 30}, c.flags = 0;
    expect_move(c);
}

Test(mover, rides_and_is_pushed)
{
    move_case c = {.solids = {box_by(0, -4, 32, 0, 5, -6)},
                   .shape = box_by(4, 0, 8, 8, 1, -1),
                   .moved = {6, -6},
                   .flags = STANDS,
                   .exact = true};
    graze_move_result result = expect_move(c);
    cr_expect(result.ground_dx == to_real(5) && result.ground_dy == to_real(-6) &&
              result.dx == to_real(1));
    c.shape.dy = to_real(3), c.moved = (point){1, 3}, c.flags = 0;
    expect_move(c);
    expect_move((move_case){.solids = {box_by(-8, 0, 0, 16, 100, 0)},
                            .shape = box_by(4, 4, 8, 8, 0, 0),
                            .moved = {96, 0},
                            .flags = GRAZE_HIT_WALL,
                            .exact = true});
}

Test(mover, is_crushed_but_not_pushed_through_the_level)
{
    move_case c = {"#",
                   {box_by(0, -20, 16, -10, 0, 8)},
                   .shape = box_by(4, -10, 8, -4, 0, 0),
                   .moved = {0, 4},
                   .flags = GRAZE_CRUSHED | GRAZE_HIT_CEILING,
                   .exact = true};
    c.flags |= GRAZE_HIT_FLOOR;
    expect_move(c);
    c.one_way = GRAZE_PLUS_Y, c.flags &= ~(uint32_t)GRAZE_CRUSHED;
    expect_move(c);
}

Test(mover, frees_what_starts_inside)
{
    expect_move((move_case){"###", .shape = box_by(15, 13, 23, 21, 4, 0), .moved = {4, 3},
                            .flags = GRAZE_FREED | GRAZE_ON_FLOOR, .exact = true});
}

Test(mover, keeps_within_a_rectangle)
{
    move_case c = {.shape = with_motion(circle_shape(10, 10, 2), 100, -100),
                   .options = {.confined = 1, .max_x = to_real(40), .max_y = to_real(30)},
                   .moved = {28, -8},
                   .flags = STANDS | GRAZE_HIT_WALL,
                   .exact = true};
    cr_expect_eq(expect_move(c).ground.obstacle, GRAZE_OBSTACLE_LIMIT);
    c.shape = circle_shape(-50, 70, 2), c.moved = (point){52, -42}, c.flags = GRAZE_FREED;
    expect_move(c);
    c.shape = circle_shape(10, 10, 25), c.moved = (point){0, 15}, c.flags = GRAZE_CRUSHED;
    expect_move(c);
}

/* Also: a grid changes nothing, outputs may be the inputs, and nothing is allocated. */
Test(mover, a_batch_gives_what_single_moves_give)
{
    enum { COUNT = 300, SOLIDS = 120 };
    rng random = {8};
    scatter where = {.spread = 120, .size = 20, .speed = 6},
            small = {.spread = 2, .size = 12, .speed = 40};
    graze_shapes solids =
        columns_of(GRAZE_MIXED, random_shapes(&random, GRAZE_MIXED, &where, SOLIDS), SOLIDS);
    graze_shape *rows = random_shapes(&random, GRAZE_BOX, &small, COUNT);
    graze_shapes shapes = columns_of(GRAZE_BOX, rows, COUNT);
    graze_shapes places =
        columns_of(GRAZE_POINT, random_shapes(&random, GRAZE_POINT, &where, COUNT), COUNT);
    graze_real *x = guarded_copy(places.x0, COUNT * sizeof *x),
               *y = guarded_copy(places.y0, COUNT * sizeof *y);
    graze_grid *grid;
    cr_assert_eq(graze_grid_create(SOLIDS, &grid), GRAZE_OK);
    cr_assert_eq(graze_grid_build(grid, &solids, &(graze_options){.swept = 1}), GRAZE_OK);
    graze_scenery plain = {stage_of(view_at(0), -3, 0, "##_s--#")->map, .solids = &solids},
                  gridded = plain;
    gridded.grid = grid;

    graze_characters all = {&shapes, x, y, shapes.dx, shapes.dy, .count = COUNT};
    graze_move_columns out = {x, y, .flags = guarded_alloc(COUNT * sizeof(uint32_t)),
                              .whole = guarded_alloc(COUNT * sizeof(graze_move_result))};
    uint64_t before = allocation_count();
    graze_status status = graze_move_each(&gridded, &all, NULL, &out);
    cr_assert(allocation_count() == before && status == GRAZE_OK);
    uint32_t seen = 0;
    for (uint32_t k = 0; k < COUNT; k++) {
        graze_character one = {rows[k], places.x0[k], places.y0[k], rows[k].dx, .dy = rows[k].dy};
        graze_move_result result;
        cr_assert_eq(graze_move(&plain, &one, NULL, &result), GRAZE_OK);
        cr_assert_arr_eq(&result, &out.whole[k], sizeof result, "character %u", k);
        cr_assert(x[k] == result.x && y[k] == result.y && out.flags[k] == result.flags);
        seen |= result.flags;
    }
    cr_expect_eq(seen & 31, 31, "the scene must exercise every flag");
    solids.count--;
    cr_expect_eq(graze_move_each(&gridded, &all, NULL, &out), GRAZE_COUNT_MISMATCH);
    graze_grid_destroy(grid);
}

Test(mover, a_character_of_no_height_climbs_a_platformer_slope)
{
    if (!has_slopes()) cr_skip_test("this build has no polygons");
    for (uint32_t k = 0; k < VIEWS; k++) {
        view v = view_at(k);
        graze_scenery scenery = {.map = stage_of(v, 0, -1, "   #|  /#|####")->map};
        graze_move_options options = {.slopes = GRAZE_SLOPES_PLATFORMER,
                                      .up = direction_in(v, GRAZE_PLUS_Y)};
        point from = point_in(v, 8, 0), way = vector_in(v, 32, -4), end = point_in(v, 40, 8);
        const graze_shape shapes[] = {circle_shape(0, 0, 0), box_shape(-2, 0, 2, 0)};
        for (uint32_t i = 0; i < COUNT_OF(shapes); i++) {
            graze_character character = {shapes[i], to_real(from.x), to_real(from.y),
                                         to_real(way.x), .dy = to_real(way.y)};
            graze_move_result moved;
            cr_assert_eq(graze_move(&scenery, &character, &options, &moved), GRAZE_OK);
            double x = from_real(moved.x), y = from_real(moved.y);
            cr_assert(fabs(x - end.x) + fabs(y - end.y) <= 2 * view_tolerance(v),
                      "shape %u in view %u ends at %.9g, %.9g", i, k, x, y);
        }
    }
}

Test(mover, a_flat_shape_does_not_slip_along_a_seam)
{
    for (uint32_t k = 0; k < 2 * VIEWS; k++) {
        view v = view_at(k / 2);
        bool is_seam = k % 2;
        graze_scenery scenery = {.map = stage_of(v, 2, -1, is_seam ? "#|#" : " |#")->map};
        point from = point_in(v, 8, 0), way = vector_in(v, 64, 0);
        graze_character arrow = {box_shape(-2, 0, 2, 0), to_real(from.x), to_real(from.y),
                                 .dx = to_real(way.x)};
        graze_move_result moved;
        cr_assert_eq(graze_move(&scenery, &arrow, NULL, &moved), GRAZE_OK);
        double error = from_real(moved.x) - point_in(v, is_seam ? 30 : 72, 0).x;
        cr_assert(fabs(error) <= view_tolerance(v), "case %u is off by %g", k, error);

        graze_shape shape = shape_in(v, box_shape(6, 0, 10, 0));
        shape.dx = arrow.dx;
        graze_shapes one = graze_one(&shape);
        uint8_t outcome;
        graze_hits hits = {.outcome = &outcome, .capacity = 1};
        cr_assert_eq(graze_tile_map_sweep(scenery.map, &one, NULL, &hits), GRAZE_OK);
        cr_assert_eq(outcome, is_seam ? GRAZE_HIT : GRAZE_MISS, "case %u", k);
    }
}
