#include "kernels/sprites/batches.h"

#include "kernels/sprites/verbs.h"

static bool load_actors(const test_batch *batch, uint32_t row, actor *a, actor *b)
{
    return gz_load_actor(a, &batch->a, row) && gz_load_actor(b, &batch->b, row);
}

static void record_hit(batch_results *out, uint32_t row, bool hit)
{
    if (row % 32 == 0) out->hit[row / 32] = 0;
    out->hit[row / 32] |= (uint32_t)hit << row % 32;
}

static void record_meeting(batch_results *out, uint32_t row, const meeting *m)
{
    store_meeting(out, row, *m);
    record_hit(out, row, m->hit);
}

void gz_sprites_overlap(const word_loops *loops, const test_batch *batch, batch_results *out)
{
    for (uint32_t row = 0; row < batch->count; row++) {
        actor a, b;
        record_hit(out, row,
                   load_actors(batch, row, &a, &b) &&
                       gz_actors_overlap(loops, &a, &b, batch->touching));
    }
}

void gz_sprites_contain(const word_loops *loops, const test_batch *batch, batch_results *out)
{
    for (uint32_t row = 0; row < batch->count; row++) {
        actor a, b;
        record_hit(out, row, load_actors(batch, row, &a, &b) && gz_actor_contains(loops, &a, &b));
    }
}

static void meet_at_rest(const word_loops *loops, const actor *a, const actor *b, bool touching,
                         meeting *m)
{
    if (!gz_actors_overlap(loops, a, b, touching)) return;
    gz_actors_contact(loops, a, b, !touching || gz_actors_overlap(loops, a, b, false), m);
}

void gz_sprites_contact(const word_loops *loops, const test_batch *batch, batch_results *out)
{
    for (uint32_t row = 0; row < batch->count; row++) {
        actor a, b;
        meeting m = meeting_none();
        if (load_actors(batch, row, &a, &b)) meet_at_rest(loops, &a, &b, batch->touching, &m);
        record_meeting(out, row, &m);
    }
}

static void meet_in_motion(const word_loops *loops, const test_batch *batch, uint32_t row,
                           meeting *m)
{
    actor a, b;
    vec2 b_motion = load_motion(&batch->b, row);
    vec2 motion = vec2_sub(load_motion(&batch->a, row), b_motion);
    if (!load_actors(batch, row, &a, &b) || !vec2_is_number(motion)) return;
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
        actor sprite;
        box2 box = gz_load_sprite(&sprite, shapes, row) ? gz_actor_bounds(&sprite) : box2_empty();
        out->x0[row] = box.min.x, out->y0[row] = box.min.y;
        out->x1[row] = box.max.x, out->y1[row] = box.max.y;
    }
}
