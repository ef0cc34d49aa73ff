/* Single shapes, put in place. */
#ifndef GRAZE_POSED_H
#define GRAZE_POSED_H

#include "graze/direction.h"
#include "kernels/loops.h"

typedef struct posed {
    graze_shape shape; /* without motion */
    const graze_assets *assets;
    box2 bounds; /* not valid for a bad shape */
} posed;

/* One row of a checked view, with its motion. */
graze_shape gz_shape_in_row(const graze_shapes *shapes, uint32_t row);

box2 gz_shape_bounds(const graze_shape *shape, const graze_assets *assets);

/* How far past `origin` a good shape reaches in a direction. A sprite reaches as its bounds do. */
num gz_shape_reach(const graze_shape *shape, const graze_assets *assets, vec2 origin, unit2 way);

/* The outward normals of a good shape's straight edges, unless they lie along the axes by kind. */
uint32_t gz_shape_edge_count(const graze_shape *shape, const graze_assets *assets);
unit2 gz_shape_edge_normal(const graze_shape *shape, const graze_assets *assets, uint32_t edge);

bool gz_shape_is_convex(const graze_shape *shape, const graze_assets *assets);

/* The library's own test of `a`, moving by `motion`, against `b` held still. */
meeting gz_posed_test(test_verb verb, const posed *a, vec2 motion, const graze_shape *b,
                      const graze_assets *b_assets, bool touching);

KERNEL box2 box_of_shape(const graze_shape *shape)
{
    return (box2){{shape->x0, shape->y0}, {shape->x1, shape->y1}};
}

KERNEL graze_shape shape_of_box(box2 box)
{
    return (graze_shape){
        .kind = GRAZE_BOX, .x0 = box.min.x, .y0 = box.min.y, .x1 = box.max.x, .y1 = box.max.y};
}

KERNEL void shape_shift(graze_shape *shape, vec2 by)
{
    shape->x0 = num_add(shape->x0, by.x), shape->y0 = num_add(shape->y0, by.y);
    if (shape->kind != GRAZE_BOX && shape->kind != GRAZE_SEGMENT && shape->kind != GRAZE_CAPSULE)
        return;
    shape->x1 = num_add(shape->x1, by.x), shape->y1 = num_add(shape->y1, by.y);
}

KERNEL void posed_set_box(posed *out, box2 box) { *out = (posed){shape_of_box(box), NULL, box}; }

KERNEL void posed_place(posed *out, const graze_shape *shape, const graze_assets *assets,
                        vec2 position)
{
    if (shape->kind == GRAZE_BOX) {
        posed_set_box(out, box2_move(box_of_shape(shape), position));
        return;
    }
    out->shape = *shape;
    out->shape.dx = out->shape.dy = 0;
    out->assets = assets;
    shape_shift(&out->shape, position);
    out->bounds = gz_shape_bounds(&out->shape, assets);
}

/* No less than the length, and at most 1.42 times it. */
KERNEL num rough_length(vec2 a) { return num_add(num_abs(a.x), num_abs(a.y)); }

/* The error in anything measured over this length. In fixed point, the times and normals that a
 * kernel gives have only 16 bits. */
KERNEL num slack_over(num length)
{
    num tolerance = num_tolerance(length);
#ifdef GRAZE_FIXED
    return num_add(tolerance, length / 16384);
#else
    return num_add(tolerance, tolerance);
#endif
}

/* A hair: the distance within which rounding can put two things that touch. */
KERNEL num hair_at(box2 bounds, num travel)
{
    vec2 far = vec2_max(vec2_neg(bounds.min), bounds.max);
    num size = rough_length(vec2_sub(bounds.max, bounds.min));
    return num_add(num_rounding(num_max(far.x, far.y)), slack_over(num_add(size, travel)));
}

KERNEL num hairs(int32_t count, num hair)
{
    return wide_to_num(num_mul(graze_real_from_int(count), hair));
}

/* About the least move in a direction that changes these bounds. */
KERNEL num least_step(box2 bounds, unit2 way)
{
    vec2 far = vec2_max(vec2_neg(bounds.min), bounds.max);
    num step = num_half(num_half(num_rounding(vec2_project(far, vec2_abs(way)))));
    return step > 0 ? step : GRAZE_REAL(1.0 / 65536);
}

KERNEL unit2 direction_vector(uint32_t direction)
{
    unit one = direction == GRAZE_PLUS_X || direction == GRAZE_PLUS_Y ? unit_one() : -unit_one();
    return direction <= GRAZE_MINUS_X ? (unit2){one, 0} : (unit2){0, one};
}

KERNEL bool is_along_axis(unit2 way) { return way.x == 0 || way.y == 0; }

/* `a` plus a length in a direction. */
KERNEL vec2 vec2_step(vec2 a, unit2 way, num length)
{
    return vec2_add(a, vec2_along(way, length));
}

#endif
