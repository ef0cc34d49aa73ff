/* Cutting an outline into convex parts: clip an ear, and then each next ear that keeps the part
 * convex. Turns are exact, so what remains of a simple outline is simple, and always has an ear.
 *
 * What remains of one that touches itself may have stretches of no width. Their tips are clipped
 * without a part, and an ear between two of them may lie outside, which its winding number tells.
 */
#include "soa/outline/ring.h"

/* What remains of the outline. */
typedef struct remainder_ring {
    const graze_outline *outline;
    uint16_t *next, *previous;
    uint32_t count;
} remainder_ring;

static vec2 remaining_point(const remainder_ring *ring, uint32_t k)
{
    return outline_point(ring->outline, k);
}

static int turn_through(const remainder_ring *ring, uint32_t a, uint32_t b, uint32_t c)
{
    return gz_orientation(remaining_point(ring, a), remaining_point(ring, b),
                          remaining_point(ring, c));
}

static bool turns_left(const remainder_ring *ring, uint32_t a, uint32_t b, uint32_t c)
{
    return turn_through(ring, a, b, c) > 0;
}

/* By separating axes. To touch it is not to enter. */
static bool enters_triangle(vec2 from, vec2 to, const vec2 corner[3])
{
    bool has_left = false, has_right = false;
    for (int k = 0, last = 2; k < 3; last = k++) {
        if (gz_orientation(corner[last], corner[k], from) <= 0 &&
            gz_orientation(corner[last], corner[k], to) <= 0)
            return false;
        int side = gz_orientation(from, to, corner[k]);
        has_left |= side > 0, has_right |= side < 0;
    }
    return has_left && has_right;
}

static bool is_ear_among_touches(const remainder_ring *ring, uint32_t tip, const vec2 corner[3],
                                 box2 bounds)
{
    const edge_side within = {corner[0], corner[1], .left = true};
    int winding = 0;
    for (uint32_t k = tip, seen = 0; seen < ring->count; k = ring->next[k], seen++) {
        vec2 from = remaining_point(ring, k), to = remaining_point(ring, ring->next[k]);
        if (box2_overlap(bounds, box_of_ends(from, to), true) && enters_triangle(from, to, corner))
            return false;
        winding += gz_winding_of_edge(from, to, &within);
    }
    return winding == 1;
}

/* Whether the triangle at `tip` lies inside, with no other point in it or on it. */
static bool is_ear(const remainder_ring *ring, uint32_t tip)
{
    uint32_t before = ring->previous[tip], after = ring->next[tip];
    if (!turns_left(ring, before, tip, after)) return false;
    vec2 a = remaining_point(ring, before), b = remaining_point(ring, tip);
    vec2 c = remaining_point(ring, after);
    box2 bounds = {vec2_min(vec2_min(a, b), c), vec2_max(vec2_max(a, b), c)};
    if (ring->outline->touches_itself)
        return is_ear_among_touches(ring, tip, (vec2[]){a, b, c}, bounds);
    for (uint32_t k = ring->next[after]; k != before; k = ring->next[k]) {
        vec2 point = remaining_point(ring, k);
        if (box2_overlap(bounds, (box2){point, point}, true) && gz_orientation(c, a, point) >= 0 &&
            gz_orientation(a, b, point) >= 0 && gz_orientation(b, c, point) >= 0)
            return false;
    }
    return true;
}

static void clip_ear(remainder_ring *ring, uint32_t tip)
{
    ring->next[ring->previous[tip]] = ring->next[tip];
    ring->previous[ring->next[tip]] = ring->previous[tip];
    ring->count--;
}

/* A part's first and last corners are neighbours in what remains. This adds a corner between them,
 * by clipping the ear at the last or at the first. */
static bool grow_part(remainder_ring *ring, outline_part *part, bool at_last)
{
    if (ring->count < 3 || part->count == MAX_CORNERS) return false;
    uint16_t *corner = part->corner, first = corner[0], last = corner[part->count - 1];
    uint16_t added = at_last ? ring->next[last] : ring->previous[first];
    if (!turns_left(ring, corner[part->count - 2], last, added) ||
        !turns_left(ring, added, first, corner[1]) || !is_ear(ring, at_last ? last : first))
        return false;
    clip_ear(ring, at_last ? last : first);
    if (!at_last) memmove(corner + 1, corner, part->count * sizeof *corner);
    corner[at_last ? part->count : 0] = added;
    part->count++;
    return true;
}

uint32_t gz_split_outline(const graze_outline *outline, outline_part *parts, uint16_t *links)
{
    remainder_ring ring = {outline, links, links + outline->point_count, outline->point_count};
    for (uint32_t k = 0; k < ring.count; k++) {
        ring.next[k] = (uint16_t)outline_next(outline, k);
        ring.previous[k] = (uint16_t)outline_previous(outline, k);
    }
    uint32_t count = 0, tried = 0;
    for (uint16_t tip = 1; ring.count >= 3; tip = ring.next[tip]) {
        if (tried++ == ring.count) return 0;
        bool is_flat = outline->touches_itself &&
                       turn_through(&ring, ring.previous[tip], tip, ring.next[tip]) == 0;
        if (!is_flat && !is_ear(&ring, tip)) continue;
        clip_ear(&ring, tip);
        tried = 0;
        if (is_flat) continue;
        outline_part *part = &parts[count++];
        *part = (outline_part){.corner = {ring.previous[tip], tip, ring.next[tip]}, .count = 3};
        while (grow_part(&ring, part, true) || grow_part(&ring, part, false)) continue;
        tip = part->corner[part->count - 1];
    }
    return count;
}
