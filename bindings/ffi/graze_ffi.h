/* Written by scripts/generate. The API, in floats and without the preprocessor or inline functions,
 * for LuaJIT's ffi.cdef, Python's cffi and their kin. The C headers explain it. */
/* clang-format off */

enum { GRAZE_VERSION_MAJOR = 1 };
enum { GRAZE_VERSION_MINOR = 1 };
enum { GRAZE_VERSION_PATCH = 0 };
enum { GRAZE_MAX_CAPACITY = 0x1000000 };
enum { GRAZE_MAX_OUTLINE_POINTS = 1024 };
enum { GRAZE_MAX_MAP_SIDE = 32767 };
enum { GRAZE_MAX_TILE_PARTS = 32 };
enum { GRAZE_MAX_TILE_LINKS = 256 };
enum { GRAZE_MAX_TILE_OVERHANG = 64 };
enum { GRAZE_FLIP_X = 0x80000000 };
enum { GRAZE_FLIP_Y = 0x40000000 };
enum { GRAZE_FLIP_DIAGONAL = 0x20000000 };
enum { GRAZE_MAX_SCENERY = 16 };
enum { GRAZE_MAX_MOVE_HITS = 4 };
enum { GRAZE_MAX_SHAPE_SLOTS = 32 };
enum { GRAZE_MAX_GROUPS = 255 };
enum { GRAZE_MAX_RELATIONSHIPS = 65535 };
enum { GRAZE_MAX_WORLD_PAIRS = 0x20000000 };
enum { GRAZE_MAX_PUSHED = 31 };
enum { GRAZE_MAX_NEAREST = 64 };
enum { GRAZE_MAX_PIXEL_MASK_SIDE = 8192 };
enum { GRAZE_MAX_SWEPT_PARTNERS = 4 };

typedef float graze_real;

typedef enum graze_status {
    GRAZE_OK = 0,
    GRAZE_FULL = 1,
    GRAZE_NULL_POINTER = 2,
    GRAZE_COUNT_MISMATCH = 3,
    GRAZE_OUT_OF_RANGE = 4,
    GRAZE_BAD_VALUE = 5,
    GRAZE_WRONG_KIND = 6,
    GRAZE_UNSUPPORTED = 7,
    GRAZE_NO_MEMORY = 8,
    GRAZE_NO_ROOM = 9,
    GRAZE_TOO_LARGE = 10,
    GRAZE_STALE_HANDLE = 11,
    GRAZE_SELF_CROSSING = 12,
    GRAZE_NO_AREA = 13,
    GRAZE_FOREIGN_SNAPSHOT = 14,
    GRAZE_IN_CALLBACK = 15
} graze_status;

typedef enum graze_backend {
    GRAZE_BACKEND_BEST = 0,
    GRAZE_BACKEND_SCALAR = 1,
    GRAZE_BACKEND_SSE2 = 2,
    GRAZE_BACKEND_AVX2 = 3,
    GRAZE_BACKEND_AVX512 = 4,
    GRAZE_BACKEND_NEON = 5,
    GRAZE_BACKEND_WASM = 6
} graze_backend;

typedef struct graze_options graze_options;
struct graze_options {
    uint8_t backend;
    uint8_t touching;
    uint8_t swept;
    uint8_t sorted;
    uint8_t candidates;
    uint8_t either_mask;
    uint8_t reserved_flags[2];
    graze_real cell_size;
    uint32_t reserved[5];
};

typedef void graze_job(void *work, uint32_t index);

typedef void graze_parallel_for(void *context, uint32_t count, graze_job *job, void *work);

typedef struct graze_jobs graze_jobs;
struct graze_jobs {
    graze_parallel_for *parallel_for;
    void *context;
    uint32_t workers;
    uint32_t reserved;
};

typedef struct graze_pairs graze_pairs;
struct graze_pairs {
    uint32_t *a;
    uint32_t *b;
    uint32_t capacity;
    uint32_t count;
    uint64_t total;
};

typedef enum graze_outcome {
    GRAZE_MISS = 0,
    GRAZE_HIT = 1,
    GRAZE_STARTED_INSIDE = 2
} graze_outcome;

typedef struct graze_hits graze_hits;
struct graze_hits {
    uint32_t *a;
    uint32_t *b;
    uint8_t *outcome;
    graze_real *t;
    graze_real *nx;
    graze_real *ny;
    graze_real *depth;
    graze_real *x;
    graze_real *y;
    void *reserved[3];
    uint32_t capacity;
    uint32_t count;
    uint64_t total;
};

typedef struct graze_hit graze_hit;
struct graze_hit {
    uint32_t outcome;
    graze_real t;
    graze_real nx;
    graze_real ny;
    graze_real depth;
    graze_real x;
    graze_real y;
    uint32_t reserved;
};

typedef struct graze_indices graze_indices;
struct graze_indices {
    uint32_t *index;
    uint32_t capacity;
    uint32_t count;
    uint64_t total;
};

typedef enum graze_kind {
    GRAZE_NO_SHAPE = 0,
    GRAZE_BOX = 1,
    GRAZE_CIRCLE = 2,
    GRAZE_POINT = 3,
    GRAZE_SEGMENT = 4,
    GRAZE_CAPSULE = 5,
    GRAZE_ROTATED_BOX = 6,
    GRAZE_POLYGON = 7,
    GRAZE_SPRITE = 8,
    GRAZE_MIXED = 255
} graze_kind;

typedef struct graze_outline graze_outline;

