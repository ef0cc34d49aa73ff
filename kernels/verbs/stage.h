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

/* A bit for each test in which a side is a polygon of many parts, and for those that also touch
 * themselves. */
typedef struct concave_bits {
    uint32_t has_parts, touches_itself;
} concave_bits;

/* Of `count` tests from `first`, or of 32 if there are more. It goes by the rows, as a caller's
 * table may hold stale pointers that no shape names. */
concave_bits gz_find_concave(const batch_side *side, uint32_t first, uint32_t count);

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
