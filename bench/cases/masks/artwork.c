/* Sprites from a game's PNG files. */
#include "masks.h"

#include <png.h>

static bool read_alpha(bench *b, const char *file, alpha_image *out)
{
    const char *path = bench_data_path(b, file);
    if (!path) return false;
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path)) bench_fail("%s: %s", path, image.message);
    image.format = PNG_FORMAT_GA;
    uint8_t *both = bench_alloc(b, image.height, 2 * (size_t)image.width);
    if (!png_image_finish_read(&image, NULL, both, 0, NULL))
        bench_fail("%s: %s", path, image.message);

    *out = blank_image(b, (int)image.width + 1, (int)image.height + 1);
    for (size_t y = 0; y < image.height; y++)
        for (size_t x = 0; x < image.width; x++)
            out->alpha[y * (size_t)out->width + x] = both[2 * (y * image.width + x) + 1];
    return true;
}

bool read_artwork(bench *b, alpha_image images[IMAGES])
{
    static const char *const files[] = {"sprites/backgroundTree.png", "sprites/blobBlue.png",
                                        "sprites/cloud.png",          "sprites/flare.png",
                                        "sprites/hero.png",           "sprites/keyRedStroked.png",
                                        "sprites/skeleton.png",       "sprites/swordStroked.png"};
    for (size_t k = 0; k < IMAGES; k++)
        if (!read_alpha(b, files[k % (sizeof files / sizeof *files)], &images[k])) return false;
    return true;
}
