/* The affine map from the pixels of one sprite to those of another, a pair to a lane.
 *
 * It rounds otherwise than the search does, so it comes with a margin that covers them both. What
 * meets or misses by more than that needs no search. */
#ifndef GRAZE_SPRITES_MAPPING_H
#define GRAZE_SPRITES_MAPPING_H

#include "kernels/sprites/bitmap.h"
#include "kernels/sprites/turns.h"
#include "kernels/support/tolerances.h"

/* Where a mask lies in the world. Its pixels keep their own numbers, whatever the flips. */
typedef struct mask_pose {
    vec2 position;
    unit2 turn;
    vec2 pivot;  /* the column and row that are at `position` */
    vec2 step;   /* the size of a pixel; negative if flipped */
    box2 window; /* the columns and rows of interest */
    wide lever;  /* no part of the mask is further from `position` */
} mask_pose;

/* A pixel_mapping in each lane. */
typedef struct mapping_lanes {
    box2 from, onto;
    vec2 corner, across, down, travel;
    num margin;
    mask usable;
} mapping_lanes;

enum {
    RUN_COLUMNS = 30,     /* the longest run, so that the bit after one has a number */
    STEEPEST_SLOPE = 8192 /* in columns a row; the side of a run is rounded to this */
};

/* Sums of this many pixels and a pivot fit in fixed point. */
KERNEL num farthest_pixel(void) { return num_splat(GRAZE_REAL(16000)); }

/* Takes a pose that is not yet flipped, of a mask of this size. */
KERNEL void finish_pose(mask_pose *pose, vec2 size, mask flip_x, mask flip_y)
{
    pose->lever = vec2_dot(vec2_add(vec2_abs(pose->pivot), size), pose->step);
    vec2 pivot = vec2_sub(size, pose->pivot), step = vec2_neg(pose->step);
    pose->pivot.x = num_select(flip_x, pivot.x, pose->pivot.x);
    pose->pivot.y = num_select(flip_y, pivot.y, pose->pivot.y);
    pose->step.x = num_select(flip_x, step.x, pose->step.x);
    pose->step.y = num_select(flip_y, step.y, pose->step.y);
}

KERNEL mask poses_are_far_apart(const mask_pose *a, const mask_pose *b)
{
    num gap = longer_part(vec2_sub(a->position, b->position));
    return wide_lt(wide_add(a->lever, b->lever), wide_from_num(num_sub(gap, result_error(gap))));
}

/* In pixels of either mask. It is 1 if their sizes are too unlike, or anything is not finite. */
KERNEL num mapping_error(const mask_pose *a, const mask_pose *b, vec2 travel)
{
    vec2 small = vec2_min(vec2_abs(a->step), vec2_abs(b->step));
    num least = num_min(small.x, small.y), one = num_splat(GRAZE_REAL(1));
    num most = num_max(longer_part(a->step), longer_part(b->step));
    num lever = num_add(rough_length(vec2_sub(a->position, b->position)), rough_length(travel));
    num error = kernel_error(num_add(lever, wide_to_num(wide_add(a->lever, b->lever))));
    mask alike = wide_lt(wide_from_num(most), num_mul(least, num_splat(GRAZE_REAL(64))));
    error = wide_div(wide_from_num(num_add(error, error)), least);
    return num_select(mask_and(alike, num_lt(error, one)), error, one);
}

/* `travel` is that of `from`, in the world, and `error` is the mapping_error. */
LONG_KERNEL void map_pixels(mapping_lanes *m, const mask_pose *from, const mask_pose *onto,
                            vec2 travel, num error)
{
    unit2 turn = turned_back(from->turn, onto->turn);
    vec2 wide_by = vec2_over_each(vec2_splat(from->step.x), onto->step);
    vec2 high_by = vec2_over_each(vec2_splat(from->step.y), onto->step);
    m->from = from->window, m->onto = onto->window;
    m->across = (vec2){num_scale(wide_by.x, turn.x), num_scale(wide_by.y, turn.y)};
    m->down = (vec2){num_neg(num_scale(high_by.x, turn.y)), num_scale(high_by.y, turn.x)};
    m->travel = vec2_over_each(turned_back(travel, onto->turn), onto->step);

    vec2 arm = vec2_times_each(vec2_sub(from->window.min, from->pivot), from->step);
    vec2 gap = turned_back(vec2_sub(from->position, onto->position), onto->turn);
    vec2 offset = vec2_over_each(vec2_add(turned_by(arm, turn), gap), onto->step);
    m->corner = vec2_add(offset, onto->pivot);

    vec2 size = box2_size(m->from), steps = {longer_part(m->across), longer_part(m->down)};
    wide reach = wide_add(vec2_dot(steps, size), wide_add(wide_from_num(longer_part(offset)),
                                                          wide_from_num(longer_part(m->travel))));
    /* Steps are rounded before they are summed. */
    m->margin = num_add(error, result_error(num_add(rough_length(size), longer_side(m->onto))));
    m->usable = mask_and(wide_lt(reach, wide_from_num(farthest_pixel())),
                         num_lt(m->margin, num_splat(GRAZE_REAL(0.25))));
}

