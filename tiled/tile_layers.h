/* From a tile layer to tile maps. */
#ifndef GRAZE_TILED_TILE_LAYERS_H
#define GRAZE_TILED_TILE_LAYERS_H

#include "tiled/drawings.h"

/* `frame` takes the layer's pixels to the level. An infinite map's bounds grow to hold it. */
void gzt_read_tile_layer(loader *load, const node *at, const graze_tiled_item *item, affine frame);

#endif
