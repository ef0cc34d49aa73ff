/* Stepping up and down, and what a character touches. */
#include "tests/laws/yard.h"

/* Level ground from x0 to x1, in one piece or several, as boxes or as outlines. */
static void lay_terrace(yard *y, double x0, double x1, double top)
{
    for (double from = x0; from < x1;) {
        double to = fmin(x1, from + random_int(&y->random, 20, 200));
        solid_class class = random_one_in(&y->random, 2) ? STILL : ALSO_STILL;
        if (random_one_in(&y->random, 3))
            yard_polygon(y, class, (point[]){{from, -40}, {to, -40}, {to, top}, {from, top}}, 4);
        else
            yard_box(y, class, from, -40, to, top);
        from = to;
    }
}

static void begin_walker(yard *y, double step_up)
{
    yard_use_mover(y);
    yard_any_shape(y);
    y->options.step_up = to_real(step_up);
    y->options.stand_on_slopes = y->shapes[0].kind != GRAZE_BOX || random_one_in(&y->random, 2);
    y->options.mode = random_one_in(&y->random, 4) ? GRAZE_MODE_X_THEN_Y : GRAZE_MODE_SLIDE;
}

static void walk_at_full_speed(yard *y, double speed, double distance)
{
    for (const double start = y->at.x; fabs(y->at.x - start) < distance;) {
        const point was = y->at;
        yard_step(y, speed, -0.25);
        HOLDS(y, y->grounded && !(y->flags & GRAZE_HIT_WALL), "from %g,%g at %g", was.x, was.y,
              speed);
        HOLDS(y,
              fabs(y->at.x - was.x - speed) <= 4 * y->tolerance &&
                  (y->driver >= BY_RESPONSE || fabs(y->velocity.x - speed) <= y->tolerance),
              "from %g,%g at %g", was.x, was.y, speed);
    }
}

Test(laws, ledges_within_a_step_are_walked_up_and_down_at_full_speed)
{
    FOR_EACH_YARD(y, 384)
    {
        const double step_up = random_int(&y->random, 1, 9);
        const double heights[] = {step_up, 0.01 + y->tolerance,
                                  random_between(&y->random, 0.2, step_up)};
        double top = 0;
        begin_walker(y, step_up);
        lay_terrace(y, -100, 0, 0);
        for (int k = 0; k < 3; k++)
            lay_terrace(y, 20 * k, k < 2 ? 20 * k + 20 : 150,
                        top += heights[(k + y->seed / 32) % 3]);
        yard_start(y, -20, 0);
        const double speed =
            random_one_in(&y->random, 4) ? 0.5 : random_between(&y->random, 0.7, 9);
        walk_at_full_speed(y, speed, 80);
        HOLDS(y, fabs(y->at.y - top) <= y->tolerance, "the top is at %g", top);
        walk_at_full_speed(y, -speed, 90);
        HOLDS(y, fabs(y->at.y) <= y->tolerance, "back down");
    }
}

Test(laws, a_higher_ledge_stops_every_shape_and_is_fallen_from)
{
    FOR_EACH_YARD(y, 256)
    {
        const double step_up = random_between(&y->random, 2.5, 9),
                     top = step_up + 0.1 + 4 * y->tolerance;
        begin_walker(y, step_up);
        lay_terrace(y, -200, 0, 0), lay_terrace(y, 0, 100, top);
        yard_start(y, -20, 0);
        const double speed = random_between(&y->random, 0.5, 9);
        for (int k = 0; k < 50; k++) yard_step(y, speed, -0.25);
        HOLDS(y, y->at.x < 0 && fabs(y->at.y) <= y->tolerance && y->flags & GRAZE_HIT_WALL,
              "a ledge of %g", top);

        if (y->shapes[0].kind != GRAZE_BOX) continue;
        bool has_fallen = false;
        yard_put(y, (point){10, top});
        while (y->at.x > -12) yard_step(y, -speed, -0.01), has_fallen |= !y->grounded;
        HOLDS(y, has_fallen, "from a ledge of %g", top);
    }
}

