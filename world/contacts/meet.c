#include "world/contacts/meet.h"

#include "kernels/verbs/pair.h"
#include "world/store/shapes.h"

/* Replaces `best` by any hit on b's shapes that comes before it, or by any at all unless `found`.
 */
static bool improve_hit(const graze_world *world, pair_test test, const placed_shape *a,
                        uint32_t a_slot, const body_pose *b, bool found, body_hit *best)
{
    const body_group *group = b->body.group;
    bool reversed = test.verb == VERB_CONTAINS;
    for (uint32_t row = first_selected(b->body, b->selector); row != NO_ROW;
         row = next_selected(group, row, b->selector)) {
        placed_shape shape;
        gz_place_body_shape(&shape, world, group, row, b->at, b->motion);
        graze_hit result = published_test(test, reversed ? &shape : a, reversed ? a : &shape);
        if (!result.outcome) continue;
        if (found && !(result.t != best->t ? result.t < best->t : result.depth > best->overlap))
            continue;
        take_result(result, best);
        best->slot[0] = (uint8_t)a_slot, best->slot[1] = (uint8_t)slot_of(group, row);
        found = true;
    }
    return found;
}

bool gz_meet_shape_and_pose(const graze_world *world, test_verb verb, bool touching,
                            const placed_shape *a, const body_pose *b, body_hit *hit)
{
    return improve_hit(world, (pair_test){(uint8_t)verb, world->backend, touching}, a, 0, b, false,
                       hit);
}

bool gz_meet_poses(const graze_world *world, test_verb verb, bool touching, const body_pose *a,
                   const body_pose *b, body_hit *hit)
{
    const body_group *group = a->body.group;
    const pair_test test = {(uint8_t)verb, world->backend, touching};
    bool found = false;
    for (uint32_t row = first_selected(a->body, a->selector); row != NO_ROW;
         row = next_selected(group, row, a->selector)) {
        placed_shape shape;
        gz_place_body_shape(&shape, world, group, row, a->at, a->motion);
        found = improve_hit(world, test, &shape, slot_of(group, row), b, found, hit);
    }
    return found;
}

static vec2 opposite_normal(vec2 normal) { return vec2_sub(vec2_zero(), normal); }

void gz_flip_hit(body_hit *hit)
{
    uint8_t first_slot = hit->slot[0];
    hit->slot[0] = hit->slot[1], hit->slot[1] = first_slot;
    hit->normal = opposite_normal(hit->normal);
    for (uint32_t k = 0; hit->has_two_surfaces && k < 2; k++)
        hit->surfaces[k] = opposite_normal(hit->surfaces[k]);
}
