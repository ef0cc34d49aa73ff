/* Running one relation: its pairs are found in a batch, and then handled one by one.
 *
 * Those that still hit when they are handled are kept at the
 * front of the same columns, and become the history. */
#ifndef GRAZE_STEP_RUN_H
#define GRAZE_STEP_RUN_H

#include "world/contacts/respond.h"
#include "world/events/events.h"

typedef struct relation_run {
    graze_world *world;
    world_relation *relation;
    body_group *first, *second; /* the second is NULL for a map */
    graze_pairs found;          /* in the world's scratch */
    uint32_t kept;
} relation_run;

typedef struct run_totals {
    graze_needs needs;
    /* The room that runs would have taken if they had not overflowed. It counts in later needs. */
    run_needs unmet;
    bool overflowed;
} run_totals;

/* The most that handling the pairs can come to. */
typedef struct run_plan {
    uint64_t hits, new_hits;
} run_plan;

void gz_run_relation(graze_world *world, world_relation *relation, run_totals *totals);

/* Its first stages. One finds the pairs, in the world's scratch, which it claims. The other notes
 * the relation's needs, and says whether the world meets them. */
void gz_begin_run(relation_run *run, graze_world *world, world_relation *relation);
bool gz_admit_run(const relation_run *run, run_plan plan, run_totals *totals);

static inline void raise_needs(world_relation *relation, run_needs needs, run_totals *totals)
{
    if (needs.pairs > relation->needs.pairs) relation->needs.pairs = needs.pairs;
    if (needs.events > relation->needs.events) relation->needs.events = needs.events;
    if (needs.pairs > totals->needs.pairs) totals->needs.pairs = needs.pairs;
    if (needs.events > totals->needs.events) totals->needs.events = needs.events;
}

/* Of the bodies of a relation of two groups. */
static inline uint64_t possible_pairs(const graze_world *world, const world_relation *relation)
{
    const body_group *first = first_group(world, relation),
                     *second = partner_group(world, relation);
    const uint64_t count = first->counts.bodies;
    if (first != second) return count * second->counts.bodies;
    return count * (count - 1) >> is_unordered(&relation->desc);
}

/* Whether its response bends the ways of bodies: see swept.h. */
static inline bool deflects_bodies(const world_relation *relation)
{
    return relation->desc.swept && responds_by_itself(relation);
}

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

#endif
