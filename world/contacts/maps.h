/* A body against a tile map: its solid tiles as one partner, and each trigger tile as another. */
#ifndef GRAZE_CONTACTS_MAPS_H
#define GRAZE_CONTACTS_MAPS_H

#include "world/contacts/meet.h"

/* A pair is a row of the first group and a *partner*: a row of the second, or for a map one of
 * these. */
enum { SOLID_TILES = 0, FIRST_TRIGGER_TILE = 1 /* plus its cell */ };

static inline body_pose pose_for_map(const world_relation *relation, body_ref body)
{
    const graze_relationship_desc *desc = &relation->desc;
    return desc->swept ? pose_on_the_way(body, desc->first_slots, 0)
                       : pose_now(body, desc->first_slots);
}

bool gz_test_map_pair(const graze_world *world, const world_relation *relation, body_ref body,
                      uint32_t partner, body_hit *hit);

#endif
