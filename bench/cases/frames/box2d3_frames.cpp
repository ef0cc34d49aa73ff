/* A frame in Box2D 3: each shape's bounds, its kept tree, and a manifold for each pair. */
#include "bench/baselines/broad_phase.h"
#include "bench/baselines/rival.hpp"
#include "frames.h"
#include "suites.h"

#if BENCH_HAS_BOX2D3
#include "bench/baselines/box2d3.hpp"

#include <algorithm>
#include <vector>

using namespace box2d3;

namespace
{

/* In the order in which its manifolds take them. */
enum shape_type : uint8_t { SEGMENT, POLYGON, CAPSULE, CIRCLE, TYPES };

struct frame_shape {
    b2Transform pose;
    shape_type type;
    union {
        b2Segment segment;
        const b2Polygon *polygon;
        b2Capsule capsule;
        b2Circle circle;
    };
};

b2AABB bounds_of(const frame_shape &s)
{
    switch (s.type) {
    case SEGMENT: return b2ComputeSegmentAABB(&s.segment, s.pose);
    case POLYGON: return b2ComputePolygonAABB(s.polygon, s.pose);
    case CAPSULE: return b2ComputeCapsuleAABB(&s.capsule, s.pose);
    default: return b2ComputeCircleAABB(&s.circle, s.pose);
    }
}

constexpr int both(shape_type a, shape_type b) { return a * TYPES + b; }

b2Manifold collide(const frame_shape &a, const frame_shape &b)
{
    const b2Transform p = a.pose, q = b.pose;
    switch (both(a.type, b.type)) {
    case both(SEGMENT, POLYGON): return b2CollideSegmentAndPolygon(&a.segment, p, b.polygon, q);
    case both(SEGMENT, CAPSULE): return b2CollideSegmentAndCapsule(&a.segment, p, &b.capsule, q);
    case both(SEGMENT, CIRCLE): return b2CollideSegmentAndCircle(&a.segment, p, &b.circle, q);
    case both(POLYGON, POLYGON): return b2CollidePolygons(a.polygon, p, b.polygon, q);
    case both(POLYGON, CAPSULE): return b2CollidePolygonAndCapsule(a.polygon, p, &b.capsule, q);
    case both(POLYGON, CIRCLE): return b2CollidePolygonAndCircle(a.polygon, p, &b.circle, q);
    case both(CAPSULE, CAPSULE): return b2CollideCapsules(&a.capsule, p, &b.capsule, q);
    case both(CAPSULE, CIRCLE): return b2CollideCapsuleAndCircle(&a.capsule, p, &b.circle, q);
    case both(CIRCLE, CIRCLE): return b2CollideCircles(&a.circle, p, &b.circle, q);
    default: return {};
    }
}

class box2d3_frame
{
public:
    box2d3_frame(bench *b, const scene_file &of)
        : file(of), home(of.shapes), boxes(*box_scene_blank(b, home.count)),
          pairs(16 * size_t{home.count}), contacts(pairs.size())
    {
        polygons.reserve(home.count);
        for (uint32_t i = 0; i < home.count; i++) {
            shapes.push_back(convert(i));
            boxes.dx[i] = home.dx[i] * share_of_motion(1);
            boxes.dy[i] = home.dy[i] * share_of_motion(1);
        }
        find_bounds();
        tree = box2d3_phase.create(b, &boxes);
    }

    void prepare(uint32_t frame)
    {
        const float share = share_of_motion(frame);
        boxes.heading = share < share_of_motion(frame + 1) ? 1 : -1;
        for (uint32_t i = 0; i < home.count; i++)
            shapes[i].pose.p = {home.x0[i] + home.dx[i] * share, home.y0[i] + home.dy[i] * share};
    }

    void run()
    {
        find_bounds();
        const box_pair *end = box2d3_phase.find(tree, pairs.data());
        count = 0;
        for (const box_pair *at = pairs.data(); at < end; at++) {
            box_pair pair = *at;
            if (shapes[pair.a].type > shapes[pair.b].type) std::swap(pair.a, pair.b);
            const b2Manifold m = collide(shapes[pair.a], shapes[pair.b]);
            if (m.pointCount == 0) continue;
            const float gap =
                std::min(m.points[0].separation, m.points[m.pointCount - 1].separation);
            contacts[count] = {pair, m.normal, m.points[0].point, -gap};
            count += gap < 0;
        }
    }

    bench_digest digest() const
    {
        bench_digest sum = {count, 0, 0};
        for (uint32_t i = 0; i < count; i++) sum.measure += contacts[i].depth;
        return sum;
    }

private:
    struct contact {
        box_pair pair;
        b2Vec2 normal, point;
        float depth;
    };

    const b2Polygon *make_polygon(uint32_t i, b2Vec2 origin)
    {
        const scene_point *given;
        std::vector<b2Vec2> corners(scene_file_corners(&file, i, &given));
        for (size_t k = 0; k < corners.size(); k++)
            corners[k] = b2Vec2{given[k].x, given[k].y} - origin;
        const b2Hull hull = b2ComputeHull(corners.data(), static_cast<int>(corners.size()));
        if (hull.count == 0) bench_fail("Box2D 3 takes no such outline");
        return &polygons.emplace_back(b2MakePolygon(&hull, 0));
    }

    frame_shape convert(uint32_t i)
    {
        const b2Vec2 origin = {home.x0[i], home.y0[i]},
                     end = b2Vec2{home.x1[i], home.y1[i]} - origin;
        frame_shape s = {{origin, {1, 0}}, TYPES, {}};
        switch (home.kinds[i]) {
        case GRAZE_SEGMENT: s.type = SEGMENT, s.segment = {{}, end}; break;
        case GRAZE_POLYGON: s.type = POLYGON, s.polygon = make_polygon(i, origin); break;
        case GRAZE_CAPSULE: s.type = CAPSULE, s.capsule = {{}, end, home.radius[i]}; break;
        case GRAZE_CIRCLE: s.type = CIRCLE, s.circle = {{}, home.radius[i]}; break;
        default: bench_fail("Box2D 3 has no shape of kind %u", home.kinds[i]);
        }
        return s;
    }

    void find_bounds()
    {
        for (uint32_t i = 0; i < home.count; i++) {
            const b2AABB bounds = bounds_of(shapes[i]);
            boxes.x0[i] = bounds.lowerBound.x, boxes.y0[i] = bounds.lowerBound.y;
            boxes.x1[i] = bounds.upperBound.x, boxes.y1[i] = bounds.upperBound.y;
        }
    }

    const scene_file &file;
    const graze_shapes &home;
    box_scene &boxes;
    void *tree;
    std::vector<frame_shape> shapes;
    std::vector<b2Polygon> polygons; /* with room for every shape, so that they never move */
    std::vector<box_pair> pairs;
    std::vector<contact> contacts;
    uint32_t count = 0;
};

} // namespace

/* Many shapes rest within rounding of touching, and Box2D measures deep capsules otherwise. */
void enter_box2d3_frame(bench *b, const scene_file *file)
{
    if (bench_wants(b, "box2d3")) enter_rival(b, "box2d3", new box2d3_frame(b, *file), 0.05);
}
#endif
