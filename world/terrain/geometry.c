#include "world/terrain/geometry.h"

#include "kernels/convex/core.h"
#include "kernels/verbs/bounds.h"

/* Outlines with more edges than this offer none: trying each against each would cost too much. */
enum { MOST_EDGES_TRIED = 32 };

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
KERNEL vec2 corner_of_shape(const placed_shape *shape, uint32_t k)
{
    vec2 half = shape->extent;
    if (!kind_has(shape->kind, KIND_TURNS))
        return k ? vec2_sub(shape->extent, shape->position) : vec2_zero();
    if (shape->kind == GRAZE_POLYGON) {
        vec2 point = outline_point(shape->asset[0], k);
        return has_no_turn(shape) ? point : turned(point, shape->turn);
    }
    return turned(
        (vec2){k == 0 || k == 3 ? num_neg(half.x) : half.x, k < 2 ? num_neg(half.y) : half.y},
        shape->turn);
}

box2 gz_turned_bounds(const placed_shape *shape)
{
    if (!kind_has(shape->kind, KIND_IS_BUILT)) return box2_empty();
    if (shape->kind == GRAZE_SPRITE) return gz_raw_bounds(shape);
    box2 box = box2_empty();
    bool has_size = shape->kind == GRAZE_POLYGON
                        ? shape->asset[0] != NULL
                        : is_tame(shape->extent) && vec2_below(vec2_zero(), shape->extent, true);
    if (!has_size || !placement_is_tame(shape)) return box;
    for (uint32_t k = 0, count = corners_in_shape(shape); k < count; k++) {
        vec2 corner = corner_of_shape(shape, k);
        box = box2_union(box, (box2){corner, corner});
    }
    return box2_move(box, shape->position);
}

num gz_shape_reach(const placed_shape *shape, vec2 origin, unit2 way)
{
    if (shape->kind == GRAZE_BOX || shape->kind == GRAZE_SPRITE) {
        box2 box = shape_bounds(shape);
        vec2 corner = {way.x > 0 ? box.max.x : box.min.x, way.y > 0 ? box.max.y : box.min.y};
        return vec2_project(vec2_sub(corner, origin), way);
    }
    vec2 start = vec2_sub(shape->position, origin);
    if (!kind_has(shape->kind, KIND_TURNS))
        return num_add(
            num_max(vec2_project(start, way), vec2_project(vec2_sub(shape->extent, origin), way)),
            shape->radius);
    num reach = -GRAZE_REAL_MAX;
    for (uint32_t k = 0, count = corners_in_shape(shape); k < count; k++)
        reach = num_max(vec2_project(vec2_add(start, corner_of_shape(shape, k)), way), reach);
    return reach;
}

uint32_t gz_shape_edge_count(const placed_shape *shape)
{
    uint32_t count = corners_in_shape(shape);
    return count > 1 && count <= MOST_EDGES_TRIED ? count : 0;
}

unit2 gz_shape_edge_normal(const placed_shape *shape, uint32_t edge)
{
    const unit_pair *known = known_normals(shape);
    if (known) return (unit2){known[edge].x, known[edge].y};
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
