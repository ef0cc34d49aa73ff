/* The first law of movement: where an actor's centre may be taken. */
#ifndef GRAZE_TERRAIN_CENTRE_H
#define GRAZE_TERRAIN_CENTRE_H

#include "world/terrain/terrain.h"

typedef struct actor_extent {
    box2 bounds;      /* of all its shapes, about its position */
    num inner_radius; /* it holds this circle about the middle of those; 0 if that is not known */
} actor_extent;

actor_extent gz_actor_extent(const terrain_actor *actor);

/* Whether its motion is longer than itself. The game may then have put it anywhere. */
bool gz_has_leapt(const terrain_actor *actor);

/* Whether a push may take the actor to `end`. On the way from where it was before its motion, or
 * from where it has leapt to, its centre must enter no solid and leave none by a trailing side. */
bool gz_centre_may_go(const terrain *ground, const terrain_actor *actor, vec2 end);

/* How much of a move the centre can make before it enters any solid. */
unit gz_centre_range(const terrain *ground, const terrain_actor *actor, vec2 move);

/* Whether the centre was in a solid that stands still, or has leapt into one. */
bool gz_centre_is_buried(const terrain *ground, const terrain_actor *actor);

/* For an actor whose feet have sunk into a floor under its centre: that floor, and how deep. */
bool gz_floor_under_centre(const terrain *ground, const terrain_actor *actor, terrain_hit *floor);

#endif
