/* Sprites like a game's: a body, limbs that reach the sides, lumps, and a few holes. */
#include "masks.h"

#include <math.h>

/* Paints a disc given in fractions of the image; pixels on its rim get part of the alpha. */
static void paint_disc(const alpha_image *image, float x, float y, float radius, bool erase)
{
    float width = (float)image->width, height = (float)image->height;
    for (int row = (int)fmaxf(0, (y - radius) * height); row < image->height; row++) {
        if ((float)row > (y + radius) * height) break;
        for (int column = 0; column < image->width; column++) {
            float away =
                hypotf(((float)column + 0.5F) / width - x, ((float)row + 0.5F) / height - y);
            uint8_t cover = (uint8_t)(255 * fminf(1, fmaxf(0, (radius - away) * width)));
            uint8_t *alpha = &image->alpha[row * image->width + column];
            if (erase ? 255 - cover < *alpha : cover > *alpha) *alpha = erase ? 255 - cover : cover;
        }
    }
}

static void paint_limb(const alpha_image *image, float x, float y, uint64_t *seed)
{
    float bend = bench_between(seed, -0.15F, 0.15F), thickness = bench_between(seed, 0.04F, 0.08F);
    for (int k = 0; k <= 24; k++) {
        float t = (float)k / 24, aside = bend * 4 * t * (1 - t);
        paint_disc(image, 0.5F + (x - 0.5F) * t + aside, 0.5F + (y - 0.5F) * t - aside,
                   thickness * (1.5F - t / 2), false);
    }
}

static bool is_half_solid(const alpha_image *image)
{
    int solid = 0, all = image->width * image->height;
    for (int k = 0; k < all; k++) solid += image->alpha[k] > 20;
    return 2 * solid >= all;
}

static void paint_somewhere(const alpha_image *image, float margin, float radius, bool erase,
                            uint64_t *seed)
{
    float x = bench_between(seed, margin, 1 - margin), y = bench_between(seed, margin, 1 - margin);
    paint_disc(image, x, y, radius * bench_between(seed, 0.5F, 1), erase);
}

static void draw_creature(const alpha_image *image, uint64_t *seed)
{
    for (int side = 0; side < 4; side++) {
        float along = bench_between(seed, 0.1F, 0.9F), edge = side % 2 ? 0.97F : 0.03F;
        paint_limb(image, side < 2 ? along : edge, side < 2 ? edge : along, seed);
    }
    while (!is_half_solid(image)) paint_somewhere(image, 0.18F, 0.17F, false, seed);
    for (int hole = 0; hole < 3; hole++) paint_somewhere(image, 0.3F, 0.06F, true, seed);
}

void draw_creatures(bench *b, alpha_image images[IMAGES], int least_side, int most_side)
{
    uint64_t seed = 6;
    for (int k = 0; k < IMAGES; k++) {
        int width = (int)bench_between(&seed, (float)least_side, (float)most_side);
        int height = (int)bench_between(&seed, (float)least_side, (float)most_side);
        images[k] = blank_image(b, width, height);
        draw_creature(&images[k], &seed);
    }
}
