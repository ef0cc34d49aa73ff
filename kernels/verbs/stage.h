/* Presenting the rows of a checked view to a kernel. */
#ifndef GRAZE_VERBS_STAGE_H
#define GRAZE_VERBS_STAGE_H

#include "kernels/shape/batch.h"

/* Room for rows that a kernel cannot read where they lie. */
typedef struct side_stage {
    graze_real column[9][BATCH];
    uint32_t asset[BATCH];
} side_stage;

/* Points `side` at up to SPAN rows from `first`, taken as `kind`. */
void gz_side_in_place(batch_side *side, const graze_shapes *shapes, uint32_t kind, bool moving,
                      uint32_t first);

/* Points `side` at a padded copy of up to BATCH listed rows. With no list it repeats row 0, and
 * `count` must fill whole vectors. */
void gz_side_staged(batch_side *side, const graze_shapes *shapes, uint32_t kind, bool moving,
                    const uint32_t *rows, uint32_t count, side_stage *stage);

#endif
