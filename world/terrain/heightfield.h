/* Platformer ground, which holds a shape by the middle of its feet. */
#ifndef GRAZE_TERRAIN_HEIGHTFIELD_H
#define GRAZE_TERRAIN_HEIGHTFIELD_H

#include "world/terrain/geometry.h"
#include "world/terrain/terrain.h"

/* The part of a shape that an obstacle meets. Around platformer slopes, a tile map gives its ground
 * as *heightfields*, which meet only the upright line through the middle of a shape, and the
 * uncovered sides of those as flat boxes, which meet the half of the shape that leads into them. */
typedef enum obstacle_meets {
    MEETS_WHOLE,
    MEETS_RIGHT_HALF,
    MEETS_LEFT_HALF,
    MEETS_FEET_Y_UP,
    MEETS_FEET_Y_DOWN
} obstacle_meets;

KERNEL bool is_heightfield(const terrain_obstacle *obstacle)
{
    return obstacle->meets >= MEETS_FEET_Y_UP;
}
/* Heightfields. The shape's bounds are that line, which meets a heightfield at x0 and x1 too. */

KERNEL unit2 heightfield_up(const terrain_obstacle *field)
{
    return direction_vector(field->meets == MEETS_FEET_Y_UP ? GRAZE_PLUS_Y : GRAZE_MINUS_Y);
}

unit2 gz_heightfield_normal(const terrain_obstacle *field);
/* How far the feet are below the surface, or below its nearest end. */
num gz_heightfield_sink(box2 line, const terrain_obstacle *field);
num gz_heightfield_reach(const terrain_obstacle *field, vec2 origin, unit2 way);
shape_hit gz_heightfield_contact(box2 line, const terrain_obstacle *field, bool touching);
shape_hit gz_heightfield_sweep(box2 line, vec2 motion, const terrain_obstacle *field,
                               bool touching);

#endif
