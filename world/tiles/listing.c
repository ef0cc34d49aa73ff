/* The tiles along the path of a region. */
#include "world/tiles/glance.h"
#include "world/tiles/slopes.h"

BACKEND_TABLES(glance_loop, gz_glance_loop);

KERNEL cell_range cells_between(const map_axis *axis, num low, num high)
{
    if (!(high >= axis->origin && low <= axis_edge(axis, axis->count))) return (cell_range){0, -1};
    return (cell_range){(int32_t)first_cell_near(axis, low), (int32_t)last_cell_near(axis, high)};
}

static bool spans_interval(const map_axis *axis, num low, num high)
{
    return num_add(low, edge_doubt(axis)) >= axis->origin &&
           num_sub(high, edge_doubt(axis)) <= axis_edge(axis, axis->count);
}

static bool is_filled_with(const graze_tile_map *map, box2 box, uint32_t traits)
{
    const cell_range columns = cells_entered(&map->x, box.min.x, box.max.x);
    const cell_range rows = cells_entered(&map->y, box.min.y, box.max.y);
    for (int32_t row = rows.first; row <= rows.last; row++)
        for (int32_t column = columns.first; column <= columns.last; column++)
            if (!(traits_in_cell(map, map->cell_size, map_index(map, column, row)) & traits))
                return false;
    return spans_interval(&map->x, box.min.x, box.max.x) &&
           spans_interval(&map->y, box.min.y, box.max.y);
}

/* Whether the side of a cell that faces the relation's way lies against solid ground. */
OWN_FRAME bool is_covered(const map_terrain *ground, int32_t column, int32_t row)
{
    const uint32_t way = ground->one_way;
    const box2 beyond =
        box_of_cell(ground->map, column + (way == GRAZE_PLUS_X) - (way == GRAZE_MINUS_X),
                    row + (way == GRAZE_PLUS_Y) - (way == GRAZE_MINUS_Y));
    uint32_t covers = TRAIT_PLAIN | (way < GRAZE_PLUS_Y ? 0U : slope_trait(way == GRAZE_MINUS_Y));
    for (layer_walk on = first_layer(ground); on.map; walk_layers(ground, &on))
        if (is_filled_with(on.map, beyond, covers)) return true;
    return false;
}

/* False if that leaves the link out. */
static bool take_rules(const map_terrain *ground, const tile_link *link, terrain_obstacle *obstacle)
{
    const graze_tile *tile = link->tile;
    obstacle->one_way = tile->one_way ? link_one_way(link) : ground->one_way;
    if (obstacle->one_way == ground->one_way)
        obstacle->droppable = ground->droppable || (tile->one_way && tile->droppable);
    if (vec2_project(ground->velocity, direction_vector(obstacle->one_way)) > 0) return false;
    return tile->one_way || tile->kind != GRAZE_TILE_FULL ||
           !is_covered(ground, link->column, link->row);
}

/* Where tiles overhang, most of the cells that a search goes through hold nothing near it. */
OWN_FRAME bool is_out_of_the_way(const tile_link *link, const terrain_search *search)
{
    return !box2_overlap(gz_link_bounds(link), box_over_motion(search->region, search->motion),
                         true);
}

KERNEL void visit_link(const map_terrain *ground, const tile_link *link, terrain_search *search)
{
    const graze_tile *tile = link->tile;
    if (link->map->overhangs && is_out_of_the_way(link, search)) return;
    terrain_obstacle obstacle;
    begin_obstacle(&obstacle,
                   (obstacle_name){.index = map_index(link->map, link->column, link->row),
                                   .column = link->column,
                                   .row = link->row,
                                   .tile = link->id,
                                   .layer = ground->layer,
                                   .type = GRAZE_OBSTACLE_TILE},
                   GRAZE_NO_DIRECTION, tile->droppable);
    obstacle.is_masonry = true;
    if ((tile->one_way || ground->one_way) && !take_rules(ground, link, &obstacle)) return;
    if (search->actor->platformer && !ground->standard_slopes && !ground->triggers &&
        gz_visit_heightfields(ground, link, search, &obstacle))
        return;
    const bool of_boxes = tile_is_boxes(tile);
    for (uint32_t k = 0, count = tile_shape_count(tile); k < count; k++) {
        if (of_boxes)
            obstacle.shape = placed_box(link_box(link, k));
        else
            gz_place_link_shape(link, k, &obstacle.shape);
        if (of_boxes && search->form != THICKENED)
            search->visit(search, &obstacle);
        else
            gz_offer_obstacle(search, &obstacle);
    }
}

