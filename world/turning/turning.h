#ifndef GRAZE_TURNING_TURNING_H
#define GRAZE_TURNING_TURNING_H

#include "world/store/turns.h"

/* Gives a world its turning_hooks, before anything in it may turn. */
void gz_allow_turning(graze_world *world);

#endif
