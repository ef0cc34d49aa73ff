/* The rules of geometry, worked out slowly in long double and sharing nothing with the kernels.
 *
 * Every shape is a convex core widened by a radius. Everything follows from one question: how far
 * must a move along a given direction to be clear of b? The depth is the least such distance. */
#ifndef TESTS_SUPPORT_ORACLE_H
#define TESTS_SUPPORT_ORACLE_H

#include <graze/results.h>
#include <graze/shapes.h>

#include <stdbool.h>

enum { ORACLE_MAX_VERTICES = 64 };

typedef struct oracle_vec {
    long double x, y;
} oracle_vec;

typedef struct oracle_shape {
    uint32_t kind;  /* points sweep as rays, and boxes do not hold their max edges */
    uint32_t count; /* 0 for a bad shape, whose depth in anything is -INFINITY */
    long double radius;
    oracle_vec motion;
    oracle_vec vertex[ORACLE_MAX_VERTICES]; /* in order round the core, either way */
} oracle_shape;

typedef struct oracle_hit {
    graze_outcome outcome;
    long double t, depth;
    oracle_vec normal, point;
} oracle_hit;

/* A box, circle, point, segment, capsule or rotated box. Any other kind comes out bad. */
oracle_shape oracle_shape_of(const graze_shape *shape);

/* The convex polygon (x[i], y[i]), with the position, turn and motion of `placed`. */
oracle_shape oracle_polygon(const graze_shape *placed, const graze_real *x, const graze_real *y,
                            uint32_t count);

/* The shape after the fraction t of its motion. */
oracle_shape oracle_moved(const oracle_shape *shape, long double t);

/* The greatest coordinate that the two reach, radius and motion included. */
long double oracle_scale(const oracle_shape *a, const oracle_shape *b);

/* Whether the library's results for a shape are specified: it stays within GRAZE_RANGE, or is bad.
 */
bool oracle_in_range(const graze_shape *shape);

/* Above zero, the shortest move that parts them; below, minus the distance between them. A value
 * within the oracle's own rounding of zero is zero, so that touching is exact. */
long double oracle_depth(const oracle_shape *a, const oracle_shape *b);

/* How far a must move along `direction`, of any length, to lie wholly beyond b. */
long double oracle_depth_along(const oracle_shape *a, const oracle_shape *b, oracle_vec direction);

/* The depth of b in all the ground that a covers as both move. It is above zero when they overlap
 * on the way or pass through each other, and zero when they only ever touch. */
long double oracle_path_depth(const oracle_shape *a, const oracle_shape *b);

/* The first t in [0, 1] at which the depth reaches `depth`, or -1. */
long double oracle_time_of_depth(const oracle_shape *a, const oracle_shape *b, long double depth);

/* How far b is from sticking out of a; below zero if it does. */
long double oracle_clearance(const oracle_shape *a, const oracle_shape *b);

/* Where the surfaces face each other across a unit normal: `level` is midway between them, along
 * the normal, and they share `from` to `to` along the tangent (-normal.y, normal.x). If from is
 * above to, they do not face each other. Vertices within `slack` of a surface count as on it. */
typedef struct oracle_face {
    long double level, from, to;
} oracle_face;

oracle_face oracle_shared_face(const oracle_shape *a, const oracle_shape *b, oracle_vec normal,
                               long double slack);

/* The right answers to the four verbs. A missed contact still has its depth, normal and point. */
bool oracle_overlaps(const oracle_shape *a, const oracle_shape *b, bool touching);
bool oracle_contains(const oracle_shape *a, const oracle_shape *b);
oracle_hit oracle_contact(const oracle_shape *a, const oracle_shape *b, bool touching);
oracle_hit oracle_sweep(const oracle_shape *a, const oracle_shape *b, bool touching);

static inline long double oracle_dot(oracle_vec u, oracle_vec v) { return u.x * v.x + u.y * v.y; }
static inline oracle_vec oracle_left(oracle_vec v) { return (oracle_vec){-v.y, v.x}; }

static inline oracle_vec oracle_sub(oracle_vec u, oracle_vec v)
{
    return (oracle_vec){u.x - v.x, u.y - v.y};
}

#endif
