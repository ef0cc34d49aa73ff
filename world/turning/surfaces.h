/* A turning wall, as one other body meets it.
 *
 * Slides, pushes and the one-way rule know only obstacles that go straight. So to each body, a wall
 * has its new turn throughout the step, and goes straight as the part of it that meets that body
 * does. It then starts on the right side of the body and ends just where it is, which is all that
 * the laws of movement ask. */
#ifndef GRAZE_TURNING_SURFACES_H
#define GRAZE_TURNING_SURFACES_H

#include "world/contacts/obstacles.h"

/* Gives an obstacle that motion, for the terrain's asker. */
void gz_aim_obstacle(const body_terrain *walls, terrain_obstacle *obstacle);

/* The same motion over a whole step, for a rider. */
vec2 gz_motion_under(const graze_world *world, body_ref ground, body_ref rider);

/* The wall's velocity with its spin, where the other now is. */
vec2 gz_velocity_near(const graze_world *world, body_ref wall, body_ref other);

#endif
