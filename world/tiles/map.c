/* Setting a map up, and its cells. */
#include "soa/arena.h"
#include "world/tiles/check.h"
#include "world/tiles/slopes.h"

size_t graze_tile_map_size(const graze_tile_map_desc *desc)
{
    IN_DEFAULT_FLOAT_MODE_AS(size_t, graze_tile_map_size(desc));
    map_plan plan;
    graze_tile_map_error error;
    return gz_plan_map(desc, &plan, &error) == GRAZE_OK ? plan.size : 0;
}

_Static_assert(sizeof(graze_tile_map) + STRUCT_ALIGNMENT <= GRAZE_TILE_MAP_SIZE(0, 0, 0),
               "GRAZE_TILE_MAP_SIZE must hold the map's own fields");

/* A map whose entries are being filled in. */
typedef struct map_study {
    graze_tile_map *map;
    tile_entry *entries;
    uint8_t *traits;
    uint32_t next_link;
    unsigned char *next_byte;
} map_study;

static box2 bounds_in_cell(const graze_tile_map *map, const graze_tile *tile, uint32_t flips)
{
    const vec2 cell = cell_extent(map);
    if (reals_in_part(tile->kind) == 0) return (box2){vec2_zero(), cell};
    return flipped_box(cell, flips, gz_tile_bounds(tile));
}

static graze_status study_link(map_study *study, const graze_tile *tile, uint32_t flips,
                               uint32_t entry)
{
    const vec2 cell = cell_extent(study->map);
    const vec2 reach = reach_past_cell(bounds_in_cell(study->map, tile, flips), cell);
    uint32_t traits = tile->trigger ? TRAIT_TRIGGER : TRAIT_SOLID;
    if (tile->kind == GRAZE_TILE_FULL && !tile->trigger && !tile->one_way) traits |= TRAIT_PLAIN;
    if (reach.x > 0 || reach.y > 0) traits |= TRAIT_OVERHANGS;
    const graze_outline *outline = NULL;
#ifndef GRAZE_NO_CONVEX
    if (tile->kind == GRAZE_TILE_POLYGON) {
        const point_source points = points_of_tile(tile, cell, flips);
        const size_t size = GRAZE_OUTLINE_SIZE(tile->count);
        TRY(gz_make_outline(arena_take(&study->next_byte, size, 1), size, &points, &outline));
        if (!tile->trigger) traits |= gz_slope_traits(outline, flipped_way(tile->one_way, flips));
    }
#endif
    study->entries[entry].outline = outline;
    study->traits[entry] = tile->kind == GRAZE_TILE_EMPTY ? 0 : (uint8_t)traits;
    return GRAZE_OK;
}

static graze_status study_form(map_study *study, uint32_t id, uint32_t flips)
{
    const graze_tile *tile = &study->map->tiles[id];
    const uint32_t form = id << study->map->flip_bits | flips;
    if (!tile->more) return study_link(study, tile, flips, form);
    uint32_t traits = 0, solid_links = 0;
    study->entries[form].first_link = study->next_link;
    for (; tile; tile = tile->more, study->next_link++) {
        TRY(study_link(study, tile, flips, study->next_link));
        traits |= study->traits[study->next_link];
        solid_links += (study->traits[study->next_link] & TRAIT_SOLID) != 0;
    }
    study->traits[form] = (uint8_t)(solid_links > 1 ? traits & ~(uint32_t)TRAIT_PLAIN : traits);
    return GRAZE_OK;
}

static void allow_overhang(map_axis *axis, num low, num high)
{
    const num slop = num_add(axis->blur, result_error(num_sub(high, low)));
    if (low < 0) axis->before = num_max(num_sub(slop, low), axis->before);
    if (high > axis->size)
        axis->after = num_max(num_add(slop, num_sub(high, axis->size)), axis->after);
}

static void measure_overhang(map_study *study, uint32_t form)
{
    graze_tile_map *map = study->map;
    if ((study->traits[form] & (TRAIT_OVERHANGS | TRAIT_MEASURED)) != TRAIT_OVERHANGS) return;
    study->traits[form] |= TRAIT_MEASURED;
    map->overhangs = true;
    for (tile_link link = head_link(map, form, 0, 0); link.tile; next_link(&link)) {
        const box2 bounds = bounds_in_cell(map, link.tile, link.flips);
        allow_overhang(&map->x, bounds.min.x, bounds.max.x);
        allow_overhang(&map->y, bounds.min.y, bounds.max.y);
    }
}

