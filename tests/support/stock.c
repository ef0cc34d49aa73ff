#include "tests/support/stock.h"

#include "tests/support/support.h"

#include <graze/graze.h>
#include <stdlib.h>

const uint32_t built_kinds[] = {GRAZE_BOX,     GRAZE_CIRCLE,  GRAZE_POINT,
#if HAS_CONVEX
                                GRAZE_SEGMENT, GRAZE_CAPSULE, GRAZE_ROTATED_BOX, GRAZE_POLYGON,
#endif
#if HAS_SPRITES
                                GRAZE_SPRITE,
#endif
                                GRAZE_MIXED};

enum { CONVEX_OUTLINES = 3, OUTLINES = 6, MOST_POINTS = 12, MASKS = 3 };

#if HAS_CONVEX
/* A count, and then x, y, x, y, ... The third is convex, but has too many corners for one part. */
static const int8_t drawings[OUTLINES][1 + 2 * MOST_POINTS] = {
    {3, -2, -2, 6, -2, -2, 4},
    {8, -2, -4, 2, -4, 4, -2, 4, 2, 2, 4, -2, 4, -4, 2, -4, -2},
    {12, -2, -6, 2, -6, 5, -4, 6, -2, 6, 2, 5, 4, 2, 6, -2, 6, -5, 4, -6, 2, -6, -2, -5, -4},
    {4, -4, -3, 5, -4, 1, -1, -1, 6},
    {6, -5, -5, 0, -5, 0, 0, 5, 0, 5, 5, -5, 5},
    {12, -5, -4, 5, -4, 5, 4, 3, 4, 3, -2, 1, -2, 1, 4, -1, 4, -1, -2, -3, -2, -3, 4, -5, 4},
};

static void make_outlines(graze_assets *assets)
{
    static unsigned char memory[OUTLINES][GRAZE_OUTLINE_SIZE(MOST_POINTS)];
    static const graze_outline *outlines[OUTLINES];
    for (uint32_t k = 0; k < OUTLINES; k++) {
        graze_real x[MOST_POINTS], y[MOST_POINTS];
        uint32_t count = (uint32_t)drawings[k][0];
        for (uint32_t i = 0; i < count; i++)
            x[i] = to_real(drawings[k][1 + 2 * i]), y[i] = to_real(drawings[k][2 + 2 * i]);
        if (graze_outline_init(memory[k], sizeof memory[k], x, y, count, &outlines[k])) abort();
    }
    assets->outlines = outlines, assets->outline_count = OUTLINES;
}
#endif

#if HAS_SPRITES
/* A ring, a solid bar, and specks over two words. */
static void make_masks(graze_assets *assets)
{
    static const uint8_t ring[] = {0x3C, 0x42, 0x81, 0xC3, 0x26}, bar[] = {0xFC, 0xFC, 0xFC};
    static const uint8_t specks[] = {0x80, 0x19, 0xE6, 0x40, 0x83, 0x01, 0xB4, 0x5D, 0x02, 0xC0};
    static const graze_pixel_mask_desc descs[MASKS] = {
        {ring, 8, 5, .format = GRAZE_PIXELS_MSB_BITS},
        {bar, 6, 3, .origin_x = GRAZE_REAL(3), .format = GRAZE_PIXELS_MSB_BITS, .in_place = 1},
        {specks, 40, 2, .origin_x = GRAZE_REAL(20), .format = GRAZE_PIXELS_LSB_BITS}};
    static unsigned char memory[MASKS][GRAZE_PIXEL_MASK_SIZE(40, 5)];
    static const graze_pixel_mask *masks[MASKS];
    for (uint32_t k = 0; k < MASKS; k++)
        if (graze_pixel_mask_init(memory[k], sizeof memory[k], &descs[k], &masks[k])) abort();
    assets->pixel_masks = masks, assets->pixel_mask_count = MASKS;
}
#endif

const graze_assets *stock_assets(void)
{
    static graze_assets assets;
#if HAS_CONVEX
    if (!assets.outlines) make_outlines(&assets);
#endif
#if HAS_SPRITES
    if (!assets.pixel_masks) make_masks(&assets);
#endif
    return &assets;
}

static graze_real random_scale(rng *random, bool whole)
{
    double size = whole ? random_int(random, 1, 2) : random_between(random, 0.4, 2);
    return to_real(random_one_in(random, 2) ? size : -size);
}

/* Sprites that neither turn nor scale have short cuts of their own, so many are left so. */
graze_shape stock_shape(rng *random, uint32_t kind, const scatter *where)
{
    if (kind == GRAZE_MIXED) kind = built_kinds[random_below(random, BUILT_KINDS)];
    if (kind < GRAZE_POLYGON) return random_shape(random, kind, where);
    graze_shape shape = random_shape(random, GRAZE_ROTATED_BOX, where);
    shape.kind = kind;
    shape.asset = random_below(random, kind == GRAZE_POLYGON ? OUTLINES : MASKS);
    shape.x1 = shape.y1 = 0;
    if (random_one_in(random, 2)) shape.cosine = shape.sine = 0;
    if (kind == GRAZE_POLYGON || random_one_in(random, 2)) return shape;
    shape.x1 = random_scale(random, where->whole);
    shape.y1 = random_scale(random, where->whole);
    return shape;
}

graze_shape convex_stock_shape(rng *random, const scatter *where)
{
    uint32_t kind = built_kinds[random_below(random, BUILT_KINDS - HAS_SPRITES)];
    graze_shape shape = stock_shape(random, kind, where);
    shape.asset %= CONVEX_OUTLINES;
    return shape;
}

graze_shapes stock_columns(uint32_t kind, const graze_shape *rows, uint32_t count)
{
    graze_shapes set = columns_of(kind, rows, count);
    set.assets = stock_assets();
    return set;
}

graze_shapes stock_set(rng *random, uint32_t kind, uint32_t count, const scatter *where)
{
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    for (uint32_t i = 0; i < count; i++) rows[i] = stock_shape(random, kind, where);
    return stock_columns(kind, rows, count);
}
