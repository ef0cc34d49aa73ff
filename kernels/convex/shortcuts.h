/* The formulas of the common pairings. Each settles the plain lanes, and gives those that it leaves
 * in doubt, such as ties, to the general kernel. A lane's doubt is its own, so its bits do not
 * depend on its neighbours. */
#ifndef GRAZE_CONVEX_SHORTCUTS_H
#define GRAZE_CONVEX_SHORTCUTS_H

#include "kernels/convex/edge.h"
#include "kernels/convex/tests.h"

/* Gives the lanes in doubt. */
typedef mask shortcut(const placed_shape *a, const placed_shape *b, shortcut_rules rules,
                      shape_hit *m);

#define gz_disc_meets_capsule VARIANT(gz_disc_meets_capsule)
#define gz_disc_meets_rotated_box VARIANT(gz_disc_meets_rotated_box)
#define gz_disc_meets_polygon VARIANT(gz_disc_meets_polygon)
#define gz_capsule_meets_hull VARIANT(gz_capsule_meets_hull)
#define gz_hulls_meet VARIANT(gz_hulls_meet)
#define gz_rotated_boxes_meet VARIANT(gz_rotated_boxes_meet)
#define gz_sweep_disc_at_capsule VARIANT(gz_sweep_disc_at_capsule)
#define gz_cast_ray_at_polygon VARIANT(gz_cast_ray_at_polygon)
#define gz_cast_ray_at_rotated_box VARIANT(gz_cast_ray_at_rotated_box)

/* A disc is a circle or a point, a capsule may be a segment, and a hull is a box, turned or not, or
 * a polygon. They come in the order of the name. */
shortcut gz_disc_meets_polygon, gz_capsule_meets_hull, gz_hulls_meet, gz_rotated_boxes_meet;
shortcut gz_sweep_disc_at_capsule, gz_cast_ray_at_polygon, gz_cast_ray_at_rotated_box;

/* One copy of each of two that are otherwise inlined, for rare calls and builds for size. */
shortcut gz_disc_meets_capsule, gz_disc_meets_rotated_box;

/* What lies farthest out of a shape along a normal, as a stretch of the tangent. */
typedef struct front_stretch {
    num from, to;
} front_stretch;

KERNEL num middle_of_stretches(front_stretch a, front_stretch b)
{
    const num from = num_max(a.from, b.from);
    return num_add(from, num_half(num_sub(num_min(a.to, b.to), from)));
}

#endif
