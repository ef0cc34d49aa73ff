/* The calls that only sprites answer: which pixel, and how much area. */
#include "kernels/sprites/tests.h"
#include "kernels/sprites/verbs.h"
#include "kernels/verbs/driver.h"

typedef struct sprite_query {
    placed_shape sprite, other;
    vec2 motion; /* of the other, relative to the sprite */
} sprite_query;

static bool is_of_kind(const graze_shapes *shapes, uint32_t kind)
{
    return shapes->kind == kind || shapes->kind == GRAZE_MIXED;
}

static bool ready_row(const graze_shapes *shapes, const uint32_t *listed, uint32_t test,
                      placed_shape *shape)
{
    place_row(shape, shapes, row_of_test(shapes, listed, test));
    return kind_has(shape->kind, KIND_IS_BUILT) && gz_ready_shape(shape);
}

static bool load_sprite_query(const test_job *job, uint32_t test, sprite_query *q)
{
    if (!ready_row(job->a, job->a_rows, test, &q->sprite) ||
        !ready_row(job->b, job->b_rows, test, &q->other))
        return false;
    q->motion = vec2_sub(q->other.motion, q->sprite.motion);
    return q->sprite.kind == GRAZE_SPRITE;
}

static bool find_first_pixel(const word_loops *loops, const sprite_query *q, pixel_place *pixel)
{
    if (q->other.kind != GRAZE_POINT || !vec2_is_number(q->motion)) return false;
    *pixel = gz_pixel_holding(&q->sprite, world_to_frame(&q->sprite, q->other.position));
    if (vec2_is_zero(q->motion) || gz_overlap_with_sprite(loops, &q->other, &q->sprite, false))
        return sprite_is_solid_at(&q->sprite, *pixel);
    sprite_impact impact;
    if (!gz_first_impact(loops, &q->other, &q->sprite, q->motion, MEET_AS_RAY, &impact))
        return false;
    *pixel = impact.pixel;
    return true;
}

graze_status graze_first_pixel(const graze_shapes *sprites, const graze_shapes *points,
                               const graze_pairs *list, const graze_options *options,
                               int32_t *column, int32_t *row, uint32_t capacity)
{
    IN_DEFAULT_FLOAT_MODE(graze_first_pixel(sprites, points, list, options, column, row, capacity));
    test_job job;
    if (capacity && (!column || !row)) return GRAZE_NULL_POINTER;
    TRY(gz_plan_tests(&job, VERB_SWEEP, sprites, points, list, options));
    if (!is_of_kind(sprites, GRAZE_SPRITE) || !is_of_kind(points, GRAZE_POINT))
        return GRAZE_WRONG_KIND;
    for (uint32_t test = 0; test < lesser(job.count, capacity); test++) {
        sprite_query q;
        pixel_place pixel;
        bool hit = load_sprite_query(&job, test, &q) &&
                   find_first_pixel(gz_word_loops_of(job.test.backend), &q, &pixel);
        pixel = hit ? flipped_place(&q.sprite, pixel) : (pixel_place){-1, -1};
        column[test] = pixel.column;
        row[test] = pixel.row;
    }
    return job.count > capacity ? GRAZE_FULL : GRAZE_OK;
}

graze_status graze_overlap_area(const graze_shapes *sprites, const graze_shapes *others,
                                const graze_pairs *list, const graze_options *options,
                                graze_real *area, uint32_t capacity)
{
    IN_DEFAULT_FLOAT_MODE(graze_overlap_area(sprites, others, list, options, area, capacity));
    test_job job;
    if (capacity && !area) return GRAZE_NULL_POINTER;
    TRY(gz_plan_tests(&job, VERB_OVERLAP, sprites, others, list, options));
    if (!is_of_kind(sprites, GRAZE_SPRITE)) return GRAZE_WRONG_KIND;
    for (uint32_t test = 0; test < lesser(job.count, capacity); test++) {
        sprite_query q;
        area[test] = 0;
        if (!load_sprite_query(&job, test, &q)) continue;
        num shared = gz_area_with_sprite(gz_word_loops_of(job.test.backend), &q.sprite, &q.other);
        area[test] = num_clamp(num_clean(shared), 0, GRAZE_REAL_MAX);
    }
    return job.count > capacity ? GRAZE_FULL : GRAZE_OK;
}
