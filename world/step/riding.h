/* Being carried by floors that move. */
#ifndef GRAZE_STEP_RIDING_H
#define GRAZE_STEP_RIDING_H

#include "world/contacts/meet.h"
#include "world/store/ground.h"

/* Whether a pose lies on a floor of another, within the rounding of the motion that brought it. */
bool gz_rests_on(const graze_world *world, body_pose probe, body_pose below);

/* As a step begins, and as it ends. */
void gz_carry_riders(graze_world *world);
void gz_review_ground(graze_world *world);

#endif
