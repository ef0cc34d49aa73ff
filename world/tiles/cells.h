/* From coordinates to cells, and from a cell's tile to its place. */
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

/* Of a full tile, or one of boxes. */
KERNEL uint32_t tile_box_count(const graze_tile *tile)
{
    return tile->kind == GRAZE_TILE_FULL ? 1 : tile->count;
}

KERNEL box2 tile_box(const graze_tile_map *map, const graze_tile *tile, int32_t column, int32_t row,
                     uint32_t k)
{
    if (tile->kind == GRAZE_TILE_FULL)
        return (box2){{axis_edge(&map->x, column), axis_edge(&map->y, row)},
                      {axis_edge(&map->x, column + 1), axis_edge(&map->y, row + 1)}};
    const graze_real *box = tile->coordinates + 4 * k;
    return (box2){{axis_place(&map->x, column, box[0]), axis_place(&map->y, row, box[1])},
                  {axis_place(&map->x, column, box[2]), axis_place(&map->y, row, box[3])}};
}

KERNEL uint8_t slope_trait(bool y_down) { return y_down ? TRAIT_SLOPE_Y_DOWN : TRAIT_SLOPE_Y_UP; }

/* The slope traits of a polygon. */
uint8_t gz_slope_traits(const graze_outline *outline, uint8_t one_way);

/* If a solid tile is platformer ground for this search, visits it as heightfields and says so.
 * `obstacle` has its name and its one-way rule. */
bool gz_visit_heightfields(const graze_tile_map *map, int32_t column, int32_t row,
                           terrain_search *search, terrain_obstacle *obstacle);

#endif
