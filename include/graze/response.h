/* What a hit does to the two that meet: in a world's relationships, or on plain columns. */
#ifndef GRAZE_RESPONSE_H
#define GRAZE_RESPONSE_H

#include "results.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A move shares the push between the two. A bounce also reverses their speed of approach along the
 * normal, times the elasticity, and leaves the velocities of two that are parting alone. */
typedef enum graze_response_kind {
    GRAZE_TRIGGER = 0,
    GRAZE_MOVE_FIRST = 1,
    GRAZE_MOVE_SECOND = 2,
    GRAZE_MOVE_BOTH = 3,
    GRAZE_BOUNCE_FIRST = 4,
    GRAZE_BOUNCE_SECOND = 5,
    GRAZE_BOUNCE_BOTH = 6,
    GRAZE_SEPARATE = 7 /* in a world: parts a crowd, as graze_separate does */
} graze_response_kind;

/* What is done about a hit. Its numbers must be finite and not negative. */
typedef struct graze_response {
    uint32_t kind; /* a graze_response_kind */
    /* When both respond, the first takes second_mass / (first_mass + second_mass) of the push. So a
     * mass of 0 takes all of it, and two zeros share equally. A body that has a mass uses that. */
    graze_real first_mass, second_mass;
    graze_real elasticity; /* 0 stops dead, and 1 loses nothing */
    /* Only for GRAZE_SEPARATE: as in graze_separation. */
    graze_real softness;
    uint8_t passes;
    uint8_t reserved_flags[3];
} graze_response;

/* One side of a response. Positions may be NULL for a side that the kind does not move. */
typedef struct graze_response_side {
    graze_real *x, *y;
    graze_real *vx, *vy;    /* may be NULL likewise, or without a bounce: the side is at rest */
    const graze_real *mass; /* each row's own, or NULL for the response's */
    void *reserved[2];
    uint32_t count;
    uint32_t reserved_word;
} graze_response_side;

/* Applies each row of `hits` in order, by its normal and depth as they stand, to a[hits->a[i]] and
 * b[hits->b[i]]. The two sides may be the same columns. Rows of misses change nothing.
 * Errors: GRAZE_NULL_POINTER, GRAZE_OUT_OF_RANGE for an index, GRAZE_BAD_VALUE for a mass or a
 * number of a hit that is not allowed, and for GRAZE_SEPARATE. */
GRAZE_API graze_status graze_respond(const graze_hits *hits, const graze_response *response,
                                     const graze_response_side *a, const graze_response_side *b);

#ifdef __cplusplus
}
#endif

#endif
