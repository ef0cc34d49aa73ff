/* The rule by which layers and masks let a pair through. */
#ifndef GRAZE_SHAPE_LAYERS_H
#define GRAZE_SHAPE_LAYERS_H

#include "graze/shapes.h"

#include <stdbool.h>

static inline bool has_layers(const graze_shapes *shapes) { return shapes->layer || shapes->mask; }

static inline uint32_t bits_or_all(const uint32_t *column, uint32_t row)
{
    return column ? column[row] : UINT32_MAX;
}

static inline bool layer_bits_meet(uint32_t a_layer, uint32_t a_mask, uint32_t b_layer,
                                   uint32_t b_mask, bool either_mask)
{
    bool a_sees_b = a_mask & b_layer, b_sees_a = b_mask & a_layer;
    return a_sees_b + b_sees_a + either_mask >= 2;
}

static inline bool layers_meet(const graze_shapes *a, uint32_t a_row, const graze_shapes *b,
                               uint32_t b_row, bool either_mask)
{
    return layer_bits_meet(bits_or_all(a->layer, a_row), bits_or_all(a->mask, a_row),
                           bits_or_all(b->layer, b_row), bits_or_all(b->mask, b_row), either_mask);
}

#endif
