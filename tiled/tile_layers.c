#include "tiled/tile_layers.h"

#include "tiled/fields.h"
#include "tiled/objects.h"
#include "tiled/palette.h"

#include <string.h>

typedef struct tile_layer {
    loader *load;
    affine frame;
    palette table;
} tile_layer;

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }
static int64_t most(int64_t a, int64_t b) { return a > b ? a : b; }

/* It has no cells. */
static chunk chunk_round(const chunk *parts, size_t count)
{
    chunk all = {parts->column, parts->row, 0, 0, NULL};
    for (const chunk *part = parts; part < parts + count; part++)
        all.column = least(all.column, part->column), all.row = least(all.row, part->row);
    for (const chunk *part = parts; part < parts + count; part++) {
        all.columns = most(all.columns, part->column + part->columns - all.column);
        all.rows = most(all.rows, part->row + part->rows - all.row);
    }
    return all;
}

static affine frame_of_cell(const tile_layer *layer, int64_t column, int64_t row)
{
    const spot corner = {(double)column * layer->load->cell_width,
                         (double)row * layer->load->cell_height};
    return gzt_compose(layer->frame, scaled_and_moved((spot){1, 1}, corner));
}

static const uint8_t *lay_cells(loader *load, const chunk *all, const chunk *parts, size_t count,
                                size_t cell_size)
{
    void *cells = gzt_take(load, &load->kept, (size_t)(all->columns * all->rows), cell_size);
    for (const chunk *part = parts; part < parts + count; part++)
        for (int64_t row = 0; row < part->rows; row++) {
            const uint32_t *ids = part->cells + row * part->columns;
            const int64_t first =
                (part->row + row - all->row) * all->columns + part->column - all->column;
            for (int64_t k = 0; k < part->columns; k++)
                if (cell_size == 1)
                    ((uint8_t *)cells)[first + k] = (uint8_t)ids[k];
                else
                    ((uint16_t *)cells)[first + k] = (uint16_t)ids[k];
        }
    return cells;
}

static _Noreturn void refuse_map(const tile_layer *layer, const graze_tiled_map *made)
{
    graze_tile_map_error error;
    const graze_status status = graze_tile_map_check(&made->desc, &error);
    tile shown;
    const bool names_tile =
        error.tile > 0 && gzt_find_tile(layer->load, made->tiles[error.tile].gid, &shown);
    gzt_refuse(layer->load, names_tile ? shown.at : layer->table.at, status, "%s", error.cause);
}

static void add_map(const tile_layer *layer, const chunk *all, const chunk *parts, size_t count)
{
    loader *load = layer->load;
    const palette *table = &layer->table;
    const node *at = table->at;
    const size_t cell_size = table->tiles.count > UINT8_MAX + 1 ? 2 : 1;
    const spot origin = frame_of_cell(layer, all->column, all->row).origin;
    graze_tiled_map made = {.layer = table->layer, .tiles = table->items.items};
    gzt_spend(load, at, MAP_BYTES, (uint64_t)(all->columns * all->rows) * cell_size);
    made.desc =
        (graze_tile_map_desc){.columns = (uint32_t)all->columns,
                              .rows = (uint32_t)all->rows,
                              .origin_x = gzt_real(load, at, origin.x),
                              .origin_y = gzt_real(load, at, origin.y),
                              .cell_width = gzt_real(load, at, load->cell_width * load->scale),
                              .cell_height = gzt_real(load, at, load->cell_height * load->scale),
                              .cells = lay_cells(load, all, parts, count, cell_size),
                              .tiles = table->tiles.items,
                              .tile_count = table->tiles.count,
                              .editable = load->options.editable,
                              .cell_bits = (uint8_t)(8 * cell_size)};
    const size_t size = graze_tile_map_size(&made.desc);
    gzt_spend(load, at, MAP_BYTES, size);
    if (graze_tile_map_init(gzt_take(load, &load->kept, size, 1), size, &made.desc, &made.map) !=
        GRAZE_OK)
        refuse_map(layer, &made);
    APPEND(load, &load->working, table->has_solids ? &load->solid_maps : &load->trigger_maps,
           graze_tiled_map) = made;
}

