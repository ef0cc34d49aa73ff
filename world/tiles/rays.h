/* Rays through a map, a lane each. */
#ifndef GRAZE_TILES_RAYS_H
#define GRAZE_TILES_RAYS_H

#include "graze/tiles.h"

/* Up to BATCH points, whose results go to the same rows of `out`. */
typedef struct ray_job {
    const graze_tile_map *map;
    const graze_shapes *rays;
    const graze_hits *out;
    uint32_t first, count;
} ray_job;

typedef struct ray_traversal {
    /* Settles the rays that plainly miss, or plainly hit the face of a full tile. It lists the rows
     * of the rest in `unsettled`, which has room for MAX_LANES more, and returns how many. */
    uint32_t (*walk)(const ray_job *job, uint32_t *unsettled);
} ray_traversal;

#endif
