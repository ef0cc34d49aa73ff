/* All that relations put in a body's way, as one terrain. */
#ifndef GRAZE_CONTACTS_WALLS_H
#define GRAZE_CONTACTS_WALLS_H

#include "world/contacts/obstacles.h"

typedef enum wall_choice {
    WALLS_OF_MOVES,  /* those of body_mover.h */
    WALLS_OF_PUSHES, /* of every one-sided response that moves these shapes by itself, and of `own`
                      */
    WALLS_OF_SYSTEM, /* of the members of the running system that are walls to these shapes */
    WALLS_OF_OWN     /* of `own` alone */
} wall_choice;

typedef struct body_walls {
    terrain base;
    graze_world *world;
    body_ref body;
    uint32_t selector;
    uint8_t choice;            /* a wall_choice */
    const world_relation *own; /* or NULL */
    uint32_t only_row;         /* the one partner that `own` has here, or NO_ROW */
    unit left;                 /* the share of their ways that is their motion */

    /* What gz_gather_walls finds. */
    uint16_t relation_count;
    bool has_peers;
    const world_relation *first, *last, *first_map;
    graze_move_options options; /* that those relations ask for between them */
} body_walls;

static inline body_walls walls_of(graze_world *world, body_ref body, uint32_t selector,
                                  wall_choice choice, const world_relation *own)
{
    return (body_walls){.world = world,
                        .body = body,
                        .selector = selector,
                        .choice = (uint8_t)choice,
                        .own = own,
                        .only_row = NO_ROW,
                        .left = unit_one()};
}

/* Readies the terrain and the grids, which then serve any body of the group until the walls change.
 */
void gz_gather_walls(body_walls *walls);

/* Goes on to the next of the relations that were gathered, or from NULL to the first. */
bool gz_next_wall(const body_walls *walls, const world_relation **relation);

/* Whether any response moves the group's bodies out of a wall by itself. */
bool gz_group_has_walls(const graze_world *world, const body_group *group);

/* In a system, the groups that its members move are no walls. */
static inline bool is_wall_in_system(const graze_world *world, const world_relation *relation)
{
    const body_group *other = group_on_side(world, relation, !moved_side(relation));
    return is_one_sided(relation) && (!other || other->scratch_use != SCRATCH_WAYS);
}

enum { MOST_MEMBERS = 254, MEMBER_HAS_RUN = 255 };

static inline bool is_member(const world_relation *relation)
{
    return relation->member && relation->member != MEMBER_HAS_RUN;
}

/* What a hit on the walls was with. The body's group is NULL for a map. */
static inline world_relation *relation_of_wall(const graze_world *world, const terrain_hit *hit)
{
    return &world->relations[hit->name.layer];
}

static inline body_ref body_of_wall(const graze_world *world, const terrain_hit *hit)
{
    return hit->name.type == GRAZE_OBSTACLE_BODY ? body_named(world, hit->name.index)
                                                 : (body_ref){NULL, 0};
}

#endif
