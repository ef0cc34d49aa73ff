/* From the world to the frame of an outline, where its trees are. */
#ifndef GRAZE_CONCAVE_OWN_FRAME_H
#define GRAZE_CONCAVE_OWN_FRAME_H

#include "kernels/concave/tree.h"

/* A placed outline, and the way back to its own frame: a turn by `back`, which scales by `shrink`.
 * In fixed point those are too coarse for any scale, so a division by `size` follows. */
typedef struct own_frame {
    placement place;
    unit2 back;
    unit shrink;
    num size;
    num error; /* more than placing its points, or the way back, can round */
} own_frame;

#ifdef GRAZE_FIXED
KERNEL num size_of_turn(vec2 turn) { return longer_part(turn); }
#else
KERNEL num size_of_turn(vec2 turn) { return (void)turn, unit_one(); }
#endif

KERNEL num own_length(const own_frame *frame, num shrunk)
{
#ifdef GRAZE_FIXED
    return wide_div(wide_from_num(shrunk), frame->size);
#else
    return (void)frame, shrunk;
#endif
}

KERNEL box2 hull_box(const graze_outline *outline)
{
    return (box2){{num_splat(outline->hull_x[0]), num_splat(outline->hull_y[0])},
                  {num_splat(outline->hull_x[2]), num_splat(outline->hull_y[2])}};
}

KERNEL own_frame frame_of(box2 hull, placement place)
{
    const vec2 turn = place.turn, far = box2_farthest(hull);
    const num size = size_of_turn(turn);
    const wide square = vec2_dot(turn, turn);
    const num error = num_times(kernel_error(num_half(num_max(far.x, far.y))), rough_length(turn));
    return (own_frame){
        place,
        {unit_ratio_of_wides(num_mul(turn.x, size), square),
         unit_ratio_of_wides(num_mul(turn.y, size), square)},
        unit_ratio(size, wide_sqrt(square)),
        size,
        num_add(num_max(error, kernel_error(num_zero())), rounding_at(longer_part(place.offset)))};
}

/* Padded by more than they can round. */
KERNEL box2 placed_hull_bounds(const own_frame *frame, box2 hull)
{
    const vec2 half = vec2_half(box2_size(hull)), turn = vec2_abs(frame->place.turn);
    vec2 centre = placed_point(frame->place, vec2_add(hull.min, half));
    vec2 reach = {wide_to_num(vec2_dot(turn, half)),
                  wide_to_num(vec2_dot(turn, (vec2){half.y, half.x}))};
    return box2_grow((box2){centre, centre}, vec2_add(reach, vec2_splat(frame->error)));
}

LONG_KERNEL own_frame frame_moved(const own_frame *frame, vec2 by)
{
    own_frame moved = *frame;
    moved.place.offset = vec2_add(frame->place.offset, by);
    moved.error = num_add(frame->error, rounding_at(longer_part(by)));
    return moved;
}

LONG_KERNEL vec2 own_vector(const own_frame *frame, vec2 a)
{
    return (vec2){own_length(frame, vec2_project(a, frame->back)),
                  own_length(frame, vec2_project(a, left_of(frame->back)))};
}

LONG_KERNEL vec2 own_point(const own_frame *frame, vec2 point)
{
    return own_vector(frame, vec2_sub(point, frame->place.offset));
}

LONG_KERNEL box2 own_bounds(const own_frame *frame, const vec2 *points, uint32_t count)
{
    vec2 first = own_point(frame, points[0]);
    box2 box = {first, first};
    for (uint32_t k = 1; k < count; k++) {
        vec2 point = own_point(frame, points[k]);
        box = box2_union(box, (box2){point, point});
    }
    return box;
}

/* No sum of two such lengths overflows. A NaN is not one. */
KERNEL mask is_moderate(num length)
{
    return num_lt(length, num_add(num_splat(GRAZE_RANGE), num_splat(GRAZE_RANGE)));
}

KERNEL mask are_moderate(vec2 lengths)
{
    return mask_and(is_moderate(lengths.x), is_moderate(lengths.y));
}

KERNEL box2 everywhere(void)
{
    return (box2){vec2_splat(num_splat(-GRAZE_REAL_MAX)), vec2_splat(num_splat(GRAZE_REAL_MAX))};
}

/* What is within `reach` of a box of the own frame. The reach is a length of the world's. */
LONG_KERNEL box2 box_round(const own_frame *frame, box2 box, num reach)
{
    const vec2 far = box2_farthest(box);
    const num own = own_length(frame, num_scale(num_add(reach, frame->error), frame->shrink));
    const num margin = num_add(own, kernel_error(num_add(rough_length(far), own)));
    return box2_select(mask_and(are_moderate(far), is_moderate(own)),
                       box2_grow(box, vec2_splat(margin)), everywhere());
}

/* What is within `reach` of a convex polygon of the world's, on its way through a motion. The
 * corridor follows the motion, or if there is none the longest side. */
LONG_KERNEL tree_region swept_region(const own_frame *frame, const vec2 *corners, uint32_t count,
                                     num reach, vec2 motion)
{
    vec2 own[MAX_CORNERS];
    own[0] = own_point(frame, corners[0]);
    const vec2 travel = own_vector(frame, motion);
    box2 box = {own[0], own[0]};
    vec2 way = travel;
    for (uint32_t k = 1; k < count; k++) {
        own[k] = own_point(frame, corners[k]);
        box = box2_union(box, (box2){own[k], own[k]});
        const vec2 side = vec2_sub(own[k], own[k - 1]);
        way = vec2_select(
            mask_and(vec2_is_zero(motion), num_gt(longer_part(side), longer_part(way))), side, way);
    }
    const box2 start = box_round(frame, box, num_add(reach, kernel_error(longer_part(motion))));
    const num run = longer_part(way), zero = num_zero();
    const mask is_bounded = are_moderate((vec2){run, longer_part(box2_farthest(start))});
    const box2 swept =
        box2_select(is_bounded, box2_union(start, box2_move(start, travel)), everywhere());
    const mask has_corridor = mask_and(is_bounded, num_gt(run, kernel_error(zero)));
    if (!mask_any(has_corridor)) return region_within(swept);

    const unit2 side = vec2_half((unit2){unit_ratio(num_neg(way.y), run), unit_ratio(way.x, run)});
    num low = vec2_project(own[0], side), high = low;
    for (uint32_t k = 1; k < count; k++)
        low = num_min(vec2_project(own[k], side), low),
        high = num_max(vec2_project(own[k], side), high);
    const num width = vec2_project(vec2_sub(start.max, box.max), vec2_abs(side));
    return (tree_region){swept, vec2_select(has_corridor, side, vec2_zero()),
                         num_select(has_corridor, num_sub(low, width), zero),
                         num_select(has_corridor, num_add(high, width), zero), true};
}

#if LANES == 1

/* The same for a box that stands at `place`. */
static inline tree_region swept_box_region(const own_frame *frame, placement place, box2 box,
                                           num reach, vec2 motion)
{
    const vec2 corners[4] = {
        placed_point(place, box.min), placed_point(place, (vec2){box.max.x, box.min.y}),
        placed_point(place, box.max), placed_point(place, (vec2){box.min.x, box.max.y})};
    return swept_region(frame, corners, 4, reach, motion);
}

/* Of a box of the world's, which may be of any size. */
static inline tree_region region_of_box(const own_frame *frame, box2 box)
{
    if (!box2_is_valid(box) || !is_moderate(longer_part(box2_farthest(box))))
        return region_within(everywhere());
    return swept_box_region(frame, (placement){{0, 0}, no_turn()}, box, 0, vec2_zero());
}

#endif

#endif
