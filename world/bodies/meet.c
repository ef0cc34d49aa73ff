#include "world/bodies/meet.h"

#include "kernels/views.h"
#include "world/bodies/shapes.h"

bool gz_meet_shapes(const shape_test *test, const graze_shape *a, const graze_shape *b,
                    body_hit *hit)
{
    const kernel_family *family = gz_family(GRAZE_BACKEND_SCALAR, a->kind, b->kind);
    if (!family) return false;
    graze_shapes a_view = graze_one(a), b_view = graze_one(b);
    a_view.assets = test->a_assets, b_view.assets = test->b_assets;
    test_batch batch;
    batch.count = 1, batch.touching = test->touching;
    bool moving = test->verb == VERB_SWEEP, reversed = test->verb == VERB_CONTAINS;
    gz_side_in_place(reversed ? &batch.b : &batch.a, &a_view, a->kind, moving, 0);
    gz_side_in_place(reversed ? &batch.a : &batch.b, &b_view, b->kind, moving, 0);

    batch_results results;
    family->test[test->verb](&batch, &results);
    if (!(results.hit[0] & 1)) return false;
    if (test->verb < VERB_CONTACT) {
        *hit = (body_hit){0};
        return true;
    }
    take_result(&results, 0, hit);
    return true;
}

/* Replaces `best` by any hit on b's shapes that comes before it, or by any at all unless `found`.
 */
static bool improve_hit(const shape_test *test, const graze_shape *a, uint32_t a_slot,
                        const body_pose *b, bool found, body_hit *best)
{
    const body_group *group = b->body.group;
    for (uint32_t row = first_selected(b->body, b->selector); row != NO_ROW;
         row = next_selected(group, row, b->selector)) {
        graze_shape shape;
        body_hit rival;
        body_hit *hit = found ? &rival : best;
        gz_load_shape(group, row, b->at, b->motion, &shape);
        if (!gz_meet_shapes(test, a, &shape, hit)) continue;
        hit->slot[0] = (uint8_t)a_slot, hit->slot[1] = (uint8_t)slot_of(group, row);
        if (found && hit_comes_before(&rival, best)) *best = rival;
        found = true;
    }
    return found;
}

bool gz_meet_shape_and_pose(const shape_test *test, const graze_shape *a, const body_pose *b,
                            body_hit *hit)
{
    return improve_hit(test, a, 0, b, false, hit);
}

bool gz_meet_poses(const shape_test *test, const body_pose *a, const body_pose *b, body_hit *hit)
{
    const body_group *group = a->body.group;
    bool found = false;
    for (uint32_t row = first_selected(a->body, a->selector); row != NO_ROW;
         row = next_selected(group, row, a->selector)) {
        graze_shape shape;
        gz_load_shape(group, row, a->at, a->motion, &shape);
        found = improve_hit(test, &shape, slot_of(group, row), b, found, hit);
    }
    return found;
}

static vec2 opposite_normal(vec2 normal) { return vec2_sub(vec2_zero(), normal); }

void gz_flip_hit(body_hit *hit)
{
    uint8_t first_slot = hit->slot[0];
    hit->slot[0] = hit->slot[1], hit->slot[1] = first_slot;
    hit->normal = opposite_normal(hit->normal);
    for (uint32_t k = 0; k < hit->surface_count; k++)
        hit->surfaces[k] = opposite_normal(hit->surfaces[k]);
    hit->freed_side ^= 1;
}