typedef struct graze_pixel_mask graze_pixel_mask;

typedef struct graze_assets graze_assets;
struct graze_assets {
    const graze_outline *const *outlines;
    const graze_pixel_mask *const *pixel_masks;
    uint32_t outline_count;
    uint32_t pixel_mask_count;
    const void *reserved[2];
};

typedef struct graze_shapes graze_shapes;
struct graze_shapes {
    uint32_t kind;
    uint32_t count;
    const graze_real *x0;
    const graze_real *y0;
    const graze_real *x1;
    const graze_real *y1;
    const graze_real *radius;
    const graze_real *cosine;
    const graze_real *sine;
    const graze_real *dx;
    const graze_real *dy;
    const uint32_t *asset;
    const uint32_t *layer;
    const uint32_t *mask;
    const uint8_t *active;
    const uint8_t *kinds;
    const graze_assets *assets;
    const void *reserved[3];
};

typedef struct graze_shape graze_shape;
struct graze_shape {
    uint32_t kind;
    graze_real x0;
    graze_real y0;
    graze_real x1;
    graze_real y1;
    graze_real radius;
    graze_real cosine;
    graze_real sine;
    graze_real dx;
    graze_real dy;
    uint32_t asset;
    uint32_t reserved;
};

typedef struct graze_grid graze_grid;

typedef enum graze_direction {
    GRAZE_NO_DIRECTION = 0,
    GRAZE_PLUS_X = 1,
    GRAZE_MINUS_X = 2,
    GRAZE_PLUS_Y = 3,
    GRAZE_MINUS_Y = 4
} graze_direction;

typedef enum graze_slope_mode {
    GRAZE_SLOPES_STANDARD = 0,
    GRAZE_SLOPES_PLATFORMER = 1
} graze_slope_mode;

typedef enum graze_tile_kind {
    GRAZE_TILE_EMPTY = 0,
    GRAZE_TILE_FULL = 1,
    GRAZE_TILE_BOXES = 2,
    GRAZE_TILE_POLYGON = 3,
    GRAZE_TILE_CIRCLES = 4,
    GRAZE_TILE_CAPSULES = 5
} graze_tile_kind;

typedef struct graze_tile graze_tile;
struct graze_tile {
    uint8_t kind;
    uint8_t count;
    uint8_t one_way;
    uint8_t droppable;
    uint32_t trigger;
    const graze_real *coordinates;
    const graze_tile *more;
};

typedef struct graze_tile_map_desc graze_tile_map_desc;
struct graze_tile_map_desc {
    uint32_t columns;
    uint32_t rows;
    graze_real origin_x;
    graze_real origin_y;
    graze_real cell_width;
    graze_real cell_height;
    const uint8_t *cells;
    const graze_tile *tiles;
    uint32_t tile_count;
    uint8_t editable;
    uint8_t cell_bits;
    uint8_t reserved_flags[2];
    uint32_t reserved[4];
};

typedef struct graze_tile_map graze_tile_map;

typedef struct graze_tile_map_error graze_tile_map_error;
struct graze_tile_map_error {
    const char *cause;
    int32_t tile;
    int32_t link;
    int32_t column;
    int32_t row;
    uint32_t reserved[2];
};

typedef struct graze_tile_options graze_tile_options;
struct graze_tile_options {
    uint8_t backend;
    uint8_t touching;
    uint8_t slopes;
    uint8_t up;
    uint8_t drop_through;
    uint8_t reserved_flags[3];
    uint32_t triggers;
    uint32_t reserved[5];
};

typedef struct graze_scenery graze_scenery;
struct graze_scenery {
    const graze_tile_map *map;
    const graze_shapes *solids;
    const uint8_t *one_way;
    const uint8_t *droppable;
    const graze_grid *grid;
    const graze_scenery *more;
    const void *reserved[2];
};

typedef enum graze_move_mode {
    GRAZE_MODE_SLIDE = 0,
    GRAZE_MODE_STOP = 1,
    GRAZE_MODE_BOUNCE = 2,
    GRAZE_MODE_X_THEN_Y = 3
} graze_move_mode;

typedef struct graze_move_options graze_move_options;
struct graze_move_options {
    uint8_t mode;
    uint8_t slopes;
    uint8_t stand_on_slopes;
    uint8_t confined;
    uint8_t up;
    uint8_t nudge_floors;
    uint8_t reserved_flags[2];
    graze_real floor_cosine;
    graze_real snap;
    graze_real elasticity;
    graze_real min_x;
    graze_real min_y;
    graze_real max_x;
    graze_real max_y;
    graze_real push_limit;
    graze_real step_up;
    graze_real nudge;
    graze_real touch_distance;
    uint32_t reserved[1];
};

typedef struct graze_character graze_character;
struct graze_character {
    graze_shape shape;
    graze_real x;
    graze_real y;
    graze_real dx;
    graze_real dy;
    uint8_t drop_through;
    uint8_t reserved_flags[3];
    uint32_t reserved[2];
};

typedef enum graze_move_flag {
    GRAZE_ON_FLOOR = 1,
    GRAZE_HIT_FLOOR = 2,
    GRAZE_HIT_WALL = 4,
    GRAZE_HIT_CEILING = 8,
    GRAZE_FREED = 16,
    GRAZE_CRUSHED = 32,
    GRAZE_BAD_CHARACTER = 64,
    GRAZE_STEPPED = 128,
    GRAZE_NUDGED = 256,
    GRAZE_PUSHED = 512,
    GRAZE_TOUCHES_LEFT_WALL = 1024,
    GRAZE_TOUCHES_RIGHT_WALL = 2048,
    GRAZE_TOUCHES_CEILING = 4096,
    GRAZE_TOUCHES_FLOOR = 8192
} graze_move_flag;

