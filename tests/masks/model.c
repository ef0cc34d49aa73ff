#include "model.h"

#include <graze/outline.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PICTURES = 16 };

static picture pictures[MOST_PICTURES];
static const graze_pixel_mask *masks[MOST_PICTURES];
static const graze_outline *outlines[1];
static graze_assets assets = {.outlines = outlines, .pixel_masks = masks};
static size_t mark;
static bool marked;

static void take_mark(void)
{
    if (!marked) mark = guarded_mark();
    marked = true;
}

void forget_pictures(void)
{
    if (marked) guarded_release(mark);
    marked = false;
    assets.pixel_mask_count = 0;
}

const graze_assets *test_assets(void) { return &assets; }
const picture *picture_in(const graze_shape *sprite) { return &pictures[sprite->asset]; }

picture blank_picture(int width, int height)
{
    take_mark();
    size_t size = (size_t)width * (size_t)height;
    return (picture){width, height, 0, 0, memset(guarded_alloc(size), 0, size)};
}

picture picture_of(const char *rows)
{
    int width = (int)strcspn(rows, " ");
    picture p = blank_picture(width, ((int)strlen(rows) + 1) / (width + 1));
    for (int k = 0; k < width * p.height; k++) p.alpha[k] = rows[k + k / width] == '#' ? 255 : 0;
    return p;
}

picture random_picture(rng *random, int width, int height)
{
    picture p = blank_picture(width, height);
    uint32_t style = random_below(random, 4);
    for (int k = 0; style == 0 && k < width * height; k++)
        p.alpha[k] = (uint8_t)random_below(random, 32);
    for (int boxes = random_int(random, 1, 5); boxes > 0; boxes--) {
        int x0 = random_int(random, 0, width - 1), y0 = random_int(random, 0, height - 1);
        int x1 = style < 2 ? x0 : random_int(random, x0, width - 1);
        int y1 = style < 2 ? y0 : random_int(random, y0, height - 1);
        for (int y = y0; y <= y1; y++)
            memset(p.alpha + y * width + x0, 255, (size_t)x1 - (size_t)x0 + 1);
    }
    return p;
}

picture awkward_picture(rng *random)
{
    static const int widths[] = {1, 2, 31, 32, 33, 63, 64, 65, 96, 127, 129, 257};
    static const int heights[] = {1, 3, 4, 5, 7, 8, 9, 15, 16, 17, 32, 33};
    int width = widths[random_below(random, COUNT_OF(widths))];
    picture p = random_picture(random, width, heights[random_below(random, COUNT_OF(heights))]);
    /* Solid corners keep the margins from being trimmed. */
    if (random_one_in(random, 2)) p.alpha[0] = p.alpha[p.width * p.height - 1] = 255;
    return p;
}

bool is_solid(const picture *p, int column, int row)
{
    return column >= 0 && row >= 0 && column < p->width && row < p->height &&
           p->alpha[row * p->width + column] > 20;
}

static const uint8_t *packed_bits(const picture *p)
{
    int stride = (p->width + 7) / 8;
    uint8_t *bits = blank_picture(stride, p->height).alpha;
    for (int y = 0; y < p->height; y++)
        for (int x = 0; x < p->width; x++)
            bits[y * stride + x / 8] |= (uint8_t)(is_solid(p, x, y) << (7 - x % 8));
    return bits;
}

graze_shape sprite_of(picture p, bool in_place, double x, double y)
{
    graze_pixel_mask_desc desc = {.pixels = in_place ? packed_bits(&p) : p.alpha,
                                  .width = (uint32_t)p.width,
                                  .height = (uint32_t)p.height,
                                  .origin_x = to_real(p.origin_x),
                                  .origin_y = to_real(p.origin_y),
                                  .format = in_place ? GRAZE_PIXELS_MSB_BITS : GRAZE_PIXELS_ALPHA,
                                  .in_place = in_place};
    size_t size = graze_pixel_mask_size(&desc);
    const graze_pixel_mask *made;
    cr_assert_eq(graze_pixel_mask_init(guarded_alloc(size), size, &desc, &made), GRAZE_OK);
    uint32_t asset = assets.pixel_mask_count++;
    cr_assert_lt(asset, MOST_PICTURES);
    pictures[asset] = p;
    masks[asset] = made;
    return (graze_shape){.kind = GRAZE_SPRITE, .x0 = to_real(x), .y0 = to_real(y), .asset = asset};
}

