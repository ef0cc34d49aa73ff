/* A box, a rotated box or a polygon in its own frame, a lane each. */
#ifndef GRAZE_CONVEX_HULL_H
#define GRAZE_CONVEX_HULL_H

#include "kernels/convex/core.h"

/* Edge k runs from corner k to corner k + 1. A lane with fewer corners than `count` repeats its
 * first. One lane is read where it lies in its outline, and vectors are transposed into `room`. */
typedef struct convex_hull {
    num room[2][MAX_CORNERS + 1];
    num size; /* how far the corners lie from its origin */
    mask valid;
    const num *x, *y;
    uint32_t count;
    bool has_normals; /* in an outline, in every lane */
} convex_hull;

/* A loop over the corners of a hull, which has at least one. Vectors unroll it, and then keep its
 * state in registers. */
#define FOR_EACH_CORNER(k, hull)                                                                   \
    UNROLLED((LANES > 1 ? MAX_CORNERS : 1))                                                        \
    for (uint32_t k = 0; (k) < MAX_CORNERS; (k)++)                                                 \
        if ((k) > 0 && (k) >= (hull)->count)                                                       \
            break;                                                                                 \
        else

KERNEL vec2 hull_corner(const convex_hull *hull, uint32_t k)
{
    return (vec2){hull->x[k], hull->y[k]};
}

/* What stands for a missing outline is told by its size. */
KERNEL const graze_outline *outline_or_speck(const void *asset)
{
    static const graze_outline speck = {.hull_traits = 1 | HULL_LACKS_NORMALS, .hull_size = -1};
    return UNLIKELY(!asset) ? &speck : asset;
}

/* The hull_traits of all the lanes, or none if they are no polygons. */
KERNEL uint32_t traits_of_hulls(const placed_shape *shape)
{
    uint32_t traits = 0;
    if (shape->kind != GRAZE_POLYGON) return traits;
    UNROLLED(16)
    for (uint32_t lane = 0; lane < LANES; lane++)
        traits |= outline_or_speck(shape->asset[lane])->hull_traits;
    return traits;
}

KERNEL bool either_has_many_parts(const placed_shape *a, const placed_shape *b)
{
    return (traits_of_hulls(a) | traits_of_hulls(b)) & HULL_IS_BOUNDS;
}

KERNEL void load_polygon_hull(convex_hull *hull, const void *const outlines[LANES])
{
    enum {
        START = offsetof(graze_outline, hull_size),
        X = (offsetof(graze_outline, hull_x) - START) / sizeof(graze_real),
        Y = (offsetof(graze_outline, hull_y) - START) / sizeof(graze_real)
    };
    const graze_real *points[LANES];
    uint32_t traits = 0;
    UNROLLED(16)
    for (uint32_t lane = 0; lane < LANES; lane++) {
        const graze_outline *outline = outline_or_speck(outlines[lane]);
        points[lane] = (const graze_real *)((const char *)outline + START);
        traits |= outline->hull_traits;
    }
    const uint32_t most = corners_of_hull(traits);
    ASSUME(most >= 1 && most <= MAX_CORNERS);
    num head[4];
    quads_load(points, 0, head);
    hull->count = most, hull->has_normals = !(traits & HULL_LACKS_NORMALS), hull->size = head[0];
    hull->valid = num_ge(hull->size, num_zero());
#if LANES == 1
    hull->x = points[0] + X, hull->y = points[0] + Y;
#else
    num *x = hull->room[0], *y = hull->room[1];
    quads_load(points, X, x), quads_load(points, Y, y);
    if (most > 4) quads_load(points, X + 4, x + 4), quads_load(points, Y + 4, y + 4);
    x[most] = x[0], y[most] = y[0];
    hull->x = x, hull->y = y;
#endif
}

/* None of it lies farther from the origin than its max. */
KERNEL void load_box_hull(convex_hull *hull, box2 box)
{
    num *x = hull->room[0], *y = hull->room[1];
    x[0] = x[3] = x[4] = box.min.x, x[1] = x[2] = box.max.x;
    y[0] = y[1] = y[4] = box.min.y, y[2] = y[3] = box.max.y;
    hull->x = x, hull->y = y, hull->count = 4, hull->has_normals = false;
    hull->size = num_max(box.max.x, box.max.y);
    hull->valid = mask_and(is_tame(box.max), box2_is_valid(box));
}

KERNEL void load_hull(convex_hull *hull, const placed_shape *shape)
{
    if (shape->kind == GRAZE_POLYGON)
        load_polygon_hull(hull, shape->asset);
    else if (shape->kind == GRAZE_BOX)
        load_box_hull(hull, (box2){vec2_zero(), box2_size(box_of(shape))});
    else
        load_box_hull(hull, (box2){vec2_neg(shape->extent), shape->extent});
    hull->valid = mask_and(hull->valid, placement_is_tame(shape));
}

/* Most turns are of length 1 but for rounding, and need no root. */
KERNEL mask is_unit_turn(vec2 turn)
{
    const num one = no_turn().x;
    return wide_le(wide_abs(wide_sub(vec2_dot(turn, turn), num_square(one))),
                   wide_from_num(rounding_at(one)));
}

KERNEL unit2 direction_of_turn(vec2 turn)
{
    const unit2 plain = {unit_from_num(turn.x), unit_from_num(turn.y)};
    if (!UNLIKELY(mask_any(mask_not(is_unit_turn(turn))))) return plain;
    return vec2_select(is_unit_turn(turn), plain, vec2_direction(turn));
}

/* An edge of a hull, in the hull's own frame. */
typedef struct hull_edge {
    vec2 start, end;
} hull_edge;

KERNEL hull_edge edge_of_hull(const convex_hull *hull, uint32_t k)
{
    return (hull_edge){hull_corner(hull, k), hull_corner(hull, k + 1)};
}

KERNEL hull_edge edge_select(mask m, hull_edge yes, hull_edge no)
{
    return (hull_edge){vec2_select(m, yes.start, no.start), vec2_select(m, yes.end, no.end)};
}

/* An edge that a loop is choosing. One lane keeps its number, as a choice of edges would be a
 * branch. Vectors keep the edge, as they would wait long to fetch it. */
typedef struct chosen_edge {
    hull_edge edge;
    uint32_t number;
} chosen_edge;

KERNEL chosen_edge first_edge(const convex_hull *hull)
{
    return (chosen_edge){edge_of_hull(hull, 0), 0};
}

KERNEL void choose_edge_if(mask lanes, chosen_edge *choice, const convex_hull *hull, uint32_t k)
{
    if (LANES > 1)
        choice->edge = edge_select(lanes, edge_of_hull(hull, k), choice->edge);
    else
        choice->number = mask_any(lanes) ? k : choice->number;
}

KERNEL hull_edge edge_chosen(const chosen_edge *choice, const convex_hull *hull)
{
    return LANES > 1 ? choice->edge : edge_of_hull(hull, choice->number);
}

#endif
