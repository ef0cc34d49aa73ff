/* cute_c2's tests, manifolds, ray casts and time of impact. It is compiled here, so that the loops
 * may inline it. */
#include "pair_tests.hpp"

#if BENCH_HAS_CUTE_C2
#define CUTE_C2_IMPLEMENTATION
#define CUTE_C2_API inline
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wswitch"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <cute_c2.h>
#pragma GCC diagnostic pop

#include <algorithm>

namespace
{

/* These have no radius, and a few calls of their own. */
struct point : c2Circle {
};

struct segment : c2Capsule {
};

/* Other shapes are in world space. Polygons with the same outline share one c2Poly. */
struct polygon {
    const c2Poly *local;
    c2x pose;
};

void collide(c2Circle a, c2Circle b, c2Manifold *m) { c2CircletoCircleManifold(a, b, m); }
void collide(c2Circle a, c2AABB b, c2Manifold *m) { c2CircletoAABBManifold(a, b, m); }
void collide(c2Circle a, c2Capsule b, c2Manifold *m) { c2CircletoCapsuleManifold(a, b, m); }
void collide(c2Circle a, const polygon &b, c2Manifold *m)
{
    c2CircletoPolyManifold(a, b.local, &b.pose, m);
}
void collide(c2AABB a, c2AABB b, c2Manifold *m) { c2AABBtoAABBManifold(a, b, m); }
void collide(c2AABB a, c2Capsule b, c2Manifold *m) { c2AABBtoCapsuleManifold(a, b, m); }
void collide(c2AABB a, const polygon &b, c2Manifold *m)
{
    c2AABBtoPolyManifold(a, b.local, &b.pose, m);
}

void collide(const polygon &a, const polygon &b, c2Manifold *m)
{
    c2PolytoPolyManifold(a.local, &a.pose, b.local, &b.pose, m);
}

/* Its own call misses contacts when it is given a transform. */
void collide(c2Capsule a, const polygon &b, c2Manifold *m)
{
    c2Capsule local = {c2MulxvT(b.pose, a.a), c2MulxvT(b.pose, a.b), a.r};
    c2CapsuletoPolyManifold(local, b.local, nullptr, m);
    if (m->count == 0) return;
    m->n = c2Mulrv(b.pose.r, m->n);
    m->contact_points[0] = c2Mulxv(b.pose, m->contact_points[0]);
}

/* It finds the first only with a radius, and gives capsules that cross too little depth. */
void collide(point a, c2AABB b, c2Manifold *m) = delete;
void collide(c2Capsule a, c2Capsule b, c2Manifold *m) = delete;

/* Any shape, as the general time of impact takes it. */
struct tagged {
    const void *shape;
    C2_TYPE type;
    const c2x *pose = nullptr;

    tagged(const c2Circle &s) : shape(&s), type(C2_TYPE_CIRCLE) {}
    tagged(const c2AABB &s) : shape(&s), type(C2_TYPE_AABB) {}
    tagged(const c2Capsule &s) : shape(&s), type(C2_TYPE_CAPSULE) {}
    tagged(const polygon &s) : shape(s.local), type(C2_TYPE_POLY), pose(&s.pose) {}
};

/* Its round shapes need a direction of length 1; the others take the motion as it is. */
c2Ray unit_ray(c2v from, c2v motion)
{
    float length = c2Len(motion);
    return {from, c2Div(motion, length), length};
}

template <class Cast, class... Target>
bool cast_ray(c2Ray ray, rival_hit &hit, Cast cast, Target... target)
{
    c2Raycast out;
    if (!cast(ray, target..., &out)) return false;
    c2v at = c2Impact(ray, out.t);
    hit = {out.n.x, out.n.y, at.x, at.y, out.t / ray.t};
    return true;
}

c2Poly to_poly(const graze_shapes &points)
{
    if (points.count > C2_MAX_POLYGON_VERTS) bench_fail("cute_c2 takes no such outline");
    c2Poly poly = {static_cast<int>(points.count), {}, {}};
    for (uint32_t i = 0; i < points.count; i++) poly.verts[i] = {points.x0[i], points.y0[i]};
    c2MakePoly(&poly);
    return poly;
}

class cute_c2_rival
{
public:
    using shape = std::variant<point, c2Circle, c2AABB, segment, c2Capsule, polygon>;

    explicit cute_c2_rival(const pair_deck &deck)
    {
        boxes.reserve(2 * size_t{deck.count});
        for (uint32_t k = 0; deck.assets && k < deck.assets->outline_count; k++)
            outlines.push_back(to_poly(deck.corners[k]));
    }

