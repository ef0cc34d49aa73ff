/* single/region and single/point: the boxes in one place, from a grid that is kept. */
#include "single.h"
#include "suites.h"

#include <math.h>

enum { BOXES = 100000, SPACING = 24, LEAST_SIDE = 8, MOST_SIDE = 64 };

void region_scene_seek(region_scene *s, uint32_t frame)
{
    uint64_t seed = bench_fold(4, frame);
    for (box *region = s->regions; region < s->regions + QUESTIONS; region++) {
        float x = bench_between(&seed, -s->half_side, s->half_side);
        float y = bench_between(&seed, -s->half_side, s->half_side);
        float width = bench_between(&seed, LEAST_SIDE, MOST_SIDE);
        float height = bench_between(&seed, LEAST_SIDE, MOST_SIDE);
        *region = s->kind == GRAZE_POINT ? (box){x, y, x, y} : box_around(x, y, width, height);
    }
}

bench_digest region_answers_digest(const region_answers *answers)
{
    bench_digest digest = {0};
    for (uint32_t i = 0; i < QUESTIONS; i++)
        for (; digest.count < answers->ends[i]; digest.count++)
            digest.hash += bench_fold(i, answers->found[digest.count]);
    return digest;
}

typedef struct lookups {
    region_scene scene;
    graze_grid *grid;
    region_answers answers;
} lookups;

static void prepare(void *state, uint32_t frame)
{
    region_scene_seek(&((lookups *)state)->scene, frame);
}

static void look_up_each(void *state, const graze_options *options)
{
    lookups *l = state;
    bool picking = l->scene.kind == GRAZE_POINT;
    uint32_t zeros[MOST_FOUND], end = 0;
    for (uint32_t i = 0; i < QUESTIONS; i++) {
        box at = l->scene.regions[i];
        graze_shape shape =
            picking ? graze_point(at.x0, at.y0) : graze_box(at.x0, at.y0, at.x1, at.y1);
        graze_shapes one = graze_one(&shape);
        graze_pairs out = {.a = zeros, .b = l->answers.found + end, .capacity = MOST_FOUND};
        bench_ok(picking ? graze_grid_pick(l->grid, &one, options, &out)
                         : graze_grid_query(l->grid, &one, options, &out));
        l->answers.ends[i] = end += out.count;
    }
}

static bench_digest digest(void *state)
{
    return region_answers_digest(&((lookups *)state)->answers);
}

static void region_case(bench *b, const bench_case *self)
{
    lookups *l = bench_alloc(b, 1, sizeof *l);
    l->scene.kind = (graze_kind)self->variant;
    l->scene.half_side = SPACING * sqrtf(BOXES) / 2;
    l->scene.boxes = box_scene_still(b, BOXES, l->scene.half_side);
    l->grid = box_scene_grid(b, l->scene.boxes);
    bench_backends(b,
                   (bench_impl){l, prepare, look_up_each, digest, .bytes = graze_grid_size(BOXES)});
#if BENCH_HAS_BOX2D3
    if (bench_wants(b, "box2d3")) enter_box2d3_regions(b, &l->scene);
#endif
    bench_measure(b);
}

static void add(bench_suite *suite, const char *name, graze_kind kind)
{
    bench_case *added = bench_add(suite, region_case, "single/%s/%d", name, BOXES);
    added->variant = kind;
    added->batch = QUESTIONS;
}

void bench_add_single_regions(bench_suite *suite)
{
    add(suite, "region", GRAZE_BOX);
    add(suite, "point", GRAZE_POINT);
}
