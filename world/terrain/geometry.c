#include "world/terrain/geometry.h"

#include "kernels/shape/outline.h"
#include "kernels/verbs/bounds.h"

/* Outlines with more edges than this offer none: trying each against each would cost too much. */
enum { MOST_EDGES_TRIED = 32 };

static box2 bounds_by_reach(const placed_shape *shape)
{
    vec2 position = shape->position;
    num reach[GRAZE_MINUS_Y + 1];
    for (uint32_t way = GRAZE_PLUS_X; way <= GRAZE_MINUS_Y; way++)
        reach[way] = gz_shape_reach(shape, position, direction_vector(way));
    return (box2){vec2_sub(position, (vec2){reach[GRAZE_MINUS_X], reach[GRAZE_MINUS_Y]}),
                  vec2_add(position, (vec2){reach[GRAZE_PLUS_X], reach[GRAZE_PLUS_Y]})};
}

box2 gz_shape_bounds(const placed_shape *shape)
{
    if (shape->kind == GRAZE_BOX) return box_of(shape);
    if (shape->kind != GRAZE_NO_SHAPE && !kind_has(shape->kind, KIND_TURNS)) {
        if (!(shape->radius >= 0) || !vec2_is_number(shape->position)) return box2_empty();
        return box2_grow(box_of_ends(shape->position, shape->extent), vec2_splat(shape->radius));
    }
    box2 box = gz_raw_bounds(shape);
    return shape->kind != GRAZE_SPRITE && box2_is_valid(box) ? bounds_by_reach(shape) : box;
}

static uint32_t corners_in_shape(const placed_shape *shape)
{
    const graze_outline *outline = shape->asset[0];
    switch (shape->kind) {
    case GRAZE_SEGMENT:
    case GRAZE_CAPSULE: return 2;
    case GRAZE_ROTATED_BOX: return 4;
    case GRAZE_POLYGON: return outline ? outline->point_count : 0;
    default: return 1;
    }
}

/* From its position. Corners turn from +x towards +y. */
static vec2 corner_of_shape(const placed_shape *shape, uint32_t k)
{
    vec2 half = shape->extent;
    if (!kind_has(shape->kind, KIND_TURNS))
        return k ? vec2_sub(shape->extent, shape->position) : vec2_zero();
    if (shape->kind == GRAZE_POLYGON) return turned(outline_point(shape->asset[0], k), shape->turn);
    return turned(
        (vec2){k == 0 || k == 3 ? num_neg(half.x) : half.x, k < 2 ? num_neg(half.y) : half.y},
        shape->turn);
}

num gz_shape_reach(const placed_shape *shape, vec2 origin, unit2 way)
{
    if (shape->kind == GRAZE_BOX || shape->kind == GRAZE_SPRITE) {
        box2 box = gz_shape_bounds(shape);
        vec2 corner = {way.x > 0 ? box.max.x : box.min.x, way.y > 0 ? box.max.y : box.min.y};
        return vec2_project(vec2_sub(corner, origin), way);
    }
    vec2 start = vec2_sub(shape->position, origin);
    num reach = -GRAZE_REAL_MAX;
    for (uint32_t k = 0, count = corners_in_shape(shape); k < count; k++)
        reach = num_max(vec2_project(vec2_add(start, corner_of_shape(shape, k)), way), reach);
    return num_add(reach, shape->radius);
}

uint32_t gz_shape_edge_count(const placed_shape *shape)
{
    uint32_t count = corners_in_shape(shape);
    return count > 1 && count <= MOST_EDGES_TRIED ? count : 0;
}

unit2 gz_shape_edge_normal(const placed_shape *shape, uint32_t edge)
{
    uint32_t next = edge + 1 == corners_in_shape(shape) ? 0 : edge + 1;
    vec2 back = vec2_sub(corner_of_shape(shape, edge), corner_of_shape(shape, next));
    if (!has_direction(back)) return direction_vector(GRAZE_PLUS_Y);
    return vec2_direction(left_of(back));
}

bool gz_shape_is_convex(const placed_shape *shape)
{
    if (shape->kind != GRAZE_POLYGON) return shape->kind != GRAZE_SPRITE;
    const graze_outline *outline = shape->asset[0];
    return outline && outline->convex;
}
