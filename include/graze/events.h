/* What a world's relationships report.
 *
 * A run takes its pairs in ascending order of rows: the response, then started, then occurred. Then
 * it ends the pairs that have stopped, in ascending order too. Every started gets one ended. A
 * swept response takes its pairs as they meet. */
#ifndef GRAZE_EVENTS_H
#define GRAZE_EVENTS_H

#include "bodies.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The type of an event, and the bits of a relationship's `events`. */
typedef enum graze_event_type {
    GRAZE_STARTED = 1,  /* once, when a pair begins to overlap */
    GRAZE_OCCURRED = 2, /* on every run while it does */
    GRAZE_ENDED = 4     /* once, when it stops */
} graze_event_type;

/* An ended event has no contact, shapes or tile id, and names a cell only for a trigger tile. Its
 * handles may be stale. */
typedef struct graze_event {
    graze_body a, b; /* b is 0 for a tile map */
    uint64_t a_user, b_user;
    graze_real nx, ny, depth; /* as before the response: a moved by normal x depth is clear of b */
    graze_real t;             /* in a swept relationship, the fraction of the step at the impact */
    graze_real x, y;          /* where they meet */
    int32_t column, row;      /* the trigger tile, or the deepest solid one */
    uint16_t relationship;
    uint16_t tile;          /* the id in that cell */
    uint8_t type;           /* a graze_event_type */
    uint8_t a_slot, b_slot; /* the shapes that meet deepest, or first */
    uint8_t is_trigger;     /* b is a trigger tile */
    uint32_t reserved[2];
} graze_event;

/* Gets each event as it happens. It may make any call on the world but step, run, save, restore,
 * destroy and adding a relationship. The event lasts until it returns. */
typedef void graze_event_callback(graze_world *world, const graze_event *event, void *context);

/* Takes the events raised since the last take, in order; those that are not taken wait, and keep
 * their room. The array lasts until the next step, run or restore, whatever else is called, so
 * bodies may be removed while it is read. Their ended events come with the next take. */
GRAZE_API graze_status graze_world_take_events(graze_world *world, const graze_event **events,
                                               uint32_t *count);

#ifdef __cplusplus
}
#endif

#endif
