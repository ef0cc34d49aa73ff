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

/* All but its shape. Clearing the whole would cost more than most tests. */
KERNEL void begin_obstacle(terrain_obstacle *obstacle, obstacle_name name, uint8_t one_way,
                           bool droppable)
{
    obstacle->name = name, obstacle->one_way = one_way, obstacle->droppable = droppable;
    obstacle->part = obstacle->meets = obstacle->open_sides = 0, obstacle->is_masonry = false;
    obstacle->floor[0] = obstacle->floor[1] = 0;
}

KERNEL terrain_hit hit_on(const terrain_obstacle *obstacle, ptrdiff_t shape, shape_hit at)
{
    return (terrain_hit){at, obstacle->name, obstacle_motion(obstacle), obstacle->one_way,
                         (uint8_t)shape};
}

KERNEL bool obstacle_is_convex(const terrain_obstacle *obstacle)
{
    return obstacle->part || gz_shape_is_convex(&obstacle->shape);
}

/* All that it covers in the step. */
KERNEL box2 obstacle_way(const terrain_obstacle *obstacle)
{
    box2 bounds = obstacle->shape.bounds;
    return box2_union(bounds, box2_move(bounds, vec2_neg(obstacle_motion(obstacle))));
}

/* How a terrain gives an obstacle to a search: with its bounds, in the form that is wanted, and not
 * at all if it is bad or out of the way. It changes the obstacle. */
void gz_offer_obstacle(terrain_search *search, terrain_obstacle *obstacle);

/* In the rest, the shape is already cut down to the part that the obstacle meets. */

shape_hit gz_obstacle_test(test_verb verb, const placed_shape *a, vec2 motion,
                           const terrain_obstacle *obstacle, bool touching);

bool gz_obstacle_overlaps(const placed_shape *a, const terrain_obstacle *obstacle, bool touching);

KERNEL bool obstacle_overlaps(const placed_shape *a, const terrain_obstacle *obstacle,
                              bool touching)
{
    if (both_are_boxes(a, obstacle))
        return box2_overlap(a->bounds, obstacle->shape.bounds, touching);
    return gz_obstacle_overlaps(a, obstacle, touching);
}

/* How far the shape must move in a direction to lie wholly beyond the obstacle. Along an axis, the
 * bounds say. */
num gz_slanted_clearance(const placed_shape *a, const terrain_obstacle *obstacle, unit2 way);

LONG_KERNEL num obstacle_clearance(const placed_shape *a, const terrain_obstacle *obstacle,
                                   unit2 way)
{
    if (!is_along_axis(way)) return gz_slanted_clearance(a, obstacle, way);
    box2 apart = box2_difference(a->bounds, obstacle->shape.bounds);
    if (way.y == 0) return way.x > 0 ? apart.max.x : num_neg(apart.min.x);
    return way.y > 0 ? apart.max.y : num_neg(apart.min.y);
}

/* The same until it merely no longer overlaps. */
num gz_obstacle_depth_along(const placed_shape *a, const terrain_obstacle *obstacle, unit2 way);

/* Whether any of what it shows that way is slanted or round. */
bool gz_obstacle_slopes(const terrain_obstacle *obstacle, unit2 way);

/* The ways in which an obstacle has, or may have, a flat face. The axes come first. */
enum { AXIS_FACES = 4 };
uint32_t gz_obstacle_face_count(const terrain_obstacle *obstacle);
unit2 gz_obstacle_face(const terrain_obstacle *obstacle, uint32_t face);

#endif
