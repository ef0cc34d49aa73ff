#include "kernels/verbs/gaps.h"

#include "kernels/distance/formulas.h"
#include "kernels/verbs/pairings.h"

/* It loads the shapes again, so that the loop can keep its own in registers. */
OWN_FRAME mask rows_touch(const test_batch *batch, uint32_t test)
{
    placed_shape a, b;
    load_whole_shapes(&a, &batch->a, test), load_whole_shapes(&b, &batch->b, test);
    shape_hit m, general;
    const mask in_doubt =
        VARIANT(gz_pair_kernels)[gz_pairing_of[a.kind][b.kind]][VERB_OVERLAP](&a, &b, true, &m);
    if (!mask_any(in_doubt)) return m.hit;
    general_kernel(VERB_OVERLAP)(&a, &b, true, &general);
    return mask_select(in_doubt, general.hit, m.hit);
}

KERNEL void measure_each(const test_batch *given, graze_real limit, batch_results *out,
                         gap_formula formula, gap_pairing paired)
{
    const test_batch batch = *given;
    const num within = num_splat(limit);
    uint32_t word = 0;
    for (uint32_t test = 0, row = 0; test < batch.count; test += LANES) {
        placed_shape a, b;
        load_shapes(&a, &batch.a, test), load_shapes(&b, &batch.b, test);
        if (paired == GAP_OF_CONVEX) {
            load_assets(&a, &batch.a, test), load_assets(&b, &batch.b, test);
            out->met_concave |= either_has_many_parts(&a, &b);
        }
        const core_gap cores = formula(&a, &b, within);
        mask touch = paired != GAP_OF_BASIC ? may_just_touch(&cores, num_add(a.radius, b.radius))
                                            : mask_splat(false);
        if (mask_any(touch)) touch = mask_and(touch, rows_touch(given, test));
        const shape_gap gap = gap_of_surfaces(&cores, a.radius, b.radius, touch, within);
        row += store_gap(&batch.to, row, &gap);
        word = (test % 32 ? word : 0) | mask_bits(gap.found) << test % 32;
        out->hit[test / 32] = word;
    }
}

static void measure_batch(const test_batch *batch, graze_real within, batch_results *out)
{
    const gap_pairing paired = gap_pairing_of(batch->a.kind, batch->b.kind);
    if (paired == GAP_OF_BASIC) measure_each(batch, within, out, gap_of_basic, GAP_OF_BASIC);
#ifndef GRAZE_NO_CONVEX
    if (paired == GAP_OF_SEGMENTS)
        measure_each(batch, within, out, gap_of_segments, GAP_OF_SEGMENTS);
    if (paired == GAP_OF_CONVEX) measure_each(batch, within, out, gap_of_convex, GAP_OF_CONVEX);
#endif
}

const gap_loops VARIANT(gz_gap_loops) = {measure_batch};
