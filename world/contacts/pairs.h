/* One pair under the rules of its relation: whether it hits. */
#ifndef GRAZE_CONTACTS_PAIRS_H
#define GRAZE_CONTACTS_PAIRS_H

#include "world/contacts/maps.h"

/* Whether the group on that side, 0 or 1, is met as one shape without seams. */
static inline bool is_seamless(const graze_world *world, const world_relation *relation,
                               uint32_t side)
{
    const graze_relationship_desc *desc = &relation->desc;
    if (desc->map || desc->first == desc->second || (side == 0 && desc->one_way)) return false;
    return world->groups[side ? desc->second : desc->first].solid_grid;
}

/* Whether it is one shape, and that is convex. */
bool gz_pose_is_convex(const graze_world *world, const body_pose *pose);

/* The push that clears all of a's shapes from all of b's, or for VERB_SWEEP their first hit. */
bool gz_meet_bodies(const graze_world *world, test_verb verb, const body_pose *a,
                    const body_pose *b, bool touching, body_hit *hit);

/* The first hit of two poses, first and second, by the relation's one-way rule if it has one. The
 * second must be on its way, with the share `left` of the step to go. */
bool gz_sweep_pair(const graze_world *world, const world_relation *relation,
                   const body_pose pose[2], unit left, bool touching, body_hit *hit);

/* Tests a pair as it is now. For a map, `hit` may be NULL. */
bool gz_test_related(graze_world *world, const world_relation *relation, uint32_t row,
                     uint32_t partner, body_hit *hit);

#endif
