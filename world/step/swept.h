/* Swept responses. What a body hits depends on what it hit before, so all the relations that
 * deflect a group run together, as a *system*, in the place of the first.
 *
 * Where bodies only meet walls, each slides through them in turn (slides.c). Where they deflect
 * each other, impacts are taken in order of time (impacts.c). */
#ifndef GRAZE_STEP_SWEPT_H
#define GRAZE_STEP_SWEPT_H

#include "world/step/run.h"

/* Runs `lead` and the relations up to `end` that belong with it, and marks those as members. */
void gz_run_system(graze_world *world, world_relation *lead, world_relation *end,
                   run_totals *totals);

/* The response of a swept pair by itself. */
void gz_deflect_pair(graze_world *world, world_relation *relation, uint32_t row, uint32_t partner);

#endif
