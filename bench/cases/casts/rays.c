/* cast/rays and cast/long-rays: the first hit of each ray, in a grid that is kept. */
#include "casts.h"
#include "suites.h"

#include <math.h>

enum { SPOTS_TRIED = 200000 };

void ray_scene_seek(ray_scene *s, uint32_t frame)
{
    const movers *rays = &s->rays, *spots = &s->free_spots;
    uint64_t seed = bench_fold(3, frame);
    for (uint32_t i = 0; i < rays->count; i++) {
        uint64_t from = bench_random(&seed) % spots->count;
        rays->x[i] = spots->x[from], rays->y[i] = spots->y[from];
        if (s->length > 0) {
            float angle = bench_between(&seed, 0, 6.2831853F);
            rays->dx[i] = s->length * cosf(angle), rays->dy[i] = s->length * sinf(angle);
        } else {
            uint64_t to = (from + 1 + bench_random(&seed) % (spots->count - 1)) % spots->count;
            rays->dx[i] = spots->x[to] - rays->x[i], rays->dy[i] = spots->y[to] - rays->y[i];
        }
    }
}

static movers find_free_spots(bench *b, const graze_grid *grid, float half_side)
{
    movers spots = movers_make(b, SPOTS_TRIED);
    uint64_t seed = 8;
    for (uint32_t i = 0; i < SPOTS_TRIED; i++) {
        spots.x[i] = bench_between(&seed, -half_side, half_side);
        spots.y[i] = bench_between(&seed, -half_side, half_side);
    }
    graze_shapes points = graze_points(spots.x, spots.y, SPOTS_TRIED);
    uint32_t words = GRAZE_BIT_WORDS(SPOTS_TRIED), *taken = bench_alloc(b, words, sizeof *taken);
    bench_ok(graze_grid_cast_any(grid, &points, NULL, NULL, taken, words));
    spots.count = 0;
    for (uint32_t i = 0; i < SPOTS_TRIED; i++) {
        spots.x[spots.count] = spots.x[i], spots.y[spots.count] = spots.y[i];
        spots.count += !(taken[i / 32] >> i % 32 & 1);
    }
    return spots;
}

static void prepare(void *state, uint32_t frame)
{
    ray_scene_seek(&((ray_casts *)state)->scene, frame);
}

static void cast_all(void *state, const graze_options *options)
{
    ray_casts *casts = state;
    const movers *from = &casts->scene.rays;
    graze_shapes rays = graze_points(from->x, from->y, from->count);
    rays.dx = from->dx, rays.dy = from->dy;
    bench_ok(graze_grid_cast(casts->grid, &rays, NULL, options, &casts->hits));
}

static bench_digest digest(void *state) { return bench_digest_hits(&((ray_casts *)state)->hits); }

void measure_rays(bench *b, const ray_recipe *recipe,
                  void (*cast)(void *casts, const graze_options *options))
{
    float half_side = recipe->spacing * sqrtf((float)recipe->boxes) / 2;
    const box_scene *boxes = box_scene_still(b, recipe->boxes, half_side);
    graze_grid *grid = box_scene_grid(b, boxes);
    ray_casts casts = {
        {boxes, movers_make(b, recipe->rays), recipe->length, find_free_spots(b, grid, half_side)},
        grid,
        bench_hits(b, recipe->rays)};
    casts.hits.depth = NULL; /* Box2D's casts give none */
    size_t bytes = graze_grid_size(boxes->count);
    bench_backends(b, (bench_impl){&casts, prepare, cast, digest, .bytes = bytes});
#if BENCH_HAS_BOX2D
    if (bench_wants(b, "box2d")) enter_box2d_rays(b, &casts.scene);
#endif
#if BENCH_HAS_BOX2D3
    if (bench_wants(b, "box2d3")) enter_box2d3_rays(b, &casts.scene);
#endif
    bench_measure(b);
}

static void rays_case(bench *b, const bench_case *self) { measure_rays(b, self->data, cast_all); }

void bench_casts_cases(bench_suite *suite)
{
    static const ray_recipe recipes[] = {{"rays", 100000, 10000, 24, 200},
                                         {"long-rays", 10000, 2000, 1000, 0}};
    for (size_t k = 0; k < sizeof recipes / sizeof *recipes; k++) {
        bench_case *added = bench_add(suite, rays_case, "cast/%s", recipes[k].name);
        added->data = &recipes[k];
        added->shapes = recipes[k].boxes + recipes[k].rays;
    }
    bench_add_bullet_casts(suite);
}
