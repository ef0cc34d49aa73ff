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
static tile_level *dig_caves(bench *b)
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
    return level;
}

static const uint8_t *widened_cells(bench *b, const tile_level *level, level_form form)
{
    uint16_t *halves = bench_alloc(b, sizeof level->cells, sizeof *halves);
    uint32_t *words = bench_alloc(b, sizeof level->cells, sizeof *words);
    uint64_t seed = 4;
    for (size_t k = 0; k < sizeof level->cells; k++) {
        words[k] = halves[k] = level->cells[k];
        if (words[k] == 1) words[k] |= (uint32_t)bench_random(&seed) << 29;
        if (words[k] == 3) words[k] = 2 | GRAZE_FLIP_X;
    }
    return form == IN_16_BITS ? (const uint8_t *)halves : (const uint8_t *)words;
}

static tile_level *with_map(bench *b, tile_level *level, level_form form, const graze_tile *tiles,
                            uint32_t count)
{
    graze_tile_map_desc desc = {.columns = LEVEL_COLUMNS,
                                .rows = LEVEL_ROWS,
                                .cell_width = LEVEL_CELL,
                                .cell_height = LEVEL_CELL,
                                .cells = level->cells,
                                .tiles = tiles,
                                .tile_count = count};
    if (form == IN_16_BITS || form == WITH_FLIPS)
        desc.cells = widened_cells(b, level, form), desc.cell_bits = form == IN_16_BITS ? 16 : 32;
    bench_ok(graze_tile_map_create(&desc, &level->map));
    bench_defer(b, release_map, level->map);
    return level;
}

void bench_add_level_forms(bench_suite *suite, bench_case plain, bool overhang)
{
    static const char *const names[] = {NULL, "16-bit", "flips", "overhang", "all-overhang"};
    for (int form = IN_16_BITS; form <= (overhang ? ALL_OVERHANG : WITH_FLIPS); form++) {
        bench_case *added = bench_add(suite, plain.function, "%s/%s", plain.name, names[form]);
        added->data = plain.data, added->shapes = plain.shapes, added->variant = form;
        bench_relate(added, BENCH_TIME, "%s", plain.name);
    }
}

tile_level *tile_level_make(bench *b, level_form form)
{
    static const float wide[] = {-0.125F, 0, LEVEL_CELL + 0.125F, LEVEL_CELL};
    static const graze_tile tiles[] = {{.kind = GRAZE_TILE_EMPTY},
                                       {.kind = GRAZE_TILE_FULL},
                                       {.kind = GRAZE_TILE_BOXES, .count = 1, .coordinates = wide}};
    tile_level *level = dig_caves(b);
    uint64_t seed = 6;
    for (size_t k = 0; form >= WITH_OVERHANG && k < sizeof level->cells; k++)
        level->cells[k] +=
            level->cells[k] && (form == ALL_OVERHANG || bench_random(&seed) % 64 == 0);
    return with_map(b, level, form, tiles, form >= WITH_OVERHANG ? 3 : 2);
}

tile_level *sloped_level_make(bench *b, level_form form)
{
    static const float rise[] = {0, 0, LEVEL_CELL, 0, LEVEL_CELL, LEVEL_CELL};
    static const float fall[] = {0, 0, LEVEL_CELL, 0, 0, LEVEL_CELL};
    static const graze_tile tiles[] = {
        {.kind = GRAZE_TILE_EMPTY},
        {.kind = GRAZE_TILE_FULL},
        {.kind = GRAZE_TILE_POLYGON, .count = 3, .coordinates = rise},
        {.kind = GRAZE_TILE_POLYGON, .count = 3, .coordinates = fall}};
    tile_level *level = dig_caves(b);
    uint8_t *cells = level->cells;
    for (int k = LEVEL_COLUMNS; k < LEVEL_COLUMNS * (LEVEL_ROWS - 1); k++) {
        bool is_floor = !cells[k] && cells[k - LEVEL_COLUMNS] == 1 && !cells[k + LEVEL_COLUMNS];
        bool left = cells[k - 1] == 1, right = cells[k + 1] == 1;
        if (is_floor && left != right) cells[k] = right ? 2 : 3;
    }
    return with_map(b, level, form, tiles, 4);
}

void tile_level_spot(const tile_level *level, uint64_t *seed, float margin, float *x, float *y)
{
    uint64_t cell = 0;
    while (level->cells[cell]) cell = bench_random(seed) % sizeof level->cells;
    uint64_t column = cell % LEVEL_COLUMNS, row = cell / LEVEL_COLUMNS;
    *x = (float)(column * LEVEL_CELL) + bench_between(seed, margin, LEVEL_CELL - margin);
    *y = (float)(row * LEVEL_CELL) + bench_between(seed, margin, LEVEL_CELL - margin);
}
