/* A map as a terrain. */
#ifndef GRAZE_TILES_LISTING_H
#define GRAZE_TILES_LISTING_H

#include "world/terrain/terrain.h"
#include "world/tiles/map.h"

/* A map's solid tiles, or with `triggers` those that have one of these flags. An obstacle's index
 * is its cell; they come in ascending order if the search has no motion. */
typedef struct map_terrain map_terrain;
struct map_terrain {
    terrain base;
    const graze_tile_map *map;

    /* The other maps that make one surface with it. Each call gives the next of those in `owner`,
     * or NULL, and moves a cursor from 0 to one past that map's `layer`. NULL is none. */
    const graze_tile_map *(*next_layer)(const map_terrain *self, uint32_t *cursor);
    const void *owner;

    uint32_t triggers;
    uint16_t layer;

    /* The rules of a world's relation. */
    uint8_t one_way; /* for the tiles that have no way of their own */
    bool droppable : 1;
    bool standard_slopes : 1; /* even for a platformer */
    num step_up;   /* a platformer's feet alone meet so low a lip at the top of a slope */
    vec2 velocity; /* the actor's: one-way tiles that it is moving out by are not there */
};

map_terrain gz_map_terrain(const graze_tile_map *map, uint32_t triggers, uint32_t layer);

/* Lists the obstacles of one cell alone. */
void gz_list_cell(const map_terrain *ground, uint32_t cell, terrain_search *search);

/* Short cuts go by cells, so they need this to be false of all that a shape passes over. */
bool gz_may_meet_overhang(const graze_tile_map *map, box2 way);

/* Goes through the maps of a surface, from the terrain's own, until `map` is NULL. */
typedef struct layer_walk {
    const graze_tile_map *map;
    uint32_t cursor;
} layer_walk;

KERNEL layer_walk first_layer(const map_terrain *ground) { return (layer_walk){ground->map, 0}; }

KERNEL void walk_layers(const map_terrain *ground, layer_walk *walk)
{
    walk->map = ground->next_layer ? ground->next_layer(ground, &walk->cursor) : NULL;
}

#endif
