#include "tests/world/rig.h"

#include <graze/makers.h>

#include <string.h>

static graze_world *swept_world(uint32_t second, uint32_t kind, double elasticity)
{
    graze_world *world = rig_world(0);
    relate(world, (graze_relationship_desc){.second = second,
                                            .response = response_of(kind, elasticity),
                                            .events = ALL_EVENTS,
                                            .swept = true});
    return world;
}

Test(swept, a_trigger_crossed_within_one_step_fires)
{
    graze_world *world = swept_world(WALLS, GRAZE_TRIGGER, 0);
    graze_body bullet = add_body(world, FIRST, point_shape(0, 0), 0, 0);
    add_box(world, WALLS, 40, -1, 40, 1);
    move_by(world, bullet, 100, 0);
    taken raised = step(world);
    cr_assert_str_eq(raised.types, "so");
    NEAR(raised.events->t, 0.4);
    IS_AT(world, bullet, 100, 0);
    RAISES(step(world), "e");
    OK(graze_body_teleport(world, bullet, 0, 0));
    RAISES(step(world), "");
}

Test(swept, the_rest_of_the_motion_slides_or_reflects_off_the_nearest_wall)
{
    for (int bounces = 0; bounces < 2; bounces++) {
        graze_world *world =
            swept_world(WALLS, bounces ? GRAZE_BOUNCE_FIRST : GRAZE_MOVE_FIRST, 0.5);
        graze_body body = add_box(world, FIRST, 0, 0, 2, 2);
        add_box(world, WALLS, 30, -100, 31, 100);
        graze_body near = add_box(world, WALLS, 12, -100, 13, 100);
        move_by(world, body, 40, 8);
        set_velocity(world, body, 40, 8);
        taken raised = step(world);
        cr_assert(raised.count == 2 && raised.events->b == near);
        NEAR(raised.events->t, 0.25);
        IS_AT(world, body, bounces ? -5 : 10, 8);
        MOVES_AT(world, body, bounces ? -20 : 40, 8);
    }
}

Test(swept, a_wall_that_is_met_only_after_a_bounce_raises_its_events)
{
    graze_world *world = swept_world(WALLS, GRAZE_BOUNCE_FIRST, 1);
    graze_body ball = add_body(world, FIRST, circle_shape(0, 0, 1), 0, 0);
    graze_body left = add_box(world, WALLS, -12, -50, -11, 50);
    add_box(world, WALLS, 11, -50, 12, 50);
    move_by(world, ball, 55, 0);
    taken raised = step(world);
    cr_assert_str_eq(raised.types, "soso");
    cr_assert_eq(raised.events[2].b, left);
    NEAR(raised.events[2].t, 30.0 / 55);
    IS_AT(world, ball, 5, 0);
    RAISES(step(world), "ee");
}

Test(swept, the_second_group_can_be_the_one_that_bounces)
{
    graze_world *world = rig_world(0);
    relate(world, (graze_relationship_desc){.first = WALLS,
                                            .second = FIRST,
                                            .response = response_of(GRAZE_BOUNCE_SECOND, 1),
                                            .events = ALL_EVENTS,
                                            .swept = true});
    graze_body wall = add_box(world, WALLS, 11, -50, 12, 50);
    graze_body ball = add_body(world, FIRST, circle_shape(0, 0, 1), 0, 0);
    move_by(world, ball, 16, 0);
    taken raised = step(world);
    cr_assert(raised.count == 2 && raised.events->a == wall && raised.events->b == ball);
    NEAR(raised.events->nx, 1);
    IS_AT(world, ball, 4, 0);
    RAISES(step(world), "e");
}

Test(swept, two_balls_that_would_pass_through_each_other_bounce_once)
{
    graze_world *world = swept_world(FIRST, GRAZE_BOUNCE_BOTH, 1);
    graze_body a = add_body(world, FIRST, circle_shape(0, 0, 1), 0, 0);
    graze_body b = add_body(world, FIRST, circle_shape(0, 0, 1), 12, 0);
    set_velocity(world, a, 20, 0), set_velocity(world, b, -20, 0);
    OK(graze_world_advance(world, to_real(1)));
    RAISES(step(world), "so");
    IS_AT(world, a, -10, 0);
    IS_AT(world, b, 22, 0);
    MOVES_AT(world, a, -20, 0);
}

