/* Being carried by floors that move. */
#ifndef GRAZE_STEP_RIDING_H
#define GRAZE_STEP_RIDING_H

#include "world/store/ground.h"

/* As a step begins, and as it ends. */
void gz_carry_riders(graze_world *world);
void gz_review_ground(graze_world *world);

#endif
