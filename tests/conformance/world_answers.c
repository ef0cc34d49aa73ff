/* Known answers of relationships and events. */
#include "world.h"

#define SQUARE BOX(-16, -16, 16, 16)

graze_world *take_world(trial *t, const graze_world_desc *desc)
{
    size_t size = graze_world_size(desc);
    graze_world *world = NULL;
    EXPECT_OK(t, graze_world_init(take(t, size), size, desc, &world));
    return world;
}

/* It replaces the last one, as all do in this file. */
static graze_world *take_small_world(trial *t, const graze_relationship_desc *relationship)
{
    static const graze_group_desc groups[] = {{.bodies = 4}, {.bodies = 4}};
    static const graze_world_desc desc = {
        .groups = groups, .group_count = 2, .relationships = 1, .pairs = 8, .events = 16};
    t->memory_used = 0;
    graze_world *world = take_world(t, &desc);
    if (relationship) EXPECT_OK(t, graze_relationship_add(world, relationship, NULL));
    return world;
}

typedef struct known_response {
    graze_response response;
    graze_body_desc before[2];
    graze_real after[2][4]; /* x, y, vx, vy */
} known_response;

#define MOTION(x, y, vx, vy)                                                                       \
    {                                                                                              \
        GRAZE_REAL(x), GRAZE_REAL(y), GRAZE_REAL(vx), GRAZE_REAL(vy)                               \
    }

static const known_response known_responses[] = {
    {{.kind = GRAZE_MOVE_BOTH},
     {{.shape = {SQUARE}}, {.shape = {SQUARE}, .x = GRAZE_REAL(20)}},
     {MOTION(-6, 0, 0, 0), MOTION(26, 0, 0, 0)}},
    {{.kind = GRAZE_MOVE_FIRST},
     {{.shape = {SQUARE}}, {.shape = {SQUARE}, .x = GRAZE_REAL(20)}},
     {MOTION(-12, 0, 0, 0), MOTION(20, 0, 0, 0)}},
    {{.kind = GRAZE_BOUNCE_BOTH, .elasticity = GRAZE_REAL(1)},
     {{.shape = {CIRCLE(0, 0, 16)}, .vx = GRAZE_REAL(100)},
      {.shape = {CIRCLE(0, 0, 16)}, .x = GRAZE_REAL(20), .vx = GRAZE_REAL(-100)}},
     {MOTION(-6, 0, -100, 0), MOTION(26, 0, 100, 0)}},
    {{.kind = GRAZE_BOUNCE_SECOND, .elasticity = GRAZE_REAL(1)},
     {{.shape = {SQUARE}}, {.shape = {SQUARE}, .x = GRAZE_REAL(20), .vx = GRAZE_REAL(-100)}},
     {MOTION(0, 0, 0, 0), MOTION(32, 0, 100, 0)}},
    {{.kind = GRAZE_BOUNCE_FIRST, .elasticity = GRAZE_REAL(0.9)},
     {{.shape = {CIRCLE(0, 0, 8)}, .vx = GRAZE_REAL(150), .vy = GRAZE_REAL(-100)},
      {.shape = {BOX(-100, -20, 100, -4)}}},
     {MOTION(0, 4, 150, 90), MOTION(0, 0, 0, 0)}},
    {{.kind = GRAZE_BOUNCE_FIRST, .elasticity = GRAZE_REAL(0.9)},
     {{.shape = {CIRCLE(0, 0, 8)}, .vx = GRAZE_REAL(150), .vy = GRAZE_REAL(100)},
      {.shape = {BOX(-100, -20, 100, -4)}}},
     {MOTION(0, 4, 150, 100), MOTION(0, 0, 0, 0)}},
};

static void expect_motion(trial *t, graze_world *world, graze_body body, const graze_real wanted[4])
{
    graze_body_state *is = TAKE(t, graze_body_state, 1);
    EXPECT_OK(t, graze_body_get(world, body, is));
    EXPECT(t, is_near(is->x, wanted[0]) && is_near(is->y, wanted[1]));
    EXPECT(t, is_near(is->vx, wanted[2]) && is_near(is->vy, wanted[3]));
}

