/* One shape against one obstacle, held still. */
#ifndef GRAZE_TERRAIN_OBSTACLE_H
#define GRAZE_TERRAIN_OBSTACLE_H

#include "kernels/basic/box.h"
#include "world/terrain/heightfield.h"

KERNEL vec2 obstacle_motion(const terrain_obstacle *obstacle) { return obstacle->shape.motion; }

KERNEL bool both_are_boxes(const placed_shape *a, const terrain_obstacle *obstacle)
{
    return a->kind == GRAZE_BOX && obstacle->shape.kind == GRAZE_BOX && !is_heightfield(obstacle);
}

/* Any obstacle. The shape is already cut down to the part that it meets. */

shape_hit gz_obstacle_test(test_verb verb, const placed_shape *a, vec2 motion,
                           const terrain_obstacle *obstacle, bool touching);

KERNEL bool obstacle_overlaps(const placed_shape *a, const terrain_obstacle *obstacle,
                              bool touching)
{
    box2 box = box_of(&obstacle->shape);
    if (both_are_boxes(a, obstacle))
        return box2_overlap(a->bounds, box, touching) && box2_is_valid(box);
    return gz_obstacle_test(VERB_OVERLAP, a, vec2_zero(), obstacle, touching).hit;
}

/* How far the shape must move in a direction to lie wholly beyond the obstacle. */
num gz_obstacle_clearance(const placed_shape *a, const terrain_obstacle *obstacle, unit2 way);

/* The same until it merely no longer overlaps. */
num gz_obstacle_depth_along(const placed_shape *a, const terrain_obstacle *obstacle, unit2 way);

/* The ways in which an obstacle has, or may have, a flat face. The axes come first. */
enum { AXIS_FACES = 4 };
uint32_t gz_obstacle_face_count(const terrain_obstacle *obstacle);
unit2 gz_obstacle_face(const terrain_obstacle *obstacle, uint32_t face);

#endif
