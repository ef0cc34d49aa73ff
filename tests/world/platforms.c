/* One-way relationships, riding, solid grids and the mover, all among bodies. */
#include "tests/world/rig.h"

/* The cases are written for y up, and turned to face each way. */
typedef struct turned_world {
    graze_world *world;
    uint32_t up;
} turned_world;

typedef struct place {
    double x, y;
} place;

static place turn(turned_world t, double across, double upward)
{
    double height = t.up % 2 ? upward : -upward;
    return t.up >= GRAZE_PLUS_Y ? (place){across, height} : (place){height, across};
}

static graze_body add_turned(turned_world t, uint32_t group, double x0, double y0, double x1,
                             double y1)
{
    place at = turn(t, x0, y0), size = turn(t, x1 - x0, y1 - y0);
    graze_shape box = box_shape(fmin(size.x, 0), fmin(size.y, 0), fmax(size.x, 0), fmax(size.y, 0));
    return add_body(t.world, group, box, at.x, at.y);
}

/* Moves a body, and gives it the velocity of that move. */
static void drive(turned_world t, graze_body body, double across, double upward)
{
    place by = turn(t, across, upward);
    move_by(t.world, body, by.x, by.y);
    set_velocity(t.world, body, by.x, by.y);
}

#define STANDS_AT(t, body, across, upward)                                                         \
    IS_AT((t).world, body, turn(t, across, upward).x, turn(t, across, upward).y)

/* Each way up, and swept or not. */
enum { FORMS = 8 };

static turned_world platform_world(uint32_t form, bool one_way, bool cloud)
{
    turned_world t = {rig_world(1 + form % 4), 1 + form % 4};
    relate(t.world, (graze_relationship_desc){.second = SECOND,
                                              .response.kind = GRAZE_MOVE_FIRST,
                                              .events = GRAZE_OCCURRED,
                                              .swept = form >= 4,
                                              .one_way = one_way ? (uint8_t)t.up : 0,
                                              .droppable = cloud});
    return t;
}

Test(platforms, one_way_stops_only_what_comes_from_its_side)
{
    for (uint32_t form = 0; form < FORMS; form++) {
        turned_world t = platform_world(form, true, false);
        add_turned(t, SECOND, 0, -2, 16, 0);
        graze_body within = add_turned(t, FIRST, 4, -1, 6, 3),
                   beside = add_turned(t, FIRST, -4, -1, -2, 3);
        graze_body above = add_turned(t, FIRST, 4, 1, 6, 5),
                   below = add_turned(t, FIRST, 4, -7, 6, -3);
        graze_body at_edge = add_turned(t, FIRST, -1.5, 0, 0.5, 4);
        drive(t, within, 0, -1), drive(t, beside, 6, -1), drive(t, above, 0, -4);
        drive(t, below, 0, 4), drive(t, at_edge, 0, -1.5);
        taken raised = step(t.world);
        cr_assert(raised.count == 2 && raised.events[0].a == above, "form %u", form);
        if (form >= 4) NEAR(raised.events->t, 0.25);
        if (form < 4) NEAR(raised.events->depth, 3);
        STANDS_AT(t, within, 4, -2);
        STANDS_AT(t, beside, 2, -2);
        STANDS_AT(t, above, 4, 0);
        STANDS_AT(t, below, 4, -3);
        STANDS_AT(t, at_edge, -1.5, 0);
        cr_assert(state_of(t.world, above).grounded && !state_of(t.world, below).grounded);
    }
}

Test(platforms, a_rising_platform_meets_a_falling_body_and_lifts_it)
{
    for (uint32_t form = 0; form < FORMS; form++) {
        turned_world t = platform_world(form, true, false);
        graze_body platform = add_turned(t, SECOND, 0, -2, 16, 0),
                   body = add_turned(t, FIRST, 4, 1, 6, 5);
        drive(t, platform, 0, 3), drive(t, body, 0, -1);
        taken raised = step(t.world);
        cr_assert_eq(raised.count, 1);
        if (form >= 4) NEAR(raised.events->t, 0.25);
        STANDS_AT(t, body, 4, 3);
    }
}

