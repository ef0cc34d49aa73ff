/* Bodies against walls that turn: riders on planks, and balls on flippers. */
#include "tests/turning/spin.h"

typedef enum hold_way {
    BY_PUSH,
    BY_BOUNCE,
    BY_SWEPT_PUSH,
    BY_SWEPT_BOUNCE,
    BY_MOVER,
    HOLD_WAYS
} hold_way;
enum { RIDER_KINDS = 4, PLANK_KINDS = 3 };

typedef struct plank_ride {
    hold_way way;
    uint32_t rider_kind, plank_kind;
    bool one_way;
    double side, up, origin, rate;
    double drift; /* the speed at which the plank goes round a loop as well */
    bool leans;   /* the rider is turned with the plank */
    graze_world *world;
    graze_body plank, rider;
} plank_ride;

/* Each stands on 0,0. */
static graze_shape rider_shape(uint32_t kind, double up)
{
    if (kind == 0) return box_shape(-6, fmin(0, up * 24), 6, fmax(0, up * 24));
    if (kind == 1) return circle_shape(0, up * 6, 6);
    if (kind == 2) return rod_shape(0, up * 6, 0, up * 18, 6);
    return (graze_shape){GRAZE_POLYGON, .y0 = to_real(up * 4), .asset = 1};
}

/* 120 by 8: a box, a capsule, or two boxes with a seam under the rider. */
static graze_body add_plank(const plank_ride *ride)
{
    const double seam = ride->plank_kind == 2 ? ride->side * 30 : 60;
    const graze_body plank =
        add_body(ride->world, SECOND,
                 ride->plank_kind == 1 ? rod_shape(-56, 0, 56, 0, 4) : box_shape(-60, -4, seam, 4),
                 ride->origin, ride->origin);
    if (seam < 60) add_shape(ride->world, plank, 1, box_shape(seam, -4, 60, 4));
    return plank;
}

static void fall_for_a_step(const plank_ride *ride)
{
    const double fall = -ride->up * 900 / ride->rate;
    if (ride->way != BY_MOVER) set_velocity(ride->world, ride->rider, 0, fall);
    OK(graze_world_advance(ride->world, to_real(1 / ride->rate)));
    if (ride->way == BY_MOVER)
        OK(graze_body_move(ride->world, ride->rider, 0, to_real(fall / ride->rate),
                           &(graze_move_options){.stand_on_slopes = true}, NULL));
    step(ride->world);
}

static void begin_ride(plank_ride *ride)
{
    const uint8_t up = ride->up > 0 ? GRAZE_PLUS_Y : GRAZE_MINUS_Y;
    const bool bounces = ride->way == BY_BOUNCE || ride->way == BY_SWEPT_BOUNCE;
    ride->world = turning_world(up);
    relate(ride->world, (graze_relationship_desc){
                            .second = SECOND,
                            .response.kind = bounces ? GRAZE_BOUNCE_FIRST : GRAZE_MOVE_FIRST,
                            .swept = ride->way == BY_SWEPT_PUSH || ride->way == BY_SWEPT_BOUNCE,
                            .one_way = ride->one_way ? up : 0});
    ride->plank = add_plank(ride);
    ride->rider = add_body(ride->world, FIRST, rider_shape(ride->rider_kind, ride->up),
                           ride->origin + ride->side * 30, ride->origin + ride->up * 4);
    for (int k = 0; k < 4; k++) fall_for_a_step(ride);
}

static double depth_in_body(const graze_world *world, graze_body body, graze_body wall)
{
    graze_shape own, theirs;
    double depth = -INFINITY;
    OK(graze_body_get_shape(world, body, 0, NULL, &own));
    for (uint32_t slot = 0; !graze_body_get_shape(world, wall, slot, NULL, &theirs); slot++)
        depth = fmax(depth, signed_depth(&own, &theirs));
    return depth;
}

/* The plank is turned by hand on one side and by its spin on the other. A response lets its rider
 * slide a little down each slope, as on any other. */