    shape convert(const graze_shape &s, uint32_t /*other_kind*/)
    {
        c2v p0 = {s.x0, s.y0}, p1 = {s.x1, s.y1};
        c2r turn = s.cosine == 0 && s.sine == 0 ? c2RotIdentity() : c2r{s.cosine, s.sine};
        switch (s.kind) {
        case GRAZE_POINT: return point{{p0, 0}};
        case GRAZE_CIRCLE: return c2Circle{p0, s.radius};
        case GRAZE_BOX: return c2AABB{p0, p1};
        case GRAZE_SEGMENT: return segment{{p0, p1, 0}};
        case GRAZE_CAPSULE: return c2Capsule{p0, p1, s.radius};
        case GRAZE_ROTATED_BOX: return make_box(p1, {p0, turn});
        case GRAZE_POLYGON: return polygon{&outlines[s.asset], {p0, turn}};
        default: bench_fail("cute_c2 has no shape of kind %u", s.kind);
        }
    }

    void forget() { boxes.clear(); }

    static bool overlap(c2Circle a, c2Circle b) { return c2CircletoCircle(a, b); }
    static bool overlap(c2Circle a, c2AABB b) { return c2CircletoAABB(a, b); }
    static bool overlap(c2Circle a, c2Capsule b) { return c2CircletoCapsule(a, b); }
    static bool overlap(c2Circle a, const polygon &b)
    {
        return c2CircletoPoly(a, b.local, &b.pose);
    }
    static bool overlap(point a, c2AABB b) { return c2AABBtoPoint(b, a.p); }
    static bool overlap(c2AABB a, c2AABB b) { return c2AABBtoAABB(a, b); }
    static bool overlap(c2AABB a, c2Capsule b) { return c2AABBtoCapsule(a, b); }
    static bool overlap(c2AABB a, const polygon &b) { return c2AABBtoPoly(a, b.local, &b.pose); }
    static bool overlap(c2Capsule a, c2Capsule b) { return c2CapsuletoCapsule(a, b); }
    static bool overlap(c2Capsule a, const polygon &b)
    {
        return c2CapsuletoPoly(a, b.local, &b.pose);
    }
    static bool overlap(const polygon &a, const polygon &b)
    {
        return c2PolytoPoly(a.local, &a.pose, b.local, &b.pose);
    }

    template <class A, class B>
    static auto contact(const A &a, const B &b, rival_hit &hit)
        -> decltype(collide(a, b, nullptr), true)
    {
        c2Manifold m;
        collide(a, b, &m);
        if (m.count == 0) return false;
        hit = {m.n.x, m.n.y, m.contact_points[0].x, m.contact_points[0].y,
               std::max(m.depths[0], m.depths[m.count - 1])};
        return true;
    }

    static bool sweep(tagged a, tagged b, c2v motion, rival_hit &hit)
    {
        c2TOIResult out = c2TOI(a.shape, a.type, a.pose, motion, b.shape, b.type, b.pose, {}, true);
        hit = {out.n.x, out.n.y, out.p.x, out.p.y, out.toi};
        return out.hit;
    }

    /* Where b grown by a is a shape that it has, a ray cast is far cheaper. */
    static bool sweep(c2Circle a, c2Circle b, c2v motion, rival_hit &hit)
    {
        return cast_ray(unit_ray(a.p, motion), hit, c2RaytoCircle, c2Circle{b.p, a.r + b.r});
    }

    static bool sweep(c2Circle a, c2Capsule b, c2v motion, rival_hit &hit)
    {
        return cast_ray(unit_ray(a.p, motion), hit, c2RaytoCapsule, c2Capsule{b.a, b.b, a.r + b.r});
    }

    static bool sweep(c2AABB a, c2AABB b, c2v motion, rival_hit &hit)
    {
        c2AABB grown = {c2Sub(b.min, c2Sub(a.max, a.min)), b.max};
        return cast_ray({a.min, motion, 1}, hit, c2RaytoAABB, grown);
    }

    static bool sweep(point a, c2AABB b, c2v motion, rival_hit &hit)
    {
        return cast_ray({a.p, motion, 1}, hit, c2RaytoAABB, b);
    }

    static bool sweep(point a, const polygon &b, c2v motion, rival_hit &hit)
    {
        return cast_ray({a.p, motion, 1}, hit, c2RaytoPoly, b.local, &b.pose);
    }

private:
    polygon make_box(c2v half, c2x pose)
    {
        c2AABB centred = {c2Neg(half), half};
        c2Poly &poly = boxes.emplace_back(c2Poly{4, {}, {}});
        c2BBVerts(poly.verts, &centred);
        c2Norms(poly.verts, poly.norms, poly.count);
        return {&poly, pose};
    }

    std::vector<c2Poly> outlines;
    std::vector<c2Poly> boxes; /* with room for a whole deck, so that they never move */
};

} // namespace

void enter_cute_c2_pairs(bench *b, const pair_deck *deck)
{
    enter_pair_tests<cute_c2_rival>(b, "cute_c2", *deck);
}
#endif
