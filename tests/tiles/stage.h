/* Levels that are written once, with y up, and built mirrored, flipped or far from the origin. */
#ifndef TESTS_TILES_STAGE_H
#define TESTS_TILES_STAGE_H

#include "tests/support/support.h"

#include <graze/mover.h>

#define CELL 16.0

typedef enum tile_id {
    AIR,
    ROCK,
    SLAB,  /* the lower half */
    STAIR, /* two boxes, the higher on the right */
    CLOUD, /* the top quarter, one-way up and droppable */
    HATCH, /* the same, not droppable */
    DOOR,  /* full, and pushes only to the left */
    WATER, /* triggers 1 */
    LAVA,  /* the lower half; triggers 2 */
    RISE,  /* from here on, polygons: (0,0) (16,0) (16,16) */
    FALL,
    RISE_LOW, /* half as steep, in two tiles */
    RISE_HIGH,
    FALL_HIGH,
    FALL_LOW,
    ROOF, /* (0,16) (16,0) (16,16) */
    CLOUD_RISE,
    CLOUD_FALL,
    NOTCH, /* concave: a V down to (8,8) */
    TILE_IDS
} tile_id;

typedef struct point {
    double x, y;
} point;

/* A place p as written stands at offset + sign x p. */
typedef struct view {
    point sign, offset;
} view;

/* Four near the origin, and then four far from it. */
enum { VIEWS = 8 };
view view_at(uint32_t index);

/* What the numbers can hold there. */
double view_tolerance(view v);

point point_in(view v, double x, double y);
point vector_in(view v, double x, double y);
uint8_t direction_in(view v, uint8_t direction);
graze_shape shape_in(view v, graze_shape shape);

typedef struct stage {
    view view;
    int32_t first_column, first_row, columns, rows; /* as written */
    graze_tile tiles[TILE_IDS];
    graze_real coordinates[TILE_IDS][10];
    graze_tile_map *map;
} stage;

bool has_slopes(void);

/* The number in an environment variable. */
uint64_t setting(const char *name, uint64_t otherwise);

/* How many times longer than usual the random tests run. */
static inline uint64_t repeats(void) { return setting("GRAZE_TILES_REPEATS", 1); }

/* An empty, editable map, in guarded memory. */
stage *stage_make(view v, int32_t first_column, int32_t first_row, int32_t columns, int32_t rows);
void stage_set(stage *s, int32_t column, int32_t row, tile_id id);
tile_id stage_get(const stage *s, int32_t column, int32_t row);
uint32_t stage_index(const stage *s, int32_t column, int32_t row);

/* Eight cells each way from (0,0). A picture has its rows top first, parted by '|', and its last
 * row begins at the given cell. Its letters are, in the order of the ids, " #_s-=D~x/\\abcdr<>v".
 */
stage *stage_of(view v, int32_t column, int32_t row, const char *picture);

/* The picture of the 7 x 7 cells round a place in the view, and where that begins, for messages. */
typedef struct stage_picture {
    char text[96];
} stage_picture;
stage_picture stage_around(const stage *s, graze_real x, graze_real y);

/* The convex parts of a cell, in the view, without the library. Gives how many, up to 2. */
uint32_t stage_parts(const stage *s, int32_t column, int32_t row, oracle_shape *parts);

/* The greatest of measure(shape, part) over the two-way solid tiles near a shape's path. */
long double stage_deepest(const stage *s, const oracle_shape *shape,
                          long double measure(const oracle_shape *, const oracle_shape *));

#endif
