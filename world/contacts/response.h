/* The arithmetic of a response. Normals and shares are nums here, as they are in results. */
#ifndef GRAZE_CONTACTS_RESPONSE_H
#define GRAZE_CONTACTS_RESPONSE_H

#include "graze/response.h"
#include "world/store/state.h"

/* Errors: GRAZE_NULL_POINTER, GRAZE_BAD_VALUE. */
graze_status gz_make_rule(const graze_response *response, response_rule *rule);
void gz_share_rule(response_rule *rule, num first_mass, num second_mass);

static inline bool moves_both(uint32_t kind)
{
    return kind == GRAZE_MOVE_BOTH || kind == GRAZE_BOUNCE_BOTH || kind == GRAZE_SEPARATE;
}

/* If so, the relation's own rule has equal shares: neither side is a wall to the other, whatever
 * the response's masses are. */
static inline bool shares_by_pair(const graze_relationship_desc *desc, const body_group *first,
                                  const body_group *second)
{
    return moves_both(desc->response.kind) &&
           (separates(desc) || blocks(desc) || first->has_mass || second->has_mass);
}

/* A relation's rule for one pair, with any masses of their own. */
static inline response_rule rule_for_pair(const world_relation *relation, body_ref a, body_ref b)
{
    const graze_response *response = &relation->desc.response;
    response_rule rule = relation->rule;
    if (shares_by_pair(&relation->desc, a.group, b.group))
        gz_share_rule(&rule, mass_of(a, response->first_mass), mass_of(b, response->second_mass));
    return rule;
}

KERNEL num vec2_towards(vec2 a, vec2 normal) { return wide_to_num(vec2_dot(a, normal)); }

KERNEL vec2 normal_from_units(unit2 direction)
{
    return (vec2){num_clean(unit_to_num(direction.x)), num_clean(unit_to_num(direction.y))};
}

/* Gives each of two values its share of a change that parts them. */
KERNEL void share_out(const response_rule *rule, vec2 change, vec2 *first, vec2 *second)
{
    *first = vec2_add(*first, vec2_times(change, rule->share[0]));
    *second = vec2_sub(*second, vec2_times(change, rule->share[1]));
}

KERNEL void bounce_apart(const response_rule *rule, vec2 normal, vec2 *first, vec2 *second)
{
    num closing = vec2_towards(vec2_sub(*second, *first), normal);
    if (closing > 0)
        share_out(rule, vec2_times(normal, num_times(rule->rebound, closing)), first, second);
}

#endif
