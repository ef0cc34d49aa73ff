/* Every shape as a convex core widened by a radius, and the tests between two of them.
 *
 * All tests look for a separating axis among x, y, the faces of both cores and, if there is a
 * radius, the line through their nearest corners. Since x and y are always tried, boxes and points
 * need no faces and segments no ends, and rounding cannot lengthen the tip of a needle.
 *
 * Axes are not brought to unit length before they decide, so whole numbers touch exactly. */
#ifndef GRAZE_CONVEX_CORE_H
#define GRAZE_CONVEX_CORE_H

#include "kernels/convex/outline.h"
#include "kernels/loops.h"

/* Face k passes through corner k. Its outward normal has any length; a negligible one means that
 * the lane has no such face. A lane with fewer corners than the others repeats its first.
 *
 * A segment or a rotated box is symmetric, and has only half as many faces as corners: each stands
 * for the opposite one too, which passes through corner k + faces. */
typedef struct convex_core {
    vec2 corner[MAX_CORNERS], normal[MAX_CORNERS];
    box2 bounds;
    num radius;
    num blur; /* more than rounding can have bent a face */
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
mask gz_load_core(convex_core *core, const batch_side *side, uint32_t row, const vec2 *origin);

/* Finishes a polygon whose `corners` and `corner` are set, in the frame of its outline. */
void gz_place_core(convex_core *core, const placement *place);

void gz_load_pair(core_pair *pair, const test_batch *batch, uint32_t row);

mask gz_cores_overlap(const core_pair *pair, bool touching);
mask gz_cores_contain(const core_pair *pair, uint32_t a_kind, uint32_t b_kind);

/* These two leave the point to gz_shared_face. `motion` is that of a as seen from b. */
meeting gz_cores_contact(const core_pair *pair, bool touching);
meeting gz_cores_sweep(const core_pair *pair, const vec2 *motion, sweep_rules rules);

/* With a moved by `shift`. */
shared_face gz_shared_face(const core_pair *pair, const unit2 *normal, const vec2 *shift);

KERNEL bool kind_is_placed(uint32_t kind) { return kind >= GRAZE_ROTATED_BOX; }

KERNEL bool is_symmetric(const convex_core *core) { return core->faces < core->corners; }

/* Of a core that has faces, the normal of the one through corner k. */
KERNEL vec2 face_normal(const convex_core *core, uint32_t k)
{
    return k < core->faces ? core->normal[k] : vec2_neg(core->normal[k - core->faces]);
}

KERNEL num longer_part(vec2 a) { return num_max(num_abs(a.x), num_abs(a.y)); }
KERNEL num box_size(box2 a) { return longer_part(vec2_sub(a.max, a.min)); }

KERNEL vec2 rescaled(vec2 a)
{
    num_rescale(&a.x, &a.y);
    return a;
}

/* Within this, which is far past the supported range, no product overflows. A NaN is not. */
KERNEL mask is_tame(vec2 a)
{
    return vec2_below(vec2_abs(a), vec2_splat(num_splat(GRAZE_REAL(1e12))), true);
}

KERNEL vec2 outline_point(const graze_outline *outline, uint32_t k)
{
    return (vec2){num_splat(outline->x[k]), num_splat(outline->y[k])};
}

KERNEL placement load_placement(const batch_side *side, uint32_t row, vec2 origin)
{
    vec2 turn = vec2_load(side->cosine, side->sine, row);
    turn.x = num_select(vec2_is_zero(turn), num_splat(GRAZE_REAL(1)), turn.x);
    return (placement){vec2_sub(vec2_load(side->x0, side->y0, row), origin), turn};
}

KERNEL vec2 placed_point(placement place, vec2 point)
{
    vec2 mirror = {place.turn.x, num_neg(place.turn.y)};
    vec2 turned = {wide_to_num(vec2_dot(mirror, point)), wide_to_num(vec2_cross(mirror, point))};
    return vec2_add(turned, place.offset);
}

/* Taken from the outline's own points, as placing them would blur a short edge's direction. */
KERNEL vec2 placed_normal(placement place, vec2 from, vec2 to)
{
    vec2 normal = rescaled(right_of(vec2_sub(to, from))), turn = rescaled(place.turn);
    return rescaled(vec2_add(vec2_scale(normal, turn.x), vec2_scale(left_of(normal), turn.y)));
}

#endif
