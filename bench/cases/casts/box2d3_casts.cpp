/* First hits from Box2D 3's b2DynamicTree, with its closed-form ray tests at the leaves. */
#include "rival_casts.hpp"
#include "suites.h"

#if BENCH_HAS_BOX2D3
#include "bench/baselines/box2d3.hpp"

using namespace box2d3;

namespace
{

b2Vec2 position(const movers &set, uint32_t i) { return {set.x[i], set.y[i]}; }
b2Vec2 motion(const movers &set, uint32_t i) { return {set.dx[i], set.dy[i]}; }

class box2d3_rays : public hit_list<b2Vec2>
{
public:
    explicit box2d3_rays(ray_scene &of) : scene(of) { boxes.fill(*scene.boxes); }

    void prepare(uint32_t frame)
    {
        hits.clear();
        ray_scene_seek(&scene, frame);
    }

    void run()
    {
        for (uint32_t i = 0; i < scene.rays.count; i++) {
            hit best = first_hit(i);
            if (best.b != UINT32_MAX) hits.push_back(best);
        }
    }

private:
    /* Each hit shortens the ray. The box comes from the node, which is in the cache. */
    hit first_hit(uint32_t i)
    {
        hit best = {i, UINT32_MAX, 1, {}, {}};
        boxes.cast({position(scene.rays, i), motion(scene.rays, i), 1},
                   [&](const b2RayCastInput &ray, int proxy, uint32_t j) {
                       b2CastOutput out = cast_at_box(ray, boxes.bounds(proxy));
                       if (!out.hit) return -1.0F;
                       best = {i, j, out.fraction, out.normal, out.point};
                       return out.fraction;
                   });
        return best;
    }

    ray_scene &scene;
    index_tree boxes;
};

b2AABB swept_bounds(const movers &set, uint32_t i)
{
    b2Vec2 from = position(set, i), to = from + motion(set, i), r = {set.radius[i], set.radius[i]};
    return {b2Min(from, to) - r, b2Max(from, to) + r};
}

/* So few targets cost little to insert anew, which gives the bullets tight boxes to query. */
class box2d3_bullets : public hit_list<b2Vec2>
{
public:
    explicit box2d3_bullets(bullet_scene &of) : scene(of) {}

    void prepare(uint32_t frame)
    {
        hits.clear();
        bullet_scene_seek(&scene, frame);
    }

    void run()
    {
        index_tree targets;
        for (uint32_t j = 0; j < scene.targets.count; j++)
            targets.add(swept_bounds(scene.targets, j), j);
        for (uint32_t i = 0; i < scene.bullets.count; i++) {
            hit best = {i, UINT32_MAX, 1, {}, {}};
            targets.query(swept_bounds(scene.bullets, i),
                          [&](int, uint32_t j) { return try_target(j, best); });
            if (best.b == UINT32_MAX) continue;
            best.point = position(scene.bullets, i) + best.t * motion(scene.bullets, i) -
                         scene.bullets.radius[i] * best.normal;
            hits.push_back(best);
        }
    }

private:
    /* The relative motion as a ray against both radii. False once no hit can be earlier. */
    bool try_target(uint32_t j, hit &best) const
    {
        uint32_t i = best.a;
        b2Circle grown = {position(scene.targets, j),
                          scene.bullets.radius[i] + scene.targets.radius[j]};
        b2RayCastInput ray = {position(scene.bullets, i),
                              motion(scene.bullets, i) - motion(scene.targets, j), best.t};
        b2CastOutput out = b2RayCastCircle(&ray, &grown);
        if (out.hit) best.b = j, best.t = out.fraction, best.normal = out.normal;
        return best.t > 0;
    }

    bullet_scene &scene;
};

} // namespace

void enter_box2d3_rays(bench *b, ray_scene *s) { enter_rival(b, "box2d3", new box2d3_rays(*s)); }
void enter_box2d3_bullets(bench *b, bullet_scene *s)
{
    enter_rival(b, "box2d3", new box2d3_bullets(*s));
}
#endif
