/* Responses: from a description to shares, and on plain columns. */
#include "world/contacts/response.h"

#include "kernels/support/backend.h"
#include "world/crowd/shares.h"

void gz_share_rule(response_rule *rule, num first_mass, num second_mass)
{
    rule->share[0] = unit_to_num(share_by_mass(first_mass, second_mass));
    rule->share[1] = num_sub(GRAZE_REAL(1), rule->share[0]);
}

graze_status gz_make_rule(const graze_response *response, response_rule *rule)
{
    if (!response) return GRAZE_NULL_POINTER;
    uint32_t kind = response->kind;
    if (kind > GRAZE_SEPARATE || !RESERVED_FLAGS_ARE_ZERO(response) ||
        (kind != GRAZE_SEPARATE && (response->passes || response->softness != 0)) ||
        !real_is_amount(response->first_mass) || !real_is_amount(response->second_mass) ||
        !real_is_amount(response->elasticity) || response->elasticity > GRAZE_RANGE)
        return GRAZE_BAD_VALUE;

    *rule = (response_rule){0};
    if (kind >= GRAZE_BOUNCE_FIRST && kind <= GRAZE_BOUNCE_BOTH)
        rule->rebound = num_add(GRAZE_REAL(1), response->elasticity);
    if (moves_both(kind))
        gz_share_rule(rule, response->first_mass, response->second_mass);
    else if (kind != GRAZE_TRIGGER)
        rule->share[kind == GRAZE_MOVE_SECOND || kind == GRAZE_BOUNCE_SECOND] = GRAZE_REAL(1);
    return GRAZE_OK;
}

static graze_status check_response_side(const graze_response_side *side, bool moves, bool bounces,
                                        const uint32_t *rows, uint32_t count)
{
    if (!side) return GRAZE_NULL_POINTER;
    if (side->reserved[0] || side->reserved[1] || side->reserved_word) return GRAZE_BAD_VALUE;
    if (count == 0) return GRAZE_OK;
    if (!rows || !side->x != !side->y || !side->vx != !side->vy) return GRAZE_NULL_POINTER;
    if (moves && (!side->x || (bounces && !side->vx))) return GRAZE_NULL_POINTER;
    for (uint32_t k = 0; k < count; k++) {
        if (rows[k] >= side->count) return GRAZE_OUT_OF_RANGE;
        if (side->mass && !real_is_amount(side->mass[rows[k]])) return GRAZE_BAD_VALUE;
    }
    return GRAZE_OK;
}

static graze_status check_pushes(const graze_hits *hits)
{
    if (hits->count && (!hits->nx || !hits->ny || !hits->depth)) return GRAZE_NULL_POINTER;
    for (uint32_t k = 0; k < hits->count; k++)
        if (!reals_are_finite(hits->nx[k], hits->ny[k]) || !real_is_amount(hits->depth[k]))
            return GRAZE_BAD_VALUE;
    return GRAZE_OK;
}

static vec2 vec2_or_zero(const graze_real *x, const graze_real *y, uint32_t row)
{
    return x ? (vec2){x[row], y[row]} : vec2_zero();
}

static void store_if_moved(graze_real *x, graze_real *y, uint32_t row, vec2 value, num share)
{
    if (x && share != 0) x[row] = value.x, y[row] = value.y;
}

static void respond_to_row(const response_rule *rule, const graze_hits *hits, uint32_t k,
                           const graze_response_side *a, const graze_response_side *b)
{
    uint32_t i = hits->a[k], j = hits->b[k];
    vec2 normal = {hits->nx[k], hits->ny[k]};
    vec2 first = vec2_or_zero(a->x, a->y, i), second = vec2_or_zero(b->x, b->y, j);
    share_out(rule, vec2_times(normal, hits->depth[k]), &first, &second);
    store_if_moved(a->x, a->y, i, first, rule->share[0]);
    store_if_moved(b->x, b->y, j, second, rule->share[1]);
    if (rule->rebound == 0) return;

    first = vec2_or_zero(a->vx, a->vy, i), second = vec2_or_zero(b->vx, b->vy, j);
    bounce_apart(rule, normal, &first, &second);
    store_if_moved(a->vx, a->vy, i, first, rule->share[0]);
    store_if_moved(b->vx, b->vy, j, second, rule->share[1]);
}

graze_status graze_respond(const graze_hits *hits, const graze_response *response,
                           const graze_response_side *a, const graze_response_side *b)
{
    IN_DEFAULT_FLOAT_MODE(graze_respond(hits, response, a, b));
    response_rule rule;
    if (!hits) return GRAZE_NULL_POINTER;
    TRY(gz_make_rule(response, &rule));
    if (response->kind == GRAZE_SEPARATE) return GRAZE_BAD_VALUE;
    bool both = moves_both(response->kind), bounces = rule.rebound != 0;
    TRY(check_response_side(a, both || rule.share[0] != 0, bounces, hits->a, hits->count));
    TRY(check_response_side(b, both || rule.share[1] != 0, bounces, hits->b, hits->count));
    TRY(check_pushes(hits));

    for (uint32_t k = 0; k < hits->count; k++) {
        if (both && (a->mass || b->mass))
            gz_share_rule(&rule, a->mass ? a->mass[hits->a[k]] : response->first_mass,
                          b->mass ? b->mass[hits->b[k]] : response->second_mass);
        respond_to_row(&rule, hits, k, a, b);
    }
    return GRAZE_OK;
}
