/* Never through. */
#include "tests/laws/yard.h"

static void add_floor(yard *y)
{
    if (random_one_in(&y->random, 2)) {
        yard_box(y, STILL, -128, -random_between(&y->random, 0, 16), 128, 0);
        return;
    }
    stage *s = stage_make(y->view, -8, -1, 16, 1);
    for (int32_t column = -8; column < 8; column++) stage_set(s, column, -1, ROCK);
    y->maps[y->map_count++] = s->map;
}

Test(laws, a_press_crushes_for_as_long_as_it_lasts_and_puts_nothing_through)
{
    FOR_EACH_YARD(y, 400)
    {
        yard_any_shape(y);
        add_floor(y);
        double low = y->height + random_between(&y->random, 1, 5),
               speed = random_between(&y->random, 0.5, 3);
        double thickness = random_one_in(&y->random, 2) ? 100 : random_between(&y->random, 0, 6),
               x = random_between(&y->random, -9, 9);
        double lowest =
            thickness > 50 ? random_between(&y->random, 0, y->height - 4) : y->height * 0.6;
        int press = yard_box(y, MOVING, -90, low, 90, low + thickness);
        yard_start(y, x, 0);
        for (int k = 0; k < 2 || low < y->height + 8; k++) {
            if (speed > 0 && low - speed < lowest) speed = -speed;
            yard_set_motion(y, press, 0, -speed);
            yard_step(y, 0, -0.5);
            double least = fmin(low, low - speed), most = fmax(low, low - speed);
            low -= speed;
            HOLDS(y, fabs(y->at.x - x) <= y->tolerance && fabs(y->at.y) <= 0.5 + y->tolerance,
                  "step %d, the press at %g", k, low);
            HOLDS(y, most > y->height - 1 || y->crushed, "step %d, the press at %g", k, low);
            HOLDS(y, least < y->height + 1 || !y->crushed, "step %d, the press at %g", k, low);
        }
    }
}

Test(laws, a_wall_that_closes_in_takes_no_centre_past_the_wall_behind)
{
    FOR_EACH_YARD(y, 400)
    {
        yard_any_shape(y);
        yard_wall(y, (point){0, 200}, (point){0, -200});
        double near = 2 * y->half_width + random_between(&y->random, 1, 5),
               speed = random_between(&y->random, 0.5, 3);
        int ram = yard_box(y, MOVING, near, -200, near + 80, 200);
        yard_start(y, y->half_width + 0.5, 0);
        yard_set_motion(y, ram, -speed, 0);
        for (int k = 0; near > -20; k++) {
            yard_step(y, -random_between(&y->random, 0, 1), 0);
            near -= speed;
            HOLDS(y, y->at.x >= 0 && y->at.x <= 2 * y->half_width && fabs(y->at.y) <= y->tolerance,
                  "step %d, the ram at %g", k, near);
            HOLDS(y, near > 2 * y->half_width - 4 || y->crushed, "step %d, the ram at %g", k, near);
        }
    }
}

Test(laws, a_body_in_a_low_corridor_is_lifted_off_the_floor_and_crushed)
{
    FOR_EACH_YARD(y, 64)
    {
        yard_shape(y, GRAZE_BOX, 6, 24);
        add_floor(y);
        yard_box(y, STILL, -128, 16, 128, 32);
        yard_start(y, 3, -2);
        for (int k = 0; k < 3; k++) {
            yard_step(y, 0, k || y->driver != BY_SWEPT_RESPONSE ? 0 : -0.25);
            HOLDS(y, distance_between(y->at, (point){3, 0}) <= y->tolerance && y->crushed,
                  "step %d", k);
        }
    }
}

Test(laws, a_buried_body_is_dug_out_unless_that_is_past_its_limit)
{
    FOR_EACH_YARD(y, 128)
    {
        yard_any_shape(y);
        stage *s = stage_make(y->view, -8, -8, 16, 8);
        for (int32_t cell = 0; cell < 128; cell++) stage_set(s, cell % 16 - 8, cell / 16 - 8, ROCK);
        y->maps[y->map_count++] = s->map;
        double depth = random_between(&y->random, 2, 50),
               limit = random_one_in(&y->random, 3) ? 0 : random_between(&y->random, 1, 50);
        y->options.push_limit = to_real(limit);
        yard_start(y, 1, -depth);
        yard_step(y, 0, 0);
        if (fabs(depth - limit) < 1) continue;
        bool stays = limit > 0 && limit < depth;
        HOLDS(y, y->crushed == stays && fabs(y->at.y + (stays ? depth : 0)) <= y->tolerance,
              "%g deep, with a limit of %g", depth, limit);
    }
}

Test(laws, a_crowd_shoves_no_centre_through_a_fence)
{
    for (uint64_t seed = 0; seed < 24 * repeats(); seed++) {
        size_t mark = guarded_mark();
        rng random = {seed};
        graze_world *world = rig_world(0);
        graze_relationship_desc crowd = {.response.kind = GRAZE_MOVE_BOTH,
                                         .events = seed % 2 ? GRAZE_OCCURRED : 0,
                                         .swept = seed % 8 == 7};
        relate(world, crowd);
        relate(world, (graze_relationship_desc){.second = WALLS,
                                                .response.kind = GRAZE_MOVE_FIRST,
                                                .swept = seed % 4 == 3});
        add_box(world, WALLS, -(double)(seed % 3), -400, 0, 400);
        graze_body bodies[30];
        for (int k = 0; k < 30; k++)
            bodies[k] = add_body(world, FIRST, circle_shape(0, 0, k % 3 ? 2 : 15),
                                 random_between(&random, 16, 40), random_between(&random, -20, 20));
        for (int frame = 0; frame < 40; frame++) {
            for (int k = 0; k < 30; k++)
                move_by(world, bodies[k], -1, -from_real(state_of(world, bodies[k]).y) / 20);
            step(world);
            for (int k = 0; k < 30; k++)
                cr_assert_geq(state_of(world, bodies[k]).x, 0, "seed %d, frame %d, body %d",
                              (int)seed, frame, k);
        }
        guarded_release(mark);
    }
}
