/* Boxes to and from columns that may end at any row. */
#ifndef GRAZE_LANES_BOX_COLUMNS_H
#define GRAZE_LANES_BOX_COLUMNS_H

#include "graze/boxes.h"
#include "kernels/lanes/vec2.h"

KERNEL vec2 vec2_load_some(const graze_real *x, const graze_real *y, uint32_t row, uint32_t left)
{
    return (vec2){num_load_some(x + row, left), num_load_some(y + row, left)};
}

KERNEL box2 box2_load_some(const graze_shapes *boxes, uint32_t row, uint32_t left)
{
    return (box2){vec2_load_some(boxes->x0, boxes->y0, row, left),
                  vec2_load_some(boxes->x1, boxes->y1, row, left)};
}

KERNEL void box2_store_some(const graze_box_columns *out, uint32_t row, uint32_t left, box2 box)
{
    num_store_some(out->x0 + row, left, box.min.x);
    num_store_some(out->y0 + row, left, box.min.y);
    num_store_some(out->x1 + row, left, box.max.x);
    num_store_some(out->y1 + row, left, box.max.y);
}

/* One row, in every lane. */
KERNEL box2 box2_splat_row(const graze_real *x0, const graze_real *y0, const graze_real *x1,
                           const graze_real *y1, uint32_t row)
{
    return (box2){{num_splat(x0[row]), num_splat(y0[row])},
                  {num_splat(x1[row]), num_splat(y1[row])}};
}

#endif
