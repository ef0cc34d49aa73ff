#include "tests/world/rig.h"

#include <graze/collide.h>

typedef struct known_response {
    uint32_t kind;
    bool circles;
    double masses[2], elasticity, vx[2];
    double end_x[2], end_vx[2];
} known_response;

/* Two shapes 32 across, centred on x = 0 and 20. */
static const known_response known[] = {
    {GRAZE_TRIGGER, false, {0, 0}, 0, {5, -5}, {0, 20}, {5, -5}},
    {GRAZE_MOVE_BOTH, false, {0, 0}, 0, {5, -5}, {-6, 26}, {5, -5}},
    {GRAZE_MOVE_FIRST, false, {0, 0}, 0, {0, 0}, {-12, 20}, {0, 0}},
    {GRAZE_MOVE_SECOND, true, {0, 0}, 0, {0, 0}, {0, 32}, {0, 0}},
    {GRAZE_MOVE_BOTH, true, {1, 3}, 0, {0, 0}, {-9, 23}, {0, 0}},
    {GRAZE_MOVE_BOTH, true, {0, 3}, 0, {0, 0}, {-12, 20}, {0, 0}},
    {GRAZE_MOVE_BOTH, false, {30000, 30000}, 0, {0, 0}, {-6, 26}, {0, 0}},
    {GRAZE_BOUNCE_BOTH, true, {0, 0}, 1, {100, -100}, {-6, 26}, {-100, 100}},
    {GRAZE_BOUNCE_BOTH, true, {1, 3}, 0, {100, 0}, {-9, 23}, {25, 25}},
    {GRAZE_BOUNCE_BOTH, true, {1, 1}, 1, {-1, 1}, {-6, 26}, {-1, 1}},
    {GRAZE_BOUNCE_SECOND, false, {0, 0}, 1, {0, -100}, {0, 32}, {0, 100}},
    {GRAZE_BOUNCE_FIRST, false, {0, 0}, 0.5, {10, -10}, {-12, 20}, {-20, -10}},
};

static graze_response response_for(const known_response *row)
{
    graze_response response = response_of(row->kind, row->elasticity);
    response.first_mass = to_real(row->masses[0]), response.second_mass = to_real(row->masses[1]);
    return response;
}

/* The bits of `form` choose a group with itself, events, a mirror image and a far-off place. */
static void check_response(const known_response *row, uint32_t form)
{
    graze_world *world = rig_world(0);
    uint32_t second = form & 1 ? FIRST : SECOND;
    double sign = form & 4 ? -1 : 1, origin = form & 8 ? 4096 : 0;
    graze_shape shape = row->circles ? circle_shape(0, 0, 16) : box_shape(-16, -16, 16, 16);
    graze_body bodies[] = {add_body(world, FIRST, shape, origin, origin),
                           add_body(world, second, shape, origin + 20 * sign, origin)};
    for (int k = 0; k < 2; k++) set_velocity(world, bodies[k], sign * row->vx[k], 0);
    relate(world, (graze_relationship_desc){.second = second,
                                            .response = response_for(row),
                                            .events = form & 2 ? GRAZE_OCCURRED : 0});
    taken raised = step(world);
    for (int k = 0; k < 2; k++) {
        IS_AT(world, bodies[k], origin + sign * row->end_x[k], origin);
        MOVES_AT(world, bodies[k], sign * row->end_vx[k], 0);
    }
    cr_assert_eq(raised.count, form & 2 ? 1 : 0);
    if (!raised.count) return;
    NEAR(raised.events->nx, -sign);
    NEAR(raised.events->depth, 12);
    NEAR(raised.events->x, origin + 10 * sign);
}

Test(responses, known_answers)
{
    for (uint32_t k = 0; k < COUNT_OF(known); k++)
        for (uint32_t form = 0; form < 16; form++) {
            size_t mark = guarded_mark();
            check_response(&known[k], form);
            guarded_release(mark);
        }
}

Test(responses, the_same_on_plain_columns)
{
    for (const known_response *row = known; row < known + COUNT_OF(known); row++) {
        graze_real x[] = {0, to_real(20)}, y[2] = {0}, radius[] = {to_real(16), to_real(16)};
        graze_real vx[] = {to_real(row->vx[0]), to_real(row->vx[1])}, vy[2] = {0};
        graze_shapes circles = graze_circles(x, y, radius, 2);
        graze_pairs pair = {.a = &(uint32_t){0}, .b = &(uint32_t){1}, .count = 1};
        graze_hits hits = guarded_hits(1);
        OK(graze_contact(&circles, &circles, &pair, NULL, &hits));

        graze_real masses[] = {to_real(row->masses[0]), to_real(row->masses[1])};
        graze_response response = response_of(row->kind, row->elasticity);
        graze_response_side all = {.x = x, .y = y, .vx = vx, .vy = vy, .mass = masses, .count = 2};
        OK(graze_respond(&hits, &response, &all, &all));
        for (int k = 0; k < 2; k++) {
            NEAR(x[k], row->end_x[k]);
            NEAR(vx[k], row->end_vx[k]);
        }
    }
}

