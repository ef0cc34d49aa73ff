/* masks/contact/... and masks/sweep/...: small sprites against each kind of shape. */
#include "masks.h"

#include "suites.h"

#include <math.h>

enum { PAIRS = 128, CORNERS = 6 };

typedef struct partner {
    const char *name;
    graze_kind kind;
} partner;

typedef struct shape_columns {
    float x0[PAIRS], y0[PAIRS], x1[PAIRS], y1[PAIRS], radius[PAIRS], dx[PAIRS], dy[PAIRS];
    uint32_t asset[PAIRS];
} shape_columns;

typedef struct kinds_frame {
    graze_kind kind;
    bool sweep;
    const graze_pixel_mask *masks[IMAGES];
    const graze_outline *hexagon;
    graze_assets assets;
    shape_columns sprites, others;
    graze_hits hits;
} kinds_frame;

/* The other shape is 8 to 32 across. For a sweep it starts clear, and ends as for a contact. */
static void place_other(kinds_frame *f, uint32_t i, uint64_t *seed)
{
    shape_columns *c = &f->others;
    float angle = bench_between(seed, 0, 6.2831853F), way = f->sweep ? 120 : 0;
    c->dx[i] = way * cosf(angle), c->dy[i] = way * sinf(angle);
    float x = f->sprites.x0[i] + bench_between(seed, -30, 30) - c->dx[i];
    float y = f->sprites.y0[i] + bench_between(seed, -30, 30) - c->dy[i];
    float half_x = bench_between(seed, 4, 16), half_y = bench_between(seed, 4, 16);
    c->radius[i] = f->kind == GRAZE_CAPSULE ? half_x / 2 : half_x;
    if (f->kind != GRAZE_BOX && f->kind != GRAZE_CAPSULE) half_x = half_y = 0;
    c->x0[i] = x - half_x, c->y0[i] = y - half_y, c->x1[i] = x + half_x, c->y1[i] = y + half_y;
    c->asset[i] = f->kind == GRAZE_SPRITE ? (uint32_t)(bench_random(seed) >> 16) % IMAGES : 0;
}

static void prepare(void *state, uint32_t frame)
{
    kinds_frame *f = state;
    uint64_t seed = bench_fold(3, frame);
    for (uint32_t i = 0; i < PAIRS; i++) {
        f->sprites.x0[i] = bench_between(&seed, -1000, 1000);
        f->sprites.y0[i] = bench_between(&seed, -1000, 1000);
        f->sprites.asset[i] = (uint32_t)(bench_random(&seed) >> 16) % IMAGES;
        place_other(f, i, &seed);
    }
}

static graze_shapes view_of(const kinds_frame *f, const shape_columns *c, graze_kind kind)
{
    switch (kind) {
    case GRAZE_CIRCLE: return graze_circles(c->x0, c->y0, c->radius, PAIRS);
    case GRAZE_BOX: return graze_boxes(c->x0, c->y0, c->x1, c->y1, PAIRS);
    case GRAZE_CAPSULE: return graze_capsules(c->x0, c->y0, c->x1, c->y1, c->radius, PAIRS);
    case GRAZE_POLYGON: return graze_polygons(c->x0, c->y0, c->asset, &f->assets, PAIRS);
    default: return graze_sprites(c->x0, c->y0, c->asset, &f->assets, PAIRS);
    }
}

static void run(void *state, const graze_options *options)
{
    kinds_frame *f = state;
    graze_shapes a = view_of(f, &f->sprites, GRAZE_SPRITE), b = view_of(f, &f->others, f->kind);
    b.dx = f->others.dx, b.dy = f->others.dy;
    bench_ok((f->sweep ? graze_sweep : graze_contact)(&a, &b, NULL, options, &f->hits));
}

static bench_digest digest(void *state) { return bench_digest_hits(&((kinds_frame *)state)->hits); }

#if BENCH_MASKS_HAVE_CONVEX
static void make_hexagon(bench *b, kinds_frame *f)
{
    static const float x[CORNERS] = {12, 5, -7, -11, -4, 8}, y[CORNERS] = {1, 10, 9, -2, -11, -8};
    size_t size = GRAZE_OUTLINE_SIZE(CORNERS);
    bench_ok(graze_outline_init(bench_alloc(b, size, 1), size, x, y, CORNERS, &f->hexagon));
    f->assets.outlines = &f->hexagon, f->assets.outline_count = 1;
}
#endif

static void kinds_case(bench *b, const bench_case *self)
{
    kinds_frame *f = bench_alloc(b, 1, sizeof *f);
    f->kind = ((const partner *)self->data)->kind;
    f->sweep = self->variant;
    alpha_image images[IMAGES];
    draw_creatures(b, images, 16, 48);
    size_t bytes = make_masks(b, images, IMAGES, f->masks);
    f->assets = (graze_assets){.pixel_masks = f->masks, .pixel_mask_count = IMAGES};
#if BENCH_MASKS_HAVE_CONVEX
    make_hexagon(b, f);
#endif
    f->hits = bench_hits(b, PAIRS);
    bench_backends(b, (bench_impl){f, prepare, run, digest, .bytes = bytes});
    bench_measure(b);
}

void add_kind_cases(bench_suite *suite)
{
    static const partner partners[] = {
        {"circle", GRAZE_CIRCLE},
        {"box", GRAZE_BOX},
#if BENCH_MASKS_HAVE_CONVEX
        {"capsule", GRAZE_CAPSULE},
        {"polygon", GRAZE_POLYGON},
#endif
        {"sprite", GRAZE_SPRITE},
    };
    for (int sweep = 0; sweep < 2; sweep++)
        for (size_t k = 0; k < sizeof partners / sizeof *partners; k++) {
            bench_case *added = bench_add(suite, kinds_case, "masks/%s/sprite-%s",
                                          sweep ? "sweep" : "contact", partners[k].name);
            added->data = &partners[k];
            added->variant = sweep;
        }
}
