/* A short move asks about the same few pieces again and again, so they are listed once. */
#ifndef GRAZE_NEARBY_H
#define GRAZE_NEARBY_H

#include "world/terrain/posed.h"
#include "world/terrain/terrain.h"

/* The same in every build, which must all give the same bits. */
enum { MOST_KEPT_PIECES = 10 };

typedef struct nearby_terrain {
    terrain base;
    const terrain *whole; /* for searches that leave the region */
    box2 region;
    uint32_t count;
    box2 bounds[MOST_KEPT_PIECES]; /* over their motion */
    terrain_piece pieces[MOST_KEPT_PIECES];
} nearby_terrain;

/* The terrain in which to move the actor by `motion`: `nearby`, or else `whole` itself. */
const terrain *gz_keep_nearby(nearby_terrain *nearby, const terrain *whole,
                              const terrain_actor *actor, vec2 motion);

/* All that a box covers on its way, and a hair more. */
KERNEL box2 box_over_motion(box2 box, vec2 motion)
{
    box = box2_union(box, box2_move(box, motion));
    return box2_grow(box, vec2_splat(hair_at(box, 0)));
}

#endif
