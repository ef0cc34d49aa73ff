#include "world/tiles/links.h"

/* A circle, a capsule or a polygon's point, as a capsule. A box has the same bounds as one too. */
typedef struct tile_part {
    vec2 first, second;
    num radius;
} tile_part;

static tile_part part_of_tile(const graze_tile *tile, uint32_t k)
{
    const uint32_t reals = reals_in_part(tile->kind), second = reals < 4 ? 0 : 2;
    const graze_real *at = tile->coordinates + reals * k;
    return (tile_part){{at[0], at[1]}, {at[second], at[second + 1]}, reals % 2 ? at[reals - 1] : 0};
}

void gz_place_link_shape(const tile_link *link, uint32_t k, placed_shape *out)
{
    const graze_tile *tile = link->tile;
    if (tile->kind == GRAZE_TILE_POLYGON) {
        *out = (placed_shape){.position = box_of_cell(link->map, link->column, link->row).min,
                              .turn = no_turn(),
                              .kind = GRAZE_POLYGON,
                              .asset = {link_outline(link)}};
        return;
    }
    const tile_part part = part_of_tile(tile, k);
    const vec2 cell = cell_extent(link->map);
    *out = (placed_shape){place_in_cell(link, flipped_point(cell, link->flips, part.first)),
                          place_in_cell(link, flipped_point(cell, link->flips, part.second)),
                          part.radius, no_turn(), .kind = GRAZE_CIRCLE};
    if (tile->kind == GRAZE_TILE_CAPSULES)
        out->kind = part.radius > 0 ? GRAZE_CAPSULE : GRAZE_SEGMENT;
}

box2 gz_tile_bounds(const graze_tile *tile)
{
    box2 bounds = box2_empty();
    for (uint32_t k = 0; k < tile->count; k++) {
        const tile_part part = part_of_tile(tile, k);
        bounds = box2_union(
            bounds, box2_grow(box_of_ends(part.first, part.second), vec2_splat(part.radius)));
    }
    return bounds;
}

box2 gz_link_bounds(const tile_link *link)
{
    if (link->tile->kind == GRAZE_TILE_FULL) return link_box(link, 0);
    box2 box = flipped_box(cell_extent(link->map), link->flips, gz_tile_bounds(link->tile));
    return (box2){place_in_cell(link, box.min), place_in_cell(link, box.max)};
}