Test(laws, a_character_can_rest_halfway_over_a_ledge)
{
    FOR_EACH_YARD(y, 128)
    {
        begin_walker(y, 6);
        lay_terrace(y, -100, 0, 0), lay_terrace(y, 0, 100, 5);
        yard_start(y, -10, 0);
        walk_at_full_speed(y, 0.5, 10.5 - y->half_width + random_between(&y->random, 0, 2));
        const point resting = y->at;
        for (int k = 0; k < 20; k++) yard_step(y, 0, -0.25);
        HOLDS(y, y->grounded && distance_between(y->at, resting) <= y->tolerance && y->at.y > 0,
              "it was at %g,%g", resting.x, resting.y);
    }
}

Test(laws, steep_risers_and_low_doorways_are_stepped_through_but_no_steep_slope)
{
    FOR_EACH_YARD(y, 384)
    {
        const bool is_high = y->seed / 32 % 2;
        const double top = is_high ? 40 : 3,
                     run = top / tan(random_between(&y->random, 55, 85) * DEGREES);
        begin_walker(y, 4);
        y->options.stand_on_slopes = 1;
        lay_terrace(y, -100, 200, 0);
        yard_polygon(y, STILL, (point[]){{0, 0}, {200, 0}, {200, top}, {run, top}}, 4);
        const bool has_lintel = y->shapes[0].kind == GRAZE_BOX && random_one_in(&y->random, 2);
        if (has_lintel) yard_box(y, STILL, 0, top + y->height + 0.5, 200, 100);
        yard_start(y, -20, 0);
        const double speed = random_between(&y->random, 0.5, 5);
        if (!is_high) walk_at_full_speed(y, speed, 50);
        for (int k = 0; is_high && k < 60; k++) yard_step(y, speed, -0.25);
        HOLDS(y, fabs(y->at.y - (is_high ? 0 : top)) <= y->tolerance, "a riser %g across", run);
    }
}

Test(laws, nothing_is_stepped_on_to_from_the_air)
{
    FOR_EACH_YARD(y, 64)
    {
        begin_walker(y, 6);
        yard_shape(y, GRAZE_BOX, 5, 20);
        lay_terrace(y, 0, 100, 0);
        yard_start(y, -6, -2);
        yard_step(y, 3, -0.25);
        HOLDS(y, y->at.y < -2 && !(y->flags & GRAZE_STEPPED), "beside the ledge");
    }
}

/* A slope of 45 degrees, and then a plateau that is `lip` higher: in its row, or in the one above.
 */
static graze_tile_map *map_with_lip(view v, double lip, bool in_row_above)
{
    const double rise = in_row_above ? CELL : CELL - lip;
    const double written[2][6] = {{0, 0, CELL, 0, CELL, rise}, {0, 0, CELL, lip}};
    graze_real(*coordinates)[6] = guarded_alloc(2 * sizeof *coordinates);
    for (int k = 0; k < 12; k++) {
        const bool flipped = (k % 2 ? v.sign.y : v.sign.x) < 0;
        const double value = written[k / 6][flipped && k >= 6 && k < 10 ? (k - 6) ^ 2 : k % 6];
        coordinates[k / 6][k % 6] = to_real(flipped ? CELL - value : value);
    }
    graze_tile *tiles = guarded_alloc(4 * sizeof *tiles);
    tiles[0] = (graze_tile){.kind = GRAZE_TILE_EMPTY},
    tiles[1] = (graze_tile){.kind = GRAZE_TILE_FULL};
    tiles[2] = (graze_tile){GRAZE_TILE_POLYGON, 3, .coordinates = coordinates[0]};
    tiles[3] = (graze_tile){GRAZE_TILE_BOXES, 1, .coordinates = coordinates[1]};

    enum { COLUMNS = 8, ROWS = 4 };
    const char *rows[ROWS] = {"11111111", "00021111", in_row_above ? "00003333" : "00000000",
                              "00000000"};
    uint8_t *cells = guarded_alloc((size_t)COLUMNS * ROWS);
    for (int k = 0; k < COLUMNS * ROWS; k++)
        cells[k] = (uint8_t)(rows[v.sign.y < 0 ? ROWS - 1 - k / COLUMNS : k / COLUMNS]
                                 [v.sign.x < 0 ? COLUMNS - 1 - k % COLUMNS : k % COLUMNS] -
                             '0');
    const point low = point_in(v, 0, -CELL), high = point_in(v, COLUMNS * CELL, (ROWS - 1) * CELL);
    const graze_tile_map_desc desc = {COLUMNS,
                                      ROWS,
                                      to_real(fmin(low.x, high.x)),
                                      to_real(fmin(low.y, high.y)),
                                      to_real(CELL),
                                      to_real(CELL),
                                      cells,
                                      tiles,
                                      .tile_count = 4};
    graze_tile_map *map;
    const size_t size = graze_tile_map_size(&desc);
    OK(graze_tile_map_init(guarded_alloc(size), size, &desc, &map));
    return map;
}