static void rock_plank(plank_ride ride)
{
    const size_t mark = guarded_mark();
    begin_ride(&ride);
    const double slack = 8 * rounding_near(ride.origin),
                 slip = ride.way == BY_MOVER ? 0.5 : 2.5 + ride.drift / 10;
    double before = 0;
    for (int frame = 1; frame <= ride.rate * 1.2; frame++) {
        const double angle = ride.side * 0.2 * sin(6 * frame / ride.rate);
        if (ride.side > 0)
            turn_to(ride.world, ride.plank, angle);
        else
            OK(graze_body_set_spin(ride.world, ride.plank, to_real((angle - before) * ride.rate)));
        if (ride.leans) turn_to(ride.world, ride.rider, angle);
        before = angle;
        set_velocity(ride.world, ride.plank, ride.drift * cos(3 * frame / ride.rate),
                     ride.drift * sin(5 * frame / ride.rate));
        fall_for_a_step(&ride);
        const graze_body_state rider = state_of(ride.world, ride.rider);
        const graze_body_state plank = state_of(ride.world, ride.plank);
        const double x = from_real(rider.x - plank.x), y = from_real(rider.y - plank.y);
        const double along = x * cos(angle) + y * sin(angle),
                     over = y * cos(angle) - x * sin(angle);
        const double depth = depth_in_body(ride.world, ride.rider, ride.plank);
        if (rider.ground != ride.plank || rider.crushed || fabs(depth) > slack ||
            over * ride.up < 3 || fabs(along - ride.side * 30) > slip + 4 * slack)
            cr_assert_fail(
                "way %d, rider %u, plank %u, one-way %d, side %g, up %g, near %g at %g a "
                "second, frame %d: grounded %d, %g deep, %g along",
                ride.way, ride.rider_kind, ride.plank_kind, ride.one_way, ride.side, ride.up,
                ride.origin, ride.rate, frame, rider.grounded, depth, along);
    }
    guarded_release(mark);
}

Test(turning_walls, a_rider_is_on_a_rocking_plank_in_every_step)
{
    const double rates[] = {60, 30, 144};
    for (uint32_t round = 0; round < turning_rounds() && round < 18; round++)
        for (uint32_t form = 0; form < 8 * RIDER_KINDS * HOLD_WAYS; form++) {
            const uint32_t extra = round + form / 8 + form % 8;
            rock_plank((plank_ride){(hold_way)(form / 8 / RIDER_KINDS), form / 8 % RIDER_KINDS,
                                    extra % PLANK_KINDS, form & 1, form & 2 ? -1 : 1,
                                    extra / 3 % 2 ? -1 : 1, form & 4 ? FAR_OFF : 0,
                                    .rate = rates[(round / 6 + form / 8) % 3]});
        }
}

Test(turning_walls, and_on_one_that_travels_as_it_rocks)
{
    for (uint32_t form = 0; form < 2 * RIDER_KINDS * HOLD_WAYS; form++)
        rock_plank((plank_ride){(hold_way)(form % HOLD_WAYS), form / HOLD_WAYS % RIDER_KINDS,
                                form % PLANK_KINDS, form >= RIDER_KINDS * HOLD_WAYS, 1, 1, 0, 60,
                                .drift = 100});
}

Test(turning_walls, and_so_is_a_rider_that_leans_with_it)
{
    for (uint32_t form = 0; form < 2 * RIDER_KINDS * HOLD_WAYS; form++)
        rock_plank((plank_ride){(hold_way)(form % HOLD_WAYS), form / HOLD_WAYS % RIDER_KINDS,
                                form % PLANK_KINDS, form >= RIDER_KINDS * HOLD_WAYS, 1, 1, 0, 60,
                                .leans = true});
}

/* Its speed along the slope is far less than the rounding of the speed that they share. */
Test(turning_walls, a_rider_keeps_up_with_a_lift_that_is_tilted_only_slightly)
{
    for (uint32_t form = 0; form < RIDER_KINDS * 8; form++) {
        plank_ride ride = {BY_SWEPT_PUSH, form % RIDER_KINDS, .side = 1, .up = 1, .rate = 144};
        begin_ride(&ride);
        turn_to(ride.world, ride.plank, 0.002 * (1 + form));
        fall_for_a_step(&ride);
        set_velocity(ride.world, ride.plank, 50, form % 8 < 4 ? -300 : 300);
        for (int frame = 0; frame < 20; frame++) {
            fall_for_a_step(&ride);
            cr_assert_eq(state_of(ride.world, ride.rider).ground, ride.plank);
        }
    }
}

