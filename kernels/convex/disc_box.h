/* A circle or a point against a rotated box. In the box's own frame, and mirrored into its first
 * quadrant, the way from the box to the centre is what sticks out past the half size. */
#ifndef GRAZE_CONVEX_DISC_BOX_H
#define GRAZE_CONVEX_DISC_BOX_H

#include "kernels/basic/box.h"
#include "kernels/convex/shortcuts.h"

typedef struct box_frame {
    unit2 x_axis;
    vec2 half;
} box_frame;

KERNEL box_frame frame_of_box(const placed_shape *box)
{
    const vec2 turn = box->turn;
    const unit2 x_axis = direction_of_turn(turn);
    if (!UNLIKELY(mask_any(mask_not(is_unit_turn(turn))))) return (box_frame){x_axis, box->extent};
    const vec2 half = {vec2_project(vec2_times(turn, box->extent.x), x_axis),
                       vec2_project(vec2_times(turn, box->extent.y), x_axis)};
    return (box_frame){x_axis, vec2_select(is_unit_turn(turn), box->extent, half)};
}

/* How far a point of the frame sticks out on each axis. */
KERNEL vec2 past_sides(vec2 point, vec2 half) { return vec2_sub(vec2_abs(point), half); }

LONG_KERNEL mask disc_meets_rotated_box(const placed_shape *disc, const placed_shape *box,
                                        shortcut_rules rules, shape_hit *m)
{
    const num zero = num_zero(), radius = disc->radius;
    const box_frame frame = frame_of_box(box);
    const vec2 apart = vec2_sub(disc->position, box->position);
    const vec2 centre = turned_back(apart, frame.x_axis);
    const vec2 past = past_sides(centre, frame.half), gap = vec2_max(past, vec2_zero());
    const num height = num_max(past.x, past.y);

    const num size = num_add(rough_length(frame.half), rough_length(apart));
    const mask valid = mask_and3(vec2_below(vec2_zero(), box->extent, true), num_ge(radius, zero),
                                 mask_and(is_tame((vec2){size, radius}), turn_is_tame(box->turn)));
    const mask has_no_axis = mask_not(has_direction(box->turn));
    const mask hit =
        mask_and(valid, mask_or(gap_is_within(gap, radius, rules.touching), num_lt(height, zero)));
    m->hit = hit;
    if (rules.only_hit) return has_no_axis;
    *m = no_hit();
    if (!mask_any(hit)) return has_no_axis;

    const mask inside = mask_not(has_direction(gap)), by_x = num_gt(past.x, past.y);
    const unit2 way_out = vec2_select(
        inside, (unit2){num_select(by_x, unit_one(), zero), num_select(by_x, zero, unit_one())},
        vec2_direction(gap));
    m->hit = hit;
    m->normal = turned_by(mirrored_by(way_out, centre), frame.x_axis);
    m->depth = num_max(num_sub(radius, num_select(inside, height, vec2_length(gap))), zero);
    m->point = midway_from(disc->position, radius, *m);

    /* From inside, the next side or the opposite one may be as near. */
    const num lead =
        num_min(num_abs(num_sub(past.x, past.y)), num_abs(num_select(by_x, centre.x, centre.y)));
    return mask_or(has_no_axis, mask_and3(hit, inside, num_le(lead, kernel_error(size))));
}

#endif
