/* A move among peers, which it may push and carry. */
#ifndef GRAZE_STEP_PUSHING_H
#define GRAZE_STEP_PUSHING_H

#include "world/step/moves.h"

/* Makes the move of the walls' body. A test then puts every body back. `out` may be NULL. */
void gz_move_among_peers(const body_walls *walls, vec2 motion, bool is_test,
                         graze_move_result *out);

#endif
