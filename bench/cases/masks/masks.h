#ifndef BENCH_MASKS_H
#define BENCH_MASKS_H

#include "bench/bench.h"

#include <graze/pixel_mask.h>

/* What a game caches for the usual test: a byte of alpha for each pixel. */
typedef struct alpha_image {
    int width, height;
    uint8_t *alpha;
} alpha_image;

/* Sides are rounded down to be even, so that a centre at whole coordinates puts the corners there
 * too. */
alpha_image blank_image(bench *b, int width, int height);

enum { IMAGES = 16 };

/* Irregular figures, about half clear, that reach all four sides of their images. */
void draw_creatures(bench *b, alpha_image images[IMAGES], int least_side, int most_side);

/* From $GRAZE_DATA/sprites. False if the case is skipped. */
bool read_artwork(bench *b, alpha_image images[IMAGES]);

/* Each has its origin in the middle. Gives the bytes that they take. */
size_t make_masks(bench *b, const alpha_image *images, int count, const graze_pixel_mask **masks);

/* An image placed by its centre, and turned about it. A negative scale flips it. */
typedef struct plain_sprite {
    const alpha_image *image;
    float x, y, scale_x, scale_y, cosine, sine;
} plain_sprite;

/* Each walks the pixels that both sprites' boxes cover, and stops at the first solid in both. */
typedef bool plain_test(const plain_sprite *a, const plain_sprite *b);
plain_test plain_aligned, plain_scaled, plain_rotated;

void add_dither_cases(bench_suite *suite);
void add_kind_cases(bench_suite *suite);
void bench_masks_cases(bench_suite *suite);

#endif
