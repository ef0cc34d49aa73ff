/* A shape where it stands in the world, as every kernel takes it: one to a lane, all of one kind.
 */
#ifndef GRAZE_SHAPE_PLACED_H
#define GRAZE_SHAPE_PLACED_H

#include "kernels/shape/kinds.h"
#include "kernels/support/tolerances.h"

typedef struct placed_shape {
    vec2 position; /* x0,y0 */
    vec2 extent;   /* x1,y1; the position again, if the kind has none */
    num radius;    /* 0 if the kind has none */
    vec2 turn;     /* cosine and sine; 1,0 for none. Another length than 1 scales too. */
    vec2 motion;
    box2 bounds;              /* tight; only the mover and its obstacles set them */
    uint8_t kind;             /* below KIND_LIMIT */
    bool flip_x, flip_y;      /* of a sprite that is ready: see sprites/frame.h */
    const void *asset[LANES]; /* for the kinds that have one: see asset_of */
} placed_shape;

KERNEL vec2 no_turn(void) { return (vec2){num_splat(GRAZE_REAL(1)), num_zero()}; }

/* Callers may write no turn as 0,0. */
KERNEL vec2 turn_or_none(vec2 turn)
{
    return (vec2){num_select(vec2_is_zero(turn), no_turn().x, turn.x), turn.y};
}

LONG_KERNEL vec2 turned(vec2 point, vec2 turn)
{
    vec2 mirror = {turn.x, num_neg(turn.y)};
    return (vec2){wide_to_num(vec2_dot(mirror, point)), wide_to_num(vec2_cross(mirror, point))};
}

/* Of a box, a circle's centre or a point. */
KERNEL box2 box_of(const placed_shape *shape) { return (box2){shape->position, shape->extent}; }

KERNEL void move_shape(placed_shape *shape, vec2 by)
{
    shape->position = vec2_add(shape->position, by);
    if (!kind_has(shape->kind, KIND_HAS_SIZE)) shape->extent = vec2_add(shape->extent, by);
}

/* A sweep with a point on either side follows the rules of a ray. */
KERNEL bool is_ray(const placed_shape *a, const placed_shape *b)
{
    return a->kind == GRAZE_POINT || b->kind == GRAZE_POINT;
}

#if LANES == 1

KERNEL bool has_no_turn(const placed_shape *shape)
{
    return shape->turn.x == GRAZE_REAL(1) && shape->turn.y == 0;
}

KERNEL placed_shape placed_box(box2 box)
{
    return (placed_shape){box.min, box.max, .turn = no_turn(), .bounds = box, .kind = GRAZE_BOX};
}

/* Its kind must be below KIND_LIMIT. */
KERNEL void place_shape(placed_shape *out, const graze_shape *shape, const graze_assets *assets)
{
    uint32_t traits = kind_traits(shape->kind);
    out->kind = (uint8_t)shape->kind;
    out->position = (vec2){shape->x0, shape->y0};
    out->extent = traits & KIND_HAS_X1 ? (vec2){shape->x1, shape->y1} : out->position;
    out->radius = traits & KIND_HAS_RADIUS ? shape->radius : 0;
    out->turn = traits & KIND_TURNS ? turn_or_none((vec2){shape->cosine, shape->sine}) : no_turn();
    out->motion = (vec2){shape->dx, shape->dy};
    out->asset[0] = traits & KIND_HAS_ASSET ? asset_of(shape->kind, assets, shape->asset) : NULL;
}

KERNEL graze_real real_or_zero(const graze_real *column, uint32_t row)
{
    return column ? column[row] : 0;
}

/* A row of a checked view, as a caller would write it. */
KERNEL graze_shape shape_in_row(const graze_shapes *shapes, uint32_t row)
{
    uint32_t kind = kind_at(shapes, row), traits = kind_traits(kind);
    graze_shape shape; /* field by field, as a small machine would call memset */
    shape.kind = kind, shape.x0 = shapes->x0[row], shape.y0 = shapes->y0[row];
    shape.x1 = shape.y1 = shape.radius = shape.cosine = shape.sine = 0;
    shape.dx = real_or_zero(shapes->dx, row), shape.dy = real_or_zero(shapes->dy, row);
    shape.asset = shape.reserved = 0;
    if (traits & KIND_HAS_X1 && shapes->x1) shape.x1 = shapes->x1[row], shape.y1 = shapes->y1[row];
    if (traits & KIND_HAS_RADIUS) shape.radius = shapes->radius[row];
    if (traits & KIND_TURNS && shapes->cosine)
        shape.cosine = shapes->cosine[row], shape.sine = shapes->sine[row];
    if (traits & KIND_HAS_ASSET && shapes->asset) shape.asset = shapes->asset[row];
    return shape;
}

LONG_KERNEL void place_row(placed_shape *out, const graze_shapes *shapes, uint32_t row)
{
    graze_shape shape = shape_in_row(shapes, row);
    place_shape(out, &shape, shapes->assets);
}

#endif

#endif
