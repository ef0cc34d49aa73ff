/* Turns as directions, and their angles, from nothing but the vocabulary. Scalar lanes only.
 *
 * Angles are kept halved, so that in fixed point half a turn fits a unit. */
#ifndef GRAZE_TURNING_TURNS_H
#define GRAZE_TURNING_TURNS_H

#include "kernels/shape/placed.h"

/* Of half a turn. */
#define GREATEST_HALF_ANGLE ((unit)(1.5707963267948966 * (double)UNIT_ONE))

KERNEL unit2 unturned(void) { return (unit2){UNIT_ONE, 0}; }
KERNEL bool is_unturned(unit2 turn) { return turn.y == 0 && turn.x > 0; }

KERNEL unit2 turn_between(unit2 from, unit2 to) { return turned_back(to, from); }

/* How far a turn about 0,0 moves a point. */
KERNEL vec2 chord_of_turn(vec2 point, unit2 turn)
{
    return vec2_sub(turned_by(point, turn), point);
}

/* The length of the arc at a distance from the pivot. It saturates. */
KERNEL num arc_length(num radius, unit half_angle)
{
    return num_times(num_scale(radius, num_abs(half_angle)), GRAZE_REAL(2));
}

/* From a caller's cosine and sine. False if they are no turn of any kind. */
bool gz_read_turn(vec2 given, unit2 *turn);

unit2 gz_turn_by(unit half_angle);
unit gz_half_angle(unit2 turn);

/* About 0,0. A box that turns at all becomes a rotated box. */
void gz_turn_shape(placed_shape *shape, unit2 turn);

#endif
