/* Setting maps up, editing them, and what is refused. */
#include "tests/tiles/stage.h"

#include <criterion/criterion.h>
#include <string.h>

static graze_tile_map_desc small_desc(void)
{
    return (graze_tile_map_desc){
        4, 3, to_real(-10), to_real(5), to_real(10), to_real(2.5), .editable = 1};
}

static graze_status status_of(graze_tile_map_desc desc)
{
    graze_tile_map *map = NULL;
    graze_status status = graze_tile_map_create(&desc, &map);
    cr_expect_eq(map != NULL, status == GRAZE_OK);
    graze_tile_map_destroy(map);
    return status;
}

#define EXPECT_DESC(change, status)                                                                \
    do {                                                                                           \
        graze_tile_map_desc desc = small_desc();                                                   \
        desc.change;                                                                               \
        cr_expect_eq(status_of(desc), status, #change);                                            \
    } while (0)

Test(errors, descriptions)
{
    EXPECT_DESC(columns = 1, GRAZE_OK);
    EXPECT_DESC(columns = 0, GRAZE_BAD_VALUE);
    EXPECT_DESC(rows = GRAZE_MAX_MAP_SIDE + 1, GRAZE_TOO_LARGE);
    EXPECT_DESC(cell_width = 0, GRAZE_BAD_VALUE);
    EXPECT_DESC(cell_height = to_real(-1), GRAZE_BAD_VALUE);
    EXPECT_DESC(cell_width = GRAZE_RANGE, GRAZE_TOO_LARGE);
    EXPECT_DESC(origin_x = -GRAZE_REAL_MAX, GRAZE_TOO_LARGE);
    EXPECT_DESC(editable = 0, GRAZE_NULL_POINTER);
    EXPECT_DESC(tile_count = 2, GRAZE_NULL_POINTER);
    EXPECT_DESC(reserved[3] = 1, GRAZE_BAD_VALUE);
    EXPECT_DESC(cells = (const uint8_t[12]){[11] = 2}, GRAZE_OUT_OF_RANGE);
#ifndef GRAZE_FIXED
    EXPECT_DESC(cell_width = NAN, GRAZE_BAD_VALUE);
    EXPECT_DESC(origin_y = NAN, GRAZE_BAD_VALUE);
    EXPECT_DESC(origin_y = 9e8F, GRAZE_BAD_VALUE);
#endif
    cr_expect_eq(graze_tile_map_size(NULL), 0);
}

static graze_status status_of_tile(uint8_t kind, uint8_t count, const double *coordinates)
{
    graze_real reals[8];
    for (int k = 0; coordinates && k < 8; k++) reals[k] = to_real(coordinates[k]);
    graze_tile tile = {kind, count, .coordinates = coordinates ? reals : NULL};
    graze_tile_map_desc desc = small_desc();
    desc.tiles = &tile, desc.tile_count = 1;
    return status_of(desc);
}

Test(errors, tiles)
{
    cr_expect_eq(status_of_tile(GRAZE_TILE_BOXES, 1, (double[8]){0, 0, 10, 2.5}), GRAZE_OK);
    cr_expect_eq(status_of_tile(GRAZE_TILE_BOXES, 1, (double[8]){0, 0, 10, 3}), GRAZE_OK);
    cr_expect_eq(status_of_tile(GRAZE_TILE_BOXES, 1, (double[8]){5, 0, 4, 2}), GRAZE_BAD_VALUE);
    cr_expect_eq(status_of_tile(GRAZE_TILE_BOXES, 1, NULL), GRAZE_NULL_POINTER);
    cr_expect_eq(status_of_tile(GRAZE_TILE_BOXES, 33, NULL), GRAZE_TOO_LARGE);
    cr_expect_eq(status_of_tile(6, 0, NULL), GRAZE_BAD_VALUE);
    cr_expect_eq(status_of_tile(GRAZE_TILE_POLYGON, 2, (double[8]){0, 0, 1, 1}), GRAZE_NO_AREA);
    cr_expect_eq(status_of_tile(GRAZE_TILE_POLYGON, 4, (double[8]){0, 0, 2, 2, 2, 0, 0, 1}),
                 has_slopes() ? GRAZE_SELF_CROSSING : GRAZE_UNSUPPORTED);
}

Test(errors, a_read_only_map_needs_no_memory_for_its_cells)
{
    static const uint8_t cells[200 * 200] = {[201] = 1};
    graze_tile_map_desc desc = {200, 200, 0, 0, to_real(8), to_real(8), .cells = cells};
    size_t size = GRAZE_TILE_MAP_SIZE(0, 2, 0);
    cr_assert(graze_tile_map_size(&desc) == size && size < 256);
    unsigned char *memory = guarded_alloc(size + 1);
    graze_tile_map *map;
    cr_expect_eq(graze_tile_map_init(memory, size - 1, &desc, &map), GRAZE_NO_MEMORY);
    cr_expect_eq(graze_tile_map_init(NULL, size, &desc, &map), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_tile_map_init(memory + 1, size, &desc, &map), GRAZE_OK);
    uint32_t id;
    cr_expect(graze_tile_map_get(map, 1, 1, &id) == GRAZE_OK && id == 1);
    cr_expect_eq(graze_tile_map_set(map, 1, 1, 0), GRAZE_BAD_VALUE);
}

static void expect_cells(const graze_tile_map *map, const char *wanted)
{
    for (int32_t cell = 0; cell < 12; cell++) {
        uint32_t id;
        cr_assert_eq(graze_tile_map_get(map, cell % 4, cell / 4, &id), GRAZE_OK);
        cr_assert_eq(id, wanted[cell] == '#', "%s: cell %d", wanted, cell);
    }
}

Test(errors, edits)
{
    graze_tile_map_desc desc = small_desc();
    graze_tile_map *map;
    cr_assert_eq(graze_tile_map_create(&desc, &map), GRAZE_OK);
    cr_expect_eq(graze_tile_map_set_ring(map, 0, 0, 4, 3, 1), GRAZE_OK);
    expect_cells(map, "#####..#####");
    cr_expect_eq(graze_tile_map_set_at(map, to_real(-10), to_real(7.5), 0), GRAZE_OK);
    cr_expect_eq(graze_tile_map_set(map, 3, 2, 0), GRAZE_OK);

    cr_expect_eq(graze_tile_map_set(map, 4, 0, 0), GRAZE_OUT_OF_RANGE);
    cr_expect_eq(graze_tile_map_set(map, 0, -1, 0), GRAZE_OUT_OF_RANGE);
    cr_expect_eq(graze_tile_map_set(map, 0, 0, 2), GRAZE_OUT_OF_RANGE);
    cr_expect_eq(graze_tile_map_set_at(map, to_real(30), to_real(6), 0), GRAZE_OUT_OF_RANGE);
    cr_expect_eq(graze_tile_map_set_ring(map, 1, 0, UINT32_MAX, 1, 0), GRAZE_OUT_OF_RANGE);
    cr_expect_eq(graze_tile_map_set_ring(map, 1, 0, 0, 1, 0), GRAZE_BAD_VALUE);
    cr_expect_eq(graze_tile_map_set(NULL, 0, 0, 0), GRAZE_NULL_POINTER);
    expect_cells(map, "####...####.");
    int32_t column, row;
    cr_expect(graze_tile_map_locate(map, to_real(29.9), to_real(10), &column, &row) == GRAZE_OK &&
              column == 3 && row == 2);
    graze_tile_map_destroy(map);
}

Test(errors, queries)
{
    const graze_tile_map *map = stage_of(view_at(0), 0, 0, "###")->map;
    graze_shape rows[] = {box_shape(1, 1, 40, 4), box_shape(1, 1, 4, 4)};
    graze_shapes boxes = columns_of(GRAZE_BOX, rows, 2);
    graze_pairs pairs = guarded_pairs(2);
    graze_hits hits = guarded_hits(1);
    cr_expect(graze_tile_map_query(map, &boxes, NULL, &pairs) == GRAZE_FULL && pairs.count == 2 &&
              pairs.total == 4);
    cr_expect(graze_tile_map_contact(map, &boxes, NULL, &hits) == GRAZE_FULL && hits.count == 1 &&
              hits.total == 2);
    cr_expect_eq(graze_tile_map_sweep(map, &boxes, NULL, &hits), GRAZE_FULL);
    cr_expect_eq(graze_tile_map_pick(map, &boxes, NULL, &pairs), GRAZE_WRONG_KIND);
    cr_expect_eq(graze_tile_map_sweep(NULL, &boxes, NULL, &hits), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_tile_map_contact(map, NULL, NULL, &hits), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_tile_map_query(map, &boxes, NULL, NULL), GRAZE_NULL_POINTER);
    const graze_tile_options bad[] = {
        {.slopes = 2}, {.up = GRAZE_PLUS_X}, {.backend = 99}, {.reserved = {0, 1}}};
    for (int k = 0; k < 4; k++)
        cr_expect_eq(graze_tile_map_sweep(map, &boxes, &bad[k], &hits), GRAZE_BAD_VALUE);
}

Test(errors, moves)
{
    graze_scenery nothing = {0}, endless = {.more = &endless};
    graze_character hero = {box_shape(0, 0, 1, 1), .x = to_real(3), .dx = to_real(1)};
    graze_move_result result;
    cr_expect(graze_move(&nothing, &hero, NULL, &result) == GRAZE_OK && result.x == to_real(4));
    cr_expect_eq(graze_move(&endless, &hero, NULL, &result), GRAZE_TOO_LARGE);
    cr_expect_eq(graze_move(NULL, &hero, NULL, &result), GRAZE_NULL_POINTER);
    const graze_move_options bad[] = {{.mode = 4},
                                      {.up = 5},
                                      {.slopes = GRAZE_SLOPES_PLATFORMER, .up = GRAZE_PLUS_X},
                                      {.snap = to_real(-1)},
                                      {.elasticity = to_real(2)},
                                      {.floor_cosine = to_real(45)},
                                      {.confined = 1, .min_x = to_real(1)}};
    for (int k = 0; k < 7; k++)
        cr_expect_eq(graze_move(&nothing, &hero, &bad[k], &result), GRAZE_BAD_VALUE, "%d", k);

    graze_shapes two = columns_of(GRAZE_BOX, (graze_shape[]){hero.shape, hero.shape}, 2);
    graze_scenery askew = {.solids = &two, .one_way = (const uint8_t[]){0, 5}};
    cr_expect_eq(graze_move(&askew, &hero, NULL, &result), GRAZE_BAD_VALUE);
    graze_characters three = {&two, .count = 3};
    cr_expect_eq(graze_move_each(&nothing, &three, NULL, &(graze_move_columns){0}),
                 GRAZE_COUNT_MISMATCH);
    three.count = 2;
    cr_expect_eq(graze_move_each(&nothing, &three, NULL, &(graze_move_columns){0}),
                 GRAZE_NULL_POINTER);

    hero.shape.x1 = to_real(-1);
    cr_expect(graze_move(&nothing, &hero, NULL, &result) == GRAZE_OK &&
              result.flags == GRAZE_BAD_CHARACTER && result.x == hero.x);
    hero.shape.kind = GRAZE_POINT;
    cr_expect_eq(graze_move(&nothing, &hero, NULL, &result), GRAZE_WRONG_KIND);
}
