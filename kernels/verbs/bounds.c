#include "kernels/verbs/bounds.h"

#include "graze/collide.h"
#include "kernels/concave/tests.h"
#include "kernels/convex/tests.h"
#include "kernels/shape/views.h"
#include "kernels/sprites/tests.h"
#include "kernels/verbs/buckets.h"
#include "kernels/verbs/stage.h"

BACKEND_TABLES(column_loops, gz_columns);

const column_loops *gz_column_loops(uint32_t backend) { return gz_columns[backend]; }

box2 gz_raw_bounds(const placed_shape *shape)
{
    if (!kind_has(shape->kind, KIND_IS_BUILT)) return box2_empty();
#ifndef GRAZE_NO_SPRITES
    if (shape->kind == GRAZE_SPRITE) return gz_sprite_bounds(shape);
#endif
#ifndef GRAZE_NO_CONVEX
    box2 box = gz_convex_bounds(shape);
    return compound_outline(shape) && box2_is_valid(box) ? gz_concave_bounds(shape) : box;
#else
    return box2_empty();
#endif
}

box2 gz_padded_bounds(const placed_shape *shape, bool swept)
{
    bool basic = kind_has(shape->kind, KIND_IS_BASIC);
    box2 box = basic ? box2_grow(box_of(shape), vec2_splat(shape->radius)) : gz_raw_bounds(shape);
    raw_bounds raw = {box, box2_is_valid(box) && shape->radius >= 0,
                      !basic || shape->kind == GRAZE_CIRCLE};
    return finished_bounds(swept ? bounds_over_motion(raw, shape->motion) : raw);
}

static box2 raw_bounds_of_row(const graze_shapes *shapes, uint32_t row)
{
    placed_shape shape;
    place_row(&shape, shapes, row);
    return gz_raw_bounds(&shape);
}

static bool is_turning_kind(uint32_t kind)
{
    return (kind_traits(kind) & (KIND_IS_BUILT | KIND_TURNS)) == (KIND_IS_BUILT | KIND_TURNS);
}

/* Polygons of many parts are bounded again, alone. */
static void bound_convex_side(const column_loops *loops, const bounds_job *job,
                              const batch_side *side, const uint32_t *place, uint32_t count,
                              batch_boxes *out)
{
    if (!loops->convex_bounds(side, count, out)) return;
    for (uint32_t first = 0; first < count; first += 32)
        for (uint32_t bits = gz_find_concave(side, first, count - first).has_parts; bits;) {
            const uint32_t k = first + take_lowest_bit(&bits);
            store_bounds(out, k, raw_bounds_of_row(job->shapes, job->first + place[k]));
        }
}

OWN_FRAME void bound_gathered(const column_loops *loops, const bounds_job *job, uint32_t kind,
                              const uint32_t *place, uint32_t count, batch_boxes *turning)
{
    uint32_t rows[BATCH], tail[MAX_LANES], k = 0;
    do rows[k] = job->first + place[k];
    while (++k < count);
    batch_side side;
    batch_boxes boxes;
    gz_side_listed(&side, job->shapes, kind, false, rows, count, tail);
    bound_convex_side(loops, job, &side, place, count, &boxes);
    for (k = 0; k < count; k++) store_bounds(turning, place[k], load_bounds(&boxes, k));
}

/* Fills in some places of `turning`, which hold shapes of one kind. */
static void bound_one_kind(const column_loops *loops, const bounds_job *job, uint32_t kind,
                           const uint32_t *place, uint32_t count, batch_boxes *turning)
{
    if (kind == GRAZE_SPRITE) {
        for (uint32_t k = 0; k < count; k++)
            store_bounds(turning, place[k], raw_bounds_of_row(job->shapes, job->first + place[k]));
    } else if (count == job->count && count % MAX_LANES == 0) {
        batch_side side;
        gz_side_in_place(&side, job->shapes, kind, false, job->first);
        bound_convex_side(loops, job, &side, place, count, turning);
    } else {
        bound_gathered(loops, job, kind, place, count, turning);
    }
}

static void bound_each_kind(const column_loops *loops, const bounds_job *job, batch_boxes *turning)
{
    const graze_shapes *shapes = job->shapes;
    const uint8_t *kinds = shapes->kind == GRAZE_MIXED ? shapes->kinds + job->first : NULL;
    const uint32_t only_kind = shapes->kind, rows = job->count;
    uint32_t tickets[BATCH];
    for (uint32_t k = 0; k < rows; k++)
        tickets[k] = (kinds ? kinds[k] : only_kind) << PLACE_BITS | k;
    bucket_sort sort;
    begin_bucket_sort(&sort, tickets, rows);
    for (uint32_t count; (count = loops->next_in_bucket(&sort));)
        if (is_turning_kind(sort.bucket))
            bound_one_kind(loops, job, sort.bucket, sort.place, count, turning);
}

OWN_FRAME void bound_batch(uint32_t backend, bounds_job job)
{
    batch_boxes turning;
    for (uint32_t k = 0; k < BATCH; k++) store_bounds(&turning, k, box2_empty());
    if (BATCH > 1)
        bound_each_kind(gz_columns[backend], &job, &turning);
    else if (is_turning_kind(kind_at(job.shapes, job.first)))
        store_bounds(&turning, 0, raw_bounds_of_row(job.shapes, job.first));
    job.turning = &turning;
    gz_columns[backend]->bounds(&job);
}

static bool has_turning_kinds(const bounds_job *job)
{
    if (job->shapes->kind != GRAZE_MIXED) return is_turning_kind(job->shapes->kind);
    for (uint32_t k = 0; k < job->count; k++)
        if (is_turning_kind(job->shapes->kinds[job->first + k])) return true;
    return false;
}

void gz_bounds(uint32_t backend, const bounds_job *job)
{
    if (!(BUILDS_CONVEX || BUILDS_SPRITES) || !has_turning_kinds(job)) {
        gz_columns[backend]->bounds(job);
        return;
    }
    bounds_job part = *job;
    for (uint32_t done = 0; done < job->count; done += part.count) {
        const graze_box_columns *out = &job->out;
        part.first = job->first + done;
        part.count = lesser(job->count - done, BATCH);
        part.out = (graze_box_columns){out->x0 + done, out->y0 + done, out->x1 + done,
                                       out->y1 + done, part.count};
        bound_batch(backend, part);
    }
}

graze_status graze_find_bad(const graze_shapes *shapes, const graze_options *options,
                            graze_indices *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_find_bad(shapes, options, out));
    graze_options resolved;
    if (!out) return GRAZE_NULL_POINTER;
    TRY(gz_check_shapes(shapes));
    TRY(gz_resolve_options(options, &resolved));
    out->count = 0;
    out->total = 0;

    batch_boxes boxes;
    bounds_job job = {.shapes = shapes, .swept = true, .out = columns_of_boxes(&boxes)};
    for (; job.first < shapes->count; job.first += job.count) {
        job.count = lesser(shapes->count - job.first, BATCH);
        gz_bounds(resolved.backend, &job);
        for (uint32_t k = 0; k < job.count; k++) {
            bool is_gap = shapes->kind == GRAZE_MIXED && !shapes->kinds[job.first + k];
            if (boxes.x0[k] <= boxes.x1[k] || is_gap) continue;
            out->total++;
            if (out->count == out->capacity) continue;
            if (out->index) out->index[out->count] = job.first + k;
            out->count++;
        }
    }
    return STATUS_OF_OUTPUT(out);
}
