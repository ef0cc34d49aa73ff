/* A tile layer's table: an id for each tile, in each of its flips, that collides there. */
#ifndef GRAZE_TILED_PALETTE_H
#define GRAZE_TILED_PALETTE_H

#include "tiled/cells.h"
#include "tiled/rules.h"

typedef struct palette {
    const node *at;
    const graze_tiled_item *layer;
    list tiles, items; /* by id: a graze_tile, and a graze_tiled_item */
    bool has_solids;
} palette;

palette gzt_begin_palette(loader *load, const node *at, const graze_tiled_item *layer);

/* Replaces each gid by its id, and says whether any is not 0. */
bool gzt_paint_chunk(loader *load, palette *table, const chunk *part);

#endif
