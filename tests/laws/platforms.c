/* A body is one thing; a rider stays on; and maps that are one-way to a relationship. */
#include "tests/laws/yard.h"

Test(laws, a_shelf_holds_a_body_only_if_all_of_it_was_above)
{
    FOR_EACH_YARD(y, 256)
    {
        if (y->driver == BY_MOVE) continue;
        double legs = random_between(&y->random, 6, 12), half = random_between(&y->random, 2, 4);
        yard_shape(y, random_one_in(&y->random, 2) ? GRAZE_BOX : GRAZE_CAPSULE, half, legs + 3);
        graze_shape torso = random_one_in(&y->random, 2) ? box_shape(-9, legs, 9, 24)
                                                         : circle_shape(0, legs + 9, 9);
        uint32_t slot = random_below(&y->random, 2);
        y->shapes[1] = y->shapes[0], y->shapes[slot] = torso, y->shape_count = 2;
        if (random_one_in(&y->random, 2))
            yard_box(y, SHELF, -100, -4, 0, 0);
        else
            yard_segment(y, SHELF, (point){-100, 0}, (point){0, 0});
        bool is_above = random_one_in(&y->random, 2);
        yard_start(y, is_above ? -20 : 6, is_above ? 3 : -random_between(&y->random, 1, legs - 1));
        for (int k = 0; k < 30; k++) yard_step(y, -1, -1);
        HOLDS(y,
              y->grounded == is_above && (is_above ? fabs(y->at.y) <= y->tolerance : y->at.y < -30),
              "its legs are %g", legs);
    }
}

Test(laws, a_rider_stays_on_a_lift_until_the_game_sends_it_up)
{
    FOR_EACH_YARD(y, 256)
    {
        yard_any_shape(y);
        int lift = yard_box(y, random_one_in(&y->random, 2) ? MOVING : SHELF, -40, -8, 40, 0);
        yard_start(y, 3, 0);
        point place = {0, 0}, motion = {0, 0};
        for (int k = 0; k < 100; k++) {
            if (k % 10 == 2)
                motion =
                    (point){random_int(&y->random, -8, 8) / 4.0, random_int(&y->random, -3, 3)};
            yard_set_motion(y, lift, motion.x, motion.y);
            yard_step(y, 0, y->velocity.y - 0.25);
            place.x += motion.x, place.y += motion.y;
            HOLDS(y,
                  y->grounded &&
                      distance_between(y->at, (point){place.x + 3, place.y}) <= y->tolerance,
                  "step %d: the lift is at %g,%g", k, place.x, place.y);
        }
        yard_step(y, 0, 4);
        HOLDS(y, !y->grounded && y->at.y > place.y + 3.5, "it jumps");
    }
}

/* Gives how high the body ends, having gone by `dy` a step from `start`. */
static double pass_cloud(uint32_t form, uint32_t group, double start, double dy, bool drops)
{
    graze_world *world = rig_world(GRAZE_PLUS_Y);
    graze_tile_map *map = stage_of(view_at(0), -2, -2, "####|####")->map;
    graze_relationship_desc solid = {.first = SECOND,
                                     .map = map,
                                     .response.kind = GRAZE_BOUNCE_FIRST,
                                     .swept = form == 1},
                            cloud = solid;
    cloud.first = FIRST, cloud.one_way = GRAZE_PLUS_Y, cloud.droppable = true;
    relate(world, solid), relate(world, cloud);
    graze_body body = add_body(world, group, box_shape(-4, 0, 4, 8), 1, start);
    OK(graze_body_set_drop_through(world, body, drops));
    for (int k = 0; k < 30; k++) {
        if (form == 2) OK(graze_body_move(world, body, 0, to_real(dy), NULL, NULL));
        set_velocity(world, body, 0, form == 2 ? 0 : dy);
        OK(graze_world_advance(world, to_real(1)));
        step(world);
    }
    return from_real(state_of(world, body).y);
}

Test(laws, a_map_can_be_a_cloud_to_one_group_alone)
{
    for (uint32_t form = 0; form < 3; form++) {
        cr_expect_eq(pass_cloud(form, FIRST, 10, -2, false), 0);
        cr_expect_eq(pass_cloud(form, FIRST, 10, -2, true), -50);
        cr_expect_eq(pass_cloud(form, FIRST, -50, 2, false), 10);
        cr_expect_eq(pass_cloud(form, FIRST, -10, -2, false), -70, "no floor lies inside a cloud");
        cr_expect_eq(pass_cloud(form, SECOND, 10, -2, true), 0);
        cr_expect_eq(pass_cloud(form, SECOND, -50, 2, false), -40);
    }
}
