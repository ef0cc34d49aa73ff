/* turning/: a blade 120 long that turns 45 degrees a step through a crowd, beside what a user can
 * do with overlaps alone: test it at enough turns that none of the crowd fits between two. */
#include "bench/cases/world/worlds.h"

#include <math.h>

enum { CROWD = 20000, SIDE = 2000, BLADES = 50, MOST_HITS = 4096 };

/* The tip goes 5.9 in each, and an enemy is 8 across. Some that the tip only clips are missed. */
enum { SUB_STEPS = 16 };

static const float blade_length = 120, blade_radius = 1, enemy_radius = 4, step_angle = 0.78539816F;

typedef struct harvest {
    float x[CROWD], y[CROWD], radius[CROWD];
    graze_grid *grid;
    graze_world *world;
    graze_body bodies[BLADES];
    float hub_x[BLADES], hub_y[BLADES], angle;
    graze_hits hits;
    graze_pairs pairs;
    uint32_t last_struck_by[CROWD], swings, struck;
} harvest;

static graze_shape blade_at(const harvest *h, uint32_t k, float angle)
{
    return graze_capsule(h->hub_x[k], h->hub_y[k], h->hub_x[k] + blade_length * cosf(angle),
                         h->hub_y[k] + blade_length * sinf(angle), blade_radius);
}

static void face_for_frame(void *state, uint32_t frame)
{
    harvest *h = state;
    h->angle = step_angle * (float)(frame % 8), h->struck = 0;
}

static bench_digest digest_struck(void *state)
{
    return (bench_digest){.count = ((const harvest *)state)->struck};
}

static void swing_blades(void *state, const graze_options *options)
{
    harvest *h = state;
    for (uint32_t k = 0; k < BLADES; k++) {
        const graze_shape blade = blade_at(h, k, h->angle);
        const graze_shapes one = graze_one(&blade);
        const graze_turn turn = {h->hub_x[k], h->hub_y[k], cosf(step_angle), sinf(step_angle)};
        bench_ok(graze_grid_swing_all(h->grid, &one, &turn, NULL, options, &h->hits));
        h->struck += h->hits.count;
    }
}

static void query_sub_steps(void *state, const graze_options *options)
{
    harvest *h = state;
    for (uint32_t k = 0; k < BLADES; k++) {
        h->swings++;
        for (int part = 0; part <= SUB_STEPS; part++) {
            const graze_shape blade =
                blade_at(h, k, h->angle + step_angle * (float)part / SUB_STEPS);
            const graze_shapes one = graze_one(&blade);
            bench_ok(graze_grid_query(h->grid, &one, options, &h->pairs));
            for (uint32_t row = 0; row < h->pairs.count; row++) {
                h->struck += h->last_struck_by[h->pairs.b[row]] != h->swings;
                h->last_struck_by[h->pairs.b[row]] = h->swings;
            }
        }
    }
}

static harvest *sow_crowd(bench *b)
{
    harvest *h = bench_alloc(b, 1, sizeof *h);
    uint64_t seed = 16;
    for (uint32_t k = 0; k < CROWD; k++) {
        h->x[k] = bench_between(&seed, 0, SIDE), h->y[k] = bench_between(&seed, 0, SIDE);
        h->radius[k] = enemy_radius;
    }
    for (uint32_t k = 0; k < BLADES; k++)
        h->hub_x[k] = bench_between(&seed, 0, SIDE), h->hub_y[k] = bench_between(&seed, 0, SIDE);
    const graze_shapes crowd = graze_circles(h->x, h->y, h->radius, CROWD);
    h->grid = bench_grid(b, CROWD);
    bench_ok(graze_grid_build(h->grid, &crowd, NULL));
    h->hits = bench_hits(b, MOST_HITS), h->pairs = bench_pairs(b, MOST_HITS);
    return h;
}

static void measure_beside_sub_steps(bench *b, bench_impl impl)
{
    bench_backend(b, graze_backend_at(0), impl);
    bench_baseline(b, "sub-steps",
                   (bench_impl){impl.state, face_for_frame, query_sub_steps, digest_struck,
                                .tolerance = 0.03});
    bench_measure(b);
}

static void blade_case(bench *b, const bench_case *self)
{
    (void)self;
    measure_beside_sub_steps(
        b, (bench_impl){sow_crowd(b), face_for_frame, swing_blades, .digest = digest_struck});
}

static void face_bodies(void *state, uint32_t frame)
{
    harvest *h = state;
    face_for_frame(h, frame);
    for (uint32_t k = 0; k < BLADES; k++) {
        bench_ok(graze_body_set_turn(h->world, h->bodies[k], cosf(h->angle), sinf(h->angle)));
        bench_ok(graze_body_teleport(h->world, h->bodies[k], h->hub_x[k], h->hub_y[k]));
    }
}

static void step_blades(void *state, const graze_options *options)
{
    harvest *h = state;
    const graze_event *events;
    bench_ok(graze_world_advance(h->world, 1));
    bench_ok(graze_world_step(h->world, options, NULL));
    bench_ok(graze_world_take_events(h->world, &events, &h->struck));
}

static void blade_bodies_case(bench *b, const bench_case *self)
{
    (void)self;
    harvest *h = sow_crowd(b);
    const graze_group_desc groups[] = {{.bodies = BLADES, .turns = true},
                                       {.bodies = CROWD, .is_static = true}};
    h->world = bench_world(
        b, &(graze_world_desc){groups, NULL, 2, 1, .pairs = MOST_HITS, .events = MOST_HITS},
        &(graze_relationship_desc){.second = 1, .swept = true, .events = GRAZE_OCCURRED});
    for (uint32_t k = 0; k < CROWD; k++)
        bench_body(h->world, 1, graze_circle(0, 0, enemy_radius), h->x[k], h->y[k]);
    for (uint32_t k = 0; k < BLADES; k++) {
        h->bodies[k] =
            bench_body(h->world, 0, graze_capsule(0, 0, blade_length, 0, blade_radius), 0, 0);
        bench_ok(graze_body_set_spin(h->world, h->bodies[k], step_angle));
    }
    measure_beside_sub_steps(b, (bench_impl){h, face_bodies, step_blades, .digest = digest_struck});
}

void bench_turning_cases(bench_suite *suite);
void bench_turning_cases(bench_suite *suite)
{
    bench_add(suite, blade_case, "turning/blade")->batch = BLADES;
    bench_add(suite, blade_bodies_case, "turning/blade-bodies")->batch = BLADES;
}