KERNEL box2 box_swept_by(box2 box, vec2 by)
{
    return (box2){vec2_add(box.min, vec2_min(by, vec2_zero())),
                  vec2_add(box.max, vec2_max(by, vec2_zero()))};
}

/* Rounded down, and within a range that is not negative. */
KERNEL vec2 whole_within(vec2 a, box2 range)
{
    a = box2_clamp(range, a);
    return vec2_from_ints(num_truncate(a.x), num_truncate(a.y));
}

/* The part of `onto` that `from` may meet, with no travel. */
LONG_KERNEL box2 window_under(const mapping_lanes *m)
{
    vec2 size = box2_size(m->from), one = vec2_splat(num_splat(GRAZE_REAL(1)));
    box2 box = box2_grow((box2){m->corner, m->corner}, vec2_splat(m->margin));
    box =
        box_swept_by(box_swept_by(box, vec2_times(m->across, size.x)), vec2_times(m->down, size.y));
    return (box2){whole_within(box.min, m->onto), whole_within(vec2_add(box.max, one), m->onto)};
}

KERNEL mask window_has_pixels(box2 window) { return vec2_below(window.min, window.max, false); }

/* For two sprites at rest, with each window cut down to what the other covers. */
KERNEL void map_shared_pixels(mapping_lanes *m, mask_pose from, const mask_pose *onto)
{
    num error = mapping_error(&from, onto, vec2_zero());
    map_pixels(m, onto, &from, vec2_zero(), error);
    mask usable = m->usable;
    from.window = window_under(m);
    map_pixels(m, &from, onto, vec2_zero(), error);
    m->onto = window_under(m);
    m->usable = mask_and(m->usable, usable);
    /* A side that is rounded to the steepest slope strays by this much over a run. */
    num level = num_splat(graze_real_from_int(RUN_COLUMNS) / STEEPEST_SLOPE);
    m->margin = num_add(m->margin, num_times(rough_length((vec2){m->across.x, m->down.x}), level));
}

/* A run reads a word for each row that it crosses, and starting one costs as much as a few. */
KERNEL ints cost_of_runs(const mapping_lanes *m)
{
    vec2 size = box2_size(m->from);
    num drop = num_add(num_times(num_abs(m->across.y), size.x), num_abs(m->down.y));
    ints each = num_truncate(num_clamp(drop, num_zero(), farthest_pixel()));
    each = ints_add(each, ints_add(ints_shift_right(num_truncate(size.x), 3), ints_splat(3)));
    return ints_mul(each, num_truncate(size.y));
}

KERNEL mask mapping_has_pixels(const mapping_lanes *m)
{
    return mask_and(window_has_pixels(m->from), window_has_pixels(m->onto));
}

/* Lanes of mappings, stored so that one can be picked out. */
typedef struct mapping_columns {
    LANE_ALIGNED uint32_t from[4][LANES], onto[4][LANES], cost[LANES];
    graze_real corner[2][LANES], across[2][LANES], down[2][LANES], travel[2][LANES], margin[LANES];
} mapping_columns;

KERNEL void store_window(uint32_t to[4][LANES], box2 window)
{
    ints_store(to[0], num_truncate(window.min.x)), ints_store(to[1], num_truncate(window.min.y));
    ints_store(to[2], num_truncate(window.max.x)), ints_store(to[3], num_truncate(window.max.y));
}

KERNEL void store_vec2(graze_real to[2][LANES], vec2 a)
{
    num_store(to[0], a.x), num_store(to[1], a.y);
}

KERNEL void store_mappings(mapping_columns *to, const mapping_lanes *m)
{
    store_window(to->from, m->from), store_window(to->onto, m->onto);
    store_vec2(to->corner, m->corner), store_vec2(to->travel, m->travel);
    store_vec2(to->across, m->across), store_vec2(to->down, m->down);
    ints_store(to->cost, cost_of_runs(m));
    num_store(to->margin, m->margin);
}

KERNEL pixel_mapping mapping_in_lane(const mapping_columns *c, uint32_t i,
                                     const graze_pixel_mask *from, const graze_pixel_mask *onto)
{
    return (pixel_mapping){
        from,
        onto,
        pixel_rect_of(c->from[0][i], c->from[1][i], c->from[2][i], c->from[3][i]),
        pixel_rect_of(c->onto[0][i], c->onto[1][i], c->onto[2][i], c->onto[3][i]),
        {c->corner[0][i], c->corner[1][i]},
        {c->across[0][i], c->across[1][i]},
        {c->down[0][i], c->down[1][i]},
        {c->travel[0][i], c->travel[1][i]},
        c->margin[i],
        0,
        c->cost[i]};
}

KERNEL vec2 vec2_of_pair(const graze_real pair[2])
{
    return (vec2){num_splat(pair[0]), num_splat(pair[1])};
}

KERNEL num num_of_count(uint32_t count) { return num_from_ints(ints_splat(count)); }

#endif
