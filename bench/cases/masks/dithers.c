/* masks/dithered-sweep: one sweep of two large sprites that have no solid block to speak of. */
#include "masks.h"

#include <math.h>

enum { SIDE = 1000 };

typedef struct dither_scene {
    const char *suffix;
    int sixteenths;    /* of the pixels are solid */
    float x, y, angle; /* of the moving one, but for a whole number of repeats */
    float dx, dy;
} dither_scene;

typedef struct dither_frame {
    const dither_scene *scene;
    const graze_pixel_mask *mask;
    graze_assets assets;
    graze_shape moving;
    graze_hits hits;
} dither_frame;

static alpha_image ordered_dither(bench *b, int sixteenths)
{
    static const int bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    alpha_image image = blank_image(b, SIDE, SIDE);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            image.alpha[y * SIDE + x] = bayer[y % 4][x % 4] < sixteenths ? 255 : 0;
    return image;
}

static void prepare(void *state, uint32_t frame)
{
    dither_frame *f = state;
    const dither_scene *s = f->scene;
    uint64_t seed = bench_fold(2, frame);
    float x = 4 * floorf(bench_between(&seed, -8, 8)), y = 4 * floorf(bench_between(&seed, -8, 8));
    f->moving = (graze_shape){.kind = GRAZE_SPRITE,
                              .x0 = s->x + x,
                              .y0 = s->y + y,
                              .dx = s->dx,
                              .dy = s->dy,
                              .cosine = cosf(s->angle),
                              .sine = sinf(s->angle)};
}

static void run(void *state, const graze_options *options)
{
    static const graze_shape still = {.kind = GRAZE_SPRITE};
    dither_frame *f = state;
    graze_shapes a = graze_one(&f->moving), b = graze_one(&still);
    a.assets = b.assets = &f->assets;
    bench_ok(graze_sweep(&a, &b, NULL, options, &f->hits));
}

static bench_digest digest(void *state)
{
    return bench_digest_hits(&((dither_frame *)state)->hits);
}

static void dither_case(bench *b, const bench_case *self)
{
    dither_frame *f = bench_alloc(b, 1, sizeof *f);
    f->scene = self->data;
    alpha_image image = ordered_dither(b, f->scene->sixteenths);
    size_t bytes = make_masks(b, &image, 1, &f->mask);
    f->assets = (graze_assets){.pixel_masks = &f->mask, .pixel_mask_count = 1};
    f->hits = bench_hits(b, 1);
    bench_backends(b, (bench_impl){f, prepare, run, digest, .bytes = bytes});
    bench_measure(b);
}

void add_dither_cases(bench_suite *suite)
{
    static const dither_scene scenes[] = {{"", 8, 1, 0, 0, 5, 3},
                                          {"/passing", 1, 1, 1, 0, 50, 0},
                                          {"/inside", 8, 0.3F, 0.6F, 0.5F, 5, 3},
                                          {"/head-on", 8, -1100, 0, 0, 2000, 300}};
    for (size_t k = 0; k < sizeof scenes / sizeof *scenes; k++)
        bench_add(suite, dither_case, "masks/dithered-sweep%s", scenes[k].suffix)->data =
            &scenes[k];
}
