#include "kernels/concave/rows.h"

#include "kernels/concave/edges.h"
#include "kernels/shape/strays.h"

#if LANES > 1

/* So few that are left over are quicker one by one. */
enum { FEW_EDGE_ROWS = LANES / 4 };

static void settle_tests(const test_batch *batch, bool outline_is_a, const stray_tests *strays,
                         uint32_t *open, batch_results *out)
{
    placed_shape a, b;
    edge_pair pair;
    shape_hit hit;
    mask starts_apart;
    gz_load_strays(strays, &batch->a, &a), gz_load_strays(strays, &batch->b, &b);
    mask lanes = gz_load_edge_pair(&pair, VARIANT(gz_edge_walker), &a, &b, outline_is_a);
    if (batch->verb == VERB_SWEEP) lanes = mask_and(lanes, is_tame(vec2_sub(a.motion, b.motion)));
    if (!mask_any(lanes)) return;
    const edge_verdict verdict = test_edges(&pair, batch->verb, lanes, NULL, &starts_apart, &hit);
    hit.hit = verdict.hit;
    gz_store_strays(strays, batch, &hit, out);
    set_bits_of_strays(strays, mask_or(mask_not(lanes), mask_or(verdict.unsure, pair.declined)),
                       open);
}

static void settle_rows(const test_batch *batch, bool outline_is_a, const uint32_t *rows,
                        uint32_t *open, batch_results *out)
{
    for (stray_tests strays = strays_of(batch, rows); gz_next_strays(&strays) > FEW_EDGE_ROWS;)
        settle_tests(batch, outline_is_a, &strays, open, out);
}

const edge_row_loop VARIANT(gz_edge_row_loop) = settle_rows;
#else
const edge_row_loop VARIANT(gz_edge_row_loop) = NULL;
#endif
