#include "kernels/verbs/alike.h"

#include "kernels/concave/rows.h"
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

KERNEL void run_loop(const test_job *job, const test_batch *batch, batch_results *out)
{
    if (gauge_of(job))
        gauge_of(job)->measure_rows(job, batch, out);
    else
        kernel_for(job, batch->a.kind, batch->b.kind)(batch, out);
    if (MAX_LANES > 1 && batch->count % 32)
        out->hit[batch->count / 32] &= lowest_bits(batch->count % 32);
}

#if !defined(GRAZE_NO_CONVEX) && !defined(GRAZE_SMALL_STACK)
NARROW_BACKEND_TABLES(edge_row_loop, gz_edge_row_loop);

OWN_FRAME void decide_concave_row(const test_job *job, const test_batch *batch, uint32_t row,
                                  batch_results *out)
{
    const gap_gauge *gauge = gauge_of(job);
    const test_verb verb = batch->verb;
    placed_shape a, b;
    shape_hit hit;
    a.asset[0] = b.asset[0] = NULL;
    load_whole_shapes(&a, &batch->a, row), load_whole_shapes(&b, &batch->b, row);
    const bool hits = gauge
                          ? gauge->measure_row(job, &a, &b, &batch->to, row)
                          : gz_test_concave(verb, job->test.backend, &a, &b, batch->touching, &hit);
    const uint32_t bit = (uint32_t)1 << row % 32;
    out->hit[row / 32] = hits ? out->hit[row / 32] | bit : out->hit[row / 32] & ~bit;
    if (!gauge && verb_gives_hits(verb)) store_hit(&batch->to, row, hits ? hit : no_hit());
}

/* A convex kernel takes a polygon of many parts as its bounds, and so can only rule it out. If it
 * has not yet run, it does so only if some test needs it. */
OWN_FRAME void settle_concave_rows(const test_job *job, const test_batch *batch, bool has_run,
                                   batch_results *out)
{
    const uint32_t words = (batch->count + 31) / 32;
    const bool by_a = !gauge_of(job) && edges_suffice(batch->verb, true, batch->b.kind),
               by_b = !gauge_of(job) && edges_suffice(batch->verb, false, batch->a.kind);
    uint32_t open[SPAN / 32], edges_of_a[SPAN / 32], edges_of_b[SPAN / 32], others = 0;
    for (uint32_t k = 0; k < words; k++) {
        const uint32_t left = batch->count - 32 * k;
        const concave_bits a = gz_find_concave(&batch->a, 32 * k, left),
                           b = gz_find_concave(&batch->b, 32 * k, left);
        edges_of_a[k] = by_a ? a.has_parts & ~a.touches_itself & ~b.has_parts : 0;
        edges_of_b[k] = by_b ? b.has_parts & ~b.touches_itself & ~a.has_parts : 0;
        open[k] = a.has_parts | b.has_parts;
        others |= ~(edges_of_a[k] | edges_of_b[k]) & lowest_bits(left);
    }
    if (!others) memset(out->hit, 0, words * sizeof *out->hit);
    if (others && !has_run) run_loop(job, batch, out);
    for (uint32_t k = 0; k < words && !concave_may_hit(batch->verb, batch->b.kind, false); k++)
        open[k] &= out->hit[k] | edges_of_a[k] | edges_of_b[k];

    const edge_row_loop settle = *gz_edge_row_loop[job->test.backend];
    if (settle)
        settle(batch, false, edges_of_b, open, out), settle(batch, true, edges_of_a, open, out);
    for (uint32_t k = 0; k < words; k++)
        while (open[k]) decide_concave_row(job, batch, 32 * k + take_lowest_bit(&open[k]), out);
}

/* Looking outlines up beforehand would add a tenth to a convex test. But if the first is concave,
 * all may be. */
KERNEL void run_beyond_basic(const test_job *job, const test_batch *batch, batch_results *out)
{
    const bool runs_first =
        !gz_find_concave(&batch->a, 0, 1).has_parts && !gz_find_concave(&batch->b, 0, 1).has_parts;
    out->met_concave = !runs_first;
    if (runs_first) run_loop(job, batch, out);
    if (out->met_concave) settle_concave_rows(job, batch, runs_first, out);
}
#endif

static void run_kernel(const test_job *job, test_batch *batch, uint32_t count,
                       const hit_columns *to, batch_results *out)
{
    batch->count = count, batch->verb = job->test.verb, batch->touching = job->test.touching,
    batch->to = *to;
#if !defined(GRAZE_NO_CONVEX) && !defined(GRAZE_SMALL_STACK)
    if (!kind_has(batch->a.kind, KIND_IS_BASIC) || !kind_has(batch->b.kind, KIND_IS_BASIC)) {
        /* Some rows are tested again, and may change from hit to miss. */
        batch->to.is_packed = false;
        run_beyond_basic(job, batch, out);
        pack_if_asked(job, count, to, out);
        return;
    }
#endif
    run_loop(job, batch, out);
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