typedef enum graze_obstacle {
    GRAZE_NO_OBSTACLE = 0,
    GRAZE_OBSTACLE_TILE = 1,
    GRAZE_OBSTACLE_SOLID = 2,
    GRAZE_OBSTACLE_BODY = 3,
    GRAZE_OBSTACLE_LIMIT = 4
} graze_obstacle;

typedef struct graze_move_hit graze_move_hit;
struct graze_move_hit {
    uint64_t body;
    uint16_t obstacle;
    uint16_t tile;
    int32_t column;
    int32_t row;
    uint32_t source;
    uint32_t index;
    graze_real t;
    graze_real nx;
    graze_real ny;
    graze_real x;
    graze_real y;
    uint32_t reserved[2];
};

typedef struct graze_move_result graze_move_result;
struct graze_move_result {
    graze_real x;
    graze_real y;
    graze_real dx;
    graze_real dy;
    uint32_t flags;
    graze_real ground_dx;
    graze_real ground_dy;
    graze_move_hit ground;
    uint32_t hit_count;
    graze_move_hit hits[4];
    uint32_t reserved[4];
};

typedef struct graze_characters graze_characters;
struct graze_characters {
    const graze_shapes *shapes;
    const graze_real *x;
    const graze_real *y;
    const graze_real *dx;
    const graze_real *dy;
    const uint8_t *drop_through;
    uint32_t count;
    const void *reserved[2];
};

typedef struct graze_move_columns graze_move_columns;
struct graze_move_columns {
    graze_real *x;
    graze_real *y;
    graze_real *dx;
    graze_real *dy;
    uint32_t *flags;
    graze_real *ground_nx;
    graze_real *ground_ny;
    graze_real *ground_dx;
    graze_real *ground_dy;
    graze_move_result *whole;
    void *reserved[2];
};

typedef struct graze_crowd graze_crowd;

typedef struct graze_separation graze_separation;
struct graze_separation {
    const graze_real *mass;
    graze_real softness;
    graze_real push_limit;
    uint8_t passes;
    uint8_t backend;
    uint8_t either_mask;
    uint8_t reserved_flag;
    uint32_t reserved[3];
};

typedef struct graze_world graze_world;

typedef struct graze_group_desc graze_group_desc;
struct graze_group_desc {
    uint32_t bodies;
    uint32_t extra_shapes;
    uint8_t kind;
    uint8_t is_static;
    uint8_t solid_grid;
    uint8_t turns;
    uint8_t has_mass;
    uint8_t reserved_flags[3];
    uint32_t reserved[2];
};

typedef struct graze_world_desc graze_world_desc;
struct graze_world_desc {
    const graze_group_desc *groups;
    const graze_assets *assets;
    uint32_t group_count;
    uint32_t relationships;
    uint32_t pairs;
    uint32_t events;
    uint32_t up;
    graze_real floor_cosine;
    uint32_t reserved[6];
};

typedef struct graze_needs graze_needs;
struct graze_needs {
    uint64_t pairs;
    uint64_t events;
    uint64_t reserved[2];
};

typedef uint64_t graze_body;

typedef struct graze_body_desc graze_body_desc;
struct graze_body_desc {
    graze_shape shape;
    uint64_t user;
    graze_real x;
    graze_real y;
    graze_real vx;
    graze_real vy;
    uint32_t layer;
    uint32_t ignored_layers;
    uint8_t inactive;
    uint8_t drop_through;
    uint8_t reserved_flags[2];
    graze_real mass;
    uint32_t reserved[2];
};

typedef struct graze_body_state graze_body_state;
struct graze_body_state {
    uint64_t user;
    graze_body ground;
    graze_real x;
    graze_real y;
    graze_real last_x;
    graze_real last_y;
    graze_real vx;
    graze_real vy;
    graze_real ground_vx;
    graze_real ground_vy;
    uint32_t layer;
    uint32_t mask;
    uint32_t slots;
    uint32_t default_slots;
    uint8_t active;
    uint8_t drop_through;
    uint8_t grounded;
    uint8_t crushed;
    graze_real mass;
    uint32_t reserved[2];
};

typedef struct graze_body_columns graze_body_columns;
struct graze_body_columns {
    graze_real *x;
    graze_real *y;
    graze_real *last_x;
    graze_real *last_y;
    graze_real *vx;
    graze_real *vy;
    uint64_t *user;
    uint32_t *layer;
    uint32_t *mask;
    uint8_t *active;
    uint8_t *drop_through;
    graze_real *x0;
    graze_real *y0;
    graze_real *x1;
    graze_real *y1;
    graze_real *radius;
    graze_real *cosine;
    graze_real *sine;
    uint32_t *asset;
    const uint32_t *generation;
    graze_real *mass;
    void *reserved[3];
    uint32_t count;
    uint32_t bodies;
};

typedef struct graze_box_columns graze_box_columns;
struct graze_box_columns {
    graze_real *x0;
    graze_real *y0;
    graze_real *x1;
    graze_real *y1;
    uint32_t capacity;
};

typedef enum graze_field_type {
    GRAZE_FIELD_REAL = 0,
    GRAZE_FIELD_FLOAT = 1,
    GRAZE_FIELD_INT32 = 2,
    GRAZE_FIELD_INT16 = 3
} graze_field_type;

