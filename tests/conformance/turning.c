/* Swings, and bodies that turn. */
#include "conformance.h"

#define TURNING_KINDS                                                                              \
    GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT, GRAZE_SEGMENT, GRAZE_CAPSULE, GRAZE_ROTATED_BOX

static void known_swings(trial *t)
{
    static const graze_shape rod = {.kind = GRAZE_SEGMENT, TO(120, 0)}, ball = {CIRCLE(0, 100, 50)};
    static const graze_turn forth = {.sine = GRAZE_REAL(1)}, back = {.sine = GRAZE_REAL(-1)};
    graze_hit hit;
    EXPECT_OK(t, graze_shape_swing(&rod, &forth, &ball, NULL, &t->options, &hit));
    EXPECT(t, hit.outcome == GRAZE_HIT && is_near(hit.t, GRAZE_REAL(2.0 / 3)));
    EXPECT(t, is_near(hit.ny, GRAZE_REAL(-0.5)));
    EXPECT_OK(t, graze_shape_swing(&rod, &back, &ball, NULL, &t->options, &hit));
    EXPECT(t, hit.outcome == GRAZE_MISS);
}

/* Draws the targets, the shapes that swing, and then a turn for each of those. */
static void swings(trial *t)
{
    const recipe how = {{TURNING_KINDS}, t->count < 61 ? t->count : 61, 32, 7000};
    const graze_shapes targets = draw_scene(t, &how), shapes = draw_scene(t, &how);
    graze_turn *turns = TAKE(t, graze_turn, how.count);
    for (uint32_t i = 0; i < how.count; i++) {
        turns[i].x = shapes.x0[i] + draw_about_zero(t, 8);
        turns[i].y = shapes.y0[i] + draw_about_zero(t, 8);
        turns[i].cosine = draw_about_zero(t, 1);
        turns[i].sine = draw_about_zero(t, 1);
    }
    graze_hits hits = take_hits(t, how.count);
    HASH_STATUS(t, graze_swing(&shapes, turns, &targets, NULL, &t->options, &hits));
    hash_hits(t, &hits);

    graze_grid *grid = NULL;
    const size_t size = graze_grid_size(how.count);
    EXPECT_OK(t, graze_grid_init(take(t, size), size, how.count, &grid));
    t->options.swept = true;
    EXPECT_OK(t, graze_grid_build(grid, &targets, &t->options));
    HASH_STATUS(t, graze_grid_swing(grid, &shapes, turns, NULL, &t->options, &hits));
    hash_hits(t, &hits);
    HASH_STATUS(t, graze_grid_swing_all(grid, &shapes, turns, NULL, &t->options, &hits));
    hash_hits(t, &hits);
}

enum { FALLERS, PADDLES };

static void hash_meeting(graze_world *world, const graze_event *e, void *context)
{
    (void)world;
    hash_reals(context, (graze_real[]){e->nx, e->ny, e->t, e->x, e->y}, 5);
}

/* Boxes and balls, each at a drawn x, above a plank that will rock and beside a blade that spins.
 */
static graze_world *take_mill(trial *t, uint32_t fallers, graze_body paddles[2])
{
    static const graze_body_desc plank = {.shape = {BOX(-60, -4, 60, 4)}};
    static const graze_body_desc blade = {{GRAZE_CAPSULE, TO(40, 0), .radius = GRAZE_REAL(1)},
                                          .x = GRAZE_REAL(70),
                                          .y = GRAZE_REAL(20)};
    static const graze_shape shapes[] = {{BOX(-3, 0, 3, 8)}, {CIRCLE(0, 3, 3)}};
    const graze_group_desc groups[] = {{.bodies = fallers}, {.bodies = 2, .turns = true}};
    const graze_world_desc desc = {groups, NULL, 2, 1, .pairs = 4 * fallers, .up = GRAZE_PLUS_Y};
    const size_t size = graze_world_size(&desc);
    graze_world *world = NULL;
    EXPECT_OK(t, graze_world_init(take(t, size), size, &desc, &world));
    EXPECT_OK(t, graze_body_add(world, PADDLES, &plank, &paddles[0]));
    EXPECT_OK(t, graze_body_add(world, PADDLES, &blade, &paddles[1]));
    EXPECT_OK(t, graze_body_set_spin(world, paddles[1], GRAZE_REAL(0.75)));
    for (uint32_t i = 0; i < fallers; i++) {
        const graze_body_desc faller = {shapes[i % 2], .x = draw_about_zero(t, 55),
                                        .y = GRAZE_REAL(6)};
        EXPECT_OK(t, graze_body_add(world, FALLERS, &faller, NULL));
    }
    return world;
}

/* They fall by their velocities, or by the mover if the relationship is manual. */
static void run_mill(trial *t, const graze_relationship_desc *relationship)
{
    graze_body paddles[2] = {0};
    graze_body_columns fallers;
    graze_world *world = take_mill(t, t->count == SMALL_TIER ? 4 : 16, paddles);
    EXPECT_OK(t, graze_relationship_add(world, relationship, NULL));
    EXPECT_OK(t, graze_group_columns(world, FALLERS, &fallers));
    for (int32_t frame = 0; frame < 10; frame++) {
        const int32_t tilt = frame < 4 ? frame : 8 - frame;
        EXPECT_OK(
            t, graze_body_set_turn(world, paddles[0], GRAZE_REAL(20), graze_real_from_int(tilt)));
        EXPECT_OK(t, graze_world_advance(world, GRAZE_REAL(1)));
        for (uint32_t row = 0; row < fallers.count; row++) {
            graze_body body = 0;
            EXPECT_OK(t, graze_group_at(world, FALLERS, row, &body));
            if (relationship->manual)
                EXPECT_OK(t, graze_body_move(world, body, 0, GRAZE_REAL(-1), NULL, NULL));
            else
                fallers.vy[row] -= GRAZE_REAL(0.5);
        }
        HASH_STATUS(t, graze_world_step(world, &t->options, NULL));
        hash_reals(t, fallers.x, fallers.count);
        hash_reals(t, fallers.y, fallers.count);
    }
    t->memory_used = 0;
}

static void bodies(trial *t)
{
    static const graze_relationship_desc relationships[] = {
        {.swept = true},
        {.response.kind = GRAZE_BOUNCE_FIRST, .one_way = GRAZE_PLUS_Y},
        {.response.kind = GRAZE_BOUNCE_FIRST, .swept = true},
        {.response.kind = GRAZE_MOVE_FIRST, .manual = true}};
    for (uint32_t k = 0; k < LENGTH(relationships); k++) {
        graze_relationship_desc desc = relationships[k];
        desc.second = PADDLES, desc.events = GRAZE_OCCURRED;
        desc.callback = hash_meeting, desc.context = t;
        run_mill(t, &desc);
    }
}

static const check checks[] = {
    {"swings", swings, {0xcd3be755, 0x47834c48}, {0x8a4ff610, 0xee90c88d}},
    {"bodies", bodies, {0x864fb0ab, 0xf509089e}, {0xf5312e55, 0x8237571f}},
};

const part turning_part = {"turning", known_swings, checks, LENGTH(checks)};
