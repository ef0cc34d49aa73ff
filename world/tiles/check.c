#include "world/tiles/check.h"

static const graze_tile empty_and_full[] = {{.kind = GRAZE_TILE_EMPTY}, {.kind = GRAZE_TILE_FULL}};

static graze_status refuse_map(graze_tile_map_error *error, graze_status status, const char *cause)
{
    error->cause = cause;
    return status;
}

static graze_status lay_axis(map_axis *axis, graze_real origin, graze_real size, uint32_t count,
                             graze_tile_map_error *error)
{
    if (count == 0) return refuse_map(error, GRAZE_BAD_VALUE, "the map has no cells");
    if (!(size > 0) || !num_is_number(origin))
        return refuse_map(error, GRAZE_BAD_VALUE, "a cell has no size, or the origin is a NaN");
    if (count > GRAZE_MAX_MAP_SIDE)
        return refuse_map(error, GRAZE_TOO_LARGE, "the map has over 32,767 cells a side");
    if (!(origin >= -GRAZE_RANGE && origin <= GRAZE_RANGE &&
          num_mul(num_from_ints(count), size) <= wide_from_num(num_sub(GRAZE_RANGE, origin))))
        return refuse_map(error, GRAZE_TOO_LARGE, "the map reaches past GRAZE_RANGE");
    *axis = (map_axis){origin, size, cells_per_unit(size), .count = (int32_t)count};
    const num end = axis_edge(axis, axis->count), length = num_sub(end, origin);
    if (!(size > num_add(rounding_at(num_max(num_abs(origin), num_abs(end))), kernel_error(0))))
        return refuse_map(error, GRAZE_BAD_VALUE, "rounding could merge the edges of a cell");
#ifdef GRAZE_FIXED
    axis->blur = (num)(((int64_t)length * size >> 31) + 2);
#else
    axis->blur = rounding_at(num_add(num_add(num_abs(origin), num_abs(end)), length));
#endif
    return GRAZE_OK;
}

static graze_status check_coordinates(const graze_tile *tile, graze_tile_map_error *error)
{
    const uint32_t reals = reals_in_part(tile->kind);
    const num widest = num_add(GRAZE_RANGE, GRAZE_RANGE);
    const graze_real *end = tile->coordinates + reals * tile->count;
    for (const graze_real *at = tile->coordinates; at < end; at += reals) {
        for (uint32_t k = 0; k < reals; k++)
            if (!(at[k] >= -widest && at[k] <= widest))
                return refuse_map(error, GRAZE_BAD_VALUE, "a coordinate is a NaN or out of range");
        if (tile->kind == GRAZE_TILE_BOXES && (at[0] > at[2] || at[1] > at[3]))
            return refuse_map(error, GRAZE_BAD_VALUE, "a box has its min above its max");
        if (reals % 2 && !(at[reals - 1] >= 0 && at[reals - 1] <= GRAZE_RANGE))
            return refuse_map(error, GRAZE_BAD_VALUE, "a radius is negative or out of range");
    }
    return GRAZE_OK;
}

static graze_status check_overhang(const map_axis *axis, num reach, graze_tile_map_error *error)
{
    if (!(reach > 0)) return GRAZE_OK;
    if (wide_from_num(reach) > num_mul(axis->size, GRAZE_REAL(GRAZE_MAX_TILE_OVERHANG)))
        return refuse_map(error, GRAZE_TOO_LARGE, "it reaches over 64 cells past its own");
    if (reach > num_sub(GRAZE_RANGE, num_max(num_neg(axis->origin), axis_edge(axis, axis->count))))
        return refuse_map(error, GRAZE_TOO_LARGE, "it could reach past GRAZE_RANGE");
    return GRAZE_OK;
}

static graze_status check_link(const graze_tile_map *map, const graze_tile *tile,
                               graze_tile_map_error *error)
{
    if (tile->kind > GRAZE_TILE_CAPSULES || tile->one_way > GRAZE_MINUS_Y)
        return refuse_map(error, GRAZE_BAD_VALUE, "its kind or one_way is unknown");
    if (tile->kind == GRAZE_TILE_EMPTY || tile->kind == GRAZE_TILE_FULL) return GRAZE_OK;
    if (tile->kind != GRAZE_TILE_POLYGON && tile->count > GRAZE_MAX_TILE_PARTS)
        return refuse_map(error, GRAZE_TOO_LARGE, "it has over 32 shapes in one link");
    if (tile->count == 0) return refuse_map(error, GRAZE_BAD_VALUE, "its count is 0");
    if (!tile->coordinates) return refuse_map(error, GRAZE_NULL_POINTER, "it has no coordinates");
    TRY(check_coordinates(tile, error));
    if (tile->kind == GRAZE_TILE_POLYGON && tile->count < 3)
        return refuse_map(error, GRAZE_NO_AREA, "its polygon has under 3 points");
    if (!BUILDS_CONVEX && (tile->kind == GRAZE_TILE_POLYGON || tile->kind == GRAZE_TILE_CAPSULES))
        return refuse_map(error, GRAZE_UNSUPPORTED, "its kind needs the convex family");
    const vec2 reach = reach_past_cell(gz_tile_bounds(tile), cell_extent(map));
    TRY(check_overhang(&map->x, reach.x, error));
    return check_overhang(&map->y, reach.y, error);
}

