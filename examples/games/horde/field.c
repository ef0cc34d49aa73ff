/* The field: a wall all round, fences, a sealed vault, and rocks. */
#include "game.h"

#include <math.h>

enum { GRASS, WALL, FENCE_ALONG_X, FENCE_ALONG_Y, TILE_IDS };
enum { VAULT_COLUMN = COLUMNS / 2 + 8, VAULT_ROW = ROWS / 2 - 10, VAULT_SIDE = 6 };

const graze_shape vault = {GRAZE_BOX, VAULT_COLUMN *TILE, VAULT_ROW *TILE,
                           (VAULT_COLUMN + VAULT_SIDE) * TILE,
                           .y1 = (VAULT_ROW + VAULT_SIDE) * TILE};

float chance(int which, int of) { return (float)noise(which, of) / 65536; }

graze_tile_map *make_walls(void)
{
    static const float along_x[] = {0, 6, TILE, 10}, along_y[] = {6, 0, 10, TILE};
    static const graze_tile tiles[TILE_IDS] = {
        [WALL] = {.kind = GRAZE_TILE_FULL},
        [FENCE_ALONG_X] = {.kind = GRAZE_TILE_BOXES, .count = 1, .coordinates = along_x},
        [FENCE_ALONG_Y] = {.kind = GRAZE_TILE_BOXES, .count = 1, .coordinates = along_y}};
    const graze_tile_map_desc desc = {.columns = COLUMNS,
                                      .rows = ROWS,
                                      .cell_width = TILE,
                                      .cell_height = TILE,
                                      .tiles = tiles,
                                      .tile_count = TILE_IDS,
                                      .editable = 1};
    graze_tile_map *map;
    require(graze_tile_map_create(&desc, &map));
    for (int fence = 0; fence < 48; fence++) {
        int column = (int)noise(fence, 1) % (COLUMNS - 12),
            row = (int)noise(fence, 2) % (ROWS - 12);
        require(graze_tile_map_set_ring(map, column, row, fence % 2 ? 10 : 1, fence % 2 ? 1 : 10,
                                        fence % 2 ? FENCE_ALONG_X : FENCE_ALONG_Y));
    }
    require(graze_tile_map_set_ring(map, VAULT_COLUMN, VAULT_ROW, VAULT_SIDE, VAULT_SIDE, WALL));
    require(graze_tile_map_set_ring(map, 0, 0, COLUMNS, ROWS, WALL));
    return map;
}

void add_rocks(graze_world *world)
{
    for (int rock = 0; rock < ROCK_COUNT; rock++) {
        const float lean = 2 * chance(rock, 3) - 1;
        const graze_body_desc desc = {.shape = {GRAZE_ROTATED_BOX, .x1 = 12 + 30 * chance(rock, 4),
                                                .y1 = 12, .cosine = sqrtf(1 - lean * lean),
                                                .sine = lean},
                                      .x = 100 + (FIELD_WIDTH - 200) * chance(rock, 5),
                                      .y = 100 + (FIELD_HEIGHT - 200) * chance(rock, 6)};
        require(graze_body_add(world, ROCKS, &desc, NULL));
    }
}
