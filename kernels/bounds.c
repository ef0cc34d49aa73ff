/* Bounds for shapes of every family, and with them the list of bad shapes. */
#include "graze/collide.h"
#include "kernels/columns.h"
#include "kernels/lanes/lanes.h"
#include "kernels/views.h"

BACKEND_TABLES(column_loops, gz_columns);

const column_loops *gz_column_loops(uint32_t backend) { return gz_columns[backend]; }

#ifdef GRAZE_BASIC_ONLY

void gz_bounds(uint32_t backend, const bounds_job *job) { gz_columns[backend]->bounds(job); }

#else

/* Fills in the rows of `others` that hold shapes of one kind. */
static void bound_one_kind(uint32_t backend, const bounds_job *job, uint32_t kind,
                           batch_boxes *others)
{
    const kernel_family *family = gz_family(backend, kind, kind);
    uint32_t rows[BATCH] = {0}, count = 0;
    for (uint32_t row = job->first; row < job->first + job->count; row++) {
        rows[count] = row;
        count += kind_at(job->shapes, row) == kind;
    }
    if (!family || count == 0) return;

    side_stage stage;
    batch_side side;
    batch_boxes boxes;
    gz_side_staged(&side, job->shapes, kind, false, rows, count, &stage);
    family->bounds(&side, count, &boxes);
    for (uint32_t k = 0; k < count; k++) {
        uint32_t to = rows[k] - job->first;
        others->x0[to] = boxes.x0[k], others->y0[to] = boxes.y0[k];
        others->x1[to] = boxes.x1[k], others->y1[to] = boxes.y1[k];
    }
}

static uint32_t highest_kind(const bounds_job *job)
{
    if (job->shapes->kind != GRAZE_MIXED) return job->shapes->kind;
    const uint8_t *kinds = job->shapes->kinds;
    uint8_t highest = 0;
    for (size_t row = job->first, end = row + job->count; row < end; row++)
        highest = kinds[row] > highest ? kinds[row] : highest;
    return highest;
}

static void bound_batch(uint32_t backend, bounds_job job)
{
    batch_boxes others;
    for (uint32_t k = 0; k < BATCH; k++) {
        others.x0[k] = others.y0[k] = GRAZE_REAL_MAX;
        others.x1[k] = others.y1[k] = 0;
    }
    uint32_t kinds = 0;
    for (uint32_t k = 0; k < job.count; k++)
        kinds |= 1U << lesser(kind_at(job.shapes, job.first + k), KIND_LIMIT);
    for (uint32_t kind = GRAZE_SEGMENT; kind < KIND_LIMIT; kind++)
        if (kinds >> kind & 1) bound_one_kind(backend, &job, kind, &others);
    job.others = &others;
    gz_columns[backend]->bounds(&job);
}

void gz_bounds(uint32_t backend, const bounds_job *job)
{
    if (highest_kind(job) <= GRAZE_POINT) {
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

#endif

graze_status graze_find_bad(const graze_shapes *shapes, const graze_options *options,
                            graze_indices *out)
{
    graze_options resolved;
    if (!out) return GRAZE_NULL_POINTER;
    TRY(gz_check_shapes(shapes));
    TRY(gz_resolve_options(options, &resolved));
    out->count = 0;
    out->total = 0;

    batch_boxes boxes;
    bounds_job job = {
        .shapes = shapes, .swept = true, .out = {boxes.x0, boxes.y0, boxes.x1, boxes.y1, BATCH}};
    for (; job.first < shapes->count; job.first += job.count) {
        job.count = lesser(shapes->count - job.first, BATCH);
        gz_bounds(resolved.backend, &job);
        for (uint32_t k = 0; k < job.count; k++) {
            if (boxes.x0[k] <= boxes.x1[k] || kind_at(shapes, job.first + k) == GRAZE_NO_SHAPE)
                continue;
            out->total++;
            if (out->count == out->capacity) continue;
            if (out->index) out->index[out->count] = job.first + k;
            out->count++;
        }
    }
    return out->total > out->count ? GRAZE_FULL : GRAZE_OK;
}
