/* Running one relation: its pairs are found in a batch, and then handled one by one.
 *
 * Those that still hit when they are handled are kept at the
 * front of the same columns, and become the history. */
#ifndef GRAZE_STEP_RUN_H
#define GRAZE_STEP_RUN_H

#include "world/contacts/pairs.h"
#include "world/events/events.h"

typedef struct relation_run {
    graze_world *world;
    world_relation *relation;
    body_group *first, *second; /* the second is NULL for a map */
    graze_pairs found;          /* in the world's scratch */
    uint32_t kept;
} relation_run;

/* False if it overflowed. `unmet` is the room that earlier runs of the step would have taken if
 * they had not overflowed; it counts in the needs, and an overflow adds to it. */
bool gz_run_relation(graze_world *world, world_relation *relation, run_needs *unmet);

/* Whether a pair that was found may still be handled. */
static inline bool pair_is_present(const relation_run *run, uint32_t row, uint32_t partner)
{
    return !run->relation->ending && body_is_present((body_ref){run->first, row}) &&
           (!run->second || body_is_present((body_ref){run->second, partner}));
}

/* Raises started, if it is new, and occurred. */
static inline void announce(const relation_run *run, uint32_t row, uint32_t partner, bool is_new,
                            const body_hit *hit)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    if (is_new) gz_raise(run->world, run->relation, GRAZE_STARTED, row, partner, hit);
    if (!(desc->events & GRAZE_OCCURRED)) return;
    if (is_new && desc->callback && !pair_is_present(run, row, partner)) return;
    gz_raise(run->world, run->relation, GRAZE_OCCURRED, row, partner, hit);
}

static inline void keep_pair(relation_run *run, uint32_t row, uint32_t partner)
{
    run->found.a[run->kept] = row;
    run->found.b[run->kept++] = partner;
}

#endif
