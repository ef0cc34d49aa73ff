/* A world holds bodies in groups, and the relationships between them, in one block of memory.
 *
 *     bodies.h         making, moving and shaping bodies, singly or as columns
 *     relationships.h  what meets what, and how it responds
 *     events.h         what a step found
 *     queries.h        regions, casts and contacts asked for by hand
 *     body_mover.h     moving a body by exact sweeps
 *     draw.h           lines for a debug view
 *
 * Every call gives GRAZE_NULL_POINTER for a NULL that it needs, GRAZE_OUT_OF_RANGE for an unknown
 * group or relationship, GRAZE_STALE_HANDLE for a removed body, and GRAZE_BAD_VALUE for a number
 * that is not finite. A world is for one thread at a time. */
#ifndef GRAZE_WORLD_H
#define GRAZE_WORLD_H

#include "crowd.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A world that has been set up from a graze_world_desc. */
typedef struct graze_world graze_world;

/* The most shapes of one body; and the most groups, relationships, and pairs or events of a world.
 */
#define GRAZE_MAX_SHAPE_SLOTS 32u
#define GRAZE_MAX_GROUPS 255u
#define GRAZE_MAX_RELATIONSHIPS 65535u
#define GRAZE_MAX_WORLD_PAIRS 0x20000000u

/* A *group* holds bodies that collide alike, such as the enemies or the bullets. */
typedef struct graze_group_desc {
    uint32_t bodies;       /* the most that it holds */
    uint32_t extra_shapes; /* room for shapes beyond each body's first, shared among them */
    uint8_t kind;          /* if not 0, the only graze_kind that it takes, which saves memory */
    uint8_t is_static;     /* scenery: it has no motion, and its grid is kept until it changes */
    uint8_t solid_grid;    /* equal boxes on a lattice, whose covered faces are never hit; this
                            * needs the kind GRAZE_BOX and no extra shapes */
    uint8_t turns;         /* its bodies can be turned; this needs the convex family, and any kind
                            * but GRAZE_BOX */
    uint8_t has_mass;      /* each of its bodies has a mass of its own */
    uint8_t reserved_flags[3];
    uint32_t reserved[2];
} graze_group_desc;

/* All the room that a world will ever have. */
typedef struct graze_world_desc {
    const graze_group_desc *groups; /* a group's id is its index here; the array is not kept */
    const graze_assets *assets;     /* for polygons and sprites; kept, and may be NULL */
    uint32_t group_count;
    uint32_t relationships; /* the most that can be added */
    /* The most pairs of shapes that one relationship finds, and of bodies that all of them track.
     */
    uint32_t pairs;
    /* Room in the array of events, or 0 if callbacks take them all. Each tracked pair holds a place
     * there for its ended event. */
    uint32_t events;
    uint32_t up;             /* a graze_direction; with 0, no body stands on or rides another */
    graze_real floor_cosine; /* the least normal . up of a floor; 0 is 0.7, just over 45 degrees */
    uint32_t reserved[6];
} graze_world_desc;

/* The bytes for a world, as a constant expression: GRAZE_WORLD_SIZE, plus GRAZE_GROUP_SIZE for
 * each group, plus GRAZE_TURNS_SIZE for each that turns and GRAZE_MASSES_SIZE for each that has
 * mass. The arguments are the fields of the descriptions. */
#define GRAZE_WORLD_SIZE(relationships, pairs, events)                                             \
    (152 + 8 * sizeof(void *) + (160 + 4 * sizeof(void *)) * (size_t)(relationships) +             \
     ((pairs) <= 256 ? 16 : 24) * (size_t)(pairs) + 80 * (size_t)(events))
#define GRAZE_GROUP_SIZE(bodies, extra_shapes, kind)                                               \
    (GRAZE_CELLS_SIZE((bodies) + (extra_shapes)) + 72 + 39 * sizeof(void *) +                      \
     59 * (size_t)(bodies) + ((extra_shapes) ? GRAZE_MAX_SHAPE_SLOTS * sizeof(graze_shape) : 0) +  \
     (GRAZE_SHAPE_ROW_SIZE(kind) + ((extra_shapes) ? 16 : 0)) *                                    \
         ((size_t)(bodies) + (extra_shapes)))