Test(responses, bad_columns_change_nothing)
{
    uint32_t a[] = {0, 0}, b[] = {0, 1};
    graze_real one[] = {to_real(1), to_real(1)}, x = 0, y = 0, mass = to_real(-1);
    graze_hits hits = {.a = a, .b = b, .nx = one, .ny = one, .depth = one, .count = 2};
    graze_response_side ball = {.x = &x, .y = &y, .count = 1}, walls = {.count = 1};
    graze_response move = {.kind = GRAZE_MOVE_FIRST}, bounce = {.kind = GRAZE_BOUNCE_FIRST};
    GIVES(graze_respond(&hits, &move, &ball, &walls), GRAZE_OUT_OF_RANGE);
    walls.count = 2;
    GIVES(graze_respond(&hits, &bounce, &ball, &walls), GRAZE_NULL_POINTER);
    GIVES(graze_respond(NULL, &move, &ball, &walls), GRAZE_NULL_POINTER);
    ball.mass = &mass;
    GIVES(graze_respond(&hits, &move, &ball, &walls), GRAZE_BAD_VALUE);
    cr_assert(x == 0 && y == 0);
    ball.mass = NULL;
    OK(graze_respond(&hits, &move, &ball, &walls));
    NEAR(x, 2);
}

Test(responses, a_ball_on_a_floor_bounces_only_when_it_falls)
{
    for (int vy = -100; vy <= 100; vy += 200) {
        graze_world *world = rig_world(0);
        graze_body ball = add_body(world, FIRST, circle_shape(0, 0, 8), 0, 0);
        add_box(world, WALLS, -100, -20, 100, -4);
        set_velocity(world, ball, 150, vy);
        relate(world, (graze_relationship_desc){.second = WALLS,
                                                .response = response_of(GRAZE_BOUNCE_FIRST, 0.9)});
        step(world);
        IS_AT(world, ball, 0, 4);
        MOVES_AT(world, ball, 150, vy < 0 ? 90 : 100);
    }
}

Test(responses, a_pair_is_tested_again_after_a_push)
{
    graze_world *world = rig_world(0);
    graze_body body = add_box(world, FIRST, 4, 14, 28, 22);
    add_box(world, WALLS, 0, 0, 16, 16);
    add_box(world, WALLS, 16, 0, 32, 16);
    relate(world, (graze_relationship_desc){
                      .second = WALLS, .response.kind = GRAZE_MOVE_FIRST, .events = ALL_EVENTS});
    RAISES(step(world), "so");
    IS_AT(world, body, 4, 16);
}

Test(responses, manual_physics_moves_only_the_pairs_asked_for)
{
    graze_world *world = rig_world(0);
    graze_body a = add_box(world, FIRST, 0, 0, 10, 10), b = add_box(world, SECOND, 8, 0, 18, 10);
    uint32_t id = relate(world, (graze_relationship_desc){.second = SECOND,
                                                          .response.kind = GRAZE_MOVE_FIRST,
                                                          .events = GRAZE_OCCURRED,
                                                          .manual = true});
    RAISES(step(world), "o");
    IS_AT(world, a, 0, 0);

    graze_event hit;
    move_by(world, a, 1, 0);
    OK(graze_relationship_apply(world, id, a, b, &hit));
    cr_assert(hit.type == GRAZE_OCCURRED && hit.a == a && hit.b == b);
    NEAR(hit.depth, 3);
    IS_AT(world, a, -2, 0);
    OK(graze_relationship_apply(world, id, a, b, &hit));
    cr_assert_eq(hit.type, 0);
    GIVES(graze_relationship_apply(world, id, b, a, NULL), GRAZE_OUT_OF_RANGE);
    RAISES(take_events(world), "");
}

Test(responses, a_push_clears_every_shape_of_both)
{
    rng random = {7};
    scatter where = {.spread = 6, .size = 10};
    uint32_t pushes = 0;
    graze_world *world = rig_world(0);
    graze_body a = add_box(world, FIRST, 0, 0, 1, 1), b = add_box(world, SECOND, 0, 0, 1, 1);
    relate(world, (graze_relationship_desc){.second = SECOND,
                                            .response.kind = GRAZE_MOVE_FIRST,
                                            .events = GRAZE_OCCURRED});
    for (int round = 0; round < 500; round++) {
        for (uint32_t slot = 0; slot < 3; slot++) {
            uint32_t kind = GRAZE_BOX + random_below(&random, has_convex_family() ? 6 : 3);
            add_shape(world, a, slot, random_shape(&random, kind, &where));
            add_shape(world, b, slot, random_shape(&random, GRAZE_MIXED, &where));
        }
        OK(graze_body_teleport(world, a, 0, 0));
        uint32_t events = step(world).count;
        graze_event left;
        OK(graze_body_contact(world, a, 0, b, 0, NULL, &left));
        cr_assert(events <= 1 && from_real(left.depth) < 0.005, "round %d leaves %g", round,
                  from_real(left.depth));
        pushes += events;
    }
    cr_assert_gt(pushes, 200);
}
