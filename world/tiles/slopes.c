/* Platformer ground.
 *
 * A floor slope holds a shape by the middle of its feet, so its corners reach into the slope and
 * into the tiles beside it. Those too are given as heightfields, with only their uncovered sides
 * left to stop the whole shape. Away from slopes that comes to the same as plain boxes, which are
 * cheaper.
 *
 * What is beside a tile is found by place, so it may be another link or lie in another layer. */
#include "world/tiles/slopes.h"

#include "kernels/shape/outline.h"

/* Heights are measured upward, whichever way y runs. Side 0 is at the lesser x. */
typedef struct heightfield {
    num x[2], top[2], base;
} heightfield;

static num upward(bool y_down, num y) { return y_down ? num_neg(y) : y; }

static bool faces_up(uint8_t one_way, bool y_down)
{
    return !one_way || one_way == (y_down ? GRAZE_MINUS_Y : GRAZE_PLUS_Y);
}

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
    if (!faces_up(one_way, y_down) || outline->touches_itself) return false;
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

static bool is_slope(const tile_link *link, bool y_down)
{
    return link_traits(link) & slope_trait(y_down);
}

/* How many parts of a link may be heightfields; none unless it is ground. */
static uint32_t heightfield_places(const tile_link *link, bool y_down)
{
    if (is_slope(link, y_down)) return link_outline(link)->point_count;
    bool is_ground =
        tile_is_boxes(link->tile) && !link->tile->trigger && faces_up(link_one_way(link), y_down);
    return is_ground ? tile_shape_count(link->tile) : 0;
}

static bool heightfield_at(const tile_link *link, bool y_down, uint32_t k, heightfield *out)
{
    if (!is_slope(link, y_down)) {
        box2 box = link_box(link, k);
        num top = y_down ? num_neg(box.min.y) : box.max.y;
        *out = (heightfield){
            {box.min.x, box.max.x}, {top, top}, y_down ? num_neg(box.max.y) : box.min.y};
        return true;
    }
    const graze_outline *outline = link_outline(link);
    if (!(edge_facing(outline, k, y_down) > 0)) return false;
    for (int side = 0; side < 2; side++) {
        uint32_t point = (side == 0) == y_down ? k : outline_next(outline, k);
        vec2 top = place_in_cell(link, outline_point(outline, point));
        out->x[side] = top.x, out->top[side] = upward(y_down, top.y);
    }
    num base = upward(y_down, outline_base(outline, y_down));
    out->base = upward(y_down, axis_place(&link->map->y, link->row, base));
    return true;
}

static box2 upright_box(bool y_down, num x0, num x1, num base, num top)
{
    return y_down ? (box2){{x0, num_neg(top)}, {x1, num_neg(base)}} : (box2){{x0, base}, {x1, top}};
}

/* How far up one side of a heightfield others stand against it. */
typedef struct side_cover {
    num x, level, slop;
    int side;
    bool y_down, one_way, found, raised;
    bool by_slopes; /* only those count, and they need not reach down to the level */
} side_cover;

/* At a place within it, or within `slop` of the end from which it is measured. */
static num top_of_heightfield(const heightfield *field, int from_end, num x, num slop)
{
    const num along = num_abs(num_sub(x, field->x[from_end])), top = field->top[from_end];
    if (along <= slop) return top;
    return num_add(top, wide_div(num_mul(num_sub(field->top[!from_end], top), along),
                                 num_sub(field->x[1], field->x[0])));
}

static void cover_by_link(side_cover *cover, const tile_link *link)
{
    /* What can be jumped through covers only its like, unless it is a slope that leads here. */
    if (!cover->one_way && link->tile->one_way && !is_slope(link, cover->y_down)) return;
    if (cover->by_slopes && !is_slope(link, cover->y_down)) return;
    const num slop = cover->slop;
    const num beyond = cover->side ? num_add(cover->x, slop) : num_sub(cover->x, slop);
    for (uint32_t k = 0, places = heightfield_places(link, cover->y_down); k < places; k++) {
        heightfield other;
        if (!heightfield_at(link, cover->y_down, k, &other) || beyond < other.x[0] ||
            beyond > other.x[1] || (!cover->by_slopes && other.base > num_add(cover->level, slop)))
            continue;
        const num top = top_of_heightfield(&other, !cover->side, cover->x, slop);
        cover->found |= top >= num_sub(cover->level, slop);
        cover->raised |= top > cover->level;
        cover->level = num_max(top, cover->level);
    }
}

static void cover_by_map(side_cover *cover, const graze_tile_map *map, num base, num top)
{
    const num doubt = edge_doubt(&map->x),
              x = cover->side ? cover->x : num_sub(cover->x, 2 * doubt);
    const box2 beside =
        with_overhang(map, upright_box(cover->y_down, x, num_add(x, 2 * doubt), base, top));
    const cell_range columns = cells_entered(&map->x, beside.min.x, beside.max.x);
    const cell_range rows = cells_entered(&map->y, beside.min.y, beside.max.y);
    for (int32_t row = rows.first; row <= rows.last; row++)
        for (int32_t column = columns.first; column <= columns.last; column++) {
            const uint32_t form = form_in_cell(map, map->cell_size, map_index(map, column, row));
            if (!(map->traits[form] & TRAIT_SOLID)) continue;
            for (tile_link link = head_link(map, form, column, row); link.tile; next_link(&link))
                cover_by_link(cover, &link);
        }
}

