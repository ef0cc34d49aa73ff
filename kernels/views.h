/* Checking a view of shapes, and presenting its rows to a kernel. */
#ifndef GRAZE_VIEWS_H
#define GRAZE_VIEWS_H

#include "kernels/batch.h"

enum { KIND_LIMIT = GRAZE_SPRITE + 1 };

#if defined(GRAZE_NO_CONVEX) && defined(GRAZE_NO_SPRITES)
#define GRAZE_BASIC_ONLY
#endif

/* GRAZE_WRONG_KIND or GRAZE_UNSUPPORTED, unless single shapes can be of this kind. */
graze_status gz_check_kind(uint32_t kind);

/* Whether a caller's view can be read. */
graze_status gz_check_shapes(const graze_shapes *shapes);

/* The same for a single shape, whose asset must be there too. `assets` may be NULL. */
graze_status gz_check_shape(const graze_shape *shape, const graze_assets *assets);

/* The number of tests between two sets that are paired without a list. */
graze_status gz_count_tests(const graze_shapes *a, const graze_shapes *b, uint32_t *count);

/* The family that tests two kinds, or NULL if either is unknown or left out of the build. */
const kernel_family *gz_family(uint32_t backend, uint32_t a_kind, uint32_t b_kind);

static inline bool kind_has_radius(uint32_t kind)
{
    return kind == GRAZE_CIRCLE || kind == GRAZE_CAPSULE;
}

static inline bool kind_has_x1(uint32_t kind)
{
    return kind != GRAZE_CIRCLE && kind != GRAZE_POINT && kind != GRAZE_POLYGON;
}

static inline uint32_t kind_at(const graze_shapes *shapes, uint32_t row)
{
    return shapes->kind == GRAZE_MIXED ? shapes->kinds[row] : shapes->kind;
}

/* Room for rows that a kernel cannot read where they lie. */
typedef struct side_stage {
    graze_real column[9][BATCH];
    uint32_t asset[BATCH];
} side_stage;

/* Points `side` at up to SPAN rows from `first`, taken as `kind`. */
void gz_side_in_place(batch_side *side, const graze_shapes *shapes, uint32_t kind, bool moving,
                      uint32_t first);

/* Copies the listed rows of a side that is in place from row 0, and points it at the copy. With no
 * list it repeats row 0, and `count` must fill whole vectors. */
void gz_stage_rows(batch_side *side, const uint32_t *rows, uint32_t count, side_stage *stage);

/* Points `side` at a padded copy of up to BATCH listed rows. One row needs no copy in a build
 * without vectors; a small one stages no more, so there the compiler drops the stage. */
static inline void gz_side_staged(batch_side *side, const graze_shapes *shapes, uint32_t kind,
                                  bool moving, const uint32_t *rows, uint32_t count,
                                  side_stage *stage)
{
    bool in_place = MAX_LANES == 1 && (BATCH == 1 || count == 1);
    gz_side_in_place(side, shapes, kind, moving, in_place && rows ? rows[0] : 0);
    if (!in_place) gz_stage_rows(side, rows, count, stage);
}

#endif
