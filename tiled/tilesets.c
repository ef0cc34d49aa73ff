#include "tiled/tilesets.h"

#include "tiled/fields.h"
#include "tiled/files.h"

#include <math.h>
#include <stdlib.h>

struct tileset {
    tile plain;  /* what a tile is that the file says nothing about */
    tile *tiles; /* the rest, by ascending id */
    size_t tile_count;
    uint32_t plain_count; /* the ids below this are all tiles */
    spot offset;
    spot anchor; /* where a tile object's position is, as shares of its size */
    bool fills_cell, keeps_aspect;
};

typedef struct numbered_tileset {
    uint32_t first_gid;
    const tileset *set;
} numbered_tileset;

static double read_size(loader *load, const node *at, const char *key, const char *other_key,
                        double otherwise)
{
    int64_t size = gzt_whole(load, at, key, 0, INT32_MAX, 0);
    if (size == 0) size = gzt_whole(load, at, other_key, 0, INT32_MAX, 0);
    return size ? (double)size : otherwise;
}

static const node *keep_node(loader *load, node at)
{
    node *kept = gzt_take(load, &load->working, 1, sizeof at);
    *kept = at;
    return kept;
}

static tile read_tile(loader *load, const tileset *set, json_t *json)
{
    tile made = set->plain;
    const node *at = made.at = keep_node(load, gzt_child(load, set->plain.at, json, "tile"));
    gzt_whole(load, at, "id", 0, GID_MASK, NEEDED);
    gzt_read_item(load, at, "type", &made.item);
    made.size.x = read_size(load, at, "width", "imagewidth", made.size.x);
    made.size.y = read_size(load, at, "height", "imageheight", made.size.y);
    if (!field_of(at, "objectgroup")) return made;

    const node group = gzt_child(load, at, field_of(at, "objectgroup"), "objectgroup");
    const json_t *objects = gzt_list(load, &group, "objects");
    gzt_spend(load, at, SHAPES, json_array_size(objects));
    drawing *shapes = gzt_take(load, &load->working, json_array_size(objects), sizeof *shapes);
    for (made.shapes = shapes; made.shape_count < json_array_size(objects); made.shape_count++) {
        const node shape = gzt_child(load, at, json_array_get(objects, made.shape_count), "shape");
        const object read = gzt_read_object(load, &shape);
        if (read.shows.set) gzt_refuse(load, &shape, GRAZE_UNSUPPORTED, "it is itself a tile");
        shapes[made.shape_count] = read.drawn;
    }
    return made;
}

static int compare_tiles(const void *a, const void *b)
{
    const uint32_t first = ((const tile *)a)->item.id, second = ((const tile *)b)->item.id;
    return (first > second) - (first < second);
}

static void read_placing(loader *load, const node *at, tileset *set)
{
    static const char *const anchors[] = {"unspecified", "topleft",     "top",   "topright",
                                          "left",        "center",      "right", "bottomleft",
                                          "bottom",      "bottomright", NULL};
    static const char *const sizes[] = {"tile", "grid", NULL};
    static const char *const fills[] = {"stretch", "preserve-aspect-fit", NULL};
    const uint32_t anchor = gzt_choice(load, at, "objectalignment", anchors);
    const uint32_t column = anchor ? (anchor - 1) % 3 : 0, row = anchor ? (anchor - 1) / 3 : 2;
    set->anchor = (spot){column / 2.0, row / 2.0};
    set->fills_cell = gzt_choice(load, at, "tilerendersize", sizes);
    set->keeps_aspect = gzt_choice(load, at, "fillmode", fills);
    if (!field_of(at, "tileoffset")) return;
    const node offset = gzt_child(load, at, field_of(at, "tileoffset"), "tileoffset");
    set->offset.x = gzt_number(load, &offset, "x", 0);
    set->offset.y = gzt_number(load, &offset, "y", 0);
}

