/* Moving characters through tile maps and solid shapes, by exact sweeps.
 *
 * A character is a box, circle or capsule about a position. It ends flush against what stopped
 * it, and never inside anything unless it is crushed. Nothing is kept between moves, and nothing
 * changes but the outputs, so any move can be a test, and many threads may move at once. */
#ifndef GRAZE_MOVER_H
#define GRAZE_MOVER_H

#include "grid.h"
#include "tiles.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What characters move through. Any part may be left out. */
typedef struct graze_scenery {
    const graze_tile_map *map;
    const graze_shapes *solids;       /* where they begin the step; they move by their dx,dy */
    const uint8_t *one_way;           /* for each solid, a graze_direction */
    const uint8_t *droppable;         /* for each solid, as in graze_tile */
    const graze_grid *grid;           /* built from `solids` with `swept`; spares trying them all */
    const struct graze_scenery *more; /* further layers, up to GRAZE_MAX_SCENERY in all */
    const void *reserved[2];
} graze_scenery;

/* The most sceneries in a chain. */
#define GRAZE_MAX_SCENERY 16u

/* What a move does at a hit. */
typedef enum graze_move_mode {
    GRAZE_MODE_SLIDE = 0,   /* the rest of the motion runs along what was hit */
    GRAZE_MODE_STOP = 1,    /* the first hit ends it */
    GRAZE_MODE_BOUNCE = 2,  /* it bounces, with `elasticity` */
    GRAZE_MODE_X_THEN_Y = 3 /* along x until it is stopped, and then along y */
} graze_move_mode;

/* Zero in a field, or NULL for the whole, is the default. */
typedef struct graze_move_options {
    uint8_t mode;   /* a graze_move_mode */
    uint8_t slopes; /* a graze_slope_mode; platformer needs up along y, and stands on slopes */
    /* Stand still on floor slopes, cross them at full level speed, and climb nothing steeper. */
    uint8_t stand_on_slopes;
    uint8_t confined;     /* stay within min_x .. max_y, whose sides act as walls */
    uint8_t up;           /* a graze_direction; none is GRAZE_PLUS_Y */
    uint8_t nudge_floors; /* for a view from above, where a floor is one more wall: see `nudge` */
    uint8_t reserved_flags[2];
    graze_real floor_cosine; /* of the steepest floor, up to 1; 0 is 0.7, just past 45 degrees */
    graze_real snap;         /* how far to follow a floor that slopes away; 0 is not at all */
    graze_real elasticity;   /* 0 to 1: the share of the speed into a surface that comes back */
    graze_real min_x, min_y, max_x, max_y;
    /* The farthest that it is pushed out of something; past that it is crushed. 0 is about its own
     * size, or any distance if its centre is buried in something still. */
    graze_real push_limit;
    /* These two need a mode that slides, or x then y. */
    graze_real step_up; /* the highest ledge that it walks up, and down */
    graze_real nudge;   /* how far it is moved aside, to pass the corner of a wall or ceiling */
    graze_real touch_distance; /* for the GRAZE_TOUCHES flags; 0 sets none of them */
    uint32_t reserved[1];
} graze_move_options;

/* One character, and the move that it wants. */
typedef struct graze_character {
    graze_shape shape;    /* about the position; its own dx,dy is ignored */
    graze_real x, y;      /* the position */
    graze_real dx, dy;    /* the move that it wants, not counting any ground that carries it */
    uint8_t drop_through; /* pass through what is droppable */
    uint8_t reserved_flags[3];
    uint32_t reserved[2];
} graze_character;

/* The bits of a result's `flags`. */
typedef enum graze_move_flag {
    GRAZE_ON_FLOOR = 1,       /* it ends standing on a floor */
    GRAZE_HIT_FLOOR = 2,      /* it met a floor on the way, */
    GRAZE_HIT_WALL = 4,       /* a wall, */
    GRAZE_HIT_CEILING = 8,    /* or a ceiling */
    GRAZE_FREED = 16,         /* it began inside something, and was first pushed out */
    GRAZE_CRUSHED = 32,       /* there was no room for it, and it ends inside something */
    GRAZE_BAD_CHARACTER = 64, /* a bad shape, or a position or move out of range: it stays put */
    GRAZE_STEPPED = 128,      /* it went up or down a ledge */
    GRAZE_NUDGED = 256,       /* it was moved aside, round a corner */
    GRAZE_PUSHED = 512,       /* it pushed a body along */
    /* What is within `touch_distance` of where it ends. Left is towards -x, or if up is along x,
     * towards -y. */
    GRAZE_TOUCHES_LEFT_WALL = 1024,
    GRAZE_TOUCHES_RIGHT_WALL = 2048,
    GRAZE_TOUCHES_CEILING = 4096,
    GRAZE_TOUCHES_FLOOR = 8192
} graze_move_flag;

