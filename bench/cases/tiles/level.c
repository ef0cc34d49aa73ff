#include "tiles.h"

#include <string.h>

static int rock_around(const uint8_t *cells, int column, int row)
{
    int count = 0;
    for (int k = 0; k < 9; k++)
        count += cells[(row + k / 3 - 1) * LEVEL_COLUMNS + column + k % 3 - 1];
    return count;
}

static void release_map(void *map) { graze_tile_map_destroy(map); }

/* Noise, smoothed into caves that are about a third rock. */
tile_level *tile_level_make(bench *b)
{
    tile_level *level = bench_alloc(b, 1, sizeof *level);
    uint8_t *before = bench_alloc(b, 1, sizeof level->cells);
    uint64_t seed = 8;
    memset(level->cells, 1, sizeof level->cells);
    for (int pass = 0; pass < 4; pass++) {
        memcpy(before, level->cells, sizeof level->cells);
        for (int row = 1; row < LEVEL_ROWS - 1; row++)
            for (int column = 1; column < LEVEL_COLUMNS - 1; column++)
                level->cells[row * LEVEL_COLUMNS + column] =
                    pass ? rock_around(before, column, row) >= 5 : bench_random(&seed) % 100 < 45;
    }
    graze_tile_map_desc desc = {LEVEL_COLUMNS, LEVEL_ROWS,           0, 0, LEVEL_CELL,
                                LEVEL_CELL,    .cells = level->cells};
    bench_ok(graze_tile_map_create(&desc, &level->map));
    bench_defer(b, release_map, level->map);
    return level;
}

void tile_level_spot(const tile_level *level, uint64_t *seed, float margin, float *x, float *y)
{
    uint64_t cell = 0;
    while (level->cells[cell]) cell = bench_random(seed) % sizeof level->cells;
    uint64_t column = cell % LEVEL_COLUMNS, row = cell / LEVEL_COLUMNS;
    *x = (float)(column * LEVEL_CELL) + bench_between(seed, margin, LEVEL_CELL - margin);
    *y = (float)(row * LEVEL_CELL) + bench_between(seed, margin, LEVEL_CELL - margin);
}
