/* A short move asks about the same few obstacles again and again, so they are listed once. */
#ifndef GRAZE_MOVER_NEARBY_H
#define GRAZE_MOVER_NEARBY_H

#include "world/mover/controller.h"

/* The same in every build, which must all give the same bits. */
enum { MOST_KEPT_OBSTACLES = 8 };

typedef struct nearby_terrain {
    terrain base;
    const terrain *whole; /* for searches that leave the region */
    box2 region;
    uint8_t form;
    bool may_hold_start; /* if not, the character begins inside nothing by more than rounding */
    uint32_t count;
    terrain_obstacle obstacles[MOST_KEPT_OBSTACLES];
} nearby_terrain;

/* The terrain in which to make a move: `nearby`, or the character's own; or NULL if nothing is near
 * enough to matter. */
const terrain *gz_keep_nearby(nearby_terrain *nearby, const controller *character, vec2 motion);

#endif
