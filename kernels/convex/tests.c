#include "kernels/convex/tests.h"

#include "kernels/convex/hull.h"

mask gz_overlap_convex(const placed_shape *a, const placed_shape *b, bool touching)
{
    core_pair pair;
    gz_load_pair(&pair, a, b);
    return gz_cores_overlap(&pair, touching);
}

mask gz_contains_convex(const placed_shape *a, const placed_shape *b, bool touching)
{
    core_pair pair;
    gz_load_pair(&pair, a, b);
    return (void)touching, gz_cores_contain(&pair, a->kind, b->kind);
}

LONG_KERNEL vec2 point_of_hit(core_pair *pair, shape_hit m, vec2 shift)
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

shape_hit gz_contact_convex(const placed_shape *a, const placed_shape *b, bool touching)
{
    core_pair pair;
    gz_load_pair(&pair, a, b);
    shape_hit m = gz_cores_contact(&pair, touching);
    if (mask_any(m.hit)) m.point = vec2_add(pair.origin, point_of_hit(&pair, m, vec2_zero()));
    return m;
}

shape_hit gz_sweep_convex(const placed_shape *a, const placed_shape *b, bool touching)
{
    core_pair pair;
    gz_load_pair(&pair, a, b);
    vec2 motion = vec2_sub(a->motion, b->motion);
    shape_hit m = gz_cores_sweep(&pair, &motion, sweep_rules_of(a, b, touching));
    if (!mask_any(m.hit)) return m;
    vec2 point = point_of_hit(&pair, m, vec2_scale(motion, m.t));
    m.point = vec2_add(pair.origin, vec2_add(point, vec2_scale(b->motion, m.t)));
    return m;
}

/* Without the normals that a core would work out. */
KERNEL box2 polygon_bounds(const placed_shape *polygon)
{
    convex_hull hull;
    load_hull(&hull, polygon);
    box2 box = box2_empty();
    for (uint32_t k = 0; k < hull.count; k++) {
        const vec2 corner = turned(hull_corner(&hull, k), polygon->turn);
        box = box2_union(box, (box2){corner, corner});
    }
    return box2_select(hull.valid, bounds_from(polygon->position, box), box2_empty());
}

box2 gz_convex_bounds(const placed_shape *shape)
{
    if (shape->kind == GRAZE_POLYGON) return polygon_bounds(shape);
    if (shape->kind != GRAZE_ROTATED_BOX)
        return capsule_bounds(shape->position, shape->extent, shape->radius);
    convex_core core;
    const mask valid = gz_load_core(&core, shape, &shape->position);
    return box2_select(valid, bounds_from(shape->position, core.bounds), box2_empty());
}
