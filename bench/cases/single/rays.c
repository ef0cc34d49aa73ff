/* single/ray/COUNT: the first hit of one ray, in a grid that is kept. */
#include "bench/cases/casts/casts.h"
#include "single.h"

/* Each hit goes in the next row of the output, so that all can be digested. */
static void cast_each(void *state, const graze_options *options)
{
    ray_casts *casts = state;
    const movers *rays = &casts->scene.rays;
    graze_hits *all = &casts->hits;
    graze_hits out = {.capacity = 1};
    uint32_t n = 0;
    for (uint32_t i = 0; i < rays->count; i++) {
        graze_shape ray = graze_point(rays->x[i], rays->y[i]);
        ray.dx = rays->dx[i], ray.dy = rays->dy[i];
        graze_shapes one = graze_one(&ray);
        out.b = all->b + n, out.outcome = all->outcome + n, out.t = all->t + n;
        out.nx = all->nx + n, out.ny = all->ny + n, out.x = all->x + n, out.y = all->y + n;
        bench_ok(graze_grid_cast(casts->grid, &one, NULL, options, &out));
        all->a[n] = i;
        n += out.count;
    }
    all->count = n;
}

static void ray_case(bench *b, const bench_case *self)
{
    ray_recipe recipe = {
        .boxes = (uint32_t)self->variant, .rays = QUESTIONS, .spacing = 24, .length = 64};
    measure_rays(b, &recipe, cast_each);
}

void bench_add_single_rays(bench_suite *suite)
{
    for (int boxes = 1000; boxes <= 100000; boxes *= 100) {
        bench_case *added = bench_add(suite, ray_case, "single/ray/%d", boxes);
        added->variant = boxes;
        added->batch = QUESTIONS;
    }
}
