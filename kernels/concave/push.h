/* A move that parts two shapes, and how one is made to clear all that is in its way. */
#ifndef GRAZE_CONCAVE_PUSH_H
#define GRAZE_CONCAVE_PUSH_H

#include "kernels/basic/box.h"
#include "kernels/convex/axes.h"
#include "kernels/convex/hull.h"

/* A move of a. */
typedef struct push {
    unit2 normal;
    num depth;
} push;

KERNEL vec2 move_of(push p) { return vec2_along(p.normal, p.depth); }

KERNEL push push_select(mask m, push yes, push no)
{
    return (push){vec2_select(m, yes.normal, no.normal), num_select(m, yes.depth, no.depth)};
}

LONG_KERNEL push push_by(vec2 move, unit2 otherwise)
{
    return (push){vec2_select(has_direction(move), vec2_direction(move), otherwise),
                  vec2_length(move)};
}

KERNEL push out_of_bounds(box2 a, box2 b)
{
    const shape_hit exit = shortest_exit(box2_difference(a, b));
    return (push){exit.normal, exit.depth};
}

KERNEL num with_sign_of(num sign, num size)
{
    return num_select(num_lt(sign, num_zero()), num_neg(size), size);
}

/* Normals of parallel edges round differently, so one that is as steep but for that is made so. */
LONG_KERNEL mask is_shorter(push p, push than)
{
    const num lead = num_sub(than.depth, p.depth);
    const mask is_plain = num_gt(num_abs(lead), num_half(kernel_error(p.depth)));
    if (!mask_any(mask_not(is_plain))) return num_gt(lead, num_zero());
    const unit2 held = vec2_abs(than.normal);
    const unit2 normal = vec2_select(
        num_le(longer_part(vec2_sub(vec2_abs(p.normal), held)), result_error(unit_one())),
        (unit2){with_sign_of(p.normal.x, held.x), with_sign_of(p.normal.y, held.y)}, p.normal);
    return mask_select(is_plain, num_gt(lead, num_zero()), normal_wins_tie(normal, than.normal));
}

typedef struct obstruction {
    push way_out;   /* from the parts, or the edge, that overlap most */
    vec2 point;     /* where they meet */
    num least;      /* no move that clears everything is shorter */
    hull_edge edge; /* if it was one */
    mask found;     /* `point` is set */
    mask in_way;    /* by more than rounding */
} obstruction;

/* No push is shorter than `least`, so one that is at most half as long again will do. */
KERNEL mask is_short_enough(push found, const obstruction *deepest, mask must_be_least)
{
    return num_le(num_sub(found.depth, deepest->least),
                  num_select(must_be_least, num_zero(), num_half(deepest->least)));
}

/* Once the ways out across the nearest edges have been tried, twice as long will do. */
KERNEL mask is_passable(push found, push bounds, const obstruction *deepest)
{
    return mask_and(num_lt(found.depth, bounds.depth),
                    num_le(num_half(found.depth), deepest->least));
}

/* Tells what a meets in those lanes, when it has moved by a push. */
typedef struct push_probe {
    void (*meet)(void *pair, const push *by, mask lanes, obstruction *out);
    void *pair;
} push_probe;

#define gz_settle_push VARIANT(gz_settle_push)

/* Moves on from `start`, past each thing in the way, while that stays shorter than the best. */
void gz_settle_push(push_probe probe, const push *start, mask lanes, push *best);

#endif
