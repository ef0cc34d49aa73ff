/* world/walls/... and world/pool: circles that bounce off boxes, or off each other. */
#include "worlds.h"

enum { BALLS, WALLS, BALL_COUNT = 5000, WALL_COUNT = 1000, SIDE = 2000 };

typedef struct table {
    graze_world *world;
    graze_body_columns balls;
} table;

/* Every frame is a new throw. */
static void throw_balls(void *state, uint32_t frame)
{
    const graze_body_columns *balls = &((const table *)state)->balls;
    uint64_t seed = frame;
    for (uint32_t i = 0; i < BALL_COUNT; i++) {
        uint32_t column = i % 71, row = i / 71;
        balls->last_x[i] = 28 * (float)column + bench_between(&seed, 0, 19);
        balls->last_y[i] = 28 * (float)row + bench_between(&seed, 0, 19);
        balls->vx[i] = bench_between(&seed, -8, 8), balls->vy[i] = bench_between(&seed, -8, 8);
        balls->x[i] = balls->last_x[i] + balls->vx[i],
        balls->y[i] = balls->last_y[i] + balls->vy[i];
    }
}

static void step_table(void *state, const graze_options *options)
{
    bench_ok(graze_world_step(((const table *)state)->world, options, NULL));
}

static bench_digest digest_table(void *state)
{
    return bench_digest_group(((const table *)state)->world, BALLS);
}

static void table_case(bench *b, const bench_case *self)
{
    const graze_group_desc groups[] = {
        [BALLS] = {BALL_COUNT}, [WALLS] = {WALL_COUNT, .is_static = true}};
    const graze_world_desc desc = {
        .groups = groups, .group_count = 2, .relationships = 1, .pairs = 4 * BALL_COUNT};
    table t = {.world = bench_world(b, &desc, self->data)};
    uint64_t seed = 1;
    for (uint32_t i = 0; i < BALL_COUNT; i++)
        bench_body(t.world, BALLS, graze_circle(0, 0, 4), 0, 0);
    for (uint32_t i = 0; i < WALL_COUNT; i++) {
        float x = bench_between(&seed, 0, SIDE), y = bench_between(&seed, 0, SIDE);
        bench_body(t.world, WALLS, i % 2 ? graze_box(0, 0, 40, 4) : graze_box(0, 0, 4, 40), x, y);
    }
    bench_ok(graze_group_columns(t.world, BALLS, &t.balls));
    bench_backends(b, (bench_impl){&t, throw_balls, step_table, .digest = digest_table});
    bench_measure(b);
}

void bench_add_responses(bench_suite *suite)
{
    static const graze_relationship_desc
        plain = {.second = WALLS, .response = {GRAZE_BOUNCE_FIRST, .elasticity = 1}},
        swept = {.second = WALLS, .response = {GRAZE_BOUNCE_FIRST, .elasticity = 1}, .swept = true},
        pool = {.response = {GRAZE_BOUNCE_BOTH, .elasticity = 1}, .swept = true};
    bench_add(suite, table_case, "world/walls/plain")->data = &plain;
    bench_add(suite, table_case, "world/walls/swept")->data = &swept;
    bench_add(suite, table_case, "world/pool")->data = &pool;
}
