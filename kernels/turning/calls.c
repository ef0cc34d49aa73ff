/* Swings of given pairs. Each takes its own number of strides, so they go one at a time. */
#include "kernels/turning/swing.h"
#include "kernels/verbs/driver.h"

static graze_hit published_swing(pair_test test, const swung_shape *a, swung_shape *b)
{
    shape_hit hit;
    gz_begin_straight(b);
    if (!gz_swing_pair(test, a, b, UNIT_ONE, &hit)) return (graze_hit){.outcome = GRAZE_MISS};
    return public_hit(&hit);
}

graze_status graze_shape_swing(const graze_shape *a, const graze_turn *turn, const graze_shape *b,
                               const graze_assets *assets, const graze_options *options,
                               graze_hit *hit)
{
    IN_DEFAULT_FLOAT_MODE(graze_shape_swing(a, turn, b, assets, options, hit));
    pair_test test;
    if (!hit) return GRAZE_NULL_POINTER;
    TRY(check_turns(turn, 1));
    TRY(check_given_pair(a, b, assets));
    TRY(plan_pair_test(VERB_SWEEP, options, &test));
    swung_shape first, second;
    place_shape(&first.shape, a, assets), place_shape(&second.shape, b, assets);
    gz_begin_given_swing(&first, turn);
    *hit = published_swing(test, &first, &second);
    return GRAZE_OK;
}

static void append_swings(const test_job *job, const graze_turn *turns, bool every_row,
                          graze_hits *out)
{
    swung_shape a, b;
    for (uint32_t test = 0, begun = 0; test < job->count; test++) {
        const uint32_t a_row = row_of_test(job->a, job->a_rows, test),
                       b_row = row_of_test(job->b, job->b_rows, test);
        if (test == 0 || a_row != begun) {
            place_row(&a.shape, job->a, a_row);
            gz_begin_given_swing(&a, &turns[a_row]);
            begun = a_row;
        }
        place_row(&b.shape, job->b, b_row);
        const graze_hit hit = published_swing(job->test, &a, &b);
        if (every_row || hit.outcome) append_hit(out, a_row, b_row, &hit);
    }
}

graze_status graze_swing(const graze_shapes *a, const graze_turn *turns, const graze_shapes *b,
                         const graze_pairs *list, const graze_options *options, graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_swing(a, turns, b, list, options, out));
    test_job job;
    TRY(check_hits(out));
    TRY(gz_plan_tests(&job, VERB_SWEEP, a, b, list, options));
    TRY(check_turns(turns, a->count));
    out->count = 0, out->total = 0;
    append_swings(&job, turns, list == NULL, out);
    return STATUS_OF_OUTPUT(out);
}
