/* Lanes of boxes on a lattice: what the grid's vector loops share. */
#ifndef GRAZE_GRID_CELLS_H
#define GRAZE_GRID_CELLS_H

#include "kernels/lanes/box_columns.h"
#include "soa/grid/grid.h"

KERNEL ints axis_cell(cell_axis axis, num coordinate)
{
    return num_cell(coordinate, axis.origin, axis.per_unit, axis.last);
}

/* The first and last columns and rows that a box lies in. */
typedef struct cell_span {
    ints x0, y0, x1, y1;
} cell_span;

KERNEL cell_span span_of(const lattice *cells, box2 box)
{
    return (cell_span){axis_cell(cells->x, box.min.x), axis_cell(cells->y, box.min.y),
                       axis_cell(cells->x, box.max.x), axis_cell(cells->y, box.max.y)};
}

KERNEL box2 box2_of_extent(extent e)
{
    return (box2){{num_splat(e.x0), num_splat(e.y0)}, {num_splat(e.x1), num_splat(e.y1)}};
}

KERNEL box2 box_list_load(box_list list, uint32_t at)
{
    return (box2){{num_load(list.x0 + at), num_load(list.y0 + at)},
                  {num_load(list.x1 + at), num_load(list.y1 + at)}};
}

KERNEL void box_list_store(box_list list, uint32_t at, box2 box)
{
    num_store(list.x0 + at, box.min.x), num_store(list.y0 + at, box.min.y);
    num_store(list.x1 + at, box.max.x), num_store(list.y1 + at, box.max.y);
}

KERNEL box2 box2_compress(mask keep, box2 box)
{
    return (box2){{num_compress(keep, box.min.x), num_compress(keep, box.min.y)},
                  {num_compress(keep, box.max.x), num_compress(keep, box.max.y)}};
}

KERNEL box2 box_list_splat(box_list list, uint32_t at)
{
    return box2_splat_row(list.x0, list.y0, list.x1, list.y1, at);
}

/* The place of a leaf's first entry whose key is at least `key`, which may be one past the last
 * cell's. Where the table is coarser than the keys, it bisects. */
KERNEL ints first_entry_from(const graze_grid *grid, const grid_node *leaf, ints key)
{
    const uint32_t *starts = grid->starts + leaf->first, bits = leaf->cells.fine_bits;
    if (bits == 0) return ints_gather(starts, key);
    ints low = ints_gather(starts, ints_shift_right(key, bits));
    ints high =
        ints_gather(starts, ints_shift_right(ints_add(key, ints_splat((1U << bits) - 1)), bits));
    for (mask open = ints_lt(low, high); mask_any(open); open = ints_lt(low, high)) {
        ints middle = ints_shift_right(ints_add(low, high), 1);
        mask before = mask_and(open, ints_lt(ints_gather(grid->keys, middle), key));
        low = ints_select(before, ints_add(middle, ints_splat(1)), low);
        high = ints_select(before, high, middle);
    }
    return low;
}

KERNEL mask box_is_in_region(box2 box, box2 region)
{
    return mask_and(vec2_below(box.min, region.max, false), vec2_below(region.min, box.max, true));
}

/* The flags of boxes that began before a region. */
KERNEL ints flags_in_region(box2 box, box2 region)
{
    ints none = ints_splat(0);
    return ints_or(ints_select(num_lt(box.min.x, region.min.x), ints_splat(TAG_CONTINUED_X), none),
                   ints_select(num_lt(box.min.y, region.min.y), ints_splat(TAG_CONTINUED_Y), none));
}

#endif
