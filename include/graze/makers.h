/* Making single shapes and outputs, in the same way from C and C++. */
#ifndef GRAZE_MAKERS_H
#define GRAZE_MAKERS_H

#include "distance.h"
#include "results.h"
#include "shapes.h"

/* Single shapes, for containers and for graze_one. They match the views of shapes.h. Set a turn, a
 * scale or a motion on the result. */

static inline graze_shape graze_point(graze_real x, graze_real y)
{
    graze_shape shape = {GRAZE_POINT, x, y, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    return shape;
}

static inline graze_shape graze_circle(graze_real x, graze_real y, graze_real radius)
{
    graze_shape shape = graze_point(x, y);
    shape.kind = GRAZE_CIRCLE;
    shape.radius = radius;
    return shape;
}

static inline graze_shape graze_box(graze_real min_x, graze_real min_y, graze_real max_x,
                                    graze_real max_y)
{
    graze_shape shape = graze_point(min_x, min_y);
    shape.kind = GRAZE_BOX;
    shape.x1 = max_x;
    shape.y1 = max_y;
    return shape;
}

static inline graze_shape graze_segment(graze_real x0, graze_real y0, graze_real x1, graze_real y1)
{
    graze_shape shape = graze_box(x0, y0, x1, y1);
    shape.kind = GRAZE_SEGMENT;
    return shape;
}

static inline graze_shape graze_capsule(graze_real x0, graze_real y0, graze_real x1, graze_real y1,
                                        graze_real radius)
{
    graze_shape shape = graze_box(x0, y0, x1, y1);
    shape.kind = GRAZE_CAPSULE;
    shape.radius = radius;
    return shape;
}

static inline graze_shape graze_rotated_box(graze_real x, graze_real y, graze_real half_width,
                                            graze_real half_height)
{
    graze_shape shape = graze_box(x, y, half_width, half_height);
    shape.kind = GRAZE_ROTATED_BOX;
    return shape;
}

static inline graze_shape graze_polygon(graze_real x, graze_real y, uint32_t outline)
{
    graze_shape shape = graze_point(x, y);
    shape.kind = GRAZE_POLYGON;
    shape.asset = outline;
    return shape;
}

static inline graze_shape graze_sprite(graze_real x, graze_real y, uint32_t pixel_mask)
{
    graze_shape shape = graze_polygon(x, y, pixel_mask);
    shape.kind = GRAZE_SPRITE;
    return shape;
}

/* Outputs with room for `capacity` rows. Set the other columns that you want on the result. */

static inline graze_pairs graze_pairs_into(uint32_t *a, uint32_t *b, uint32_t capacity)
{
    graze_pairs out = GRAZE_DEFAULTS;
    out.a = a;
    out.b = b;
    out.capacity = capacity;
    return out;
}

static inline graze_hits graze_hits_into(uint32_t *a, uint32_t *b, uint32_t capacity)
{
    graze_hits out = GRAZE_DEFAULTS;
    out.a = a;
    out.b = b;
    out.capacity = capacity;
    return out;
}

static inline graze_gaps graze_gaps_into(uint32_t *a, uint32_t *b, uint32_t capacity)
{
    graze_gaps out = GRAZE_DEFAULTS;
    out.a = a;
    out.b = b;
    out.capacity = capacity;
    return out;
}

#endif
