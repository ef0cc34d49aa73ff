/* A body against a tile map: its solid tiles as one partner, and each trigger tile as another. */
#ifndef GRAZE_CONTACTS_MAPS_H
#define GRAZE_CONTACTS_MAPS_H

#include "world/contacts/walls.h"

/* A pair is a row of the first group and a *partner*: a row of the second, or for a map one of
 * these. */
enum { SOLID_TILES = 0, FIRST_TRIGGER_TILE = 1 /* plus its cell */ };

static inline body_pose pose_for_map(const world_relation *relation, body_ref body)
{
    const graze_relationship_desc *desc = &relation->desc;
    return desc->swept ? pose_on_the_way(body, desc->first_slots, unit_one())
                       : pose_now(body, desc->first_slots);
}

/* If `hit` is NULL it only says whether they meet, which is quicker. */
bool gz_test_map_pair(graze_world *world, const world_relation *relation, body_ref body,
                      uint32_t partner, body_hit *hit);

/* Visits the trigger tiles that a pose may meet, each one or more times in a row. */
typedef void partner_visitor(void *context, uint32_t partner);
void gz_visit_triggers(const graze_world *world, const world_relation *relation,
                       const body_pose *pose, partner_visitor *visit, void *context);

/* Takes an actor that is not on a floor down to one that has sloped away, if its body was on one
 * and is not rising. */
bool gz_snap_body(const body_walls *walls, terrain_actor *actor, terrain_hit *floor);

#endif
