/* A character in the course of one move. */
#ifndef GRAZE_WALKER_H
#define GRAZE_WALKER_H

#include "world/terrain/probe.h"

typedef struct walker {
    const terrain *ground;
    terrain_actor actor; /* at the position that it has reached */
    const graze_move_options *options;
    unit2 up;
    unit floor_cosine;
    bool stands; /* on slopes */
    num hair;
} walker;

void gz_walker_begin(walker *self, const terrain *ground, const terrain_actor *actor,
                     const graze_move_options *options);

KERNEL bool is_floor_for(const walker *self, unit2 normal)
{
    return vec2_project(normal, self->up) >= self->floor_cosine;
}

/* The floor under `position`, to within rounding, when the step begins or else when it ends. */
bool gz_walker_floor(const walker *self, vec2 position, bool early, terrain_hit *floor);

/* Having left the floor at `from`, finds where it would be had it followed that. */
bool gz_walker_snap(const walker *self, vec2 from, vec2 *position, terrain_hit *floor);

/* Moves it out of what rounding has left it in, by `way` if that serves. False if it is deeper. */
bool gz_walker_settle(const walker *self, vec2 *position, unit2 way);

#endif
