/* Swept responses between bodies. What a body hits depends on what it hit before, so the movers go
 * one after another, each from impact to impact. */
#ifndef GRAZE_STEP_SWEPT_H
#define GRAZE_STEP_SWEPT_H

#include "world/step/run.h"

/* Whether bodies sweep through the other group one by one, in place of pair after pair. */
static inline bool sweeps_each_body(const graze_world *world, const world_relation *relation)
{
    const graze_relationship_desc *desc = &relation->desc;
    if (!desc->swept || desc->map) return false;
    return responds_by_itself(relation) ||
           (desc->first_hit_only && is_seamless(world, relation, 1));
}

/* The side, 0 or 1, whose bodies move. */
static inline uint32_t moving_side(const world_relation *relation)
{
    return responds_by_itself(relation) && relation->rule.share[0] == 0;
}

static inline uint32_t partners_a_mover(const world_relation *relation)
{
    return relation->desc.first_hit_only ? 1 : GRAZE_MAX_SWEPT_PARTNERS;
}

/* Replaces the pairs found by the rows of the movers, if they fit, and counts those. */
uint32_t gz_list_movers(relation_run *run);
void gz_sweep_movers(relation_run *run, uint32_t turns);

/* The response of a swept pair by itself. */
void gz_deflect_pair(graze_world *world, world_relation *relation, uint32_t row, uint32_t partner);

#endif
