/* Where two cores face each other, for one backend. */
#include "kernels/convex/core.h"

/* The corners that lie farthest out, measured from the core's first corner. */
typedef struct core_front {
    num level, from, to;
} core_front;

LONG_KERNEL core_front front_of(const convex_core *core, unit2 outward, unit2 tangent)
{
    num height[MAX_CORNERS], level = num_zero();
    for (uint32_t k = 1; k < core->corners; k++) {
        height[k] = vec2_project(vec2_sub(core->corner[k], core->corner[0]), outward);
        level = num_max(height[k], level);
    }
    num lowest = num_sub(level, core->error);
    mask first_counts = num_le(lowest, num_zero());
    num from = num_select(first_counts, num_zero(), num_splat(GRAZE_REAL_MAX)), to = num_neg(from);
    for (uint32_t k = 1; k < core->corners; k++) {
        num along = vec2_project(vec2_sub(core->corner[k], core->corner[0]), tangent);
        mask counts = num_le(lowest, height[k]);
        from = num_select(counts, num_min(along, from), from);
        to = num_select(counts, num_max(along, to), to);
    }
    return (core_front){level, from, to};
}

/* How steeply a core falls back from one end of its front. */
static unit slope_beyond(const convex_core *core, core_front front, unit2 outward, unit2 tangent,
                         mask forward)
{
    unit least = unit_one();
    for (uint32_t k = 0; k < core->corners; k++) {
        vec2 corner = vec2_sub(core->corner[k], core->corner[0]);
        num along = vec2_project(corner, tangent);
        num run = num_select(forward, num_sub(along, front.to), num_sub(front.from, along));
        unit slope = unit_ratio(num_sub(front.level, vec2_project(corner, outward)), run);
        least = num_select(num_gt(run, core->error), num_min(slope, least), least);
    }
    return least;
}

shared_face gz_shared_face(const core_pair *pair, const unit2 *normal, const vec2 *shift)
{
    const convex_core *a = &pair->a, *b = &pair->b;
    unit2 up = *normal, down = vec2_neg(up), tangent = left_of(up);
    core_front of_a = front_of(a, down, tangent), of_b = front_of(b, up, tangent);

    vec2 a_from_b = vec2_add(vec2_sub(a->corner[0], b->corner[0]), *shift);
    num a_along = vec2_project(a_from_b, tangent), a_from = num_add(of_a.from, a_along);
    num from = num_max(a_from, of_b.from), to = num_min(num_add(of_a.to, a_along), of_b.to);
    num length = num_sub(to, from), along = num_add(from, num_half(length));

    /* Of two normals that are all but equal, rounding may pick the one whose fronts pass each
     * other by. The shapes then meet where one's front is over the other's gentler slope. */
    mask pass_by = mask_and(pair->valid, num_lt(length, num_neg(num_add(a->error, b->error))));
    if (mask_any(pass_by)) {
        mask a_behind = num_lt(a_from, of_b.from);
        mask a_gentler = num_lt(slope_beyond(a, of_a, down, tangent, a_behind),
                                slope_beyond(b, of_b, up, tangent, mask_not(a_behind)));
        mask gentler_behind = mask_select(a_gentler, a_behind, mask_not(a_behind));
        along = num_select(pass_by, num_select(gentler_behind, from, to), along);
    }

    num b_surface = num_add(of_b.level, b->radius);
    num gap =
        num_sub(num_sub(vec2_project(a_from_b, up), num_add(of_a.level, a->radius)), b_surface);
    vec2 middle =
        vec2_add(vec2_along(up, num_add(b_surface, num_half(gap))), vec2_along(tangent, along));
    return (shared_face){vec2_add(b->corner[0], middle), gap, length};
}
