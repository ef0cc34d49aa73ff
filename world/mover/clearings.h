/* Most of a crowd has nothing near it. Those are sorted out, and moved, a vector at a time. */
#ifndef GRAZE_MOVER_CLEARINGS_H
#define GRAZE_MOVER_CLEARINGS_H

#include "graze/mover.h"
#include "kernels/shape/batch.h"

/* Outside this, nothing has a say in a move that meets nothing. */
KERNEL box2 clearing_for(box2 bounds, vec2 motion)
{
    box2 way = box2_union(bounds, box2_move(bounds, motion));
    return box2_grow(way, vec2_splat(slop_times(8, slop_at(way, rough_length(motion)))));
}

typedef struct clearing_batch {
    const graze_characters *characters;
    uint32_t first, count;
    graze_real reach;           /* at which they notice what they do not meet */
    batch_boxes boxes;          /* the clearing of each; at first, its shape's bounds */
    uint32_t is_crowded[BATCH]; /* not 0 for those that are left to the mover */
} clearing_batch;

typedef struct clearing_loops {
    /* Finds the clearings. Those that are not within the room are crowded. */
    void (*find)(clearing_batch *batch, const graze_shape *room);

    void (*try_boxes)(clearing_batch *batch, const batch_boxes *boxes, uint32_t count);
    /* Writes every column but `whole`, and leaves the inputs of those that are crowded as they are.
     */
    void (*move)(const clearing_batch *batch, const graze_move_columns *out);
} clearing_loops;

/* Marks those of the batch's boxes that may meet the scenery. It reads no characters. */
void gz_glance_at_scenery(clearing_batch *batch, const graze_scenery *scenery, uint8_t backend);

/* Moves those of the batch's characters that have nothing near them. Its arguments are checked. */
void gz_move_in_clearings(clearing_batch *batch, const graze_scenery *scenery,
                          const graze_move_options *options, const graze_move_columns *out);

#endif
