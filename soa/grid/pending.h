/* Lanes of boxes that have no entries yet. */
#ifndef GRAZE_GRID_PENDING_H
#define GRAZE_GRID_PENDING_H

#include "soa/grid/build.h"
#include "soa/grid/entries.h"

extern const build_loops VARIANT(gz_build_loops);

/* How far ahead a loop over columns prefetches, in bytes. */
enum { STREAM_AHEAD = 1024 };

typedef struct pending_lanes {
    box2 box;
    ints index;
    mask valid;
} pending_lanes;

KERNEL pending_lanes load_pending(const pending_boxes *boxes, uint32_t row)
{
    uint32_t left = boxes->count - row;
    ints index = boxes->index ? ints_load(boxes->index + row) : ints_from(row);
    if (left >= LANES) {
        box2 box = {vec2_load(boxes->x0, boxes->y0, row), vec2_load(boxes->x1, boxes->y1, row)};
        return (pending_lanes){box, index, box2_is_valid(box)};
    }
    box2 box = {vec2_load_some(boxes->x0, boxes->y0, row, left),
                vec2_load_some(boxes->x1, boxes->y1, row, left)};
    return (pending_lanes){box, index, mask_and(box2_is_valid(box), mask_first(left))};
}

#endif
