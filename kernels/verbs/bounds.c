#include "kernels/verbs/bounds.h"

#include "graze/collide.h"
#include "kernels/concave/tests.h"
#include "kernels/convex/tests.h"
#include "kernels/shape/views.h"
#include "kernels/sprites/tests.h"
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

/* Whether vectors have only its hull, if anything. */
static bool is_bounded_alone(const graze_shapes *shapes, uint32_t kind, uint32_t row)
{
    if (kind != GRAZE_POLYGON) return kind == GRAZE_SPRITE;
    const graze_outline *outline =
        asset_of(kind, shapes->assets, shapes->asset ? shapes->asset[row] : 0);
    return outline && outline->part_count > 1;
}

/* Fills in the rows of `others` that hold shapes of one kind. */
OWN_FRAME void bound_one_kind(uint32_t backend, const bounds_job *job, uint32_t kind,
                              batch_boxes *others)
{
    uint32_t rows[BATCH] = {0}, count = 0;
    for (uint32_t row = job->first; row < job->first + job->count; row++) {
        rows[count] = row;
        count += kind_at(job->shapes, row) == kind;
    }

    batch_boxes boxes;
    if (BATCH > 1 && kind != GRAZE_SPRITE) {
        side_stage stage;
        batch_side side;
        gz_side_staged(&side, job->shapes, kind, false, rows, count, &stage);
        gz_columns[backend]->convex_bounds(&side, count, &boxes);
    }
    for (uint32_t k = 0; k < count; k++) {
        box2 box = BATCH == 1 || is_bounded_alone(job->shapes, kind, rows[k])
                       ? raw_bounds_of_row(job->shapes, rows[k])
                       : (box2){{boxes.x0[k], boxes.y0[k]}, {boxes.x1[k], boxes.y1[k]}};
        store_bounds(others, rows[k] - job->first, box);
    }
}

/* A bit for each kind among the job's rows that is built and not basic. */
static uint32_t other_kinds(const bounds_job *job)
{
    const graze_shapes *shapes = job->shapes;
    uint32_t kinds = shapes->kind == GRAZE_MIXED ? 0 : 1U << shapes->kind;
    for (uint32_t k = 0; shapes->kind == GRAZE_MIXED && k < job->count; k++)
        kinds |= 1U << lesser(shapes->kinds[job->first + k], KIND_LIMIT);
    for (uint32_t left = kinds; left; left &= left - 1)
        if ((kind_traits(lowest_bit(left)) & (KIND_IS_BUILT | KIND_IS_BASIC)) != KIND_IS_BUILT)
            kinds &= ~(1U << lowest_bit(left));
    return kinds;
}

OWN_FRAME void bound_batch(uint32_t backend, bounds_job job)
{
    batch_boxes others;
    for (uint32_t k = 0; k < BATCH; k++) store_bounds(&others, k, box2_empty());
    for (uint32_t kinds = other_kinds(&job); kinds; kinds &= kinds - 1)
        bound_one_kind(backend, &job, lowest_bit(kinds), &others);
    job.others = &others;
    gz_columns[backend]->bounds(&job);
}

void gz_bounds(uint32_t backend, const bounds_job *job)
{
    if (!(BUILDS_CONVEX || BUILDS_SPRITES) || !other_kinds(job)) {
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
