/* What movement asks about one shape: its bounds, its support function and its edges. */
#ifndef GRAZE_TERRAIN_GEOMETRY_H
#define GRAZE_TERRAIN_GEOMETRY_H

#include "graze/direction.h"
#include "kernels/shape/hit.h"

/* Without padding, since a character's feet are read from them. Not valid for a bad shape. */
box2 gz_shape_bounds(const placed_shape *shape);

/* How far past `origin` a good shape reaches in a direction. A sprite reaches as its bounds do. */
num gz_shape_reach(const placed_shape *shape, vec2 origin, unit2 way);

/* The outward normals of a good shape's straight edges, unless they lie along the axes by kind. */
uint32_t gz_shape_edge_count(const placed_shape *shape);
unit2 gz_shape_edge_normal(const placed_shape *shape, uint32_t edge);

bool gz_shape_is_convex(const placed_shape *shape);

/* Puts a shape that lies about the origin at `position`, at rest and with its bounds. */
KERNEL void place_at(placed_shape *out, const graze_shape *shape, const graze_assets *assets,
                     vec2 position)
{
    place_shape(out, shape, assets);
    out->motion = vec2_zero();
    move_shape(out, position);
    out->bounds = shape->kind == GRAZE_BOX ? box_of(out) : gz_shape_bounds(out);
}

LONG_KERNEL box2 local_bounds(const graze_shape *shape, const graze_assets *assets)
{
    placed_shape placed;
    place_shape(&placed, shape, assets);
    return gz_shape_bounds(&placed);
}

KERNEL unit2 direction_vector(uint32_t direction)
{
    unit one = direction == GRAZE_PLUS_X || direction == GRAZE_PLUS_Y ? unit_one() : -unit_one();
    return direction == GRAZE_PLUS_Y || direction == GRAZE_MINUS_Y ? (unit2){0, one}
                                                                   : (unit2){one, 0};
}

KERNEL bool is_along_axis(unit2 way) { return way.x == 0 || way.y == 0; }

#endif
