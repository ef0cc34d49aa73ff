/* Numbers and shapes written the same way for the float and the fixed-point build. */
#ifndef TESTS_SUPPORT_REALS_H
#define TESTS_SUPPORT_REALS_H

#include <graze/shapes.h>

#include <math.h>
#include <stdbool.h>

#ifdef GRAZE_FIXED
#define FIXED_POINT true
#define REAL_UNIT 65536.0
static inline graze_real to_real(double value) { return GRAZE_REAL(value); }
#else
#define FIXED_POINT false
#define REAL_UNIT 1.0
static inline graze_real to_real(double value) { return (float)value; }
#endif

/* Exact in both builds. */
static inline double from_real(graze_real value) { return (double)value / REAL_UNIT; }

static inline graze_shape point_shape(double x, double y)
{
    return (graze_shape){.kind = GRAZE_POINT, .x0 = to_real(x), .y0 = to_real(y)};
}

static inline graze_shape circle_shape(double x, double y, double radius)
{
    graze_shape shape = point_shape(x, y);
    shape.kind = GRAZE_CIRCLE;
    shape.radius = to_real(radius);
    return shape;
}

static inline graze_shape box_shape(double x0, double y0, double x1, double y1)
{
    graze_shape shape = point_shape(x0, y0);
    shape.kind = GRAZE_BOX;
    shape.x1 = to_real(x1);
    shape.y1 = to_real(y1);
    return shape;
}

static inline graze_shape with_motion(graze_shape shape, double dx, double dy)
{
    shape.dx = to_real(dx);
    shape.dy = to_real(dy);
    return shape;
}

#endif
