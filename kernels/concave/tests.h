/* The tests of a pair in which a polygon has many parts, a pair at a time. Its edges settle
 * the plain cases against a convex shape, and its convex parts the close calls and all else. */
#ifndef GRAZE_CONCAVE_TESTS_H
#define GRAZE_CONCAVE_TESTS_H

#include "kernels/concave/compound.h"

/* Of two outlines of many parts, either of which may be NULL. */
KERNEL bool edges_can_judge(test_verb verb, const graze_outline *a, const graze_outline *b)
{
    return a ? !b && !a->touches_itself : b && !b->touches_itself && verb != VERB_CONTAINS;
}

/* Whether the edges of a, or of b, settle all but close calls against a convex shape of that kind,
 * and so need no convex kernel to rule pairs out. */
KERNEL bool edges_suffice(test_verb verb, bool outline_is_a, uint32_t other_kind)
{
    if (verb == VERB_SWEEP) return other_kind == GRAZE_CIRCLE || other_kind == GRAZE_POINT;
    return outline_is_a || verb != VERB_CONTAINS;
}

/* Whether the convex kernel's answer, for which such a polygon is its bounds, leaves the pair open.
 * A shape may lie within another though its bounds do not. */
KERNEL bool concave_may_hit(test_verb verb, uint32_t b_kind, bool bounds_hit)
{
    return bounds_hit || (verb == VERB_CONTAINS && b_kind == GRAZE_POLYGON);
}

/* `hit` is for the verbs that give one. `backend` is named, and never 0. */
bool gz_test_concave(test_verb verb, uint32_t backend, const placed_shape *a, const placed_shape *b,
                     bool touching, shape_hit *hit);

/* Of a polygon that is not bad. */
box2 gz_concave_bounds(const placed_shape *polygon);

#endif
