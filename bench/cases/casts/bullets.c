/* cast/bullets: the first hit of each bullet on targets that move, with the grid's build. */
#include "bench/baselines/plain_grid.h"
#include "suites.h"

enum { BULLETS = 50000, TARGETS = 200 };

movers movers_make(bench *b, uint32_t count)
{
    movers made = {.count = count};
    float **columns[] = {&made.x, &made.y, &made.radius, &made.dx, &made.dy};
    for (size_t k = 0; k < sizeof columns / sizeof *columns; k++)
        *columns[k] = bench_alloc(b, count, sizeof(float));
    return made;
}

bullet_scene *bullet_scene_make(bench *b)
{
    bullet_scene *s = bench_alloc(b, 1, sizeof *s);
    *s = (bullet_scene){movers_make(b, BULLETS), movers_make(b, TARGETS)};
    uint64_t seed = 5;
    for (uint32_t i = 0; i < BULLETS; i++) s->bullets.radius[i] = BULLET_RADIUS;
    for (uint32_t i = 0; i < TARGETS; i++) s->targets.radius[i] = bench_between(&seed, 10, 20);
    return s;
}

static void deal(const movers *set, float speed, uint64_t *seed)
{
    for (uint32_t i = 0; i < set->count; i++) {
        set->x[i] = bench_between(seed, 0, 1920);
        set->y[i] = bench_between(seed, 0, 1080);
        set->dx[i] = bench_between(seed, -speed, speed);
        set->dy[i] = bench_between(seed, -speed, speed);
    }
}

void bullet_scene_seek(bullet_scene *s, uint32_t frame)
{
    uint64_t seed = bench_fold(2, frame);
    deal(&s->bullets, BULLET_SPEED, &seed);
    deal(&s->targets, 2, &seed);
}

typedef struct bullet_casts {
    bullet_scene *scene;
    graze_grid *grid;
    graze_hits hits;
} bullet_casts;

static graze_shapes circles_of(const movers *set)
{
    graze_shapes view = graze_circles(set->x, set->y, set->radius, set->count);
    view.dx = set->dx, view.dy = set->dy;
    return view;
}

static void prepare(void *state, uint32_t frame)
{
    bullet_scene_seek(((bullet_casts *)state)->scene, frame);
}

static void run(void *state, const graze_options *options)
{
    bullet_casts *casts = state;
    graze_shapes bullets = circles_of(&casts->scene->bullets);
    graze_shapes targets = circles_of(&casts->scene->targets);
    graze_options swept = {.backend = options->backend, .swept = 1};
    bench_ok(graze_grid_build(casts->grid, &targets, &swept));
    bench_ok(graze_grid_cast(casts->grid, &bullets, NULL, options, &casts->hits));
}

static bench_digest digest(void *state)
{
    return bench_digest_hits(&((bullet_casts *)state)->hits);
}

static void bullets_case(bench *b, const bench_case *self)
{
    (void)self;
    bullet_casts casts = {bullet_scene_make(b), bench_grid(b, TARGETS), bench_hits(b, BULLETS)};
    casts.hits.depth = NULL; /* Box2D's casts give none */
    bench_backends(b,
                   (bench_impl){&casts, prepare, run, digest, .bytes = graze_grid_size(TARGETS)});
    enter_plain_grid_bullets(b, casts.scene);
#if BENCH_HAS_BOX2D
    enter_box2d_bullets(b, casts.scene);
#endif
#if BENCH_HAS_BOX2D3
    enter_box2d3_bullets(b, casts.scene);
#endif
    bench_measure(b);
}

void bench_add_bullet_casts(bench_suite *suite)
{
    bench_add(suite, bullets_case, "cast/bullets")->shapes = BULLETS + TARGETS;
}
