/* Presenting the rows of a checked view to a kernel, taken as one kind. */
#ifndef GRAZE_VERBS_STAGE_H
#define GRAZE_VERBS_STAGE_H

#include "kernels/shape/batch.h"
#include "kernels/shape/outline.h"

/* Points `side` at up to SPAN rows from `first`. */
void gz_side_in_place(batch_side *side, const graze_shapes *shapes, uint32_t kind, bool moving,
                      uint32_t first);

/* Points it at listed rows, of which there is at least one. */
void gz_side_listed(batch_side *side, const graze_shapes *shapes, uint32_t kind, bool moving,
                    const uint32_t *rows, uint32_t count, uint32_t tail[MAX_LANES]);

/* Moves `test` on to the next polygon of a side that has many parts, and gives its outline; or
 * NULL. It goes by the rows, as a caller's table may hold stale pointers that no shape names. */
KERNEL const graze_outline *next_concave(const batch_side *side, uint32_t count, uint32_t *test)
{
    if (side->kind != GRAZE_POLYGON || !side->assets) return NULL;
    const graze_assets assets = *side->assets;
    const uint32_t *ids = side->asset, *rows = side->rows;
    if (!ids || !side->row_mask) {
        const graze_outline *only = asset_of(GRAZE_POLYGON, &assets, ids ? *ids : 0);
        return *test < count && has_many_parts(only) ? only : NULL;
    }
    UNROLLED(4)
    for (size_t k = *test; k < count; k++) {
        const graze_outline *outline = asset_of(GRAZE_POLYGON, &assets, ids[rows ? rows[k] : k]);
        if (UNLIKELY(has_many_parts(outline))) return *test = (uint32_t)k, outline;
    }
    return NULL;
}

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
