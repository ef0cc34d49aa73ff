/* Deferred removal: what a callback removes or disables waits until the call that called back ends.
 */
#ifndef GRAZE_EVENTS_REMOVAL_H
#define GRAZE_EVENTS_REMOVAL_H

#include "world/store/state.h"

/* Ends the pairs of all that have left or been disabled, and frees rows. From a callback it does
 * nothing. */
void gz_finish_removals(graze_world *world);

static inline bool has_removals(const graze_world *world)
{
    return world->first_leaving != NO_ROW || world->relations_ending;
}

#endif
