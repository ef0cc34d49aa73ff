#include "kernels/verbs/alike.h"

#include "kernels/concave/tests.h"
#include "kernels/verbs/stage.h"

BACKEND_TABLES(batch_kernels, gz_batch_kernels);

static batch_kernel *kernel_for(const test_job *job, uint32_t a_kind, uint32_t b_kind)
{
    return gz_batch_kernels[job->test.backend]->test[gz_pairing_of[a_kind][b_kind]][job->test.verb];
}

OWN_FRAME void run_pair_by_pair(const test_job *job, const listed_tests *rows,
                                const hit_columns *to, batch_results *out)
{
    const gap_gauge *gauge = gauge_of(job);
    for (uint32_t k = 0, row = 0; k < rows->count; k++) {
        placed_shape a, b;
        shape_hit hit;
        place_row(&a, job->a, rows->a[k]), place_row(&b, job->b, rows->b[k]);
        const bool hits = gauge ? gauge->measure_row(job, &a, &b, to, row)
                                : gz_test_pair(job->test, &a, &b, &hit);
        out->hit[k / 32] = (k % 32 ? out->hit[k / 32] : 0) | (uint32_t)hits << k % 32;
        if (gauge)
            row += hits || !to->is_packed;
        else if (verb_gives_hits(job->test.verb))
            row += store_hit(to, row, hits ? hit : no_hit());
    }
}

#ifndef GRAZE_NO_CONVEX
KERNEL bool has_many_parts(const batch_side *side, uint32_t test)
{
    placed_shape shape;
    if (side->kind != GRAZE_POLYGON) return false;
    shape.kind = GRAZE_POLYGON, shape.asset[0] = NULL;
    load_assets(&shape, side, test);
    return compound_outline(&shape);
}

/* A kernel takes a polygon of many parts as its bounds. This decides the rows that it left open. */
OWN_FRAME void decide_concave_rows(const test_job *job, const test_batch *batch, batch_results *out)
{
    const gap_gauge *gauge = gauge_of(job);
    const test_verb verb = job->test.verb;
    for (uint32_t first = 0; first < batch->count; first += 32) {
        uint32_t open = concave_may_hit(verb, batch->b.kind, false)
                            ? UINT32_MAX >> (32 - lesser(batch->count - first, 32))
                            : out->hit[first / 32];
        for (; open; open &= open - 1) {
            const uint32_t row = first + lowest_bit(open);
            if (!has_many_parts(&batch->a, row) && !has_many_parts(&batch->b, row)) continue;

            placed_shape a, b;
            shape_hit hit;
            a.asset[0] = b.asset[0] = NULL;
            load_whole_shapes(&a, &batch->a, row), load_whole_shapes(&b, &batch->b, row);
            const bool hits =
                gauge ? gauge->measure_row(job, &a, &b, &batch->to, row)
                      : gz_test_concave(verb, job->test.backend, &a, &b, batch->touching, &hit);
            const uint32_t bit = (uint32_t)1 << row % 32;
            out->hit[row / 32] = hits ? out->hit[row / 32] | bit : out->hit[row / 32] & ~bit;
            if (!gauge && verb_gives_hits(verb)) store_hit(&batch->to, row, hits ? hit : no_hit());
        }
    }
}
#endif

/* Whether a side may have a polygon of many parts. A few outlines are quicker to look through than
 * the hits. */
static bool may_be_concave(const batch_side *side, uint32_t count)
{
    if (!BUILDS_CONVEX || side->kind != GRAZE_POLYGON || !side->assets) return false;
    if (side->assets->outline_count > count / 2) return true;
    for (uint32_t k = 0; k < side->assets->outline_count; k++)
        if (side->assets->outlines[k] && side->assets->outlines[k]->part_count > 1) return true;
    return false;
}

static void run_kernel(const test_job *job, test_batch *batch, uint32_t count,
                       const hit_columns *to, batch_results *out)
{
    const bool is_open = may_be_concave(&batch->a, count) || may_be_concave(&batch->b, count);
    batch->count = count, batch->verb = job->test.verb, batch->touching = job->test.touching,
    batch->to = *to;
    /* A concave polygon's hits may yet prove to be misses. */
    if (is_open) batch->to.is_packed = false;
    if (gauge_of(job))
        gauge_of(job)->measure_rows(job, batch, out);
    else
        kernel_for(job, batch->a.kind, batch->b.kind)(batch, out);
    if (MAX_LANES > 1 && count % 32) out->hit[count / 32] &= ((uint32_t)1 << count % 32) - 1;
#ifndef GRAZE_NO_CONVEX
    if (!is_open) return;
    decide_concave_rows(job, batch, out);
    pack_if_asked(job, count, to, out);
#endif
}

