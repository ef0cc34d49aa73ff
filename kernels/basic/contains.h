/* Containment among boxes, circles and points. */
#ifndef GRAZE_BASIC_CONTAINS_H
#define GRAZE_BASIC_CONTAINS_H

#include "kernels/basic/box.h"
#include "kernels/basic/circle.h"

KERNEL mask box_contains(const placed_shape *a, const placed_shape *b)
{
    vec2 radius = vec2_splat(b->radius);
    bool holds_max_edges = b->kind == GRAZE_BOX;
    return mask_and(vec2_below(radius, vec2_sub(b->position, a->position), true),
                    vec2_below(radius, vec2_sub(a->extent, b->extent), holds_max_edges));
}

KERNEL mask circle_contains(const placed_shape *a, const placed_shape *b)
{
    vec2 farthest = vec2_max(vec2_sub(a->position, b->position), vec2_sub(b->extent, a->position));
    num room = num_sub(a->radius, b->radius);
    /* Bounds are exact for points, so their test must be too, where squares would vanish. */
    mask within =
        a->kind == GRAZE_POINT ? vec2_is_zero(farthest) : gap_is_within(farthest, room, true);
    return mask_and(num_ge(room, num_zero()), within);
}

KERNEL mask contains_basic(const placed_shape *a, const placed_shape *b, bool touching)
{
    (void)touching;
    return mask_and3(boxes_are_valid(box_of(a), box_of(b)), radii_are_valid(a->radius, b->radius),
                     a->kind == GRAZE_BOX ? box_contains(a, b) : circle_contains(a, b));
}

#endif
