/* Tile maps: a grid of ids, and a table that gives each id its geometry.
 *
 * Cell (column, row) begins at origin + (column, row) x cell size, and results name it by its
 * index, row x columns + column. Outside the map there are no tiles. Solid tiles act as one shape,
 * with no seams. A query costs the cells that it touches, and many threads may query at once. */
#ifndef GRAZE_TILES_H
#define GRAZE_TILES_H

#include "direction.h"
#include "outline.h"
#include "results.h"
#include "shapes.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most columns or rows of a map; boxes, circles or capsules of one graze_tile; links in the
 * chain of a tile; and cells by which a tile reaches past its own. */
#define GRAZE_MAX_MAP_SIDE 32767u
#define GRAZE_MAX_TILE_PARTS 32u
#define GRAZE_MAX_TILE_LINKS 256u
#define GRAZE_MAX_TILE_OVERHANG 64u

/* The geometry of a tile, with what its `coordinates` hold. */
typedef enum graze_tile_kind {
    GRAZE_TILE_EMPTY = 0,
    GRAZE_TILE_FULL = 1,
    GRAZE_TILE_BOXES = 2,   /* `count` boxes, each x0,y0,x1,y1 */
    GRAZE_TILE_POLYGON = 3, /* `count` points, each x,y, as for an outline */
    GRAZE_TILE_CIRCLES = 4, /* `count` circles, each x,y,radius */
    GRAZE_TILE_CAPSULES = 5 /* `count` capsules, each x0,y0,x1,y1,radius; with 0, a segment */
} graze_tile_kind;

/* What an id stands for. With `more` it is a chain of *links*, each a graze_tile. */
typedef struct graze_tile {
    uint8_t kind;                  /* a graze_tile_kind */
    uint8_t count;                 /* its shapes or points */
    uint8_t one_way;               /* a graze_direction: the only way that it pushes */
    uint8_t droppable;             /* one-way only: a shape that asks to may drop through */
    uint32_t trigger;              /* the game's own flags; with any set, this link is not solid */
    const graze_real *coordinates; /* measured from the cell's min corner */
    const struct graze_tile *more; /* the tile's next link, with its own kind, way and flags */
} graze_tile;

/* A cell of 32 bits is as Tiled stores it: an id in the low 28, and these flips, which take the
 * tile's `one_way` with them. The diagonal flip swaps x and y, and comes first. */
#define GRAZE_FLIP_X 0x80000000u
#define GRAZE_FLIP_Y 0x40000000u
#define GRAZE_FLIP_DIAGONAL 0x20000000u

/* The map keeps `tiles`, their links and `coordinates`, and `cells` unless it is editable. They may
 * lie in flash, and must not change while it lasts. */
typedef struct graze_tile_map_desc {
    uint32_t columns, rows;
    graze_real origin_x, origin_y;
    graze_real cell_width, cell_height;
    const uint8_t *cells;    /* row by row from row 0; NULL is all id 0, if editable */
    const graze_tile *tiles; /* by id; NULL is two: 0 is empty and 1 is full */
    uint32_t tile_count;     /* up to 256, or with wider cells 65,536 */
    uint8_t editable;        /* the map holds a copy of the cells, which can be changed */
    uint8_t cell_bits;       /* 8, the default; or 16 or 32, with `cells` cast from such an array */
    uint8_t reserved_flags[2];
    uint32_t reserved[4];
} graze_tile_map_desc;

/* A map that has been set up from a graze_tile_map_desc. */
typedef struct graze_tile_map graze_tile_map;

/* Enough bytes for a map, as a constant expression. `editable_cells` is the bytes of its cells,
 * or 0 for a read-only one. To `tile_count` add all the links of the tiles that have `more`.
 * `polygon_points` is the sum of `count` over the polygons. With flips, take 8 times those two. */
#define GRAZE_TILE_MAP_SIZE(editable_cells, tile_count, polygon_points)                            \
    (64 + 16 * sizeof(void *) + (size_t)(editable_cells) +                                         \
     (sizeof(void *) + 1) * (size_t)(tile_count) +                                                 \
     GRAZE_OUTLINE_SIZE(3) * (size_t)(polygon_points) / 3)

/* The bytes for this map, or 0 if the description is not allowed. */
GRAZE_API size_t graze_tile_map_size(const graze_tile_map_desc *desc);

/* Sets up a map in `memory`, which needs no alignment and must not move.
 * Errors: GRAZE_NULL_POINTER; GRAZE_BAD_VALUE for no cells, a cell size that is not above zero or
 * a bad shape; GRAZE_TOO_LARGE past the limits above or GRAZE_RANGE;
 * GRAZE_OUT_OF_RANGE for an id that is not in the table; GRAZE_SELF_CROSSING or GRAZE_NO_AREA for a
 * polygon; GRAZE_UNSUPPORTED for one, or a capsule, without the convex family; GRAZE_NO_MEMORY. */