Test(swept, manual_physics_puts_a_body_back_at_its_impact)
{
    graze_world *world = rig_world(0);
    relate(world,
           (graze_relationship_desc){
               .second = WALLS, .response.kind = GRAZE_MOVE_FIRST, .swept = true, .manual = true});
    graze_body body = add_box(world, FIRST, 0, 0, 2, 2),
               wall = add_box(world, WALLS, 12, -50, 13, 50);
    move_by(world, body, 40, 8);
    OK(graze_relationship_run(world, 0, NULL, NULL));
    IS_AT(world, body, 40, 8);
    OK(graze_relationship_apply(world, 0, body, wall, NULL));
    IS_AT(world, body, 10, 8);
}

static void remove_target(graze_world *world, const graze_event *event, void *context)
{
    (void)context;
    OK(graze_body_remove(world, event->b));
}

Test(swept, first_hit_only_takes_the_earliest_target_still_alive)
{
    graze_world *world = rig_world(0);
    relate(world, (graze_relationship_desc){.second = SECOND,
                                            .events = GRAZE_OCCURRED,
                                            .swept = true,
                                            .first_hit_only = true,
                                            .callback = remove_target});
    graze_body targets[3];
    for (int k = 0; k < 3; k++)
        targets[k] = add_body(world, SECOND, circle_shape(0, 0, 2), 60 - 20 * k, 0);
    for (int k = 0; k < 2; k++)
        move_by(world, add_body(world, FIRST, point_shape(0, 0), 0, 0), 100, 0);
    taken raised = step(world);
    cr_assert(raised.count == 2 && raised.events[0].b == targets[2] &&
              raised.events[1].b == targets[1]);
}

Test(swept, first_hit_only_without_a_sweep_takes_the_deepest)
{
    graze_world *world = rig_world(0);
    relate(world, (graze_relationship_desc){
                      .second = SECOND, .events = GRAZE_OCCURRED, .first_hit_only = true});
    add_box(world, FIRST, 0, 0, 10, 10);
    add_box(world, SECOND, 9, 0, 19, 10);
    graze_body deepest = add_box(world, SECOND, -7, 0, 3, 10);
    taken raised = step(world);
    cr_assert(raised.count == 1 && raised.events->b == deepest);
}

Test(swept, sliding_over_boxes_laid_side_by_side_loses_no_speed)
{
    for (int far = 0; far < 2; far++) {
        double origin = !far ? 0.3 : FIXED_POINT ? 7000 : 100000;
        graze_world *world = swept_world(WALLS, GRAZE_MOVE_FIRST, 0);
        for (int k = 0; k < 60; k++)
            add_box(world, WALLS, origin + 8 * k, origin - 8, origin + 8 * k + 8, origin);
        graze_body bodies[] = {
            add_body(world, FIRST, box_shape(-1.1, -1.7, 1.1, 3), origin + 4, origin + 4),
            add_body(world, FIRST, circle_shape(0, 0, 2.3), origin + 4, origin + 4)};
        for (int frame = 0; frame < 100; frame++) {
            for (int k = 0; k < 2; k++) move_by(world, bodies[k], 3.25, -2.9);
            step(world);
        }
        for (int k = 0; k < 2; k++) WITHIN(state_of(world, bodies[k]).x, origin + 329, 0.5);
    }
}

/* Fast shapes in a room with walls of no thickness, and posts to glance off. */
static void rattle(uint32_t kind, double elasticity, double origin, uint64_t seed)
{
    rng random = {seed};
    graze_world *world = swept_world(WALLS, kind, elasticity);
    for (int side = -50; side <= 50; side += 100) {
        add_box(world, WALLS, origin + side, origin - 60, origin + side, origin + 60);
        add_box(world, WALLS, origin - 60, origin + side, origin + 60, origin + side);
        add_body(world, WALLS, circle_shape(0, 0, 9), origin + side * 0.5, origin + side * 0.4);
    }
    const graze_shape shapes[] = {box_shape(-1, -2, 1, 2), circle_shape(0, 0, 1.5),
                                  point_shape(0, 0)};
    graze_body bodies[12];
    for (int k = 0; k < 12; k++)
        bodies[k] = add_body(world, FIRST, shapes[k % 3], origin + k, origin);
    for (int frame = 0; frame < 300; frame++) {
        for (int k = 0; k < 12; k++) {
            double dx = random_between(&random, -300, 300), dy = random_between(&random, -300, 300);
            move_by(world, bodies[k], dx, dy);
        }
        step(world);
        for (int k = 0; k < 12; k++) {
            graze_body_state state = state_of(world, bodies[k]);
            if (fmax(fabs(from_real(state.x) - origin), fabs(from_real(state.y) - origin)) > 50)
                cr_assert_fail("body %d left the room in frame %d of seed %d", k, frame, (int)seed);
        }
    }
}