/* What a move hit. */
typedef enum graze_obstacle {
    GRAZE_NO_OBSTACLE = 0,
    GRAZE_OBSTACLE_TILE = 1,
    GRAZE_OBSTACLE_SOLID = 2,
    GRAZE_OBSTACLE_BODY = 3, /* of a world */
    GRAZE_OBSTACLE_LIMIT = 4 /* a side of the confining rectangle */
} graze_obstacle;

/* One hit of a move. Fields that do not apply to the obstacle are zero. */
typedef struct graze_move_hit {
    uint64_t body;       /* its graze_body */
    uint16_t obstacle;   /* a graze_obstacle */
    uint16_t tile;       /* the id in the cell */
    int32_t column, row; /* the cell */
    uint32_t source;     /* the layer, counting along `more`; in a world, the map's relationship */
    uint32_t index;      /* the cell, the row of `solids`, or 0 to 3 for min_x .. max_y */
    graze_real t;        /* the fraction of the step */
    graze_real nx, ny;   /* the unit normal, towards the character */
    graze_real x, y;     /* where they met */
    uint32_t reserved[2];
} graze_move_hit;

/* The most hits that a result lists. The move goes on past them. */
#define GRAZE_MAX_MOVE_HITS 4u

/* Where a move ended, and what it met. */
typedef struct graze_move_result {
    graze_real x, y;   /* the end position */
    graze_real dx, dy; /* the move as the hits left it: over dt, the velocity to go on with */
    uint32_t flags;    /* of graze_move_flag */
    graze_real ground_dx, ground_dy; /* with GRAZE_ON_FLOOR: the floor's motion over the step, */
    graze_move_hit ground;           /* and what it is */
    uint32_t hit_count;              /* the first hits, in order */
    graze_move_hit hits[GRAZE_MAX_MOVE_HITS];
    uint32_t reserved[4];
} graze_move_result;

/* Finds where a character's move through the scenery ends.
 * Errors: GRAZE_NULL_POINTER; GRAZE_WRONG_KIND for a character that is no box, circle or capsule;
 * GRAZE_BAD_VALUE; GRAZE_UNSUPPORTED; GRAZE_TOO_LARGE past GRAZE_MAX_SCENERY;
 * GRAZE_COUNT_MISMATCH for a grid that holds another number of shapes than its `solids`. */
GRAZE_API graze_status graze_move(const graze_scenery *scenery, const graze_character *character,
                                  const graze_move_options *options, graze_move_result *out);

/* Many characters, as columns. */
typedef struct graze_characters {
    const graze_shapes *shapes; /* one each, or a set of one for all */
    const graze_real *x, *y, *dx, *dy;
    const uint8_t *drop_through; /* NULL is none */
    uint32_t count;
    const void *reserved[2];
} graze_characters;

/* The results of many moves. Each column has a row for every character, and may be the input column
 * of the same name. A NULL column is skipped. */
typedef struct graze_move_columns {
    graze_real *x, *y, *dx, *dy;
    uint32_t *flags;
    graze_real *ground_nx, *ground_ny, *ground_dx, *ground_dy;
    graze_move_result *whole; /* all of the above, and the hits */
    void *reserved[2];
} graze_move_columns;

/* The same as graze_move for each, so they do not meet each other; for that, see crowd.h.
 * GRAZE_COUNT_MISMATCH if the shapes do not suit the count. */
GRAZE_API graze_status graze_move_each(const graze_scenery *scenery,
                                       const graze_characters *characters,
                                       const graze_move_options *options,
                                       const graze_move_columns *out);

#ifdef __cplusplus
}
#endif

#endif
