/* The contact of two bodies that are each one box, or each one circle, read straight from their
 * columns. It gives the bits of gz_test_pair, several times as fast. */
#ifndef GRAZE_WORLD_PLAIN_H
#define GRAZE_WORLD_PLAIN_H

#include "kernels/box.h"
#include "kernels/circle.h"
#include "world/bodies/state.h"

KERNEL circle2 plain_circle(const body_group *group, uint32_t row)
{
    vec2 offset = vec2_load(group->shapes.x0, group->shapes.y0, row);
    return (circle2){vec2_add(vec2_load(group->x, group->y, row), offset),
                     group->shapes.radius[row]};
}

KERNEL box2 plain_box(const body_group *group, uint32_t row)
{
    box2 offsets = {vec2_load(group->shapes.x0, group->shapes.y0, row),
                    vec2_load(group->shapes.x1, group->shapes.y1, row)};
    return box2_move(offsets, vec2_load(group->x, group->y, row));
}

KERNEL meeting plain_contact(uint32_t kind, body_ref a, body_ref b, bool touching)
{
    meeting m;
    if (kind == GRAZE_BOX) {
        box2 first = plain_box(a.group, a.row), second = plain_box(b.group, b.row);
        m = boxes_contact(first, second);
        m.hit = box2_overlap(first, second, touching);
    } else {
        circle2 first = plain_circle(a.group, a.row), second = plain_circle(b.group, b.row);
        m = circles_contact(first, second);
        m.hit = gap_is_within(vec2_sub(first.centre, second.centre),
                              num_add(first.radius, second.radius), touching);
    }
    return m;
}

#endif
