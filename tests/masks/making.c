/* From images to masks. */
#include "model.h"

#include <string.h>

static const uint32_t format_bits[] = {32, 32, 8, 1, 1};

static bool image_is_solid(const graze_pixel_mask_desc *d, uint32_t x, uint32_t y)
{
    const uint8_t *row = (const uint8_t *)d->pixels + (ptrdiff_t)y * d->stride;
    switch (d->format) {
    case GRAZE_PIXELS_RGBA: return row[4 * x + 3] >= d->min_alpha;
    case GRAZE_PIXELS_ARGB: return row[4 * (size_t)x] >= d->min_alpha;
    case GRAZE_PIXELS_ALPHA: return row[x] >= d->min_alpha;
    case GRAZE_PIXELS_MSB_BITS: return row[x / 8] & 0x80 >> x % 8;
    default: return row[x / 8] & 1 << x % 8;
    }
}

/* Its last row has no padding, and ends at a guard page. */
static graze_pixel_mask_desc random_atlas(rng *random)
{
    graze_pixel_mask_desc d = {.format = (uint8_t)random_below(random, 5)};
    d.width = 1 + random_below(random, 100);
    d.height = 1 + random_below(random, 20);
    d.min_alpha = (uint8_t)random_int(random, 1, 255);
    d.in_place = format_bits[d.format] == 1 && random_one_in(random, 2);
    uint32_t row = (d.width * format_bits[d.format] + 7) / 8,
             stride = row + random_below(random, 6);
    uint32_t size = (d.height - 1) * stride + row, odds = random_one_in(random, 2) ? 1 : 60;
    uint8_t *bytes = guarded_alloc(size);
    for (uint32_t k = 0; k < size; k++)
        bytes[k] = random_one_in(random, odds) ? (uint8_t)random_bits(random) : 0;
    bool upward = random_one_in(random, 3);
    d.pixels = upward ? bytes + size - row : bytes;
    d.stride = upward ? -(int32_t)stride : (int32_t)stride;
    d.source.x = random_below(random, d.width);
    d.source.y = random_below(random, d.height);
    d.source.width = d.width - d.source.x -
                     (random_one_in(random, 2) ? 0 : random_below(random, d.width - d.source.x));
    d.source.height = d.height - d.source.y -
                      (random_one_in(random, 2) ? 0 : random_below(random, d.height - d.source.y));
    return d;
}

static void check_against_image(const graze_pixel_mask *made, const graze_pixel_mask_desc *d)
{
    uint32_t x0 = UINT32_MAX, y0 = UINT32_MAX, x1 = 0, y1 = 0, wrong = 0;
    for (uint32_t y = 0; y <= d->source.height; y++)
        for (uint32_t x = 0; x <= d->source.width; x++) {
            bool solid = x < d->source.width && y < d->source.height &&
                         image_is_solid(d, d->source.x + x, d->source.y + y);
            wrong += graze_pixel_mask_is_solid(made, (int32_t)x, (int32_t)y) != solid;
            if (solid)
                x0 = x < x0 ? x : x0, y0 = y < y0 ? y : y0, x1 = x < x1 ? x1 : x + 1, y1 = y + 1;
        }
    graze_pixel_rect bounds,
        wanted = x1 ? (graze_pixel_rect){x0, y0, x1 - x0, y1 - y0} : (graze_pixel_rect){0};
    cr_assert_eq(graze_pixel_mask_bounds(made, &bounds), GRAZE_OK);
    cr_assert(wrong == 0 && memcmp(&bounds, &wanted, sizeof bounds) == 0, "format %d", d->format);
}

Test(making, any_format_stride_and_rectangle)
{
    rng random = {11};
    for (int trial = 0; trial < 2000; trial++) {
        size_t mark = guarded_mark();
        graze_pixel_mask_desc d = random_atlas(&random);
        size_t size = graze_pixel_mask_size(&d), skew = random_below(&random, 8);
        cr_assert_eq(size, d.in_place ? GRAZE_PIXEL_MASK_IN_PLACE_SIZE
                                      : GRAZE_PIXEL_MASK_SIZE(d.source.width, d.source.height));
        uint8_t *memory = guarded_alloc(size + skew);
        const graze_pixel_mask *made;
        cr_assert_eq(graze_pixel_mask_init(memory, size, &d, &made), GRAZE_OK);
        for (size_t k = 0; k < skew; k++) cr_assert_eq(memory[size + k], GUARDED_FILL);
        check_against_image(made, &d);
        guarded_release(mark);
    }
}

