/* Box2D 3's manifolds, ray casts and shape cast. */
#include "pair_tests.hpp"

#if BENCH_HAS_BOX2D3
#include "box2d3.hpp"

#include <algorithm>

using namespace box2d3;

namespace
{

constexpr b2Transform unmoved = {{0, 0}, {1, 0}};

/* It has no radius, and ray casts of its own. */
struct point : b2Circle {
};

/* Other shapes are in world space. Polygons with the same outline share one b2Polygon. */
struct polygon {
    const b2Polygon *local;
    b2Transform pose;
};

b2Manifold collide(const b2Circle &a, const b2Circle &b)
{
    return b2CollideCircles(&a, unmoved, &b, unmoved);
}
b2Manifold collide(const b2Circle &a, const b2Segment &b)
{
    return b2CollideSegmentAndCircle(&b, unmoved, &a, unmoved);
}
b2Manifold collide(const b2Circle &a, const b2Capsule &b)
{
    return b2CollideCapsuleAndCircle(&b, unmoved, &a, unmoved);
}
b2Manifold collide(const b2Circle &a, const polygon &b)
{
    return b2CollidePolygonAndCircle(b.local, b.pose, &a, unmoved);
}
b2Manifold collide(const b2Segment &a, const b2Capsule &b)
{
    return b2CollideSegmentAndCapsule(&a, unmoved, &b, unmoved);
}
b2Manifold collide(const b2Segment &a, const polygon &b)
{
    return b2CollideSegmentAndPolygon(&a, unmoved, b.local, b.pose);
}
b2Manifold collide(const b2Capsule &a, const b2Capsule &b)
{
    return b2CollideCapsules(&a, unmoved, &b, unmoved);
}
b2Manifold collide(const b2Capsule &a, const polygon &b)
{
    return b2CollidePolygonAndCapsule(b.local, b.pose, &a, unmoved);
}
b2Manifold collide(const polygon &a, const polygon &b)
{
    return b2CollidePolygons(a.local, a.pose, b.local, b.pose);
}

/* Any shape, as the general shape cast takes it. */
struct proxy {
    b2ShapeProxy shape;
    b2Transform pose = unmoved;

    proxy(const b2Circle &s) : shape{{s.center}, 1, s.radius} {}
    proxy(const b2Segment &s) : shape{{s.point1, s.point2}, 2, 0} {}
    proxy(const b2Capsule &s) : shape{{s.center1, s.center2}, 2, s.radius} {}
    proxy(const polygon &s) : shape{{}, s.local->count, 0}, pose(s.pose)
    {
        std::copy_n(s.local->vertices, B2_MAX_POLYGON_VERTICES, shape.points);
    }
};

b2CastOutput cast(const proxy &a, const proxy &b, b2Vec2 motion)
{
    b2ShapeCastPairInput input = {b.shape, a.shape, b.pose, a.pose, motion, 1, false};
    return b2ShapeCast(&input);
}

/* Where b grown by a is a shape that it has, a ray cast is far cheaper. */
b2CastOutput cast(const b2Circle &a, const b2Circle &b, b2Vec2 motion)
{
    b2RayCastInput ray = {a.center, motion, 1};
    b2Circle grown = {b.center, a.radius + b.radius};
    return b2RayCastCircle(&ray, &grown);
}

b2CastOutput cast(const b2Circle &a, const b2Capsule &b, b2Vec2 motion)
{
    b2RayCastInput ray = {a.center, motion, 1};
    b2Capsule grown = {b.center1, b.center2, a.radius + b.radius};
    return b2RayCastCapsule(&ray, &grown);
}

b2CastOutput cast(const b2Circle &a, const b2Segment &b, b2Vec2 motion)
{
    return cast(a, b2Capsule{b.point1, b.point2, 0}, motion);
}

b2CastOutput cast(const b2AABB &a, const b2AABB &b, b2Vec2 motion)
{
    b2Vec2 half = b2AABB_Extents(a);
    return cast_at_box({b2AABB_Center(a), motion, 1}, {b.lowerBound - half, b.upperBound + half});
}

b2CastOutput cast(const point &a, const b2Segment &b, b2Vec2 motion)
{
    b2RayCastInput ray = {a.center, motion, 1};
    return b2RayCastSegment(&ray, &b, false);
}

b2CastOutput cast(const point &a, const polygon &b, b2Vec2 motion)
{
    b2RayCastInput ray = {b2InvTransformPoint(b.pose, a.center),
                          b2InvRotateVector(b.pose.q, motion), 1};
    b2CastOutput out = b2RayCastPolygon(&ray, b.local);
    out.point = b2TransformPoint(b.pose, out.point);
    out.normal = b2RotateVector(b.pose.q, out.normal);
    return out;
}

/* A manifold also holds points that are only near. */
bool keep_deepest(const b2Manifold &manifold, rival_hit &hit)
{
    if (manifold.pointCount == 0) return false;
    const b2ManifoldPoint &first = manifold.points[0];
    float depth = -std::min(first.separation, manifold.points[manifold.pointCount - 1].separation);
    hit = {manifold.normal.x, manifold.normal.y, first.point.x, first.point.y, depth};
    return depth > 0;
}

b2Polygon to_polygon(const graze_shapes &points)
{
    std::vector<b2Vec2> corners(points.count);
    for (uint32_t i = 0; i < points.count; i++) corners[i] = {points.x0[i], points.y0[i]};
    b2Hull hull = b2ComputeHull(corners.data(), static_cast<int>(points.count));
    if (hull.count == 0) bench_fail("Box2D 3 takes no such outline");
    return b2MakePolygon(&hull, 0);
}

class box2d3_rival
{
public:
    using shape = std::variant<point, b2Circle, b2AABB, b2Segment, b2Capsule, polygon>;