/* Whether some of a side is uncovered, and from what level. The point of a slope is covered if it
 * carries on from other ground. */
OWN_FRAME bool side_is_open(const map_terrain *ground, const heightfield *field, int side,
                            bool y_down, bool one_way, num *level)
{
    const num top = field->top[side];
    const num slop = slop_at(upright_box(false, field->x[0], field->x[1], field->base, top), 0);
    side_cover cover = {field->x[side], field->base, slop, side, y_down, one_way, .raised = true};
    while (cover.raised) {
        cover.raised = false;
        for (layer_walk on = first_layer(ground); on.map; walk_layers(ground, &on))
            cover_by_map(&cover, on.map, field->base, top);
        if (cover.found && cover.level >= num_sub(top, slop)) return false;
    }
    *level = cover.level;
    if (ground->step_up == 0) return true;

    /* A lip that a slope leads to is left to the feet. The front of a shape would reach it while
     * they were still well down the slope, and too low to step up. */
    const num lowest = num_sub(top, num_add(ground->step_up, slop));
    cover.level = lowest, cover.by_slopes = true, cover.found = false;
    for (layer_walk on = first_layer(ground); on.map; walk_layers(ground, &on))
        cover_by_map(&cover, on.map, num_sub(lowest, slop), top);
    return !cover.found;
}

static void visit_heightfield(const map_terrain *ground, const heightfield *field,
                              terrain_search *search, terrain_obstacle *obstacle)
{
    const bool y_down = search->actor->up == GRAZE_MINUS_Y;
    uint8_t open_sides = 0;
    for (int side = 0; side < 2; side++) {
        num level, x = field->x[side];
        obstacle->floor[side] = upward(y_down, field->top[side]);
        if (!side_is_open(ground, field, side, y_down, obstacle->one_way, &level)) continue;
        open_sides |= (uint8_t)(1 << side);
        obstacle->meets = side ? MEETS_LEFT_HALF : MEETS_RIGHT_HALF;
        obstacle->shape = placed_box(upright_box(y_down, x, x, level, field->top[side]));
        search->visit(search, obstacle);
    }
    obstacle->meets = y_down ? MEETS_FEET_Y_DOWN : MEETS_FEET_Y_UP;
    obstacle->open_sides = open_sides;
    obstacle->shape = placed_box(upright_box(y_down, field->x[0], field->x[1], field->base,
                                             num_max(field->top[0], field->top[1])));
    search->visit(search, obstacle);
}

/* Where a slope would be, if feet on it could have a corner in the link. */
static box2 slope_neighbourhood(const tile_link *link, num half_width)
{
    const map_axis *x = &link->map->x;
    const ints cells = 2 + num_cell(half_width, 0, x->per_unit, GRAZE_MAX_MAP_SIDE - 2);
    const num reach = num_min(num_times(num_from_ints(cells), x->size), GRAZE_RANGE);
    box2 box = box_of_cell(link->map, link->column, link->row);
    if (link->map->overhangs) box = box2_union(box, gz_link_bounds(link));
    return box2_grow(box, (vec2){reach, 0});
}

OWN_FRAME bool is_near_slope(const map_terrain *ground, const tile_link *link, bool y_down,
                             num half_width)
{
    for (layer_walk on = first_layer(ground); on.map; walk_layers(ground, &on)) {
        if (!(on.map->all_traits & slope_trait(y_down))) continue;
        const box2 beside = slope_neighbourhood(link, half_width);
        const box2 below = box2_move(beside, (vec2){0, upward(y_down, num_neg(ground->step_up))});
        const box2 near = with_overhang(on.map, box2_union(beside, below));
        const cell_range columns = cells_entered(&on.map->x, near.min.x, near.max.x);
        const cell_range rows = cells_entered(&on.map->y, near.min.y, near.max.y);
        if (BY_CELL_SIZE(traits_in_block, on.map, columns, rows) & slope_trait(y_down)) return true;
    }
    return false;
}

bool gz_visit_heightfields(const map_terrain *ground, const tile_link *link, terrain_search *search,
                           terrain_obstacle *obstacle)
{
    const bool y_down = search->actor->up == GRAZE_MINUS_Y;
    if (!is_slope(link, y_down) && !is_near_slope(ground, link, y_down, search->half_width))
        return false;
    const uint32_t places = heightfield_places(link, y_down);
    for (uint32_t k = 0; k < places; k++) {
        heightfield field;
        if (heightfield_at(link, y_down, k, &field))
            visit_heightfield(ground, &field, search, obstacle);
    }
    return places > 0;
}