Test(laws, the_lip_at_the_top_of_a_slope_is_crossed_in_both_modes_by_every_driver)
{
    FOR_EACH_YARD(y, 512)
    {
        const bool in_row_above = random_one_in(&y->random, 2), responds = y->driver >= BY_RESPONSE;
        const double lip =
            y->seed / 32 % 2 ? 0.2 : random_between(&y->random, 0.2, 1.9 - 3 * y->tolerance);
        yard_any_shape(y);
        y->options.step_up = to_real(2), y->options.snap = to_real(4),
        y->options.stand_on_slopes = 1;
        y->options.slopes = responds || random_one_in(&y->random, 2);
        y->maps[y->map_count++] = map_with_lip(y->view, lip, in_row_above);
        yard_start(y, 20, 0);
        yard_step(y, 0, -0.25);
        const double speed = random_between(&y->random, 2, 3);
        walk_at_full_speed(y, speed, 70);
        HOLDS(y, fabs(y->at.y - CELL - (in_row_above ? lip : 0)) <= y->tolerance, "a lip of %g",
              lip);
        walk_at_full_speed(y, -speed, 65);
    }
}

Test(laws, a_character_knows_what_is_within_its_touch)
{
    FOR_EACH_YARD(y, 256)
    {
        double gap[4];
        for (int k = 0; k < 4; k++) gap[k] = random_int(&y->random, 0, 4);
        yard_use_mover(y);
        yard_any_shape(y);
        y->options.touch_distance = to_real(2);
        yard_box(y, STILL, -50, -50, -y->half_width - gap[0], 50);
        yard_segment(y, ALSO_STILL, (point){y->half_width + gap[1], -50},
                     (point){y->half_width + gap[1], 50});
        yard_box(y, STILL, -50, y->height + gap[2], 50, 50);
        yard_box(y, SHELF, -50, -50, 50, -gap[3]);
        yard_start(y, 0, 0);
        yard_step(y, 0, 0);
        const uint32_t left =
            y->view.sign.x > 0 ? GRAZE_TOUCHES_LEFT_WALL : GRAZE_TOUCHES_RIGHT_WALL;
        const uint32_t flags[] = {left, GRAZE_TOUCHES_LEFT_WALL + GRAZE_TOUCHES_RIGHT_WALL - left,
                                  GRAZE_TOUCHES_CEILING, GRAZE_TOUCHES_FLOOR};
        for (int k = 0; k < 4; k++)
            HOLDS(y, !(y->flags & flags[k]) == (gap[k] > 2), "side %d is %g away", k, gap[k]);
        HOLDS(y,
              distance_between(y->at, (point){0, 0}) <= y->tolerance &&
                  !(y->flags & (GRAZE_HIT_WALL | GRAZE_HIT_CEILING)),
              "it pressed on nothing");
    }
}