/* A map that cannot be edited pays only for the overhang of the tiles that are in it. */
static graze_status study_tiles(map_study *study, bool editable)
{
    graze_tile_map *map = study->map;
    const uint32_t forms = study->next_link = map->tile_count << map->flip_bits;
    map->entries = study->entries, map->traits = study->traits;
    for (uint32_t form = 0; form < forms; form++) {
        TRY(study_form(study, form >> map->flip_bits, form & ((1U << map->flip_bits) - 1)));
        map->all_traits |= study->traits[form];
    }
    if (!(map->all_traits & TRAIT_OVERHANGS)) return GRAZE_OK;
    for (size_t k = 0; k < (editable ? forms : map_cell_count(map)); k++)
        measure_overhang(study, editable ? (uint32_t)k : form_in_cell(map, map->cell_size, k));
    return GRAZE_OK;
}

graze_status graze_tile_map_init(void *memory, size_t size, const graze_tile_map_desc *desc,
                                 graze_tile_map **map)
{
    IN_DEFAULT_FLOAT_MODE(graze_tile_map_init(memory, size, desc, map));
    map_plan plan;
    graze_tile_map_error error;
    TRY(gz_plan_map(desc, &plan, &error));
    TRY(check_memory(memory, size, plan.size, map));
    TRY(gz_check_cells(&plan.map, &error));

    map_study study = {&plan.map, .next_byte = memory};
    graze_tile_map *home = arena_take(&study.next_byte, sizeof *home, STRUCT_ALIGNMENT);
    study.entries =
        arena_take(&study.next_byte, plan.entry_count * sizeof(tile_entry), sizeof(tile_entry));
    study.traits = arena_take(&study.next_byte, plan.entry_count, 1);
    TRY(study_tiles(&study, desc->editable));
    *home = plan.map;
    if (desc->editable) {
        const size_t bytes = map_cell_count(home) * home->cell_size;
        home->cells = home->editable = arena_take(&study.next_byte, bytes, 1);
        if (desc->cells)
            memcpy(home->editable, desc->cells, bytes);
        else
            memset(home->editable, 0, bytes);
    }
    *map = home;
    return GRAZE_OK;
}

static bool axis_holds(const map_axis *axis, graze_real a)
{
    return a >= axis->origin && a < axis_edge(axis, axis->count);
}

graze_status graze_tile_map_locate(const graze_tile_map *map, graze_real x, graze_real y,
                                   int32_t *column, int32_t *row)
{
    IN_DEFAULT_FLOAT_MODE(graze_tile_map_locate(map, x, y, column, row));
    if (!map || !column || !row) return GRAZE_NULL_POINTER;
    if (!axis_holds(&map->x, x) || !axis_holds(&map->y, y)) return GRAZE_OUT_OF_RANGE;
    *column = map_cell_along(&map->x, x);
    *row = map_cell_along(&map->y, y);
    return GRAZE_OK;
}

graze_status graze_tile_map_get(const graze_tile_map *map, int32_t column, int32_t row,
                                uint32_t *id)
{
    if (!map || !id) return GRAZE_NULL_POINTER;
    if (!map_has_cell(map, column, row)) return GRAZE_OUT_OF_RANGE;
    *id = cell_value(map->cells, map->cell_size, map_index(map, column, row));
    return GRAZE_OK;
}

static void write_cell(graze_tile_map *map, size_t cell, uint32_t value)
{
    const uint16_t half = (uint16_t)value;
    if (map->cell_size == 1) map->editable[cell] = (uint8_t)value;
    if (map->cell_size == 2) memcpy(map->editable + 2 * cell, &half, 2);
    if (map->cell_size == 4) memcpy(map->editable + 4 * cell, &value, 4);
}

graze_status graze_tile_map_set_ring(graze_tile_map *map, int32_t column, int32_t row,
                                     uint32_t columns, uint32_t rows, uint32_t id)
{
    if (!map) return GRAZE_NULL_POINTER;
    if (!map->editable || columns == 0 || rows == 0) return GRAZE_BAD_VALUE;
    if (!map_knows_value(map, id) || !map_has_cell(map, column, row) ||
        columns > (uint32_t)(map->x.count - column) || rows > (uint32_t)(map->y.count - row))
        return GRAZE_OUT_OF_RANGE;
    for (uint32_t k = 0; k < rows; k++) {
        const size_t first = map_index(map, column, row + (int32_t)k);
        const uint32_t stride = k == 0 || k == rows - 1 ? 1 : greater(columns - 1, 1);
        for (uint32_t along = 0; along < columns; along += stride)
            write_cell(map, first + along, id);
    }
    return GRAZE_OK;
}

graze_status graze_tile_map_set(graze_tile_map *map, int32_t column, int32_t row, uint32_t id)
{
    return graze_tile_map_set_ring(map, column, row, 1, 1, id);
}

graze_status graze_tile_map_set_at(graze_tile_map *map, graze_real x, graze_real y, uint32_t id)
{
    int32_t column, row;
    TRY(graze_tile_map_locate(map, x, y, &column, &row));
    return graze_tile_map_set(map, column, row, id);
}
