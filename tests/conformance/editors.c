/* Tiles and outlines as editors make them: flips, links, overhang, layers, and a hole. */
#include "conformance.h"

#define R GRAZE_REAL

enum { SIDE = 6, IDS = 5 };

static const graze_real slope[] = {0, 0, R(16), 0, R(16), R(8)};
static const graze_real post[] = {R(4), R(-0.25), R(12), R(24)};
static const graze_real ball[] = {R(5), R(6), R(4)}, rail[] = {0, R(3), R(20), R(9), R(1)};
static const graze_tile with_rail = {GRAZE_TILE_CAPSULES, 1, .coordinates = rail};

static const graze_tile table[IDS] = {
    {.kind = GRAZE_TILE_EMPTY},
    {.kind = GRAZE_TILE_FULL},
    {GRAZE_TILE_POLYGON, 3, .coordinates = slope},
    {GRAZE_TILE_BOXES, 1, .one_way = GRAZE_PLUS_Y, .coordinates = post},
    {GRAZE_TILE_CIRCLES, 1, .coordinates = ball, .more = &with_rail}};

/* 6 x 6 cells of 16 from -48,-48. Each is id = draw(3 * IDS), or 0 if that is no id, and then the
 * flips draw(8) << 29. */
static graze_tile_map *draw_flipped_map(trial *t)
{
    uint32_t *cells = TAKE(t, uint32_t, SIDE * SIDE);
    for (uint32_t k = 0; k < SIDE * SIDE; k++) {
        uint32_t id = draw(t, 3 * IDS);
        cells[k] = (id < IDS ? id : 0) | draw(t, 8) << 29;
    }
    const graze_tile_map_desc desc = {
        SIDE,  SIDE, R(-48),         R(-48), R(16), R(16), (const uint8_t *)cells,
        table, IDS,  .cell_bits = 32};
    const size_t size = graze_tile_map_size(&desc);
    graze_tile_map *map = NULL;
    EXPECT_OK(t, graze_tile_map_init(take(t, size), size, &desc, &map));
    return map;
}

typedef struct layered_move {
    graze_scenery layers[2];
    graze_character character;
    graze_move_options options;
    graze_move_result result;
} layered_move;

/* Each shape of a scene makes its motion through two such maps: its end and its flags. */
static void layers(trial *t)
{
    static const recipe walkers = {.kinds = {GRAZE_BOX, GRAZE_CIRCLE}, .side = 96};
    layered_move *move = TAKE(t, layered_move, 1);
    move->layers[0].map = draw_flipped_map(t);
    move->layers[1].map = draw_flipped_map(t);
    move->layers[0].more = &move->layers[1];
    for (uint32_t k = 0; k < (t->count == SMALL_TIER ? 16U : 200U); k++) {
        graze_character *who = &move->character;
        who->shape = draw_shape(t, &walkers, 0);
        who->dx = who->shape.dx, who->dy = who->shape.dy;
        move->options.slopes = k % 2;
        HASH_STATUS(t, graze_move(move->layers, who, &move->options, &move->result));
        hash_reals(t, &move->result.x, 1);
        hash_reals(t, &move->result.y, 1);
        hash_word(t, move->result.flags);
    }
}

/* A ring that is opened by a cut, scaled by -1 and 0.5, is outline 0. */
static void take_keyhole(trial *t)
{
    static const graze_real x[] = {0, R(8), R(8), 0, 0, R(2), R(2), R(6), R(6), 0};
    static const graze_real y[] = {0, 0, R(16), R(16), R(4), R(4), R(12), R(12), R(4), R(4)};
    const size_t size = GRAZE_OUTLINE_SIZE(LENGTH(x));
    const graze_outline **outlines = TAKE(t, const graze_outline *, 2);
    EXPECT_OK(t, graze_outline_init(take(t, size), size, x, y, LENGTH(x), &outlines[1]));
    EXPECT_OK(t,
              graze_outline_init_scaled(take(t, size), size, outlines[1], R(-1), R(0.5), outlines));
    graze_assets *assets = TAKE(t, graze_assets, 1);
    assets->outlines = outlines, assets->outline_count = 1;
    t->assets = assets;
}

static void keyholes(trial *t)
{
    const uint32_t count = t->count < 100 ? t->count : 101;
    const recipe others = {{GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT}, count, 8, 0};
    const recipe rings = {{GRAZE_POLYGON}, count, 8, 0};
    take_keyhole(t);
    hash_pairings(t, &others, &rings);
}

static void known_answers(trial *t)
{
    static const known_hit contacts[] = {
        {HERE, {POINT(-0.5, 2)}, {.kind = GRAZE_POLYGON}, PUSHED(0.5, 1, 0)},
        {HERE, {CIRCLE(-4, 4, 2)}, {.kind = GRAZE_POLYGON}, MISSES},
    };
    take_keyhole(t);
    expect_contacts(t, contacts, LENGTH(contacts));
}

static const check checks[] = {
    {"layers", layers, {0xd4610a23, 0x4af7ee6b}, {0x83348f80, 0xfa0fdfb8}},
    {"keyholes", keyholes, {0xa54122b4, 0x13602c9d}, {0xe8801885, 0x163a55f4}},
};

const part editors_part = {"editors", known_answers, checks, LENGTH(checks)};
