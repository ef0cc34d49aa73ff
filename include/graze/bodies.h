/* The bodies of a world. Errors common to all calls are listed in world.h. */
#ifndef GRAZE_BODIES_H
#define GRAZE_BODIES_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A handle: a group, a row and its generation. 0 is never valid. A body keeps its row until it is
 * removed; a later body may reuse the row, but never the handle. */
typedef uint64_t graze_body;

/* The parts of a handle. The row is the body's index in its group's columns. */
static inline uint32_t graze_body_group(graze_body body) { return (uint32_t)body >> 24; }
static inline uint32_t graze_body_row(graze_body body) { return (uint32_t)body & 0xFFFFFFU; }

/* A body's shapes lie in numbered slots. A *selector* names slots by bits, 1 << slot; the selector
 * 0 names the shapes that are default. */

/* A body to add. */
typedef struct graze_body_desc {
    graze_shape shape;       /* for slot 0, about the body's position; the kind 0 is none */
    uint64_t user;           /* the game's own value, which events give back */
    graze_real x, y, vx, vy; /* its position and velocity */
    uint32_t layer;          /* 0 is all bits set */
    uint32_t ignored_layers; /* the mask is the complement of this */
    uint8_t inactive, drop_through;
    uint8_t reserved_flags[2];
    graze_real mass; /* as for graze_body_set_mass, or 0 */
    uint32_t reserved[2];
} graze_body_desc;

/* Adds a body in constant time. `body` may be NULL. Errors: GRAZE_NO_ROOM, and those of
 * graze_body_set_shape. */
GRAZE_API graze_status graze_body_add(graze_world *world, uint32_t group,
                                      const graze_body_desc *desc, graze_body *body);

/* Removes a body and ends its pairs. From a callback, the handle is stale at once, while the last
 * pairs end and the row comes free as the step, or the call that called back, returns. */
GRAZE_API graze_status graze_body_remove(graze_world *world, graze_body body);

/* What graze_body_get gives. */
typedef struct graze_body_state {
    uint64_t user;
    graze_body ground; /* the body that it stands on, or 0 for a tile map or for none */
    graze_real x, y, last_x, last_y, vx, vy;
    graze_real ground_vx, ground_vy; /* the velocity of `ground` under it, to keep in a jump */
    uint32_t layer, mask;
    uint32_t slots, default_slots; /* selectors of all its shapes, and of those that are default */
    uint8_t active, drop_through;
    uint8_t grounded; /* a response left it on a floor in the last step */
    uint8_t crushed;  /* the last step, or a move since, found no room for it */
    graze_real mass;  /* 0 in a group without */
    uint32_t reserved[2];
} graze_body_state;

/* Copies a body's state. */
GRAZE_API graze_status graze_body_get(const graze_world *world, graze_body body,
                                      graze_body_state *state);

/* Moves a body: swept and one-way tests see it travel there from its last position. */
GRAZE_API graze_status graze_body_set_position(graze_world *world, graze_body body, graze_real x,
                                               graze_real y);

/* Sets its last position too, makes its turn its last, and takes it off the ground. */
GRAZE_API graze_status graze_body_teleport(graze_world *world, graze_body body, graze_real x,
                                           graze_real y);

/* Each sets that field of the body's state. */
GRAZE_API graze_status graze_body_set_velocity(graze_world *world, graze_body body, graze_real vx,
                                               graze_real vy);
GRAZE_API graze_status graze_body_set_user(graze_world *world, graze_body body, uint64_t user);

/* It takes the place of a response's mass, wherever both sides respond.
 * Errors: GRAZE_BAD_VALUE also if it is negative, and unless its group `has_mass`. */
GRAZE_API graze_status graze_body_set_mass(graze_world *world, graze_body body, graze_real mass);

/* Turns all of a body's shapes about its position, to a direction that is given as in graze_turn.
 * Swept and one-way tests see it turn there from its last turn, the shorter way. A box is a rotated
 * box while it is turned. Errors: GRAZE_BAD_VALUE also unless its group `turns`. */
