/* Pixel masks and sprites. */
#include "conformance.h"

enum { MASKS = 5 };

/* The first three are for known answers: a dot at the end of 5 pixels, a bar of 2, and the two
 * ends of 32. They are read in place, as from flash. */
static const uint8_t dot_bits[] = {0x80}, bar_bits[] = {0xC0}, ends_bits[] = {0x80, 0, 0, 0x01};

static const graze_pixel_mask *take_mask(trial *t, const graze_pixel_mask_desc *desc)
{
    size_t size = graze_pixel_mask_size(desc);
    const graze_pixel_mask *made = NULL;
    EXPECT_OK(t, graze_pixel_mask_init(take(t, size), size, desc, &made));
    return made;
}

static const graze_pixel_mask *take_row_in_place(trial *t, const uint8_t *bits, uint32_t width)
{
    graze_pixel_mask_desc desc = {.pixels = bits,
                                  .width = width,
                                  .height = 1,
                                  .format = GRAZE_PIXELS_MSB_BITS,
                                  .in_place = 1};
    return take_mask(t, &desc);
}

/* Each alpha, row by row, is draw(limit). The origin is the centre. */
static const graze_pixel_mask *draw_mask(trial *t, uint32_t width, uint32_t height, uint32_t limit)
{
    uint8_t *alpha = TAKE(t, uint8_t, width * height);
    for (uint32_t k = 0; k < width * height; k++) alpha[k] = (uint8_t)draw(t, limit);
    graze_pixel_mask_desc desc = {.pixels = alpha,
                                  .width = width,
                                  .height = height,
                                  .origin_x = real_of_steps((int32_t)width * UNIT / 2),
                                  .origin_y = real_of_steps((int32_t)height * UNIT / 2),
                                  .format = GRAZE_PIXELS_ALPHA};
    return take_mask(t, &desc);
}

static void take_assets(trial *t)
{
    const graze_pixel_mask **masks = TAKE(t, const graze_pixel_mask *, MASKS);
    masks[0] = take_row_in_place(t, dot_bits, 5);
    masks[1] = take_row_in_place(t, bar_bits, 2);
    masks[2] = take_row_in_place(t, ends_bits, 32);
    masks[3] = draw_mask(t, 9, 7, 80);
    masks[4] = draw_mask(t, 35, 18, 22);
    graze_assets *assets = TAKE(t, graze_assets, 1);
    assets->pixel_masks = masks;
    assets->pixel_mask_count = MASKS;
    t->assets = assets;
}

#define SPRITE(mask, x, y) .kind = GRAZE_SPRITE, .asset = (mask), AT(x, y)

static const known_hit contacts[] = {
    {HERE, {SPRITE(1, -2, 0)}, {SPRITE(2, 0, 0)}, MISSES},
    {HERE, {SPRITE(1, -1, 0)}, {SPRITE(2, 0, 0)}, PUSHED(1, 0, 1)},
    {HERE, {SPRITE(1, 30, 0)}, {SPRITE(2, 0, 0)}, PUSHED(1, 0, 1)},
    {HERE, {SPRITE(1, 31.75, 0)}, {SPRITE(2, 0, 0)}, PUSHED(0.25, 1, 0)},
    {HERE, {SPRITE(1, 32, 0)}, {SPRITE(2, 0, 0)}, MISSES},
    {HERE, {SPRITE(1, 32, 0)}, {SPRITE(2, 0, 0)}, .touching = 1, PUSHED(0, 1, 0)},
    {HERE, {POINT(4.25, 0.5)}, {SPRITE(0, 0, 0), TO(-1, 1)}, PUSHED(0.25, -1, 0)},
    {HERE, {POINT(9.75, 0.5)}, {SPRITE(0, 0, 0), TO(-2, 1)}, PUSHED(0.25, 1, 0)},
    {HERE, {POINT(7.75, 0.5)}, {SPRITE(0, 0, 0), TO(-2, 1)}, MISSES},
    {HERE, {CIRCLE(-1, 3, 1.5)}, {SPRITE(1, 0, 0), .sine = GRAZE_REAL(1)}, PUSHED(0.5, 0, 1)},
};

static const known_hit sweeps[] = {
    {HERE, {POINT(11, 0.5), MOVING(80, 0)}, {SPRITE(2, 0, 0)}, HITS_AT(0.25, -1, 0)},
    {HERE, {POINT(1, 0.5), MOVING(20, 0)}, {SPRITE(2, 0, 0)}, MISSES},
    {HERE, {SPRITE(1, 4, 1), MOVING(40, 0)}, {SPRITE(2, 0, 0)}, MISSES},
    {HERE, {SPRITE(1, 0, 501), MOVING(0, -1000)}, {SPRITE(2, 0, 0)}, HITS_AT(0.5, 0, 1)},
    {HERE, {CIRCLE(-7, 4, 5), MOVING(12, 0)}, {SPRITE(1, 0, 0)}, HITS_AT(0.25, -0.8, 0.6)},
};