typedef struct graze_rectangles graze_rectangles;
struct graze_rectangles {
    const void *x;
    const void *y;
    const void *width;
    const void *height;
    uint32_t type;
    uint32_t stride;
    uint32_t count;
    uint32_t reserved;
};

typedef struct graze_field graze_field;
struct graze_field {
    const void *first;
    uint32_t type;
    uint32_t stride;
};

typedef struct graze_components graze_components;
struct graze_components {
    uint32_t kind;
    uint32_t count;
    graze_field x;
    graze_field y;
    graze_field half_width;
    graze_field half_height;
    graze_field radius;
    graze_field dx;
    graze_field dy;
    const void *reserved[8];
};

typedef struct graze_gaps graze_gaps;
struct graze_gaps {
    uint32_t *a;
    uint32_t *b;
    graze_real *distance;
    graze_real *ax;
    graze_real *ay;
    graze_real *bx;
    graze_real *by;
    void *reserved[3];
    uint32_t capacity;
    uint32_t count;
    uint64_t total;
};

typedef struct graze_gap graze_gap;
struct graze_gap {
    graze_real distance;
    graze_real ax;
    graze_real ay;
    graze_real bx;
    graze_real by;
    uint32_t reserved[3];
};

typedef enum graze_line_kind {
    GRAZE_DRAW_SHAPES = 1,
    GRAZE_DRAW_OTHER_SHAPES = 2,
    GRAZE_DRAW_CONTACTS = 4,
    GRAZE_DRAW_CELLS = 8,
    GRAZE_DRAW_TILES = 16
} graze_line_kind;

typedef struct graze_lines graze_lines;
struct graze_lines {
    graze_real *x0;
    graze_real *y0;
    graze_real *x1;
    graze_real *y1;
    uint8_t *kind;
    void *reserved[2];
    uint32_t capacity;
    uint32_t count;
    uint64_t total;
};

typedef struct graze_entities graze_entities;

typedef uint64_t graze_entity;

typedef struct graze_entity_columns graze_entity_columns;
struct graze_entity_columns {
    graze_real *x0;
    graze_real *y0;
    graze_real *x1;
    graze_real *y1;
    graze_real *radius;
    graze_real *cosine;
    graze_real *sine;
    graze_real *dx;
    graze_real *dy;
    uint32_t *asset;
    uint32_t *layer;
    uint32_t *mask;
    uint8_t *active;
    const uint8_t *kinds;
    void *reserved[2];
};

typedef enum graze_event_type {
    GRAZE_STARTED = 1,
    GRAZE_OCCURRED = 2,
    GRAZE_ENDED = 4
} graze_event_type;

typedef struct graze_event graze_event;
struct graze_event {
    graze_body a;
    graze_body b;
    uint64_t a_user;
    uint64_t b_user;
    graze_real nx;
    graze_real ny;
    graze_real depth;
    graze_real t;
    graze_real x;
    graze_real y;
    int32_t column;
    int32_t row;
    uint16_t relationship;
    uint16_t tile;
    uint8_t type;
    uint8_t a_slot;
    uint8_t b_slot;
    uint8_t is_trigger;
    uint32_t reserved[2];
};

typedef void graze_event_callback(graze_world *world, const graze_event *event, void *context);

typedef struct graze_workspace graze_workspace;

typedef enum graze_pixel_format {
    GRAZE_PIXELS_RGBA = 0,
    GRAZE_PIXELS_ARGB = 1,
    GRAZE_PIXELS_ALPHA = 2,
    GRAZE_PIXELS_MSB_BITS = 3,
    GRAZE_PIXELS_LSB_BITS = 4
} graze_pixel_format;

typedef struct graze_pixel_rect graze_pixel_rect;
struct graze_pixel_rect {
    uint32_t x;
    uint32_t y;
    uint32_t width;
    uint32_t height;
};

typedef struct graze_pixel_mask_desc graze_pixel_mask_desc;
struct graze_pixel_mask_desc {
    const void *pixels;
    uint32_t width;
    uint32_t height;
    int32_t stride;
    graze_pixel_rect source;
    graze_real origin_x;
    graze_real origin_y;
    uint8_t format;
    uint8_t min_alpha;
    uint8_t in_place;
    uint8_t reserved_flag;
    uint32_t reserved[4];
};

typedef struct graze_targets graze_targets;
struct graze_targets {
    uint32_t group;
    uint32_t slots;
    graze_body ignored;
    uint32_t reserved[4];
};

typedef enum graze_response_kind {
    GRAZE_TRIGGER = 0,
    GRAZE_MOVE_FIRST = 1,
    GRAZE_MOVE_SECOND = 2,
    GRAZE_MOVE_BOTH = 3,
    GRAZE_BOUNCE_FIRST = 4,
    GRAZE_BOUNCE_SECOND = 5,
    GRAZE_BOUNCE_BOTH = 6,
    GRAZE_SEPARATE = 7
} graze_response_kind;

typedef struct graze_response graze_response;
struct graze_response {
    uint32_t kind;
    graze_real first_mass;
    graze_real second_mass;
    graze_real elasticity;
    graze_real softness;
    uint8_t passes;
    uint8_t reserved_flags[3];
};

typedef struct graze_response_side graze_response_side;
struct graze_response_side {
    graze_real *x;
    graze_real *y;
    graze_real *vx;
    graze_real *vy;
    const graze_real *mass;
    void *reserved[2];
    uint32_t count;
    uint32_t reserved_word;
};

