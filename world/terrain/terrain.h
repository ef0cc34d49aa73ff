/* One actor against many obstacles that act as a single shape, with no seams between them.
 *
 * A terrain is anything that can list its obstacles in a region: a tile map, a lattice of bricks,
 * a world's bodies. Everything here is scalar, and its arguments are already checked. */
#ifndef GRAZE_TERRAIN_TERRAIN_H
#define GRAZE_TERRAIN_TERRAIN_H

#include "graze/mover.h"
#include "kernels/shape/hit.h"

/* What meets a terrain: shapes about one position. Bad shapes meet nothing. */
typedef struct terrain_actor {
    const graze_shape *shapes; /* their own dx,dy is ignored */
    const graze_assets *assets;
    uint32_t shape_count;
    vec2 position;
    vec2 motion;   /* what brought it here; for a sweep, what takes it on */
    vec2 velocity; /* for the one-way rule alone, and relative to the obstacles; 0 always passes */
    bool touching, drop_through;
    bool platformer, y_down;
    bool two_way_only; /* one-way obstacles are not there */
    bool early;        /* for overlap and push: the obstacles stand where they began the step */
} terrain_actor;

/* One convex or concave part of a terrain. Fields that do not apply are zero. */
typedef struct terrain_obstacle {
    placed_shape shape;     /* where it ends the step, having come by its motion */
    uint32_t source, index; /* its name, as in graze_move_hit; for a body, its handle's halves */
    int16_t column, row;    /* of a tile, */
    uint8_t tile;           /* and its id */
    uint8_t type;           /* a graze_obstacle */
    uint8_t one_way;        /* a graze_direction */
    bool droppable;
    uint8_t meets;      /* an obstacle_meets, which only tile maps set */
    uint8_t open_sides; /* for the feet: bit 0 or 1 is set if nothing covers the side at x0 or x1 */
    graze_real floor[2]; /* for the feet: the y of its surface at x0 and at x1 */
} terrain_obstacle;

/* A request for every obstacle that may come within `region` while that moves by `motion`, the
 * obstacle's own motion included. More do no harm. */
typedef struct terrain_search terrain_search;
struct terrain_search {
    box2 region;
    vec2 motion;
    unit until; /* how much of the motion still matters; `visit` may lower it, and below 0 ends */
    const terrain_actor *actor;
    num half_width; /* of the actor's shape */
    void (*visit)(terrain_search *search, const terrain_obstacle *obstacle);
};

/* Embed this first in a struct that holds what `list` needs. It must be reentrant, as `visit`
 * may search again, and must list obstacles in an order that is the same on every backend. */
typedef struct terrain terrain;
struct terrain {
    void (*list)(const terrain *self, terrain_search *search);
    bool moves; /* whether any obstacle may have a motion */
};

typedef struct terrain_hit {
    terrain_obstacle obstacle;
    shape_hit at;
} terrain_hit;

enum { PUSH_NORMALS = 2 };

typedef struct terrain_push {
    vec2 position;   /* where the actor is free. Use this: adding `push` may round back inside. */
    vec2 push;       /* the same as a move, */
    unit2 direction; /* and that as a direction and a length */
    num depth;
    uint32_t normal_count; /* the surfaces that it then rests on, to bounce on each in turn */
    unit2 normals[PUSH_NORMALS];
    terrain_hit deepest;
} terrain_push;

/* Whether the actor overlaps any obstacle. With `each`, that is called for every one it overlaps,
 * once for each of the actor's shapes that does. */
typedef void obstacle_callback(void *context, const terrain_obstacle *obstacle);
bool gz_terrain_overlap(const terrain *ground, const terrain_actor *actor, obstacle_callback *each,
                        void *context);

/* Whether it overlaps any, and if so the push that frees it from them all. */
bool gz_terrain_push(const terrain *ground, const terrain_actor *actor, terrain_push *out);

/* The first hit while the actor goes on by its motion and the obstacles make theirs, by the rules
 * of graze_sweep. Rounding may leave the actor a slop inside at `t`. */
bool gz_terrain_sweep(const terrain *ground, const terrain_actor *actor, terrain_hit *out);

#endif
