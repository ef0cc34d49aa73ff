/* Box2D's manifolds and its shape cast. Its shapes are made outside the timing, in world space. */
#include "bench/baselines/rival.hpp"
#include "bench/cases/kernels/trials.h"

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_distance.h>
#include <box2d/b2_polygon_shape.h>

#include <algorithm>
#include <vector>

namespace
{

const b2Transform identity({0, 0}, b2Rot(0));

/* One side of every pair. Only the vector of its kind is filled. */
struct side {
    std::vector<b2CircleShape> circles;
    std::vector<b2PolygonShape> boxes;
    std::vector<b2DistanceProxy> proxies;
    std::vector<b2Vec2> motions;

    side() : circles(TRIALS), boxes(TRIALS), proxies(TRIALS), motions(TRIALS) {}

    void set(uint32_t i, shape_columns from, graze_kind kind, bool swept)
    {
        b2Vec2 low(from.x0[i], from.y0[i]), high(from.x1[i], from.y1[i]);
        if (kind == GRAZE_CIRCLE) {
            circles[i].m_p = low;
            circles[i].m_radius = from.radius[i];
            if (swept) proxies[i].Set(&circles[i], 0);
        } else {
            boxes[i].SetAsBox((high.x - low.x) / 2, (high.y - low.y) / 2, 0.5F * (low + high), 0);
            boxes[i].m_radius = 0;
            if (swept) proxies[i].Set(&boxes[i], 0);
        }
        if (swept) motions[i].Set(from.dx[i], from.dy[i]);
    }
};

struct hit {
    uint32_t a, b;
    b2Vec2 normal, point;
    float measure; /* the depth, or t */
};

class box2d_kernel
{
public:
    explicit box2d_kernel(trials &of) : t(of) { hits.reserve(TRIALS); }

    void prepare(uint32_t frame)
    {
        trials_deal(&t, frame);
        for (uint32_t i = 0; i < TRIALS; i++) {
            a.set(i, t.a, t.kernel.a, t.kernel.verb == VERB_SWEEP);
            b.set(i, t.b, t.kernel.b, t.kernel.verb == VERB_SWEEP);
        }
        hits.clear();
    }

    void run()
    {
        if (t.kernel.verb == VERB_SWEEP)
            test_all<&box2d_kernel::cast>();
        else if (t.kernel.a == GRAZE_BOX)
            test_all<&box2d_kernel::box_box>();
        else if (t.kernel.b == GRAZE_BOX)
            test_all<&box2d_kernel::circle_box>();
        else
            test_all<&box2d_kernel::circle_circle>();
    }

    bench_digest digest() const
    {
        bench_digest sum = {hits.size(), 0, 0};
        for (const hit &h : hits) sum.measure += h.measure;
        return sum;
    }

private:
    template <void (box2d_kernel::*test)(uint32_t, uint32_t)>
    void test_all()
    {
        const graze_pairs *list = t.list;
        for (uint32_t i = 0; i < TRIALS; i++)
            (this->*test)(list ? list->a[i] : i, list ? list->b[i] : i);
    }

    /* A manifold is in local terms; the normal, point and depth take a second step. */
    void keep(uint32_t i, uint32_t j, const b2Manifold &local, float radius_a, float radius_b)
    {
        if (local.pointCount == 0) return;
        b2WorldManifold world;
        world.Initialize(&local, identity, radius_a, identity, radius_b);
        float gap = std::min(world.separations[0], world.separations[local.pointCount - 1]);
        hits.push_back({i, j, world.normal, world.points[0], -gap});
    }

    void circle_circle(uint32_t i, uint32_t j)
    {
        b2Manifold manifold;
        b2CollideCircles(&manifold, &a.circles[i], identity, &b.circles[j], identity);
        keep(i, j, manifold, a.circles[i].m_radius, b.circles[j].m_radius);
    }

    void circle_box(uint32_t i, uint32_t j)
    {
        b2Manifold manifold;
        b2CollidePolygonAndCircle(&manifold, &b.boxes[j], identity, &a.circles[i], identity);
        keep(i, j, manifold, 0, a.circles[i].m_radius);
    }

    void box_box(uint32_t i, uint32_t j)
    {
        b2Manifold manifold;
        b2CollidePolygons(&manifold, &a.boxes[i], identity, &b.boxes[j], identity);
        keep(i, j, manifold, 0, 0);
    }

    void cast(uint32_t i, uint32_t j)
    {
        b2ShapeCastInput input = {a.proxies[i], b.proxies[j], identity, identity,
                                  b.motions[j] - a.motions[i]};
        b2ShapeCastOutput output;
        if (b2ShapeCast(&output, &input))
            hits.push_back({i, j, output.normal, output.point, output.lambda});
    }

    trials &t;
    side a, b;
    std::vector<hit> hits;
};

} // namespace

void enter_box2d_kernel(bench *b, trials *t) { enter_rival(b, "box2d", new box2d_kernel(*t)); }
