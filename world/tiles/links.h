/* The links of the tile in a cell, and their geometry as it is flipped and placed there. */
#ifndef GRAZE_TILES_LINKS_H
#define GRAZE_TILES_LINKS_H

#include "world/tiles/cells.h"

typedef struct tile_link {
    const graze_tile_map *map;
    const graze_tile *tile; /* NULL past the last */
    int16_t column, row;
    uint32_t entry;
    uint16_t id, flips;
} tile_link;

KERNEL tile_link head_link(const graze_tile_map *map, uint32_t form, int32_t column, int32_t row)
{
    const uint32_t id = form >> map->flip_bits;
    const graze_tile *tile = &map->tiles[id];
    return (tile_link){map,
                       tile,
                       (int16_t)column,
                       (int16_t)row,
                       tile->more ? map->entries[form].first_link : form,
                       (uint16_t)id,
                       (uint16_t)(form - (id << map->flip_bits))};
}

KERNEL void next_link(tile_link *link) { link->tile = link->tile->more, link->entry++; }

KERNEL uint8_t link_traits(const tile_link *link) { return link->map->traits[link->entry]; }

KERNEL const graze_outline *link_outline(const tile_link *link)
{
    return link->map->entries[link->entry].outline;
}

/* A flip swaps the axes or not, and then takes a point to offset + sign x point. */
typedef struct tile_flip {
    vec2 sign, offset;
} tile_flip;

/* As Tiled has it: a cell that is turned on its side keeps its corner at the min x and max y. */
KERNEL tile_flip flip_in_cell(vec2 cell, uint32_t flips)
{
    const vec2 size = flips & FLIP_DIAGONAL ? (vec2){cell.y, cell.x} : cell;
    return (tile_flip){
        {flips & FLIP_X ? GRAZE_REAL(-1) : GRAZE_REAL(1),
         flips & FLIP_Y ? GRAZE_REAL(-1) : GRAZE_REAL(1)},
        {flips & FLIP_X ? size.x : 0, flips & FLIP_Y ? cell.y : num_sub(cell.y, size.y)}};
}

LONG_KERNEL vec2 flipped_point(vec2 cell, uint32_t flips, vec2 point)
{
    const vec2 offset = flip_in_cell(cell, flips).offset;
    if (flips & FLIP_DIAGONAL) point = (vec2){point.y, point.x};
    return vec2_add(offset, (vec2){flips & FLIP_X ? num_neg(point.x) : point.x,
                                   flips & FLIP_Y ? num_neg(point.y) : point.y});
}

KERNEL box2 flipped_box(vec2 cell, uint32_t flips, box2 box)
{
    if (!flips) return box;
    return box_of_ends(flipped_point(cell, flips, box.min), flipped_point(cell, flips, box.max));
}

KERNEL uint8_t flipped_way(uint8_t direction, uint32_t flips)
{
    if (!direction || !flips) return direction;
    bool along_y = (direction >= GRAZE_PLUS_Y) != ((flips & FLIP_DIAGONAL) != 0);
    bool negative = (direction % 2 == 0) != ((flips & (along_y ? FLIP_Y : FLIP_X)) != 0);
    return (uint8_t)((along_y ? GRAZE_PLUS_Y : GRAZE_PLUS_X) + negative);
}

KERNEL uint8_t link_one_way(const tile_link *link)
{
    return flipped_way(link->tile->one_way, link->flips);
}

/* The coordinates of each shape of a kind, or of each point of a polygon. */
KERNEL uint32_t reals_in_part(uint32_t kind)
{
    static const uint8_t reals[] = {[GRAZE_TILE_BOXES] = 4,
                                    [GRAZE_TILE_POLYGON] = 2,
                                    [GRAZE_TILE_CIRCLES] = 3,
                                    [GRAZE_TILE_CAPSULES] = 5};
    return reals[kind];
}

KERNEL bool tile_is_boxes(const graze_tile *tile)
{
    return tile->kind == GRAZE_TILE_FULL || tile->kind == GRAZE_TILE_BOXES;
}

/* Of a link that is not empty. */
KERNEL uint32_t tile_shape_count(const graze_tile *tile)
{
    return tile->kind == GRAZE_TILE_FULL || tile->kind == GRAZE_TILE_POLYGON ? 1 : tile->count;
}

KERNEL vec2 place_in_cell(const tile_link *link, vec2 within)
{
    return (vec2){axis_place(&link->map->x, link->column, within.x),
                  axis_place(&link->map->y, link->row, within.y)};
}

LONG_KERNEL box2 link_box(const tile_link *link, uint32_t k)
{
    if (link->tile->kind == GRAZE_TILE_FULL) return box_of_cell(link->map, link->column, link->row);
    const graze_real *at = link->tile->coordinates + 4 * k;
    box2 box =
        flipped_box(cell_extent(link->map), link->flips, (box2){{at[0], at[1]}, {at[2], at[3]}});
    return (box2){place_in_cell(link, box.min), place_in_cell(link, box.max)};
}

/* A polygon, or a circle, capsule or segment, without its bounds. */
void gz_place_link_shape(const tile_link *link, uint32_t k, placed_shape *out);

/* Of a link that has coordinates: measured within its cell, with no flips. */
box2 gz_tile_bounds(const graze_tile *tile);

/* Of one that is not empty, where it stands. */
box2 gz_link_bounds(const tile_link *link);

#endif
