/* A character among solids, moved in any of the ways for which the laws of movement hold. All is
 * written with y up, and built in a view. */
#ifndef TESTS_LAWS_YARD_H
#define TESTS_LAWS_YARD_H

#include "tests/tiles/stage.h"
#include "tests/world/rig.h"

typedef enum driver { BY_MOVE, BY_BODY_MOVE, BY_RESPONSE, BY_SWEPT_RESPONSE, DRIVERS } driver;

/* Groups in a world, and layers of a scenery. Shelves are one-way up. */
typedef enum solid_class { STILL, ALSO_STILL, MOVING, SHELF, SOLID_CLASSES } solid_class;

enum { MOST_SOLIDS = 96, MOST_MAPS = 3 };

typedef struct yard_solid {
    graze_shape shape; /* in the view, with the motion of the next step */
    solid_class class;
    graze_body body;
} yard_solid;

typedef struct yard {
    uint64_t seed;
    rng random;
    view view;
    driver driver;
    double tolerance;
    graze_move_options options; /* a response takes the slopes, snap, step and push limit */

    uint32_t solid_count, map_count, shape_count;
    yard_solid solids[MOST_SOLIDS];
    graze_tile_map *maps[MOST_MAPS];
    const graze_outline *outlines[MOST_SOLIDS];
    graze_assets assets;
    graze_shape shapes[2]; /* the character's, about the middle of its feet */
    double half_width, height;

    graze_world *world;
    graze_body hero;
    graze_real x, y;

    /* What the last step gave. The ground is a solid's index, or -1. */
    point at, velocity, ground_normal;
    bool grounded, crushed;
    uint32_t flags; /* a response gives only those two */
    int ground;
} yard;

/* The seed picks the view and the driver. */
yard *yard_make(uint64_t seed);

/* Runs the body for so many seeds, times $GRAZE_TILES_REPEATS. */
#define FOR_EACH_YARD(name, seeds)                                                                 \
    for (yard * (name) = yard_next(NULL, seeds); name; (name) = yard_next(name, seeds))
yard *yard_next(yard *last, uint64_t seeds);

#define HOLDS(y, condition, ...)                                                                   \
    do {                                                                                           \
        if (!(condition)) yard_fail(y, #condition, __VA_ARGS__);                                   \
    } while (0)
__attribute__((format(printf, 3, 4))) void yard_fail(const yard *y, const char *condition,
                                                     const char *format, ...);

/* These give the solid's index. */
int yard_box(yard *y, solid_class class, double x0, double y0, double x1, double y1);
int yard_segment(yard *y, solid_class class, point from, point to);
int yard_polygon(yard *y, solid_class class, const point *points, uint32_t count);

/* A wall from one point to another with the solid on its right: a segment, or a slab. */
int yard_wall(yard *y, point from, point to);

/* A box, a circle or a capsule, whose height is then its own. */
void yard_shape(yard *y, graze_kind kind, double half_width, double height);
void yard_any_shape(yard *y);

/* For options that only the mover has: takes one of its two drivers in place of a response. */
static inline void yard_use_mover(yard *y) { y->driver = (driver)(y->driver % 2); }

/* After the solids, the shape and the options. */
void yard_start(yard *y, double x, double feet);

/* Moves it with no travel, and leaves its ground as it is. */
void yard_put(yard *y, point at);

void yard_set_motion(yard *y, int solid, double dx, double dy);
void yard_step(yard *y, double dx, double dy);

static inline double distance_between(point a, point b) { return hypot(a.x - b.x, a.y - b.y); }
static inline point at_angle(point from, double angle, double length)
{
    return (point){from.x + length * cos(angle), from.y + length * sin(angle)};
}

#define DEGREES (3.14159265358979323846 / 180)

#endif
