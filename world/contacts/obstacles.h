/* Bodies as a terrain and as its actor, for whatever must treat many shapes as one. */
#ifndef GRAZE_CONTACTS_OBSTACLES_H
#define GRAZE_CONTACTS_OBSTACLES_H

#include "world/contacts/meet.h"
#include "world/terrain/terrain.h"

/* The bodies of a group that `asker` can meet, or just one body. */
typedef struct body_terrain {
    terrain base;
    const graze_world *world;
    body_group *group; /* for more than one body, its grid must be ready */
    uint32_t selector;
    uint32_t only_row; /* or NO_ROW */
    body_ref asker;
    num elapsed; /* the part of their motion that is already made */
    uint8_t one_way;
    bool droppable, either_mask;
} body_terrain;

body_terrain gz_one_body_terrain(const graze_world *world, body_ref body, uint32_t selector);

/* The group on one side, 0 or 1, of a relation, with its rules. */
body_terrain gz_relation_terrain(const graze_world *world, const world_relation *relation,
                                 uint32_t side, body_ref asker);

/* An actor, and room for its shape. Several shapes lie in the room of their group, so a group has
 * one such actor at a time. */
typedef struct body_actor {
    terrain_actor base;
    graze_shape only_shape;
} body_actor;

void gz_make_actor(const graze_world *world, const body_pose *pose, bool touching,
                   body_actor *actor);

/* These give what the terrain's call gives as a hit, but for its slots. */
bool gz_push_actor(const terrain *ground, const body_actor *actor, body_hit *hit);
bool gz_sweep_actor(const terrain *ground, const body_actor *actor, body_hit *hit);
void gz_take_terrain_hit(const terrain_hit *from, body_hit *hit);

typedef void shape_visitor(void *context, uint32_t shape);

/* These visit the shapes in a group's grid that a box may meet over its motion: in any order, and
 * in ascending order. */
void gz_visit_way(const body_group *group, box2 box, vec2 motion, shape_visitor *visit,
                  void *context);
void gz_visit_way_in_order(const body_group *group, box2 box, vec2 motion, shape_visitor *visit,
                           void *context);

/* Round the pose's shapes where they begin. */
box2 gz_pose_bounds(const graze_world *world, const body_pose *pose);

#endif
