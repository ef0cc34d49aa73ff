/* Swept means no tunnels, and looking changes nothing. */
#include "tests/laws/yard.h"

#include <graze/makers.h>

enum { BALLS = 24 };

/* Balls in a pen of five segments, the farthest 100 from its middle. */
typedef struct pen {
    graze_world *world;
    uint64_t seed;
    uint32_t count;
    graze_body balls[BALLS];
    double radius[BALLS];
    point corner[6];
    uint32_t events;
    bool looks;
} pen;

static void look_around(graze_world *world, const graze_event *event, void *context)
{
    pen *p = context;
    p->events++;
    if (!p->looks) return;
    graze_shape ear = graze_circle(event->x, event->y, to_real(30));
    ear.dx = to_real(50);
    size_t mark = guarded_mark();
    graze_shapes one = graze_one(&ear), many = twice(&one);
    graze_targets targets = {.group = p->events % 2 ? FIRST : WALLS,
                             .slots = p->events % 3 ? 0 : 2};
    graze_move_result tried;
    graze_report report;
    switch (p->events % 7) {
    case 0: graze_world_query(world, &targets, &one, NULL, &(graze_pairs){0}); break;
    case 1: graze_world_pick(world, &targets, &many, NULL, &(graze_pairs){0}); break;
    case 2: graze_world_cast(world, &targets, &many, NULL, &(graze_hits){0}); break;
    case 3: graze_world_cast_all(world, &targets, &one, NULL, &(graze_hits){0}); break;
    case 4: graze_world_draw(world, 0, NULL, &(graze_lines){0}); break;
    case 5: OK(graze_body_try_move(world, event->a, to_real(3), to_real(40), NULL, &tried)); break;
    default: OK(graze_relationship_report(world, event->relationship, &report));
    }
    guarded_release(mark);
}

static void build_pen(pen *p, rng *random, bool swept, bool balls_meet)
{
    p->world = rig_world(0);
    double elasticity = random_below(random, 3) / 2.0;
    graze_relationship_desc relationships[] = {
        {.second = WALLS,
         .response = response_of(GRAZE_BOUNCE_FIRST, random_below(random, 3) / 2.0)},
        {.response = response_of(GRAZE_BOUNCE_BOTH, elasticity), .disabled = !balls_meet}};
    for (uint32_t k = 0, first = random_below(random, 2); k < 2; k++) {
        graze_relationship_desc desc = relationships[k ^ first];
        desc.swept = swept, desc.events = ALL_EVENTS, desc.callback = look_around, desc.context = p;
        relate(p->world, desc);
    }
    for (int k = 0; k < 5; k++)
        p->corner[k] =
            at_angle((point){0, 0}, (72 * k + random_between(random, -12, 12)) * DEGREES, 100);
    p->corner[5] = p->corner[0];
    for (const point *c = p->corner; c < p->corner + 5; c++)
        add_body(p->world, WALLS,
                 graze_segment(to_real(c[0].x), to_real(c[0].y), to_real(c[1].x), to_real(c[1].y)),
                 0, 0);
}

static void add_ball(pen *p, graze_shape shape, double x, double y)
{
    p->radius[p->count] = from_real(shape.radius);
    p->balls[p->count++] = add_body(p->world, FIRST, shape, x, y);
}

static point place_of(const pen *p, uint32_t ball)
{
    graze_body_state state = state_of(p->world, p->balls[ball]);
    return (point){from_real(state.x), from_real(state.y)};
}

static void step_pen(pen *p)
{
    OK(graze_world_advance(p->world, to_real(1)));
    step(p->world);
}

static void expect_inside(const pen *p, int frame)
{
    for (uint32_t k = 0; k < p->count; k++)
        for (const point *c = p->corner; c < p->corner + 5; c++) {
            point at = place_of(p, k);
            double room =
                ((c[1].x - c[0].x) * (at.y - c[0].y) - (c[1].y - c[0].y) * (at.x - c[0].x)) /
                distance_between(c[0], c[1]);
            if (room < p->radius[k] - 0.02)
                cr_assert_fail("seed %d, frame %d: ball %u has %g of room", (int)p->seed, frame, k,
                               room);
        }
}

static void rack_balls(pen *p, rng *random)
{
    for (int k = 0; k < BALLS; k++) {
        int row = k / 5;
        add_ball(p, circle_shape(0, 0, random_between(random, 2, 5)),
                 12 * (k % 5) - 24 + random_between(random, -1, 1), 12 * row - 24);
    }
}

static void strike(pen *p, rng *random, double speed)
{
    set_velocity(p->world, p->balls[random_below(random, p->count)],
                 random_between(random, -speed, speed), random_between(random, -speed, speed));
}

Test(laws, no_ball_is_knocked_through_a_wall_or_into_another)
{
    for (uint64_t seed = 0; seed < 40 * repeats(); seed++) {
        size_t mark = guarded_mark();
        rng random = {seed};
        pen p = {.seed = seed};
        build_pen(&p, &random, true, true);
        rack_balls(&p, &random);
        for (int frame = 0; frame < 30; frame++) {
            strike(&p, &random, 300);
            step_pen(&p);
            expect_inside(&p, frame);
            for (uint32_t a = 0; a < p.count; a++)
                for (uint32_t b = 0; b < a; b++)
                    if (distance_between(place_of(&p, a), place_of(&p, b)) <
                        p.radius[a] + p.radius[b] - 0.02)
                        cr_assert_fail("seed %d, frame %d: balls %u and %u overlap", (int)seed,
                                       frame, a, b);
        }
        guarded_release(mark);
    }
}

