/* From coordinates to cells, and back. */
#ifndef GRAZE_TILES_CELLS_H
#define GRAZE_TILES_CELLS_H

#include "world/terrain/obstacle.h"
#include "world/tiles/listing.h"

/* Neighbours compute the edge between them alike, so no rounding opens a crack. */
KERNEL graze_real axis_edge(const map_axis *axis, int32_t cell)
{
    return num_add(axis->origin, wide_to_num(num_mul(num_from_ints((ints)cell), axis->size)));
}

/* The cell that holds `a`, or the nearest. */
KERNEL int32_t map_cell_along(const map_axis *axis, graze_real a)
{
    int32_t last = axis->count - 1;
    int32_t cell = (int32_t)num_cell(a, axis->origin, axis->per_unit, (uint32_t)last);
    while (cell > 0 && a < axis_edge(axis, cell)) cell--;
    while (cell < last && a >= axis_edge(axis, cell + 1)) cell++;
    return cell;
}

/* A coordinate that is measured within a cell. */
KERNEL graze_real axis_place(const map_axis *axis, int32_t cell, graze_real within)
{
    return within == axis->size ? axis_edge(axis, cell + 1)
                                : num_add(axis_edge(axis, cell), within);
}

KERNEL bool map_has_cell(const graze_tile_map *map, int32_t column, int32_t row)
{
    return column >= 0 && column < map->x.count && row >= 0 && row < map->y.count;
}

KERNEL uint32_t map_index(const graze_tile_map *map, int32_t column, int32_t row)
{
    return (uint32_t)row * (uint32_t)map->x.count + (uint32_t)column;
}

/* The one that holds a point, or the nearest. */
KERNEL uint32_t map_cell_at(const graze_tile_map *map, vec2 point)
{
    return map_index(map, map_cell_along(&map->x, point.x), map_cell_along(&map->y, point.y));
}

KERNEL vec2 cell_extent(const graze_tile_map *map) { return (vec2){map->x.size, map->y.size}; }

KERNEL box2 box_of_cell(const graze_tile_map *map, int32_t column, int32_t row)
{
    return (box2){{axis_edge(&map->x, column), axis_edge(&map->y, row)},
                  {axis_edge(&map->x, column + 1), axis_edge(&map->y, row + 1)}};
}

/* More than rounding can part an edge of this map from the same edge of another. */
KERNEL num edge_doubt(const map_axis *axis)
{
    return num_min(num_add(num_add(axis->blur, axis->blur), kernel_error(0)), num_half(axis->size));
}

/* The cells that an interval enters by more than that. One of no length is in those either side. */
LONG_KERNEL cell_range cells_entered(const map_axis *axis, num low, num high)
{
    const num from = num_add(low, edge_doubt(axis)), to = num_sub(high, edge_doubt(axis));
    const uint32_t last = (uint32_t)axis->count - 1;
    low = num_min(from, to), high = num_max(from, to);
    if (high < axis->origin || low > axis_edge(axis, axis->count)) return (cell_range){0, -1};
    return (cell_range){(int32_t)num_cell(low, axis->origin, axis->per_unit, last),
                        (int32_t)num_cell(high, axis->origin, axis->per_unit, last)};
}

KERNEL uint8_t slope_trait(bool y_down) { return y_down ? TRAIT_SLOPE_Y_DOWN : TRAIT_SLOPE_Y_UP; }

#endif
