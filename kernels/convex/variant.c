/* The tests that involve a segment, a capsule, a rotated box or a polygon, for one backend. */
#include "kernels/convex/compound.h"

static mask overlap_cores(const test_batch *batch, uint32_t row)
{
    core_pair pair;
    gz_load_pair(&pair, batch, row);
    return gz_cores_overlap(&pair, batch->touching);
}

static mask core_contains(const test_batch *batch, uint32_t row)
{
    core_pair pair;
    gz_load_pair(&pair, batch, row);
    return gz_cores_contain(&pair, batch->a.kind, batch->b.kind);
}

KERNEL vec2 point_of_meeting(core_pair *pair, meeting m, vec2 shift)
{
    num half_depth = num_half(m.depth);
    if (pair->a.corners == 1)
        return vec2_add(vec2_add(pair->a.corner[0], shift),
                        vec2_along(m.normal, num_sub(half_depth, pair->a.radius)));
    if (pair->b.corners == 1)
        return vec2_add(pair->b.corner[0],
                        vec2_along(m.normal, num_sub(pair->b.radius, half_depth)));
    pair->valid = m.hit;
    return gz_shared_face(pair, &m.normal, &shift).middle;
}

static meeting contact_cores(const test_batch *batch, uint32_t row)
{
    core_pair pair;
    gz_load_pair(&pair, batch, row);
    meeting m = gz_cores_contact(&pair, batch->touching);
    if (mask_any(m.hit)) m.point = vec2_add(pair.origin, point_of_meeting(&pair, m, vec2_zero()));
    return m;
}

static meeting sweep_cores(const test_batch *batch, uint32_t row)
{
    core_pair pair;
    gz_load_pair(&pair, batch, row);
    vec2 b_motion = load_motion(&batch->b, row);
    vec2 motion = vec2_sub(load_motion(&batch->a, row), b_motion);
    meeting m = gz_cores_sweep(&pair, &motion, sweep_rules_of(batch));
    if (!mask_any(m.hit)) return m;
    vec2 point = point_of_meeting(&pair, m, vec2_scale(motion, m.t));
    m.point = vec2_add(pair.origin, vec2_add(point, vec2_scale(b_motion, m.t)));
    return m;
}

static void convex_overlap(const test_batch *batch, batch_results *out)
{
    test_each(batch, out, overlap_cores);
    gz_test_compounds(batch, VERB_OVERLAP, out);
}

static void convex_contains(const test_batch *batch, batch_results *out)
{
    test_each(batch, out, core_contains);
    gz_test_compounds(batch, VERB_CONTAINS, out);
}

static void convex_contact(const test_batch *batch, batch_results *out)
{
    meet_each(batch, out, contact_cores);
    gz_test_compounds(batch, VERB_CONTACT, out);
}

static void convex_sweep(const test_batch *batch, batch_results *out)
{
    meet_each(batch, out, sweep_cores);
    gz_test_compounds(batch, VERB_SWEEP, out);
}

static void convex_bounds(const batch_side *shapes, uint32_t count, batch_boxes *out)
{
    for (uint32_t row = 0; row < count; row += LANES) {
        convex_core core;
        bool placed = kind_is_placed(shapes->kind);
        vec2 origin = placed ? vec2_load(shapes->x0, shapes->y0, row) : vec2_zero();
        mask valid = gz_load_core(&core, shapes, row, &origin);
        box2 box = placed ? bounds_from(origin, core.bounds)
                          : box2_grow(core.bounds, vec2_splat(core.radius));
        store_bounds(out, row, box2_select(valid, box, box2_empty()));
    }
    if (shapes->kind == GRAZE_POLYGON) gz_bound_compounds(shapes, count, out);
}

const kernel_family VARIANT(gz_convex_family) = {
    .test = {convex_overlap, convex_contains, convex_contact, convex_sweep},
    .bounds = convex_bounds};
