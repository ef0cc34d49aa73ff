/* A map as a terrain. */
#ifndef GRAZE_TILES_LISTING_H
#define GRAZE_TILES_LISTING_H

#include "world/terrain/terrain.h"
#include "world/tiles/map.h"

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
