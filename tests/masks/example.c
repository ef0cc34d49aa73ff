/* examples/sprites, run on pictures that the test writes. Here "graze" runs that program. */
#include "tests/tool/run.h"

#include <criterion/criterion.h>
#include <png.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 40 };

/* White, and solid in the columns from `first` on. */
static void write_sprite(const char *name, int first)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = SIDE, .height = SIDE, .format = PNG_FORMAT_GA};
    uint8_t pixels[SIDE * SIDE][2];
    for (int k = 0; k < SIDE * SIDE; k++)
        pixels[k][0] = 255, pixels[k][1] = k % SIDE >= first ? 255 : 20;
    cr_assert(png_image_write_to_file(&image, name, 0, pixels, 0, NULL), "%s", image.message);
}

static void write_sprites(void)
{
    enter_scratch_folder();
    write_sprite("full.png", 0);
    write_sprite("half.png", SIDE / 2);
    write_sprite("clear.png", SIDE);
}

static int marked_pixels(void)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    cr_assert(png_image_begin_read_from_file(&image, "out.png"), "%s", image.message);
    image.format = PNG_FORMAT_RGB;
    uint8_t(*pixels)[3] = calloc((size_t)image.width * image.height, sizeof *pixels);
    int count = 0, read = pixels && png_image_finish_read(&image, NULL, pixels, 0, NULL);
    for (uint32_t k = 0; read && k < image.width * image.height; k++)
        count += memcmp(pixels[k], (uint8_t[]){255, 0, 200}, 3) == 0;
    free(pixels);
    cr_assert(read, "%s", image.message);
    return count;
}

TestSuite(example, .init = write_sprites, .fini = leave_scratch_folder);

Test(example, marks_the_pixels_that_meet)
{
    expect_output("graze out.png full.png half.png 15 10",
                  "They share 150.0 square pixels. Moving B by (5.00, 0.00) parts them.\n");
    cr_expect_eq(marked_pixels(), 150);
    expect_output("graze out.png full.png half.png 30 0 0 -0.75",
                  "They share 150.0 square pixels. Moving B by (5.00, 0.00) parts them.\n");
    cr_expect_eq(marked_pixels(), 150);
    expect_output("graze out.png full.png half.png 0 22 90", "They do not meet.\n");
    cr_expect_eq(marked_pixels(), 0);
}

Test(example, says_what_is_wrong)
{
    write_file("text.png", "This is no picture.");
    expect_failure("graze out.png full.png", 2, "usage");
    expect_failure("graze out.png full.png missing.png", 2, "missing.png");
    expect_failure("graze out.png text.png full.png", 2, "text.png");
    expect_failure("graze out.png full.png clear.png", 2, "no solid pixel");
    expect_failure("graze out.png full.png half.png 1 nan", 2, "not a number");
    expect_failure("graze out.png full.png half.png 1 1 0 0", 2, "SCALE");
    expect_failure("graze out.png full.png half.png 4000 0", 2, "pixels across");
    expect_failure("graze missing/out.png full.png half.png", 2, "missing/out.png");
}
