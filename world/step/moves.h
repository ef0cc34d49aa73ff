/* One body's move, through all that its relations put in its way. */
#ifndef GRAZE_STEP_MOVES_H
#define GRAZE_STEP_MOVES_H

#include "world/contacts/walls.h"
#include "world/mover/mover.h"

/* Gathers the walls of a body's moves, and settles its options, which may be NULL. What those leave
 * open comes from the world, so that the mover and the step agree. */
graze_status gz_ready_move(body_walls *walls, graze_world *world, body_ref body,
                           const graze_move_options *given);

/* The first changes nothing, and the second makes the move that it found. */
void gz_find_way(body_walls *walls, vec2 motion, move_report *report);
void gz_go_that_way(graze_world *world, body_ref body, const move_outcome *way);

#endif
