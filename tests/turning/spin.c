#include "tests/turning/spin.h"

#include <stdlib.h>
#include <string.h>

uint32_t turning_rounds(void)
{
    const char *text = getenv("GRAZE_ROUNDS");
    return text ? (uint32_t)strtoul(text, NULL, 10) : 1;
}

double rounding_near(double origin) { return FIXED_POINT ? 1.0 / 256 : 0.001 + origin / (1 << 21); }

bool same_bits(const void *one, const void *other, size_t bytes)
{
    return memcmp(one, other, bytes) == 0;
}

graze_turn turn_about(double x, double y, double angle)
{
    return (graze_turn){to_real(x), to_real(y), to_real(cos(angle)), to_real(sin(angle))};
}

graze_shape rod_shape(double x0, double y0, double x1, double y1, double radius)
{
    graze_shape shape = box_shape(x0, y0, x1, y1);
    shape.kind = radius > 0 ? GRAZE_CAPSULE : GRAZE_SEGMENT, shape.radius = to_real(radius);
    return shape;
}

static void turn_point(graze_real *x, graze_real *y, const graze_turn *turn, double angle,
                       const double shift[2])
{
    const double u = from_real(*x) - from_real(turn->x), v = from_real(*y) - from_real(turn->y);
    *x = to_real(from_real(turn->x) + shift[0] + u * cos(angle) - v * sin(angle));
    *y = to_real(from_real(turn->y) + shift[1] + u * sin(angle) + v * cos(angle));
}

graze_shape shape_in_swing(graze_shape shape, const graze_turn *turn, double t)
{
    const double angle = t * atan2(from_real(turn->sine), from_real(turn->cosine));
    const double shift[2] = {t * from_real(shape.dx), t * from_real(shape.dy)};
    if (shape.kind == GRAZE_BOX && angle != 0) {
        shape.kind = GRAZE_ROTATED_BOX, shape.cosine = shape.sine = 0;
        shape.x1 = (shape.x1 - shape.x0) / 2, shape.y1 = (shape.y1 - shape.y0) / 2;
        shape.x0 += shape.x1, shape.y0 += shape.y1;
    }
    turn_point(&shape.x0, &shape.y0, turn, angle, shift);
    if (shape.kind < GRAZE_ROTATED_BOX) turn_point(&shape.x1, &shape.y1, turn, angle, shift);
    if (shape.cosine == 0 && shape.sine == 0) shape.cosine = GRAZE_REAL(1);
    turn_point(&shape.cosine, &shape.sine, &(graze_turn){0}, angle, (double[]){0, 0});
    shape.dx = shape.dy = 0;
    return shape;
}

double signed_depth(const graze_shape *a, const graze_shape *b)
{
    if (a->kind < GRAZE_POLYGON && b->kind < GRAZE_POLYGON) {
        const oracle_shape first = oracle_shape_of(a), second = oracle_shape_of(b);
        return (double)oracle_depth(&first, &second);
    }
    graze_gap gap;
    graze_hit hit;
    OK(graze_shape_distance(a, b, stock_assets(), GRAZE_REAL_MAX, NULL, &gap));
    if (gap.distance > 0) return -from_real(gap.distance);
    OK(graze_shape_contact(a, b, stock_assets(), NULL, &hit));
    return from_real(hit.depth);
}

graze_shape blade_shape(uint32_t which, double x, double y, double *half)
{
    *half = which == 0 ? 0 : 2;
    if (which < 2) return rod_shape(x, y, x + 120, y, *half);
    if (which == 2) return box_shape(x, y - 2, x + 120, y + 2);
    graze_shape blade = box_shape(x + 60, y, 60, 2);
    blade.kind = GRAZE_ROTATED_BOX;
    return blade;
}

static double distance_from_ray(double x, double y, double angle)
{
    const double along = fmin(fmax(x * cos(angle) + y * sin(angle), 0), 120);
    return hypot(x - along * cos(angle), y - along * sin(angle));
}

double distance_from_sector(double x, double y, double from, double to)
{
    if (fabs(remainder(atan2(y, x) - (from + to) / 2, 2 * M_PI)) <= fabs(to - from) / 2)
        return fmax(hypot(x, y) - 120, 0);
    return fmin(distance_from_ray(x, y, from), distance_from_ray(x, y, to));
}

graze_world *turning_world(uint32_t up)
{
    graze_world_desc desc = rig_desc(up);
    graze_group_desc groups[BRICKS + 1];
    for (uint32_t k = 0; k <= BRICKS; k++)
        groups[k] = desc.groups[k], groups[k].turns = k != BRICKS;
    groups[SECOND].bodies = 400;
    groups[FIRST].extra_shapes = 16;
    desc.groups = groups, desc.assets = stock_assets(), desc.events = 200;
    return world_from(&desc);
}

void turn_to(graze_world *world, graze_body body, double angle)
{
    OK(graze_body_set_turn(world, body, to_real(cos(angle)), to_real(sin(angle))));
}
