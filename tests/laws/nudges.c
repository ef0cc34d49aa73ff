/* Nudges round corners, and into openings. */
#include "tests/laws/yard.h"

/* In slices along x, so that the cut would show if it could. */
static void lay_sliced(yard *y, double x0, double y0, double x1, double y1)
{
    for (int slices = random_int(&y->random, 0, 3); slices; slices--, x0 += 0.75)
        yard_box(y, slices % 2 ? STILL : ALSO_STILL, x0, y0, x0 + 0.75, y1);
    yard_box(y, STILL, x0, y0, x1, y1);
}

Test(laws, a_jump_that_clips_a_ceiling_goes_on_past_it)
{
    FOR_EACH_YARD(y, 512)
    {
        yard_use_mover(y);
        yard_any_shape(y);
        const bool is_within = y->seed / 32 % 2;
        const double clip = is_within ? random_between(&y->random, 0.3, 3)
                                      : y->half_width + random_between(&y->random, 0, 3);
        y->options.nudge = to_real(3), y->options.stand_on_slopes = random_one_in(&y->random, 2);
        lay_sliced(y, y->half_width - clip, 40, 100, 56);
        yard_start(y, 0, 0);
        uint32_t flags = 0;
        for (int k = 0; k < 12; k++) yard_step(y, 0, 5), flags |= y->flags;
        if (is_within)
            HOLDS(y,
                  flags == GRAZE_NUDGED &&
                      distance_between(y->at, (point){-clip, 60}) <= 4 * y->tolerance,
                  "it clips %g, with flags %u", clip, flags);
        else
            HOLDS(y,
                  flags == GRAZE_HIT_CEILING &&
                      distance_between(y->at, (point){0, 40 - y->height}) <= y->tolerance,
                  "it clips %g, with flags %u", clip, flags);
    }
}

Test(laws, no_nudge_goes_against_the_wish_or_off_a_floor)
{
    FOR_EACH_YARD(y, 64)
    {
        yard_use_mover(y);
        yard_shape(y, GRAZE_BOX, 5, 10);
        y->options.nudge = to_real(3);
        lay_sliced(y, 4, 11, 100, 20), lay_sliced(y, 4, -20, 100, -1);
        yard_start(y, 0, 0);
        yard_step(y, 0.25, 2);
        HOLDS(y, y->flags == GRAZE_HIT_CEILING, "with flags %u", y->flags);
        yard_step(y, 0, -4);
        HOLDS(y, y->grounded, "it lands on the very edge");
        y->options.nudge_floors = 1;
        yard_step(y, 0, -4);
        HOLDS(y, distance_between(y->at, (point){-1, -5}) <= y->tolerance,
              "seen from above, it goes round");
    }
}

Test(laws, a_fall_along_a_wall_finds_every_opening_that_it_fits)
{
    FOR_EACH_YARD(y, 32 * 50)
    {
        static const graze_kind kinds[] = {GRAZE_BOX, GRAZE_BOX, GRAZE_CAPSULE, GRAZE_CIRCLE};
        static const double heights[] = {14, 14, 16, 17};
        const double height = heights[random_below(&y->random, 4)],
                     press = random_between(&y->random, 0.5, 3);
        const graze_kind kind = kinds[random_below(&y->random, 4)];
        yard_use_mover(y);
        yard_shape(y, kind, kind == GRAZE_CIRCLE ? height / 2 : 5, height);
        y->options.nudge = to_real(random_between(&y->random, 1, 4)),
        y->options.stand_on_slopes = kind != GRAZE_BOX;
        if (random_one_in(&y->random, 2)) {
            stage *s = stage_make(y->view, 0, -8, 8, 24);
            for (int32_t k = 0; k < 8 * 24; k++)
                stage_set(s, k % 8, k / 8 - 8, k / 8 == 8 ? AIR : ROCK);
            y->maps[y->map_count++] = s->map;
        } else {
            lay_sliced(y, 0, 16, 128, 256), lay_sliced(y, 0, -128, 128, 0);
        }
        yard_start(y, -y->half_width, 20 + 3.7 * (int)(y->seed / 32 % 50));
        /* A round shape rolls out again over the far corner, if it passes much faster than it
         * presses. */
        const double top_speed = kind == GRAZE_BOX ? 100 : press;
        for (int k = 0; k < 500 && y->at.y > -60 && y->at.x < 30; k++)
            yard_step(y, press, fmax(fmin(y->velocity.y, 0) - 0.5, -top_speed));
        if (height > 16)
            HOLDS(y, y->at.x < 0, "it is too tall");
        else
            HOLDS(y, y->at.x >= 30 && fabs(y->at.y) <= y->tolerance, "it pressed by %g", press);
    }
}