GRAZE_API graze_status graze_tile_map_init(void *memory, size_t size,
                                           const graze_tile_map_desc *desc, graze_tile_map **map);

/* Why a description is refused. A number that does not apply is -1. */
typedef struct graze_tile_map_error {
    const char *cause;   /* a static phrase, such as "a box has its min above its max"; or NULL */
    int32_t tile, link;  /* the id, and how far along `more` */
    int32_t column, row; /* the cell */
    uint32_t reserved[2];
} graze_tile_map_error;

/* The status that graze_tile_map_init gives with enough memory, and its cause. */
GRAZE_API graze_status graze_tile_map_check(const graze_tile_map_desc *desc,
                                            graze_tile_map_error *error);

/* Init over malloc. Destroy takes only what create gave, or NULL. */
GRAZE_API graze_status graze_tile_map_create(const graze_tile_map_desc *desc, graze_tile_map **map);
GRAZE_API void graze_tile_map_destroy(graze_tile_map *map);

/* The calls on cells give GRAZE_OUT_OF_RANGE for a cell outside the map or an unknown id, and
 * edits give GRAZE_BAD_VALUE if the map is not editable. To clear a cell, set an empty tile. Here
 * an id has its flips; in the results of moves and in events it has none. */

/* The cell that holds a point: floor((point - origin) / cell size). */
GRAZE_API graze_status graze_tile_map_locate(const graze_tile_map *map, graze_real x, graze_real y,
                                             int32_t *column, int32_t *row);

/* The id in a cell. */
GRAZE_API graze_status graze_tile_map_get(const graze_tile_map *map, int32_t column, int32_t row,
                                          uint32_t *id);

/* Puts an id in a cell, in constant time. */
GRAZE_API graze_status graze_tile_map_set(graze_tile_map *map, int32_t column, int32_t row,
                                          uint32_t id);

/* Sets the cell that holds a point. */
GRAZE_API graze_status graze_tile_map_set_at(graze_tile_map *map, graze_real x, graze_real y,
                                             uint32_t id);

/* Sets the outermost cells of a rectangle of them. With 0, 0 and the map's own size, it walls
 * the map in. */
GRAZE_API graze_status graze_tile_map_set_ring(graze_tile_map *map, int32_t column, int32_t row,
                                               uint32_t columns, uint32_t rows, uint32_t id);

/* Zero in a field, or NULL for the whole, is the default. */
typedef struct graze_tile_options {
    uint8_t backend;      /* a graze_backend */
    uint8_t touching;     /* a depth of exactly zero is a hit too */
    uint8_t slopes;       /* a graze_slope_mode */
    uint8_t up;           /* for platformer slopes: GRAZE_PLUS_Y, the default, or GRAZE_MINUS_Y */
    uint8_t drop_through; /* pass through droppable tiles */
    uint8_t reserved_flags[3];
    uint32_t triggers; /* test the tiles with one of these flags, and not the solid ones */
    uint32_t reserved[5];
} graze_tile_options;

/* The queries take shapes of any kind. In their results a is the shape and b is the cell.
 *
 * A sweep moves each shape on by its dx,dy. For overlap and contact, dx,dy is the motion that
 * brought it to where it is: a one-way tile counts only if the shape was clear of it before, on
 * the side that it faces.
 *
 * Errors: GRAZE_NULL_POINTER, GRAZE_WRONG_KIND, GRAZE_BAD_VALUE, GRAZE_UNSUPPORTED, GRAZE_FULL. */

/* Every tile that each shape overlaps, in ascending (a, b). */
GRAZE_API graze_status graze_tile_map_query(const graze_tile_map *map, const graze_shapes *shapes,
                                            const graze_tile_options *options, graze_pairs *out);

/* The tile that holds each point, by the rule of graze_contains, one-way or not: that of its own
 * cell, or else the lowest cell's that overhangs it. */
GRAZE_API graze_status graze_tile_map_pick(const graze_tile_map *map, const graze_shapes *points,
                                           const graze_tile_options *options, graze_pairs *out);

/* A row for every shape: the shortest move that frees it from all tiles at once, without taking it
 * out on the far side of one that it came through. The cell and point are the deepest tile's. */
GRAZE_API graze_status graze_tile_map_contact(const graze_tile_map *map, const graze_shapes *shapes,
                                              const graze_tile_options *options, graze_hits *out);

/* A row for every shape: its first hit, by the rules of graze_sweep. Points are rays. */
GRAZE_API graze_status graze_tile_map_sweep(const graze_tile_map *map, const graze_shapes *shapes,
                                            const graze_tile_options *options, graze_hits *out);

#ifdef __cplusplus
}
#endif

#endif
