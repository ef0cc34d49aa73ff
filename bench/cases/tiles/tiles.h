#ifndef BENCH_TILES_H
#define BENCH_TILES_H

#include "bench/bench.h"

#include <graze/mover.h>

enum { LEVEL_COLUMNS = 192, LEVEL_ROWS = 144, LEVEL_CELL = 16 };

/* Walled-in caves of empty (0) and full (1) tiles, with y up and the origin at 0,0. */
typedef struct tile_level {
    uint8_t cells[LEVEL_ROWS * LEVEL_COLUMNS];
    graze_tile_map *map;
} tile_level;

/* How a level is given to the library: a case's `variant`. With flips, every tile has some, and one
 * slope is the other's mirror image. With overhang, one tile in 64, or every
 * tile, is a box that is 0.25 too wide. */
typedef enum level_form {
    IN_BYTES,
    IN_16_BITS,
    WITH_FLIPS,
    WITH_OVERHANG,
    ALL_OVERHANG
} level_form;

/* Adds "NAME/16-bit" and "NAME/flips", and with `overhang` "NAME/overhang" and "NAME/all-overhang",
 * beside a case. */
void bench_add_level_forms(bench_suite *suite, bench_case plain, bool overhang);

tile_level *tile_level_make(bench *b, level_form form);

/* The same with a slope of 45 degrees (2 and 3) at the foot of each step. */
tile_level *sloped_level_make(bench *b, level_form form);

/* A point that is at least `margin` from the edges of its cell, which is empty. */
void tile_level_spot(const tile_level *level, uint64_t *seed, float margin, float *x, float *y);

/* Each ray's first hit: t, nx, ny, b and outcome. Rays start in empty cells. */
void plain_cell_walk(const tile_level *level, const graze_shapes *rays, graze_hits *out);

enum { MOVERS = 10000, MOVER_STEPS_A_SECOND = 60, MOVER_HALF_WIDTH = 5, MOVER_HALF_HEIGHT = 7 };

/* A box, a circle or a capsule that fits those sizes. */
graze_shape mover_shape(graze_kind kind);

void bench_bullets_case(bench *b, const bench_case *self);
void bench_add_flyers(bench_suite *suite);
void bench_tiles_cases(bench_suite *suite);

#endif
