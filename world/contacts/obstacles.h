/* Bodies and maps as terrains, and a body as their actor, for whatever must treat many shapes as
 * one. */
#ifndef GRAZE_CONTACTS_OBSTACLES_H
#define GRAZE_CONTACTS_OBSTACLES_H

#include "world/contacts/meet.h"
#include "world/terrain/terrain.h"
#include "world/tiles/listing.h"

/* The bodies of a group that `asker` can meet, or just one body. */
typedef struct body_terrain {
    terrain base;
    const graze_world *world;
    body_group *group; /* for more than one body, its grid must cover them */
    uint32_t selector;
    uint32_t only_row; /* or NO_ROW */
    unit left;         /* the share of their ways that is their motion */

    /* The relation whose rules hold, or NULL; and the side that these bodies are on. */
    const world_relation *relation;
    body_ref asker;
    uint8_t side;
    bool heeds_velocity; /* what is one-way is not there for an asker that is moving out by it */
} body_terrain;

body_terrain gz_one_body_terrain(const graze_world *world, body_ref body, uint32_t selector);

/* One side of a relation, as a body on the other side meets it. */
body_terrain gz_relation_terrain(const graze_world *world, const world_relation *relation,
                                 uint32_t side, body_ref asker);
map_terrain gz_relation_map(const graze_world *world, const world_relation *relation);

/* An actor, and room for its shape. Several shapes lie in the room of their group, so a group has
 * one such actor at a time. */
typedef struct body_actor {
    terrain_actor base;
    graze_shape only_shape;
} body_actor;

void gz_make_actor(const graze_world *world, const body_pose *pose, bool touching,
                   body_actor *actor);

/* These give what the terrain's call gives as a hit, with the pose's body as the first. */
bool gz_push_pose(const terrain *ground, const body_pose *pose, const body_actor *actor,
                  body_hit *hit);
bool gz_sweep_pose(const terrain *ground, const body_pose *pose, const body_actor *actor,
                   body_hit *hit);
void gz_take_terrain_hit(const body_pose *pose, const terrain_hit *from, body_hit *hit);

/* Round the pose's shapes where they begin. */
box2 gz_pose_bounds(const graze_world *world, const body_pose *pose);

#endif