Test(swept, nothing_tunnels_out_of_a_room)
{
    for (uint64_t seed = 0; seed < 12; seed++)
        rattle(seed % 3 ? GRAZE_BOUNCE_FIRST : GRAZE_MOVE_FIRST, seed % 3 == 1 ? 1 : 0.3,
               seed < 6      ? 0
               : FIXED_POINT ? 7000
                             : 100000,
               seed);
}

Test(swept, a_crowd_keeps_every_started_paired_with_one_ended)
{
    rng random = {5};
    graze_world *world = swept_world(FIRST, GRAZE_BOUNCE_BOTH, 1);
    graze_body balls[40];
    for (int k = 0; k < 40; k++) balls[k] = add_body(world, FIRST, circle_shape(0, 0, 3), 0, 0);
    bool going[40][40] = {0};
    uint32_t started = 0;
    for (int frame = 0; frame <= 100; frame++) {
        for (int k = 0; k < 40; k++) {
            graze_real x = to_real(random_between(&random, 0, 80)),
                       y = to_real(random_between(&random, 0, 80));
            OK(graze_body_set_position(world, balls[k], x, y));
        }
        if (frame == 100) OK(graze_relationship_set_enabled(world, 0, false));
        taken raised = step(world);
        for (const graze_event *e = raised.events; e < raised.events + raised.count; e++) {
            bool *pair = &going[graze_body_row(e->a)][graze_body_row(e->b)];
            if (e->a >= e->b || *pair == (e->type == GRAZE_STARTED))
                cr_assert_fail("frame %d", frame);
            *pair = e->type != GRAZE_ENDED;
            started += e->type == GRAZE_STARTED;
        }
    }
    cr_assert(started > 1000 && !memchr(going, true, sizeof going));
}

Test(swept, a_body_that_lands_in_a_cart_is_stopped_by_its_wall_too)
{
    for (uint32_t form = 0; form < 8; form++) {
        graze_world *world = rig_world(0);
        graze_response response = {form & 1 ? GRAZE_BOUNCE_BOTH : GRAZE_MOVE_FIRST, GRAZE_REAL(1),
                                   GRAZE_REAL(1000), .elasticity = 0};
        relate(world, (graze_relationship_desc){.second = SECOND,
                                                .response = response,
                                                .swept = true,
                                                .touching = (form & 2) != 0,
                                                .manual = (form & 4) != 0});
        graze_body ball = add_body(world, FIRST, circle_shape(0, 0, 1), 0, 3);
        graze_body cart = add_body(world, SECOND, box_shape(-5, -5, 60, 0), 0, 0);
        add_shape(world, cart, 1, box_shape(50, 0, 60, 50));
        move_by(world, ball, 100, -20);
        if (form & 4) OK(graze_relationship_apply(world, 0, ball, cart, NULL));
        step(world);
        WITHIN(state_of(world, ball).x - state_of(world, cart).x, 49, 0.02);
        WITHIN(state_of(world, ball).y - state_of(world, cart).y, 1, 0.02);
    }
}

static graze_shape segment_shape(double x0, double y0, double x1, double y1)
{
    return graze_segment(to_real(x0), to_real(y0), to_real(x1), to_real(y1));
}

/* Thrown about at random in one room of two, and pressed into a corner in the other. */
Test(swept, a_shape_of_no_thickness_stays_in_a_room_of_slanted_segments)
{
    if (!has_convex_family()) cr_skip_test("this build has no segments");
    for (uint64_t seed = 0; seed < 48; seed++) {
        rng random = {seed};
        graze_world *world = swept_world(WALLS, GRAZE_BOUNCE_FIRST, (double)(seed % 3) / 2);
        double x[] = {-48, 48, 48, -48}, y[] = {-48, -48, 48, 48};
        for (int k = 0; k < 4; k++)
            x[k] += random_between(&random, -8, 8), y[k] += random_between(&random, -8, 8);
        for (int k = 0; k < 4; k++)
            add_body(world, WALLS, segment_shape(x[k], y[k], x[(k + 1) % 4], y[(k + 1) % 4]), 0, 0);
        graze_shape shape = seed < 40 ? point_shape(0, 0) : segment_shape(0, 0, 3, 1);
        graze_body body = add_body(world, FIRST, shape, 0, 0);
        double dx = 0, dy = 0;
        for (int frame = 0; frame < 100; frame++) {
            if (frame == 0 || seed % 2)
                dx = random_between(&random, -200, 200), dy = random_between(&random, -200, 200);
            move_by(world, body, dx, dy);
            step(world);
            graze_body_state state = state_of(world, body);
            if (fmax(fabs(from_real(state.x)), fabs(from_real(state.y))) > 57)
                cr_assert_fail("it left the room in frame %d of seed %d", frame, (int)seed);
        }
    }
}
