/* One frame of a scene, by Graze's grid or by a baseline. */
#include "pairs.h"

/* No scene has nearly this many pairs, so baselines need not check for room. */
static uint32_t most_pairs(const box_scene *s) { return 16 * s->count + 1024; }

static void seek_all(box_scene **scenes, uint32_t scene_count, uint32_t frame)
{
    for (uint32_t k = 0; k < scene_count; k++) box_scene_seek(scenes[k], frame);
}

static void add_pair(bench_digest *digest, uint32_t a, uint32_t b)
{
    digest->count++;
    digest->hash += a < b ? bench_fold(a, b) : bench_fold(b, a);
}

typedef struct grid_finder {
    box_scene **scenes;
    uint32_t scene_count;
    grid_side side;
    graze_grid *moving, *fixed;
    graze_pairs within, between; /* `count` covers all the scenes */
} grid_finder;

static void grid_prepare(void *state, uint32_t frame)
{
    grid_finder *f = state;
    seek_all(f->scenes, f->scene_count, frame);
    f->within.count = f->between.count = 0;
}

static graze_pairs room_after(const graze_pairs *pairs)
{
    return (graze_pairs){.a = pairs->a + pairs->count,
                         .b = pairs->b + pairs->count,
                         .capacity = pairs->capacity - pairs->count};
}

static void find_within(grid_finder *f, const graze_options *options)
{
    graze_pairs out = room_after(&f->within);
    bench_ok(graze_grid_pairs(f->moving, options, &out));
    f->within.count += out.count;
}

static void find_between(grid_finder *f, const graze_grid *grid, const graze_shapes *shapes,
                         const graze_options *options)
{
    graze_pairs out = room_after(&f->between);
    bench_ok(graze_grid_query(grid, shapes, options, &out));
    f->between.count += out.count;
}

static void grid_frame(grid_finder *f, const box_scene *s, const graze_options *options)
{
    graze_shapes movers = box_scene_view(s, 0, s->split);
    if (s->kind == SCENE_BULLETS) {
        graze_shapes targets = box_scene_view(s, s->split, s->count);
        bench_ok(
            graze_grid_build(f->moving, f->side == GRID_TARGETS ? &targets : &movers, options));
        find_between(f, f->moving, f->side == GRID_TARGETS ? &movers : &targets, options);
        return;
    }
    bench_ok(graze_grid_build(f->moving, &movers, options));
    find_within(f, options);
    if (s->kind == SCENE_LEVEL) find_between(f, f->fixed, &movers, options);
}

static void grid_run(void *state, const graze_options *backend)
{
    grid_finder *f = state;
    graze_options options = *backend;
    options.touching = f->scenes[0]->touching;
    for (uint32_t k = 0; k < f->scene_count; k++) grid_frame(f, f->scenes[k], &options);
}

static bench_digest grid_digest(void *state)
{
    const grid_finder *f = state;
    bench_digest digest = bench_digest_pairs(&f->within);
    const uint32_t *mover = f->side == GRID_TARGETS ? f->between.a : f->between.b;
    const uint32_t *target = f->side == GRID_TARGETS ? f->between.b : f->between.a;
    for (uint32_t i = 0; i < f->between.count; i++)
        add_pair(&digest, mover[i], f->scenes[0]->split + target[i]);
    return digest;
}

void enter_grid(bench *b, box_scene **scenes, uint32_t scene_count, grid_side side)
{
    const box_scene *s = scenes[0];
    graze_shapes rest = box_scene_view(s, s->split, s->count);
    uint32_t gridded = s->kind == SCENE_BULLETS && side == GRID_TARGETS ? rest.count : s->split;

    grid_finder *f = bench_alloc(b, 1, sizeof *f);
    *f = (grid_finder){.scenes = scenes, .scene_count = scene_count, .side = side};
    f->moving = bench_grid(b, gridded);
    f->within = bench_pairs(b, most_pairs(s) * scene_count);
    f->between = bench_pairs(b, most_pairs(s) * scene_count);
    size_t bytes = graze_grid_size(gridded);
    if (s->kind == SCENE_LEVEL) {
        f->fixed = bench_grid(b, rest.count);
        bench_ok(graze_grid_build(f->fixed, &rest, NULL));
        bytes += graze_grid_size(rest.count);
    }
    bench_backends(b, (bench_impl){f, grid_prepare, grid_run, grid_digest, .bytes = bytes});
}

typedef struct baseline_finder {
    box_scene **scenes;
    uint32_t scene_count;
    const broad_phase *phase;
    void **selves; /* one a scene */
    box_pair *pairs, *end;
} baseline_finder;

static void baseline_prepare(void *state, uint32_t frame)
{
    baseline_finder *f = state;
    seek_all(f->scenes, f->scene_count, frame);
    f->end = f->pairs;
}

static void baseline_run(void *state, const graze_options *options)
{
    (void)options;
    baseline_finder *f = state;
    for (uint32_t k = 0; k < f->scene_count; k++) f->end = f->phase->find(f->selves[k], f->end);
}

static bench_digest baseline_digest(void *state)
{
    const baseline_finder *f = state;
    bench_digest digest = {0};
    for (const box_pair *p = f->pairs; p < f->end; p++) add_pair(&digest, p->a, p->b);
    return digest;
}

void enter_broad_phase(bench *b, box_scene **scenes, uint32_t scene_count, const broad_phase *phase)
{
    if (!bench_wants(b, phase->name)) return;
    baseline_finder *f = bench_alloc(b, 1, sizeof *f);
    *f = (baseline_finder){.scenes = scenes, .scene_count = scene_count, .phase = phase};
    f->pairs = bench_alloc(b, most_pairs(scenes[0]) * scene_count, sizeof *f->pairs);
    f->selves = bench_alloc(b, scene_count, sizeof *f->selves);
    for (uint32_t k = 0; k < scene_count; k++) f->selves[k] = phase->create(b, scenes[k]);
    bench_impl impl = {f, baseline_prepare, baseline_run, baseline_digest,
                       .amortised = phase->amortised};
    bench_baseline(b, phase->name, impl);
}
