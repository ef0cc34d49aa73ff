/* Walking the trees of an outline of many parts, to the edges or the parts that are near a region.
 * They come in order, and are the same at any width. */
#ifndef GRAZE_CONCAVE_TREE_H
#define GRAZE_CONCAVE_TREE_H

#include "kernels/convex/core.h"

typedef struct real_pair {
    graze_real x, y;
} real_pair;

KERNEL vec2 in_all_lanes(real_pair a) { return (vec2){num_splat(a.x), num_splat(a.y)}; }

/* In the outline's own frame: a box, and perhaps a corridor across it, whose points
 * project on `side` from `low` to `high`. */
typedef struct tree_region {
    real_pair min, max, side;
    graze_real low, high;
    bool has_corridor;
} tree_region;

/* Counts the edges that a ray from `point` towards +x crosses. The point must be in the region of
 * the walk, so that a run which the walk passes over lies wholly to one side. If that is the right,
 * the run is crossed an odd number of times just if its ends are on either side of the ray. */
typedef struct crossing_count {
    vec2 point;
    uint32_t odd; /* if it has an odd number of bits */
} crossing_count;

/* A bit for each that is near and not yet visited, counted from the first of its run. */
typedef struct tree_walk {
    const graze_outline *outline;
    uint32_t branches, leaves, items;
    uint32_t first_leaf, first_item;
} tree_walk;

KERNEL uint32_t first_members(uint32_t count) { return (1U << count) - 1; }

KERNEL uint32_t take_lowest_bit(uint32_t *bits)
{
    uint32_t bit = lowest_bit(*bits);
    *bits &= *bits - 1;
    return bit;
}

KERNEL mask meets_region(box2 box, const tree_region *region)
{
    mask meets =
        box2_overlap(box, (box2){in_all_lanes(region->min), in_all_lanes(region->max)}, true);
    if (!region->has_corridor || (LANES == 1 && !mask_any(meets))) return meets;
    unit2 side = in_all_lanes(region->side);
    box2 shares = box_of_ends((vec2){num_scale(box.min.x, side.x), num_scale(box.min.y, side.y)},
                              (vec2){num_scale(box.max.x, side.x), num_scale(box.max.y, side.y)});
    return mask_and3(meets, num_le(num_add(shares.min.x, shares.min.y), num_splat(region->high)),
                     num_le(num_splat(region->low), num_add(shares.max.x, shares.max.y)));
}

KERNEL uint32_t bits_above(const graze_real *y, num level, uint32_t k)
{
    return mask_bits(num_gt(num_load(y + k), level)) << k;
}

/* A bit for each of the members from `first` on, at most `most`, that meets the region. `count` may
 * be NULL, and takes the crossings of the rest. */
LONG_KERNEL uint32_t near_members(const graze_outline *outline, tree_level level, bool are_edges,
                                  uint32_t first, uint32_t most, const tree_region *region,
                                  crossing_count *count)
{
    const uint32_t members = lesser(most, level.count - first);
    uint32_t near = 0, right = 0, ends_above = 0, k = 0;
    const graze_real *starts =
        !count ? NULL : (are_edges ? outline->y : level_starts(level)) + first;
    do {
        box2 box = are_edges ? edge_box(outline, first + k) : level_box(level, first + k);
        near |= mask_bits(meets_region(box, region)) << k;
        if (!count) continue;
        right |= mask_bits(num_gt(box.min.x, count->point.x)) << k;
        ends_above |= bits_above(starts + 1, count->point.y, k);
    } while ((k += LANES) < (LANES < most ? members : 0));
    if (count) {
        uint32_t starts_above = 2 * ends_above | (bits_above(starts, count->point.y, 0) & 1);
        count->odd ^= (starts_above ^ ends_above) & right & ~near & first_members(members);
    }
    return near & first_members(members);
}

KERNEL tree_walk begin_walk(const graze_outline *outline, outline_tree tree,
                            const tree_region *region, crossing_count *count)
{
    tree_walk walk = {outline, 0, 0, 0, 0, 0};
    if (tree.items.count <= TREE_TOP)
        walk.leaves = first_members(tree.leaves.count);
    else if (tree.leaves.count <= TREE_TOP)
        walk.leaves = near_members(outline, tree.leaves, false, 0, TREE_TOP, region, count);
    else
        walk.branches = near_members(outline, tree.branches, false, 0, TREE_TOP, region, count);
    return walk;
}

