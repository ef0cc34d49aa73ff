/* tiles/bullets: points that fly up to three tiles a step along each axis. */
#include "tiles.h"

enum { BULLETS = 100000, FASTEST = 3 * LEVEL_CELL, SPARE = 4096 };

typedef struct volley {
    const tile_level *level;
    float *x, *y, *dx, *dy;
    graze_shapes rays;
    graze_hits hits;
} volley;

/* Each frame pairs the places with other motions. */
static void aim(void *state, uint32_t frame)
{
    volley *v = state;
    v->rays.dx = v->dx + frame * 16 % SPARE;
    v->rays.dy = v->dy + frame * 48 % SPARE;
}

static void sweep(void *state, const graze_options *options)
{
    volley *v = state;
    graze_tile_options own = {.backend = options->backend};
    bench_ok(graze_tile_map_sweep(v->level->map, &v->rays, &own, &v->hits));
}

static void walk(void *state, const graze_options *options)
{
    (void)options;
    volley *v = state;
    plain_cell_walk(v->level, &v->rays, &v->hits);
}

static bench_digest digest(void *state) { return bench_digest_hits(&((volley *)state)->hits); }

void bench_bullets_case(bench *b, const bench_case *self)
{
    volley v = {.level = tile_level_make(b, self->variant), .hits = bench_hits(b, BULLETS)};
    float **columns[] = {&v.x, &v.y, &v.dx, &v.dy};
    for (int k = 0; k < 4; k++) *columns[k] = bench_alloc(b, BULLETS + SPARE, sizeof(float));
    uint64_t seed = 1;
    for (uint32_t i = 0; i < BULLETS + SPARE; i++) {
        tile_level_spot(v.level, &seed, 0.001F, &v.x[i], &v.y[i]);
        v.dx[i] = bench_between(&seed, -FASTEST, FASTEST);
        v.dy[i] = bench_between(&seed, -FASTEST, FASTEST);
    }
    v.rays = graze_points(v.x, v.y, BULLETS);
    v.hits.a = NULL;
    v.hits.depth = v.hits.x = v.hits.y = NULL;
    bench_backends(b, (bench_impl){&v, aim, sweep, .digest = digest});
    if (self->variant == IN_BYTES)
        bench_baseline(b, "plain", (bench_impl){&v, aim, walk, digest, .tolerance = 0.001});
    bench_measure(b);
}
