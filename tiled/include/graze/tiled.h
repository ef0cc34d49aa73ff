/* Levels as the Tiled editor saves them: one call turns a .tmx, .tmj or .json map into tile maps
 * and solids. This is the library graze-tiled, which reads files and allocates as it loads.
 *
 * Lengths are the map's pixels, with y down, so up is GRAZE_MINUS_Y. Text is UTF-8. Images are
 * never opened. A level owns all that it points to. */
#ifndef GRAZE_TILED_H
#define GRAZE_TILED_H

#include <graze/mover.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The most of each in a level: bytes, in all its files; files; cells, in all its layers; shapes and
 * corners, counted at each use; and groups within one another. */
#define GRAZE_TILED_MAX_BYTES 0x10000000u
#define GRAZE_TILED_MAX_FILES 4096u
#define GRAZE_TILED_MAX_CELLS 0x4000000u
#define GRAZE_TILED_MAX_SHAPES 0x100000u
#define GRAZE_TILED_MAX_CORNERS 0x800000u
#define GRAZE_TILED_MAX_DEPTH 64u

/* Says what some shapes are. It matches a shape if all of its first five fields that are set do.
 * A class or a property may be the shape's own, or its object's, tile's, tileset's, layer's or a
 * group's; of a property, the first of those counts. With none of the other fields set, it leaves
 * the shape out. */
typedef struct graze_tiled_rule {
    const char *layer; /* the name of its layer, or of a group that this is in */
    const char *class_name;
    const char *property;
    const char *value;  /* of the property; NULL is any but "false", "0" and "" */
    uint8_t drawn_only; /* only shapes drawn on tiles; otherwise a tile with none is full */

    uint8_t solid;
    uint8_t one_way; /* a graze_direction in the map, however a tile is flipped; it is solid too */
    uint8_t droppable; /* with `one_way` */
    uint32_t trigger;  /* the game's own flags; it may be solid as well */
    uint32_t reserved[2];
} graze_tiled_rule;

/* Gives the bytes of a file, which must last until the next call or the end of the load; or NULL.
 */
typedef const void *graze_tiled_reader(const char *path, size_t *size, void *context);

/* Zero in a field, or NULL for the whole, is the default. */
typedef struct graze_tiled_options {
    /* The first that matches a shape decides. With none, tiles are solid where they have shapes. */
    const graze_tiled_rule *rules;
    graze_tiled_reader *read; /* for files that are not on a disk */
    void *context;
    /* With the path of a tileset, a map may also be one layer of its tiles' ids, as CSV. */
    const char *csv_tileset;
    uint32_t rule_count;
    graze_real cell_width; /* scales the level so that a cell is this wide */
    uint8_t editable;      /* its tile maps are */
    uint8_t reserved_flags[3];
    uint32_t reserved[3];
} graze_tiled_options;

/* The map, or a layer, group, tileset, tile or object. Fields that do not apply are zero. */
typedef struct graze_tiled_item {
    const char *name, *class_name; /* never NULL; an object without a class has its tile's */
    /* A layer's group, a tile's tileset, or an object's layer. */
    const struct graze_tiled_item *parent;
    const struct graze_tiled_item *tile;   /* what a tile object shows */
    const void *properties[2];             /* for graze_tiled_property */
    uint32_t id;                           /* as the editor shows it */
    uint32_t gid;                          /* a tile's, as it is stored where it is used */
    graze_real x, y;                       /* an object's position, or a layer's offset */
    graze_real min_x, min_y, max_x, max_y; /* round an object, or the map */
    uint8_t hidden;
    uint8_t reserved_flags[3];
    uint32_t reserved[3];
} graze_tiled_item;

/* A tile layer; or one of its parts, if those of an infinite map lie far apart. Each tile that
 * collides has an id of this map's own for each of its flips, and the rest have 0. */
typedef struct graze_tiled_map {
    graze_tile_map *map;
    graze_tile_map_desc desc;
    const graze_tiled_item *layer;
    const graze_tiled_item *tiles; /* by id */
    const void *reserved[2];
} graze_tiled_map;

/* One shape of an object. */
typedef struct graze_tiled_shape {
    graze_shape shape;
    const graze_tiled_item *owner, *layer;
    uint32_t trigger; /* 0 if it is solid */
    uint8_t one_way, droppable;
    uint8_t reserved_flags[2];
    uint32_t reserved[2];
} graze_tiled_shape;

/* A level that has been loaded. */
typedef struct graze_tiled_level {
    /* All that is solid, for graze_move. A hit's `source` is then an index in `maps`, and on a
     * solid its `index` is one in `shapes`. */
    const graze_scenery *scenery;
    const graze_tiled_map *maps;     /* those with only triggers come last */
    const graze_tiled_shape *shapes; /* the solids, and then the triggers */
    graze_shapes solids, triggers;   /* the same as columns; a trigger's flags are its `layer` */
    const graze_assets *assets;

    const graze_tiled_item *map;
    const graze_tiled_item *const *layers;  /* with the groups, in the file's order */
    const graze_tiled_item *const *objects; /* all, whether they collide or not */
    uint32_t map_count, shape_count, layer_count, object_count;
    graze_real cell_width, cell_height;
} graze_tiled_level;

/* Why a load failed. Both texts are safe to print. */
typedef struct graze_tiled_error {
    char file[1024];
    char cause[508]; /* it begins with the layer, tile or object, if there is one */
    uint32_t line;   /* from 1; 0 if it is not known, as for a value in JSON */
} graze_tiled_error;

/* Loads the map at `path`, with the tilesets and templates that it names.
 * `error` may be NULL. Errors: GRAZE_OUT_OF_RANGE for a file that cannot be read; GRAZE_BAD_VALUE
 * for a damaged one, or a bad option; GRAZE_UNSUPPORTED for a map that is not orthogonal;
 * GRAZE_TOO_LARGE; GRAZE_SELF_CROSSING; GRAZE_NO_MEMORY; GRAZE_NULL_POINTER. */
GRAZE_API graze_status graze_tiled_load(const char *path, const graze_tiled_options *options,
                                        const graze_tiled_level **level, graze_tiled_error *error);

/* Takes what load gave, or NULL. */
GRAZE_API void graze_tiled_destroy(const graze_tiled_level *level);

/* The text of an item's property, or of its template's or its tile's; or NULL. A member of a class
 * is named as in "door.key", and one of a list as in "stops.0". */
GRAZE_API const char *graze_tiled_property(const graze_tiled_item *item, const char *name);

#ifdef __cplusplus
}
#endif

#endif
