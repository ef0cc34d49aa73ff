/* Ledges: what is too steep to walk up, but low enough to step on to. */
#ifndef GRAZE_MOVER_LEDGES_H
#define GRAZE_MOVER_LEDGES_H

#include "world/mover/controller.h"

/* How far past an edge is surely past it. */
KERNEL num past_edge(const controller *self) { return slop_times(16, self->slop); }

/* Whether a steep hit, made at `position`, is on a ledge. `rise` is then about how high that is.
 * If it is not, `ray` may hold what was in the way. */
bool gz_is_ledge(const controller *self, vec2 position, unit to_come, const terrain_hit *hit,
                 num *rise, terrain_cast *ray);

/* Whether what it has come down on bears it. The edge of a ledge does, as if it were level, since a
 * round shape or a slow one takes several steps to get over it. */
bool gz_bears_character(const controller *self, vec2 position, unit to_come, terrain_hit *hit);

#endif
