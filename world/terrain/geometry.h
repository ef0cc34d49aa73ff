/* What movement asks about one shape: its bounds, its support function and its edges. */
#ifndef GRAZE_TERRAIN_GEOMETRY_H
#define GRAZE_TERRAIN_GEOMETRY_H

#include "graze/direction.h"
#include "kernels/shape/hit.h"

box2 gz_turned_bounds(const placed_shape *shape);

/* Without padding, since a character's feet are read from them. Not valid for a bad shape. */
LONG_KERNEL box2 shape_bounds(const placed_shape *shape)
{
    if (shape->kind == GRAZE_BOX) return box_of(shape);
    if (shape->kind == GRAZE_NO_SHAPE || kind_has(shape->kind, KIND_TURNS))
        return gz_turned_bounds(shape);
    if (!(shape->radius >= 0) || !vec2_is_number(shape->position)) return box2_empty();
    return box2_grow(box_of_ends(shape->position, shape->extent), vec2_splat(shape->radius));
}

/* How far past `origin` a good shape reaches in a direction. A sprite reaches as its bounds do. */
num gz_shape_reach(const placed_shape *shape, vec2 origin, unit2 way);

/* The outward normals of a good shape's straight edges, unless they lie along the axes by kind. */
uint32_t gz_shape_edge_count(const placed_shape *shape);
unit2 gz_shape_edge_normal(const placed_shape *shape, uint32_t edge);

bool gz_shape_is_convex(const placed_shape *shape);

/* Whether a shape has no thickness. */
KERNEL bool shape_is_thin(const placed_shape *shape)
{
    if (shape->kind == GRAZE_BOX) return !vec2_below(shape->position, shape->extent, false);
    if (shape->kind == GRAZE_ROTATED_BOX) return !vec2_below(vec2_zero(), shape->extent, false);
    return !kind_has(shape->kind, KIND_HAS_ASSET) && shape->radius == 0;
}

/* How far apart two valid boxes are on the axis that parts them most; below 0 if they overlap. */
KERNEL num box2_gap(box2 a, box2 b)
{
    vec2 gaps = vec2_max(vec2_sub(a.min, b.max), vec2_sub(b.min, a.max));
    return num_max(gaps.x, gaps.y);
}

/* All that a box covers on its way, and a slop more. */
KERNEL box2 box_over_motion(box2 box, vec2 motion)
{
    box = box2_union(box, box2_move(box, motion));
    return box2_grow(box, vec2_splat(slop_at(box, 0)));
}

/* Puts a shape that lies about the origin at `position`, at rest and with its bounds. */
LONG_KERNEL void place_at(placed_shape *out, const graze_shape *shape, const graze_assets *assets,
                          vec2 position)
{
    place_shape(out, shape, assets);
    out->motion = vec2_zero();
    move_shape(out, position);
    out->bounds = shape_bounds(out);
}

LONG_KERNEL box2 local_bounds(const graze_shape *shape, const graze_assets *assets)
{
    placed_shape placed;
    place_shape(&placed, shape, assets);
    return shape_bounds(&placed);
}

KERNEL unit2 direction_vector(uint32_t direction)
{
    unit one = direction == GRAZE_PLUS_X || direction == GRAZE_PLUS_Y ? unit_one() : -unit_one();
    return direction == GRAZE_PLUS_Y || direction == GRAZE_MINUS_Y ? (unit2){0, one}
                                                                   : (unit2){one, 0};
}

KERNEL unit2 upward_vector(uint32_t up) { return direction_vector(up ? up : GRAZE_PLUS_Y); }

/* The level way that `motion` goes. With none, it is to the left of up. */
KERNEL unit2 level_way(vec2 motion, unit2 up)
{
    return vec2_project(motion, left_of(up)) < 0 ? right_of(up) : left_of(up);
}

KERNEL bool is_along_axis(unit2 way) { return way.x == 0 || way.y == 0; }

#endif
