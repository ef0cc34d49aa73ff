#include "kernels/concave/rows.h"

#include "kernels/concave/edges.h"

#if LANES > 1

/* So few that are left over are quicker one by one. */
enum { FEW_EDGE_ROWS = LANES / 4 };

KERNEL bool are_in_a_row(const uint32_t test[LANES])
{
    return test[LANES - 1] - test[0] == LANES - 1;
}

static void load_tests(placed_shape *out, const batch_side *side, const uint32_t test[LANES])
{
    if (!side->rows && are_in_a_row(test)) {
        load_whole_shapes(out, side, test[0]);
        return;
    }
    uint32_t rows[LANES];
    for (size_t lane = 0; lane < LANES; lane++)
        rows[lane] = side->rows ? side->rows[test[lane]] : test[lane] & side->row_mask;
    batch_side listed = *side;
    listed.rows = rows, listed.whole = LANES;
    load_whole_shapes(out, &listed, 0);
}

static void scatter_lanes(const hit_columns *to, const uint32_t test[LANES], const shape_hit *hit)
{
    if (are_in_a_row(test)) {
        store_hit(to, test[0], *hit);
        return;
    }
    num value[HIT_COLUMNS];
    graze_real reals[LANES];
    uint32_t outcome[LANES];
    ints_store(outcome, publish_hit(*hit, value));
    for (size_t lane = 0; to->outcome && lane < LANES; lane++)
        to->outcome[test[lane]] = (uint8_t)outcome[lane];
    for (int k = 0; k < HIT_COLUMNS; k++) {
        graze_real *column = to->column[k];
        num_store(reals, value[k]);
        for (size_t lane = 0; column && lane < LANES; lane++) column[test[lane]] = reals[lane];
    }
}

static void settle_tests(const test_batch *batch, bool outline_is_a, const uint32_t test[LANES],
                         uint32_t *open, batch_results *out)
{
    placed_shape a, b;
    edge_pair pair;
    shape_hit hit;
    mask starts_apart;
    load_tests(&a, &batch->a, test), load_tests(&b, &batch->b, test);
    mask lanes = gz_load_edge_pair(&pair, VARIANT(gz_edge_walker), &a, &b, outline_is_a);
    if (batch->verb == VERB_SWEEP) lanes = mask_and(lanes, is_tame(vec2_sub(a.motion, b.motion)));
    if (!mask_any(lanes)) return;
    const edge_verdict verdict = test_edges(&pair, batch->verb, lanes, NULL, &starts_apart, &hit);
    if (verb_gives_hits(batch->verb)) scatter_lanes(&batch->to, test, &hit);

    const uint32_t hits = mask_bits(verdict.hit);
    const uint32_t settled = mask_bits(mask_and_not(lanes, mask_or(verdict.unsure, pair.declined)));
    for (uint32_t lane = 0; lane < LANES; lane++) {
        open[test[lane] / 32] &= ~((settled >> lane & 1) << test[lane] % 32);
        out->hit[test[lane] / 32] |= (hits >> lane & 1) << test[lane] % 32;
    }
}

static void settle_rows(const test_batch *batch, bool outline_is_a, const uint32_t *rows,
                        uint32_t *open, batch_results *out)
{
    uint32_t test[LANES], count = 0;
    for (uint32_t first = 0; first < batch->count; first += 32) {
        out->hit[first / 32] &= ~rows[first / 32];
        for (uint32_t bits = rows[first / 32]; bits;) {
            test[count++] = first + take_lowest_bit(&bits);
            if (count == LANES) settle_tests(batch, outline_is_a, test, open, out), count = 0;
        }
    }
    if (count <= FEW_EDGE_ROWS) return;
    for (uint32_t lane = count; lane < LANES; lane++) test[lane] = test[0];
    settle_tests(batch, outline_is_a, test, open, out);
}

const edge_row_loop VARIANT(gz_edge_row_loop) = settle_rows;
#else
const edge_row_loop VARIANT(gz_edge_row_loop) = NULL;
#endif
