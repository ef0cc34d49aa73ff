/* Every shape as a convex core widened by a radius, and the tests between two of them.
 *
 * All tests look for a separating axis among x, y, the faces of both cores and, if there is a
 * radius, the line through their nearest corners. Since x and y are always tried, boxes and points
 * need no faces and segments no ends, and rounding cannot lengthen the tip of a needle.
 *
 * Axes are not brought to unit length before they decide, so whole numbers touch exactly. */
#ifndef GRAZE_CONVEX_CORE_H
#define GRAZE_CONVEX_CORE_H

#include "kernels/shape/hit.h"
#include "kernels/shape/outline.h"

/* Face k passes through corner k. Its outward normal has any length; a negligible one means that
 * the lane has no such face. A lane with fewer corners than the others repeats its first.
 *
 * A segment or a rotated box is symmetric, and has only half as many faces as corners: each stands
 * for the opposite one too, which passes through corner k + faces. */
typedef struct convex_core {
    vec2 corner[MAX_CORNERS], normal[MAX_CORNERS];
    box2 bounds;
    num radius;
    num error; /* its face_error */
    uint32_t corners, faces;
} convex_core;

/* Two cores, measured from `origin`. */
typedef struct core_pair {
    convex_core a, b;
    vec2 origin;
    num reach; /* the sum of the radii */
    mask valid;
} core_pair;

/* Where a rotated box or a polygon stands, measured from the pair's origin. */
typedef struct placement {
    vec2 offset, turn;
} placement;

typedef struct sweep_rules {
    bool touching, rays; /* rays always count touching */
} sweep_rules;

/* The stretch over which two cores face each other across a normal. */
typedef struct shared_face {
    vec2 middle;     /* midway between the surfaces, measured from the pair's origin */
    num gap, length; /* the length is negative if they pass each other by */
} shared_face;

#define gz_load_core VARIANT(gz_load_core)
#define gz_place_core VARIANT(gz_place_core)
#define gz_load_pair VARIANT(gz_load_pair)
#define gz_cores_overlap VARIANT(gz_cores_overlap)
#define gz_cores_contain VARIANT(gz_cores_contain)
#define gz_cores_contact VARIANT(gz_cores_contact)
#define gz_cores_sweep VARIANT(gz_cores_sweep)
#define gz_shared_face VARIANT(gz_shared_face)

/* Gives the lanes that are not bad. An outline of many parts comes out as its padded bounds. */
mask gz_load_core(convex_core *core, const placed_shape *shape, const vec2 *origin);

/* Finishes a polygon whose `corners` and `corner` are set, in the frame of its outline. */
void gz_place_core(convex_core *core, const placement *place);

void gz_load_pair(core_pair *pair, const placed_shape *a, const placed_shape *b);

mask gz_cores_overlap(const core_pair *pair, bool touching);
mask gz_cores_contain(const core_pair *pair, uint32_t a_kind, uint32_t b_kind);

/* These two leave the point to gz_shared_face. `motion` is that of a as seen from b. */
shape_hit gz_cores_contact(const core_pair *pair, bool touching);
shape_hit gz_cores_sweep(const core_pair *pair, const vec2 *motion, sweep_rules rules);

/* With a moved by `shift`. */
shared_face gz_shared_face(const core_pair *pair, const unit2 *normal, const vec2 *shift);

KERNEL sweep_rules sweep_rules_of(const placed_shape *a, const placed_shape *b, bool touching)
{
    return (sweep_rules){touching || is_ray(a, b), is_ray(a, b)};
}

/* The bounds of a shape that is placed at `position`. They are padded for an outline that lies
 * far from its own origin, whose error follows neither its size nor where it ends up. */
KERNEL box2 bounds_from(vec2 position, box2 relative)
{
    num rounding = rounding_at(num_max(longer_part(relative.min), longer_part(relative.max)));
    return box2_move(box2_grow(relative, vec2_splat(rounding)), position);
}

KERNEL void set_box_corners(convex_core *core, vec2 min, vec2 max)
{
    core->corners = 4;
    core->corner[0] = min;
    core->corner[1] = (vec2){max.x, min.y};
    core->corner[2] = max;
    core->corner[3] = (vec2){min.x, max.y};
}

KERNEL bool is_symmetric(const convex_core *core) { return core->faces < core->corners; }

/* Of a core that has faces, the normal of the one through corner k. */
KERNEL vec2 face_normal(const convex_core *core, uint32_t k)
{
    return k < core->faces ? core->normal[k] : vec2_neg(core->normal[k - core->faces]);
}

/* Within this, which is far past the supported range, no product overflows. A NaN is not. */
KERNEL mask is_tame(vec2 a)
{
    return vec2_below(vec2_abs(a), vec2_splat(num_splat(GRAZE_REAL(1e12))), true);
}

KERNEL mask turn_is_tame(vec2 turn)
{
    return vec2_below(vec2_abs(turn), vec2_splat(num_splat(GRAZE_REAL(32768))), true);
}

KERNEL mask placement_is_tame(const placed_shape *shape)
{
    return mask_and(is_tame(shape->position), turn_is_tame(shape->turn));
}

/* Empty if it is bad. A segment has no radius. */
KERNEL box2 capsule_bounds(vec2 first, vec2 last, num radius)
{
    const mask valid = mask_and3(mask_and(is_tame(first), is_tame(last)),
                                 num_ge(radius, num_zero()), is_tame(vec2_splat(radius)));
    return box2_select(valid, box2_grow(box_of_ends(first, last), vec2_splat(radius)),
                       box2_empty());
}

/* Turning a shape about its own position, far from zero, would round its corners. The corners of
 * other shapes stay as given, so ends that two segments share stay shared. Either way the tests
 * work on differences between corners, and the origin is the same with a and b swapped. */
KERNEL vec2 origin_of_pair(const placed_shape *a, const placed_shape *b)
{
    bool a_turns = kind_has(a->kind, KIND_TURNS), b_turns = kind_has(b->kind, KIND_TURNS);
    if (!a_turns && !b_turns) return vec2_zero();
    const placed_shape *one = a_turns ? a : b, *other = b_turns ? b : one;
    return vec2_min(one->position, other->position);
}

KERNEL placement placement_of(const placed_shape *shape, vec2 origin)
{
    return (placement){vec2_sub(shape->position, origin), shape->turn};
}

LONG_KERNEL vec2 placed_point(placement place, vec2 point)
{
    return vec2_add(turned(point, place.turn), place.offset);
}

/* Taken from the outline's own points, as placing them would blur a short edge's direction. */
LONG_KERNEL vec2 placed_normal(placement place, vec2 from, vec2 to)
{
    vec2 normal = rescaled(right_of(vec2_sub(to, from))), turn = rescaled(place.turn);
    return rescaled(vec2_add(vec2_scale(normal, turn.x), vec2_scale(left_of(normal), turn.y)));
}

#endif
