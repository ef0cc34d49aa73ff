#include "tiled/objects.h"

#include "tiled/fields.h"

typedef struct loose_sink {
    role_sink base;
    const graze_tiled_item *owner;
} loose_sink;

static void take_loose_shape(shape_sink *self, graze_shape shape, const graze_outline *outline)
{
    const loose_sink *sink = (const loose_sink *)self;
    const role_sink *role = &sink->base;
    loader *load = role->load;
    if (outline) {
        graze_shapes points;
        graze_outline_points(outline, &points);
        const size_t size = graze_outline_size(points.count);
        void *memory = gzt_take(load, &load->kept, size, 1);
        shape.asset = load->outlines.count;
        const graze_status status =
            graze_outline_init(memory, size, points.x0, points.y0, points.count,
                               &APPEND(load, &load->kept, &load->outlines, const graze_outline *));
        if (status != GRAZE_OK)
            gzt_refuse(load, role->at, status, "%s", graze_status_message(status));
    }
    APPEND(load, &load->working, role->trigger ? &load->triggers : &load->solids,
           graze_tiled_shape) =
        (graze_tiled_shape){shape,         sink->owner,   role->layer,
                            role->trigger, role->one_way, .droppable = role->droppable};
}

void gzt_add_loose_tile(loader *load, const graze_tiled_item *layer, const graze_tiled_item *owner,
                        const tile *shown, affine frame)
{
    loose_sink sink = {{{take_loose_shape}, load, layer, .object = owner}, owner};
    gzt_trace_tile(&sink.base, shown, frame);
}

void gzt_cover(loader *load, const graze_tiled_item *item)
{
    graze_tiled_item *map = load->map;
    const bool is_first = !load->has_bounds;
    if (is_first || item->min_x < map->min_x) map->min_x = item->min_x;
    if (is_first || item->min_y < map->min_y) map->min_y = item->min_y;
    if (is_first || item->max_x > map->max_x) map->max_x = item->max_x;
    if (is_first || item->max_y > map->max_y) map->max_y = item->max_y;
    load->has_bounds = true;
}

static const graze_tiled_item *add_object(loader *load, const node *at,
                                          const graze_tiled_item *layer, affine frame)
{
    const object read = gzt_read_object(load, at);
    graze_tiled_item *item = gzt_keep_item(load, read.drawn.item);
    APPEND(load, &load->kept, &load->objects, const graze_tiled_item *) = item;
    frame = gzt_compose(frame, gzt_frame_of(&read.drawn));
    item->parent = layer;
    item->x = gzt_real(load, at, frame.origin.x), item->y = gzt_real(load, at, frame.origin.y);
    if (!read.shows.set) {
        loose_sink sink = {{{take_loose_shape}, load, .layer = layer}, item};
        gzt_bound_item(load, &read.drawn, frame, item);
        gzt_trace_object(&sink.base, &read.drawn, frame);
        return item;
    }
    const drawing picture = picture_of(&read.shows, at);
    frame = gzt_compose(frame, gzt_tile_in_object(&read.shows, read.drawn.size));
    item->tile = gzt_keep_item(load, read.shows.item);
    if (!*item->class_name) item->class_name = item->tile->class_name;
    gzt_bound_item(load, &picture, frame, item);
    gzt_add_loose_tile(load, layer, item, &read.shows, frame);
    return item;
}

void gzt_read_object_layer(loader *load, const node *at, const graze_tiled_item *layer,
                           affine frame)
{
    const json_t *objects = gzt_list(load, at, "objects");
    for (size_t k = 0; k < json_array_size(objects); k++) {
        const node each = gzt_child(load, at, json_array_get(objects, k), "object");
        const graze_tiled_item *added = add_object(load, &each, layer, frame);
        if (load->is_infinite) gzt_cover(load, added);
        gzt_drain(&load->passing);
    }
}

static graze_shapes columns_of_shapes(loader *load, const graze_tiled_shape *rows, size_t count,
                                      const graze_assets *assets)
{
    graze_real *reals = gzt_take(load, &load->kept, 5 * count, sizeof *reals);
    uint32_t *words = gzt_take(load, &load->kept, 2 * count, sizeof *words);
    uint8_t *kinds = gzt_take(load, &load->kept, count, 1);
    for (size_t k = 0; k < count; k++) {
        const graze_shape *shape = &rows[k].shape;
        const graze_real row[] = {shape->x0, shape->y0, shape->x1, shape->y1, shape->radius};
        for (size_t column = 0; column < 5; column++) reals[column * count + k] = row[column];
        words[k] = shape->asset, words[count + k] = rows[k].trigger;
        kinds[k] = (uint8_t)shape->kind;
    }
    graze_shapes view = graze_capsules(reals, reals + count, reals + 2 * count, reals + 3 * count,
                                       reals + 4 * count, (uint32_t)count);
    view.kind = GRAZE_MIXED, view.kinds = kinds;
    view.asset = words, view.assets = assets;
    if (count && rows->trigger) view.layer = words + count;
    return view;
}

static void give_solids(loader *load, const graze_tiled_level *level, graze_scenery *scenery)
{
    const uint32_t count = level->solids.count;
    uint8_t *one_way = gzt_take(load, &load->kept, count, 2), *droppable = one_way + count;
    for (uint32_t k = 0; k < count; k++) {
        one_way[k] = level->shapes[k].one_way, droppable[k] = level->shapes[k].droppable;
        /* Every move checks these columns from end to end, so they are given only if needed. */
        if (one_way[k]) scenery->one_way = one_way, scenery->droppable = droppable;
    }
    const size_t size = graze_grid_size(count);
    graze_grid *grid = NULL;
    gzt_insist(load, graze_grid_init(gzt_take(load, &load->kept, size, 1), size, count, &grid) ==
                             GRAZE_OK &&
                         graze_grid_build(grid, &level->solids, &(graze_options){.swept = 1}) ==
                             GRAZE_OK);
    scenery->solids = &level->solids, scenery->grid = grid;
}

void gzt_finish_shapes(loader *load, graze_tiled_level *level, graze_scenery *scenery)
{
    const uint32_t solids = load->solids.count, triggers = load->triggers.count;
    const graze_tiled_shape *rows = gzt_join(load, &load->solids, &load->triggers, sizeof *rows);
    graze_assets *assets = gzt_take(load, &load->kept, 1, sizeof *assets);
    assets->outlines = load->outlines.items, assets->outline_count = load->outlines.count;
    level->shapes = rows, level->shape_count = solids + triggers, level->assets = assets;
    level->solids = columns_of_shapes(load, rows, solids, assets);
    level->triggers = columns_of_shapes(load, rows + solids, triggers, assets);
    if (solids) give_solids(load, level, scenery);
}
