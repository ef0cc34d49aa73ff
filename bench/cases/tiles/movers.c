/* tiles/movers: boxes that run, jump and fall through caves, and ignore each other. */
#include "suites.h"
#include "tiles.h"

enum { GRAVITY = 900, RUN = 150, JUMP = 330, FRAMES_A_MOOD = 40 };

/* Every so often, each at its own time, a character picks a speed, and jumps if it can. */
void crowd_steer(crowd *all, uint32_t frame)
{
    for (uint32_t i = 0; i < MOVERS; i++) {
        uint64_t seed = (uint64_t)((frame + i) / FRAMES_A_MOOD) << 32 | i;
        all->vx[i] = bench_between(&seed, -RUN, RUN);
        bool stands = all->vy[i] > -1 && all->vy[i] < 1;
        if (stands && (frame + i) % FRAMES_A_MOOD == 0 && bench_random(&seed) % 2)
            all->vy[i] = JUMP;
        all->vy[i] -= (float)GRAVITY / MOVER_STEPS_A_SECOND;
    }
}

bench_digest crowd_digest(const crowd *all)
{
    bench_digest digest = {0};
    for (uint32_t i = 0; i < MOVERS; i++) {
        uint32_t column = (uint32_t)(int32_t)(all->x[i] / LEVEL_CELL),
                 row = (uint32_t)(int32_t)(all->y[i] / LEVEL_CELL);
        digest.count += column < LEVEL_COLUMNS && row < LEVEL_ROWS &&
                        !all->level->cells[row * LEVEL_COLUMNS + column];
        digest.hash += bench_fold_real(bench_fold_real(i, all->x[i]), all->y[i]);
        digest.measure += all->y[i];
    }
    return digest;
}

typedef struct moving_crowd {
    crowd all;
    float dx[MOVERS], dy[MOVERS];
    uint32_t flags[MOVERS];
    graze_move_result *whole;
} moving_crowd;

static void steer(void *state, uint32_t frame) { crowd_steer(state, frame); }
static bench_digest digest(void *state) { return crowd_digest(state); }

static void step(void *state, const graze_options *options)
{
    (void)options;
    moving_crowd *c = state;
    crowd *all = &c->all;
    for (uint32_t i = 0; i < MOVERS; i++)
        c->dx[i] = all->vx[i] / MOVER_STEPS_A_SECOND, c->dy[i] = all->vy[i] / MOVER_STEPS_A_SECOND;
    graze_shape box = {GRAZE_BOX, -MOVER_HALF_WIDTH, -MOVER_HALF_HEIGHT, MOVER_HALF_WIDTH,
                       .y1 = MOVER_HALF_HEIGHT};
    graze_shapes shape = graze_one(&box);
    graze_scenery scenery = {.map = all->level->map};
    graze_characters characters = {&shape, all->x, all->y, c->dx, c->dy, .count = MOVERS};
    graze_move_columns out = {all->x, all->y, c->dx, c->dy, .flags = c->flags, .whole = c->whole};
    bench_ok(graze_move_each(&scenery, &characters, NULL, &out));
    for (uint32_t i = 0; i < MOVERS; i++) all->vy[i] = c->dy[i] * MOVER_STEPS_A_SECOND;
}

static void movers_case(bench *b, const bench_case *self)
{
    moving_crowd *c = bench_alloc(b, 1, sizeof *c);
    c->all.level = tile_level_make(b);
    uint64_t seed = 2;
    for (uint32_t i = 0; i < MOVERS; i++)
        tile_level_spot(c->all.level, &seed, MOVER_HALF_HEIGHT + 0.5F, &c->all.x[i], &c->all.y[i]);
    /* Time them on the ground, not on their way down to it. */
    for (uint32_t frame = 0; frame < 3 * FRAMES_A_MOOD; frame++) steer(c, frame), step(c, NULL);
    if (self->variant) c->whole = bench_alloc(b, MOVERS, sizeof *c->whole);
    /* The mover is scalar on every backend. */
    bench_backend(b, GRAZE_BACKEND_SCALAR, (bench_impl){c, steer, step, .digest = digest});
#if BENCH_HAS_BOX2D
    if (!c->whole && bench_wants(b, "box2d")) bench_box2d_movers(b, &c->all);
#endif
    bench_measure(b);
}

void bench_tiles_cases(bench_suite *suite)
{
    bench_add(suite, movers_case, "tiles/movers")->shapes = MOVERS;
    bench_case *whole = bench_add(suite, movers_case, "tiles/hits");
    whole->variant = 1, whole->shapes = MOVERS;
    bench_relate(whole, BENCH_TIME, "tiles/movers");
    bench_add(suite, bench_bullets_case, "tiles/bullets");
}
