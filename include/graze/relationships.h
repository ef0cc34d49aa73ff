/* Relationships say what meets what in a world. Errors common to all calls are in world.h. */
#ifndef GRAZE_RELATIONSHIPS_H
#define GRAZE_RELATIONSHIPS_H

#include "events.h"
#include "response.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Which bodies meet, and what follows when they do. */
typedef struct graze_relationship_desc {
    char name[24]; /* for the report; it ends in a zero */
    /* If not NULL, this takes the place of the second group. It is kept, and never moved. */
    graze_tile_map *map;
    graze_event_callback *callback; /* may be NULL; it needs some `events` */
    void *context;

    /* Groups. The same one twice gives each pair once, the lower row first; but with unequal
     * selectors, each order is a pair of its own. */
    uint32_t first, second;
    uint32_t first_slots, second_slots; /* selectors */
    graze_response response;

    uint8_t events;      /* graze_event_type bits. Without started and ended, no history is kept. */
    uint8_t each_body;   /* call back twice for an event, so that each body is `a` once */
    uint8_t both_orders; /* a group with itself: raise each event for (b, a) too */
    uint8_t disabled;
    uint8_t manual;      /* respond only in graze_relationship_apply */
    uint8_t touching;    /* as in graze_options */
    uint8_t either_mask; /* likewise */

    /* Test the motion since the last step. With a response, each body that it moves slides or
     * bounces off up to GRAZE_MAX_SWEPT_PARTNERS others in order of time, and the room for that
     * many pairs is needed. Such relationships that move the same group run as one. */
    uint8_t swept;
    uint8_t first_hit_only; /* only each first body's earliest hit, or deepest if not swept */

    /* A graze_direction: the second group or the map pushes only that way, and only a body that was
     * clear on that side at the last step and is not moving that way against it. */
    uint8_t one_way;
    uint8_t droppable; /* with `one_way`: it lets through bodies that drop through */

    uint8_t slopes;  /* with a map: a graze_slope_mode */
    graze_real snap; /* with a map: how far a grounded body follows a floor down */
    /* With a response that moves one side, as in graze_move_options; with GRAZE_SEPARATE, as in
     * graze_separation. */
    graze_real push_limit;
    graze_real step_up; /* with a map: as in graze_move_options */

    /* For the calls of body_mover.h, with any response but one that moves one side. */
    uint8_t blocking; /* the bodies of each side stop those of the other, and bear them */
    uint8_t pushable; /* the same, and a first body pushes a second along */
    uint8_t reserved_flags[2];
    uint32_t reserved[1];
} graze_relationship_desc;

/* The most others that one body meets in one run of a swept response. */
#define GRAZE_MAX_SWEPT_PARTNERS 4u

/* Adds a relationship. Ids count from 0, and `relationship` may be NULL. Errors: GRAZE_NO_ROOM,
 * GRAZE_IN_CALLBACK, GRAZE_BAD_VALUE also for an option that cannot apply to it. GRAZE_SEPARATE
 * gives GRAZE_NO_ROOM unless graze_world_set_crowd has given room for the bodies of its groups. */
GRAZE_API graze_status graze_relationship_add(graze_world *world,
                                              const graze_relationship_desc *desc,
                                              uint32_t *relationship);

/* Disabling ends its pairs: from a callback, as the step or the call that called back returns. */
GRAZE_API graze_status graze_relationship_set_enabled(graze_world *world, uint32_t relationship,
                                                      uint32_t enabled);

/* Runs one as a step would, enabled or not. Last positions stay, and no rider is carried. */
GRAZE_API graze_status graze_relationship_run(graze_world *world, uint32_t relationship,
                                              const graze_options *options, graze_needs *needs);

/* Tests one pair from its current positions, and applies the response if it hits; b is 0 for a map.
 * It raises no event. `hit` may be NULL; its type is GRAZE_OCCURRED, or 0 for a miss. Swept and
 * one-way tests need the motion, which a step forgets as it returns.
 * Errors: GRAZE_OUT_OF_RANGE unless a and b are two bodies of the first and second groups. */
GRAZE_API graze_status graze_relationship_apply(graze_world *world, uint32_t relationship,
                                                graze_body a, graze_body b, graze_event *hit);

/* A relationship's latest run. */
typedef struct graze_report {
    const char *name;    /* in the world's memory */
    uint64_t possible;   /* the pairs of bodies, or of bodies and cells, that there were */
    uint64_t candidates; /* those given to an exact test */
    uint64_t hits;
    graze_needs needs;
    uint32_t tracked;     /* pairs that have started and not ended, now */
    uint32_t grids_built; /* 0 to 1; a static group's is kept */
    uint8_t enabled, overflowed;
    uint8_t reserved_flags[2];
    uint32_t reserved[3];
} graze_report;

/* Copies the counts of a relationship's latest run, for a profiler or a debug view. */
GRAZE_API graze_status graze_relationship_report(const graze_world *world, uint32_t relationship,
                                                 graze_report *report);

#ifdef __cplusplus
}
#endif

#endif
