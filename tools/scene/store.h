/* The growing columns behind a scene_file. */
#ifndef TOOLS_SCENE_STORE_H
#define TOOLS_SCENE_STORE_H

#include "tools/scene.h"

typedef struct scene_store scene_store;

typedef struct shape_layers {
    uint32_t layer, mask;
} shape_layers;

/* NULL without memory. */
scene_store *store_create(void);
void store_destroy(scene_store *store);

/* Adds a corner to the polygon that store_add_shape takes next. */
graze_status store_add_corner(scene_store *store, scene_point corner);

/* Fills in a polygon's position and asset.
 * Errors: GRAZE_NO_MEMORY, GRAZE_UNSUPPORTED, and those of polygon_create. */
graze_status store_add_shape(scene_store *store, graze_shape *shape, shape_layers layers);

uint32_t store_count(const scene_store *store);

/* The narrowest view of the shapes, which is the fastest. */
graze_shapes store_view(const scene_store *store);

#endif
