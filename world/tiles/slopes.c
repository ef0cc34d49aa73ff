/* Platformer ground.
 *
 * A floor slope holds a shape by the middle of its feet, so its corners reach into the slope and
 * into the tiles beside it. Those too are given as heightfields, with only their uncovered sides
 * left to stop the whole shape. Away from slopes that comes to the same as plain boxes, which are
 * cheaper.
 */
#include "kernels/shape/outline.h"
#include "world/tiles/cells.h"

/* Heights are measured upward, whichever way y runs. Side 0 is at the lesser x. */
typedef struct heightfield {
    num x[2], top[2], base;
} heightfield;

typedef struct ground_cell {
    const graze_tile_map *map;
    int32_t column, row;
    bool y_down;
} ground_cell;

static num upward(bool y_down, num y) { return y_down ? num_neg(y) : y; }

static num outline_base(const graze_outline *outline, bool y_down)
{
    num base = GRAZE_REAL_MAX;
    for (uint32_t k = 0; k < outline->point_count; k++)
        base = num_min(base, upward(y_down, outline->y[k]));
    return base;
}

/* Above zero for an edge that faces up, and below for one that faces down. */
static num edge_facing(const graze_outline *outline, uint32_t k, bool y_down)
{
    return upward(y_down, num_sub(outline->x[k], outline->x[outline_next(outline, k)]));
}

/* It has a slanted top, and a level underside unless nothing can meet that. */
static bool is_floor_slope(const graze_outline *outline, uint8_t one_way, bool y_down)
{
    if (one_way && one_way != (y_down ? GRAZE_MINUS_Y : GRAZE_PLUS_Y)) return false;
    num base = upward(y_down, outline_base(outline, y_down));
    bool slanted = false;
    for (uint32_t k = 0; k < outline->point_count; k++) {
        num facing = edge_facing(outline, k, y_down), y = outline->y[k];
        bool level = y == outline->y[outline_next(outline, k)];
        if (facing < 0 && !one_way && !(level && y == base)) return false;
        slanted |= facing > 0 && !level;
    }
    return slanted;
}

uint8_t gz_slope_traits(const graze_outline *outline, uint8_t one_way)
{
    return (uint8_t)((is_floor_slope(outline, one_way, false) ? TRAIT_SLOPE_Y_UP : 0) |
                     (is_floor_slope(outline, one_way, true) ? TRAIT_SLOPE_Y_DOWN : 0));
}

static uint32_t id_in(const ground_cell *cell)
{
    return cell->map->cells[map_index(cell->map, cell->column, cell->row)];
}

static bool holds_slope(const ground_cell *cell)
{
    return cell->map->traits[id_in(cell)] & slope_trait(cell->y_down);
}

/* How many parts of a cell may be heightfields; none unless it is ground. */
static uint32_t heightfield_places(const ground_cell *cell)
{
    const graze_tile_map *map = cell->map;
    if (!map_has_cell(map, cell->column, cell->row)) return 0;
    uint32_t id = id_in(cell);
    const graze_tile *tile = &map->tiles[id];
    if (holds_slope(cell)) return map->outlines[id]->point_count;
    bool faces_up =
        !tile->one_way || tile->one_way == (cell->y_down ? GRAZE_MINUS_Y : GRAZE_PLUS_Y);
    bool is_ground =
        (map->traits[id] & TRAIT_SOLID) && tile->kind != GRAZE_TILE_POLYGON && faces_up;
    return is_ground ? tile_box_count(tile) : 0;
}

static bool heightfield_at(const ground_cell *cell, uint32_t k, heightfield *out)
{
    const graze_tile_map *map = cell->map;
    bool y_down = cell->y_down;
    if (!holds_slope(cell)) {
        box2 box = tile_box(map, &map->tiles[id_in(cell)], cell->column, cell->row, k);
        num top = y_down ? num_neg(box.min.y) : box.max.y;
        *out = (heightfield){
            {box.min.x, box.max.x}, {top, top}, y_down ? num_neg(box.max.y) : box.min.y};
        return true;
    }
    const graze_outline *outline = map->outlines[id_in(cell)];
    if (!(edge_facing(outline, k, y_down) > 0)) return false;
    for (int side = 0; side < 2; side++) {
        uint32_t point = (side == 0) == y_down ? k : outline_next(outline, k);
        out->x[side] = axis_place(&map->x, cell->column, outline->x[point]);
        out->top[side] = upward(y_down, axis_place(&map->y, cell->row, outline->y[point]));
    }
    num base = upward(y_down, outline_base(outline, y_down));
    out->base = upward(y_down, axis_place(&map->y, cell->row, base));
    return true;
}