graze_shape scaled(graze_shape sprite, double x, double y)
{
    sprite.x1 = to_real(x);
    sprite.y1 = to_real(y);
    return sprite;
}

graze_shape turned(graze_shape shape, double degrees)
{
    double cosine = cos(degrees * atan(1) / 45), sine = sin(degrees * atan(1) / 45);
    bool square = fmod(degrees, 90) == 0;
    shape.cosine = to_real(square ? round(cosine) : cosine);
    shape.sine = to_real(square ? round(sine) : sine);
    return shape;
}

graze_shape segment_shape(double x0, double y0, double x1, double y1)
{
    graze_shape shape = box_shape(x0, y0, x1, y1);
    shape.kind = GRAZE_SEGMENT;
    return shape;
}

graze_shape notched_square(double x, double y)
{
#if HAS_CONVEX
    static _Alignas(8) uint8_t memory[GRAZE_OUTLINE_SIZE(6)];
    const graze_real low = GRAZE_REAL(-4), high = GRAZE_REAL(4);
    const graze_real xs[] = {low, 0, 0, high, high, low}, ys[] = {low, low, 0, 0, high, high};
    const graze_outline *outline;
    cr_assert_eq(graze_outline_init(memory, sizeof memory, xs, ys, 6, &outline), GRAZE_OK);
    outlines[0] = outline;
    assets.outline_count = 1;
#endif
    return (graze_shape){.kind = GRAZE_POLYGON, .x0 = to_real(x), .y0 = to_real(y)};
}

static double random_scale(rng *random, bool whole)
{
    double size = whole ? (double)(1 << random_below(random, 3)) / 2
                        : exp2(random_between(random, -1.5, 1.5));
    return random_one_in(random, 2) ? size : -size;
}

static graze_shape random_place(rng *random, int side, bool whole)
{
    scatter where = {.spread = side / 3.0, .size = side, .speed = side, .whole = whole};
    graze_shape place = random_shape(random, GRAZE_POINT, &where);
    if (random_one_in(random, 2)) return place;
    return turned(place, whole ? 90 * random_below(random, 4) : random_between(random, 0, 360));
}

graze_shape random_sprite(rng *random, int side, bool whole)
{
    int width = random_int(random, 1, side);
    picture p = random_picture(random, width, random_int(random, 1, side));
    if (!random_one_in(random, 4)) p.origin_x = p.width / 2.0, p.origin_y = floor(p.height / 2.0);
    graze_shape sprite = random_place(random, side, whole);
    sprite.kind = GRAZE_SPRITE;
    sprite.asset = sprite_of(p, random_one_in(random, 4), 0, 0).asset;
    double x = random_scale(random, whole), y = random_scale(random, whole);
    return random_one_in(random, 2) ? scaled(sprite, x, y)
                                    : scaled(sprite, copysign(1, x), copysign(1, y));
}

graze_shape awkward_sprite(rng *random, bool whole)
{
    picture p = awkward_picture(random);
    p.origin_x = random_int(random, 0, p.width), p.origin_y = random_int(random, 0, p.height);
    graze_shape sprite = random_sprite(random, 8, whole);
    sprite.asset = sprite_of(p, random_one_in(random, 4), 0, 0).asset;
    return sprite;
}

graze_shape random_partner(rng *random, int side, bool whole)
{
    uint32_t kind = (uint32_t)random_int(random, GRAZE_BOX, GRAZE_SPRITE + 2);
#if !HAS_CONVEX
    if (kind > GRAZE_POINT) kind = GRAZE_SPRITE;
#endif
    if (kind >= GRAZE_SPRITE) return random_sprite(random, side, whole);
    scatter where = {.spread = side / 3.0, .size = side / 2.0, .speed = side, .whole = whole};
    if (kind != GRAZE_POLYGON) return random_shape(random, kind, &where);
    graze_shape polygon = random_place(random, side, whole);
    polygon.kind = notched_square(0, 0).kind;
    return polygon;
}