Test(laws, a_chain_of_balls_keeps_its_order)
{
    for (uint64_t seed = 0; seed < 100 * repeats(); seed++) {
        size_t mark = guarded_mark();
        rng random = {seed};
        graze_world *world = rig_world(0);
        double elasticity = random_below(&random, 3) / 2.0, x = 0,
               speed = random_between(&random, 10, 400), last_gap = 0;
        relate(world, (graze_relationship_desc){
                          .swept = true, .response = response_of(GRAZE_BOUNCE_BOTH, elasticity)});
        uint32_t count = (uint32_t)random_int(&random, 3, 12), first = random_below(&random, count);
        graze_body balls[12] = {0};
        for (uint32_t k = 0; k < count; k++)
            balls[(k + first) % count] = add_body(world, FIRST, circle_shape(0, 0, 4), 0, 0);
        for (uint32_t k = 0; k < count; k++) {
            double gap = random_one_in(&random, 2) ? 0 : random_between(&random, 0, 3);
            OK(graze_body_teleport(world, balls[k], to_real(x += 8 + gap), 0));
            last_gap += k ? gap : 0;
        }
        set_velocity(world, balls[0], speed, 0);
        OK(graze_world_advance(world, to_real(1)));
        step(world);
        for (uint32_t k = 1; k < count; k++)
            cr_assert_geq(from_real(state_of(world, balls[k]).x - state_of(world, balls[k - 1]).x),
                          7.99, "seed %d, ball %u", (int)seed, k);
        if (elasticity == 1 && speed > last_gap + 1)
            WITHIN(state_of(world, balls[count - 1]).x, x + speed - last_gap, 0.1);
        guarded_release(mark);
    }
}

Test(laws, a_shape_of_no_thickness_stays_in_a_pen_of_segments)
{
    const graze_shape shapes[] = {point_shape(0, 0), circle_shape(0, 0, 0), box_shape(0, 0, 0, 0),
                                  box_shape(0, 0, 2, 0)};
    for (uint64_t seed = 0; seed < 40 * repeats(); seed++) {
        size_t mark = guarded_mark();
        rng random = {seed};
        pen p = {.seed = seed};
        build_pen(&p, &random, true, seed % 2);
        for (uint32_t k = 0; k < COUNT_OF(shapes); k++) add_ball(&p, shapes[k], 9.0 * k, 3.0 * k);
        for (int frame = 0; frame < 200; frame++) {
            strike(&p, &random, frame % 2 ? 200 : 10);
            step_pen(&p);
            expect_inside(&p, frame);
        }
        guarded_release(mark);
    }
}

Test(laws, a_shape_of_no_thickness_is_held_by_a_segment_that_it_lands_just_on)
{
    FOR_EACH_YARD(y, 64)
    {
        if (y->driver == BY_RESPONSE) continue;
        yard_shape(y, y->seed / 32 % 2 ? GRAZE_BOX : GRAZE_CIRCLE, 0, 0);
        yard_segment(y, STILL, (point){-50, 0}, (point){50, 0});
        yard_start(y, 0, 4);
        for (int k = 0; k < 8; k++) yard_step(y, 1, -1);
        HOLDS(y, y->at.y >= 0 && y->at.y <= 2 * y->tolerance && fabs(y->at.x - 8) <= y->tolerance,
              "it slides along");
    }
}

Test(laws, a_world_without_room_for_a_chain_stops_it_and_says_what_it_needs)
{
    graze_world_desc desc = rig_desc(0);
    desc.pairs = 8;
    graze_world *world = world_from(&desc);
    relate(world,
           (graze_relationship_desc){.swept = true, .response = response_of(GRAZE_BOUNCE_BOTH, 1)});
    graze_body balls[20];
    for (int k = 0; k < 20; k++)
        balls[k] = add_body(world, FIRST, circle_shape(0, 0, 4), 8.25 * k, 0);
    move_by(world, balls[0], 8, 0);
    graze_needs needs;
    OK(graze_world_step(world, NULL, &needs));
    cr_expect_gt(needs.pairs, 8);
    for (int k = 1; k < 20; k++)
        cr_expect_geq(from_real(state_of(world, balls[k]).x - state_of(world, balls[k - 1]).x),
                      7.99);
}

Test(laws, looking_changes_nothing)
{
    for (uint64_t seed = 0; seed < 24 * repeats(); seed++) {
        size_t mark = guarded_mark();
        pen pens[2] = {{.seed = seed}, {.seed = seed, .looks = true}};
        graze_body_state states[2][BALLS];
        for (pen *p = pens; p < pens + 2; p++) {
            rng random = {seed};
            build_pen(p, &random, seed % 3, seed % 4);
            rack_balls(p, &random);
            add_shape(p->world, p->balls[0], 1, circle_shape(3, 0, 3));
            OK(graze_body_set_default(p->world, p->balls[0], 1, false));
            for (int frame = 0; frame < 30; frame++) {
                strike(p, &random, seed % 3 ? 90 : 4);
                look_around(p->world, &(graze_event){.a = p->balls[0]}, p);
                step_pen(p);
            }
            for (int k = 0; k < BALLS; k++) states[p - pens][k] = state_of(p->world, p->balls[k]);
        }
        cr_assert(pens[0].events == pens[1].events && pens[0].events > 0, "seed %d: events",
                  (int)seed);
        for (int k = 0; k < BALLS; k++)
            cr_assert(states[0][k].x == states[1][k].x && states[0][k].y == states[1][k].y &&
                          states[0][k].vx == states[1][k].vx,
                      "seed %d", (int)seed);
        guarded_release(mark);
    }
}
