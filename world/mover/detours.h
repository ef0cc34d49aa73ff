/* Ways past what the slide loop has just hit. They take no time to rise or to move aside, and when
 * they fail they change nothing. */
#ifndef GRAZE_MOVER_DETOURS_H
#define GRAZE_MOVER_DETOURS_H

#include "world/mover/slide.h"

/* Up on to a ledge. The cast becomes the landing there. */
bool gz_step_up(slide_state *slide, terrain_cast *cast);

/* Round a corner, or into an opening. */
bool gz_nudge(slide_state *slide, const terrain_hit *hit);

#endif