Test(making, alpha_above_20_is_solid_by_default)
{
    const uint8_t rgba[] = {255, 255, 255, 20, 0, 0, 0, 21};
    const graze_pixel_mask *made;
    cr_assert_eq(graze_pixel_mask_create(
                     &(graze_pixel_mask_desc){.pixels = rgba, .width = 2, .height = 1}, &made),
                 GRAZE_OK);
    cr_expect(!graze_pixel_mask_is_solid(made, 0, 0) && graze_pixel_mask_is_solid(made, 1, 0));
    cr_expect(!graze_pixel_mask_is_solid(made, -1, 0) &&
              !graze_pixel_mask_is_solid(made, 1, INT32_MIN));
    cr_expect(!graze_pixel_mask_is_solid(NULL, 0, 0));
    cr_expect_eq(graze_pixel_mask_bounds(made, NULL), GRAZE_NULL_POINTER);
    graze_pixel_mask_destroy(made);
    graze_pixel_mask_destroy(NULL);
}

Test(making, a_mask_takes_about_a_bit_a_pixel)
{
    cr_expect_leq(GRAZE_PIXEL_MASK_SIZE(128, 160), 128 * 160 / 8 + 256);
}

static void expect_refusal(graze_pixel_mask_desc d, graze_status status, int line)
{
    uint8_t memory[1024] = {0}, untouched[sizeof memory] = {0};
    const graze_pixel_mask *made = NULL;
    cr_expect_eq(graze_pixel_mask_init(memory, sizeof memory, &d, &made), status, "line %d", line);
    cr_expect_eq(graze_pixel_mask_create(&d, &made), status, "line %d", line);
    cr_expect(graze_pixel_mask_size(&d) == 0 && !made &&
                  memcmp(memory, untouched, sizeof memory) == 0,
              "line %d", line);
}

static const uint8_t some_pixels[8 * 8 * 4];

#define REFUSED(status, ...)                                                                       \
    expect_refusal((graze_pixel_mask_desc){.pixels = some_pixels, __VA_ARGS__}, status, __LINE__)
#define EIGHT_BY_EIGHT .width = 8, .height = 8

Test(making, bad_descriptions_are_refused)
{
    REFUSED(GRAZE_OUT_OF_RANGE, EIGHT_BY_EIGHT, .source = {4, 0, 5, 8});
    REFUSED(GRAZE_OUT_OF_RANGE, EIGHT_BY_EIGHT, .source = {0, UINT32_MAX, 1, 2});
    REFUSED(GRAZE_BAD_VALUE, EIGHT_BY_EIGHT, .source = {1, 1, 0, 0});
    REFUSED(GRAZE_BAD_VALUE, .width = 8);
    REFUSED(GRAZE_BAD_VALUE, EIGHT_BY_EIGHT, .stride = 31);
    REFUSED(GRAZE_BAD_VALUE, EIGHT_BY_EIGHT, .stride = -31);
    REFUSED(GRAZE_BAD_VALUE, EIGHT_BY_EIGHT, .format = 5);
    REFUSED(GRAZE_BAD_VALUE, EIGHT_BY_EIGHT, .in_place = 1);
    REFUSED(GRAZE_BAD_VALUE, EIGHT_BY_EIGHT, .origin_y = GRAZE_REAL(-8193));
    REFUSED(GRAZE_BAD_VALUE, EIGHT_BY_EIGHT, .reserved = {0, 0, 0, 1});
    REFUSED(GRAZE_TOO_LARGE, .width = GRAZE_MAX_PIXEL_MASK_SIDE + 1, .height = 1);
    REFUSED(GRAZE_TOO_LARGE, .width = UINT32_MAX, .height = 1, .source = {0, 0, 1, 1});
    expect_refusal((graze_pixel_mask_desc){EIGHT_BY_EIGHT}, GRAZE_NULL_POINTER, __LINE__);

    graze_pixel_mask_desc good = {.pixels = some_pixels, EIGHT_BY_EIGHT};
    uint8_t memory[GRAZE_PIXEL_MASK_SIZE(8, 8)];
    const graze_pixel_mask *made;
    cr_expect_eq(graze_pixel_mask_init(memory, sizeof memory - 1, &good, &made), GRAZE_NO_MEMORY);
    cr_expect_eq(graze_pixel_mask_init(NULL, sizeof memory, &good, &made), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_pixel_mask_init(memory, sizeof memory, NULL, &made), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_pixel_mask_create(&good, NULL), GRAZE_NULL_POINTER);
}

Test(making, the_largest_side_works_to_its_end)
{
    picture p = blank_picture(GRAZE_MAX_PIXEL_MASK_SIDE, 1);
    p.alpha[0] = p.alpha[p.width - 1] = 255;
    graze_shape left = sprite_of(p, false, -7000, 0), right = left;
    right.x0 = to_real(1191);
    right = scaled(right, 0.5, 1);
    cr_expect_eq(area_of(left, right), 0.5);
    cr_expect(contains(left, point_shape(1191.5, 0.5)) && !contains(left, point_shape(1192, 0.5)));
}