LONG_KERNEL void open_branch(tree_walk *walk, uint32_t branch, bool of_edges,
                             const tree_region *region, crossing_count *count)
{
    const graze_outline *outline = walk->outline;
    tree_level leaves = (of_edges ? edge_tree(outline) : part_tree(outline)).leaves;
    walk->first_leaf = TREE_FAN * branch;
    walk->leaves = near_members(outline, leaves, false, walk->first_leaf, TREE_FAN, region, count);
}

/* Sets the items of the walk to those of the next leaf that is near, which may be none. */
LONG_KERNEL bool next_leaf(tree_walk *walk, bool of_edges, const tree_region *region,
                           crossing_count *count)
{
    const graze_outline *outline = walk->outline;
    while (!walk->leaves) {
        if (!walk->branches) return false;
        open_branch(walk, take_lowest_bit(&walk->branches), of_edges, region, count);
    }
    walk->first_item = TREE_FAN * (walk->first_leaf + take_lowest_bit(&walk->leaves));
    tree_level items = (of_edges ? edge_tree(outline) : part_tree(outline)).items;
    walk->items = near_members(outline, items, of_edges, walk->first_item, TREE_FAN, region, count);
    return true;
}

/* The next vector of items: its first, and the lanes that are near. Where a leaf is one vector
 * there may be none, as that costs less than the branch to pass it over. */
LONG_KERNEL bool next_items(tree_walk *walk, bool of_edges, const tree_region *region,
                            crossing_count *count, uint32_t *first, mask *near)
{
    while (!walk->items) {
        if (!next_leaf(walk, of_edges, region, count)) return false;
        if (LANES >= TREE_FAN) break;
    }
    uint32_t k = LANES < TREE_FAN ? lowest_bit(walk->items) / LANES * LANES : 0;
    *first = walk->first_item + k;
    *near = LANES == 1 ? mask_splat(true) : mask_from_bits(walk->items >> k);
    walk->items = LANES < TREE_FAN ? walk->items & ~(first_members(LANES) << k) : 0;
    return true;
}

#if LANES == 1

KERNEL tree_walk finished_walk(void) { return (tree_walk){NULL, 0, 0, 0, 0, 0}; }

static inline tree_walk walk_edges(const graze_outline *outline, const tree_region *region)
{
    return begin_walk(outline, edge_tree(outline), region, NULL);
}

static inline tree_walk walk_parts(const graze_outline *outline, const tree_region *region)
{
    return begin_walk(outline, part_tree(outline), region, NULL);
}

static inline bool next_edge(tree_walk *walk, const tree_region *region, uint32_t *edge)
{
    mask near;
    return next_items(walk, true, region, NULL, edge, &near);
}

/* The bounds of a long, slanting part say little of where it is, so this tries its faces. */
KERNEL bool part_meets_region(const graze_outline *outline, uint32_t index,
                              const tree_region *region)
{
    const outline_part *part = &outline->parts[index];
    const box2 box =
        box2_intersection(level_box(part_tree(outline).items, index),
                          (box2){in_all_lanes(region->min), in_all_lanes(region->max)});
    num low = GRAZE_REAL_MAX, high = -GRAZE_REAL_MAX;
    bool parted = false;
    vec2 from = outline_point(outline, part->corner[part->count - 1]);
    for (uint32_t k = 0; k < part->count; k++) {
        const vec2 to = outline_point(outline, part->corner[k]), out = right_of(vec2_sub(to, from));
        const vec2 innermost = {out.x > 0 ? box.min.x : box.max.x,
                                out.y > 0 ? box.min.y : box.max.y};
        const vec2 offset = vec2_sub(innermost, from);
        parted |=
            vec2_dot(offset, out) > num_mul(kernel_error(longer_part(offset)), longer_part(out));
        num across = vec2_project(to, in_all_lanes(region->side));
        low = num_min(across, low), high = num_max(across, high);
        from = to;
    }
    return !parted && low <= region->high && region->low <= high;
}

static inline bool next_part(tree_walk *walk, const tree_region *region, uint32_t *part)
{
    for (mask near; next_items(walk, false, region, NULL, part, &near);)
        if (part_meets_region(walk->outline, *part, region)) return true;
    return false;
}

/* A placed outline, and the way back to its own frame: a turn by `back`, which scales by `shrink`.
 * In fixed point those are too coarse for any scale, so a division by `size` follows. */
