/* What the caller's rules make of each shape. */
#ifndef GRAZE_TILED_RULES_H
#define GRAZE_TILED_RULES_H

#include "tiled/tilesets.h"

/* Takes shapes in one role at a time: as a trigger if that has flags, and otherwise as a solid. */
typedef struct role_sink {
    shape_sink base;
    loader *load;
    const graze_tiled_item *layer, *object; /* the second is NULL in a tile layer */
    const node *at;                         /* of the shape that it is taking */
    uint32_t trigger;
    uint8_t one_way, droppable;
} role_sink;

void gzt_check_rules(loader *load, const node *file);

/* `frame` is that of the tile's picture, or of the object. */
void gzt_trace_tile(role_sink *sink, const tile *shown, affine frame);
void gzt_trace_object(role_sink *sink, const drawing *drawn, affine frame);

#endif
