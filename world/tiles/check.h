/* What a description of a map must be, and what follows from it. */
#ifndef GRAZE_TILES_CHECK_H
#define GRAZE_TILES_CHECK_H

#include "soa/outline/ring.h"
#include "world/tiles/links.h"

/* Checks all but the cells' ids and the polygons' shapes. Gives the map without its entries and
 * overhang, and the bytes that it needs. */
typedef struct map_plan {
    graze_tile_map map;
    uint32_t entry_count;
    size_t size;
} map_plan;

graze_status gz_plan_map(const graze_tile_map_desc *desc, map_plan *plan,
                         graze_tile_map_error *error);

graze_status gz_check_cells(const graze_tile_map *map, graze_tile_map_error *error);

static inline bool map_knows_value(const graze_tile_map *map, uint32_t value)
{
    return form_of_value(value, map->cell_size) >> map->flip_bits < map->tile_count;
}

static inline point_source points_of_tile(const graze_tile *tile, vec2 cell, uint32_t flips)
{
    const tile_flip flip = flip_in_cell(cell, flips);
    const bool swaps = flips & FLIP_DIAGONAL;
    return (point_source){tile->coordinates + swaps,
                          tile->coordinates + !swaps,
                          tile->count,
                          2,
                          flip.sign,
                          flip.offset};
}

/* How far bounds that are measured within a cell reach past it; not above zero if they do not. */
static inline vec2 reach_past_cell(box2 bounds, vec2 cell)
{
    return vec2_max(vec2_neg(bounds.min), vec2_sub(bounds.max, cell));
}

#endif