typedef struct graze_relationship_desc graze_relationship_desc;
struct graze_relationship_desc {
    char name[24];
    graze_tile_map *map;
    graze_event_callback *callback;
    void *context;
    uint32_t first;
    uint32_t second;
    uint32_t first_slots;
    uint32_t second_slots;
    graze_response response;
    uint8_t events;
    uint8_t each_body;
    uint8_t both_orders;
    uint8_t disabled;
    uint8_t manual;
    uint8_t touching;
    uint8_t either_mask;
    uint8_t swept;
    uint8_t first_hit_only;
    uint8_t one_way;
    uint8_t droppable;
    uint8_t slopes;
    graze_real snap;
    graze_real push_limit;
    graze_real step_up;
    uint8_t blocking;
    uint8_t pushable;
    uint8_t reserved_flags[2];
    uint32_t reserved[1];
};

typedef struct graze_report graze_report;
struct graze_report {
    const char *name;
    uint64_t possible;
    uint64_t candidates;
    uint64_t hits;
    graze_needs needs;
    uint32_t tracked;
    uint32_t grids_built;
    uint8_t enabled;
    uint8_t overflowed;
    uint8_t reserved_flags[2];
    uint32_t reserved[3];
};

typedef struct graze_turn graze_turn;
struct graze_turn {
    graze_real x;
    graze_real y;
    graze_real cosine;
    graze_real sine;
};

uint32_t graze_version(void);
const char *graze_status_message(graze_status status);
graze_backend graze_backend_at(uint32_t rank);
const char *graze_backend_name(graze_backend backend);
graze_status graze_slice(const graze_shapes *shapes, uint32_t first, uint32_t count,
    graze_shapes *slice);
size_t graze_grid_size(uint32_t capacity);
graze_status graze_grid_init(void *memory, size_t size, uint32_t capacity, graze_grid **grid);
graze_status graze_grid_create(uint32_t capacity, graze_grid **grid);
void graze_grid_destroy(graze_grid *grid);
graze_status graze_grid_set_jobs(graze_grid *grid, const graze_jobs *jobs);
graze_status graze_grid_build(graze_grid *grid, const graze_shapes *shapes,
    const graze_options *options);
graze_status graze_grid_pairs(const graze_grid *grid, const graze_options *options,
    graze_pairs *out);
graze_status graze_grid_query(const graze_grid *grid, const graze_shapes *shapes,
    const graze_options *options, graze_pairs *out);
graze_status graze_grid_pick(const graze_grid *grid, const graze_shapes *shapes,
    const graze_options *options, graze_pairs *out);
size_t graze_outline_size(uint32_t count);
graze_status graze_outline_init(void *memory, size_t size, const graze_real *x, const graze_real *y,
    uint32_t count, const graze_outline **outline);
graze_status graze_outline_create(const graze_real *x, const graze_real *y, uint32_t count,
    const graze_outline **outline);
void graze_outline_destroy(const graze_outline *outline);
graze_status graze_outline_init_scaled(void *memory, size_t size, const graze_outline *source,
    graze_real scale_x, graze_real scale_y, const graze_outline **outline);
graze_status graze_outline_create_scaled(const graze_outline *source, graze_real scale_x,
    graze_real scale_y, const graze_outline **outline);
graze_status graze_outline_points(const graze_outline *outline, graze_shapes *points);
size_t graze_tile_map_size(const graze_tile_map_desc *desc);
graze_status graze_tile_map_init(void *memory, size_t size, const graze_tile_map_desc *desc,
    graze_tile_map **map);
graze_status graze_tile_map_check(const graze_tile_map_desc *desc, graze_tile_map_error *error);
graze_status graze_tile_map_create(const graze_tile_map_desc *desc, graze_tile_map **map);
void graze_tile_map_destroy(graze_tile_map *map);
graze_status graze_tile_map_locate(const graze_tile_map *map, graze_real x, graze_real y,
    int32_t *column, int32_t *row);
graze_status graze_tile_map_get(const graze_tile_map *map, int32_t column, int32_t row,
    uint32_t *id);
graze_status graze_tile_map_set(graze_tile_map *map, int32_t column, int32_t row, uint32_t id);
graze_status graze_tile_map_set_at(graze_tile_map *map, graze_real x, graze_real y, uint32_t id);
graze_status graze_tile_map_set_ring(graze_tile_map *map, int32_t column, int32_t row,
    uint32_t columns, uint32_t rows, uint32_t id);
graze_status graze_tile_map_query(const graze_tile_map *map, const graze_shapes *shapes,
    const graze_tile_options *options, graze_pairs *out);
graze_status graze_tile_map_pick(const graze_tile_map *map, const graze_shapes *points,
    const graze_tile_options *options, graze_pairs *out);
graze_status graze_tile_map_contact(const graze_tile_map *map, const graze_shapes *shapes,
    const graze_tile_options *options, graze_hits *out);
graze_status graze_tile_map_sweep(const graze_tile_map *map, const graze_shapes *shapes,
    const graze_tile_options *options, graze_hits *out);
graze_status graze_move(const graze_scenery *scenery, const graze_character *character,
    const graze_move_options *options, graze_move_result *out);
graze_status graze_move_each(const graze_scenery *scenery, const graze_characters *characters,
    const graze_move_options *options, const graze_move_columns *out);
