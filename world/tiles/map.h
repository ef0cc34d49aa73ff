/* A tile map's insides. */
#ifndef GRAZE_TILES_MAP_H
#define GRAZE_TILES_MAP_H

#include "kernels/shape/hit.h"

/* What is worth knowing about a tile without reading it. */
enum {
    TRAIT_SOLID = 1,      /* it has geometry, and is no trigger */
    TRAIT_PLAIN = 2,      /* solid, full and not one-way */
    TRAIT_TRIGGER = 4,    /* it has geometry and flags */
    TRAIT_SLOPE_Y_UP = 8, /* a solid floor slope, if +y is up */
    TRAIT_SLOPE_Y_DOWN = 16
};

/* One axis of the grid. */
typedef struct map_axis {
    graze_real origin, size;
    cell_scale per_unit;
    int32_t count;
    graze_real blur; /* more than `per_unit` can misplace an edge by */
} map_axis;

struct graze_tile_map {
    map_axis x, y;
    const uint8_t *cells;
    uint8_t
        *editable; /* the same, or NULL. Nothing is derived from them: they are all the state. */
    const graze_tile *tiles;
    const uint8_t *traits; /* by id */
    const graze_outline *const *outlines;
    uint32_t tile_count;
    uint8_t all_traits;
};

static inline size_t map_cell_count(const graze_tile_map *map)
{
    return (size_t)map->x.count * (size_t)map->y.count;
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

#endif
