/* tiles/flyers/...: characters with nothing near them, in each kind of scenery. */
#include "suites.h"
#include "tiles.h"

enum { SOLIDS = 400, FEW_SOLIDS = 8, FASTEST = 3, CLEARANCE = LEVEL_CELL };

typedef struct flight_job {
    const char *name;
    graze_kind kind;
    bool has_map;
    uint32_t solids;
} flight_job;

typedef struct flight {
    graze_shape shape;
    graze_scenery scenery;
    graze_shapes solids;
    float solid_x[SOLIDS], solid_y[SOLIDS], radius[SOLIDS];
    float x[MOVERS], y[MOVERS], dx[MOVERS], dy[MOVERS];
    float end_x[MOVERS], end_y[MOVERS];
    uint32_t flags[MOVERS];
} flight;

static void steer_flyers(void *state, uint32_t frame)
{
    flight *f = state;
    uint64_t seed = frame;
    for (uint32_t i = 0; i < MOVERS; i++) {
        f->dx[i] = bench_between(&seed, -FASTEST, FASTEST);
        f->dy[i] = bench_between(&seed, -FASTEST, FASTEST);
    }
}

static void fly(void *state, const graze_options *options)
{
    (void)options;
    flight *f = state;
    graze_shapes for_all = graze_one(&f->shape);
    graze_characters characters = {&for_all, f->x, f->y, f->dx, f->dy, .count = MOVERS};
    bench_ok(graze_move_each(&f->scenery, &characters, NULL,
                             &(graze_move_columns){f->end_x, f->end_y, .flags = f->flags}));
}

static bench_digest digest_flight(void *state)
{
    const flight *f = state;
    bench_digest digest = {0};
    for (uint32_t i = 0; i < MOVERS; i++) {
        digest.count += f->flags[i] == 0;
        digest.hash += bench_fold_real(bench_fold_real(i, f->end_x[i]), f->end_y[i]);
    }
    return digest;
}

static void add_solids(bench *b, flight *f, const tile_level *level, uint32_t count)
{
    uint64_t seed = 5;
    for (uint32_t k = 0; k < count; k++) {
        tile_level_spot(level, &seed, 1, &f->solid_x[k], &f->solid_y[k]);
        f->radius[k] = bench_between(&seed, 4, 24);
    }
    f->solids = graze_circles(f->solid_x, f->solid_y, f->radius, count);
    f->scenery.solids = &f->solids;
    if (count <= FEW_SOLIDS) return;
    graze_grid *grid = bench_grid(b, count);
    bench_ok(graze_grid_build(grid, &f->solids, &(graze_options){.swept = 1}));
    f->scenery.grid = grid;
}

static bool has_room(const flight *f, float x, float y)
{
    graze_character probe = {graze_box(-CLEARANCE, -CLEARANCE, CLEARANCE, CLEARANCE), .x = x,
                             .y = y};
    graze_move_result result;
    bench_ok(graze_move(&f->scenery, &probe, NULL, &result));
    return result.flags == 0;
}

static void flyers_case(bench *b, const bench_case *self)
{
    const flight_job *job = self->data;
    const tile_level *level = tile_level_make(b, self->variant);
    flight *f = bench_alloc(b, 1, sizeof *f);
    f->shape = mover_shape(job->kind);
    if (job->has_map) f->scenery.map = level->map;
    if (job->solids) add_solids(b, f, level, job->solids);
    uint64_t seed = 3;
    for (uint32_t i = 0; i < MOVERS; i += has_room(f, f->x[i], f->y[i]))
        tile_level_spot(level, &seed, 0, &f->x[i], &f->y[i]);
    bench_backend(b, graze_backend_at(0),
                  (bench_impl){f, steer_flyers, fly, .digest = digest_flight});
    bench_measure(b);
}

void bench_add_flyers(bench_suite *suite)
{
    static const flight_job jobs[] = {
        {"boxes/map", GRAZE_BOX, true, 0},
        {"boxes/solids", GRAZE_BOX, false, FEW_SOLIDS},
        {"circles/map", GRAZE_CIRCLE, true, 0},
        {"circles/grid", GRAZE_CIRCLE, false, SOLIDS},
#if BENCH_HAS_CONVEX
        {"capsules/map", GRAZE_CAPSULE, true, 0},
        {"capsules/both", GRAZE_CAPSULE, true, SOLIDS},
#endif
    };
    for (size_t k = 0; k < sizeof jobs / sizeof *jobs; k++) {
        bench_case *added = bench_add(suite, flyers_case, "tiles/flyers/%s", jobs[k].name);
        added->data = &jobs[k], added->shapes = MOVERS;
        if (k == 0) bench_add_level_forms(suite, *added, true);
    }
}
