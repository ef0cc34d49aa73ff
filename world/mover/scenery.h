/* A caller's scenery and characters, for the calls that take them. */
#ifndef GRAZE_MOVER_SCENERY_H
#define GRAZE_MOVER_SCENERY_H

#include "world/terrain/terrain.h"

typedef struct scenery_terrain {
    terrain base;
    const graze_scenery *first;
    num step_up; /* as in map_terrain */
} scenery_terrain;

/* Each checks what it is given. */
graze_status gz_take_scenery(scenery_terrain *ground, const graze_scenery *scenery);
graze_status gz_check_characters(const graze_characters *characters);

#endif
