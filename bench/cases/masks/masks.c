/* masks/...: pixel tests over pairs of sprites whose boxes overlap. */
#include "masks.h"

#include "suites.h"

#include <math.h>

enum { PAIRS = 2048 };

typedef enum placement { ALIGNED, FRACTIONAL, SCALED, ROTATED, PLACEMENTS } placement;

/* The least and greatest side of an image; 0 for those of a game. */
typedef struct image_sizes {
    const char *prefix;
    int least, most;
} image_sizes;

typedef struct sprite_columns {
    float x[PAIRS], y[PAIRS], scale_x[PAIRS], scale_y[PAIRS], cosine[PAIRS], sine[PAIRS];
    uint32_t image[PAIRS];
    plain_sprite rows[PAIRS];
} sprite_columns;

typedef struct mask_frame {
    placement how;
    alpha_image images[IMAGES];
    const graze_pixel_mask *masks[IMAGES];
    graze_assets assets;
    sprite_columns a, b;
    uint32_t hits[PAIRS / 32];
} mask_frame;

/* Half of the sprites are flipped in x, and one in eight in y. */
static plain_sprite draw_sprite(const mask_frame *f, uint64_t *seed)
{
    uint64_t bits = bench_random(seed) >> 16;
    plain_sprite s = {&f->images[bits % IMAGES], 0, 0, bits & 0x100 ? -1 : 1,
                      bits & 0xE00 ? 1 : -1,     1, 0};
    if (f->how == SCALED) {
        s.scale_x *= exp2f(bench_between(seed, -1, 1));
        s.scale_y *= exp2f(bench_between(seed, -1, 1));
    } else if (f->how == ROTATED) {
        float angle = bench_between(seed, 0, 6.2831853F);
        s.cosine = cosf(angle);
        s.sine = sinf(angle);
    }
    return s;
}

/* Half the extent of the sprite's box along an axis, given that axis in the sprite's own terms. */
static float reach(const plain_sprite *s, float of_x, float of_y)
{
    return (fabsf(of_x * s->scale_x) * (float)s->image->width +
            fabsf(of_y * s->scale_y) * (float)s->image->height) /
           2;
}

static void place_pair(placement how, plain_sprite *a, plain_sprite *b, uint64_t *seed)
{
    float x = reach(a, a->cosine, a->sine) + reach(b, b->cosine, b->sine) - 1;
    float y = reach(a, a->sine, a->cosine) + reach(b, b->sine, b->cosine) - 1;
    a->x = floorf(bench_between(seed, -1000, 1000));
    a->y = floorf(bench_between(seed, -1000, 1000));
    b->x = a->x + bench_between(seed, -x, x);
    b->y = a->y + bench_between(seed, -y, y);
    if (how == ALIGNED) b->x = roundf(b->x), b->y = roundf(b->y);
}

static void store_sprite(const mask_frame *f, sprite_columns *to, uint32_t i, plain_sprite s)
{
    to->rows[i] = s;
    to->x[i] = s.x, to->y[i] = s.y;
    to->scale_x[i] = s.scale_x, to->scale_y[i] = s.scale_y;
    to->cosine[i] = s.cosine, to->sine[i] = s.sine;
    to->image[i] = (uint32_t)(s.image - f->images);
}

static void prepare(void *state, uint32_t frame)
{
    mask_frame *f = state;
    uint64_t seed = bench_fold(1, frame);
    for (uint32_t i = 0; i < PAIRS; i++) {
        plain_sprite a = draw_sprite(f, &seed), b = draw_sprite(f, &seed);
        place_pair(f->how, &a, &b, &seed);
        store_sprite(f, &f->a, i, a);
        store_sprite(f, &f->b, i, b);
    }
}

static graze_shapes view_of(const mask_frame *f, const sprite_columns *c)
{
    graze_shapes view = graze_sprites(c->x, c->y, c->image, &f->assets, PAIRS);
    view.x1 = c->scale_x, view.y1 = c->scale_y;
    if (f->how == ROTATED) view.cosine = c->cosine, view.sine = c->sine;
    return view;
}

static void run_graze(void *state, const graze_options *options)
{
    mask_frame *f = state;
    graze_shapes a = view_of(f, &f->a), b = view_of(f, &f->b);
    bench_ok(graze_overlap_bits(&a, &b, NULL, options, f->hits, PAIRS / 32));
}

static void run_plain(void *state, const graze_options *options)
{
    static plain_test *const tests[] = {plain_aligned, plain_aligned, plain_scaled, plain_rotated};
    mask_frame *f = state;
    (void)options;
    for (uint32_t i = 0; i < PAIRS; i++) {
        uint32_t hit = tests[f->how](&f->a.rows[i], &f->b.rows[i]);
        f->hits[i / 32] = f->hits[i / 32] >> 1 | hit << 31;
    }
}

static bench_digest digest(void *state)
{
    return bench_digest_bits(((mask_frame *)state)->hits, PAIRS);
}

alpha_image blank_image(bench *b, int width, int height)
{
    width -= width % 2, height -= height % 2;
    return (alpha_image){width, height, bench_alloc(b, (size_t)width, (size_t)height)};
}

static bool find_images(bench *b, alpha_image images[IMAGES], const image_sizes *sizes)
{
    if (sizes->most) {
        draw_creatures(b, images, sizes->least, sizes->most);
        return true;
    }
#if BENCH_HAS_PNG
    return read_artwork(b, images);
#else
    bench_skip(b, "it needs libpng");
    return false;
#endif
}

size_t make_masks(bench *b, const alpha_image *images, int count, const graze_pixel_mask **masks)
{
    size_t bytes = 0;
    for (int k = 0; k < count; k++) {
        int width = images[k].width, height = images[k].height;
        graze_pixel_mask_desc desc = {.pixels = images[k].alpha,
                                      .width = (uint32_t)width,
                                      .height = (uint32_t)height,
                                      .origin_x = (float)width / 2,
                                      .origin_y = (float)height / 2,
                                      .format = GRAZE_PIXELS_ALPHA};
        size_t size = graze_pixel_mask_size(&desc);
        bench_ok(graze_pixel_mask_init(bench_alloc(b, size, 1), size, &desc, &masks[k]));
        bytes += size;
    }
    return bytes;
}

static void masks_case(bench *b, const bench_case *self)
{
    mask_frame *f = bench_alloc(b, 1, sizeof *f);
    f->how = (placement)self->variant;
    if (!find_images(b, f->images, self->data)) return;
    size_t bytes = make_masks(b, f->images, IMAGES, f->masks);
    f->assets = (graze_assets){.pixel_masks = f->masks, .pixel_mask_count = IMAGES};
    bench_backends(b, (bench_impl){f, prepare, run_graze, digest, .bytes = bytes});
    bench_baseline(
        b, "plain",
        (bench_impl){f, prepare, run_plain, digest, .tolerance = f->how == ALIGNED ? 0 : 0.1});
    bench_measure(b);
}

void bench_masks_cases(bench_suite *suite)
{
    static const image_sizes sizes[] = {
        {"masks", 64, 192}, {"masks/small", 16, 48}, {"masks/real", 0, 0}};
    static const char *const names[] = {"aligned", "fractional", "scaled", "rotated"};
    for (size_t k = 0; k < sizeof sizes / sizeof *sizes; k++)
        for (int how = 0; how < PLACEMENTS; how++) {
            bench_case *added = bench_add(suite, masks_case, "%s/%s", sizes[k].prefix, names[how]);
            added->data = &sizes[k];
            added->variant = how;
        }
    add_dither_cases(suite);
    add_kind_cases(suite);
}
