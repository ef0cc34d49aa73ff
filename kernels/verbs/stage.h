/* Presenting the rows of a checked view to a kernel, taken as one kind. */
#ifndef GRAZE_VERBS_STAGE_H
#define GRAZE_VERBS_STAGE_H

#include "kernels/shape/batch.h"

/* Points `side` at up to SPAN rows from `first`. */
void gz_side_in_place(batch_side *side, const graze_shapes *shapes, uint32_t kind, bool moving,
                      uint32_t first);

/* Points it at listed rows, of which there is at least one. */
void gz_side_listed(batch_side *side, const graze_shapes *shapes, uint32_t kind, bool moving,
                    const uint32_t *rows, uint32_t count, uint32_t tail[MAX_LANES]);

typedef struct single_stage {
    graze_real column[9][MAX_LANES];
    uint32_t asset[MAX_LANES];
} single_stage;

/* Points a side that is in place at a vector of copies of its first row. */
void gz_stage_single(batch_side *side, single_stage *stage);

typedef struct sprite_stage {
    graze_real column[6][BATCH];
    uint32_t asset[BATCH];
} sprite_stage;

/* Points `side` at a copy of up to BATCH listed sprites, padded with zeros. Their kernel passes
 * over its columns several times, so it takes no list. */
void gz_stage_sprites(batch_side *side, const graze_shapes *shapes, const uint32_t *rows,
                      uint32_t count, sprite_stage *stage);

#endif
