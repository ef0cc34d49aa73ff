/* Relations that separate a crowd. */
#ifndef GRAZE_STEP_SEPARATION_H
#define GRAZE_STEP_SEPARATION_H

#include "world/crowd/crowd.h"
#include "world/step/run.h"

/* A world gets this with its crowd, so a program that has none links no separation. */
struct crowd_hooks {
    void (*run)(graze_world *world, world_relation *relation, run_totals *totals);
    /* Whether a relation that comes straight after a separation has nothing left to do, as it only
     * pushes out of walls that were kept to. If so, this counts as its run. */
    bool (*has_kept)(const graze_world *world, const world_relation *separation,
                     world_relation *relation);
};

/* The crowd may be NULL. */
static inline bool crowd_has_room(const graze_crowd *crowd, const graze_world *world,
                                  const graze_relationship_desc *desc)
{
    const uint32_t others = desc->first == desc->second ? 0 : world->groups[desc->second].capacity;
    return crowd && world->groups[desc->first].capacity + others <= crowd->capacity;
}

#endif