Test(platforms, drop_through_passes_clouds_but_not_doors_or_solid_ground)
{
    for (uint32_t form = 0; form < 3 * FORMS; form++) {
        bool cloud = form < FORMS;
        turned_world t = platform_world(form % FORMS, form < 2 * FORMS, cloud);
        add_turned(t, SECOND, 0, -2, 16, 0);
        graze_body body = add_turned(t, FIRST, 4, 0, 6, 4);
        drive(t, body, 0, -0.5);
        step(t.world);
        OK(graze_body_set_drop_through(t.world, body, true));
        drive(t, body, 0, -0.5);
        cr_assert_eq(step(t.world).count, !cloud);
        STANDS_AT(t, body, 4, cloud ? -0.5 : 0);
        cr_assert_eq(state_of(t.world, body).grounded, !cloud);
    }
}

Test(platforms, a_rider_goes_wherever_its_platform_goes)
{
    for (uint32_t form = 0; form < 4 * FORMS; form++) {
        turned_world t = platform_world(form % FORMS, form / FORMS & 1, false);
        double gravity = form / FORMS & 2 ? 0 : -0.25;
        graze_body platform = add_turned(t, SECOND, 0, -8, 16, 0),
                   body = add_turned(t, FIRST, 4, 0, 6, 4);
        drive(t, body, 0, -0.25);
        step(t.world);
        place at = {4, 0};
        for (int frame = 0; frame < 40; frame++) {
            place by = {frame < 20 ? 3 : -1.5, frame % 10 < 3 ? 0 : frame % 10 < 6 ? 0.75 : -2};
            drive(t, platform, by.x, by.y), drive(t, body, 0, gravity);
            step(t.world);
            at.x += by.x, at.y += by.y;
            graze_body_state state = state_of(t.world, body);
            place wanted = turn(t, at.x, at.y);
            WITHIN(state.x, wanted.x, 0.01);
            WITHIN(state.y, wanted.y, 0.01);
            cr_assert(state.grounded && state.ground == platform, "form %u, frame %d", form, frame);
            NEAR(state.ground_vx, turn(t, by.x, by.y).x);
        }
        drive(t, platform, 3, 0), drive(t, body, 0, 5);
        step(t.world);
        cr_assert(!state_of(t.world, body).grounded && !state_of(t.world, body).ground);
    }
}

Test(platforms, a_stack_is_carried_and_a_trigger_carries_nothing)
{
    turned_world t = platform_world(2, false, false);
    relate(t.world, (graze_relationship_desc){.response.kind = GRAZE_MOVE_FIRST});
    relate(t.world, (graze_relationship_desc){.first = SECOND, .second = SECOND});
    graze_body top = add_turned(t, FIRST, 4, 4, 8, 8), crate = add_turned(t, FIRST, 4, 0, 8, 4);
    graze_body ghost = add_turned(t, SECOND, 20, -1, 24, 4),
               platform = add_turned(t, SECOND, 0, -8, 40, 0);
    for (int frame = 0; frame < 4; frame++) {
        drive(t, platform, frame ? 2 : 0, 0), drive(t, top, 0, -0.5), drive(t, crate, 0, -0.5);
        step(t.world);
    }
    STANDS_AT(t, top, 10, 4);
    STANDS_AT(t, crate, 10, 0);
    STANDS_AT(t, ghost, 20, -1);
    OK(graze_body_remove(t.world, platform));
    add_turned(t, SECOND, 0, -8, 40, 0);
    cr_assert(!state_of(t.world, crate).grounded);
}

static graze_world *brick_world(bool swept, bool bricks_first, graze_body bricks[4])
{
    graze_world *world = rig_world(0);
    relate(world,
           (graze_relationship_desc){
               .first = bricks_first ? BRICKS : FIRST,
               .second = bricks_first ? FIRST : BRICKS,
               .response = response_of(bricks_first ? GRAZE_BOUNCE_SECOND : GRAZE_BOUNCE_FIRST, 1),
               .events = GRAZE_OCCURRED,
               .swept = swept});
    for (int k = 0; k < 4; k++) bricks[k] = add_box(world, BRICKS, 16 * k, 0, 16 * k + 16, 16);
    return world;
}

