/* A tile map's insides. */
#ifndef GRAZE_TILES_MAP_H
#define GRAZE_TILES_MAP_H

#include "world/terrain/terrain.h"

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

/* A map's solid tiles, or with `triggers` those that have one of these flags. An obstacle's index
 * is its cell; they come in ascending order if the search has no motion. */
typedef struct map_terrain {
    terrain base;
    const graze_tile_map *map;
    uint32_t triggers;
    uint16_t layer;

    /* The rules of a world's relation. */
    uint8_t one_way; /* for the tiles that have no way of their own */
    bool droppable;
    bool standard_slopes; /* even for a platformer */
    vec2 velocity;        /* the actor's: one-way tiles that it is moving out by are not there */
} map_terrain;

map_terrain gz_map_terrain(const graze_tile_map *map, uint32_t triggers, uint32_t layer);

#endif
