/* What the parts `tiles` and `slopes` share. Only the second needs the convex family. */
#ifndef CONFORMANCE_TILES_H
#define CONFORMANCE_TILES_H

#include "conformance.h"

/* Tiles are 16 units square. A picture writes these ids as " #_-=D~/\\<". */
enum { AIR, ROCK, SLAB, CLOUD, HATCH, DOOR, WATER, RISE, FALL, CLOUD_RISE, TILE_IDS };

/* Rows of tiles, top first and parted by '|'. The last begins at the given cell. */
typedef struct picture {
    int32_t column, row;
    const char *cells;
} picture;

/* Known answers are written with y up, and tried mirrored on each axis and on both. */

typedef struct known_push {
    const char *file;
    int line;
    uint32_t slopes;
    picture level;
    graze_shape shape; /* with the motion that brought it there */
    graze_real x, y;
} known_push;

typedef struct known_move {
    const char *file;
    int line;
    graze_shape shape; /* where it starts, with its move */
    graze_real x, y;   /* how far it gets */
    uint32_t flags;
    graze_real t; /* of its first hit, if it has one */
    picture level;
    graze_shape solids[2];
    uint8_t one_way; /* the solids are, upward */
    uint8_t drop_through, stand_on_slopes;
    uint8_t rounds; /* the answer need only be near */
    graze_real snap;
} known_move;

#define BY(dx, dy) .x = GRAZE_REAL(dx), .y = GRAZE_REAL(dy)
#define STANDARD GRAZE_SLOPES_STANDARD
#define PLATFORMER GRAZE_SLOPES_PLATFORMER
#define STANDS (GRAZE_ON_FLOOR | GRAZE_HIT_FLOOR)

void expect_pushes(trial *t, const known_push *cases, uint32_t count);
void expect_moves(trial *t, const known_move *cases, uint32_t count);

/* The checks, on a random map of the first `ids` tiles, and shapes of these kinds. */
void hash_map_queries(trial *t, uint32_t ids, const recipe *kinds);
void hash_walks(trial *t, uint32_t ids, const recipe *kinds);

#endif