size_t graze_crowd_size(uint32_t members, uint32_t pairs);
graze_status graze_crowd_init(void *memory, size_t size, uint32_t members, uint32_t pairs,
    graze_crowd **crowd);
graze_status graze_crowd_create(uint32_t members, uint32_t pairs, graze_crowd **crowd);
void graze_crowd_destroy(graze_crowd *crowd);
graze_status graze_crowd_set_jobs(graze_crowd *crowd, const graze_jobs *jobs);
graze_status graze_separate(graze_crowd *crowd, const graze_scenery *scenery,
    const graze_characters *characters, const graze_separation *options,
    const graze_move_columns *out, uint64_t *pairs);
size_t graze_world_size(const graze_world_desc *desc);
graze_status graze_world_init(void *memory, size_t size, const graze_world_desc *desc,
    graze_world **world);
graze_status graze_world_create(const graze_world_desc *desc, graze_world **world);
void graze_world_destroy(graze_world *world);
graze_status graze_world_set_jobs(graze_world *world, const graze_jobs *jobs);
graze_status graze_world_set_crowd(graze_world *world, graze_crowd *crowd);
graze_status graze_world_advance(graze_world *world, graze_real dt);
graze_status graze_world_step(graze_world *world, const graze_options *options, graze_needs *needs);
size_t graze_world_snapshot_size(const graze_world *world);
graze_status graze_world_save(const graze_world *world, void *memory, size_t size);
graze_status graze_world_restore(graze_world *world, const void *memory, size_t size);
graze_status graze_body_add(graze_world *world, uint32_t group, const graze_body_desc *desc,
    graze_body *body);
graze_status graze_body_remove(graze_world *world, graze_body body);
graze_status graze_body_get(const graze_world *world, graze_body body, graze_body_state *state);
graze_status graze_body_set_position(graze_world *world, graze_body body, graze_real x,
    graze_real y);
graze_status graze_body_teleport(graze_world *world, graze_body body, graze_real x, graze_real y);
graze_status graze_body_set_velocity(graze_world *world, graze_body body, graze_real vx,
    graze_real vy);
graze_status graze_body_set_user(graze_world *world, graze_body body, uint64_t user);
graze_status graze_body_set_mass(graze_world *world, graze_body body, graze_real mass);
graze_status graze_body_set_turn(graze_world *world, graze_body body, graze_real cosine,
    graze_real sine);
graze_status graze_body_set_spin(graze_world *world, graze_body body, graze_real spin);
graze_status graze_body_get_turn(const graze_world *world, graze_body body, graze_real *cosine,
    graze_real *sine, graze_real *spin);
graze_status graze_body_set_layers(graze_world *world, graze_body body, uint32_t layer,
    uint32_t layer_mask);
graze_status graze_body_set_active(graze_world *world, graze_body body, uint32_t active);
graze_status graze_body_set_drop_through(graze_world *world, graze_body body,
    uint32_t drop_through);
graze_status graze_body_set_shape(graze_world *world, graze_body body, uint32_t slot,
    const graze_shape *shape);
graze_status graze_body_set_default(graze_world *world, graze_body body, uint32_t slot,
    uint32_t is_default);
graze_status graze_body_get_shape(const graze_world *world, graze_body body, uint32_t slot,
    graze_shape *local, graze_shape *placed);
graze_status graze_group_columns(graze_world *world, uint32_t group, graze_body_columns *columns);
graze_status graze_group_refresh(graze_world *world, uint32_t group);
graze_status graze_group_at(const graze_world *world, uint32_t group, uint32_t row,
    graze_body *body);
graze_status graze_body_move(graze_world *world, graze_body body, graze_real dx, graze_real dy,
    const graze_move_options *options, graze_move_result *out);
graze_status graze_body_try_move(graze_world *world, graze_body body, graze_real dx, graze_real dy,
    const graze_move_options *options, graze_move_result *out);
graze_status graze_group_move(graze_world *world, uint32_t group, const graze_real *dx,
    const graze_real *dy, uint32_t count, const graze_move_options *options,
    const graze_move_columns *out);
graze_status graze_bounds(const graze_shapes *shapes, const graze_options *options,
    const graze_box_columns *out);
graze_status graze_inflate(const graze_shapes *boxes, graze_real by_x, graze_real by_y,
    const graze_options *options, const graze_box_columns *out);
graze_status graze_intersection(const graze_shapes *a, const graze_shapes *b,
    const graze_options *options, const graze_box_columns *out);
graze_status graze_union(const graze_shapes *a, const graze_shapes *b, const graze_options *options,
    const graze_box_columns *out);
graze_status graze_pack_boxes(const graze_rectangles *rectangles, const graze_box_columns *out);
graze_status graze_pack_column(const void *first, graze_field_type type, uint32_t stride,
    uint32_t count, graze_real *out);
graze_status graze_pack_shapes(const graze_components *components, graze_real *columns,
    size_t capacity, graze_shapes *shapes);
graze_status graze_overlap(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
    const graze_options *options, graze_pairs *out);
graze_status graze_overlap_bits(const graze_shapes *a, const graze_shapes *b,
    const graze_pairs *list, const graze_options *options, uint32_t *bits, uint32_t word_count);
graze_status graze_contains(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
    const graze_options *options, graze_pairs *out);
graze_status graze_contains_bits(const graze_shapes *a, const graze_shapes *b,
    const graze_pairs *list, const graze_options *options, uint32_t *bits, uint32_t word_count);
graze_status graze_contact(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
    const graze_options *options, graze_hits *out);
graze_status graze_sweep(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
    const graze_options *options, graze_hits *out);