#define GRAZE_TURNS_SIZE(bodies, extra_shapes)                                                     \
    (16 + 32 * (size_t)(bodies) + sizeof(graze_shape) * ((size_t)(bodies) + (extra_shapes)))
#define GRAZE_MASSES_SIZE(bodies) (4 * (size_t)(bodies))

/* Not for users: the part of a group which each shape takes. */
#define GRAZE_SHAPE_ROW_SIZE(kind)                                                                 \
    ((size_t)((kind) == GRAZE_BOX      ? 43                                                        \
              : (kind) == GRAZE_CIRCLE ? 31                                                        \
              : (kind) == GRAZE_POINT  ? 27                                                        \
                                       : 59))

/* The same sum, or 0 for a description that graze_world_init would refuse. */
GRAZE_API size_t graze_world_size(const graze_world_desc *desc);

/* Sets up an empty world in `memory`, which needs no alignment and must not move. A group holds up
 * to GRAZE_MAX_CAPACITY shapes. Errors: GRAZE_TOO_LARGE, GRAZE_NO_MEMORY, GRAZE_BAD_VALUE,
 * GRAZE_WRONG_KIND, GRAZE_UNSUPPORTED. */
GRAZE_API graze_status graze_world_init(void *memory, size_t size, const graze_world_desc *desc,
                                        graze_world **world);

/* The same over malloc. Destroy takes only what create gave, or NULL, and raises no events. */
GRAZE_API graze_status graze_world_create(const graze_world_desc *desc, graze_world **world);
GRAZE_API void graze_world_destroy(graze_world *world);

/* From now on, its groups' large grids are built and searched on these: see jobs.h. Responses and
 * events stay on the caller's thread. Errors: also GRAZE_IN_CALLBACK. */
GRAZE_API graze_status graze_world_set_jobs(graze_world *world, const graze_jobs *jobs);

/* Lends the memory in which its relationships of the kind GRAZE_SEPARATE run. That is kept, holds
 * nothing between steps, and may be replaced. Errors: also GRAZE_IN_CALLBACK, and GRAZE_NO_ROOM if
 * such a relationship's groups hold more bodies than it does members. */
GRAZE_API graze_status graze_world_set_crowd(graze_world *world, graze_crowd *crowd);

/* Adds velocity x dt to the position of each active body that is not static, and turns it by
 * spin x dt, up to half a turn. */
GRAZE_API graze_status graze_world_advance(graze_world *world, graze_real dt);

/* The values of `pairs` and `events` in the world's description that a run needed. */
typedef struct graze_needs {
    uint64_t pairs, events;
    uint64_t reserved[2];
} graze_needs;

/* Carries riders, runs the enabled relationships in the order they were added, and then makes each
 * body's position and turn its last. It reads the options `backend` and `cell_size`.
 *
 * GRAZE_FULL if a relationship lacked room for its pairs or events. That one has then applied
 * nothing and raised nothing, and the others have run; but a separation, whose room is its
 * crowd's, does what it can. Events are counted only once the pairs fit.
 * `needs` may be NULL. Errors: GRAZE_IN_CALLBACK. */
GRAZE_API graze_status graze_world_step(graze_world *world, const graze_options *options,
                                        graze_needs *needs);

/* The bytes that graze_world_save writes, or 0 for NULL. Only a new relationship changes it. */
GRAZE_API size_t graze_world_snapshot_size(const graze_world *world);

/* Copies all that changes to `memory`, which needs no alignment: bodies, free slots, event history,
 * events not yet taken, which relationships are enabled, and the cells of their editable maps.
 * Errors: GRAZE_NO_MEMORY, GRAZE_IN_CALLBACK. */
GRAZE_API graze_status graze_world_save(const graze_world *world, void *memory, size_t size);

/* Puts it back, raising no events, in this world or in another with the same description and
 * relationships. Names, callbacks and pointers may differ. A snapshot is not a file format: its
 * origin and length are checked, and its contents trusted.
 * Errors: GRAZE_FOREIGN_SNAPSHOT, GRAZE_NO_MEMORY if it is cut short, GRAZE_IN_CALLBACK; and with a
 * small stack, GRAZE_UNSUPPORTED if bodies have been turned in that world and never in this one. */
GRAZE_API graze_status graze_world_restore(graze_world *world, const void *memory, size_t size);

#ifdef __cplusplus
}
#endif

#endif