static void add_loose_tiles(const tile_layer *layer, const chunk *part)
{
    const graze_tiled_item *items = layer->table.items.items;
    for (int64_t cell = 0; cell < part->columns * part->rows; cell++) {
        const graze_tiled_item *item = &items[part->cells[cell]];
        tile shown;
        if (!gzt_find_tile(layer->load, item->gid, &shown)) continue;
        const affine frame = frame_of_cell(layer, column_of(part, cell), row_of(part, cell));
        gzt_add_loose_tile(layer->load, layer->table.layer, item, &shown,
                           gzt_compose(frame, gzt_tile_in_cell(layer->load, &shown)));
    }
}

/* Whether one map would be too large, or nearly all empty. */
static bool is_scattered(const chunk *all, const chunk *parts, size_t count)
{
    enum { SMALL_MAP = 1 << 20, SPARSEST = 16 };
    if (most(all->columns, all->rows) > GRAZE_MAX_MAP_SIDE) return true;
    int64_t cells = 0;
    for (size_t k = 0; k < count; k++) cells += parts[k].columns * parts[k].rows;
    return all->columns * all->rows > most(SMALL_MAP, SPARSEST * cells);
}

/* Brings forward those that begin in the first half of the longer side, and counts them. */
static size_t halve_chunks(const chunk *all, chunk *parts, size_t count)
{
    size_t first_half = 0;
    for (chunk *part = parts; part < parts + count; part++) {
        const chunk own = *part;
        if (all->columns > all->rows ? own.column - all->column < all->columns / 2
                                     : own.row - all->row < all->rows / 2)
            *part = parts[first_half], parts[first_half++] = own;
    }
    return first_half;
}

/* A scenery has room for only so many maps. The tiles of any more become loose shapes. */
static void add_chunks(const tile_layer *layer, chunk *parts, size_t count)
{
    const chunk all = chunk_round(parts, count);
    const size_t first_half =
        is_scattered(&all, parts, count) ? halve_chunks(&all, parts, count) : count;
    if (layer->table.has_solids && layer->load->solid_maps.count == GRAZE_MAX_SCENERY) {
        for (size_t k = 0; k < count; k++) add_loose_tiles(layer, &parts[k]);
    } else if (first_half > 0 && first_half < count) {
        add_chunks(layer, parts, first_half);
        add_chunks(layer, parts + first_half, count - first_half);
    } else {
        add_map(layer, &all, parts, count);
    }
}

static void cover_chunk(const tile_layer *layer, const chunk *part)
{
    const spot low = frame_of_cell(layer, part->column, part->row).origin;
    const spot high =
        frame_of_cell(layer, part->column + part->columns, part->row + part->rows).origin;
    const node *at = layer->table.at;
    gzt_cover(layer->load, &(graze_tiled_item){.min_x = gzt_real(layer->load, at, low.x),
                                               .min_y = gzt_real(layer->load, at, low.y),
                                               .max_x = gzt_real(layer->load, at, high.x),
                                               .max_y = gzt_real(layer->load, at, high.y)});
}

/* In XML, an infinite layer with no chunks has only blanks. */
static bool is_blank(const json_t *data)
{
    const char *text = json_string_value(data);
    return !data || (text && !text[strspn(text, " \t\r\n")]);
}

void gzt_read_tile_layer(loader *load, const node *at, const graze_tiled_item *item, affine frame)
{
    tile_layer layer = {load, frame, gzt_begin_palette(load, at, item)};
    const json_t *chunks = gzt_list(load, at, "chunks");
    const bool is_whole = !chunks && !(load->is_infinite && is_blank(field_of(at, "data")));
    list parts = {0};
    for (size_t k = 0; k < (is_whole ? 1 : json_array_size(chunks)); k++) {
        const node piece = is_whole ? *at : gzt_child(load, at, json_array_get(chunks, k), "chunk");
        const chunk part = gzt_read_chunk(load, at, &piece);
        if (load->is_infinite) cover_chunk(&layer, &part);
        if (gzt_paint_chunk(load, &layer.table, &part))
            APPEND(load, &load->passing, &parts, chunk) = part;
    }
    if (parts.count) add_chunks(&layer, parts.items, parts.count);
    gzt_drain(&load->passing);
}
