/* The PNG files in $GRAZE_DATA/sprites, each against each. */
#include "model.h"

#include <glob.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

static picture read_picture(const char *path)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    cr_assert(png_image_begin_read_from_file(&image, path), "%s: %s", path, image.message);
    image.format = PNG_FORMAT_GA;
    picture p = blank_picture((int)image.width, (int)image.height);
    uint8_t *grey_and_alpha = guarded_alloc(PNG_IMAGE_SIZE(image));
    cr_assert(png_image_finish_read(&image, NULL, grey_and_alpha, 0, NULL));
    for (int k = 0; k < p.width * p.height; k++) p.alpha[k] = grey_and_alpha[2 * k + 1];
    return p;
}

static int pixels_in_both(const picture *a, const picture *b, int b_x, int b_y)
{
    int count = 0;
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++)
            count += is_solid(a, x, y) && is_solid(b, x - b_x, y - b_y);
    return count;
}

static void check_pair(rng *random, graze_shape a, graze_shape b)
{
    const picture *of_a = picture_in(&a), *of_b = picture_in(&b);
    int x = random_int(random, -of_b->width, of_a->width),
        y = random_int(random, -of_b->height, of_a->height);
    int count = pixels_in_both(of_a, of_b, x, y);
    b.x0 = to_real(x), b.y0 = to_real(y);
    cr_assert(overlaps(a, b, false) == (count > 0) &&
              area_of(a, b) == fmin(count, from_real(GRAZE_REAL_MAX)));

    /* Flipped both ways and given half a turn, b is as it was, but must be searched. */
    graze_shape same = turned(scaled(b, -1, -1), 180);
    same.x0 = to_real(x + of_b->width), same.y0 = to_real(y + of_b->height);
    cr_assert(overlaps(a, same, false) == (count > 0) && area_of(a, same) == area_of(a, b));

    hit_row hit = contact_of(same, a, false);
    same.x0 += to_real(from_real(hit.nx) * from_real(hit.depth));
    same.y0 += to_real(from_real(hit.ny) * from_real(hit.depth));
    cr_assert(!overlaps(a, same, false));
}

Test(real_sprites, match_a_loop_over_pixels)
{
    const char *folder = getenv("GRAZE_DATA");
    if (!folder || !*folder) cr_skip_test("GRAZE_DATA is not set");
    char pattern[1024];
    snprintf(pattern, sizeof pattern, "%s/sprites/*.png", folder);
    glob_t files;
    cr_assert_eq(glob(pattern, 0, NULL, &files), 0, "nothing matches %s", pattern);
    graze_shape sprites[16];
    size_t count = files.gl_pathc < COUNT_OF(sprites) ? files.gl_pathc : COUNT_OF(sprites);
    for (size_t k = 0; k < count; k++)
        sprites[k] = sprite_of(read_picture(files.gl_pathv[k]), false, 0, 0);
    globfree(&files);

    rng random = {15};
    for (size_t k = 0; k < 2 * count * count; k++)
        check_pair(&random, sprites[k % count], sprites[k / count % count]);
}
