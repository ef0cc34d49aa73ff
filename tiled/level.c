/* The public calls, and the walk through a map's layers. */
#include "tiled/fields.h"
#include "tiled/files.h"
#include "tiled/objects.h"
#include "tiled/tile_layers.h"

#include <string.h>

/* A level, and what it owns. */
typedef struct owned_level {
    graze_tiled_level level;
    pool blocks;
    json_t *json;
} owned_level;

static void read_layers(loader *load, const node *holder, const graze_tiled_item *group,
                        affine frame, uint32_t depth)
{
    enum { TILES, OBJECTS, IMAGE, GROUP };
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer", "group", NULL};
    if (depth > GRAZE_TILED_MAX_DEPTH)
        gzt_refuse(load, holder, GRAZE_TOO_LARGE, "groups are nested over %u deep",
                   GRAZE_TILED_MAX_DEPTH);
    const json_t *layers = gzt_list(load, holder, "layers");
    for (size_t k = 0; k < json_array_size(layers); k++) {
        const node at = gzt_child(load, holder, json_array_get(layers, k), "layer");
        const spot offset = {gzt_number(load, &at, "offsetx", 0),
                             gzt_number(load, &at, "offsety", 0)};
        const affine own = gzt_compose(frame, scaled_and_moved((spot){1, 1}, offset));
        graze_tiled_item *layer = gzt_keep_item(load, blank_item(group));
        APPEND(load, &load->kept, &load->layers, const graze_tiled_item *) = layer;
        gzt_read_item(load, &at, "class", layer);
        layer->x = gzt_real(load, &at, own.origin.x), layer->y = gzt_real(load, &at, own.origin.y);
        const uint32_t type = gzt_choice(load, &at, "type", types);
        if (type == TILES) gzt_read_tile_layer(load, &at, layer, own);
        if (type == OBJECTS) gzt_read_object_layer(load, &at, layer, own);
        if (type == GROUP) read_layers(load, &at, layer, own, depth + 1);
    }
}

static void read_map(loader *load, const node *root, graze_tiled_level *level)
{
    const char *orientation = gzt_text(load, root, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0)
        gzt_refuse(load, root, GRAZE_UNSUPPORTED,
                   "the map is %s, and only orthogonal ones are read",
                   gzt_snippet(orientation, strlen(orientation)).text);
    gzt_read_tilesets(load, root);
    load->scale =
        load->options.cell_width > 0 ? double_of(load->options.cell_width) / load->cell_width : 1;
    const spot cell = {load->cell_width * load->scale, load->cell_height * load->scale};
    level->cell_width = gzt_real(load, root, cell.x),
    level->cell_height = gzt_real(load, root, cell.y);

    level->map = load->map = gzt_keep_item(load, blank_item(NULL));
    gzt_read_item(load, root, "class", load->map);
    load->is_infinite = gzt_flag(load, root, "infinite", false);
    if (!load->is_infinite) {
        load->map->max_x = gzt_real(
            load, root, cell.x * (double)gzt_whole(load, root, "width", 0, INT32_MAX, NEEDED));
        load->map->max_y = gzt_real(
            load, root, cell.y * (double)gzt_whole(load, root, "height", 0, INT32_MAX, NEEDED));
    }
    read_layers(load, root, NULL, scaled_and_moved((spot){load->scale, load->scale}, (spot){0, 0}),
                0);
}

static void finish_level(loader *load, graze_tiled_level *level)
{
    const uint32_t solid_maps = load->solid_maps.count;
    graze_scenery *scenery = gzt_take(load, &load->kept, solid_maps + 1, sizeof *scenery);
    level->scenery = scenery;
    level->maps = gzt_join(load, &load->solid_maps, &load->trigger_maps, sizeof *level->maps);
    level->map_count = solid_maps + load->trigger_maps.count;
    for (uint32_t k = 0; k < solid_maps; k++)
        scenery[k] = (graze_scenery){level->maps[k].map,
                                     .more = k + 1 < solid_maps ? &scenery[k + 1] : NULL};
    gzt_finish_shapes(load, level, scenery);
    level->layers = load->layers.items, level->layer_count = load->layers.count;
    level->objects = load->objects.items, level->object_count = load->objects.count;
}

static void check_options(loader *load, const node *file)
{
    const graze_tiled_options *options = &load->options;
    for (int k = 0; k < 3; k++)
        if (options->reserved[k] || options->reserved_flags[k])
            gzt_refuse(load, file, GRAZE_BAD_VALUE, "the options' reserved space is not zero");
    if (!(options->cell_width >= 0 && options->cell_width <= GRAZE_RANGE))
        gzt_refuse(load, file, GRAZE_BAD_VALUE,
                   "the option cell_width is negative or out of range");
    gzt_check_rules(load, file);
}

/* NULL if it is refused. */
static owned_level *load_level(loader *load, const char *path)
{
    if (setjmp(load->way_out)) return NULL;
    const node file = {.file = path};
    check_options(load, &file);
    load->kept_json = json_array(), load->working_json = json_array();
    gzt_insist(load, load->kept_json && load->working_json);
    load->shared_files = gzt_hold(load, load->working_json, json_object());
    load->outline_room =
        gzt_take(load, &load->working, GRAZE_OUTLINE_SIZE(GRAZE_MAX_OUTLINE_POINTS), 1);

    owned_level *made = gzt_take(load, &load->kept, 1, sizeof *made);
    const node root = gzt_read_document(load, &file, path, "map");
    gzt_drain(&load->passing);
    read_map(load, &root, &made->level);
    finish_level(load, &made->level);
    made->blocks = load->kept, made->json = load->kept_json;
    return made;
}

graze_status graze_tiled_load(const char *path, const graze_tiled_options *options,
                              const graze_tiled_level **level, graze_tiled_error *error)
{
    graze_tiled_error unwanted;
    loader load = {.error = error ? error : &unwanted};
    *load.error = (graze_tiled_error){.line = 0};
    if (!path || !level) {
        snprintf(load.error->cause, sizeof load.error->cause, "%s",
                 graze_status_message(GRAZE_NULL_POINTER));
        return GRAZE_NULL_POINTER;
    }
    if (options) load.options = *options;
    owned_level *made = load_level(&load, path);
    gzt_drain(&load.passing);
    gzt_drain(&load.working);
    json_decref(load.working_json);
    json_decref(load.ids_by_gid);
    if (made) {
        *level = &made->level;
    } else {
        gzt_drain(&load.kept);
        json_decref(load.kept_json);
    }
    return load.status;
}

void graze_tiled_destroy(const graze_tiled_level *level)
{
    if (!level) return;
    owned_level owned = *(const owned_level *)level;
    json_decref(owned.json);
    gzt_drain(&owned.blocks);
}