static const void *read_tileset(loader *load, const node *at)
{
    tileset *set = gzt_take(load, &load->working, 1, sizeof *set);
    graze_tiled_item item = blank_item(NULL);
    gzt_read_item(load, at, "class", &item);
    set->plain = (tile){blank_item(gzt_keep_item(load, item)), set, .at = at};
    const bool is_one_image = field_of(at, "image");
    set->plain.size.x = fmax(1, (double)gzt_whole(load, at, "tilewidth", 0, INT32_MAX, NEEDED));
    set->plain.size.y = fmax(1, (double)gzt_whole(load, at, "tileheight", 0, INT32_MAX, NEEDED));
    read_placing(load, at, set);

    const json_t *tiles = gzt_list(load, at, "tiles");
    set->tile_count = json_array_size(tiles);
    gzt_spend(load, at, SHAPES, set->tile_count);
    set->tiles = gzt_take(load, &load->working, set->tile_count, sizeof *set->tiles);
    bool is_collection = false;
    for (size_t k = 0; k < set->tile_count; k++) {
        set->tiles[k] = read_tile(load, set, json_array_get(tiles, k));
        is_collection |= !is_one_image && field_of(set->tiles[k].at, "image");
    }
    qsort(set->tiles, set->tile_count, sizeof *set->tiles, compare_tiles);
    for (size_t k = 1; k < set->tile_count; k++)
        if (compare_tiles(&set->tiles[k - 1], &set->tiles[k]) == 0)
            gzt_refuse(load, set->tiles[k].at, GRAZE_BAD_VALUE, "two tiles have this id");
    /* Old files give no count, and neither does one that was saved while its image was missing. */
    const uint32_t count = (uint32_t)gzt_whole(load, at, "tilecount", 0, UINT32_MAX, 0);
    set->plain_count = is_collection ? 0 : count ? count : UINT32_MAX;
    return set;
}

static numbered_tileset read_reference(loader *load, const node *parent, json_t *json)
{
    const node *at = keep_node(load, gzt_child(load, parent, json, "tileset"));
    const uint32_t first_gid = (uint32_t)gzt_whole(load, at, "firstgid", 1, GID_MASK, NEEDED);
    const char *source = gzt_text(load, at, "source", NULL);
    if (!source) return (numbered_tileset){first_gid, read_tileset(load, at)};
    const char *path = gzt_path_from(load, at, source);
    return (numbered_tileset){first_gid, gzt_shared_file(load, at, path, "tileset", read_tileset)};
}

void gzt_read_tilesets(loader *load, const node *map)
{
    if (field_of(map, "@csv") && load->options.csv_tileset) {
        const tileset *set =
            gzt_shared_file(load, map, load->options.csv_tileset, "tileset", read_tileset);
        APPEND(load, &load->working, &load->tilesets, numbered_tileset) =
            (numbered_tileset){1, set};
        load->cell_width = set->plain.size.x, load->cell_height = set->plain.size.y;
        return;
    }
    load->cell_width = (double)gzt_whole(load, map, "tilewidth", 1, INT32_MAX, NEEDED);
    load->cell_height = (double)gzt_whole(load, map, "tileheight", 1, INT32_MAX, NEEDED);
    const json_t *sets = gzt_list(load, map, "tilesets");
    for (uint32_t k = 0, last_gid = 0; k < json_array_size(sets); k++) {
        const numbered_tileset next = read_reference(load, map, json_array_get(sets, k));
        if (next.first_gid < last_gid)
            gzt_refuse(load, map, GRAZE_BAD_VALUE, "its tilesets are not in order of firstgid");
        APPEND(load, &load->working, &load->tilesets, numbered_tileset) = next;
        last_gid = next.first_gid;
        gzt_drain(&load->passing);
    }
}

