/* The gap of a pair with a sprite or an outline of many parts. Scalar lanes only. */
#ifndef GRAZE_DISTANCE_PIECES_H
#define GRAZE_DISTANCE_PIECES_H

#include "kernels/distance/gap.h"
#include "kernels/sprites/bitmap.h"

/* That between the nearest two of their convex pieces; not valid if those are past `within`.
 * `loops` is needed only for a sprite. */
core_gap gz_gap_of_pieces(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                          num within);

#endif
