/* A character in the course of one move. */
#ifndef GRAZE_MOVER_CONTROLLER_H
#define GRAZE_MOVER_CONTROLLER_H

#include "world/mover/deflection.h"
#include "world/mover/mover.h"
#include "world/terrain/cast.h"
#include "world/terrain/probe.h"

typedef struct controller {
    const terrain *ground;
    terrain_actor actor; /* at the position that it has reached */
    const graze_move_options *options;
    stance stance;
    box2 bounds; /* of its shapes, about its position */
    num slop;
    placed_shape only_shape;
} controller;

/* False if a shape is bad, or something is out of range. */
bool gz_controller_begin(controller *self, const terrain *ground, const terrain_actor *actor,
                         const graze_move_options *options);

/* What it stands on at `position`, to within rounding, with that share of the step to come. It
 * leaves `floor` alone if there is none. */
bool gz_controller_floor(const controller *self, vec2 position, unit to_come, terrain_hit *floor);

/* Having left `floor` at `from`, finds where it would be had it followed that, and on what. It
 * gives GRAZE_ON_FLOOR, with GRAZE_STEPPED if it was a ledge, or else 0. */
uint32_t gz_controller_snap(const controller *self, vec2 from, vec2 *position, terrain_hit *floor);

/* A sliding sweep, while the obstacles wait with the share `to_come` of the step to go. The second
 * is of a point in the character's place. */
bool gz_controller_cast(const controller *self, vec2 position, vec2 motion, unit to_come,
                        terrain_cast *cast);
bool gz_controller_ray(const controller *self, vec2 from, vec2 motion, unit to_come,
                       terrain_cast *cast);

/* Where the character stands at that time, if it goes as far as a cast's hit. */
KERNEL vec2 place_at_hit(const terrain_cast *cast)
{
    return vec2_sub(cast->flush, vec2_scale(cast->first.motion, cast->to_come));
}

/* The level of its feet, measured along `up`. */
KERNEL num level_of_feet(const controller *self, vec2 position)
{
    unit2 up = self->stance.up;
    vec2 lowest = up.x > 0 || up.y > 0 ? self->bounds.min : self->bounds.max;
    return vec2_project(vec2_add(position, lowest), up);
}

/* Moves it out of what rounding has left it in, away from the surface that it was put on
 * if that serves. If it cannot, it is false
 * and gives the deepest obstacle. */
bool gz_controller_settle(const controller *self, vec2 *position, unit2 surface,
                          terrain_hit *deepest);

KERNEL bool is_in_range(vec2 a)
{
    return -GRAZE_RANGE <= a.x && a.x <= GRAZE_RANGE && -GRAZE_RANGE <= a.y && a.y <= GRAZE_RANGE;
}

#endif
