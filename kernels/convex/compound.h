/* Outlines of many parts. Vector kernels take their bounds in their place, which rules out most
 * pairs; what is left is then done again, a pair at a time, by the same code on every backend. */
#ifndef GRAZE_CONVEX_COMPOUND_H
#define GRAZE_CONVEX_COMPOUND_H

#include "kernels/convex/core.h"

/* These put right the rows of `out` that involve such an outline. */
void gz_test_compounds(const test_batch *batch, test_verb verb, batch_results *out);
void gz_bound_compounds(const batch_side *shapes, uint32_t count, batch_boxes *out);

KERNEL sweep_rules sweep_rules_of(const test_batch *batch)
{
    bool rays = batch_is_rays(batch);
    return (sweep_rules){batch->touching || rays, rays};
}

/* The bounds of a shape that is placed at `position`. They are padded for an outline that lies
 * far from its own origin, whose error follows neither its size nor where it ends up. */
KERNEL box2 bounds_from(vec2 position, box2 relative)
{
    num rounding = num_rounding(num_max(longer_part(relative.min), longer_part(relative.max)));
    return box2_move(box2_grow(relative, vec2_splat(rounding)), position);
}

KERNEL void store_bounds(batch_boxes *out, uint32_t row, box2 box)
{
    num_store(out->x0 + row, box.min.x);
    num_store(out->y0 + row, box.min.y);
    num_store(out->x1 + row, box.max.x);
    num_store(out->y1 + row, box.max.y);
}

#endif
