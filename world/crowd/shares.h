/* How two that push each other share the push. */
#ifndef GRAZE_CROWD_SHARES_H
#define GRAZE_CROWD_SHARES_H

#include "kernels/lanes/lanes.h"

/* The first's share. Masses are not negative, and two zeros share equally. */
KERNEL unit share_by_mass(num first, num second)
{
    const mask is_vast = num_gt(num_max(first, second), num_half(num_splat(GRAZE_REAL_MAX)));
    first = num_select(is_vast, num_half(first), first);
    second = num_select(is_vast, num_half(second), second);
    const num both = num_add(first, second);
    return num_select(num_gt(both, num_zero()), unit_ratio(second, both), num_half(unit_one()));
}

#endif
