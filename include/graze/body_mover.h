/* Moving a world's bodies with the mover of mover.h.
 *
 * A body is stopped by the maps and other groups of each enabled relationship that has its group
 * first and a response that moves the first, manual or not, with that relationship's layers,
 * second selector and one-way rule. What moves is the body's default shapes, of any kind, whatever
 * the first selector is. Nothing stops an inactive body.
 *
 * It is also stopped by the bodies of each `blocking` relationship, where they now stand. It pushes
 * those that are `pushable`, and carries along any of either sort that stand on it. One move takes
 * up to GRAZE_MAX_PUSHED others with it; any more act as walls.
 *
 * Where the options leave them 0, `up` and `floor_cosine` are the world's, and `slopes`, `snap` and
 * `step_up` are those of the first such relationship with a map.
 *
 * Move platforms first: the others are taken to travel from their last positions to their current
 * ones, and carry the body. If it moves again before the next step, they stand still. No event is
 * raised and no velocity changes. A hit on a tile has the relationship as its `source`.
 * Errors: GRAZE_BAD_VALUE for an option, as in graze_move. */
#ifndef GRAZE_BODY_MOVER_H
#define GRAZE_BODY_MOVER_H

#include "bodies.h"
#include "mover.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most bodies that one move pushes or carries. */
#define GRAZE_MAX_PUSHED 31u

/* Moves a body by dx,dy from where it is, and notes its ground. `out` may be NULL. */
GRAZE_API graze_status graze_body_move(graze_world *world, graze_body body, graze_real dx,
                                       graze_real dy, const graze_move_options *options,
                                       graze_move_result *out);

/* The same as a test: the body, and all that it would push, stay as they are. */
GRAZE_API graze_status graze_body_try_move(graze_world *world, graze_body body, graze_real dx,
                                           graze_real dy, const graze_move_options *options,
                                           graze_move_result *out);

/* Moves each active body of a group by dx[row],dy[row], in order of row. `count` must be that of
 * its columns (GRAZE_COUNT_MISMATCH). `out` may be NULL; its rows for other bodies are left alone.
 */
GRAZE_API graze_status graze_group_move(graze_world *world, uint32_t group, const graze_real *dx,
                                        const graze_real *dy, uint32_t count,
                                        const graze_move_options *options,
                                        const graze_move_columns *out);

#ifdef __cplusplus
}
#endif

#endif
