/* Swept relations, for the bodies that swing in them: see body_swings. */
#ifndef GRAZE_TURNING_SWINGS_H
#define GRAZE_TURNING_SWINGS_H

#include "world/step/run.h"

/* Whether a relation sweeps turns that have been made on one side. A response cannot stop a turn,
 * so the bodies that it moves make theirs at once. */
bool gz_side_swings(const graze_world *world, const world_relation *relation, uint32_t side);

/* Of the pairs of shapes that straight sweeps have found, replaces those of such bodies by the
 * pairs that their swings hit. */
void gz_find_swung_pairs(relation_run *run);

/* The first hit of a pair that has one, and of one on a map's tiles. */
bool gz_swing_related(const graze_world *world, const world_relation *relation, body_ref a,
                      body_ref b, body_hit *hit);
bool gz_swing_at_tiles(const graze_world *world, const world_relation *relation, body_ref body,
                       const terrain *tiles, body_hit *hit);

#endif