static void expect_response(trial *t, const known_response *known)
{
    graze_world *world =
        take_small_world(t, &(graze_relationship_desc){.second = 1, .response = known->response});
    graze_body bodies[2] = {0};
    for (uint32_t k = 0; k < 2; k++)
        EXPECT_OK(t, graze_body_add(world, k, &known->before[k], &bodies[k]));
    EXPECT_OK(t, graze_world_step(world, &t->options, NULL));
    for (uint32_t k = 0; k < 2; k++) expect_motion(t, world, bodies[k], known->after[k]);
}

/* The types of a step's events, as the digits of a decimal number. */
static uint32_t types_of_step(trial *t, graze_world *world)
{
    const graze_event *events = NULL;
    uint32_t count = 0, types = 0;
    EXPECT_OK(t, graze_world_step(world, &t->options, NULL));
    EXPECT_OK(t, graze_world_take_events(world, &events, &count));
    for (uint32_t k = 0; k < count; k++) types = 10 * types + events[k].type;
    return types;
}

static const graze_body_desc square_body = {.shape = {SQUARE}};

static void a_pair_lasts_until_a_body_is_replaced(trial *t)
{
    static const graze_relationship_desc all = {.events =
                                                    GRAZE_STARTED | GRAZE_OCCURRED | GRAZE_ENDED};
    graze_world *world = take_small_world(t, &all);
    graze_body old = 0, replacement = 0;
    EXPECT_OK(t, graze_body_add(world, 0, &square_body, NULL));
    EXPECT_OK(t, graze_body_add(world, 0, &square_body, &old));
    for (int32_t run = 0; run < 3; run++) {
        EXPECT_OK(t, graze_body_set_position(world, old, graze_real_from_int(run - 1), 0));
        EXPECT(t, types_of_step(t, world) == (run ? 2 : 12));
    }
    EXPECT_OK(t, graze_body_remove(world, old));
    EXPECT_OK(t, graze_body_add(world, 0, &square_body, &replacement));
    EXPECT(t, graze_body_row(replacement) == graze_body_row(old));
    EXPECT(t, graze_body_remove(world, old) == GRAZE_STALE_HANDLE);
    EXPECT(t, types_of_step(t, world) == 412);
}

static void remove_both(graze_world *world, const graze_event *event, void *context)
{
    if (event->type != GRAZE_OCCURRED) return;
    EXPECT_OK(context, graze_body_remove(world, event->a));
    EXPECT_OK(context, graze_body_remove(world, event->b));
}

static void one_bullet_takes_one_enemy(trial *t)
{
    graze_world *world =
        take_small_world(t, &(graze_relationship_desc){.second = 1,
                                                       .events = GRAZE_OCCURRED | GRAZE_ENDED,
                                                       .callback = remove_both,
                                                       .context = t});
    for (uint32_t k = 0; k < 4; k++) EXPECT_OK(t, graze_body_add(world, k > 0, &square_body, NULL));
    EXPECT(t, types_of_step(t, world) == 24);
    graze_body_columns *enemies = TAKE(t, graze_body_columns, 1);
    EXPECT_OK(t, graze_group_columns(world, 1, enemies));
    EXPECT(t, enemies->bodies == 2);
}

