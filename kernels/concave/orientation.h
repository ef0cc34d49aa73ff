/* The one exact predicate, on which the making of outlines rests. Scalar lanes only. */
#ifndef GRAZE_CONCAVE_ORIENTATION_H
#define GRAZE_CONCAVE_ORIENTATION_H

#include "kernels/support/tolerances.h"

/* 1 if the way through a, b and c turns left, -1 if right, and 0 if they are in line. */
int gz_orientation(vec2 a, vec2 b, vec2 c);

static inline bool points_are_same(vec2 a, vec2 b) { return a.x == b.x && a.y == b.y; }

#endif