/* Counts the entries and the points of polygons that one flip needs. */
static graze_status check_table(const graze_tile_map *map, uint32_t *entries, uint64_t *points,
                                graze_tile_map_error *error)
{
    for (error->tile = 0; error->tile < (int32_t)map->tile_count; error->tile++) {
        const graze_tile *tile = &map->tiles[error->tile];
        *entries += tile->more != NULL;
        for (error->link = 0; tile; tile = tile->more, error->link++) {
            if (error->link == GRAZE_MAX_TILE_LINKS)
                return refuse_map(error, GRAZE_TOO_LARGE, "it has over 256 links");
            TRY(check_link(map, tile, error));
            *entries += 1;
            *points += tile->kind == GRAZE_TILE_POLYGON ? tile->count : 0U;
        }
    }
    error->tile = error->link = -1;
    return GRAZE_OK;
}

static graze_status plan_grid(graze_tile_map *map, const graze_tile_map_desc *desc,
                              graze_tile_map_error *error)
{
    if (!desc) return refuse_map(error, GRAZE_NULL_POINTER, "there is no description");
    if (!RESERVED_FLAGS_ARE_ZERO(desc) || !RESERVED_IS_ZERO(desc))
        return refuse_map(error, GRAZE_BAD_VALUE, "reserved space is not zero");
    const uint32_t bits = desc->cell_bits ? desc->cell_bits : 8;
    if (bits != 8 && bits != 16 && bits != 32)
        return refuse_map(error, GRAZE_BAD_VALUE, "cell_bits is not 8, 16 or 32");
    *map = (graze_tile_map){.cells = desc->cells,
                            .tiles = desc->tiles ? desc->tiles : empty_and_full,
                            .tile_count = desc->tiles ? desc->tile_count : 2,
                            .cell_size = (uint8_t)(bits / 8),
                            .flip_bits = bits == 32 ? FLIP_BITS : 0};
    TRY(lay_axis(&map->x, desc->origin_x, desc->cell_width, desc->columns, error));
    TRY(lay_axis(&map->y, desc->origin_y, desc->cell_height, desc->rows, error));
    if ((!desc->cells && !desc->editable) || (!desc->tiles && desc->tile_count))
        return refuse_map(error, GRAZE_NULL_POINTER, "the cells or the tiles are missing");
    if (map->tile_count == 0) return refuse_map(error, GRAZE_BAD_VALUE, "the table is empty");
    if (map->tile_count > (bits == 8 ? UINT8_MAX : UINT16_MAX) + 1U)
        return refuse_map(error, GRAZE_TOO_LARGE, "the table has too many ids");
    return GRAZE_OK;
}

graze_status gz_plan_map(const graze_tile_map_desc *desc, map_plan *plan,
                         graze_tile_map_error *error)
{
    const graze_tile_map *map = &plan->map;
    uint32_t entries = 0;
    uint64_t points = 0;
    *error = (graze_tile_map_error){.tile = -1, .link = -1, .column = -1, .row = -1};
    TRY(plan_grid(&plan->map, desc, error));
    TRY(check_table(map, &entries, &points, error));
    entries <<= map->flip_bits, points <<= map->flip_bits;
    const uint64_t cells = desc->editable ? (uint64_t)map_cell_count(map) * map->cell_size : 0;
    if (cells + (entries + points) * GRAZE_OUTLINE_SIZE(3) > SIZE_MAX / 2)
        return refuse_map(error, GRAZE_TOO_LARGE, "the map is too large for this machine");
    plan->entry_count = entries;
    plan->size = GRAZE_TILE_MAP_SIZE(cells, entries, points);
    return GRAZE_OK;
}

KERNEL size_t first_unknown_cell(const graze_tile_map *map, uint32_t cell_size, size_t count)
{
    size_t cell = 0;
    while (cell < count && form_in_cell(map, cell_size, cell) < map->tile_count << map->flip_bits)
        cell++;
    return cell;
}

graze_status gz_check_cells(const graze_tile_map *map, graze_tile_map_error *error)
{
    const size_t count = map->cells ? map_cell_count(map) : 0;
    const size_t cell = BY_CELL_SIZE(first_unknown_cell, map, count);
    if (cell == count) return GRAZE_OK;
    error->tile = (int32_t)id_in_cell(map, cell);
    error->column = (int32_t)cell % map->x.count, error->row = (int32_t)cell / map->x.count;
    return refuse_map(error, GRAZE_OUT_OF_RANGE, "a cell's id is not in the table");
}

static graze_status check_polygon(const graze_tile_map *map, const graze_tile *tile,
                                  graze_tile_map_error *error)
{
#ifndef GRAZE_NO_CONVEX
    for (uint32_t flips = 0; flips < 1U << map->flip_bits; flips++) {
        const point_source points = points_of_tile(tile, cell_extent(map), flips);
        point_ring ring;
        graze_status status = gz_clean_ring(&ring, &points);
        if (status != GRAZE_OK) return refuse_map(error, status, graze_status_message(status));
    }
#endif
    return (void)map, (void)tile, (void)error, GRAZE_OK;
}

graze_status graze_tile_map_check(const graze_tile_map_desc *desc, graze_tile_map_error *error)
{
    IN_DEFAULT_FLOAT_MODE(graze_tile_map_check(desc, error));
    if (!error) return GRAZE_NULL_POINTER;
    map_plan plan;
    TRY(gz_plan_map(desc, &plan, error));
    TRY(gz_check_cells(&plan.map, error));
    for (error->tile = 0; error->tile < (int32_t)plan.map.tile_count; error->tile++) {
        error->link = 0;
        for (const graze_tile *tile = &plan.map.tiles[error->tile]; tile;
             tile = tile->more, error->link++)
            if (tile->kind == GRAZE_TILE_POLYGON) TRY(check_polygon(&plan.map, tile, error));
    }
    error->tile = error->link = -1;
    return GRAZE_OK;
}
