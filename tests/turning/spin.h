/* Turning worked out in doubles, to hold the library to. */
#ifndef TESTS_TURNING_SPIN_H
#define TESTS_TURNING_SPIN_H

#include "tests/world/rig.h"

#include <graze/graze.h>

/* How many times a property test runs: GRAZE_ROUNDS, or 1. */
uint32_t turning_rounds(void);

/* Far from the origin, and the rounding there. */
#define FAR_OFF (FIXED_POINT ? 4000.0 : 100000.0)
double rounding_near(double origin);

bool same_bits(const void *one, const void *other, size_t bytes);

graze_turn turn_about(double x, double y, double angle);

/* A segment if the radius is 0, and else a capsule. */
graze_shape rod_shape(double x0, double y0, double x1, double y1, double radius);

/* Where a shape is at time t of a swing. */
graze_shape shape_in_swing(graze_shape shape, const graze_turn *turn, double t);

/* How deep two shapes with stock assets overlap, or below zero how far apart they are. The oracle
 * says for the kinds that it knows, and for the rest the tests that it has judged elsewhere. */
double signed_depth(const graze_shape *a, const graze_shape *b);

/* The blades of each kind that has a length: 120 along +x from x,y, and `half` thick each side. */
enum { BLADE_KINDS = 4 };
graze_shape blade_shape(uint32_t which, double x, double y, double *half);

/* How far a point is from the sector that a blade's middle line covers, from `from` to `to`. */
double distance_from_sector(double x, double y, double from, double to);

/* As rig_world, with the stock assets. All its groups turn but the bricks. */
graze_world *turning_world(uint32_t up);
void turn_to(graze_world *world, graze_body body, double angle);

#endif
