/* Long rides on a moving platform, at several rates and far from the origin. */
#include "tests/world/rig.h"

typedef enum ride_way { BY_STEP, BY_SWEPT_STEP, BY_MOVER, BY_TWO_MOVES, RIDE_WAYS } ride_way;

typedef struct ride {
    graze_world *world;
    graze_body platform, rider;
    ride_way way;
    double dt, up;
} ride;

/* The platform goes round a loop at up to 300 units a second, and the rider has gravity. */
static void ride_one_frame(const ride *r, double time, double walk)
{
    double fall = -r->up * 900 * r->dt;
    set_velocity(r->world, r->platform, 300 * cos(3 * time), 200 * sin(5 * time));
    if (r->way < BY_MOVER) set_velocity(r->world, r->rider, walk, fall);
    OK(graze_world_advance(r->world, to_real(r->dt)));
    graze_real dx = to_real(walk * r->dt), dy = to_real(fall * r->dt);
    if (r->way == BY_TWO_MOVES) OK(graze_body_move(r->world, r->rider, dx, 0, NULL, NULL));
    if (r->way >= BY_MOVER)
        OK(graze_body_move(r->world, r->rider, r->way == BY_MOVER ? dx : 0, dy, NULL, NULL));
    step(r->world);
}

static void take_ride(uint32_t form, double rate, double origin)
{
    bool one_way = form & 1, round = form & 2, y_down = form & 4;
    uint8_t up = y_down ? GRAZE_MINUS_Y : GRAZE_PLUS_Y;
    ride r = {rig_world(up), .way = (ride_way)(form / 8), .dt = 1 / rate, .up = y_down ? -1 : 1};
    relate(r.world, (graze_relationship_desc){.second = SECOND,
                                              .response.kind = GRAZE_MOVE_FIRST,
                                              .swept = r.way == BY_SWEPT_STEP,
                                              .one_way = one_way ? up : 0});
    r.platform = add_body(r.world, SECOND, box_shape(-60, -8, 60, 8), origin, origin);
    r.rider = add_body(r.world, FIRST, round ? circle_shape(0, 0, 6) : box_shape(-4, -6, 4, 6),
                       origin, origin + r.up * 14);
    move_by(r.world, r.rider, 0, -r.up / 4);
    step(r.world);

    double rounding = FIXED_POINT ? 1.0 / 256 : 0.001 + origin / (1 << 21), across = 0;
    for (int frame = 0; frame < 2 * rate; frame++) {
        double walk = frame % 40 < 20 ? 30 : -30;
        ride_one_frame(&r, frame / rate, walk);
        graze_body_state rider = state_of(r.world, r.rider), under = state_of(r.world, r.platform);
        double height = r.up * from_real(rider.y - under.y), before = across;
        across = from_real(rider.x - under.x);
        if (rider.ground != r.platform || fabs(height - 14) > 4 * rounding ||
            fabs(across - before - walk / rate) > 4 * rounding)
            cr_assert_fail("form %u at %g a second near %g, frame %d: grounded %d, %g up, slips %g",
                           form, rate, origin, frame, rider.grounded, height,
                           across - before - walk / rate);
    }
}

Test(riders, one_that_walks_about_never_slips_sinks_or_leaves_its_platform)
{
    const double rates[] = {30, 60, 144};
    for (uint32_t form = 0; form < 8 * RIDE_WAYS; form++)
        for (uint32_t k = 0; k < 6; k++) {
            size_t mark = guarded_mark();
            take_ride(form, rates[k % 3], k < 3 ? 0.3 : FIXED_POINT ? 7000 : 100000);
            guarded_release(mark);
        }
}

Test(riders, a_second_move_in_one_step_finds_the_others_where_they_now_are)
{
    graze_world *world = rig_world(0);
    relate(world, (graze_relationship_desc){.second = SECOND, .response.kind = GRAZE_MOVE_FIRST});
    graze_body wall = add_box(world, SECOND, -2, -50, 0, 50),
               hero = add_box(world, FIRST, 1, 0, 3, 2);
    for (int frame = 1; frame <= 3; frame++) {
        move_by(world, wall, 5, 0);
        for (int k = 0; k < 2; k++) OK(graze_body_move(world, hero, 0, to_real(1), NULL, NULL));
        IS_AT(world, hero, 5 * frame, 2 * frame);
        step(world);
    }
}

Test(riders, a_swept_body_is_grounded_by_where_it_ends)
{
    graze_world *world = rig_world(GRAZE_PLUS_Y);
    relate(world, (graze_relationship_desc){
                      .second = WALLS, .response.kind = GRAZE_MOVE_FIRST, .swept = true});
    add_box(world, WALLS, 0, -8, 8, 0);
    graze_body next = add_box(world, WALLS, 8, -8, 16, 0), body = add_box(world, FIRST, 0, 0, 2, 2);
    move_by(world, body, 10, -1);
    step(world);
    cr_assert_eq(state_of(world, body).ground, next);
    move_by(world, body, 10, -1);
    step(world);
    cr_assert(!state_of(world, body).grounded);
}

Test(riders, a_swept_body_stays_grounded_as_it_slides_up_a_slope)
{
    if (!has_convex_family()) cr_skip_test("this build has no segments");
    for (int form = 0; form < 4; form++) {
        double origin = form < 2 ? 0.3 : FIXED_POINT ? 7000 : 100000;
        graze_world *world = rig_world(GRAZE_PLUS_Y);
        relate(world, (graze_relationship_desc){
                          .second = WALLS, .response.kind = GRAZE_MOVE_FIRST, .swept = true});
        graze_shape slope = box_shape(-30, -10, 600, 200);
        slope.kind = GRAZE_SEGMENT;
        add_body(world, WALLS, slope, origin, origin);
        graze_body body =
            add_body(world, FIRST, form % 2 ? circle_shape(0, 0, 3) : box_shape(-2, -2, 2, 2),
                     origin, origin + 3.5);
        for (int frame = 0; frame < 100; frame++) {
            move_by(world, body, 4, -1);
            step(world);
            cr_assert(state_of(world, body).grounded, "form %d, frame %d", form, frame);
        }
    }
}

Test(riders, a_swept_point_is_grounded_too)
{
    graze_world *world = rig_world(GRAZE_PLUS_Y);
    relate(world, (graze_relationship_desc){
                      .second = WALLS, .response.kind = GRAZE_BOUNCE_FIRST, .swept = true});
    add_box(world, WALLS, -10, -8, 200, 0);
    graze_body point = add_body(world, FIRST, point_shape(0, 0), 0, 0.2);
    for (int frame = 0; frame < 50; frame++) {
        move_by(world, point, 1.7, -0.37);
        step(world);
        cr_assert(state_of(world, point).grounded, "frame %d", frame);
    }
    OK(graze_body_set_active(world, point, false));
    OK(graze_body_move(world, point, 0, to_real(-4), NULL, NULL));
    WITHIN(state_of(world, point).y, -4, 0.02);
}