typedef struct own_frame {
    const graze_outline *outline;
    placement place;
    unit2 back;
    unit shrink;
    num size;
    num error; /* more than placing its points, or the way back, can round */
} own_frame;

#ifdef GRAZE_FIXED
KERNEL num size_of_turn(vec2 turn) { return longer_part(turn); }
#else
KERNEL num size_of_turn(vec2 turn) { return (void)turn, 1.0F; }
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
    return (box2){{outline->hull_x[0], outline->hull_y[0]},
                  {outline->hull_x[2], outline->hull_y[2]}};
}

KERNEL own_frame frame_of(const graze_outline *outline, placement place)
{
    const vec2 turn = place.turn;
    const num size = size_of_turn(turn);
    const wide square = vec2_dot(turn, turn);
    own_frame frame = {outline, place, .size = size};
    frame.back = (unit2){unit_ratio_of_wides(num_mul(turn.x, size), square),
                         unit_ratio_of_wides(num_mul(turn.y, size), square)};
    frame.shrink = unit_ratio(size, wide_sqrt(square));
    vec2 far = box2_farthest(hull_box(outline));
    num error = num_times(kernel_error(num_half(num_max(far.x, far.y))), rough_length(turn));
    frame.error = num_add(num_max(error, kernel_error(0)), rounding_at(longer_part(place.offset)));
    return frame;
}

/* Padded by more than they can round. */
KERNEL box2 placed_hull_bounds(const own_frame *frame)
{
    const box2 hull = hull_box(frame->outline);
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
KERNEL bool is_moderate(num length) { return length < num_add(GRAZE_RANGE, GRAZE_RANGE); }

KERNEL box2 everywhere(void)
{
    return (box2){vec2_splat(-GRAZE_REAL_MAX), vec2_splat(GRAZE_REAL_MAX)};
}

KERNEL tree_region region_within(box2 box)
{
    return (tree_region){.min = {box.min.x, box.min.y}, .max = {box.max.x, box.max.y}};
}

/* What is within `reach` of a box of the own frame. The reach is a length of the world's. */
KERNEL box2 box_round(const own_frame *frame, box2 box, num reach)
{
    const vec2 far = box2_farthest(box);
    const num own = own_length(frame, num_scale(num_add(reach, frame->error), frame->shrink));
    if (UNLIKELY(!is_moderate(far.x) || !is_moderate(far.y) || !is_moderate(own)))
        return everywhere();
    return box2_grow(box, vec2_splat(num_add(own, kernel_error(num_add(rough_length(far), own)))));
}

/* What is within `reach` of a convex polygon of the world's, on its way through a motion. The
 * corridor follows the motion, or if there is none the longest side. */
LONG_KERNEL tree_region swept_region(const own_frame *frame, const vec2 *corners, uint32_t count,
                                     num reach, vec2 motion)
{
    vec2 own[MAX_CORNERS] = {own_point(frame, corners[0])};
    const vec2 travel = own_vector(frame, motion);
    box2 box = {own[0], own[0]};
    vec2 way = travel;
    for (uint32_t k = 1; k < count; k++) {
        own[k] = own_point(frame, corners[k]);
        box = box2_union(box, (box2){own[k], own[k]});
        vec2 side = vec2_sub(own[k], own[k - 1]);
        if (vec2_is_zero(motion) && longer_part(side) > longer_part(way)) way = side;
    }
    const box2 start = box_round(frame, box, num_add(reach, kernel_error(longer_part(motion))));
    const num run = longer_part(way);
    if (!is_moderate(run) || !is_moderate(longer_part(box2_farthest(start))))
        return region_within(everywhere());

    tree_region region = region_within(box2_union(start, box2_move(start, travel)));
    if (run <= kernel_error(0)) return region;
    const unit2 side = vec2_half((unit2){unit_ratio(num_neg(way.y), run), unit_ratio(way.x, run)});
    num low = vec2_project(own[0], side), high = low;
    for (uint32_t k = 1; k < count; k++)
        low = num_min(vec2_project(own[k], side), low),
        high = num_max(vec2_project(own[k], side), high);
    const num width = vec2_project(vec2_sub(start.max, box.max), vec2_abs(side));
    region.side = (real_pair){side.x, side.y};
    region.low = num_sub(low, width), region.high = num_add(high, width);
    region.has_corridor = true;
    return region;
}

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

/* The point of the outline that is farthest along a direction of its own frame, of any length. */
uint32_t gz_farthest_point(const graze_outline *outline, vec2 direction);

#endif

#endif
