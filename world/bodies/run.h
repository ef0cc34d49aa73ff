/* Running one relation: its pairs are found in a batch, and then handled one by one.
 *
 * The pairs lie in the world's `found`. Those that still hit when their turn comes are kept at the
 * front of the same columns, and become the history. */
#ifndef GRAZE_WORLD_RUN_H
#define GRAZE_WORLD_RUN_H

#include "world/bodies/pairs.h"

typedef struct relation_run {
    graze_world *world;
    world_relation *relation;
    body_group *first, *second; /* the second is NULL for a map */
    uint32_t kept;
} relation_run;

/* False if it overflowed. `unmet` is the room that earlier runs of the step would have taken if
 * they had not overflowed; it counts in the needs, and an overflow adds to it. */
bool gz_run_relation(graze_world *world, world_relation *relation, run_needs *unmet);

/* These fill `found` with the pairs that hit, once each and sorted, unless its total is past the
 * world's capacity. They write the relation's report. */
void gz_find_pairs(const relation_run *run);
void gz_find_map_pairs(const relation_run *run);
void gz_sort_distinct(graze_pairs *pairs);

/* Whether a pair that was found may still be handled. */
static inline bool pair_is_present(const relation_run *run, uint32_t row, uint32_t partner)
{
    return !run->relation->ending && body_is_present((body_ref){run->first, row}) &&
           (!run->second || body_is_present((body_ref){run->second, partner}));
}

/* Whether the rows of the two placements are bodies, each with just its selected shape. */
bool gz_shapes_are_bodies(const relation_run *run);

/* Raises started, if it is new, and occurred. */
void gz_announce(const relation_run *run, uint32_t row, uint32_t partner, bool is_new,
                 const body_hit *hit);

/* Whether bodies take turns to sweep through the other group, in place of pair after pair. */
static inline bool takes_turns(const graze_world *world, const world_relation *relation)
{
    const graze_relationship_desc *desc = &relation->desc;
    if (!desc->swept || desc->map) return false;
    return responds_by_itself(relation) ||
           (desc->first_hit_only && is_seamless(world, relation, 1));
}

/* The side, 0 or 1, whose bodies take them. */
static inline uint32_t side_with_turns(const world_relation *relation)
{
    return responds_by_itself(relation) && relation->rule.share[0] == 0;
}

static inline uint32_t partners_a_turn(const world_relation *relation)
{
    return relation->desc.first_hit_only ? 1 : GRAZE_MAX_SWEPT_PARTNERS;
}

/* Replaces the pairs found by the rows that have a turn, if they fit, and counts those. */
uint32_t gz_list_turns(const relation_run *run);
void gz_take_turns(relation_run *run, uint32_t turns);

/* The response of a swept pair by itself. */
void gz_deflect_pair(graze_world *world, world_relation *relation, uint32_t row, uint32_t partner);

#endif
