/* Scaling by a size on each axis, at any width of lanes. */
#ifndef GRAZE_SPRITES_TURNS_H
#define GRAZE_SPRITES_TURNS_H

#include "kernels/lanes/vec2.h"

LONG_KERNEL mask same_vec2(vec2 a, vec2 b) { return mask_and(num_eq(a.x, b.x), num_eq(a.y, b.y)); }

KERNEL vec2 vec2_from_ints(ints x, ints y) { return (vec2){num_from_ints(x), num_from_ints(y)}; }

KERNEL vec2 vec2_times_each(vec2 a, vec2 b)
{
    return (vec2){num_times(a.x, b.x), num_times(a.y, b.y)};
}

LONG_KERNEL vec2 vec2_over_each(vec2 a, vec2 b)
{
    return (vec2){wide_div(wide_from_num(a.x), b.x), wide_div(wide_from_num(a.y), b.y)};
}

#endif
