/* Loads two PNG sprites, places one on the other, and draws where their solid pixels meet. */
#include <graze/graze.h>

#include <math.h>
#include <png.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: sprites-meet OUT.png A.png B.png [X Y [DEGREES [SCALE]]]\n"
    "Puts the centre of B at X, Y from that of A. A negative SCALE mirrors B.\n";

enum { MARGIN = 8, LARGEST_PICTURE = 4000 };

typedef struct rgba {
    uint8_t r, g, b, a;
} rgba;

typedef struct sprite {
    png_image image;
    rgba *pixels;
    const graze_pixel_mask *mask;
    graze_shape shape;
    graze_shapes view;
} sprite;

_Noreturn static void fail(const char *subject, const char *problem)
{
    fprintf(stderr, "sprites-meet: %s: %s\n", subject, problem);
    exit(2);
}

static void check(const char *subject, graze_status status)
{
    if (status != GRAZE_OK) fail(subject, graze_status_message(status));
}

static float number(const char *text)
{
    char *end;
    float value = strtof(text, &end);
    if (end == text || *end || !(fabsf(value) <= LARGEST_PICTURE))
        fail(text, "not a number from -4000 to 4000");
    return value;
}

/* A mask is made once for each image. Its origin is what a sprite is placed by and turns about. */
static void load(sprite *s, const char *path)
{
    s->image.version = PNG_IMAGE_VERSION;
    if (!png_image_begin_read_from_file(&s->image, path)) fail(path, s->image.message);
    s->image.format = PNG_FORMAT_RGBA;
    s->pixels = calloc(s->image.height, s->image.width * sizeof *s->pixels);
    if (!s->pixels) fail(path, "out of memory");
    if (!png_image_finish_read(&s->image, NULL, s->pixels, 0, NULL)) fail(path, s->image.message);

    graze_pixel_mask_desc desc = {.pixels = s->pixels,
                                  .width = s->image.width,
                                  .height = s->image.height,
                                  .origin_x = graze_real_from_int((int32_t)s->image.width / 2),
                                  .origin_y = graze_real_from_int((int32_t)s->image.height / 2)};
    check(path, graze_pixel_mask_create(&desc, &s->mask));
}

/* Blends in the sprite's pixel at a point, and tells whether there is a solid one. */
static bool paint(const sprite *s, const graze_shapes *point, rgba *to)
{
    int32_t column, row;
    check("picking", graze_first_pixel(&s->view, point, NULL, NULL, &column, &row, 1));
    if (column < 0) return false;
    rgba from = s->pixels[(size_t)row * s->image.width + (size_t)column];
    to->r = (uint8_t)(to->r + (from.r - to->r) * from.a / 255);
    to->g = (uint8_t)(to->g + (from.g - to->g) * from.a / 255);
    to->b = (uint8_t)(to->b + (from.b - to->b) * from.a / 255);
    return true;
}

static rgba colour_at(const sprite sprites[2], float x, float y)
{
    graze_real at_x = graze_real_from_float(x), at_y = graze_real_from_float(y);
    graze_shapes point = graze_points(&at_x, &at_y, 1);
    rgba colour = {58, 64, 78, 255};
    bool in_a = paint(&sprites[0], &point, &colour), in_b = paint(&sprites[1], &point, &colour);
    return in_a && in_b ? (rgba){255, 0, 200, 255} : colour;
}

static void write_picture(const char *path, const sprite sprites[2])
{
    graze_real x0[2], y0[2], x1[2], y1[2];
    for (int k = 0; k < 2; k++) {
        graze_box_columns box = {x0 + k, y0 + k, x1 + k, y1 + k, 1};
        check("bounds", graze_bounds(&sprites[k].view, NULL, &box));
        if (x0[k] > x1[k]) fail(k ? "B" : "A", "it has no solid pixel, or no size");
    }
    float left = floorf(graze_real_to_float(x0[x0[1] < x0[0]])) - MARGIN;
    float top = floorf(graze_real_to_float(y0[y0[1] < y0[0]])) - MARGIN;
    float width = graze_real_to_float(x1[x1[1] > x1[0]]) + MARGIN - left;
    float height = graze_real_to_float(y1[y1[1] > y1[0]]) + MARGIN - top;
    if (width > LARGEST_PICTURE || height > LARGEST_PICTURE)
        fail(path, "it would be over 4000 pixels across");

    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (uint32_t)width,
                       .height = (uint32_t)height,
                       .format = PNG_FORMAT_RGBA};
    rgba *pixels = calloc(image.height, image.width * sizeof *pixels);
    if (!pixels) fail(path, "out of memory");
    for (uint32_t y = 0; y < image.height; y++)
        for (uint32_t x = 0; x < image.width; x++)
            pixels[y * image.width + x] =
                colour_at(sprites, left + (float)x + 0.5F, top + (float)y + 0.5F);
    if (!png_image_write_to_file(&image, path, 0, pixels, 0, NULL)) fail(path, image.message);
    free(pixels);
}

static void report(const graze_shapes *a, const graze_shapes *b)
{
    uint8_t outcome;
    graze_real area, nx, ny, depth;
    graze_hits hit = {.outcome = &outcome, .nx = &nx, .ny = &ny, .depth = &depth, .capacity = 1};
    check("contact", graze_contact(b, a, NULL, NULL, &hit));
    check("area", graze_overlap_area(a, b, NULL, NULL, &area, 1));
    if (outcome == GRAZE_MISS)
        puts("They do not meet.");
    else
        printf("They share %.1f square pixels. Moving B by (%.2f, %.2f) parts them.\n",
               graze_real_to_float(area), graze_real_to_float(nx) * graze_real_to_float(depth),
               graze_real_to_float(ny) * graze_real_to_float(depth));
}

static void place(graze_shape *shape, char **arguments, int count)
{
    float given[] = {40, 20, 0, 1};
    for (int k = 0; k < count; k++) given[k] = number(arguments[k]);
    if (given[3] == 0) fail("SCALE", "it must not be 0");
    float radians = given[2] * atanf(1) / 45;
    shape->x0 = graze_real_from_float(given[0]);
    shape->y0 = graze_real_from_float(given[1]);
    shape->cosine = graze_real_from_float(cosf(radians));
    shape->sine = graze_real_from_float(sinf(radians));
    shape->x1 = graze_real_from_float(given[3]);
    shape->y1 = graze_real_from_float(fabsf(given[3]));
}

int main(int argc, char **argv)
{
    if (argc < 4 || argc == 5 || argc > 8) {
        bool asked = argc == 2 && strcmp(argv[1], "--help") == 0;
        fputs(usage, asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    static sprite sprites[2];
    static const graze_pixel_mask *masks[2];
    static const graze_assets assets = {.pixel_masks = masks, .pixel_mask_count = 2};
    for (uint32_t k = 0; k < 2; k++) {
        load(&sprites[k], argv[2 + k]);
        masks[k] = sprites[k].mask;
        sprites[k].shape = (graze_shape){.kind = GRAZE_SPRITE, .asset = k};
        sprites[k].view = graze_one(&sprites[k].shape);
        sprites[k].view.assets = &assets;
    }
    place(&sprites[1].shape, argv + 4, argc - 4);
    write_picture(argv[1], sprites);
    report(&sprites[0].view, &sprites[1].view);

    for (int k = 0; k < 2; k++) {
        graze_pixel_mask_destroy(sprites[k].mask);
        free(sprites[k].pixels);
    }
    return 0;
}