static bool find_among(const numbered_tileset *sets, uint32_t count, uint32_t gid, tile *found)
{
    for (uint32_t half; (half = count / 2) > 0; count -= half)
        if (sets[half].first_gid <= (gid & GID_MASK)) sets += half;
    if (count == 0 || sets->first_gid > (gid & GID_MASK)) return false;
    const tileset *set = sets->set;
    *found = set->plain;
    found->item.id = (gid & GID_MASK) - sets->first_gid;
    const tile *known = bsearch(found, set->tiles, set->tile_count, sizeof *known, compare_tiles);
    if (known) *found = *known;
    found->item.gid = gid;
    return known || found->item.id < set->plain_count;
}

bool gzt_find_tile(const loader *load, uint32_t gid, tile *found)
{
    return find_among(load->tilesets.items, load->tilesets.count, gid, found);
}

static void read_object_over(loader *load, const node *at, const numbered_tileset *sets,
                             uint32_t count, object *made)
{
    gzt_read_drawing(load, at, &made->drawn);
    const uint32_t gid = (uint32_t)gzt_whole(load, at, "gid", 0, UINT32_MAX, 0);
    if (gid && !find_among(sets, count, gid, &made->shows))
        gzt_refuse(load, at, GRAZE_BAD_VALUE, "its tile, %lu, is in no tileset",
                   (unsigned long)(gid & GID_MASK));
}

static const void *read_template(loader *load, const node *root)
{
    object *made = gzt_take(load, &load->working, 1, sizeof *made);
    made->drawn.item = blank_item(NULL);
    json_t *reference = field_of(root, "tileset");
    const numbered_tileset own =
        reference ? read_reference(load, root, reference) : (numbered_tileset){0};
    const node at = gzt_child(load, root, field_of(root, "object"), "object");
    read_object_over(load, &at, &own, reference != NULL, made);
    return made;
}

object gzt_read_object(loader *load, const node *at)
{
    object made = {.drawn.item = blank_item(NULL)};
    const char *name = gzt_text(load, at, "template", "");
    if (*name)
        made = *(const object *)gzt_shared_file(load, at, gzt_path_from(load, at, name), "template",
                                                read_template);
    read_object_over(load, at, load->tilesets.items, load->tilesets.count, &made);
    return made;
}

/* The picture is scaled to fill a box, shifted by the tileset's offset, and flipped about its
 * middle. If that lays it on its side, it keeps its corner at the bottom left. */
static affine tile_in_box(const tile *shown, spot corner, spot size)
{
    const tileset *set = shown->set;
    const uint32_t gid = shown->item.gid;
    spot scale = {size.x / shown->size.x, size.y / shown->size.y};
    if (set->keeps_aspect) scale.x = scale.y = fmin(scale.x, scale.y);
    const double shift = gid & GRAZE_FLIP_DIAGONAL ? (size.y - size.x) / 2 : 0;
    const spot middle = {corner.x + size.x / 2 + set->offset.x * scale.x + shift,
                         corner.y + size.y / 2 + set->offset.y * scale.y + shift};
    const spot signs = {gid & GRAZE_FLIP_X ? -1 : 1, gid & GRAZE_FLIP_Y ? -1 : 1};
    affine flip = scaled_and_moved(signs, middle);
    if (gid & GRAZE_FLIP_DIAGONAL) flip = (affine){flip.y_axis, flip.x_axis, middle};
    const spot centring = {-scale.x * shown->size.x / 2, -scale.y * shown->size.y / 2};
    return gzt_compose(flip, scaled_and_moved(scale, centring));
}

affine gzt_tile_in_cell(const loader *load, const tile *shown)
{
    const spot size =
        shown->set->fills_cell ? (spot){load->cell_width, load->cell_height} : shown->size;
    return tile_in_box(shown, (spot){0, load->cell_height - size.y}, size);
}

affine gzt_tile_in_object(const tile *shown, spot size)
{
    size = (spot){size.x != 0 ? size.x : shown->size.x, size.y != 0 ? size.y : shown->size.y};
    return tile_in_box(
        shown, (spot){-shown->set->anchor.x * size.x, -shown->set->anchor.y * size.y}, size);
}
