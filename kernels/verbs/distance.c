#include "kernels/verbs/distance.h"

#include "kernels/distance/formulas.h"
#include "kernels/distance/pieces.h"
#include "kernels/shape/views.h"
#include "kernels/sprites/tests.h"
#include "kernels/verbs/gaps.h"

static core_gap gap_of_cores(uint32_t backend, const placed_shape *a, const placed_shape *b,
                             graze_real within)
{
    (void)backend;
#ifndef GRAZE_NO_SPRITES
    if (a->kind == GRAZE_SPRITE || b->kind == GRAZE_SPRITE)
        return gz_gap_of_pieces(gz_word_loops_of(backend), a, b, within);
#endif
#ifndef GRAZE_NO_CONVEX
    if (compound_outline(a) || compound_outline(b)) return gz_gap_of_pieces(NULL, a, b, within);
    const gap_pairing paired = gap_pairing_of(a->kind, b->kind);
    if (paired == GAP_OF_CONVEX) return gap_of_convex(a, b, within);
    if (paired == GAP_OF_SEGMENTS) return gap_of_segments(a, b, within);
#endif
    return gap_of_basic(a, b, within);
}

shape_gap gz_measure_pair(uint32_t backend, const placed_shape *a, const placed_shape *b,
                          graze_real within)
{
    if (gz_pairing_of[a->kind][b->kind] == NO_PAIRING) return (shape_gap){.found = false};
    const core_gap cores = gap_of_cores(backend, a, b, within);
    shape_hit unused;
    const bool touch =
        !(kind_traits(a->kind) & kind_traits(b->kind) & KIND_IS_BASIC) &&
        may_just_touch(&cores, num_add(a->radius, b->radius)) &&
        gz_test_pair((pair_test){VERB_OVERLAP, (uint8_t)backend, true}, a, b, &unused);
    return gap_of_surfaces(&cores, a->radius, b->radius, touch, within);
}

#ifdef GRAZE_SMALL_STACK

void gz_append_gaps(const test_job *job, graze_real within, bool every_row, graze_gaps *out)
{
    for (uint32_t test = 0; test < job->count; test++) {
        const uint32_t a_row = row_of_test(job->a, job->a_rows, test),
                       b_row = row_of_test(job->b, job->b_rows, test);
        placed_shape a, b;
        place_row(&a, job->a, a_row), place_row(&b, job->b, b_row);
        const shape_gap gap = gz_measure_pair(job->test.backend, &a, &b, within);
        const graze_gap row = public_gap(&gap);
        if (every_row || gap.found) append_gap(out, a_row, b_row, &row);
    }
}

#else

BACKEND_TABLES(gap_loops, gz_gap_loops);

static void measure_rows(const test_job *job, const test_batch *batch, batch_results *out)
{
    gz_gap_loops[job->test.backend]->measure(batch, job->gauge->within, out);
}

static bool measure_row(const test_job *job, const placed_shape *a, const placed_shape *b,
                        const hit_columns *to, uint32_t row)
{
    const shape_gap gap = gz_measure_pair(job->test.backend, a, b, job->gauge->within);
    store_gap(to, row, &gap);
    return gap.found;
}

void gz_append_gaps(const test_job *job, graze_real within, bool every_row, graze_gaps *out)
{
    const gap_gauge gauge = {within, measure_rows, measure_row};
    test_job measuring = *job;
    measuring.test.verb = VERB_CONTACT, measuring.circles = NULL, measuring.gauge = &gauge;
    graze_hits columns = gaps_as_hits(out);
    gz_append_hits(&measuring, every_row, &columns);
    out->count = columns.count, out->total = columns.total;
}

#endif

graze_status graze_distance(const graze_shapes *a, const graze_shapes *b, const graze_pairs *list,
                            graze_real within, const graze_options *options, graze_gaps *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_distance(a, b, list, within, options, out));
    test_job job;
    TRY(check_gaps(out));
    TRY(check_within(&within));
    TRY(gz_plan_tests(&job, VERB_CONTACT, a, b, list, options));
    out->count = 0, out->total = 0;
    gz_append_gaps(&job, within, list == NULL, out);
    return STATUS_OF_OUTPUT(out);
}

graze_status graze_shape_distance(const graze_shape *a, const graze_shape *b,
                                  const graze_assets *assets, graze_real within,
                                  const graze_options *options, graze_gap *gap)
{
    IN_DEFAULT_FLOAT_MODE(graze_shape_distance(a, b, assets, within, options, gap));
    pair_test test;
    if (!gap) return GRAZE_NULL_POINTER;
    TRY(check_given_pair(a, b, assets));
    TRY(check_within(&within));
    TRY(plan_pair_test(VERB_CONTACT, options, &test));
    placed_shape first, second;
    place_shape(&first, a, assets), place_shape(&second, b, assets);
    const shape_gap found = gz_measure_pair(test.backend, &first, &second, within);
    *gap = public_gap(&found);
    return GRAZE_OK;
}
