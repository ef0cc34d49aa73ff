/* Lanes of boxes, and where they lie on a lattice and in a tree. */
#ifndef GRAZE_GRID_CELLS_H
#define GRAZE_GRID_CELLS_H

#include "kernels/lanes/box_columns.h"
#include "soa/grid/grid.h"

KERNEL ints axis_cell(cell_axis axis, num coordinate)
{
    return num_cell(coordinate, axis.origin, axis.per_unit, axis.last);
}

/* In cells of 2^bits steps. */
static inline cell_axis coarser_axis(cell_axis steps, uint32_t bits)
{
    return (cell_axis){steps.origin, steps.per_unit / (cell_scale)(1U << bits), steps.last >> bits};
}

static inline cell_axis column_axis(const lattice *cells)
{
    return coarser_axis(cells->x, cells->cell_bits);
}
static inline cell_axis row_axis(const lattice *cells) { return coarser_axis(cells->y, 8); }

/* About how long that many cells are, but never so long as to overflow. */
static inline graze_real length_of_cells(cell_axis axis, uint32_t cells)
{
    graze_real size = cell_size_of(axis.per_unit), most = 2 * GRAZE_RANGE / (graze_real)cells;
    return (size < most ? size : most) * (graze_real)cells;
}

KERNEL box2 box2_of_extent(extent e)
{
    return (box2){{num_splat(e.x0), num_splat(e.y0)}, {num_splat(e.x1), num_splat(e.y1)}};
}

/* The bounds of all the lanes. */
KERNEL extent extent_of(box2 box)
{
    if (LANES > 1) box.min = vec2_neg(box.min);
    extent most = {greatest_lane(box.min.x), greatest_lane(box.min.y), greatest_lane(box.max.x),
                   greatest_lane(box.max.y)};
    if (LANES > 1) most.x0 = -most.x0, most.y0 = -most.y0;
    return most;
}

KERNEL box2 box_list_load(box_list list, uint32_t at)
{
    return (box2){vec2_load(list.x0, list.y0, at), vec2_load(list.x1, list.y1, at)};
}

KERNEL void box_list_store(box_list list, uint32_t at, box2 box)
{
    num_store(list.x0 + at, box.min.x), num_store(list.y0 + at, box.min.y);
    num_store(list.x1 + at, box.max.x), num_store(list.y1 + at, box.max.y);
}

KERNEL box2 box_list_splat(box_list list, uint32_t at)
{
    return box2_splat_row(list.x0, list.y0, list.x1, list.y1, at);
}

KERNEL box2 box2_compress(mask keep, box2 box)
{
    return (box2){{num_compress(keep, box.min.x), num_compress(keep, box.min.y)},
                  {num_compress(keep, box.max.x), num_compress(keep, box.max.y)}};
}

KERNEL box2 box_table_load(box_table boxes, size_t place)
{
    return (box2){{num_load(boxes.x0 + place), num_load(boxes.y0 + place)},
                  {num_load(boxes.x1 + place), num_load(boxes.y1 + place)}};
}

KERNEL box2 box_table_splat(box_table boxes, uint32_t shape)
{
    return box2_splat_row(boxes.x0, boxes.y0, boxes.x1, boxes.y1, shape << boxes.shift);
}

static inline box2 bounds_of_grid(const graze_grid *grid)
{
    box2 all = box2_empty();
    for (uint32_t k = 0; k < grid->listed; k++)
        all = box2_union(all, box_table_splat(grid->boxes, k));
    for (uint32_t k = 0; k < grid->node_count; k++)
        if (grid->nodes[k].count) all = box2_union(all, box2_of_extent(grid->nodes[k].bounds));
    return all;
}

KERNEL mask box_is_in_region(box2 box, box2 region)
{
    return mask_and(vec2_below(box.min, region.max, false), vec2_below(region.min, box.max, true));
}

#endif
