/* The tiles along the path of a region. */
#include "world/tiles/cells.h"
#include "world/tiles/glance.h"

BACKEND_TABLES(glance_loop, gz_glance_loop);

typedef struct cell_range {
    int32_t first, last;
} cell_range;

KERNEL cell_range cells_between(const map_axis *axis, num low, num high)
{
    if (!(high >= axis->origin && low <= axis_edge(axis, axis->count))) return (cell_range){0, -1};
    return (cell_range){(int32_t)first_cell_near(axis, low), (int32_t)last_cell_near(axis, high)};
}

/* Whether the side of a cell that faces that way lies against solid ground. */
static bool is_covered(const graze_tile_map *map, int32_t column, int32_t row, uint32_t way)
{
    column += (way == GRAZE_PLUS_X) - (way == GRAZE_MINUS_X);
    row += (way == GRAZE_PLUS_Y) - (way == GRAZE_MINUS_Y);
    uint8_t covers = TRAIT_PLAIN | (way < GRAZE_PLUS_Y ? 0 : slope_trait(way == GRAZE_MINUS_Y));
    return map_has_cell(map, column, row) &&
           map->traits[map->cells[map_index(map, column, row)]] & covers;
}

/* False if that leaves the tile out. */
static bool take_rules(const map_terrain *ground, const graze_tile *tile,
                       terrain_obstacle *obstacle)
{
    if (!tile->one_way) obstacle->one_way = ground->one_way;
    if (obstacle->one_way == ground->one_way)
        obstacle->droppable = ground->droppable || (tile->one_way && tile->droppable);
    if (vec2_project(ground->velocity, direction_vector(obstacle->one_way)) > 0) return false;
    return tile->one_way || tile->kind != GRAZE_TILE_FULL ||
           !is_covered(ground->map, obstacle->name.column, obstacle->name.row, ground->one_way);
}

static void visit_tile(const map_terrain *ground, int32_t column, int32_t row,
                       terrain_search *search)
{
    const graze_tile_map *map = ground->map;
    uint32_t index = map_index(map, column, row), id = map->cells[index];
    const graze_tile *tile = &map->tiles[id];
    if (ground->triggers && !(tile->trigger & ground->triggers)) return;
    terrain_obstacle obstacle;
    begin_obstacle(&obstacle,
                   (obstacle_name){.index = index,
                                   .column = (int16_t)column,
                                   .row = (int16_t)row,
                                   .tile = (uint16_t)id,
                                   .layer = ground->layer,
                                   .type = GRAZE_OBSTACLE_TILE},
                   tile->one_way, tile->droppable);
    obstacle.is_masonry = true;
    if ((tile->one_way || ground->one_way) && !take_rules(ground, tile, &obstacle)) return;
    if (search->actor->platformer && !ground->standard_slopes && !ground->triggers &&
        gz_visit_heightfields(map, column, row, search, &obstacle))
        return;
    if (tile->kind == GRAZE_TILE_POLYGON) {
        obstacle.shape =
            (placed_shape){.position = {axis_edge(&map->x, column), axis_edge(&map->y, row)},
                           .turn = no_turn(),
                           .kind = GRAZE_POLYGON,
                           .asset = {map->outlines[id]}};
        gz_offer_obstacle(search, &obstacle);
        return;
    }
    for (uint32_t k = 0; k < tile_box_count(tile); k++) {
        obstacle.shape = placed_box(tile_box(map, tile, column, row, k));
        if (search->form == THICKENED)
            gz_offer_obstacle(search, &obstacle);
        else
            search->visit(search, &obstacle);
    }
}

KERNEL void visit_block(const map_terrain *ground, cell_range columns, cell_range rows,
                        terrain_search *search)
{
    const graze_tile_map *map = ground->map;
    uint8_t wanted = ground->triggers ? TRAIT_TRIGGER : TRAIT_SOLID;
    for (int32_t row = rows.first; row <= rows.last && search->until >= 0; row++) {
        const uint8_t *ids = map->cells + map_index(map, 0, row);
        for (int32_t column = columns.first; column <= columns.last; column++)
            if (map->traits[ids[column]] & wanted) visit_tile(ground, column, row, search);
    }
}

/* One axis of a moving region. */
typedef struct path_axis {
    const map_axis *cells;
    num low, high, motion;
} path_axis;

/* The cells that it covers while its motion on this axis goes from `from` to `to`. */
KERNEL cell_range cells_passed(const path_axis *axis, num from, num to)
{
    num slack = result_error(num_abs(to));
    return cells_between(axis->cells, num_sub(num_add(axis->low, num_min(from, to)), slack),
                         num_add(num_add(axis->high, num_max(from, to)), slack));
}

/* Goes a line of cells at a time along the longer axis of the motion, up to the first hit. */
static void visit_path(const map_terrain *ground, const path_axis *along, const path_axis *across,
                       bool along_x, terrain_search *search)
{
    bool forward = along->motion > 0;
    num length = num_abs(along->motion);
    unit slant = unit_ratio(across->motion, length);
    cell_range lines = cells_passed(along, 0, along->motion);
    for (int32_t k = 0; k <= lines.last - lines.first; k++) {
        int32_t line = forward ? lines.first + k : lines.last - k;
        num ahead = num_sub(axis_edge(along->cells, line), along->high);
        num behind = num_sub(axis_edge(along->cells, line + 1), along->low);
        num enter = forward ? ahead : num_neg(behind), leave = forward ? behind : num_neg(ahead);
        num reach = num_scale(length, search->until);
#ifdef GRAZE_FIXED
        num slack = result_error(length); /* `until` falls short by a share of the whole */
#else
        num slack = result_error(reach);
#endif
        if (search->until < 0 || enter > num_add(reach, slack)) return;
        cell_range one = {line, line};
        cell_range span = cells_passed(across, num_scale(num_clamp(enter, 0, length), slant),
                                       num_scale(num_clamp(leave, 0, length), slant));
        visit_block(ground, along_x ? one : span, along_x ? span : one, search);
    }
}

static void list_tiles(const terrain *self, terrain_search *search)
{
    const map_terrain *ground = (const map_terrain *)self;
    const graze_tile_map *map = ground->map;
    path_axis x = {&map->x, search->region.min.x, search->region.max.x, search->motion.x};
    path_axis y = {&map->y, search->region.min.y, search->region.max.y, search->motion.y};
    vec2 travel = vec2_abs(search->motion);
    if (travel.x <= map->x.size && travel.y <= map->y.size)
        visit_block(ground, cells_passed(&x, 0, x.motion), cells_passed(&y, 0, y.motion), search);
    else if (travel.x > travel.y)
        visit_path(ground, &x, &y, true, search);
    else
        visit_path(ground, &y, &x, false, search);
}

map_terrain gz_map_terrain(const graze_tile_map *map, uint32_t triggers, uint32_t layer)
{
    return (map_terrain){{list_tiles, false}, map, triggers, .layer = (uint16_t)layer};
}

void gz_glance_at_map(uint32_t backend, const map_glance *glance)
{
    (*gz_glance_loop[backend])(glance);
}
