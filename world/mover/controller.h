/* A character in the course of one move. */
#ifndef GRAZE_MOVER_CONTROLLER_H
#define GRAZE_MOVER_CONTROLLER_H

#include "world/mover/mover.h"
#include "world/terrain/probe.h"

typedef struct controller {
    const terrain *ground;
    terrain_actor actor; /* at the position that it has reached */
    const graze_move_options *options;
    unit2 up;
    unit floor_cosine;
    bool stands; /* on slopes */
    num slop;
} controller;

void gz_controller_begin(controller *self, const terrain *ground, const terrain_actor *actor,
                         const graze_move_options *options);

KERNEL bool is_floor_for(const controller *self, unit2 normal)
{
    return vec2_project(normal, self->up) >= self->floor_cosine;
}

/* The floor under `position`, to within rounding, when the step begins or else when it ends. */
bool gz_controller_floor(const controller *self, vec2 position, bool early, terrain_hit *floor);

/* Having left the floor at `from`, finds where it would be had it followed that. */
bool gz_controller_snap(const controller *self, vec2 from, vec2 *position, terrain_hit *floor);

/* Moves it out of what rounding has left it in, by `way` if that serves. False if it is deeper. */
bool gz_controller_settle(const controller *self, vec2 *position, unit2 way);

#endif
