/* Shapes that cannot meet, however close they are. */
#ifndef GRAZE_GRID_ALOOF_H
#define GRAZE_GRID_ALOOF_H

#include "kernels/shape/layers.h"
#include "soa/grid/grid.h"

/* Whether a shape is still and has no size. Two specks can only touch. */
bool gz_is_speck(const graze_shapes *shapes, uint32_t row);

/* Whether a shape may meet any of a crowd's. */
static inline bool may_meet_crowd(const graze_shapes *shapes, uint32_t row,
                                  const aloof_crowd *crowd, bool either_mask, bool specks_meet)
{
    if (crowd->reason == ALOOF_AS_SPECKS) return specks_meet || !gz_is_speck(shapes, row);
    return layer_bits_meet(bits_or_all(shapes->layer, row), bits_or_all(shapes->mask, row),
                           crowd->layer, crowd->mask, either_mask);
}

#endif