static graze_tile_map *wall_with_gap(double cell, uint32_t gap, bool across_x)
{
    enum { SIDE = 24 };
    uint8_t *cells = memset(guarded_alloc((size_t)SIDE * SIDE), 0, (size_t)SIDE * SIDE);
    for (uint32_t k = 0; k < 3 * SIDE; k++)
        cells[across_x ? k % SIDE * SIDE + 10 + k / SIDE : 10 * SIDE + k] = k % SIDE != gap;
    const graze_tile_map_desc desc = {SIDE,          SIDE,          0, 0, to_real(cell),
                                      to_real(cell), .cells = cells};
    graze_tile_map *map;
    const size_t size = graze_tile_map_size(&desc);
    OK(graze_tile_map_init(guarded_alloc(size), size, &desc, &map));
    return map;
}

Test(laws, what_is_as_wide_as_a_gap_goes_through_it)
{
    static const double cells[] = {0.1, 0.32, 12.8};
    FOR_EACH_YARD(y, 3 * 20 * 8)
    {
        const double cell = from_real(to_real(cells[y->seed % 3])), half = cell / 2;
        const uint32_t gap = 2 + y->seed / 3 % 20;
        const bool across_x = y->seed / 60 & 1, goes_back = y->seed / 60 & 2;
        const double along = (goes_back ? 15 : 8) * cell,
                     speed = (goes_back ? -cell : cell) * random_between(&y->random, 0.1, 0.4);
        const double aside =
            (gap + 0.5) * cell +
            (random_one_in(&y->random, 2) ? 0 : random_between(&y->random, -0.2, 0.2) * cell);
        const graze_scenery scenery = {.map = wall_with_gap(cell, gap, across_x)};
        const graze_move_options options = {.nudge = to_real(cell / 4), .nudge_floors = 1};
        graze_character body = {
            y->seed / 60 & 4 ? box_shape(-half, -half, half, half) : circle_shape(0, 0, half),
            to_real(across_x ? along : aside), to_real(across_x ? aside : along),
            to_real(across_x ? speed : 0), .dy = to_real(across_x ? 0 : speed)};
        const int steps = (int)(7 * cell / fabs(speed));
        for (int k = 0; k < steps; k++) {
            graze_move_result moved;
            OK(graze_move(&scenery, &body, &options, &moved));
            HOLDS(y, !(moved.flags & (GRAZE_CRUSHED | GRAZE_FREED)), "step %d, in cells of %g", k,
                  cell);
            body.x = moved.x, body.y = moved.y;
        }
        const double gone = from_real(across_x ? body.x : body.y) - along;
        HOLDS(y, fabs(gone - steps * speed) < cell / 4, "it went %g cells of %g", gone / cell,
              cell);
    }
}

Test(laws, detours_that_cannot_apply_are_refused)
{
    const graze_real one = to_real(1);
    const graze_move_options refused[] = {{.step_up = -one},
                                          {.nudge = -one},
                                          {.touch_distance = -one},
                                          {.step_up = GRAZE_REAL_MAX},
                                          {.nudge_floors = 1},
                                          {GRAZE_MODE_STOP, .step_up = one},
                                          {GRAZE_MODE_BOUNCE, .nudge = one}};
    const graze_character character = {circle_shape(0, 0, 1), .dx = one};
    graze_move_result moved;
    for (uint32_t k = 0; k < COUNT_OF(refused); k++)
        GIVES(graze_move(&(graze_scenery){0}, &character, &refused[k], &moved), GRAZE_BAD_VALUE);
}

Test(laws, columns_of_characters_step_nudge_and_touch_as_single_ones_do)
{
    enum { COUNT = 400 };
    rng random = {5};
    const graze_scenery scenery = {
        .map = stage_of(view_at(0), -6, -3, "##  ## #|        |  _  #  s|############")->map};
    const graze_move_options each[] = {
        {.step_up = to_real(8)}, {.nudge = to_real(4)}, {.touch_distance = to_real(6)}};
    const graze_shape shape = box_shape(-4, 0, 4, 12);
    const graze_shapes shapes = graze_one(&shape);
    graze_real x[COUNT], y[COUNT], dx[COUNT], dy[COUNT], end_x[COUNT];
    uint32_t flags[COUNT], seen = 0;
    for (uint32_t k = 0; k < COUNT; k++) {
        x[k] = to_real(random_int(&random, -90, 90)),
        y[k] = to_real(k % 2 ? -32 : random_int(&random, -30, 10));
        dx[k] = to_real(random_int(&random, -6, 6)), dy[k] = to_real(random_int(&random, -6, 6));
    }
    for (const graze_move_options *options = each; options < each + COUNT_OF(each); options++) {
        OK(graze_move_each(&scenery, &(graze_characters){&shapes, x, y, dx, dy, .count = COUNT},
                           options, &(graze_move_columns){end_x, .flags = flags}));
        for (uint32_t k = 0; k < COUNT; k++) {
            graze_move_result moved;
            OK(graze_move(&scenery, &(graze_character){shape, x[k], y[k], dx[k], .dy = dy[k]},
                          options, &moved));
            cr_assert(moved.x == end_x[k] && moved.flags == flags[k], "row %u", k);
            seen |= flags[k];
        }
    }
    cr_assert(seen & GRAZE_STEPPED && seen & GRAZE_NUDGED && seen & GRAZE_TOUCHES_LEFT_WALL);
}