static void known_answers(trial *t)
{
    take_assets(t);
    expect_contacts(t, contacts, LENGTH(contacts));
    expect_sweeps(t, sweeps, LENGTH(sweeps));

    static const uint8_t alpha[] = {20, 21};
    static const graze_pixel_mask_desc desc = {
        .pixels = alpha, .width = 2, .height = 1, .format = GRAZE_PIXELS_ALPHA};
    const graze_pixel_mask *made = take_mask(t, &desc);
    EXPECT(t, !graze_pixel_mask_is_solid(made, 0, 0) && graze_pixel_mask_is_solid(made, 1, 0));
}

/* A pair of sprites costs hundreds of times a pair of boxes, so large scenes are cut short. */
static recipe sprites_recipe(const trial *t)
{
    return (recipe){{GRAZE_SPRITE}, t->count == SMALL_TIER ? SMALL_TIER : 139, 12, 0};
}

static void sprites_with_sprites(trial *t)
{
    take_assets(t);
    recipe sprites = sprites_recipe(t);
    hash_pairings(t, &sprites, &sprites);
}

static void sprites_with_others(trial *t)
{
    take_assets(t);
    recipe sprites = sprites_recipe(t), others = sprites;
    others.kinds[0] = GRAZE_BOX, others.kinds[1] = GRAZE_CIRCLE, others.kinds[2] = GRAZE_POINT;
    hash_pairings(t, &sprites, &others);
    hash_pairings(t, &others, &sprites);
}

static void hash_areas(trial *t, const graze_shapes *sprites, const graze_shapes *others)
{
    graze_real *area = TAKE(t, graze_real, sprites->count);
    HASH_STATUS(t, graze_overlap_area(sprites, others, NULL, &t->options, area, sprites->count));
    hash_reals(t, area, sprites->count);
}

/* With no scale and no turn, whole words are compared. */
static void unscaled_sprites(trial *t)
{
    take_assets(t);
    recipe sprites = sprites_recipe(t);
    graze_shapes *sets = TAKE(t, graze_shapes, 2);
    for (int k = 0; k < 2; k++) {
        sets[k] = draw_scene(t, &sprites);
        sets[k].x1 = sets[k].y1 = sets[k].cosine = sets[k].sine = NULL;
    }
    hash_tests(t, &sets[0], &sets[1], NULL);
    hash_areas(t, &sets[0], &sets[1]);
}

static void areas_pixels_and_bounds(trial *t)
{
    take_assets(t);
    recipe how = sprites_recipe(t);
    graze_shapes *sets = TAKE(t, graze_shapes, 2);
    sets[0] = draw_scene(t, &how);
    how.kinds[1] = GRAZE_BOX, how.kinds[2] = GRAZE_CIRCLE, how.kinds[3] = GRAZE_POINT;
    sets[1] = draw_scene(t, &how);
    hash_areas(t, &sets[0], &sets[1]);
    hash_bounds(t, &sets[1]);

    sets[1].kind = GRAZE_POINT;
    int32_t *place = TAKE(t, int32_t, 2 * how.count);
    HASH_STATUS(t, graze_first_pixel(&sets[0], &sets[1], NULL, &t->options, place,
                                     place + how.count, how.count));
    for (uint32_t k = 0; k < 2 * how.count; k++) hash_word(t, (uint32_t)place[k]);
}

static void distances(trial *t)
{
    take_assets(t);
    recipe sprites = sprites_recipe(t);
    sprites.side = 40;
    recipe any = {{GRAZE_SPRITE, GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT}, sprites.count, 40, 0};
    hash_distances(t, &any, &sprites);
}

static const check checks[] = {
    {"sprites", sprites_with_sprites, {0x45c27bfb, 0x7c46b437}, {0xcfc0b953, 0x383555bf}},
    {"others", sprites_with_others, {0x3f2fdb4d, 0x9f0a1821}, {0xf37312b5, 0x8a4df077}},
    {"unscaled", unscaled_sprites, {0x17b5bcbc, 0x79ca6187}, {0xfbb1119c, 0x3e2aa370}},
    {"queries", areas_pixels_and_bounds, {0x9d43cd2b, 0xc41b8288}, {0x6b58c9df, 0x8ccd9d85}},
    {"distance", distances, {0x0379c438, 0x8cc15a21}, {0x62cc6f6a, 0xe74d0154}},
};

const part masks_part = {"masks", known_answers, checks, LENGTH(checks)};