    explicit box2d3_rival(const pair_deck &deck) : verb(deck.verb)
    {
        boxes.reserve(2 * size_t{deck.count});
        for (uint32_t k = 0; deck.assets && k < deck.assets->outline_count; k++)
            outlines.push_back(to_polygon(deck.corners[k]));
    }

    shape convert(const graze_shape &s, uint32_t other_kind)
    {
        b2Vec2 p0 = {s.x0, s.y0}, p1 = {s.x1, s.y1};
        b2Rot turn = s.cosine == 0 && s.sine == 0 ? unmoved.q : b2Rot{s.cosine, s.sine};
        switch (s.kind) {
        case GRAZE_POINT: return point{{p0, 0}};
        case GRAZE_CIRCLE: return b2Circle{p0, s.radius};
        case GRAZE_SEGMENT: return b2Segment{p0, p1};
        case GRAZE_CAPSULE: return b2Capsule{p0, p1, s.radius};
        case GRAZE_ROTATED_BOX: return make_box(p1, {p0, turn});
        case GRAZE_POLYGON: return polygon{&outlines[s.asset], {p0, turn}};
        case GRAZE_BOX:
            if (other_kind == GRAZE_BOX && verb != VERB_CONTACT) return b2AABB{p0, p1};
            return make_box(0.5F * (p1 - p0), {0.5F * (p0 + p1), unmoved.q});
        default: bench_fail("Box2D 3 has no shape of kind %u", s.kind);
        }
    }

    void forget() { boxes.clear(); }

    static bool overlap(const b2AABB &a, const b2AABB &b) { return b2AABB_Overlaps(a, b); }

    static bool overlap(const b2Circle &a, const b2Circle &b)
    {
        b2Circle grown = {b.center, a.radius + b.radius};
        return b2PointInCircle(a.center, &grown);
    }

    static bool overlap(const b2Circle &a, const b2Capsule &b)
    {
        b2Capsule grown = {b.center1, b.center2, a.radius + b.radius};
        return b2PointInCapsule(a.center, &grown);
    }

    template <class A, class B>
    static auto overlap(const A &a, const B &b) -> decltype(collide(a, b), true)
    {
        rival_hit unused;
        return keep_deepest(collide(a, b), unused);
    }

    template <class A, class B>
    static auto contact(const A &a, const B &b, rival_hit &hit) -> decltype(collide(a, b), true)
    {
        return keep_deepest(collide(a, b), hit);
    }

    template <class A, class B>
    static auto sweep(const A &a, const B &b, b2Vec2 motion, rival_hit &hit)
        -> decltype(cast(a, b, motion), true)
    {
        b2CastOutput out = cast(a, b, motion);
        hit = {out.normal.x, out.normal.y, out.point.x, out.point.y, out.fraction};
        return out.hit;
    }

private:
    polygon make_box(b2Vec2 half, b2Transform pose)
    {
        return {&boxes.emplace_back(b2MakeBox(half.x, half.y)), pose};
    }

    kernel_verb verb;
    std::vector<b2Polygon> outlines;
    std::vector<b2Polygon> boxes; /* with room for a whole deck, so that they never move */
};

} // namespace

void enter_box2d3_pairs(bench *b, const pair_deck *deck)
{
    enter_pair_tests<box2d3_rival>(b, "box2d3", *deck);
}
#endif
