#include "soa/outline/ring.h"

#ifdef GRAZE_FIXED

int gz_orientation(vec2 a, vec2 b, vec2 c)
{
    wide area = vec2_cross(vec2_sub(b, a), vec2_sub(c, a));
    return (area > 0) - (area < 0);
}

static num rounding_of_point(vec2 point) { return (void)point, 1; }

#else

/* A product of two floats fits a double. The six of them are summed without loss, by keeping what
 * each addition rounds off in the place of the term; the largest that remains has the sign. */
static int sign_of_sum(double term[6])
{
    for (int count = 1; count < 6; count++)
        for (int k = 0; k < count; k++) {
            double sum = term[count] + term[k], share = sum - term[count];
            term[k] = (term[count] - (sum - share)) + (term[k] - share);
            term[count] = sum;
        }
    for (int k = 5; k >= 0; k--)
        if (term[k] != 0) return term[k] > 0 ? 1 : -1;
    return 0;
}

static double exact_product(float a, float b) { return (double)a * (double)b; }

int gz_orientation(vec2 a, vec2 b, vec2 c)
{
    vec2 ab = vec2_sub(b, a), ac = vec2_sub(c, a);
    num left = num_mul(ab.x, ac.y), right = num_mul(ab.y, ac.x);
    if (num_abs(left - right) > kernel_error(num_abs(left) + num_abs(right)))
        return left > right ? 1 : -1;
    double term[6] = {exact_product(a.x, b.y),  -exact_product(a.y, b.x), exact_product(b.x, c.y),
                      -exact_product(b.y, c.x), exact_product(c.x, a.y),  -exact_product(c.y, a.x)};
    return sign_of_sum(term);
}

static num rounding_of_point(vec2 point) { return rounding_at(longer_part(point)); }

#endif

static bool is_kept(const point_ring *ring, uint32_t k) { return ring->kept[k / 32] >> k % 32 & 1; }

uint32_t gz_ring_step(const point_ring *ring, uint32_t k, bool forward)
{
    do {
        if (forward)
            k = k + 1 == ring->given ? 0 : k + 1;
        else
            k = (k == 0 ? ring->given : k) - 1;
    } while (!is_kept(ring, k));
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

ring_walk gz_usual_walk(const point_ring *ring)
{
    uint32_t first = gz_ring_step(ring, 0, true), lowest = first;
    for (uint32_t k = gz_ring_step(ring, first, true); k != first; k = gz_ring_step(ring, k, true))
        if (ring->y[k] < ring->y[lowest] ||
            (ring->y[k] == ring->y[lowest] && ring->x[k] < ring->x[lowest]))
            lowest = k;
    vec2 before = ring_point(ring, gz_ring_step(ring, lowest, false));
    vec2 after = ring_point(ring, gz_ring_step(ring, lowest, true));
    return (ring_walk){lowest, gz_orientation(before, ring_point(ring, lowest), after) > 0};
}

static void drop_points(point_ring *ring, edge_test is_idle)
{
    ring_walk walk = gz_usual_walk(ring);
    for (uint32_t since_drop = 0; ring->count > 2 && since_drop < ring->count;) {
        uint32_t k = walk.at, before = gz_ring_step(ring, k, !walk.forward);
        walk.at = gz_ring_step(ring, k, walk.forward);
        since_drop++;
        if (is_idle(ring_point(ring, before), ring_point(ring, k), ring_point(ring, walk.at))) {
            ring->kept[k / 32] &= ~((uint32_t)1 << k % 32);
            ring->count--;
            since_drop = 0;
        }
    }
}

static bool all_in_line(const point_ring *ring)
{
    uint32_t first = gz_ring_step(ring, 0, true), second = gz_ring_step(ring, first, true);
    for (uint32_t k = second; k != first; k = gz_ring_step(ring, k, true))
        if (gz_orientation(ring_point(ring, first), ring_point(ring, second), ring_point(ring, k)))
            return false;
    return true;
}

static bool edges_meet(vec2 a, vec2 b, vec2 c, vec2 d)
{
    return box2_overlap(box_of_ends(a, b), box_of_ends(c, d), true) &&
           gz_orientation(a, b, c) * gz_orientation(a, b, d) <= 0 &&
           gz_orientation(c, d, a) * gz_orientation(c, d, b) <= 0;
}

/* Neighbouring edges need no test: where one doubles back along the other, the edge before or
 * after them touches too. */
static bool meets_itself(const point_ring *ring)
{
    uint32_t start = gz_ring_step(ring, 0, true);
    for (uint32_t i = 0, a = start; i + 2 < ring->count; i++) {
        uint32_t b = gz_ring_step(ring, a, true), c = gz_ring_step(ring, b, true);
        for (uint32_t j = i + 2; j < ring->count - (i == 0); j++) {
            uint32_t d = gz_ring_step(ring, c, true);
            if (edges_meet(ring_point(ring, a), ring_point(ring, b), ring_point(ring, c),
                           ring_point(ring, d)))
                return true;
            c = d;
        }
        a = b;
    }
    return false;
}

static bool is_coordinate(graze_real value)
{
    return value >= -GRAZE_RANGE && value <= GRAZE_RANGE;
}

graze_status gz_clean_ring(point_ring *ring, const graze_real *x, const graze_real *y,
                           uint32_t count)
{
    for (uint32_t k = 0; k < count; k++)
        if (!is_coordinate(x[k]) || !is_coordinate(y[k])) return GRAZE_BAD_VALUE;
    if (count < 3) return GRAZE_NO_AREA;
    ring->x = x;
    ring->y = y;
    ring->given = ring->count = count;
    memset(ring->kept, 0xFF, sizeof ring->kept);
    /* What the second pass drops depends on its walk, which repeated points would mislead. */
    drop_points(ring, is_exactly_on_edge);
    drop_points(ring, is_on_edge_but_for_rounding);
    if (ring->count < 3 || all_in_line(ring)) return GRAZE_NO_AREA;
    return meets_itself(ring) ? GRAZE_SELF_CROSSING : GRAZE_OK;
}
