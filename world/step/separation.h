/* Relations that separate a crowd. */
#ifndef GRAZE_STEP_SEPARATION_H
#define GRAZE_STEP_SEPARATION_H

#include "world/crowd/crowd.h"
#include "world/step/run.h"

/* A world gets this with its crowd, so a program that has none links no separation. */
struct crowd_hooks {
    void (*run)(graze_world *world, world_relation *relation, run_totals *totals);
};

/* The crowd may be NULL. */
static inline bool crowd_has_room(const graze_crowd *crowd, const graze_world *world,
                                  const graze_relationship_desc *desc)
{
    const uint32_t others = desc->first == desc->second ? 0 : world->groups[desc->second].capacity;
    return crowd && world->groups[desc->first].capacity + others <= crowd->capacity;
}

#endif
