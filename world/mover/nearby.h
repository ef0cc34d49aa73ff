/* A short move asks about the same few obstacles again and again, so they are listed once. */
#ifndef GRAZE_MOVER_NEARBY_H
#define GRAZE_MOVER_NEARBY_H

#include "world/terrain/geometry.h"
#include "world/terrain/terrain.h"

/* The same in every build, which must all give the same bits. */
enum { MOST_KEPT_OBSTACLES = 10 };

typedef struct nearby_terrain {
    terrain base;
    const terrain *whole; /* for searches that leave the region */
    box2 region;
    uint32_t count;
    box2 bounds[MOST_KEPT_OBSTACLES]; /* over their motion */
    terrain_obstacle obstacles[MOST_KEPT_OBSTACLES];
} nearby_terrain;

/* The terrain in which to move the actor by `motion`: `nearby`, or else `whole` itself. */
const terrain *gz_keep_nearby(nearby_terrain *nearby, const terrain *whole,
                              const terrain_actor *actor, vec2 motion);

/* All that a box covers on its way, and a slop more. */
KERNEL box2 box_over_motion(box2 box, vec2 motion)
{
    box = box2_union(box, box2_move(box, motion));
    return box2_grow(box, vec2_splat(slop_at(box, 0)));
}

#endif
