/* Box2D 3's collision header. It names its types as Box2D 2.4 does, and both may be in this
 * program, so it is read into a namespace, after the standard headers that it needs. */
#ifndef BENCH_BOX2D3_HPP
#define BENCH_BOX2D3_HPP

#include "z_order.hpp"

#include <assert.h>
#include <float.h>
#include <math.h>
#include <stdint.h>

namespace box2d3
{

#include <box2d/collision.h>

inline b2AABB to_aabb(box b) { return {{b.x0, b.y0}, {b.x1, b.y1}}; }

/* Owns a b2DynamicTree whose leaves hold indices. */
class index_tree
{
public:
    index_tree() = default;
    index_tree(const index_tree &) = delete;
    index_tree &operator=(const index_tree &) = delete;
    ~index_tree() { b2DynamicTree_Destroy(&tree); }

    int add(b2AABB bounds, uint32_t i) { return b2DynamicTree_CreateProxy(&tree, bounds, 1, i); }

    /* For boxes that stay. */
    void fill(const box_scene &scene)
    {
        in_z_order(scene, 0, scene.count, [&](uint32_t i) { add(to_aabb(box_at(&scene, i)), i); });
        b2DynamicTree_Rebuild(&tree, true);
    }

    b2AABB bounds(int proxy) { return b2DynamicTree_GetAABB(&tree, proxy); }

    /* Calls visit(proxy, index) for each leaf met, until it gives false. */
    template <class Visit>
    void query(b2AABB region, Visit visit) const
    {
        auto call = [](int proxy, uint64_t index, void *context) -> bool {
            return (*static_cast<Visit *>(context))(proxy, static_cast<uint32_t>(index));
        };
        b2DynamicTree_Query(&tree, region, 1, call, &visit);
    }

    /* Calls visit(ray, proxy, index), which gives the fraction to shorten the ray to, or -1. */
    template <class Visit>
    void cast(const b2RayCastInput &ray, Visit visit) const
    {
        auto call = [](const b2RayCastInput *rest, int proxy, uint64_t index, void *context) {
            return (*static_cast<Visit *>(context))(*rest, proxy, static_cast<uint32_t>(index));
        };
        b2DynamicTree_RayCast(&tree, &ray, 1, call, &visit);
    }

    b2DynamicTree tree = b2DynamicTree_Create();
};

/* Box2D 3 exports no ray test for a b2AABB. */
inline b2CastOutput cast_at_box(b2RayCastInput ray, b2AABB target)
{
    b2Vec2 centre = b2AABB_Center(target), half = b2AABB_Extents(target);
    b2Polygon centred = b2MakeBox(half.x, half.y);
    ray.origin -= centre;
    b2CastOutput out = b2RayCastPolygon(&ray, &centred);
    out.point += centre;
    return out;
}

} // namespace box2d3

#endif
