/* Written by scripts/generate. What the Tiled loader adds, in floats and without the preprocessor
 * or inline functions, for LuaJIT's ffi.cdef, Python's cffi and their kin. The C headers explain
 * it. */
/* clang-format off */

enum { GRAZE_TILED_MAX_BYTES = 0x10000000 };
enum { GRAZE_TILED_MAX_FILES = 4096 };
enum { GRAZE_TILED_MAX_CELLS = 0x4000000 };
enum { GRAZE_TILED_MAX_SHAPES = 0x100000 };
enum { GRAZE_TILED_MAX_CORNERS = 0x800000 };
enum { GRAZE_TILED_MAX_DEPTH = 64 };

typedef struct graze_tiled_rule graze_tiled_rule;
struct graze_tiled_rule {
    const char *layer;
    const char *class_name;
    const char *property;
    const char *value;
    uint8_t drawn_only;
    uint8_t solid;
    uint8_t one_way;
    uint8_t droppable;
    uint32_t trigger;
    uint32_t reserved[2];
};

typedef const void *graze_tiled_reader(const char *path, size_t *size, void *context);

typedef struct graze_tiled_options graze_tiled_options;
struct graze_tiled_options {
    const graze_tiled_rule *rules;
    graze_tiled_reader *read;
    void *context;
    const char *csv_tileset;
    uint32_t rule_count;
    graze_real cell_width;
    uint8_t editable;
    uint8_t reserved_flags[3];
    uint32_t reserved[3];
};

typedef struct graze_tiled_item graze_tiled_item;
struct graze_tiled_item {
    const char *name;
    const char *class_name;
    const graze_tiled_item *parent;
    const graze_tiled_item *tile;
    const void *properties[2];
    uint32_t id;
    uint32_t gid;
    graze_real x;
    graze_real y;
    graze_real min_x;
    graze_real min_y;
    graze_real max_x;
    graze_real max_y;
    uint8_t hidden;
    uint8_t reserved_flags[3];
    uint32_t reserved[3];
};

typedef struct graze_tiled_map graze_tiled_map;
struct graze_tiled_map {
    graze_tile_map *map;
    graze_tile_map_desc desc;
    const graze_tiled_item *layer;
    const graze_tiled_item *tiles;
    const void *reserved[2];
};

typedef struct graze_tiled_shape graze_tiled_shape;
struct graze_tiled_shape {
    graze_shape shape;
    const graze_tiled_item *owner;
    const graze_tiled_item *layer;
    uint32_t trigger;
    uint8_t one_way;
    uint8_t droppable;
    uint8_t reserved_flags[2];
    uint32_t reserved[2];
};

typedef struct graze_tiled_level graze_tiled_level;
struct graze_tiled_level {
    const graze_scenery *scenery;
    const graze_tiled_map *maps;
    const graze_tiled_shape *shapes;
    graze_shapes solids;
    graze_shapes triggers;
    const graze_assets *assets;
    const graze_tiled_item *map;
    const graze_tiled_item *const *layers;
    const graze_tiled_item *const *objects;
    uint32_t map_count;
    uint32_t shape_count;
    uint32_t layer_count;
    uint32_t object_count;
    graze_real cell_width;
    graze_real cell_height;
};

typedef struct graze_tiled_error graze_tiled_error;
struct graze_tiled_error {
    char file[1024];
    char cause[508];
    uint32_t line;
};

graze_status graze_tiled_load(const char *path, const graze_tiled_options *options,
    const graze_tiled_level **level, graze_tiled_error *error);
void graze_tiled_destroy(const graze_tiled_level *level);
const char *graze_tiled_property(const graze_tiled_item *item, const char *name);
