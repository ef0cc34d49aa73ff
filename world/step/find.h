/* The broad phase of a run. */
#ifndef GRAZE_STEP_FIND_H
#define GRAZE_STEP_FIND_H

#include "world/step/run.h"

/* These fill `found` with the pairs that hit, once each and sorted, unless its total is past the
 * world's capacity. They write the relation's report. */
void gz_find_pairs(relation_run *run);
void gz_find_map_pairs(relation_run *run);

/* Whether the rows of the two placements are bodies, each with just its selected shape. */
bool gz_shapes_are_bodies(const relation_run *run);

#endif