#ifndef GRAZE_NO_SPRITES
OWN_FRAME void run_staged_sprites(const test_job *job, const listed_tests *rows,
                                  const hit_columns *to, batch_results *out)
{
    sprite_stage a_stage, b_stage;
    test_batch batch;
    gz_stage_sprites(&batch.a, job->a, rows->a, rows->count, &a_stage);
    gz_stage_sprites(&batch.b, job->b, rows->b, rows->count, &b_stage);
    run_kernel(job, &batch, rows->count, to, out);
}
#endif

OWN_FRAME void run_gathered(const test_job *job, const listed_tests *rows, const hit_columns *to,
                            batch_results *out)
{
    const bool moving = job->test.verb == VERB_SWEEP;
    uint32_t a_tail[MAX_LANES], b_tail[MAX_LANES];
    test_batch batch;
    gz_side_listed(&batch.a, job->a, kind_at(job->a, rows->a[0]), moving, rows->a, rows->count,
                   a_tail);
    gz_side_listed(&batch.b, job->b, kind_at(job->b, rows->b[0]), moving, rows->b, rows->count,
                   b_tail);
    run_kernel(job, &batch, rows->count, to, out);
}

void gz_run_listed(const test_job *job, const listed_tests *rows, const hit_columns *to,
                   batch_results *out)
{
    const uint32_t a_kind = kind_at(job->a, rows->a[0]), b_kind = kind_at(job->b, rows->b[0]);
    if (BATCH == 1 || rows->count <= FEW_PAIRS || !kernel_for(job, a_kind, b_kind))
        run_pair_by_pair(job, rows, to, out);
#ifndef GRAZE_NO_SPRITES
    else if (a_kind == GRAZE_SPRITE)
        run_staged_sprites(job, rows, to, out);
#endif
    else
        run_gathered(job, rows, to, out);
}

OWN_FRAME uint32_t list_and_run(const test_job *job, uint32_t first, uint32_t most,
                                const hit_columns *to, batch_results *out)
{
    uint32_t a[BATCH], b[BATCH], k = 0;
    do a[k] = row_of_test(job->a, NULL, first + k), b[k] = row_of_test(job->b, NULL, first + k);
    while (++k < lesser(most, BATCH));
    gz_run_listed(job, &(listed_tests){a, b, k}, to, out);
    return k;
}

KERNEL void side_from_test(batch_side *side, const graze_shapes *shapes, bool moving,
                           uint32_t first, single_stage *stage)
{
    const uint32_t row = row_of_test(shapes, NULL, first);
    gz_side_in_place(side, shapes, kind_at(shapes, row), moving, row);
    if (shapes->count > 1) return;
    if (MAX_LANES > 1) gz_stage_single(side, stage);
    side->row_mask = 0;
}

/* They fill whole vectors, so at most one side is a single shape that needs the stage. */
OWN_FRAME void run_in_place(const test_job *job, uint32_t first, uint32_t count,
                            const hit_columns *to, batch_results *out)
{
    const bool moving = job->test.verb == VERB_SWEEP;
    single_stage stage;
    test_batch batch;
    side_from_test(&batch.a, job->a, moving, first, &stage);
    side_from_test(&batch.b, job->b, moving, first, &stage);
    run_kernel(job, &batch, count, to, out);
}

uint32_t gz_run_alike(const test_job *job, uint32_t first, uint32_t count, const hit_columns *to,
                      batch_results *out)
{
    const uint32_t a_kind = kind_at(job->a, row_of_test(job->a, job->a_rows, first)),
                   b_kind = kind_at(job->b, row_of_test(job->b, job->b_rows, first));
    const bool has_sprites = BUILDS_SPRITES && a_kind == GRAZE_SPRITE;
    if (job->a_rows) {
        if (has_sprites) count = lesser(count, BATCH);
        gz_run_listed(job, &(listed_tests){job->a_rows + first, job->b_rows + first, count}, to,
                      out);
        return count;
    }
    if (count < MAX_LANES || (BATCH > 1 && count <= FEW_PAIRS) ||
        !kernel_for(job, a_kind, b_kind) ||
        (has_sprites && (job->a->count == 1 || job->b->count == 1)))
        return list_and_run(job, first, count, to, out);
    count -= count % MAX_LANES;
    run_in_place(job, first, count, to, out);
    return count;
}
