/* Whether a ring goes once round an area.
 *
 * One that never meets itself does. One that only touches itself does if its winding number is 0 or
 * 1 everywhere. Then every region that its edges part has a corner at the end of an edge, so it is
 * enough to count beside those ends, which is exact by symbolic perturbation. */
#include "soa/outline/ring.h"

typedef enum ring_tangle { RING_IS_SIMPLE, RING_TOUCHES, RING_CROSSES } ring_tangle;

static bool is_below_place(vec2 point, const edge_side *place)
{
    const vec2 from = place->from, to = place->to;
    if (point.y != from.y) return point.y < from.y;
    return to.y != from.y ? to.y > from.y : (to.x > from.x) == place->left;
}

int gz_winding_of_edge(vec2 a, vec2 b, const edge_side *place)
{
    const bool rises = is_below_place(a, place);
    if (rises == is_below_place(b, place)) return 0;
    int side = gz_orientation(a, b, place->from);
    if (side == 0) side = gz_orientation(a, b, place->to);
    if (side == 0) side = (rises == (place->to.y > place->from.y)) == place->left ? 1 : -1;
    return (side > 0) == rises ? side : 0;
}

static int winding_number(const point_ring *ring, ring_walk walk, edge_side place)
{
    int winding = 0;
    vec2 from = gz_ring_point(ring, walk.at);
    for (uint32_t seen = 0; seen < ring->count; seen++) {
        walk.at = gz_ring_step(ring, walk.at, walk.forward);
        vec2 to = gz_ring_point(ring, walk.at);
        winding += gz_winding_of_edge(from, to, &place);
        from = to;
    }
    return winding;
}

/* Each edge has the inside on its left, and on its right the outside, or the inside if a cut. */
static bool winds_once(const point_ring *ring)
{
    ring_walk walk = gz_usual_walk(ring);
    for (uint32_t seen = 0; seen < ring->count; seen++) {
        const vec2 before = gz_ring_point(ring, gz_ring_step(ring, walk.at, !walk.forward));
        const vec2 point = gz_ring_point(ring, walk.at);
        walk.at = gz_ring_step(ring, walk.at, walk.forward);
        const vec2 after = gz_ring_point(ring, walk.at);
        bool doubles_back = gz_orientation(before, point, after) == 0 &&
                            !box2_overlap(box_of_ends(before, after), (box2){point, point}, true);
        if (doubles_back) return false;
        for (int end = 0; end < 2; end++) {
            vec2 other = end ? before : after;
            int inner = winding_number(ring, walk, (edge_side){point, other, .left = !end});
            int outer = winding_number(ring, walk, (edge_side){point, other, .left = end});
            if (inner != 1 || (outer != 0 && outer != 1)) return false;
        }
    }
    return true;
}

static ring_tangle tangle_of_edges(vec2 a, vec2 b, vec2 c, vec2 d)
{
    if (!box2_overlap(box_of_ends(a, b), box_of_ends(c, d), true)) return RING_IS_SIMPLE;
    int first = gz_orientation(a, b, c) * gz_orientation(a, b, d);
    int second = gz_orientation(c, d, a) * gz_orientation(c, d, b);
    if (first > 0 || second > 0) return RING_IS_SIMPLE;
    return first < 0 && second < 0 ? RING_CROSSES : RING_TOUCHES;
}

/* Neighbouring edges need no test: where one doubles back along the other, the edge before or
 * after them touches too. */
static ring_tangle tangle_of_ring(const point_ring *ring)
{
    ring_tangle worst = RING_IS_SIMPLE;
    for (uint32_t i = 0, first = gz_ring_step(ring, 0, true); i + 2 < ring->count; i++) {
        uint32_t second = gz_ring_step(ring, first, true), k = gz_ring_step(ring, second, true);
        const vec2 a = gz_ring_point(ring, first), b = gz_ring_point(ring, second);
        vec2 c = gz_ring_point(ring, k);
        for (uint32_t j = i + 2; j < ring->count - (i == 0); j++) {
            k = gz_ring_step(ring, k, true);
            const vec2 d = gz_ring_point(ring, k);
            ring_tangle tangle = tangle_of_edges(a, b, c, d);
            if (tangle == RING_CROSSES) return tangle;
            if (tangle == RING_TOUCHES) worst = tangle;
            c = d;
        }
        first = second;
    }
    return worst;
}

static bool mend_ring(point_ring *ring, num weld_reach)
{
    if (!gz_fill_ring(ring, ring->given, true, weld_reach)) return false;
    ring_tangle tangle = tangle_of_ring(ring);
    ring->touches_itself = tangle == RING_TOUCHES;
    return tangle == RING_IS_SIMPLE || (tangle == RING_TOUCHES && winds_once(ring));
}

static bool is_coordinate(graze_real value)
{
    return value >= -GRAZE_RANGE && value <= GRAZE_RANGE;
}

graze_status gz_clean_ring(point_ring *ring, const point_source *points)
{
    box2 bounds = box2_empty();
    for (uint32_t k = 0; k < points->count; k++) {
        vec2 point = source_point(points, k);
        if (!is_coordinate(point.x) || !is_coordinate(point.y)) return GRAZE_BAD_VALUE;
        bounds = box2_union(bounds, (box2){point, point});
    }
    if (points->count < 3 || !gz_fill_ring(ring, points, false, 0)) return GRAZE_NO_AREA;
    if (tangle_of_ring(ring) == RING_IS_SIMPLE || mend_ring(ring, 0)) return GRAZE_OK;

    /* It welds no more than it must, since a long outline may have real edges that are as short. */
    const num size = rough_length(box2_size(bounds));
    for (int32_t share = 1000000; share >= 10000; share /= 10)
        if (mend_ring(ring, size / (num)share)) return GRAZE_OK;
    return GRAZE_SELF_CROSSING;
}
