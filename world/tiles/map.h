/* A tile map's insides.
 *
 * A *form* is a tile in one of its flips: its id, and below that the flips if cells have any. A
 * *link* is one graze_tile of the chain that `more` makes. */
#ifndef GRAZE_TILES_MAP_H
#define GRAZE_TILES_MAP_H

#include "graze/tiles.h"
#include "kernels/shape/hit.h"

/* What is worth knowing about a form, or about a link, without reading it. */
enum {
    TRAIT_SOLID = 1,      /* it has geometry that is no trigger */
    TRAIT_PLAIN = 2,      /* all that is solid in it is the full cell, and not one-way */
    TRAIT_TRIGGER = 4,    /* it has geometry with flags */
    TRAIT_SLOPE_Y_UP = 8, /* a solid floor slope, if +y is up */
    TRAIT_SLOPE_Y_DOWN = 16,
    TRAIT_OVERHANGS = 32, /* it reaches past its cell, */
    TRAIT_MEASURED = 64   /* and the map's axes allow for that */
};

enum { FLIP_DIAGONAL = 1, FLIP_Y = 2, FLIP_X = 4, FLIP_BITS = 3 };

/* One axis of the grid. */
typedef struct map_axis {
    graze_real origin, size;
    cell_scale per_unit;
    int32_t count;
    graze_real blur;          /* more than `per_unit` can misplace an edge by */
    graze_real before, after; /* more than tiles reach past their cells by, or 0 */
} map_axis;

/* Each form has an entry. A chain has one for each link too, in a row after those of the forms. */
typedef union tile_entry {
    const graze_outline *outline;
    uint32_t first_link;
} tile_entry;

struct graze_tile_map {
    map_axis x, y;
    const uint8_t *cells;
    uint8_t *editable; /* the same, or NULL. Nothing derives from them: they are all the state. */
    const graze_tile *tiles;
    const tile_entry *entries;
    const uint8_t *traits; /* by entry */
    uint32_t tile_count;
    uint8_t cell_size, flip_bits;
    uint8_t all_traits;
    bool overhangs;
};

static inline size_t map_cell_count(const graze_tile_map *map)
{
    return (size_t)map->x.count * (size_t)map->y.count;
}

KERNEL uint32_t cell_value(const uint8_t *cells, uint32_t cell_size, size_t cell)
{
    uint16_t half;
    uint32_t word;
    if (cell_size == 1) return cells[cell];
    if (cell_size == 2) return memcpy(&half, cells + 2 * cell, 2), half;
    return memcpy(&word, cells + 4 * cell, 4), word;
}

/* A turn brings the flips down, and leaves on top the flag of Tiled's that means nothing here. */
KERNEL uint32_t form_of_value(uint32_t value, uint32_t cell_size)
{
    return cell_size < 4 ? value : (value << FLIP_BITS | value >> (32 - FLIP_BITS)) & INT32_MAX;
}

KERNEL uint32_t form_in_cell(const graze_tile_map *map, uint32_t cell_size, size_t cell)
{
    return form_of_value(cell_value(map->cells, cell_size, cell), cell_size);
}

KERNEL uint32_t id_in_cell(const graze_tile_map *map, size_t cell)
{
    return form_in_cell(map, map->cell_size, cell) >> map->flip_bits;
}

KERNEL uint8_t traits_in_cell(const graze_tile_map *map, uint32_t cell_size, size_t cell)
{
    return map->traits[form_in_cell(map, cell_size, cell)];
}

/* Calls a kernel whose first two arguments are a map and the size of its cells. A build for speed
 * has a copy for each size, so that its loops do not ask. */
#define BY_CELL_SIZE(kernel, map, ...)                                                             \
    (!OPTIMIZES_SPEED        ? kernel(map, (map)->cell_size, __VA_ARGS__)                          \
     : (map)->cell_size == 1 ? kernel(map, 1, __VA_ARGS__)                                         \
     : (map)->cell_size == 2 ? kernel(map, 2, __VA_ARGS__)                                         \
                             : kernel(map, 4, __VA_ARGS__))

/* Both ends are included, so it is empty if `last` is the less. */
typedef struct cell_range {
    int32_t first, last;
} cell_range;

/* The traits of all the tiles in a block of cells. */
KERNEL uint32_t traits_in_block(const graze_tile_map *map, uint32_t cell_size, cell_range columns,
                                cell_range rows)
{
    uint32_t traits = 0;
    for (ptrdiff_t row = rows.first; row <= rows.last; row++)
        for (ptrdiff_t column = columns.first; column <= columns.last; column++)
            traits |= traits_in_cell(map, cell_size, (size_t)(row * map->x.count + column));
    return traits;
}

/* Cells that hold all of an interval that is in the map, and perhaps one more each way. */
KERNEL ints first_cell_near(const map_axis *axis, num low)
{
    return num_cell(num_sub(low, num_splat(axis->blur)), axis->origin, axis->per_unit,
                    (uint32_t)axis->count - 1);
}

KERNEL ints last_cell_near(const map_axis *axis, num high)
{
    return num_cell(num_add(high, num_splat(axis->blur)), axis->origin, axis->per_unit,
                    (uint32_t)axis->count - 1);
}

/* The box that meets the cells of all the tiles that `box` may meet. */
KERNEL box2 with_overhang(const graze_tile_map *map, box2 box)
{
    if (!map->overhangs) return box;
    return (box2){vec2_sub(box.min, (vec2){num_splat(map->x.after), num_splat(map->y.after)}),
                  vec2_add(box.max, (vec2){num_splat(map->x.before), num_splat(map->y.before)})};
}

#endif
