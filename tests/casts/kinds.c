/* Every kind that the build has, cast at every other. */
#include "tests/casts/check.h"

#include <stdlib.h>

static const uint32_t kinds[] = {GRAZE_BOX,     GRAZE_CIRCLE,  GRAZE_POINT,
#if HAS_CONVEX
                                 GRAZE_SEGMENT, GRAZE_CAPSULE, GRAZE_ROTATED_BOX, GRAZE_POLYGON,
#endif
#if HAS_SPRITES
                                 GRAZE_SPRITE,
#endif
                                 GRAZE_MIXED};

/* A concave outline, and a mask with a hole. */
static const graze_assets *make_assets(void)
{
    static graze_assets assets;
#if HAS_CONVEX
    static const graze_real x[] = {GRAZE_REAL(-4), GRAZE_REAL(5), GRAZE_REAL(1), GRAZE_REAL(-1)};
    static const graze_real y[] = {GRAZE_REAL(-3), GRAZE_REAL(-4), GRAZE_REAL(-1), GRAZE_REAL(6)};
    static unsigned char outline_memory[GRAZE_OUTLINE_SIZE(4)];
    static const graze_outline *outlines[1];
    const graze_outline *outline;
    cr_assert(graze_outline_init(outline_memory, sizeof outline_memory, x, y, 4, &outline) ==
              GRAZE_OK);
    outlines[0] = outline, assets.outlines = outlines, assets.outline_count = 1;
#endif
#if HAS_SPRITES
    static const uint8_t pixels[] = {0x3C, 0x42, 0x81, 0xC3, 0x26};
    static unsigned char mask_memory[GRAZE_PIXEL_MASK_SIZE(8, 5)];
    static const graze_pixel_mask *masks[1];
    const graze_pixel_mask_desc desc = {
        .pixels = pixels, .width = 8, .height = 5, .format = GRAZE_PIXELS_MSB_BITS};
    const graze_pixel_mask *mask;
    cr_assert(graze_pixel_mask_init(mask_memory, sizeof mask_memory, &desc, &mask) == GRAZE_OK);
    masks[0] = mask, assets.pixel_masks = masks, assets.pixel_mask_count = 1;
#endif
    return &assets;
}

static graze_shape shape_of_kind(rng *random, uint32_t kind, const scatter *where)
{
    if (kind == GRAZE_MIXED) kind = kinds[random_below(random, COUNT_OF(kinds) - 1)];
    if (kind < GRAZE_POLYGON) return random_shape(random, kind, where);
    graze_shape placed = random_shape(random, GRAZE_ROTATED_BOX, where);
    placed.kind = kind;
    placed.x1 = GRAZE_REAL(-1.5), placed.y1 = GRAZE_REAL(1);
    return placed;
}

static graze_shapes set_of_kind(rng *random, uint32_t kind, uint32_t count, scatter where,
                                const graze_assets *assets)
{
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    for (uint32_t i = 0; i < count; i++) rows[i] = shape_of_kind(random, kind, &where);
    graze_shapes set = columns_of(kind, rows, count);
    set.assets = assets;
    return set;
}

/* Far from the origin, rounding is coarse beside the shapes. */
static void check_kinds(rng *random, const graze_assets *assets, uint32_t a, uint32_t b)
{
    size_t mark = guarded_mark();
    double far = random_one_in(random, 3) ? (FIXED_POINT ? 7000 : 3e6) : 0;
    scatter where = {far, -far, 40, 10, 8, a == b || random_one_in(random, 2)};
    cast_scene scene = {.targets = set_of_kind(random, b, 70, where, assets)};
    scene.options.swept = random_one_in(random, 2);
    scene.options.touching = random_one_in(random, 2);
    where.speed = 90;
    scene.casts = set_of_kind(random, a, 21, where, assets);
    cr_assert(check_casts(&scene, "kinds") > 0 || (a == GRAZE_POINT && b == GRAZE_POINT));
    guarded_release(mark);
}

/* GRAZE_CAST_ROUNDS makes it longer. */
Test(kinds, every_pairing)
{
    const graze_assets *assets = make_assets();
    const char *rounds = getenv("GRAZE_CAST_ROUNDS");
    rng random = {1};
    for (long left = rounds ? strtol(rounds, NULL, 10) : 1; left > 0; left--)
        for (uint32_t a = 0; a < COUNT_OF(kinds); a++)
            for (uint32_t b = 0; b < COUNT_OF(kinds); b++)
                check_kinds(&random, assets, kinds[a], kinds[b]);
}
