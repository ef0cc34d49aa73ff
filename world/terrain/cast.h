/* A sweep through a terrain in the middle of a step. */
#ifndef GRAZE_TERRAIN_CAST_H
#define GRAZE_TERRAIN_CAST_H

#include "world/terrain/terrain.h"

/* A *sliding* one is for an actor that is known to be free but for rounding: only what it moves
 * into is a hit, however it starts. */
typedef struct terrain_cast terrain_cast;
struct terrain_cast {
    vec2 position, motion;
    unit to_come; /* the share of the obstacles' motion that is still to come, */
    bool at_once; /* and whether they wait for this sweep instead of making it alongside */
    bool sliding;
    vec2 velocity; /* sliding: for the one-way rule on slopes */

    /* If not NULL, this takes every hit, with the bounds that the shape and the obstacle share. */
    void (*each)(terrain_cast *self, const terrain_hit *hit, box2 shared);

    /* Otherwise it finds the first, and where the actor would have to be to touch that obstacle,
     * where it ends, as at the hit. */
    terrain_hit first;
    vec2 flush;
};

bool gz_terrain_cast(const terrain *ground, const terrain_actor *actor, terrain_cast *cast);

#endif
