/* Bounds, of columns and of one shape, by the rules of graze_bounds. */
#ifndef GRAZE_VERBS_BOUNDS_H
#define GRAZE_VERBS_BOUNDS_H

#include "kernels/verbs/columns.h"

/* What is not valid becomes the empty box. Adding zero clears a negative zero. */
KERNEL box2 box_for_output(box2 box, mask valid)
{
    return box2_select(mask_and(valid, box2_is_valid(box)), box2_move(box, vec2_zero()),
                       box2_empty());
}

/* Bounds before their padding, which they need where arithmetic has rounded them. */
typedef struct raw_bounds {
    box2 box;
    mask valid, rounded_off;
} raw_bounds;

KERNEL raw_bounds bounds_over_motion(raw_bounds still, vec2 motion)
{
    return (raw_bounds){box2_union(still.box, box2_move(still.box, motion)),
                        mask_and(still.valid, vec2_is_number(motion)),
                        mask_or(still.rounded_off, mask_not(vec2_is_zero(motion)))};
}

KERNEL box2 finished_bounds(raw_bounds raw)
{
    if (mask_any(raw.rounded_off))
        raw.box =
            box2_select(raw.rounded_off, box2_grow(raw.box, bounds_padding(raw.box)), raw.box);
    return box_for_output(raw.box, raw.valid);
}

KERNEL graze_box_columns columns_of_boxes(batch_boxes *boxes)
{
    return (graze_box_columns){boxes->x0, boxes->y0, boxes->x1, boxes->y1, BATCH};
}

/* Runs a job for shapes of any kind; it sets `turning` itself. */
void gz_bounds(uint32_t backend, const bounds_job *job);

#if LANES == 1
/* Where a shape that is not of a basic kind stands, not yet padded. Empty if it is bad. */
box2 gz_raw_bounds(const placed_shape *shape);

/* The bounds of one shape, where it stands or over its motion. */
box2 gz_padded_bounds(const placed_shape *shape, bool swept);
#endif

#endif
