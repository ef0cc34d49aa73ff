#include "tools/level/shapes.h"

#include <graze/makers.h>

typedef struct shape_walk {
    level_visitor *visit;
    void *context;
    level_shape shape;
    scene_point corners[GRAZE_MAX_OUTLINE_POINTS];
} shape_walk;

static const uint8_t reals_by_kind[] = {[GRAZE_TILE_BOXES] = 4,
                                        [GRAZE_TILE_POLYGON] = 2,
                                        [GRAZE_TILE_CIRCLES] = 3,
                                        [GRAZE_TILE_CAPSULES] = 5};

uint32_t level_reals_in_link(const graze_tile *link)
{
    return reals_by_kind[link->kind] * link->count;
}

static void visit_shape(shape_walk *walk, graze_shape shape, uint32_t corner_count)
{
    walk->shape.is.shape = shape;
    walk->shape.corners = walk->corners, walk->shape.corner_count = corner_count;
    walk->visit(walk->context, &walk->shape);
}

static graze_shape part_of_link(const graze_tile *link, const graze_real *at, scene_point cell)
{
    const graze_real x = cell.x + at[0], y = cell.y + at[1];
    if (link->kind == GRAZE_TILE_CIRCLES)
        return at[2] > 0 ? graze_circle(x, y, at[2]) : graze_point(x, y);
    const graze_real x1 = cell.x + at[2], y1 = cell.y + at[3];
    if (link->kind != GRAZE_TILE_CAPSULES) return graze_box(x, y, x1, y1);
    return at[4] > 0 ? graze_capsule(x, y, x1, y1, at[4]) : graze_segment(x, y, x1, y1);
}

static void visit_link(shape_walk *walk, const graze_tile_map_desc *desc, const graze_tile *link,
                       scene_point cell)
{
    const graze_real full[] = {0, 0, desc->cell_width, desc->cell_height, 0};
    walk->shape.is.trigger = link->trigger, walk->shape.is.one_way = link->one_way;
    if (link->kind == GRAZE_TILE_FULL) visit_shape(walk, part_of_link(link, full, cell), 0);
    for (uint32_t k = 0; k < link->count; k++) {
        const graze_real *at = link->coordinates + reals_by_kind[link->kind] * k;
        if (link->kind == GRAZE_TILE_POLYGON)
            walk->corners[k] = (scene_point){cell.x + at[0], cell.y + at[1]};
        else
            visit_shape(walk, part_of_link(link, at, cell), 0);
    }
    if (link->kind == GRAZE_TILE_POLYGON) visit_shape(walk, graze_polygon(0, 0, 0), link->count);
}

static void visit_map(shape_walk *walk, const graze_tiled_map *map)
{
    const graze_tile_map_desc *desc = &map->desc;
    for (int32_t row = 0; row < (int32_t)desc->rows; row++)
        for (int32_t column = 0; column < (int32_t)desc->columns; column++) {
            uint32_t id = 0;
            graze_tile_map_get(map->map, column, row, &id);
            const scene_point cell = {desc->origin_x + (graze_real)column * desc->cell_width,
                                      desc->origin_y + (graze_real)row * desc->cell_height};
            walk->shape.is.owner = &map->tiles[id], walk->shape.is.layer = map->layer;
            for (const graze_tile *link = &desc->tiles[id]; id && link; link = link->more)
                visit_link(walk, desc, link, cell);
        }
}

void level_each_shape(const graze_tiled_level *level, level_visitor *visit, void *context)
{
    shape_walk walk = {visit, .context = context};
    for (uint32_t k = 0; k < level->map_count; k++) visit_map(&walk, &level->maps[k]);
    for (uint32_t k = 0; k < level->shape_count; k++) {
        const graze_shape shape = (walk.shape.is = level->shapes[k]).shape;
        graze_shapes points = {0};
        if (shape.kind == GRAZE_POLYGON)
            graze_outline_points(level->assets->outlines[shape.asset], &points);
        for (uint32_t j = 0; j < points.count; j++)
            walk.corners[j] = (scene_point){shape.x0 + points.x0[j], shape.y0 + points.y0[j]};
        visit_shape(&walk, shape, points.count);
    }
}
