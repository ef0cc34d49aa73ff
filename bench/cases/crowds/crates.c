/* crowd/blocking/: characters on a floor who walk to and fro, and stop each other or push crates.
 */
#include "bench/cases/world/worlds.h"
#include "jam.h"

enum { WALKERS, CRATES, FLOORS, A_FLOOR = 50, SPACING = 40 };

typedef struct street {
    graze_world *world;
    uint32_t count;
    float *dx, *dy;
} street;

static void choose_runs(void *state, uint32_t frame)
{
    const street *s = state;
    for (uint32_t k = 0; k < s->count; k++)
        s->dx[k] = (frame / 30 + k) % 2 ? 2 : -2, s->dy[k] = -0.25F;
}

static void walk(void *state, const graze_options *options)
{
    const street *s = state;
    bench_ok(graze_group_move(s->world, WALKERS, s->dx, s->dy, s->count, NULL, NULL));
    bench_ok(graze_world_step(s->world, options, NULL));
}

static bench_digest digest_walkers(void *state)
{
    return bench_digest_group(((const street *)state)->world, WALKERS);
}

static void street_case(bench *b, const bench_case *self)
{
    const uint32_t count = self->shapes, crates = self->variant ? count : 0;
    const graze_group_desc groups[] = {
        {.bodies = count}, {.bodies = crates}, {count / A_FLOOR, .is_static = true}};
    const graze_relationship_desc relationships[] = {
        {.second = FLOORS, .response.kind = GRAZE_MOVE_FIRST},
        {.blocking = 1},
        {.first = CRATES, .second = FLOORS, .response.kind = GRAZE_MOVE_FIRST},
        {.second = CRATES, .pushable = 1}};
    street *s = bench_alloc(b, 1, sizeof *s);
    *s =
        (street){bench_world(b, &(graze_world_desc){groups, NULL, 3, 4, count, .up = GRAZE_PLUS_Y},
                             relationships),
                 count, bench_alloc(b, count, sizeof(float)), bench_alloc(b, count, sizeof(float))};
    for (uint32_t k = 0; k < count; k++) {
        const uint32_t floor = k / A_FLOOR;
        const float x = (float)(k % A_FLOOR * SPACING), y = 50 * (float)floor;
        if (x == 0)
            bench_body(s->world, FLOORS, graze_box(-1000, -10, A_FLOOR * SPACING + 1000, 0), 0, y);
        if (crates) bench_body(s->world, CRATES, graze_box(0, 0, 12, 12), x + 15, y);
        bench_body(s->world, WALKERS, graze_box(0, 0, 10, 24), x, y);
    }
    bench_backend(b, graze_backend_at(0),
                  (bench_impl){s, choose_runs, walk, .digest = digest_walkers});
    bench_measure(b);
}

void bench_add_crates(bench_suite *suite)
{
    for (uint32_t count = 1000; count <= 10000; count *= 10) {
        bench_case *added = bench_add(suite, street_case, "crowd/blocking/%u", count);
        added->shapes = count;
        if (count > 1000) bench_relate(added, BENCH_GROWTH, "crowd/blocking/%u", count / 10);
    }
    bench_case *pushing = bench_add(suite, street_case, "crowd/pushing/1000");
    pushing->shapes = 1000, pushing->variant = true;
}
