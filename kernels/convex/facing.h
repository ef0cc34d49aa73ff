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

KERNEL const graze_real *box_normals(void)
{
    static const unit_pair normals[MAX_CORNERS] = {
        {0, -UNIT_ONE}, {UNIT_ONE, 0}, {0, UNIT_ONE}, {-UNIT_ONE, 0}};
    return (const graze_real *)normals;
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
    quads_load(parts, 0, normals->room), quads_load(parts, 4, normals->room + 4);
    if (count > 4)
        quads_load(parts, 8, normals->room + 8), quads_load(parts, 12, normals->room + 12);
#endif
}

/* A box's stand in for those that are unknown. */
LONG_KERNEL void load_known_normals(hull_normals *normals, const placed_shape *shape,
                                    uint32_t count)
{
    const graze_real *parts[LANES];
    uint32_t unknown = 0;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        const graze_outline *outline = outline_or_speck(shape->asset[lane]);
        parts[lane] =
            has_normals(outline) ? (const graze_real *)normals_of(outline) : box_normals();
        unknown |= (uint32_t)!has_normals(outline) << lane;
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
        load_known_normals(normals, shape, hull->count);
    } else {
        const graze_real *parts = box_normals();
        for (uint32_t k = 0; LANES > 1 && k < 8; k++) normals->room[k] = num_splat(parts[k]);
        normals->parts = LANES > 1 ? normals->room : (const num *)parts;
    }
}

KERNEL unit2 normal_of_edge(const hull_normals *normals, size_t k)
{
    return (unit2){normals->parts[2 * k], normals->parts[2 * k + 1]};
}

/* The edge that has the greatest height so far. */
typedef struct facing_edge {
    chosen_edge choice;
    num height, runner_up;
} facing_edge;

KERNEL facing_edge no_facing_edge(const convex_hull *hull)
{
    return (facing_edge){first_edge(hull), num_splat(-GRAZE_REAL_MAX), num_splat(-GRAZE_REAL_MAX)};
}

/* The height is a NaN in the lanes that lack this edge. */
KERNEL void consider_edge(facing_edge *best, const convex_hull *hull, uint32_t k, num height)
{
    choose_edge_if(num_gt(height, best->height), &best->choice, hull, k);
    best->runner_up = num_max(num_min(best->height, height), best->runner_up);
    best->height = num_max(height, best->height);
}

/* More than rounding has changed the heights of something that lies within `distance`. */
KERNEL num height_error(const convex_hull *hull, num distance, turn_parts turn)
{
    return result_error(
        num_add(num_half(distance), num_times(hull->size, num_max(turn.scale, no_turn().x))));
}

#endif
