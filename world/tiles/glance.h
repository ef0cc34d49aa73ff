/* Which of a batch of boxes may meet a map's tiles. */
#ifndef GRAZE_TILES_GLANCE_H
#define GRAZE_TILES_GLANCE_H

#include "graze/tiles.h"
#include "kernels/shape/batch.h"

typedef struct map_glance {
    const graze_tile_map *map;
    uint32_t traits; /* of the tiles that count */
    const batch_boxes *boxes;
    uint32_t count;
    uint32_t *may_meet; /* is set for those that may, and otherwise left */
} map_glance;

typedef void (*glance_loop)(const map_glance *glance);

void gz_glance_at_map(uint32_t backend, const map_glance *glance);

#endif
