/* Object layers, and the shapes that are in no tile map. */
#ifndef GRAZE_TILED_OBJECTS_H
#define GRAZE_TILED_OBJECTS_H

#include "tiled/rules.h"

/* `frame` takes the layer's pixels to the level. */
void gzt_read_object_layer(loader *load, const node *at, const graze_tiled_item *layer,
                           affine frame);

/* Adds a tile's shapes to the level's own. `frame` is that of its picture. */
void gzt_add_loose_tile(loader *load, const graze_tiled_item *layer, const graze_tiled_item *owner,
                        const tile *shown, affine frame);

/* Widens the bounds of an infinite map to hold an item's. */
void gzt_cover(loader *load, const graze_tiled_item *item);

/* Fills in the level's shapes, and gives them to a scenery. */
void gzt_finish_shapes(loader *load, graze_tiled_level *level, graze_scenery *scenery);

#endif
