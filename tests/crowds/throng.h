/* A crowd among walls, on plain columns or in a world, with an oracle that watches each step. */
#ifndef TESTS_CROWDS_THRONG_H
#define TESTS_CROWDS_THRONG_H

#include "tests/tiles/stage.h"
#include "tests/world/rig.h"

#include <graze/crowd.h>

enum { MOST_WALLS = 64, MEMBERS = 0, SOLIDS = 1 };

typedef struct throng {
    int seed;
    rng random;
    view view; /* only its offset counts */
    uint32_t count, wall_count;
    graze_shape *shapes, walls[MOST_WALLS];
    graze_real *x, *y, *dx, *dy, *mass;
    stage *tiles; /* or NULL */
    graze_separation options;

    graze_crowd *crowd;
    graze_world *world; /* NULL for plain columns */
    graze_shapes shape_columns, wall_columns;

    /* The last step, with a reversal being a turn of more than a right angle by more than a shiver.
     */
    double mean_motion, most_motion, reversals;
    point *moves;
} throng;

throng *throng_make(uint64_t seed, uint32_t capacity);

/* Places are given about the view's offset. A member is left out if it would be in a wall. Its mass
 * is its area, and a kind of GRAZE_MIXED is any. */
void throng_wall(throng *all, graze_shape shape);
void throng_room(throng *all, point middle, double half_side, double thickness);
bool throng_add(throng *all, uint32_t kind, double radius, point at);
point throng_place(const throng *all, uint32_t row);

graze_crowd *crowd_for(uint32_t members, uint32_t pairs);
void throng_start(throng *all, bool in_world);

/* Each walks so far towards the goal. */
void throng_step(throng *all, point goal, double speed);

/* The same, and fails if one then overlaps a wall, or its centre has crossed one. */
void throng_step_watched(throng *all, point goal, double speed);

/* Over all pairs, by the oracle. */
double throng_deepest_overlap(const throng *all);

#endif
