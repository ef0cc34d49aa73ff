/* A motion goes through a grid in *legs*, each a few cells long, so that it costs the cells along
 * its way up to its hit. A hit at time t is sure to be found by the leg that holds t. The length of
 * a leg changes the cost, never a result. */
#ifndef GRAZE_GRID_LEGS_H
#define GRAZE_GRID_LEGS_H

#include "soa/grid/cells.h"

/* The shortest leg: in fixed point, the step to which a hit's time is rounded down. */
#define INSTANT GRAZE_REAL(1.0 / 65536)
#define END_OF_TIME (GRAZE_REAL(1) + INSTANT)

/* A leg is some steps long, each a leaf's spacing, besides the size of the shape that goes it. The
 * first has one, and each has one more than the last, as a cast that has come far is likely to go
 * far. */
enum { MOST_STEPS = 6 };

typedef struct moving_box {
    box2 box;
    vec2 motion;
} moving_box;

KERNEL box2 swept_box(moving_box m) { return box2_union(m.box, box2_move(m.box, m.motion)); }

/* Room for the error of the exact test, and as much again thrice over for that of the legs. */
KERNEL box2 padded_for_legs(moving_box m)
{
    vec2 error = bounds_padding(swept_box(m)), twice = vec2_add(error, error);
    return box2_grow(m.box, vec2_add(twice, twice));
}

/* The part of a whole motion from one time up to another. */
LONG_KERNEL moving_box leg_between(moving_box whole, num from, num to)
{
    return (moving_box){box2_move(whole.box, vec2_scale(whole.motion, unit_from_num(from))),
                        vec2_scale(whole.motion, unit_from_num(num_sub(to, from)))};
}

/* What a box covers on its way is its bounds less two opposite corners, each a right triangle
 * whose sides are the motion's. Here `inside` is how far an entry reaches in from each side. */
KERNEL mask is_in_path(box2 entry, box2 bounds, vec2 run, mask falls)
{
    box2 inside = {vec2_sub(entry.max, bounds.min), vec2_sub(bounds.max, entry.min)};
    vec2 left = {inside.min.x, num_select(falls, inside.min.y, inside.max.y)};
    vec2 right = {inside.max.x, num_select(falls, inside.max.y, inside.min.y)};
    vec2 across = {run.y, run.x}, least = vec2_min(inside.min, inside.max);
    wide corner = num_mul(run.x, run.y);
    return mask_and3(num_le(num_zero(), num_min(least.x, least.y)),
                     wide_le(corner, vec2_dot(left, across)),
                     wide_le(corner, vec2_dot(right, across)));
}

/* Where a leaf wants short legs, and how short. Beyond its lattice all is clamped to the edge
 * cells, so there a long leg costs no more. */
typedef struct leaf_pace {
    box2 area;
    vec2 stride;
} leaf_pace;

KERNEL leaf_pace pace_of(const grid_node *leaf, uint32_t steps)
{
    const graze_real longest = GRAZE_RANGE / 32, spacing = leaf->cells.spacing;
    return (leaf_pace){
        box2_of_extent(leaf->area),
        vec2_splat(num_splat((spacing < longest ? spacing : longest) * (graze_real)steps))};
}

/* The time to go that far, from 0 to the end. Without speed, or with a NaN, it is the end. */
LONG_KERNEL num time_to_go(num distance, num speed)
{
    num time = unit_to_num(unit_ratio(num_max(distance, num_zero()), speed));
    return num_min(time, num_splat(END_OF_TIME));
}

/* One stride; or from afar, up to a stride short of the area. */
KERNEL num time_of_leg(box2 box, vec2 motion, const leaf_pace *pace)
{
    vec2 speed = vec2_abs(motion), stride = vec2_add(pace->stride, vec2_sub(box.max, box.min));
    num time = num_min(time_to_go(stride.x, speed.x), time_to_go(stride.y, speed.y));
    vec2 gap = vec2_max(vec2_sub(pace->area.min, box.max), vec2_sub(box.min, pace->area.max));
    mask x_apart = num_gt(gap.x, stride.x), y_apart = num_gt(gap.y, stride.y);
    if (mask_any(mask_or(x_apart, y_apart))) {
        num arrival = num_max(num_select(x_apart, time_to_go(gap.x, speed.x), num_zero()),
                              num_select(y_apart, time_to_go(gap.y, speed.y), num_zero()));
        time = num_max(time, num_sub(arrival, time));
    }
    return num_max(time, num_splat(INSTANT));
}

/* Where a leg should end, to suit a leaf that it may reach. */
KERNEL num end_of_leg(moving_box whole, num from, num to, const leaf_pace *pace)
{
    moving_box leg = leg_between(whole, from, to);
    mask too_long = mask_and_not(box2_overlap(swept_box(leg), pace->area, true),
                                 vec2_below(vec2_abs(leg.motion), pace->stride, true));
    if (!mask_any(too_long)) return to;
    num sooner = num_add(from, time_of_leg(leg.box, whole.motion, pace));
    return num_select(too_long, num_min(sooner, to), to);
}

#endif
