/* Box2D 3's general distance, and for two capsules its closed form too. */
#include "bench/baselines/rival.hpp"
#include "duels.h"
#include "suites.h"

#if BENCH_HAS_BOX2D3
#include "bench/baselines/box2d3.hpp"

#include <algorithm>
#include <vector>

using namespace box2d3;

namespace
{

constexpr b2Transform unmoved = {{0, 0}, {1, 0}};

b2ShapeProxy box_proxy(b2Vec2 min, b2Vec2 max)
{
    return {{min, {max.x, min.y}, max, {min.x, max.y}}, 4, 0};
}

b2ShapeProxy proxy_of(const duels &d, const graze_shape &s)
{
    const b2Vec2 first = {s.x0, s.y0}, second = {s.x1, s.y1};
    if (s.kind == GRAZE_BOX) return box_proxy(first, second);
    if (s.kind == GRAZE_ROTATED_BOX) return box_proxy(-second, second);
    if (s.kind != GRAZE_POLYGON) return {{first, second}, s.kind == GRAZE_CIRCLE ? 1 : 2, s.radius};
    const graze_shapes &corners = d.corners[s.asset];
    b2ShapeProxy proxy = {{}, static_cast<int>(corners.count), 0};
    for (uint32_t k = 0; k < corners.count; k++) proxy.points[k] = {corners.x0[k], corners.y0[k]};
    return proxy;
}

b2Transform pose_of(const graze_shape &s)
{
    const bool turns = s.kind == GRAZE_ROTATED_BOX || s.kind == GRAZE_POLYGON;
    return turns ? b2Transform{{s.x0, s.y0}, {s.cosine, s.sine}} : unmoved;
}

b2DistanceOutput by_gjk(const b2DistanceInput &input)
{
    b2SimplexCache cache = {};
    return b2ShapeDistance(&input, &cache, nullptr, 0);
}

b2DistanceOutput by_segments(const b2DistanceInput &input)
{
    const b2ShapeProxy &a = input.proxyA, &b = input.proxyB;
    const b2SegmentDistanceResult cores =
        b2SegmentDistance(a.points[0], a.points[1], b.points[0], b.points[1]);
    float length;
    const b2Vec2 way = b2GetLengthAndNormalize(&length, cores.closest2 - cores.closest1);
    return {cores.closest1 + a.radius * way,
            cores.closest2 - b.radius * way,
            way,
            std::max(length - a.radius - b.radius, 0.0F),
            0,
            0};
}

template <b2DistanceOutput measure(const b2DistanceInput &)>
class distances
{
public:
    explicit distances(duels *of) : d(of), inputs(DUELS), outputs(DUELS) {}

    void prepare(uint32_t frame)
    {
        duels_deal(d, frame);
        for (uint32_t i = 0; i < DUELS; i++)
            inputs[i] = {proxy_of(*d, d->a[i]), proxy_of(*d, d->b[i]), pose_of(d->a[i]),
                         pose_of(d->b[i]), true};
    }

    void run()
    {
        std::transform(inputs.begin(), inputs.end(), outputs.begin(),
                       [](const b2DistanceInput &input) { return measure(input); });
    }

    bench_digest digest() const
    {
        bench_digest sum = {DUELS, 0, 0};
        for (const b2DistanceOutput &output : outputs) sum.measure += output.distance;
        return sum;
    }

private:
    duels *d;
    std::vector<b2DistanceInput> inputs;
    std::vector<b2DistanceOutput> outputs;
};

} // namespace

void enter_box2d3_distances(bench *b, duels *d)
{
    enter_rival(b, "box2d3", new distances<by_gjk>(d));
    if (d->choice.a == GRAZE_CAPSULE && d->choice.b == GRAZE_CAPSULE)
        enter_rival(b, "box2d3-segments", new distances<by_segments>(d));
}
#endif