Test(platforms, a_covered_face_of_a_brick_pushes_only_once_it_is_bare)
{
    for (int bricks_first = 0; bricks_first < 2; bricks_first++) {
        graze_body bricks[4];
        graze_world *world = brick_world(false, bricks_first, bricks);
        graze_body body = add_box(world, FIRST, 15, 13, 23, 21);
        set_velocity(world, body, -5, -5);
        cr_assert_eq(step(world).count, 1);
        IS_AT(world, body, 15, 16);
        MOVES_AT(world, body, -5, 5);

        OK(graze_body_remove(world, bricks[1]));
        OK(graze_body_teleport(world, body, to_real(15), to_real(13)));
        step(world);
        IS_AT(world, body, 16, 13);
        MOVES_AT(world, body, 5, 5);
    }
}

Test(platforms, a_ball_bounces_off_a_seam_as_off_a_flat_wall)
{
    for (int form = 0; form < 4 * 17; form++) {
        graze_body bricks[4];
        size_t mark = guarded_mark();
        graze_world *world = brick_world(form & 1, form & 2, bricks);
        graze_body ball = add_body(world, FIRST, circle_shape(0, 0, 4), 24 + (form >> 2) * 0.5, 22);
        set_velocity(world, ball, 3, -4);
        OK(graze_world_advance(world, to_real(1)));
        cr_assert_eq(step(world).count, 1);
        MOVES_AT(world, ball, 3, 4);
        NEAR(state_of(world, ball).y, form & 1 ? 22 : 20);
        guarded_release(mark);
    }
}

Test(platforms, the_mover_meets_what_the_relationships_name)
{
    turned_world t = platform_world(2, true, true);
    relate(t.world, (graze_relationship_desc){
                        .second = WALLS, .response.kind = GRAZE_MOVE_FIRST, .manual = true});
    relate(t.world, (graze_relationship_desc){.second = BRICKS});
    graze_body wall = add_box(t.world, WALLS, 10, -50, 12, 50),
               cloud = add_box(t.world, SECOND, -50, -2, 50, 0);
    graze_body hero = add_box(t.world, FIRST, 0, 4, 2, 8);
    add_box(t.world, BRICKS, 4, 0, 6, 8);

    graze_move_result way;
    OK(graze_body_try_move(t.world, hero, to_real(20), 0, NULL, &way));
    cr_assert(way.flags == GRAZE_HIT_WALL && way.hits[0].body == wall);
    NEAR(way.x, 8);
    IS_AT(t.world, hero, 0, 4);
    OK(graze_body_move(t.world, hero, 0, to_real(-20), NULL, NULL));
    IS_AT(t.world, hero, 0, 0);
    step(t.world);
    cr_assert_eq(state_of(t.world, hero).ground, cloud);

    move_by(t.world, cloud, -3, 0);
    OK(graze_body_move(t.world, hero, 0, to_real(-1), NULL, &way));
    step(t.world);
    IS_AT(t.world, hero, -3, 0);

    graze_body faller = add_box(t.world, FIRST, 0, 0, 2, 4);
    OK(graze_body_set_drop_through(t.world, faller, true));
    graze_real dx[2] = {0}, dy[] = {to_real(-5), to_real(-5)};
    uint32_t flags[2];
    GIVES(graze_group_move(t.world, FIRST, dx, dy, 1, NULL, NULL), GRAZE_COUNT_MISMATCH);
    OK(graze_group_move(t.world, FIRST, dx, dy, 2, NULL, &(graze_move_columns){.flags = flags}));
    cr_assert(flags[0] & GRAZE_ON_FLOOR && flags[1] == 0);
    IS_AT(t.world, faller, 0, -5);
}