graze_status graze_find_bad(const graze_shapes *shapes, const graze_options *options,
    graze_indices *out);
graze_status graze_grid_cast(const graze_grid *grid, const graze_shapes *shapes,
    const uint32_t *ignored, const graze_options *options, graze_hits *out);
graze_status graze_grid_cast_all(const graze_grid *grid, const graze_shapes *shapes,
    const uint32_t *ignored, const graze_options *options, graze_hits *out);
graze_status graze_grid_cast_any(const graze_grid *grid, const graze_shapes *shapes,
    const uint32_t *ignored, const graze_options *options, uint32_t *bits, uint32_t word_count);
graze_status graze_distance(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
    graze_real within, const graze_options *options, graze_gaps *out);
graze_status graze_shape_distance(const graze_shape *a, const graze_shape *b,
    const graze_assets *assets, graze_real within, const graze_options *options, graze_gap *gap);
graze_status graze_world_draw(graze_world *world, uint32_t kinds, const graze_shape *view,
    graze_lines *out);
size_t graze_entities_size(uint32_t capacity);
graze_status graze_entities_init(void *memory, size_t size, uint32_t capacity,
    const graze_assets *assets, graze_entities **entities);
graze_status graze_entities_create(uint32_t capacity, const graze_assets *assets,
    graze_entities **entities);
void graze_entities_destroy(graze_entities *entities);
graze_status graze_entities_add(graze_entities *entities, const graze_shape *shape,
    graze_entity *entity);
graze_status graze_entities_set(graze_entities *entities, graze_entity entity,
    const graze_shape *shape);
graze_status graze_entities_set_layers(graze_entities *entities, graze_entity entity,
    uint32_t layer, uint32_t layer_mask);
graze_status graze_entities_set_active(graze_entities *entities, graze_entity entity,
    uint32_t active);
graze_status graze_entities_remove(graze_entities *entities, graze_entity entity);
graze_status graze_entities_row(const graze_entities *entities, graze_entity entity, uint32_t *row);
graze_status graze_entities_at(const graze_entities *entities, uint32_t row, graze_entity *entity);
graze_status graze_entities_columns(graze_entities *entities, graze_entity_columns *columns);
graze_status graze_entities_shapes(const graze_entities *entities, graze_shapes *shapes);
graze_status graze_entities_set_jobs(graze_entities *entities, const graze_jobs *jobs);
graze_status graze_entities_pairs(graze_entities *entities, const graze_options *options,
    graze_pairs *out);
graze_status graze_entities_contacts(graze_entities *entities, const graze_options *options,
    graze_hits *out);
graze_status graze_entities_sweep(graze_entities *entities, const graze_options *options,
    graze_hits *out);
graze_status graze_world_take_events(graze_world *world, const graze_event **events,
    uint32_t *count);
size_t graze_workspace_size(uint32_t capacity);
graze_status graze_workspace_init(void *memory, size_t size, uint32_t capacity,
    graze_workspace **workspace);
graze_status graze_workspace_create(uint32_t capacity, graze_workspace **workspace);
void graze_workspace_destroy(graze_workspace *workspace);
graze_status graze_workspace_set_jobs(graze_workspace *workspace, const graze_jobs *jobs);
graze_status graze_find_pairs(graze_workspace *workspace, const graze_shapes *a,
    const graze_shapes *b, const graze_options *options, graze_pairs *out);
graze_status graze_find_contacts(graze_workspace *workspace, const graze_shapes *a,
    const graze_shapes *b, const graze_options *options, graze_hits *out);
graze_status graze_grid_nearest(const graze_grid *grid, const graze_shapes *shapes,
    const uint32_t *ignored, uint32_t k, graze_real within, const graze_options *options,
    graze_gaps *out);
graze_status graze_find_nearest(graze_workspace *workspace, const graze_shapes *a,
    const graze_shapes *b, uint32_t k, graze_real within, const graze_options *options,
    graze_gaps *out);
graze_status graze_shape_overlap(const graze_shape *a, const graze_shape *b,
    const graze_assets *assets, const graze_options *options, uint32_t *overlaps);
graze_status graze_shape_contains(const graze_shape *a, const graze_shape *b,
    const graze_assets *assets, const graze_options *options, uint32_t *contains);
graze_status graze_shape_contact(const graze_shape *a, const graze_shape *b,
    const graze_assets *assets, const graze_options *options, graze_hit *hit);
graze_status graze_shape_sweep(const graze_shape *a, const graze_shape *b,
    const graze_assets *assets, const graze_options *options, graze_hit *hit);
size_t graze_pixel_mask_size(const graze_pixel_mask_desc *desc);
graze_status graze_pixel_mask_init(void *memory, size_t size, const graze_pixel_mask_desc *desc,
    const graze_pixel_mask **pixel_mask);
graze_status graze_pixel_mask_create(const graze_pixel_mask_desc *desc,
    const graze_pixel_mask **pixel_mask);
void graze_pixel_mask_destroy(const graze_pixel_mask *pixel_mask);
graze_status graze_pixel_mask_bounds(const graze_pixel_mask *pixel_mask, graze_pixel_rect *bounds);
uint32_t graze_pixel_mask_is_solid(const graze_pixel_mask *pixel_mask, int32_t column, int32_t row);
graze_status graze_first_pixel(const graze_shapes *sprites, const graze_shapes *points,
    const graze_pairs *list, const graze_options *options, int32_t *column, int32_t *row,
    uint32_t capacity);
