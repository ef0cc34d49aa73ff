/* Setting a map up, and its cells. */
#include "soa/arena.h"
#include "world/tiles/cells.h"

enum { MOST_TILES = 256 };

static const graze_tile empty_and_full[] = {{.kind = GRAZE_TILE_EMPTY}, {.kind = GRAZE_TILE_FULL}};

static const graze_tile *table_of(const graze_tile_map_desc *desc, uint32_t *count)
{
    *count = desc->tiles ? desc->tile_count : 2;
    return desc->tiles ? desc->tiles : empty_and_full;
}

static graze_status check_axis(graze_real origin, graze_real size, uint32_t count)
{
    if (count == 0 || !(size > 0) || !num_is_number(origin)) return GRAZE_BAD_VALUE;
    if (count > GRAZE_MAX_MAP_SIDE || !(origin >= -GRAZE_RANGE && origin <= GRAZE_RANGE))
        return GRAZE_TOO_LARGE;
    wide extent = num_mul(num_from_ints(count), size);
    if (!(extent <= wide_from_num(num_sub(GRAZE_RANGE, origin)))) return GRAZE_TOO_LARGE;
    /* Cells so small that rounding could merge their edges are as good as none. */
    num far = num_max(num_abs(origin), num_abs(num_add(origin, wide_to_num(extent))));
    return size > num_add(rounding_at(far), kernel_error(0)) ? GRAZE_OK : GRAZE_BAD_VALUE;
}

static graze_status check_tile_coordinates(const graze_tile *tile, const graze_tile_map_desc *desc)
{
    bool boxes = tile->kind == GRAZE_TILE_BOXES;
    if (tile->count > GRAZE_MAX_TILE_PARTS) return GRAZE_TOO_LARGE;
    if (tile->count == 0) return GRAZE_BAD_VALUE;
    if (!tile->coordinates) return GRAZE_NULL_POINTER;
    for (uint32_t k = 0; k < (boxes ? 4U : 2U) * tile->count; k++) {
        graze_real least = boxes && k % 4 >= 2 ? tile->coordinates[k - 2] : 0;
        graze_real most = k % 2 ? desc->cell_height : desc->cell_width;
        if (!(tile->coordinates[k] >= least && tile->coordinates[k] <= most))
            return GRAZE_BAD_VALUE;
    }
    return boxes || tile->count >= 3 ? GRAZE_OK : GRAZE_NO_AREA;
}

static graze_status check_tile_map_desc(const graze_tile_map_desc *desc)
{
    if (!desc) return GRAZE_NULL_POINTER;
    if (!RESERVED_FLAGS_ARE_ZERO(desc) || !RESERVED_IS_ZERO(desc)) return GRAZE_BAD_VALUE;
    TRY(check_axis(desc->origin_x, desc->cell_width, desc->columns));
    TRY(check_axis(desc->origin_y, desc->cell_height, desc->rows));
    if ((!desc->cells && !desc->editable) || (!desc->tiles && desc->tile_count))
        return GRAZE_NULL_POINTER;

    uint32_t count;
    const graze_tile *tiles = table_of(desc, &count);
    if (count == 0) return GRAZE_BAD_VALUE;
    if (count > MOST_TILES) return GRAZE_TOO_LARGE;
    for (const graze_tile *tile = tiles; tile < tiles + count; tile++) {
        if (tile->kind > GRAZE_TILE_POLYGON || tile->one_way > GRAZE_MINUS_Y || tile->reserved)
            return GRAZE_BAD_VALUE;
        if (tile->kind == GRAZE_TILE_BOXES || tile->kind == GRAZE_TILE_POLYGON)
            TRY(check_tile_coordinates(tile, desc));
    }
    return GRAZE_OK;
}

size_t graze_tile_map_size(const graze_tile_map_desc *desc)
{
    IN_DEFAULT_FLOAT_MODE_AS(size_t, graze_tile_map_size(desc));
    if (check_tile_map_desc(desc) != GRAZE_OK) return 0;
    uint32_t count, points = 0;
    const graze_tile *tiles = table_of(desc, &count);
    for (uint32_t id = 0; id < count; id++)
        points += tiles[id].kind == GRAZE_TILE_POLYGON ? tiles[id].count : 0;
    return GRAZE_TILE_MAP_SIZE(desc->editable ? desc->columns * desc->rows : 0, count, points);
}

_Static_assert(sizeof(graze_tile_map) + STRUCT_ALIGNMENT <= GRAZE_TILE_MAP_SIZE(0, 0, 0),
               "GRAZE_TILE_MAP_SIZE must hold the map's own fields");

