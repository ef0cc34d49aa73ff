/* Choosing, in a hull's own frame, the edge that another shape is farthest outside or least inside.
 * The nearest point of the hull is on that edge. The choice may round; what follows it is exact. */
#ifndef GRAZE_CONVEX_FACING_H
#define GRAZE_CONVEX_FACING_H

#include "kernels/convex/hull.h"

/* A turn as a direction and a scale, closely enough to choose an edge by. */
typedef struct turn_parts {
    unit2 x_axis;
    num scale;
} turn_parts;

LONG_KERNEL turn_parts parts_of_turn(vec2 turn)
{
    const num one = no_turn().x, excess = num_sub(wide_to_num(vec2_dot(turn, turn)), one);
    const mask is_unit = num_le(num_abs(excess), num_half(num_half(num_half(result_error(one)))));
    const turn_parts plain = {{unit_from_num(turn.x), unit_from_num(turn.y)}, one};
    if (!mask_any(mask_not(is_unit))) return plain;
    const unit2 x_axis = vec2_direction(turn);
    return (turn_parts){vec2_select(is_unit, plain.x_axis, x_axis),
                        num_select(is_unit, one, vec2_project(turn, x_axis))};
}

/* Those of a rotated box, and of the bounds that stand for an outline of many parts. */
KERNEL const unit_pair *box_normals(void)
{
    static const unit_pair normals[4] = {
        {0, -UNIT_ONE}, {UNIT_ONE, 0}, {0, UNIT_ONE}, {-UNIT_ONE, 0}};
    return normals;
}

/* A hull's unit normals, as x and y by turns. As with its corners, only vectors need `room`. */
typedef struct hull_normals {
    const num *parts;
    mask unknown; /* the lanes whose outline keeps none */
    num room[2 * MAX_CORNERS];
} hull_normals;

KERNEL void read_normals(hull_normals *normals, const graze_real *const parts[LANES],
                         uint32_t count)
{
#if LANES == 1
    (void)count, normals->parts = parts[0];
#else
    normals->parts = normals->room;
    UNROLLED(4)
    for (uint32_t k = 0; k < 2 * MAX_CORNERS; k += 4)
        if (k < 2 * count) quads_load(parts, k, normals->room + k);
#endif
}

/* For lanes of which some are of many parts, or missing, or have too short an edge. */
LONG_KERNEL void load_odd_normals(hull_normals *normals, const placed_shape *shape, uint32_t count)
{
    const graze_real *parts[LANES];
    uint32_t unknown = 0;
    unit_pair padded[LANES > 1 ? MAX_CORNERS : 1];
    for (uint32_t k = 0; LANES > 1 && k < MAX_CORNERS; k++)
        padded[k] = k < 4 ? box_normals()[k] : (unit_pair){no_unit(), no_unit()};
    const unit_pair *of_bounds = LANES > 1 ? padded : box_normals();
    for (uint32_t lane = 0; lane < LANES; lane++) {
        const graze_outline *outline = outline_or_speck(shape->asset[lane]);
        parts[lane] = (const graze_real *)(has_normals(outline) ? normals_of(outline) : of_bounds);
        unknown |= (uint32_t)(!has_normals(outline) && outline->part_count == 1) << lane;
    }
    normals->unknown = mask_from_bits(unknown);
    read_normals(normals, parts, count);
}

KERNEL void load_normals(hull_normals *normals, const placed_shape *shape, const convex_hull *hull)
{
    normals->unknown = mask_splat(false);
    if (hull->has_normals) {
        const graze_real *parts[LANES];
        UNROLLED(16)
        for (uint32_t lane = 0; lane < LANES; lane++)
            parts[lane] = (const graze_real *)normals_of(shape->asset[lane]);
        read_normals(normals, parts, hull->count);
    } else if (UNLIKELY(shape->kind == GRAZE_POLYGON)) {
        load_odd_normals(normals, shape, hull->count);
    } else {
        const graze_real *parts = (const graze_real *)box_normals();
        for (uint32_t k = 0; LANES > 1 && k < 8; k++) normals->room[k] = num_splat(parts[k]);
        normals->parts = LANES > 1 ? normals->room : (const num *)parts;
    }
}

KERNEL unit2 normal_of_edge(const hull_normals *normals, size_t k)
{
    return (unit2){normals->parts[2 * k], normals->parts[2 * k + 1]};
}

typedef struct facing_edge {
    hull_edge edge;
    num height, runner_up;
    num size; /* how far the corners lie from the hull's origin */
    mask valid, unknown;
    uint32_t number; /* one lane keeps this while it looks, as choosing an edge would be a branch */
} facing_edge;

KERNEL facing_edge no_facing_edge(const convex_hull *hull, const hull_normals *normals)
{
    const num lowest = num_splat(-GRAZE_REAL_MAX);
    return (facing_edge){edge_of_hull(hull, 0), lowest,           lowest, hull->size,
                         hull->valid,           normals->unknown, 0};
}

/* The height is a NaN in the lanes that lack this edge. */
KERNEL void consider_edge(facing_edge *best, uint32_t number, hull_edge edge, num height)
{
    const mask leads = num_gt(height, best->height);
    if (LANES > 1)
        best->edge = edge_select(leads, edge, best->edge);
    else
        best->number = mask_any(leads) ? number : best->number;
    best->runner_up = num_max(num_min(best->height, height), best->runner_up);
    best->height = num_max(height, best->height);
}

KERNEL void finish_facing(facing_edge *best, const convex_hull *hull)
{
    if (LANES == 1) best->edge = edge_of_hull(hull, best->number);
}

/* More than rounding has changed the heights of something that lies within `distance`. */
KERNEL num height_error(const facing_edge *face, num distance, turn_parts turn)
{
    return result_error(
        num_add(num_half(distance), num_times(face->size, num_max(turn.scale, no_turn().x))));
}

#endif
