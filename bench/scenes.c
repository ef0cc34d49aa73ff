#include "scenes.h"

#include <math.h>

enum { BLOBS = 16, FRAMES_EACH_WAY = 25 };

const char *box_scene_name(scene_kind kind)
{
    static const char *const names[] = {"uniform", "clustered", "mixed", "bullets", "level"};
    return names[kind];
}

box_scene *box_scene_blank(bench *b, uint32_t count)
{
    box_scene *s = bench_alloc(b, 1, sizeof *s);
    *s = (box_scene){.count = count, .split = count, .heading = 1};
    float **columns[] = {&s->x0, &s->y0, &s->x1, &s->y1, &s->dx, &s->dy};
    for (size_t k = 0; k < sizeof columns / sizeof *columns; k++)
        *columns[k] = bench_alloc(b, count, sizeof(float));
    s->home = bench_alloc(b, count, sizeof *s->home);
    return s;
}

static void move_from_home(box_scene *s, uint32_t i, float steps)
{
    box home = s->home[i];
    float x = s->dx[i] * steps, y = s->dy[i] * steps;
    s->x0[i] = home.x0 + x, s->x1[i] = home.x1 + x;
    s->y0[i] = home.y0 + y, s->y1[i] = home.y1 + y;
}

void box_scene_place(box_scene *s, uint32_t i, box home, float dx, float dy)
{
    s->home[i] = home;
    s->dx[i] = dx, s->dy[i] = dy;
    move_from_home(s, i, 0);
}

void box_scene_seek(box_scene *s, uint32_t frame)
{
    uint32_t phase = frame % (2 * FRAMES_EACH_WAY) + 1;
    bool outward = phase <= FRAMES_EACH_WAY;
    float steps = (float)(outward ? phase : 2 * FRAMES_EACH_WAY - phase);
    uint32_t moving = s->kind == SCENE_LEVEL ? s->split : s->count;
    s->heading = outward ? 1 : -1;
    for (uint32_t i = 0; i < moving; i++) move_from_home(s, i, steps);
}

static float unit(uint64_t *seed) { return bench_between(seed, 0, 1); }
static float centred(uint64_t *seed) { return unit(seed) - 0.5F; }

static float gaussian(uint64_t *seed)
{
    float u = 1 - unit(seed), v = unit(seed);
    return sqrtf(-2 * logf(u)) * cosf(6.2831853F * v);
}

box_scene *box_scene_make(bench *b, scene_kind kind, uint32_t count, uint64_t seed)
{
    box_scene *s = box_scene_blank(b, count);
    s->kind = kind;
    if (kind == SCENE_BULLETS) s->split = count - count / 10;
    if (kind == SCENE_LEVEL) s->split = count / 20;

    float root = sqrtf((float)count), blob_x[BLOBS], blob_y[BLOBS];
    for (int k = 0; k < BLOBS; k++) {
        blob_x[k] = centred(&seed) * 200 * root;
        blob_y[k] = centred(&seed) * 200 * root;
    }
    float side = (kind == SCENE_BULLETS || kind == SCENE_LEVEL ? 24.0F : 17.0F) * root;
    for (uint32_t i = 0; i < count; i++) {
        float x = centred(&seed) * side, y = centred(&seed) * side;
        float w = bench_between(&seed, 8, 16), h = bench_between(&seed, 8, 16), speed = 2;
        if (kind == SCENE_CLUSTERED) {
            int k = (int)(unit(&seed) * BLOBS);
            x = blob_x[k] + gaussian(&seed) * root;
            y = blob_y[k] + gaussian(&seed) * root;
        } else if (kind == SCENE_MIXED) {
            float size = fminf(4 / sqrtf(1 - unit(&seed)), 1024);
            w *= size / 12, h *= size / 12;
        } else if (kind == SCENE_BULLETS && i < s->split) {
            w = h = 4, speed = 12;
        } else if (kind == SCENE_BULLETS) {
            w *= 2.5F, h *= 2.5F;
        } else if (kind == SCENE_LEVEL && i >= s->split) {
            speed = 0;
        }
        float dx = bench_between(&seed, -1, 1) * speed, dy = bench_between(&seed, -1, 1) * speed;
        box_scene_place(s, i, box_around(x, y, w, h), dx, dy);
    }
    return s;
}

box_scene *box_scene_still(bench *b, uint32_t count, float half_side)
{
    box_scene *s = box_scene_blank(b, count);
    uint64_t seed = 7;
    for (uint32_t i = 0; i < count; i++) {
        float x = bench_between(&seed, -half_side, half_side);
        float y = bench_between(&seed, -half_side, half_side);
        float width = bench_between(&seed, 8, 16), height = bench_between(&seed, 8, 16);
        box_scene_place(s, i, box_around(x, y, width, height), 0, 0);
    }
    return s;
}

graze_grid *box_scene_grid(bench *b, const box_scene *s)
{
    graze_shapes view = box_scene_view(s, 0, s->count);
    graze_grid *grid = bench_grid(b, s->count);
    bench_ok(graze_grid_build(grid, &view, NULL));
    return grid;
}
