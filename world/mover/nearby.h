/* A short move asks about the same few obstacles again and again, so they are listed once. */
#ifndef GRAZE_MOVER_NEARBY_H
#define GRAZE_MOVER_NEARBY_H

#include "world/mover/controller.h"

/* The same in every build, which must all give the same bits. */
enum { MOST_KEPT_OBSTACLES = 10 };

typedef struct nearby_terrain {
    terrain base;
    const terrain *whole; /* for searches that leave the region */
    box2 region;
    uint8_t form;
    uint32_t count;
    terrain_obstacle obstacles[MOST_KEPT_OBSTACLES];
} nearby_terrain;

/* The terrain in which to make a move: `nearby`, or the character's own; or NULL if nothing is near
 * enough to matter. */
const terrain *gz_keep_nearby(nearby_terrain *nearby, const controller *character, vec2 motion);

/* Outside this, nothing has a say in a move that meets nothing. */
KERNEL box2 clearing_for(box2 bounds, vec2 motion)
{
    box2 way = box2_union(bounds, box2_move(bounds, motion));
    return box2_grow(way, vec2_splat(slop_times(8, slop_at(way, rough_length(motion)))));
}

#endif