static void visit_tile(const map_terrain *ground, uint32_t form, int32_t column, int32_t row,
                       terrain_search *search)
{
    for (tile_link link = head_link(ground->map, form, column, row); link.tile; next_link(&link)) {
        const uint32_t flags = link.tile->trigger;
        if (link.tile->kind != GRAZE_TILE_EMPTY &&
            (ground->triggers ? flags & ground->triggers : !flags))
            visit_link(ground, &link, search);
    }
}

void gz_list_cell(const map_terrain *ground, uint32_t cell, terrain_search *search)
{
    const graze_tile_map *map = ground->map;
    visit_tile(ground, form_in_cell(map, map->cell_size, cell), (int32_t)cell % map->x.count,
               (int32_t)cell / map->x.count, search);
}

KERNEL void visit_cells(const graze_tile_map *map, uint32_t cell_size, const map_terrain *ground,
                        cell_range columns, cell_range rows, terrain_search *search)
{
    uint8_t wanted = ground->triggers ? TRAIT_TRIGGER : TRAIT_SOLID;
    for (int32_t row = rows.first; row <= rows.last && search->until >= 0; row++) {
        const uint8_t *cells = map->cells + (size_t)map_index(map, 0, row) * cell_size;
        for (int32_t column = columns.first; column <= columns.last; column++) {
            uint32_t form = form_of_value(cell_value(cells, cell_size, (size_t)column), cell_size);
            if (map->traits[form] & wanted) visit_tile(ground, form, column, row, search);
        }
    }
}

LONG_KERNEL void visit_block(const map_terrain *ground, cell_range columns, cell_range rows,
                             terrain_search *search)
{
    BY_CELL_SIZE(visit_cells, ground->map, ground, columns, rows, search);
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
    const box2 region = with_overhang(map, search->region);
    path_axis x = {&map->x, region.min.x, region.max.x, search->motion.x};
    path_axis y = {&map->y, region.min.y, region.max.y, search->motion.y};
    vec2 travel = vec2_abs(search->motion);
    if (travel.x <= map->x.size && travel.y <= map->y.size)
        visit_block(ground, cells_passed(&x, 0, x.motion), cells_passed(&y, 0, y.motion), search);
    else if (travel.x > travel.y)
        visit_path(ground, &x, &y, true, search);
    else
        visit_path(ground, &y, &x, false, search);
}

bool gz_may_meet_overhang(const graze_tile_map *map, box2 way)
{
    enum { MOST_CELLS_TRIED = 256 };
    const box2 near = with_overhang(map, way);
    const cell_range columns = cells_between(&map->x, near.min.x, near.max.x);
    const cell_range rows = cells_between(&map->y, near.min.y, near.max.y);
    return (columns.last - columns.first + 1) * (rows.last - rows.first + 1) > MOST_CELLS_TRIED ||
           BY_CELL_SIZE(traits_in_block, map, columns, rows) & TRAIT_OVERHANGS;
}

map_terrain gz_map_terrain(const graze_tile_map *map, uint32_t triggers, uint32_t layer)
{
    return (map_terrain){{list_tiles, false}, map, .triggers = triggers, .layer = (uint16_t)layer};
}

void gz_glance_at_map(uint32_t backend, const map_glance *glance)
{
    (*gz_glance_loop[backend])(glance);
}
