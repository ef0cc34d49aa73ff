#include "soa/outline/ring.h"

#ifdef GRAZE_FIXED
static num rounding_of_point(vec2 point) { return (void)point, 1; }
#else
static num rounding_of_point(vec2 point) { return rounding_at(longer_part(point)); }
#endif

static bool has_point_bit(const uint32_t *bits, uint32_t k) { return bits[k / 32] >> k % 32 & 1; }
static void flip_point_bit(uint32_t *bits, uint32_t k) { bits[k / 32] ^= (uint32_t)1 << k % 32; }

static bool lies_lower(vec2 a, vec2 b) { return a.y < b.y || (a.y == b.y && a.x < b.x); }

static vec2 weld_of_point(const point_ring *ring, vec2 point)
{
    vec2 lowest = point;
    for (uint32_t k = 0; k < ring->given->count; k++) {
        vec2 other = source_point(ring->given, k);
        if (longer_part(vec2_sub(other, point)) <= ring->weld_reach && lies_lower(other, lowest))
            lowest = other;
    }
    return lowest;
}

vec2 gz_ring_point(const point_ring *ring, uint32_t k)
{
    vec2 point = source_point(ring->given, k);
    return has_point_bit(ring->welded, k) ? weld_of_point(ring, point) : point;
}

uint32_t gz_ring_step(const point_ring *ring, uint32_t k, bool forward)
{
    do {
        if (forward)
            k = k + 1 == ring->given->count ? 0 : k + 1;
        else
            k = (k == 0 ? ring->given->count : k) - 1;
    } while (!has_point_bit(ring->kept, k));
    return k;
}

/* Whether `point` is on the edge from a to b. */
typedef bool edge_test(vec2 a, vec2 point, vec2 b);

static bool is_exactly_on_edge(vec2 a, vec2 point, vec2 b)
{
    return box2_overlap(box_of_ends(a, b), (box2){point, point}, true) &&
           gz_orientation(a, point, b) == 0;
}

static bool is_on_edge_but_for_rounding(vec2 a, vec2 point, vec2 b)
{
    num rounding = rounding_of_point(vec2_max(vec2_abs(a), vec2_abs(b)));
    box2 bounds = box2_grow(box_of_ends(a, b), vec2_splat(rounding));
    if (!box2_overlap(bounds, (box2){point, point}, true)) return false;
    vec2 edge = vec2_sub(b, a);
    return wide_le(wide_abs(vec2_cross(edge, vec2_sub(point, a))),
                   num_mul(rounding, longer_part(edge)));
}

/* It may come to its lowest point more than once. The edge that leaves farthest to the right has
 * the outside on its right. */
ring_walk gz_usual_walk(const point_ring *ring)
{
    ring_walk best = {gz_ring_step(ring, 0, true), true}, walk = best;
    vec2 lowest = vec2_splat(GRAZE_REAL_MAX), toward = lowest;
    for (uint32_t seen = 0; seen < 2 * ring->count; seen++) {
        if (walk.forward) walk.at = gz_ring_step(ring, walk.at, true);
        walk.forward = !walk.forward;
        vec2 point = gz_ring_point(ring, walk.at);
        if (lies_lower(lowest, point)) continue;
        vec2 next = gz_ring_point(ring, gz_ring_step(ring, walk.at, walk.forward));
        if (lies_lower(point, lowest) || gz_orientation(point, toward, next) < 0)
            best = walk, lowest = point, toward = next;
    }
    return best;
}

static bool is_junction(const point_ring *ring, uint32_t k, vec2 before, vec2 after)
{
    const vec2 point = gz_ring_point(ring, k);
    if (points_are_same(point, before) || points_are_same(point, after)) return false;
    for (uint32_t j = gz_ring_step(ring, k, true); j != k; j = gz_ring_step(ring, j, true))
        if (points_are_same(gz_ring_point(ring, j), point)) return true;
    return false;
}

static void drop_points(point_ring *ring, edge_test is_idle)
{
    ring_walk walk = gz_usual_walk(ring);
    for (uint32_t since_drop = 0; ring->count > 2 && since_drop < ring->count;) {
        uint32_t k = walk.at;
        walk.at = gz_ring_step(ring, k, walk.forward);
        vec2 before = gz_ring_point(ring, gz_ring_step(ring, k, !walk.forward));
        vec2 after = gz_ring_point(ring, walk.at);
        since_drop++;
        if (is_idle(before, gz_ring_point(ring, k), after) &&
            !(ring->keeps_junctions && is_junction(ring, k, before, after))) {
            flip_point_bit(ring->kept, k);
            ring->count--;
            since_drop = 0;
        }
    }
}

static bool all_in_line(const point_ring *ring)
{
    uint32_t first = gz_ring_step(ring, 0, true), second = gz_ring_step(ring, first, true);
    const vec2 a = gz_ring_point(ring, first), b = gz_ring_point(ring, second);
    for (uint32_t k = second; k != first; k = gz_ring_step(ring, k, true))
        if (gz_orientation(a, b, gz_ring_point(ring, k))) return false;
    return true;
}

bool gz_fill_ring(point_ring *ring, const point_source *points, bool keeps_junctions,
                  num weld_reach)
{
    *ring = (point_ring){points, points->count, keeps_junctions, .weld_reach = weld_reach};
    memset(ring->kept, 0xFF, sizeof ring->kept);
    for (uint32_t k = 0; weld_reach > 0 && k < points->count; k++) {
        vec2 point = source_point(points, k);
        if (!points_are_same(weld_of_point(ring, point), point)) flip_point_bit(ring->welded, k);
    }
    /* What the second pass drops depends on its walk, which repeated points would mislead. */
    drop_points(ring, is_exactly_on_edge);
    drop_points(ring, is_on_edge_but_for_rounding);
    return ring->count >= 3 && !all_in_line(ring);
}
