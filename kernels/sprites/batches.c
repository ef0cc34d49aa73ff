#include "kernels/sprites/batches.h"

#include "kernels/convex/compound.h"
#include "kernels/sprites/verbs.h"

static bool load_both_shapes(const test_batch *batch, uint32_t row, any_shape *a, any_shape *b)
{
    return gz_load_any_shape(a, &batch->a, row) && gz_load_any_shape(b, &batch->b, row);
}

static void record_meeting(batch_results *out, uint32_t row, const meeting *m)
{
    store_meeting(out, row, *m);
    record_hit(out, row, m->hit);
}

bool gz_sprite_row_overlaps(const word_loops *loops, const test_batch *batch, uint32_t row)
{
    any_shape a, b;
    return load_both_shapes(batch, row, &a, &b) &&
           gz_overlap_with_sprite(loops, &a, &b, batch->touching);
}

void gz_sprites_contain(const word_loops *loops, const test_batch *batch, batch_results *out)
{
    for (uint32_t row = 0; row < batch->count; row++) {
        any_shape a, b;
        record_hit(out, row,
                   load_both_shapes(batch, row, &a, &b) && gz_contains_with_sprite(loops, &a, &b));
    }
}

static void meet_at_rest(const word_loops *loops, const any_shape *a, const any_shape *b,
                         bool touching, meeting *m)
{
    if (!gz_overlap_with_sprite(loops, a, b, touching)) return;
    gz_contact_with_sprite(loops, a, b, !touching || gz_overlap_with_sprite(loops, a, b, false), m);
}

void gz_sprites_contact(const word_loops *loops, const test_batch *batch, batch_results *out)
{
    for (uint32_t row = 0; row < batch->count; row++) {
        any_shape a, b;
        meeting m = meeting_none();
        if (load_both_shapes(batch, row, &a, &b)) meet_at_rest(loops, &a, &b, batch->touching, &m);
        record_meeting(out, row, &m);
    }
}

static void meet_in_motion(const word_loops *loops, const test_batch *batch, uint32_t row,
                           meeting *m)
{
    any_shape a, b;
    vec2 b_motion = load_motion(&batch->b, row);
    vec2 motion = vec2_sub(load_motion(&batch->a, row), b_motion);
    if (!load_both_shapes(batch, row, &a, &b) || !vec2_is_number(motion)) return;
    bool rays = batch_is_rays(batch);
    meet_at_rest(loops, &a, &b, rays ? vec2_is_zero(motion) : batch->touching, m);
    m->started_inside = m->hit && (!rays || num_gt(m->depth, 0));

    meeting_rule rule = rays ? MEET_AS_RAY : batch->touching ? MEET_TOUCHING : MEET_DEEP;
    sprite_impact impact;
    if (m->hit || !gz_first_impact(loops, &a, &b, motion, rule, &impact)) return;
    m->hit = true;
    m->t = impact.entry.t;
    m->normal = impact.entry.normal;
    m->point = vec2_add(impact.point, vec2_scale(b_motion, m->t));
    /* A ray that starts on a surface may be sliding along it, with no side entered. */
    if (rays && num_eq(m->t, 0)) meet_at_rest(loops, &a, &b, true, m);
}

void gz_sprites_sweep(const word_loops *loops, const test_batch *batch, batch_results *out)
{
    for (uint32_t row = 0; row < batch->count; row++) {
        meeting m = meeting_none();
        meet_in_motion(loops, batch, row, &m);
        record_meeting(out, row, &m);
    }
}

void gz_sprites_bounds(const batch_side *shapes, uint32_t count, batch_boxes *out)
{
    for (uint32_t row = 0; row < count; row++) {
        any_shape sprite;
        bool good = gz_load_sprite(&sprite, shapes, row);
        store_bounds(out, row, good ? gz_any_shape_bounds(&sprite) : box2_empty());
    }
}
