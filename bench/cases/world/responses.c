/* world/walls/... and world/pool: circles that bounce off boxes, or off each other. */
#include "worlds.h"

enum { BALLS, WALLS, BALL_COUNT = 5000, WALL_COUNT = 1000, SIDE = 2000 };

typedef struct table {
    graze_world *world;
    graze_body_columns balls;
} table;

/* The sides of the table turn balls back, and are no part of the step. */
static void roll_balls(void *state, uint32_t frame)
{
    (void)frame;
    const table *t = state;
    const graze_body_columns *balls = &t->balls;
    for (uint32_t i = 0; i < BALL_COUNT; i++) {
        if (balls->vx[i] > 0 ? balls->x[i] > SIDE : balls->x[i] < 0) balls->vx[i] = -balls->vx[i];
        if (balls->vy[i] > 0 ? balls->y[i] > SIDE : balls->y[i] < 0) balls->vy[i] = -balls->vy[i];
    }
    bench_ok(graze_world_advance(t->world, 1));
}

static void step_table(void *state, const graze_options *options)
{
    bench_ok(graze_world_step(((const table *)state)->world, options, NULL));
}

static bench_digest digest_table(void *state)
{
    return bench_digest_group(((const table *)state)->world, BALLS);
}

static table *make_table(bench *b, const graze_relationship_desc *relationship)
{
    const graze_group_desc groups[] = {
        [BALLS] = {.bodies = BALL_COUNT}, [WALLS] = {.bodies = WALL_COUNT, .is_static = true}};
    const graze_world_desc desc = {
        .groups = groups, .group_count = 2, .relationships = 1, .pairs = 4 * BALL_COUNT};
    table *t = bench_alloc(b, 1, sizeof *t);
    t->world = bench_world(b, &desc, relationship);
    uint64_t seed = 1;
    const float fastest = relationship->swept ? 8 : 2.5F;
    for (uint32_t i = 0; i < BALL_COUNT + WALL_COUNT; i++) {
        float x = bench_between(&seed, 0, SIDE), y = bench_between(&seed, 0, SIDE);
        float vx = bench_between(&seed, -fastest, fastest),
              vy = bench_between(&seed, -fastest, fastest);
        if (i < WALL_COUNT)
            bench_body(t->world, WALLS, i % 2 ? graze_box(0, 0, 40, 4) : graze_box(0, 0, 4, 40), x,
                       y);
        else
            bench_ok(graze_body_set_velocity(
                t->world, bench_body(t->world, BALLS, graze_circle(0, 0, 4), x, y), vx, vy));
    }
    bench_ok(graze_group_columns(t->world, BALLS, &t->balls));
    for (uint32_t frame = 0; frame < 20; frame++) roll_balls(t, frame), step_table(t, NULL);
    return t;
}

static void table_case(bench *b, const bench_case *self)
{
    for (uint32_t rank = 0; graze_backend_at(rank); rank++) {
        graze_backend backend = graze_backend_at(rank);
        if (bench_wants(b, graze_backend_name(backend)))
            bench_backend(b, backend,
                          (bench_impl){make_table(b, self->data), roll_balls, step_table,
                                       .digest = digest_table});
    }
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
