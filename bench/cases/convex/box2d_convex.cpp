/* Box2D's manifolds, shape cast and ray cast. Shapes and transforms are made outside the timing,
 * and polygons with the same outline share one shape. */
#include "bench/baselines/rival.hpp"
#include "bench/cases/convex/duels.h"

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_distance.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_polygon_shape.h>

#include <algorithm>
#include <vector>

namespace
{

struct body {
    b2Transform transform;
    b2Vec2 motion;
    const b2Shape *shape;
};

struct duel_side {
    std::vector<body> bodies{DUELS};
    std::vector<b2PolygonShape> boxes{DUELS};
    std::vector<b2CircleShape> circles{DUELS};
    std::vector<b2EdgeShape> edges{DUELS};
    std::vector<b2DistanceProxy> proxies{DUELS};

    const b2Shape *make_shape(uint32_t i, const graze_shape &from, const b2PolygonShape *outlines)
    {
        if (from.kind == GRAZE_POLYGON) return &outlines[from.asset];
        if (from.kind == GRAZE_SEGMENT) {
            edges[i].SetTwoSided({0, 0},
                                 {b2Vec2(from.x1 - from.x0, from.y1 - from.y0).Length(), 0});
            return &edges[i];
        }
        if (from.kind == GRAZE_ROTATED_BOX) {
            boxes[i].SetAsBox(from.x1, from.y1);
            boxes[i].m_radius = 0;
            return &boxes[i];
        }
        circles[i].m_radius = from.radius;
        return &circles[i];
    }

    void set(uint32_t i, const graze_shape &from, const b2PolygonShape *outlines, bool swept)
    {
        body &to = bodies[i];
        to.transform.p.Set(from.x0, from.y0);
        to.transform.q.c = from.cosine, to.transform.q.s = from.sine;
        to.motion.Set(from.dx, from.dy);
        to.shape = make_shape(i, from, outlines);
        if (swept) proxies[i].Set(to.shape, 0);
    }
};

struct duel_hit {
    b2Vec2 normal, point;
    float measure; /* the depth, or t */
};

class box2d_duels
{
public:
    explicit box2d_duels(duels &of) : d(of)
    {
        hits.reserve(DUELS);
        for (int k = 0; k < DUEL_OUTLINES; k++) {
            const graze_shapes &points = d.corners[k];
            std::vector<b2Vec2> corners;
            for (uint32_t i = 0; i < points.count; i++)
                corners.emplace_back(points.x0[i], points.y0[i]);
            outlines[k].Set(corners.data(), static_cast<int32>(points.count));
            outlines[k].m_radius = 0;
        }
    }

    void prepare(uint32_t frame)
    {
        duels_deal(&d, frame);
        for (uint32_t i = 0; i < DUELS; i++) {
            a.set(i, d.a[i], outlines, d.choice.verb == VERB_SWEEP);
            b.set(i, d.b[i], outlines, d.choice.verb == VERB_SWEEP);
        }
        hits.clear();
    }

    void run()
    {
        for (uint32_t i = 0; i < DUELS; i++)
            if (d.choice.verb != VERB_SWEEP)
                collide(b.bodies[i], a.bodies[i]);
            else if (d.choice.a == GRAZE_POINT)
                cast_ray(a.bodies[i], b.bodies[i]);
            else
                cast_shape(i);
    }

    bench_digest digest() const
    {
        bench_digest sum = {hits.size(), 0, 0};
        for (const duel_hit &hit : hits) sum.measure += hit.measure;
        return sum;
    }

private:
    void collide(const body &one, const body &other)
    {
        b2Manifold local;
        const auto *polygon = static_cast<const b2PolygonShape *>(one.shape);
        if (d.choice.a == GRAZE_CIRCLE)
            b2CollidePolygonAndCircle(&local, polygon, one.transform,
                                      static_cast<const b2CircleShape *>(other.shape),
                                      other.transform);
        else
            b2CollidePolygons(&local, polygon, one.transform,
                              static_cast<const b2PolygonShape *>(other.shape), other.transform);
        if (local.pointCount == 0) return;
        b2WorldManifold world;
        world.Initialize(&local, one.transform, 0, other.transform, other.shape->m_radius);
        float gap = std::min(world.separations[0], world.separations[local.pointCount - 1]);
        hits.push_back({world.normal, world.points[0], -gap});
    }

    void cast_ray(const body &ray, const body &target)
    {
        b2RayCastInput input = {ray.transform.p, ray.transform.p + ray.motion - target.motion, 1};
        b2RayCastOutput output;
        if (target.shape->RayCast(&output, input, target.transform, 0))
            hits.push_back(
                {output.normal, input.p1 + output.fraction * ray.motion, output.fraction});
    }

    void cast_shape(uint32_t i)
    {
        const body &one = a.bodies[i], &other = b.bodies[i];
        b2ShapeCastInput input = {a.proxies[i], b.proxies[i], one.transform, other.transform,
                                  other.motion - one.motion};
        b2ShapeCastOutput output;
        if (b2ShapeCast(&output, &input))
            hits.push_back({output.normal, output.point, output.lambda});
    }

    duels &d;
    b2PolygonShape outlines[DUEL_OUTLINES];
    duel_side a, b;
    std::vector<duel_hit> hits;
};

} // namespace

void enter_box2d_duels(bench *b, duels *d)
{
    const duel_choice &c = d->choice;
    const bool of_polygons = c.a == c.b && (c.a == GRAZE_ROTATED_BOX || c.a == GRAZE_POLYGON);
    const bool has_row = of_polygons || (c.a == GRAZE_CIRCLE && c.b == GRAZE_POLYGON) ||
                         (c.a == GRAZE_POINT && c.b == GRAZE_SEGMENT);
    if (has_row && c.verb != VERB_OVERLAP) enter_rival(b, "box2d", new box2d_duels(*d));
}
