/* A level is a Tiled map, scaled to the game's tiles. One in CSV has the game's own tileset. */
#ifndef PLATFORMER_LEVEL_H
#define PLATFORMER_LEVEL_H

#include <graze/tiled.h>

#include <stdbool.h>

enum { TILE = 16 };

/* The classes that mean something to the game, in the order of its tileset. */
typedef enum thing {
    AIR,
    EARTH,
    WATER,
    BRICK,
    SLOPE_UP,
    SLOPE_DOWN,
    CLOUD,
    COIN,
    FLAG,
    START,
    LIFT,
    CRATE,
    KERB,
    THINGS
} thing;

/* Of a tile or an object; AIR if its class is none of those. */
thing thing_of(const graze_tiled_item *item);
thing thing_in_cell(const graze_tiled_map *map, int column, int row);

/* With NULL, the first level. It fails with the file, the place and the cause. */
const graze_tiled_level *load_level(const char *path);

typedef struct place {
    float x, y;
} place;

/* The bottom middles of the tiles and objects of one class, in an array to free. */
place *find_things(const graze_tiled_level *level, thing wanted, uint32_t *count);

/* Where the feet of a shape start: at a START or at an object that is named as a player, or else on
 * the highest floor of the largest room. False if there is none. */
bool find_start(const graze_tiled_level *level, graze_shape hero, place *start);

#endif