Test(turning_walls, a_one_way_plank_lets_a_jump_through_and_then_holds_it)
{
    for (hold_way way = 0; way < HOLD_WAYS; way++) {
        plank_ride ride = {way, .one_way = true, .side = 1, .up = 1, .rate = 60};
        begin_ride(&ride);
        OK(graze_body_teleport(ride.world, ride.rider, GRAZE_REAL(30), GRAZE_REAL(-45)));
        double rise = 360, highest = -45;
        for (int frame = 1; frame < 70; frame++) {
            turn_to(ride.world, ride.plank, 0.2 * sin(frame / 10.0));
            rise = (state_of(ride.world, ride.rider).grounded ? 0 : rise) - 15;
            if (way == BY_MOVER)
                OK(graze_body_move(ride.world, ride.rider, 0, to_real(rise / 60), NULL, NULL));
            else
                set_velocity(ride.world, ride.rider, 0, rise);
            OK(graze_world_advance(ride.world, GRAZE_REAL(1.0 / 60)));
            step(ride.world);
            highest = fmax(highest, from_real(state_of(ride.world, ride.rider).y));
        }
        cr_assert(fabs(highest - 24) < 0.1, "way %d rose to %g", way, highest);
        cr_assert_eq(state_of(ride.world, ride.rider).ground, ride.plank, "way %d", way);
    }
}

Test(turning_walls, a_wheel_carries_its_rider_and_says_how_fast)
{
    for (hold_way way = 0; way < HOLD_WAYS; way++) {
        plank_ride ride = {way, .side = 1, .up = 1, .rate = 60};
        begin_ride(&ride);
        add_shape(ride.world, ride.plank, 0, circle_shape(0, 0, 400));
        OK(graze_body_teleport(ride.world, ride.rider, 0, GRAZE_REAL(400)));
        fall_for_a_step(&ride);
        OK(graze_body_set_spin(ride.world, ride.plank, GRAZE_REAL(-0.25)));
        for (int frame = 0; frame < 12; frame++) fall_for_a_step(&ride);
        const graze_body_state rider = state_of(ride.world, ride.rider);
        cr_assert_eq(rider.ground, ride.plank);
        WITHIN(rider.x, 400 * sin(0.05), 0.2);
        WITHIN(rider.ground_vx, 100 * cos(0.05), 0.2);
        WITHIN(rider.ground_vy, -100 * sin(0.05), 0.2);
    }
}

typedef enum flip_way { FLIP_ALONE, FLIP_AMONG_BALLS, FLIP_MOVER, FLIP_WAYS } flip_way;

static graze_world *flipper_table(flip_way way)
{
    graze_world *world = turning_world(GRAZE_NO_DIRECTION);
    relate(world, (graze_relationship_desc){.second = SECOND,
                                            .response = response_of(GRAZE_BOUNCE_FIRST, 0.5),
                                            .swept = true,
                                            .manual = way == FLIP_MOVER});
    if (way == FLIP_AMONG_BALLS)
        relate(world, (graze_relationship_desc){.response = response_of(GRAZE_BOUNCE_BOTH, 1),
                                                .swept = true});
    return world;
}

