/* One copy of each of a disc's contacts, for callers that do not inline them. */
#include "kernels/convex/disc_box.h"
#include "kernels/convex/disc_polygon.h"

mask gz_disc_meets_capsule(const placed_shape *disc, const placed_shape *capsule,
                           shortcut_rules rules, shape_hit *m)
{
    return disc_meets_capsule(disc, capsule, rules, m);
}

mask gz_disc_meets_rotated_box(const placed_shape *disc, const placed_shape *box,
                               shortcut_rules rules, shape_hit *m)
{
    return disc_meets_rotated_box(disc, box, rules, m);
}

mask gz_disc_meets_polygon(const placed_shape *disc, const placed_shape *polygon,
                           shortcut_rules rules, shape_hit *m)
{
    return disc_meets_polygon(disc, polygon, rules, m);
}
