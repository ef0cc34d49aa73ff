/* tiles/movers and the like: characters that run, jump and fall through caves, and ignore each
 * other. */
#include "suites.h"
#include "tiles.h"

enum { GRAVITY = 900, RUN = 150, JUMP = 330, FRAMES_A_MOOD = 40 };

/* A crowd as its game sees it. Velocities are in units a second. */
typedef struct crowd {
    float x[MOVERS], y[MOVERS], vx[MOVERS], vy[MOVERS];
    const tile_level *level;
} crowd;

/* Every so often, each at its own time, a character picks a speed, and jumps if it can. */
static void steer(void *state, uint32_t frame)
{
    crowd *all = state;
    for (uint32_t i = 0; i < MOVERS; i++) {
        uint64_t seed = (uint64_t)((frame + i) / FRAMES_A_MOOD) << 32 | i;
        all->vx[i] = bench_between(&seed, -RUN, RUN);
        bool stands = all->vy[i] > -1 && all->vy[i] < 1;
        if (stands && (frame + i) % FRAMES_A_MOOD == 0 && bench_random(&seed) % 2)
            all->vy[i] = JUMP;
        all->vy[i] -= (float)GRAVITY / MOVER_STEPS_A_SECOND;
    }
}

graze_shape mover_shape(graze_kind kind)
{
    enum { WIDE = MOVER_HALF_WIDTH, HIGH = MOVER_HALF_HEIGHT };
    if (kind == GRAZE_BOX) return graze_box(-WIDE, -HIGH, WIDE, HIGH);
    return kind == GRAZE_CIRCLE ? graze_circle(0, 0, WIDE)
                                : graze_capsule(0, WIDE - HIGH, 0, HIGH - WIDE, WIDE);
}

/* How many have their middle in an empty cell, and a hash of their places. */
static bench_digest digest_places(void *state)
{
    const crowd *all = state;
    bench_digest digest = {0};
    for (uint32_t i = 0; i < MOVERS; i++) {
        uint32_t column = (uint32_t)(int32_t)(all->x[i] / LEVEL_CELL),
                 row = (uint32_t)(int32_t)(all->y[i] / LEVEL_CELL);
        digest.count += column < LEVEL_COLUMNS && row < LEVEL_ROWS &&
                        all->level->cells[row * LEVEL_COLUMNS + column] != 1;
        digest.hash += bench_fold_real(bench_fold_real(i, all->x[i]), all->y[i]);
    }
    return digest;
}

typedef enum crowd_call { AS_COLUMNS, WITH_HITS, ONE_BY_ONE } crowd_call;

typedef struct crowd_job {
    const char *name;
    graze_kind kind;
    crowd_call call;
    const graze_move_options *on_slopes; /* NULL for a level without any */
    bool in_other_forms;
} crowd_job;

typedef struct moving_crowd {
    crowd all;
    const crowd_job *job;
    float dx[MOVERS], dy[MOVERS];
    uint32_t flags[MOVERS];
    graze_move_result *whole;
} moving_crowd;

static void move_one_by_one(moving_crowd *c, const graze_scenery *scenery,
                            const graze_move_options *options)
{
    graze_character who = {.shape = mover_shape(c->job->kind)};
    for (uint32_t i = 0; i < MOVERS; i++) {
        graze_move_result moved;
        who.x = c->all.x[i], who.y = c->all.y[i], who.dx = c->dx[i], who.dy = c->dy[i];
        bench_ok(graze_move(scenery, &who, options, &moved));
        c->all.x[i] = moved.x, c->all.y[i] = moved.y, c->dy[i] = moved.dy;
    }
}

static void move_as_columns(moving_crowd *c, const graze_scenery *scenery,
                            const graze_move_options *options)
{
    crowd *all = &c->all;
    graze_shape shape = mover_shape(c->job->kind);
    graze_shapes for_all = graze_one(&shape);
    graze_characters characters = {&for_all, all->x, all->y, c->dx, c->dy, .count = MOVERS};
    graze_move_columns out = {all->x, all->y, c->dx, c->dy, .flags = c->flags, .whole = c->whole};
    bench_ok(graze_move_each(scenery, &characters, options, &out));
}

static void step(void *state, const graze_options *options)
{
    (void)options;
    moving_crowd *c = state;
    crowd *all = &c->all;
    for (uint32_t i = 0; i < MOVERS; i++)
        c->dx[i] = all->vx[i] / MOVER_STEPS_A_SECOND, c->dy[i] = all->vy[i] / MOVER_STEPS_A_SECOND;
    (c->job->call == ONE_BY_ONE ? move_one_by_one : move_as_columns)(
        c, &(graze_scenery){.map = all->level->map}, c->job->on_slopes);
    for (uint32_t i = 0; i < MOVERS; i++) all->vy[i] = c->dy[i] * MOVER_STEPS_A_SECOND;
}

static void movers_case(bench *b, const bench_case *self)
{
    moving_crowd *c = bench_alloc(b, 1, sizeof *c);
    const crowd_job *job = c->job = self->data;
    c->all.level =
        job->on_slopes ? sloped_level_make(b, self->variant) : tile_level_make(b, self->variant);
    uint64_t seed = 2;
    for (uint32_t i = 0; i < MOVERS; i++)
        tile_level_spot(c->all.level, &seed, MOVER_HALF_HEIGHT + 0.5F, &c->all.x[i], &c->all.y[i]);
    /* Time them on the ground, not on their way down to it. */
    for (uint32_t frame = 0; frame < 3 * FRAMES_A_MOOD; frame++) steer(c, frame), step(c, NULL);
    if (job->call == WITH_HITS) c->whole = bench_alloc(b, MOVERS, sizeof *c->whole);
    /* The mover has no choice of backend. */
    bench_backend(b, graze_backend_at(0), (bench_impl){c, steer, step, .digest = digest_places});
    bench_measure(b);
}

void bench_tiles_cases(bench_suite *suite)
{
    static const graze_move_options standing = {.stand_on_slopes = 1, .snap = 4};
    static const graze_move_options platformer = {.slopes = GRAZE_SLOPES_PLATFORMER, .snap = 4};
    static const crowd_job jobs[] = {
        {"movers", GRAZE_BOX, AS_COLUMNS, NULL, true},
        {"movers/circles", GRAZE_CIRCLE, AS_COLUMNS, NULL, false},
        {"hits", GRAZE_BOX, WITH_HITS, NULL, false},
        {"movers/capsules", GRAZE_CAPSULE, AS_COLUMNS, NULL, false},
        {"capsule/steps", GRAZE_CAPSULE, ONE_BY_ONE, NULL, true},
        {"capsule/slopes", GRAZE_CAPSULE, ONE_BY_ONE, &standing, true},
        {"platformer", GRAZE_BOX, ONE_BY_ONE, &platformer, true},
    };
    for (size_t k = 0; k < sizeof jobs / sizeof *jobs; k++) {
        if (!BENCH_HAS_CONVEX && (jobs[k].kind == GRAZE_CAPSULE || jobs[k].on_slopes)) continue;
        bench_case *added = bench_add(suite, movers_case, "tiles/%s", jobs[k].name);
        added->data = &jobs[k], added->shapes = MOVERS;
        if (jobs[k].call == WITH_HITS) bench_relate(added, BENCH_TIME, "tiles/movers");
        if (jobs[k].in_other_forms) bench_add_level_forms(suite, *added, !jobs[k].on_slopes);
    }
    bench_add_flyers(suite);
    bench_add_level_forms(suite, *bench_add(suite, bench_bullets_case, "tiles/bullets"), true);
}