static graze_status build_tile_outline(const graze_tile *tile, unsigned char **next,
                                       const graze_outline **outline)
{
#ifdef GRAZE_NO_CONVEX
    (void)tile, (void)next, (void)outline;
    return GRAZE_UNSUPPORTED;
#else
    graze_real x[GRAZE_MAX_TILE_PARTS], y[GRAZE_MAX_TILE_PARTS];
    for (uint32_t k = 0; k < tile->count; k++)
        x[k] = tile->coordinates[2 * k], y[k] = tile->coordinates[2 * k + 1];
    size_t size = GRAZE_OUTLINE_SIZE(tile->count);
    return graze_outline_init(arena_take(next, size, 1), size, x, y, tile->count, outline);
#endif
}

static uint8_t traits_of_tile(const graze_tile *tile, const graze_outline *outline)
{
    if (tile->kind == GRAZE_TILE_EMPTY) return 0;
    if (tile->trigger) return TRAIT_TRIGGER;
    if (outline) return TRAIT_SOLID | gz_slope_traits(outline, tile->one_way);
    return tile->kind == GRAZE_TILE_FULL && !tile->one_way ? TRAIT_SOLID | TRAIT_PLAIN
                                                           : TRAIT_SOLID;
}

static graze_status study_tiles(graze_tile_map *map, unsigned char **next)
{
    const graze_outline **outlines =
        arena_take(next, map->tile_count * sizeof(void *), sizeof(void *));
    uint8_t *traits = arena_take(next, map->tile_count, 1);
    for (uint32_t id = 0; id < map->tile_count; id++) {
        const graze_outline *outline = NULL;
        if (map->tiles[id].kind == GRAZE_TILE_POLYGON)
            TRY(build_tile_outline(&map->tiles[id], next, &outline));
        outlines[id] = outline;
        traits[id] = traits_of_tile(&map->tiles[id], outline);
        map->all_traits |= traits[id];
    }
    map->traits = traits;
    map->outlines = outlines;
    return GRAZE_OK;
}

static map_axis axis_of_cells(graze_real origin, graze_real size, uint32_t count)
{
    map_axis axis = {origin, size, cells_per_unit(size), (int32_t)count, 0};
    num end = axis_edge(&axis, axis.count), length = num_sub(end, origin);
#ifdef GRAZE_FIXED
    axis.blur = (num)(((int64_t)length * size >> 31) + 2);
#else
    axis.blur = rounding_at(num_add(num_add(num_abs(origin), num_abs(end)), length));
#endif
    return axis;
}

graze_status graze_tile_map_init(void *memory, size_t size, const graze_tile_map_desc *desc,
                                 graze_tile_map **map)
{
    IN_DEFAULT_FLOAT_MODE(graze_tile_map_init(memory, size, desc, map));
    TRY(check_tile_map_desc(desc));
    TRY(check_memory(memory, size, graze_tile_map_size(desc), map));
    graze_tile_map made = {.x = axis_of_cells(desc->origin_x, desc->cell_width, desc->columns),
                           .y = axis_of_cells(desc->origin_y, desc->cell_height, desc->rows),
                           .cells = desc->cells};
    made.tiles = table_of(desc, &made.tile_count);
    size_t cells = map_cell_count(&made);
    for (size_t k = 0; desc->cells && k < cells; k++)
        if (desc->cells[k] >= made.tile_count) return GRAZE_OUT_OF_RANGE;

    unsigned char *next = memory;
    graze_tile_map *home = arena_take(&next, sizeof made, STRUCT_ALIGNMENT);
    TRY(study_tiles(&made, &next));
    if (desc->editable) {
        made.cells = made.editable = arena_take(&next, cells, 1);
        if (desc->cells)
            memcpy(made.editable, desc->cells, cells);
        else
            memset(made.editable, 0, cells);
    }
    *home = made;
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
    *id = map->cells[map_index(map, column, row)];
    return GRAZE_OK;
}

graze_status graze_tile_map_set_ring(graze_tile_map *map, int32_t column, int32_t row,
                                     uint32_t columns, uint32_t rows, uint32_t id)
{
    if (!map) return GRAZE_NULL_POINTER;
    if (!map->editable || columns == 0 || rows == 0) return GRAZE_BAD_VALUE;
    if (id >= map->tile_count || !map_has_cell(map, column, row) ||
        columns > (uint32_t)(map->x.count - column) || rows > (uint32_t)(map->y.count - row))
        return GRAZE_OUT_OF_RANGE;
    for (uint32_t k = 0; k < rows; k++) {
        uint8_t *line = map->editable + map_index(map, column, row + (int32_t)k);
        if (k == 0 || k == rows - 1) memset(line, (int)id, columns);
        line[0] = line[columns - 1] = (uint8_t)id;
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
