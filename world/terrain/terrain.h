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
    const placed_shape
        *ready; /* if not NULL, the only shape at 0,0: good, thick and with no turn */
    uint32_t shape_count;
    vec2 position;
    vec2 motion;    /* what brought it here; for a sweep, what takes it on */
    num push_limit; /* as in graze_move_options */
    uint8_t up;     /* a graze_direction; none is +y */
    bool touching, drop_through, platformer;
    bool is_moved;     /* the laws of movement hold for it. Otherwise it only asks. */
    bool is_settling;  /* a push must leave it clear to the last bit */
    bool two_way_only; /* one-way obstacles are not there */
    bool early;        /* for overlap and push: the obstacles stand where they began the step */
} terrain_actor;

/* Fields that do not apply are zero. */
typedef struct obstacle_name {
    uint32_t index, generation; /* as in graze_move_hit; for a body, the halves of its handle */
    int16_t column, row;
    uint16_t tile;
    uint16_t layer; /* of a scenery; or a world's relation */
    uint8_t type;   /* a graze_obstacle */
    uint8_t slot;   /* of a body's shape */
} obstacle_name;

/* One piece of a terrain. Fields that do not apply are zero. */
typedef struct terrain_obstacle {
    placed_shape shape; /* where it ends the step, having come by its motion */
    obstacle_name name;
    uint16_t part;   /* if not 0, it is just this convex part of the shape's outline, from 1 */
    uint8_t one_way; /* a graze_direction */
    bool droppable;
    bool is_masonry;    /* it is one solid with any other masonry that it touches */
    uint8_t meets;      /* an obstacle_meets, which only tile maps set */
    uint8_t open_sides; /* for the feet: bit 0 or 1 is set if nothing covers the side at x0 or x1 */
    graze_real floor[2]; /* for the feet: the y of its surface at x0 and at x1 */
} terrain_obstacle;

/* How a search wants its obstacles. */
typedef enum obstacle_form {
    AS_GIVEN,
    IN_CONVEX_PARTS, /* so that each face of a hollow is met by itself */
    THICKENED        /* a shape of no thickness could leave another such by either side */
} obstacle_form;

/* A request for every obstacle that may come within `region` while that moves by `motion`, the
 * obstacle's own motion included. More do no harm. */
typedef struct terrain_search terrain_search;
struct terrain_search {
    box2 region;
    vec2 motion;
    unit until; /* how much of the motion still matters; `visit` may lower it, and below 0 ends */
    const terrain_actor *actor;
    num half_width; /* of the actor's shape */
    uint8_t form;   /* an obstacle_form */
    bool is_aside;  /* it asks what lies beside an obstacle that another search has found */
    void (*visit)(terrain_search *search, const terrain_obstacle *obstacle);
};

/* Embed this first in a struct that holds what `list` needs. It must be reentrant, as `visit` may
 * search again. Unless the motion is longer than the region, it must list obstacles in an order
 * that is the same on every backend. */
typedef struct terrain terrain;
struct terrain {
    void (*list)(const terrain *self, terrain_search *search);
    bool moves; /* whether any obstacle may have a motion */
};

typedef struct terrain_hit {
    shape_hit at;
    obstacle_name name;
    vec2 motion; /* the obstacle's */
    bool one_way;
    uint8_t shape; /* which of the actor's */
} terrain_hit;

enum { PUSH_SUPPORTS = 2 };

typedef struct terrain_push {
    vec2 position;   /* where the actor is free. Use this: adding `push` may round back inside. */
    vec2 push;       /* the same as a move, */
    unit2 direction; /* and that as a direction and a length */
    num depth;
    bool crushed; /* there is no way out, and the push only lifts it clear of a floor, if that */
    uint32_t support_count; /* the surfaces that it then rests on: at least one */
    terrain_hit supports[PUSH_SUPPORTS], deepest;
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

KERNEL uint64_t handle_in_name(const obstacle_name *name)
{
    return (uint64_t)name->generation << 32 | name->index;
}

/* The same, or 0 if it names no body. */
KERNEL uint64_t body_in_name(const obstacle_name *name)
{
    return name->type == GRAZE_OBSTACLE_BODY ? handle_in_name(name) : 0;
}

KERNEL bool names_are_same(const obstacle_name *a, const obstacle_name *b)
{
    return a->index == b->index && a->layer == b->layer && a->type == b->type;
}

#endif
