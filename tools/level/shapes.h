/* Every shape of a level where it stands, whether it is in a tile map or not. */
#ifndef TOOLS_LEVEL_SHAPES_H
#define TOOLS_LEVEL_SHAPES_H

#include "tools/scene.h"

#include <graze/tiled.h>

/* A polygon is its corners, and has no position. */
typedef struct level_shape {
    graze_tiled_shape is;
    const scene_point *corners;
    uint32_t corner_count;
} level_shape;

typedef void level_visitor(void *context, const level_shape *shape);

/* The maps' come first, row by row. */
void level_each_shape(const graze_tiled_level *level, level_visitor *visit, void *context);

/* How many coordinates a link of a tile has. */
uint32_t level_reals_in_link(const graze_tile *link);

#endif