GRAZE_API graze_status graze_body_set_turn(graze_world *world, graze_body body, graze_real cosine,
                                           graze_real sine);

/* What velocity is to position: radians from +x towards +y in a unit of time. No response changes
 * it. Errors: as above. */
GRAZE_API graze_status graze_body_set_spin(graze_world *world, graze_body body, graze_real spin);

/* A new body, and one that cannot turn, gives 1, 0 and 0. Any output may be NULL. */
GRAZE_API graze_status graze_body_get_turn(const graze_world *world, graze_body body,
                                           graze_real *cosine, graze_real *sine, graze_real *spin);

/* Two bodies meet when each one's layer shares a bit with the other's mask. */
GRAZE_API graze_status graze_body_set_layers(graze_world *world, graze_body body, uint32_t layer,
                                             uint32_t layer_mask);

/* An inactive body meets nothing. Its pairs end as they do when it is removed. */
GRAZE_API graze_status graze_body_set_active(graze_world *world, graze_body body, uint32_t active);

/* While this is set, the body falls through the one-way platforms and tiles that allow it. */
GRAZE_API graze_status graze_body_set_drop_through(graze_world *world, graze_body body,
                                                   uint32_t drop_through);

/* Puts a shape in a slot, or with NULL empties it. Its coordinates are offsets from the body's
 * position, and its dx,dy are ignored. A new shape is default; a replacement keeps the flag. Each
 * slot but 0 takes one of the group's extra shapes.
 * Errors: GRAZE_NO_ROOM, GRAZE_WRONG_KIND, GRAZE_UNSUPPORTED, GRAZE_BAD_VALUE for a bad shape, and
 * GRAZE_OUT_OF_RANGE for a slot past the last or a missing asset. */
GRAZE_API graze_status graze_body_set_shape(graze_world *world, graze_body body, uint32_t slot,
                                            const graze_shape *shape);

/* A shape that is not default counts only where a selector names its slot.
 * Errors: GRAZE_OUT_OF_RANGE for an empty slot. */
GRAZE_API graze_status graze_body_set_default(graze_world *world, graze_body body, uint32_t slot,
                                              uint32_t is_default);

/* A shape as it was set, and the same where it now stands in the world, ready to be a query.
 * Either output may be NULL. Errors: GRAZE_OUT_OF_RANGE for an empty slot. */
GRAZE_API graze_status graze_body_get_shape(const graze_world *world, graze_body body,
                                            uint32_t slot, graze_shape *local, graze_shape *placed);

/* A group's columns, to read and write in place. They never move. What is written to a free row
 * is ignored, and a body with a NaN hits nothing. */
typedef struct graze_body_columns {
    graze_real *x, *y, *last_x, *last_y, *vx, *vy;
    uint64_t *user;
    uint32_t *layer, *mask;
    uint8_t *active, *drop_through;
    /* The shape in slot 0. Columns that the group's kind does not read are NULL, and all are in a
     * group that turns. */
    graze_real *x0, *y0, *x1, *y1, *radius, *cosine, *sine;
    uint32_t *asset;
    const uint32_t *generation; /* odd where a row holds a body */
    graze_real *mass; /* NULL in a group without. One that is negative, or a NaN, counts as 0. */
    void *reserved[3];
    uint32_t count;  /* the rows used so far */
    uint32_t bodies; /* the bodies in them */
} graze_body_columns;

/* Points `columns` at a group's own. Ask again for the counts after adding or removing bodies. */
GRAZE_API graze_status graze_group_columns(graze_world *world, uint32_t group,
                                           graze_body_columns *columns);

/* Says that columns were written. A run reads a group afresh unless it is static, so this is needed
 * only for a static group, before a query or a move, or from a callback. */
GRAZE_API graze_status graze_group_refresh(graze_world *world, uint32_t group);

/* The body in a row. Errors: GRAZE_OUT_OF_RANGE for a free row. */
GRAZE_API graze_status graze_group_at(const graze_world *world, uint32_t group, uint32_t row,
                                      graze_body *body);

#ifdef __cplusplus
}
#endif

#endif