graze_status graze_overlap_area(const graze_shapes *sprites, const graze_shapes *others,
    const graze_pairs *list, const graze_options *options, graze_real *area, uint32_t capacity);
graze_status graze_world_query(graze_world *world, const graze_targets *targets,
    const graze_shapes *shapes, const graze_options *options, graze_pairs *out);
graze_status graze_world_pick(graze_world *world, const graze_targets *targets,
    const graze_shapes *shapes, const graze_options *options, graze_pairs *out);
graze_status graze_world_cast(graze_world *world, const graze_targets *targets,
    const graze_shapes *shapes, const graze_options *options, graze_hits *out);
graze_status graze_world_cast_all(graze_world *world, const graze_targets *targets,
    const graze_shapes *shapes, const graze_options *options, graze_hits *out);
graze_status graze_world_nearest(graze_world *world, const graze_targets *targets,
    const graze_shapes *shapes, uint32_t k, graze_real within, const graze_options *options,
    graze_gaps *out);
graze_status graze_body_contact(graze_world *world, graze_body a, uint32_t a_slots, graze_body b,
    uint32_t b_slots, const graze_options *options, graze_event *hit);
graze_status graze_respond(const graze_hits *hits, const graze_response *response,
    const graze_response_side *a, const graze_response_side *b);
graze_status graze_relationship_add(graze_world *world, const graze_relationship_desc *desc,
    uint32_t *relationship);
graze_status graze_relationship_set_enabled(graze_world *world, uint32_t relationship,
    uint32_t enabled);
graze_status graze_relationship_run(graze_world *world, uint32_t relationship,
    const graze_options *options, graze_needs *needs);
graze_status graze_relationship_apply(graze_world *world, uint32_t relationship, graze_body a,
    graze_body b, graze_event *hit);
graze_status graze_relationship_report(const graze_world *world, uint32_t relationship,
    graze_report *report);
graze_status graze_shape_swing(const graze_shape *a, const graze_turn *turn, const graze_shape *b,
    const graze_assets *assets, const graze_options *options, graze_hit *hit);
graze_status graze_swing(const graze_shapes *a, const graze_turn *turns, const graze_shapes *b,
    const graze_pairs *list, const graze_options *options, graze_hits *out);
graze_status graze_grid_swing(const graze_grid *grid, const graze_shapes *shapes,
    const graze_turn *turns, const uint32_t *ignored, const graze_options *options,
    graze_hits *out);
graze_status graze_grid_swing_all(const graze_grid *grid, const graze_shapes *shapes,
    const graze_turn *turns, const uint32_t *ignored, const graze_options *options,
    graze_hits *out);
graze_status graze_make_points(const graze_real *x, const graze_real *y, uint32_t count,
    graze_shapes *made);
graze_status graze_make_circles(const graze_real *x, const graze_real *y, const graze_real *radius,
    uint32_t count, graze_shapes *made);
graze_status graze_make_boxes(const graze_real *min_x, const graze_real *min_y,
    const graze_real *max_x, const graze_real *max_y, uint32_t count, graze_shapes *made);
graze_status graze_make_segments(const graze_real *x0, const graze_real *y0, const graze_real *x1,
    const graze_real *y1, uint32_t count, graze_shapes *made);
graze_status graze_make_capsules(const graze_real *x0, const graze_real *y0, const graze_real *x1,
    const graze_real *y1, const graze_real *radius, uint32_t count, graze_shapes *made);
graze_status graze_make_rotated_boxes(const graze_real *x, const graze_real *y,
    const graze_real *half_width, const graze_real *half_height, uint32_t count,
    graze_shapes *made);
graze_status graze_make_polygons(const graze_real *x, const graze_real *y, const uint32_t *outline,
    const graze_assets *assets, uint32_t count, graze_shapes *made);
graze_status graze_make_sprites(const graze_real *x, const graze_real *y,
    const uint32_t *pixel_mask, const graze_assets *assets, uint32_t count, graze_shapes *made);
graze_status graze_make_one(const graze_shape *shape, graze_shapes *made);
graze_status graze_make_field_at(const void *first, graze_field_type type, uint32_t stride,
    graze_field *made);
graze_status graze_make_point(graze_real x, graze_real y, graze_shape *made);
graze_status graze_make_circle(graze_real x, graze_real y, graze_real radius, graze_shape *made);
graze_status graze_make_box(graze_real min_x, graze_real min_y, graze_real max_x, graze_real max_y,
    graze_shape *made);
graze_status graze_make_segment(graze_real x0, graze_real y0, graze_real x1, graze_real y1,
    graze_shape *made);
graze_status graze_make_capsule(graze_real x0, graze_real y0, graze_real x1, graze_real y1,
    graze_real radius, graze_shape *made);
graze_status graze_make_rotated_box(graze_real x, graze_real y, graze_real half_width,
    graze_real half_height, graze_shape *made);
graze_status graze_make_polygon(graze_real x, graze_real y, uint32_t outline, graze_shape *made);
graze_status graze_make_sprite(graze_real x, graze_real y, uint32_t pixel_mask, graze_shape *made);
graze_status graze_make_pairs_into(uint32_t *a, uint32_t *b, uint32_t capacity, graze_pairs *made);
graze_status graze_make_hits_into(uint32_t *a, uint32_t *b, uint32_t capacity, graze_hits *made);
graze_status graze_make_gaps_into(uint32_t *a, uint32_t *b, uint32_t capacity, graze_gaps *made);
