#include "kernels/sprites/tests.h"

#include "kernels/sprites/verbs.h"

BACKEND_TABLES(word_loops, gz_word_loops);

const word_loops *gz_word_loops_of(uint32_t backend)
{
    return gz_word_loops[backend ? backend : best_backend()];
}

static void meet_at_rest(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                         bool touching, shape_hit *m)
{
    if (!gz_overlap_with_sprite(loops, a, b, touching)) return;
    gz_contact_with_sprite(loops, a, b, !touching || gz_overlap_with_sprite(loops, a, b, false), m);
}

static void meet_in_motion(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                           bool touching, shape_hit *m)
{
    vec2 motion = vec2_sub(a->motion, b->motion);
    if (!vec2_is_number(motion)) return;

    bool rays = is_ray(a, b);
    meet_at_rest(loops, a, b, rays ? vec2_is_zero(motion) : touching, m);
    m->started_inside = m->hit && (!rays || num_gt(m->depth, 0));
    meeting_rule rule = rays ? MEET_AS_RAY : touching ? MEET_TOUCHING : MEET_DEEP;
    sprite_impact impact;
    if (m->hit || !gz_first_impact(loops, a, b, motion, rule, &impact)) return;

    m->hit = true;
    m->t = impact.entry.t;
    m->normal = impact.entry.normal;
    m->point = vec2_add(impact.point, vec2_scale(b->motion, m->t));
    /* A ray that starts on a surface may be sliding along it, with no side entered. */
    if (rays && num_eq(m->t, 0)) meet_at_rest(loops, a, b, true, m);
}

bool gz_test_sprite(test_verb verb, const word_loops *loops, const placed_shape *a,
                    const placed_shape *b, bool touching, shape_hit *hit)
{
    placed_shape first = *a, second = *b;
    if (!gz_ready_shape(&first) || !gz_ready_shape(&second)) return false;
    if (verb == VERB_OVERLAP) return gz_overlap_with_sprite(loops, &first, &second, touching);
    if (verb == VERB_CONTAINS) return gz_contains_with_sprite(loops, &first, &second);

    *hit = no_hit();
    (verb == VERB_SWEEP ? meet_in_motion : meet_at_rest)(loops, &first, &second, touching, hit);
    return hit->hit;
}

box2 gz_sprite_bounds(const placed_shape *sprite)
{
    placed_shape ready = *sprite;
    return gz_ready_shape(&ready) ? gz_outer_bounds(&ready) : box2_empty();
}

bool gz_sprite_row_overlaps(const word_loops *loops, const test_batch *batch, uint32_t row)
{
    placed_shape a, b;
    load_whole_shapes(&a, &batch->a, row);
    load_whole_shapes(&b, &batch->b, row);
    return gz_ready_shape(&a) && gz_ready_shape(&b) &&
           gz_overlap_in_doubt(loops, &a, &b, batch->touching);
}