/* In the corner of two tiles, a body loses its speed and gets no kick upward. */
static void floor_and_wall_each_bounce(trial *t)
{
    static const uint8_t cells[] = {0, 1, 1, 0};
    static const graze_tile_map_desc corner = {.columns = 2,
                                               .rows = 2,
                                               .origin_x = GRAZE_REAL(-16),
                                               .origin_y = GRAZE_REAL(-16),
                                               .cell_width = GRAZE_REAL(16),
                                               .cell_height = GRAZE_REAL(16),
                                               .cells = cells};
    static const graze_body_desc runner = {
        .shape = {BOX(-8.3, -0.1, 7.7, 31.9)}, .vx = GRAZE_REAL(-250), .vy = GRAZE_REAL(-12)};
    graze_world *world = take_small_world(t, NULL);
    graze_relationship_desc *bounce = TAKE(t, graze_relationship_desc, 1);
    size_t size = graze_tile_map_size(&corner);
    bounce->response.kind = GRAZE_BOUNCE_FIRST;
    EXPECT_OK(t, graze_tile_map_init(take(t, size), size, &corner, &bounce->map));
    EXPECT_OK(t, graze_relationship_add(world, bounce, NULL));
    graze_body body = 0;
    EXPECT_OK(t, graze_body_add(world, 0, &runner, &body));
    EXPECT_OK(t, graze_world_step(world, &t->options, NULL));
    expect_motion(t, world, body, (const graze_real[])MOTION(8.3, 0.1, 0, 0));
}

static void count_event(graze_world *world, const graze_event *event, void *context)
{
    (void)world;
    ((uint32_t *)context)[event->type == GRAZE_ENDED]++;
}

enum { SMALL_BODIES = 64, SMALL_PAIRS = 128 };
#define SMALL_SIZE (GRAZE_WORLD_SIZE(1, SMALL_PAIRS, 0) + GRAZE_GROUP_SIZE(SMALL_BODIES, 0, 0))
_Static_assert(sizeof(void *) > 4 || GRAZE_VECTOR_PADDING > 4 || SMALL_SIZE <= 12288,
               "a small world must fit 12 KB on a microcontroller");

/* Boxes and circles in a line, where each meets the next two, and the first three more. */
static graze_world *take_full_world(trial *t, uint32_t counts[2])
{
    static const graze_group_desc group = {.bodies = SMALL_BODIES};
    static const graze_world_desc desc = {
        .groups = &group, .group_count = 1, .relationships = 1, .pairs = SMALL_PAIRS};
    static const graze_shape shapes[] = {{BOX(0, -5, 10, 5)}, {CIRCLE(5, 0, 5)}};
    graze_world *world = NULL;
    t->memory_used = 0;
    EXPECT_OK(t, graze_world_init(take(t, SMALL_SIZE), SMALL_SIZE, &desc, &world));
    graze_relationship_desc relationship = {.events = GRAZE_STARTED | GRAZE_ENDED,
                                            .callback = count_event};
    relationship.context = counts;
    EXPECT_OK(t, graze_relationship_add(world, &relationship, NULL));
    for (int32_t k = 0; k < SMALL_BODIES; k++) {
        graze_body_desc body = {.shape = shapes[k % 2], .x = graze_real_from_int(4 * k)};
        if (k == 0) body.shape.x1 = GRAZE_REAL(22);
        EXPECT_OK(t, graze_body_add(world, 0, &body, NULL));
    }
    return world;
}

static void a_full_small_world_tracks_every_pair(trial *t)
{
    uint32_t counts[2] = {0};
    graze_world *world = take_full_world(t, counts);
    for (int run = 0; run < 2; run++) EXPECT_OK(t, graze_world_step(world, &t->options, NULL));
    EXPECT(t, counts[0] == SMALL_PAIRS && counts[1] == 0);
    EXPECT_OK(t, graze_relationship_set_enabled(world, 0, false));
    EXPECT(t, counts[0] == SMALL_PAIRS && counts[1] == SMALL_PAIRS);
}

void world_known_answers(trial *t)
{
    for (uint32_t k = 0; k < LENGTH(known_responses); k++) expect_response(t, &known_responses[k]);
    a_pair_lasts_until_a_body_is_replaced(t);
    one_bullet_takes_one_enemy(t);
    floor_and_wall_each_bounce(t);
    a_full_small_world_tracks_every_pair(t);

#ifndef CONFORMANCE_NO_MALLOC
    graze_world *world = NULL;
    EXPECT_OK(t, graze_world_create(&(graze_world_desc){0}, &world));
    EXPECT_OK(t, graze_world_step(world, NULL, NULL));
    graze_world_destroy(world);
#endif
}
