/* First hits from Box2D's b2DynamicTree, with its closed-form ray tests at the leaves. */
#include "bench/baselines/z_order.hpp"
#include "rival_casts.hpp"

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_dynamic_tree.h>

namespace
{

b2Vec2 position(const movers &set, uint32_t i) { return {set.x[i], set.y[i]}; }
b2Vec2 motion(const movers &set, uint32_t i) { return {set.dx[i], set.dy[i]}; }

/* A leaf's index rides in its pointer, which spares a cache miss. */
void *as_user_data(uint32_t index)
{
    return reinterpret_cast<void *>(uintptr_t{index}); // NOLINT(performance-no-int-to-ptr)
}

uint32_t index_of(const b2DynamicTree &tree, int32 proxy)
{
    return static_cast<uint32_t>(reinterpret_cast<uintptr_t>(tree.GetUserData(proxy)));
}

class box2d_rays : public hit_list<b2Vec2>
{
public:
    explicit box2d_rays(ray_scene &of) : scene(of)
    {
        in_z_order(*scene.boxes, 0, scene.boxes->count, [&](uint32_t i) {
            box at = box_at(scene.boxes, i);
            tree.CreateProxy({{at.x0, at.y0}, {at.x1, at.y1}}, as_user_data(i));
        });
    }

    void prepare(uint32_t frame)
    {
        hits.clear();
        ray_scene_seek(&scene, frame);
    }

    void run()
    {
        for (uint32_t i = 0; i < scene.rays.count; i++) {
            b2Vec2 from = position(scene.rays, i), way = motion(scene.rays, i);
            best = {i, UINT32_MAX, 1, {}, {}};
            tree.RayCast(this, {from, from + way, 1});
            best.point = from + best.t * way;
            if (best.b != UINT32_MAX) hits.push_back(best);
        }
    }

    /* Each hit shortens the ray. The box comes from the node, which is in the cache. */
    float RayCastCallback(const b2RayCastInput &ray, int32 proxy)
    {
        const b2Vec2 margin(b2_aabbExtension, b2_aabbExtension);
        const b2AABB &fat = tree.GetFatAABB(proxy);
        b2RayCastOutput out;
        if (!b2AABB{fat.lowerBound + margin, fat.upperBound - margin}.RayCast(&out, ray)) return -1;
        best.b = index_of(tree, proxy), best.t = out.fraction, best.normal = out.normal;
        return out.fraction;
    }

private:
    ray_scene &scene;
    b2DynamicTree tree;
    hit best{};
};

b2AABB swept_bounds(const movers &set, uint32_t i)
{
    b2Vec2 from = position(set, i), to = from + motion(set, i), r(set.radius[i], set.radius[i]);
    return {b2Min(from, to) - r, b2Max(from, to) + r};
}

/* So few targets cost little to insert anew, which gives the bullets tight boxes to query. */
class box2d_bullets : public hit_list<b2Vec2>
{
public:
    explicit box2d_bullets(bullet_scene &of) : scene(of) {}

    void prepare(uint32_t frame)
    {
        hits.clear();
        bullet_scene_seek(&scene, frame);
    }

    void run()
    {
        b2DynamicTree targets;
        tree = &targets;
        for (uint32_t j = 0; j < scene.targets.count; j++)
            targets.CreateProxy(swept_bounds(scene.targets, j), as_user_data(j));
        for (uint32_t i = 0; i < scene.bullets.count; i++) {
            best = {i, UINT32_MAX, 1, {}, {}};
            targets.Query(this, swept_bounds(scene.bullets, i));
            if (best.b == UINT32_MAX) continue;
            best.point = position(scene.bullets, i) + best.t * motion(scene.bullets, i) -
                         scene.bullets.radius[i] * best.normal;
            hits.push_back(best);
        }
        tree = nullptr;
    }

    /* The relative motion as a ray against both radii, which is far cheaper than b2ShapeCast. */
    bool QueryCallback(int32 proxy)
    {
        uint32_t i = best.a, j = index_of(*tree, proxy);
        b2Vec2 gap = position(scene.bullets, i) - position(scene.targets, j);
        circle.m_radius = scene.bullets.radius[i] + scene.targets.radius[j];
        if (gap.LengthSquared() < circle.m_radius * circle.m_radius) {
            gap.Normalize();
            best.b = j, best.t = 0, best.normal = gap;
            return false;
        }
        b2RayCastInput ray = {gap, gap + motion(scene.bullets, i) - motion(scene.targets, j),
                              best.t};
        b2RayCastOutput out;
        if (circle.RayCast(&out, ray, identity, 0))
            best.b = j, best.t = out.fraction, best.normal = out.normal;
        return true;
    }

private:
    bullet_scene &scene;
    const b2DynamicTree *tree = nullptr;
    const b2Transform identity{{0, 0}, b2Rot(0)};
    b2CircleShape circle;
    hit best{};
};

} // namespace

void enter_box2d_rays(bench *b, ray_scene *s) { enter_rival(b, "box2d", new box2d_rays(*s)); }
void enter_box2d_bullets(bench *b, bullet_scene *s)
{
    enter_rival(b, "box2d", new box2d_bullets(*s));
}
