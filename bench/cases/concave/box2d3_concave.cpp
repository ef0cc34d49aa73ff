/* An outline as Box2D 3's segments, in a b2DynamicTree of tight boxes in the outline's own frame.
 * A contact is the deepest manifold, and no test looks for a shape that is wholly inside. */
#include "bench/baselines/rival.hpp"
#include "shores.h"
#include "suites.h"

#if BENCH_HAS_BOX2D3
#include "bench/baselines/box2d3.hpp"

#include <vector>

using namespace box2d3;

namespace
{

constexpr b2Transform unmoved = {{0, 0}, {1, 0}};

struct segment_tree {
    std::vector<b2Segment> segments;
    index_tree boxes;

    void fill(const graze_shapes &points)
    {
        for (uint32_t k = 0; k < points.count; k++) {
            uint32_t next = (k + 1) % points.count;
            segments.push_back({{points.x0[k], points.y0[k]}, {points.x0[next], points.y0[next]}});
            boxes.add(b2ComputeSegmentAABB(&segments.back(), unmoved), k);
        }
        b2DynamicTree_Rebuild(&boxes.tree, true);
    }
};

struct shore_hit {
    b2Vec2 normal, point;
    float measure; /* the separation, or t */
};

template <class Collide>
bool deepest_manifold(const segment_tree &outline, b2AABB region, Collide collide, shore_hit &hit)
{
    hit.measure = 0;
    outline.boxes.query(region, [&](int, uint32_t k) {
        b2Manifold manifold = collide(outline.segments[k]);
        for (int i = 0; i < manifold.pointCount; i++)
            if (manifold.points[i].separation < hit.measure)
                hit = {manifold.normal, manifold.points[i].point, manifold.points[i].separation};
        return true;
    });
    return hit.measure < 0;
}

b2Vec2 first_point(const graze_shape &a, b2Transform pose)
{
    return b2InvTransformPoint(pose, {a.x0, a.y0});
}

bool circle_contact(const graze_shape &a, const segment_tree &outline, b2Transform pose,
                    shore_hit &hit)
{
    b2Circle circle = {first_point(a, pose), a.radius};
    b2Vec2 reach = {a.radius, a.radius};
    auto collide = [&](const b2Segment &edge) {
        return b2CollideSegmentAndCircle(&edge, unmoved, &circle, unmoved);
    };
    return deepest_manifold(outline, {circle.center - reach, circle.center + reach}, collide, hit);
}

bool capsule_contact(const graze_shape &a, const segment_tree &outline, b2Transform pose,
                     shore_hit &hit)
{
    b2Capsule capsule = {first_point(a, pose), b2InvTransformPoint(pose, {a.x1, a.y1}), a.radius};
    auto collide = [&](const b2Segment &edge) {
        return b2CollideSegmentAndCapsule(&edge, unmoved, &capsule, unmoved);
    };
    return deepest_manifold(outline, b2ComputeCapsuleAABB(&capsule, unmoved), collide, hit);
}

bool box_contact(const graze_shape &a, const segment_tree &outline, b2Transform pose,
                 shore_hit &hit)
{
    b2Polygon box = b2MakeBox((a.x1 - a.x0) / 2, (a.y1 - a.y0) / 2);
    b2Transform own = b2InvMulTransforms(pose, {{(a.x0 + a.x1) / 2, (a.y0 + a.y1) / 2}, {1, 0}});
    auto collide = [&](const b2Segment &edge) {
        return b2CollideSegmentAndPolygon(&edge, unmoved, &box, own);
    };
    return deepest_manifold(outline, b2ComputePolygonAABB(&box, own), collide, hit);
}

float keep_cast(const b2CastOutput &out, shore_hit &hit)
{
    if (!out.hit) return -1;
    hit = {out.normal, out.point, out.fraction};
    return out.fraction;
}

bool ray_sweep(const graze_shape &a, const segment_tree &outline, b2Transform pose, shore_hit &hit)
{
    hit.measure = 2;
    outline.boxes.cast({first_point(a, pose), b2InvRotateVector(pose.q, {a.dx, a.dy}), 1},
                       [&](const b2RayCastInput &rest, int, uint32_t k) {
                           return keep_cast(b2RayCastSegment(&rest, &outline.segments[k], true),
                                            hit);
                       });
    return hit.measure <= 1;
}

/* A ray against each edge grown by the radius is far cheaper than b2ShapeCast. */
bool circle_sweep(const graze_shape &a, const segment_tree &outline, b2Transform pose,
                  shore_hit &hit)
{
    b2ShapeCastInput cast = {
        {{first_point(a, pose)}, 1, a.radius}, b2InvRotateVector(pose.q, {a.dx, a.dy}), 1, false};
    struct target {
        const segment_tree &outline;
        shore_hit &hit;
    } context = {outline, hit};
    auto visit = [](const b2ShapeCastInput *rest, int, uint64_t k, void *given) {
        const target &at = *static_cast<target *>(given);
        const b2Segment &edge = at.outline.segments[k];
        b2RayCastInput ray = {rest->proxy.points[0], rest->translation, rest->maxFraction};
        b2Capsule grown = {edge.point1, edge.point2, rest->proxy.radius};
        return keep_cast(b2RayCastCapsule(&ray, &grown), at.hit);
    };
    hit.measure = 2;
    b2DynamicTree_ShapeCast(&outline.boxes.tree, &cast, 1, visit, &context);
    return hit.measure <= 1;
}

class box2d3_shores
{
public:
    explicit box2d3_shores(shores &of) : scene(of), hits(of.choice.pairs + 1)
    {
        for (int k = 0; k < SHORE_OUTLINES; k++) outlines[k].fill(scene.points[k]);
    }

    void prepare(uint32_t frame) { shores_deal(&scene, frame); }

    void run()
    {
        switch (scene.choice.kind) {
        case GRAZE_POINT: return test_each<ray_sweep>();
        case GRAZE_BOX: return test_each<box_contact>();
        case GRAZE_CAPSULE: return test_each<capsule_contact>();
        default:
            return scene.choice.swept ? test_each<circle_sweep>() : test_each<circle_contact>();
        }
    }

    bench_digest digest() const
    {
        bench_digest sum = {count, 0, 0};
        for (uint32_t i = 0; scene.choice.swept && i < count; i++) sum.measure += hits[i].measure;
        return sum;
    }

private:
    template <bool test(const graze_shape &, const segment_tree &, b2Transform, shore_hit &)>
    void test_each()
    {
        count = 0;
        for (uint32_t i = 0; i < scene.choice.pairs; i++) {
            const graze_shape &b = scene.b[i];
            b2Transform pose = {{b.x0, b.y0}, {b.cosine, b.sine}};
            shore_hit &hit = hits[count];
            if (!test(scene.a[i], outlines[b.asset], pose, hit)) continue;
            hit.normal = b2RotateVector(pose.q, hit.normal);
            hit.point = b2TransformPoint(pose, hit.point);
            count++;
        }
    }

    shores &scene;
    segment_tree outlines[SHORE_OUTLINES];
    std::vector<shore_hit> hits;
    uint32_t count = 0;
};

} // namespace

/* It has no manifold for two segments, and so none for two outlines. */
void enter_box2d3_shores(bench *b, shores *s)
{
    if (s->choice.kind != GRAZE_POLYGON && bench_wants(b, "box2d3"))
        enter_rival(b, "box2d3", new box2d3_shores(*s));
}
#endif