/* The ball begins in the flipper's path, and comes towards it. */
static void flip_ball(rng *random, flip_way way, uint32_t blade, double origin)
{
    graze_world *world = flipper_table(way);
    double half;
    const graze_body flipper =
        add_body(world, SECOND, blade_shape(blade, 0, 0, &half), origin, origin);
    const double angle = random_between(random, 0.4, 1.2) * (random_one_in(random, 2) ? 1 : -1);
    const double far = random_between(random, 45, 85),
                 at = angle * random_between(random, 0.45, 0.95);
    const graze_shape shape =
        random_one_in(random, 2) ? circle_shape(0, 0, 3) : box_shape(-3, -3, 3, 3);
    const graze_body ball =
        add_body(world, FIRST, shape, origin + far * cos(at), origin + far * sin(at));
    const double speed = copysign(random_between(random, 0, 15), angle);
    OK(graze_body_set_spin(world, flipper, to_real(angle)));
    if (way != FLIP_MOVER) set_velocity(world, ball, speed * sin(at), -speed * cos(at));
    OK(graze_world_advance(world, GRAZE_REAL(1)));
    if (way == FLIP_MOVER)
        OK(graze_body_move(world, ball, to_real(speed * sin(at)), to_real(-speed * cos(at)), NULL,
                           NULL));
    step(world);

    const graze_body_state end = state_of(world, ball);
    const double x = from_real(end.x) - origin, y = from_real(end.y) - origin;
    const double ahead = copysign(1, angle) * (y * cos(angle) - x * sin(angle));
    const double lever = x * cos(angle) + y * sin(angle);
    const double pace = (from_real(end.vy) * cos(angle) - from_real(end.vx) * sin(angle)) / angle;
    if (ahead < 0 || depth_in_body(world, ball, flipper) > 4 * rounding_near(origin) ||
        end.crushed || (way != FLIP_MOVER && pace < lever))
        cr_assert_fail(
            "way %d, blade %u, by %g at a ball %g out and %g on: %g ahead, pace %g of %g", way,
            blade, angle, far, at, ahead, pace, lever);
}

Test(turning_walls, a_flipper_never_passes_through_a_ball_and_bats_it_away)
{
    rng random = {9};
    for (uint32_t k = 0; k < 480 * turning_rounds(); k++) {
        const size_t mark = guarded_mark();
        flip_ball(&random, (flip_way)(k % FLIP_WAYS), k / FLIP_WAYS % BLADE_KINDS,
                  k % 5 ? 0 : FAR_OFF);
        guarded_release(mark);
    }
}

Test(turning_walls, a_flipper_leaves_alone_what_it_just_misses)
{
    for (flip_way way = 0; way < FLIP_WAYS; way++) {
        graze_world *world = flipper_table(way);
        const graze_body flipper = add_body(world, SECOND, rod_shape(0, 0, 120, 0, 2), 0, 0);
        const graze_body past_tip = add_body(world, FIRST, circle_shape(0, 0, 3), 101, 75);
        const graze_body crossing = add_body(world, FIRST, circle_shape(0, 0, 3), 5, 100);
        turn_to(world, flipper, M_PI / 2);
        move_by(world, crossing, -20, 0);
        if (way == FLIP_MOVER) OK(graze_body_move(world, past_tip, 0, 0, NULL, NULL));
        step(world);
        IS_AT(world, past_tip, 101, 75);
        IS_AT(world, crossing, -15, 100);
    }
}

Test(turning_walls, a_turn_that_closes_on_a_body_crushes_it_and_does_not_push_it_through)
{
    for (uint8_t swept = 0; swept < 2; swept++) {
        graze_world *world = turning_world(GRAZE_PLUS_Y);
        graze_relationship_desc desc = {
            .second = SECOND, .response.kind = GRAZE_MOVE_FIRST, .swept = swept};
        relate(world, desc);
        desc.second = WALLS, relate(world, desc);
        add_box(world, WALLS, -200, -4, 200, 0), add_box(world, WALLS, 66, 0, 70, 14);
        add_box(world, WALLS, 50, 0, 54, 14);
        const graze_body lid = add_body(world, SECOND, box_shape(0, 0, 120, 8), 0, 30);
        const graze_body body = add_body(world, FIRST, box_shape(-6, 0, 6, 24), 60, 0);
        for (int frame = 1; frame <= 10; frame++) turn_to(world, lid, -0.02 * frame), step(world);
        cr_assert(state_of(world, body).crushed);
        WITHIN(state_of(world, body).x, 60, 0.01);
        WITHIN(state_of(world, body).y, 0, 0.01);
    }
}
