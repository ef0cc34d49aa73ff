/* The scenes of the cast/ cases. */
#ifndef BENCH_CASTS_H
#define BENCH_CASTS_H

#include "bench/scenes.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Circles that move; a ray is one without its radius. */
typedef struct movers {
    uint32_t count;
    float *x, *y, *radius, *dx, *dy;
} movers;

movers movers_make(bench *b, uint32_t count);

/* Rays among boxes that stay. They start outside every box. */
typedef struct ray_scene {
    const box_scene *boxes;
    movers rays;
    float length;      /* or 0, for rays that end at another starting place */
    movers free_spots; /* the starting places */
} ray_scene;

void ray_scene_seek(ray_scene *s, uint32_t frame);

typedef struct ray_recipe {
    const char *name;
    uint32_t boxes, rays;
    float spacing; /* the side of the square that holds one box, on average */
    float length;
} ray_recipe;

typedef struct ray_casts {
    ray_scene scene;
    graze_grid *grid;
    graze_hits hits;
} ray_casts;

/* A whole case, in which `cast` fills the hits of a ray_casts with the first of each ray. */
void measure_rays(bench *b, const ray_recipe *recipe,
                  void (*cast)(void *casts, const graze_options *options));

/* Small fast circles and large slow ones, dealt anew over a screen in each frame. */
enum { BULLET_RADIUS = 2, BULLET_SPEED = 12 };

typedef struct bullet_scene {
    movers bullets, targets;
} bullet_scene;

bullet_scene *bullet_scene_make(bench *b);
void bullet_scene_seek(bullet_scene *s, uint32_t frame);

void enter_box2d_rays(bench *b, ray_scene *s);
void enter_box2d_bullets(bench *b, bullet_scene *s);
void enter_box2d3_rays(bench *b, ray_scene *s);
void enter_box2d3_bullets(bench *b, bullet_scene *s);

void bench_add_bullet_casts(bench_suite *suite);
void bench_casts_cases(bench_suite *suite);

#ifdef __cplusplus
}
#endif

#endif
