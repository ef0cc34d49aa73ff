/* A system of swept relations while it runs, and the pairs that have met in it. */
#ifndef GRAZE_STEP_SYSTEM_H
#define GRAZE_STEP_SYSTEM_H

#include "world/step/run.h"

typedef struct swept_system {
    graze_world *world;
    world_relation *lead, *end; /* its members lie among these */
    run_totals *totals;
    /* In the world's scratch, with the member in the top byte of a. Those from `recent` on may be
     * met again, and are sorted up to `sorted`. */
    graze_pairs met;
    uint32_t recent, sorted;
    uint64_t history_left, events_left;
} swept_system;

/* A pair as its relation has it. */
typedef struct member_pair {
    world_relation *relation;
    uint32_t row, partner;
} member_pair;

/* Of a body on one side, and a partner on the other. */
static inline member_pair pair_of_sides(world_relation *relation, uint32_t side, uint32_t body,
                                        uint32_t other)
{
    return (member_pair){relation, side ? other : body, side ? body : other};
}

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument. */
#define EACH_MEMBER(relation, system)                                                              \
    for (world_relation *relation = (system)->lead; relation < (system)->end; relation++)          \
        if (is_member(relation))
/* NOLINTEND(bugprone-macro-parentheses) */

bool gz_has_met(const swept_system *system, member_pair pair);

/* Whether the world has room for so many more pairs like this one. If not, its needs say so. */
bool gz_has_room_for(swept_system *system, member_pair pair, uint32_t count);

/* Keeps a pair that has not met, and raises its events. */
void gz_announce_pair(swept_system *system, member_pair pair, const body_hit *hit);

/* Makes the pairs that have met each member's history. */
void gz_end_system(swept_system *system);

/* slides.c. The first takes a body through its walls. The second announces the walls that it only
 * touches, and the trigger tiles that it passes. */
void gz_slide_body(swept_system *system, body_ref body, uint32_t selector);
void gz_announce_passed(swept_system *system, body_ref body);

/* impacts.c: takes all the listed bodies through the step. */
void gz_resolve_impacts(swept_system *system);

/* The same for one pair, with no system and no events. */
void gz_slide_pair(graze_world *world, member_pair pair);
void gz_resolve_pair(graze_world *world, member_pair pair);

#endif
