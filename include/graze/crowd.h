/* Separation: a crowd walks among walls, and its members are parted from each other.
 *
 * One that walks into another gives back its own step first, so a jam builds no pressure, and a
 * walker shoves only what is lighter than itself. Any overlap that is left is shared by mass, as
 * graze_respond shares it. Walls always win. For the bodies of a world, see GRAZE_SEPARATE. */
#ifndef GRAZE_CROWD_H
#define GRAZE_CROWD_H

#include "mover.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The memory for a separation. Like a workspace, it keeps nothing from call to call. */
typedef struct graze_crowd graze_crowd;

/* The bytes for so many members, and pairs that overlap or nearly do, as a constant expression. A
 * jam of circles has about 3 pairs a member; 6 leaves room for boxes, and for mixed sizes. */
#define GRAZE_CROWD_SIZE(members, pairs)                                                           \
    (GRAZE_CELLS_SIZE(members) + 32 * sizeof(void *) + 32 +                                        \
     184 * ((size_t)(members) + GRAZE_VECTOR_PADDING / 2) +                                        \
     24 * ((size_t)(pairs) + GRAZE_VECTOR_PADDING / 2))

/* The same, or 0 past GRAZE_MAX_CAPACITY members, or past 8 times that limit in pairs. */
GRAZE_API size_t graze_crowd_size(uint32_t members, uint32_t pairs);

/* Sets one up in `memory`, which needs no alignment and must not move.
 * Errors: GRAZE_NULL_POINTER, GRAZE_TOO_LARGE, GRAZE_NO_MEMORY. */
GRAZE_API graze_status graze_crowd_init(void *memory, size_t size, uint32_t members, uint32_t pairs,
                                        graze_crowd **crowd);

/* The same over malloc. Destroy takes only what create gave, or NULL. */
GRAZE_API graze_status graze_crowd_create(uint32_t members, uint32_t pairs, graze_crowd **crowd);
GRAZE_API void graze_crowd_destroy(graze_crowd *crowd);

/* From now on, its members walk and find each other on these: see jobs.h. */
GRAZE_API graze_status graze_crowd_set_jobs(graze_crowd *crowd, const graze_jobs *jobs);

/* Zero in a field, or NULL for the whole, is the default. */
typedef struct graze_separation {
    const graze_real *mass; /* for each member; NULL is the same for all */
    graze_real softness;    /* from 0 to under 1: the share of an overlap that a step leaves */
    /* The farthest that others move a member, beyond undoing its step. 0 is half its width. */
    graze_real push_limit;
    uint8_t passes;      /* over the same pairs; 0 is 4. More leave less overlap. */
    uint8_t backend;     /* a graze_backend */
    uint8_t either_mask; /* as in graze_options */
    uint8_t reserved_flag;
    uint32_t reserved[3];
} graze_separation;

/* Walks each character by its dx,dy through the scenery, which may be NULL, and parts them. Their
 * shapes' `layer` and `mask` say who meets whom, and those that are not `active` stay put.
 *
 * Of the output, dx,dy are the whole move, and the flags are GRAZE_HIT_WALL for any surface that
 * was in the way of its walk, GRAZE_FREED, GRAZE_CRUSHED and GRAZE_BAD_CHARACTER. The columns of
 * the ground, and `whole`, must be NULL. `pairs` may be NULL, and gets the room that was needed.
 *
 * GRAZE_FULL if there were more pairs than that. All have still walked and kept out of the walls,
 * and the pairs of the lowest rows were parted.
 * Errors: those of graze_move_each; GRAZE_NO_ROOM for too many members; GRAZE_BAD_VALUE for a
 * mass that is negative or not finite. */
GRAZE_API graze_status graze_separate(graze_crowd *crowd, const graze_scenery *scenery,
                                      const graze_characters *characters,
                                      const graze_separation *options,
                                      const graze_move_columns *out, uint64_t *pairs);

#ifdef __cplusplus
}
#endif

#endif
