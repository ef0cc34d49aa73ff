#include "tiled/palette.h"

#include "tiled/fields.h"

#include <string.h>

/* A tile's links, whose coordinates lie one after another. */
typedef struct link_sink {
    role_sink base;
    graze_real cell_width, cell_height;
    list links, reals, starts;
} link_sink;

static void add_reals(link_sink *sink, const graze_real *reals, uint32_t count)
{
    loader *load = sink->base.load;
    memcpy(gzt_extend(load, &load->kept, &sink->reals, count, sizeof *reals), reals,
           count * sizeof *reals);
}

/* It shares a link with the shape before, if it can. */
static void add_part(link_sink *sink, graze_tile_kind kind, uint32_t count)
{
    const role_sink *role = &sink->base;
    graze_tile *last =
        sink->links.count ? (graze_tile *)sink->links.items + sink->links.count - 1 : NULL;
    if (last && last->kind == kind && kind != GRAZE_TILE_POLYGON &&
        last->count < GRAZE_MAX_TILE_PARTS && last->trigger == role->trigger &&
        last->one_way == role->one_way && last->droppable == role->droppable) {
        last->count = (uint8_t)(last->count + count);
        return;
    }
    APPEND(role->load, &role->load->passing, &sink->starts, uint32_t) = sink->reals.count;
    APPEND(role->load, &role->load->kept, &sink->links, graze_tile) = (graze_tile){
        (uint8_t)kind, (uint8_t)count, role->one_way, role->droppable, .trigger = role->trigger};
}

static void add_polygon(link_sink *sink, graze_shape shape, const graze_outline *outline)
{
    graze_shapes points;
    graze_outline_points(outline, &points);
    if (points.count > UINT8_MAX)
        gzt_refuse(sink->base.load, sink->base.at, GRAZE_TOO_LARGE,
                   "its polygon has %lu points, and the limit in a tile layer is 255",
                   (unsigned long)points.count);
    add_part(sink, GRAZE_TILE_POLYGON, points.count);
    for (uint32_t k = 0; k < points.count; k++)
        add_reals(sink, (graze_real[]){shape.x0 + points.x0[k], shape.y0 + points.y0[k]}, 2);
}

static void take_link_shape(shape_sink *self, graze_shape shape, const graze_outline *outline)
{
    link_sink *sink = (link_sink *)self;
    const graze_real reals[] = {shape.x0, shape.y0, shape.x1, shape.y1, shape.radius};
    if (outline) {
        add_polygon(sink, shape, outline);
    } else if (shape.kind == GRAZE_CIRCLE || shape.kind == GRAZE_POINT) {
        add_part(sink, GRAZE_TILE_CIRCLES, 1);
        add_reals(sink, (graze_real[]){shape.x0, shape.y0, shape.radius}, 3);
    } else if (shape.kind != GRAZE_BOX) {
        add_part(sink, GRAZE_TILE_CAPSULES, 1);
        add_reals(sink, reals, 5);
    } else if (shape.x0 == 0 && shape.y0 == 0 && shape.x1 == sink->cell_width &&
               shape.y1 == sink->cell_height) {
        add_part(sink, GRAZE_TILE_FULL, 0);
    } else {
        add_part(sink, GRAZE_TILE_BOXES, 1);
        add_reals(sink, reals, 4);
    }
}

/* NULL if it does not collide. */
static const graze_tile *links_of_tile(loader *load, palette *table, const tile *shown)
{
    link_sink sink = {{{take_link_shape}, load, .layer = table->layer},
                      gzt_real(load, table->at, load->cell_width * load->scale),
                      .cell_height = gzt_real(load, table->at, load->cell_height * load->scale)};
    const affine scaling = scaled_and_moved((spot){load->scale, load->scale}, (spot){0, 0});
    gzt_trace_tile(&sink.base, shown, gzt_compose(scaling, gzt_tile_in_cell(load, shown)));
    graze_tile *links = sink.links.items;
    for (uint32_t k = 0; k < sink.links.count; k++) {
        if (links[k].count)
            links[k].coordinates =
                (graze_real *)sink.reals.items + ((uint32_t *)sink.starts.items)[k];
        if (k > 0) links[k - 1].more = &links[k];
        table->has_solids |= !links[k].trigger;
    }
    return links;
}

static uint32_t add_to_palette(loader *load, palette *table, graze_tile links,
                               graze_tiled_item item)
{
    if (table->tiles.count > UINT16_MAX)
        gzt_refuse(load, table->at, GRAZE_TOO_LARGE, "over 65,535 different tiles collide in it");
    APPEND(load, &load->kept, &table->tiles, graze_tile) = links;
    APPEND(load, &load->kept, &table->items, graze_tiled_item) = item;
    return table->tiles.count - 1;
}

palette gzt_begin_palette(loader *load, const node *at, const graze_tiled_item *layer)
{
    palette table = {at, .layer = layer};
    json_decref(load->ids_by_gid);
    load->ids_by_gid = json_object();
    gzt_insist(load, load->ids_by_gid);
    add_to_palette(load, &table, (graze_tile){.kind = GRAZE_TILE_EMPTY}, blank_item(NULL));
    return table;
}

static uint32_t id_in_palette(loader *load, palette *table, const chunk *part, int64_t cell)
{
    const uint32_t gid = part->cells[cell];
    char key[9] = "";
    for (int k = 0; k < 8; k++) key[k] = (char)('a' + (gid >> 4 * k & 15));
    const json_t *known = json_object_get(load->ids_by_gid, key);
    if (known) return (uint32_t)json_integer_value(known);

    tile shown;
    if (!gzt_find_tile(load, gid, &shown))
        gzt_refuse(load, table->at, GRAZE_BAD_VALUE,
                   "the tile in cell %lld,%lld is in no tileset: its gid is %lu",
                   column_of(part, cell), row_of(part, cell), (unsigned long)(gid & GID_MASK));
    const graze_tile *links = links_of_tile(load, table, &shown);
    const uint32_t id = links ? add_to_palette(load, table, *links, shown.item) : 0;
    gzt_insist(load, json_object_set_new_nocheck(load->ids_by_gid, key, json_integer(id)) == 0);
    return id;
}

bool gzt_paint_chunk(loader *load, palette *table, const chunk *part)
{
    uint32_t last_gid = 0, id = 0, any = 0;
    for (int64_t cell = 0; cell < part->columns * part->rows; cell++) {
        const uint32_t gid = part->cells[cell];
        if (gid != last_gid) id = gid & GID_MASK ? id_in_palette(load, table, part, cell) : 0;
        if (id != gid) part->cells[cell] = id;
        last_gid = gid, any |= id;
    }
    return any;
}