/* Raises `level` past the heightfields of `beside` that stand against one side of `field`. */
static bool raise_cover(const ground_cell *beside, const heightfield *field, int side, bool one_way,
                        num *level)
{
    uint32_t places = heightfield_places(beside);
    /* What can be jumped through covers only its like, unless it is a slope that leads here. */
    if (!places || (!one_way && beside->map->tiles[id_in(beside)].one_way && !holds_slope(beside)))
        return false;
    bool found = false;
    for (bool raised = true; raised;) {
        raised = false;
        for (uint32_t k = 0; k < places; k++) {
            heightfield other;
            if (!heightfield_at(beside, k, &other) || other.x[!side] != field->x[side]) continue;
            if (other.base > *level || other.top[!side] < *level) continue;
            raised |= other.top[!side] > *level;
            *level = other.top[!side];
            found = true;
        }
    }
    return found;
}

/* Whether some of a side is uncovered, and from what level. The point of a slope is covered if it
 * carries on from ground in the row below. */
static bool side_is_open(const ground_cell *cell, const heightfield *field, int side, bool one_way,
                         num *level)
{
    ground_cell beside = *cell;
    if (field->x[side] == axis_edge(&cell->map->x, cell->column + side))
        beside.column += side ? 1 : -1;
    *level = field->base;
    bool covered = raise_cover(&beside, field, side, one_way, level);
    if (!covered && field->top[side] == field->base) {
        beside.row += cell->y_down ? 1 : -1;
        covered = raise_cover(&beside, field, side, one_way, level);
    }
    return !covered || *level < field->top[side];
}

static placed_shape upright_box(bool y_down, num x0, num x1, num base, num top)
{
    return placed_box(y_down ? (box2){{x0, num_neg(top)}, {x1, num_neg(base)}}
                             : (box2){{x0, base}, {x1, top}});
}

static void visit_heightfield(const ground_cell *cell, const heightfield *field,
                              terrain_search *search, terrain_obstacle *obstacle)
{
    uint8_t open_sides = 0;
    for (int side = 0; side < 2; side++) {
        num level, x = field->x[side];
        obstacle->floor[side] = upward(cell->y_down, field->top[side]);
        if (!side_is_open(cell, field, side, obstacle->one_way, &level)) continue;
        open_sides |= (uint8_t)(1 << side);
        obstacle->meets = side ? MEETS_LEFT_HALF : MEETS_RIGHT_HALF;
        obstacle->shape = upright_box(cell->y_down, x, x, level, field->top[side]);
        search->visit(search, obstacle);
    }
    obstacle->meets = cell->y_down ? MEETS_FEET_Y_DOWN : MEETS_FEET_Y_UP;
    obstacle->open_sides = open_sides;
    obstacle->shape = upright_box(cell->y_down, field->x[0], field->x[1], field->base,
                                  num_max(field->top[0], field->top[1]));
    search->visit(search, obstacle);
}

/* Whether feet on a slope of this row can have a corner in the cell. */
static bool is_near_slope(const ground_cell *cell, num half_width)
{
    const map_axis *x = &cell->map->x;
    int32_t reach = 1 + (int32_t)num_cell(half_width, 0, x->per_unit, (uint32_t)x->count) + 1;
    ground_cell other = *cell;
    other.column = cell->column > reach ? cell->column - reach : 0;
    for (; other.column <= cell->column + reach && other.column < x->count; other.column++)
        if (holds_slope(&other)) return true;
    return false;
}

bool gz_visit_heightfields(const graze_tile_map *map, int32_t column, int32_t row,
                           terrain_search *search, terrain_obstacle *obstacle)
{
    ground_cell cell = {map, column, row, search->actor->up == GRAZE_MINUS_Y};
    if (!(map->all_traits & slope_trait(cell.y_down))) return false;
    uint32_t places = heightfield_places(&cell);
    if (!places || !is_near_slope(&cell, search->half_width)) return false;
    for (uint32_t k = 0; k < places; k++) {
        heightfield field;
        if (heightfield_at(&cell, k, &field)) visit_heightfield(&cell, &field, search, obstacle);
    }
    return true;
}
