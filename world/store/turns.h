/* The turns of a group's bodies.
 *
 * The group's columns hold its shapes already turned, so whatever reads them sees the turn and
 * needs to know nothing of it. Only the way from the last turn takes more, which is in
 * world/turning. */
#ifndef GRAZE_STORE_TURNS_H
#define GRAZE_STORE_TURNS_H

#include "kernels/turning/turns.h"
#include "world/store/state.h"

typedef struct body_turn {
    unit2 now, last;
    unit half_angle; /* between those */
    num spin;
} body_turn;

/* After the bodies come the shapes as they were given, a row each. */
struct turn_table {
    num stray; /* no shape has turned farther than this since the last step */
    body_turn body[];
};

struct body_hit;
struct body_terrain;
struct relation_run;
struct terrain;
struct terrain_obstacle;

/* A world gets these with its first turn, so a program that turns nothing links none of them. */
struct turning_hooks {
    /* Brings the columns up to date with the given shapes and the turn. */
    void (*turn_shapes)(graze_world *world, body_ref body);
    void (*spin_bodies)(graze_world *world, body_group *group, graze_real dt);

    /* See swings.h. */
    bool (*side_swings)(const graze_world *world, const world_relation *relation, uint32_t side);
    void (*find_pairs)(struct relation_run *run);
    bool (*meet_bodies)(const graze_world *world, const world_relation *relation, body_ref a,
                        body_ref b, struct body_hit *hit);
    bool (*meet_tiles)(const graze_world *world, const world_relation *relation, body_ref body,
                       const struct terrain *tiles, struct body_hit *hit);

    /* See surfaces.h. */
    void (*aim_obstacle)(const struct body_terrain *walls, struct terrain_obstacle *obstacle);
    vec2 (*motion_under)(const graze_world *world, body_ref ground, body_ref rider);
    vec2 (*velocity_near)(const graze_world *world, body_ref wall, body_ref other);
};

static inline bool group_turns(const body_group *group) { return BUILDS_CONVEX && group->turns; }

static inline body_turn *turn_of(body_ref body) { return &body.group->turns->body[body.row]; }

static inline graze_shape *given_shape(const body_group *group, uint32_t shape)
{
    return (graze_shape *)(void *)(group->turns->body + group->capacity) + shape;
}

static inline num stray_of(const body_group *group)
{
    return group_turns(group) ? group->turns->stray : 0;
}

/* Whether it has turned since the last step. */
static inline bool has_swung(body_ref body)
{
    return group_turns(body.group) && turn_of(body)->half_angle != 0;
}

static inline void settle_turn(body_turn *turn) { turn->last = turn->now, turn->half_angle = 0; }

/* The velocity of a body where it is next to another. */
static inline vec2 surface_velocity(const graze_world *world, body_ref body, body_ref other)
{
    if (!group_turns(body.group) || turn_of(body)->spin == 0) return body_velocity(body);
    return world->turning->velocity_near(world, body, other);
}

static inline bool side_swings(const graze_world *world, const world_relation *relation,
                               uint32_t side)
{
    return BUILDS_CONVEX && world->turning && world->turning->side_swings(world, relation, side);
}

static inline bool body_swings(const graze_world *world, const world_relation *relation,
                               uint32_t side, body_ref body)
{
    return has_swung(body) && side_swings(world, relation, side);
}

#endif
