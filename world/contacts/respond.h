/* What a response does to the bodies of a world. */
#ifndef GRAZE_CONTACTS_RESPOND_H
#define GRAZE_CONTACTS_RESPOND_H

#include "world/contacts/pairs.h"
#include "world/mover/deflection.h"

/* The pairs that a run has still to handle, in ascending order. Their b may have high flags. */
typedef struct later_pairs {
    const uint32_t *a, *b;
    uint32_t count;
} later_pairs;

/* The response of a relation that is not swept, to a hit as gz_test_related gives it. For a map,
 * that is not read. `later` is NULL outside a run. */
void gz_respond(graze_world *world, const world_relation *relation, uint32_t row, uint32_t partner,
                const body_hit *hit, const later_pairs *later);

/* Bounces two bodies that may both move, and notes any floor. */
void gz_meet_surface(const graze_world *world, const response_rule *rule, body_ref a, body_ref b,
                     vec2 normal);

/* Whether its walls are known to have left it clear at its last position. */
static inline bool began_clear(body_ref body)
{
    return !(body.group->flags[body.row] & BODY_CRUSHED) && body.group->scratch_use != SCRATCH_WAYS;
}

/* As much of a move from `at` as takes the body's centre into none of its walls. */
vec2 gz_shove_within_walls(graze_world *world, body_ref body, uint32_t selector, vec2 at,
                           vec2 move);

/* Bounces a body off a wall by a rule. `velocity` holds the walls that it has just met. */
void gz_bounce_off_wall(const graze_world *world, const response_rule *rule, body_ref body,
                        const terrain_hit *wall, deflection *velocity);

static inline num elasticity_of(const response_rule *rule)
{
    return num_max(num_sub(rule->rebound, GRAZE_REAL(1)), 0);
}

#endif
