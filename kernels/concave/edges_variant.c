#include "kernels/concave/edge_loops.h"

typedef struct edge_lanes {
    vec2 from, to;
} edge_lanes;

LONG_KERNEL edge_lanes placed_edges(const edge_query *query, uint32_t first)
{
    const graze_real *x = query->outline->x, *y = query->outline->y;
    placement place = {in_all_lanes(query->offset), in_all_lanes(query->turn)};
    return (edge_lanes){placed_point(place, vec2_load(x, y, first)),
                        placed_point(place, vec2_load(x, y, first + 1))};
}

/* The least value that each lane has seen, and the tag that came with it. */
typedef struct least_lanes {
    wide value;
    ints tag;
} least_lanes;

enum { NO_TAG = UINT16_MAX };

KERNEL wide beyond_all(void) { return num_square(num_splat(GRAZE_REAL_MAX)); }
KERNEL least_lanes none_below(wide limit) { return (least_lanes){limit, ints_splat(NO_TAG)}; }

KERNEL bool has_seen_any(least_lanes least)
{
    return mask_any(ints_lt(least.tag, ints_splat(NO_TAG)));
}

KERNEL void keep_least(least_lanes *least, mask real, wide value, ints tag)
{
    mask less = mask_and(real, wide_lt(value, least->value));
    least->value = wide_select(less, value, least->value);
    least->tag = ints_select(less, tag, least->tag);
}

KERNEL wide least_in_all_lanes(wide value)
{
#ifdef GRAZE_FIXED
    return value;
#else
    return num_splat_least(value);
#endif
}

KERNEL graze_real real_in_all_lanes(num value)
{
    graze_real lanes[LANES];
    num_store(lanes, value);
    return lanes[0];
}

/* Of the lanes whose value is `all`, which is the least. */
KERNEL uint32_t first_least_tag(least_lanes least, wide all)
{
    if (LANES == 1) return ints_first_lane(least.tag);
    num tags = num_from_ints(ints_select(wide_le(least.value, all), least.tag, ints_splat(NO_TAG)));
    return ints_first_lane(num_truncate(num_splat_least(tags)));
}

/* The square of the distance to a segment, from a point that is `offset` from its start. The end is
 * left to the segment that starts there, unless `with_end`. */
LONG_KERNEL wide square_to_segment(vec2 offset, vec2 segment, bool with_end)
{
    unit t = unit_ratio_of_wides(vec2_dot(offset, segment), vec2_dot(segment, segment));
    t = num_clamp(t, num_zero(), unit_one());
    vec2 gap = vec2_sub(offset, vec2_scale(segment, t));
    wide square = vec2_dot(gap, gap);
    return with_end ? square : wide_select(num_lt(t, unit_one()), square, beyond_all());
}

/* Whether a second square is that of the least distance too, but for rounding. */
KERNEL bool squares_are_tied(least_lanes least, wide second, num distance)
{
    wide limit = num_square(num_add(distance, kernel_error(distance)));
    mask seen = ints_lt(least.tag, ints_splat(NO_TAG));
    return mask_count(mask_and(seen, wide_le(least.value, limit))) +
               mask_count(wide_le(second, limit)) >
           1;
}

LONG_KERNEL void count_near_crossings(crossing_count *count, const graze_outline *outline,
                                      uint32_t first, mask near)
{
    vec2 from = vec2_load(outline->x, outline->y, first);
    vec2 to = vec2_load(outline->x, outline->y, first + 1);
    mask on_left =
        wide_lt(wide_zero(), vec2_cross(vec2_sub(from, count->point), vec2_sub(to, from)));
    uint32_t from_above = mask_bits(num_gt(from.y, count->point.y));
    uint32_t to_above = mask_bits(num_gt(to.y, count->point.y));
    count->odd ^= mask_bits(near) & (from_above ^ to_above) & (from_above ^ mask_bits(on_left));
}

KERNEL bool has_odd_bits(uint32_t bits)
{
    bits ^= bits >> 8, bits ^= bits >> 4;
    return 0x6996 >> (bits & 15) & 1;
}

typedef wide edge_measure(edge_lanes edge, const void *shape, num tolerance);

LONG_KERNEL void find_nearest(const edge_query *query, edge_measure measure, const void *shape,
                              bool wants_side, bool by_squares, nearest_edge *out)
{
    const graze_outline *outline = query->outline;
    const tree_region region = {.min = query->region.min, .max = query->region.max};
    crossing_count crossings = {in_all_lanes(query->own_centre), 0};
    crossing_count *count = wants_side ? &crossings : NULL;
    tree_walk walk = begin_walk(outline, edge_tree(outline), &region, count);
    const num within = num_splat(query->within);
    least_lanes least = none_below(by_squares ? num_square(within) : wide_from_num(within));
    wide second = beyond_all();
    mask near;
    for (uint32_t first; next_items(&walk, true, &region, count, &first, &near);) {
        if (count) count_near_crossings(count, outline, first, near);
        wide value = measure(placed_edges(query, first), shape, num_splat(query->tolerance));
        second = wide_select(near, wide_min(wide_max(value, least.value), second), second);
        keep_least(&least, near, value, ints_from(first));
    }
    out->inside = has_odd_bits(crossings.odd);
    out->found = has_seen_any(least);
    if (!out->found) return;
    const wide all = least_in_all_lanes(least.value);
    const num gap = by_squares ? wide_sqrt(all) : wide_to_num(all);
    out->gap = real_in_all_lanes(gap);
    out->edge = first_least_tag(least, all);
    out->tied = by_squares && query->wants_ties && squares_are_tied(least, second, gap);
}

LONG_KERNEL wide measure_point(edge_lanes edge, const void *point, num tolerance)
{
    (void)tolerance;
    return square_to_segment(vec2_sub(*(const vec2 *)point, edge.from),
                             vec2_sub(edge.to, edge.from), false);
}

static void nearest_to_point(const edge_query *query, const real_pair *point, nearest_edge *out)
{
    const vec2 lanes = in_all_lanes(*point);
    if (query->wants_side)
        find_nearest(query, measure_point, &lanes, true, true, out);
    else
        find_nearest(query, measure_point, &lanes, false, true, out);
}

/* The widest gap on the separating axes: the faces of the core and both sides of the edge. */
LONG_KERNEL num gap_on_axes(edge_lanes edge, const query_core *core, uint32_t corners)
{
    const vec2 across = rescaled(right_of(vec2_sub(edge.to, edge.from)));
    num gap = num_splat(-GRAZE_REAL_MAX);
    wide lowest = vec2_dot(vec2_sub(in_all_lanes(core->corner[0]), edge.from), across);
    wide highest = lowest;
    for (uint32_t k = 0; k < corners; k++) {
        vec2 corner = in_all_lanes(core->corner[k]), normal = in_all_lanes(core->normal[k]);
        vec2 from = vec2_sub(corner, edge.from), to = vec2_sub(corner, edge.to);
        num deeper = num_max(vec2_project(from, normal), vec2_project(to, normal));
        gap = num_max(num_neg(deeper), gap);
        wide height = vec2_dot(from, across);
        lowest = wide_min(height, lowest), highest = wide_max(height, highest);
    }
    num beside = wide_div(wide_max(lowest, wide_sub(wide_zero(), highest)), vec2_length(across));
    return num_select(has_direction(across), num_max(beside, gap), gap);
}

/* For a polygon that is clear of the edge, this may be less than their distance. */
LONG_KERNEL wide measure_polygon(edge_lanes edge, const void *shape, num tolerance)
{
    const query_core *core = shape;
    return (void)tolerance, wide_from_num(gap_on_axes(edge, core, core->corners));
}

KERNEL mask are_either_side(vec2 line, vec2 a, vec2 b)
{
    wide first = vec2_cross(line, a), second = vec2_cross(line, b);
    return mask_and(wide_lt(wide_min(first, second), wide_zero()),
                    wide_le(wide_zero(), wide_max(first, second)));
}

/* The end of an edge is left to the next, here too. */
LONG_KERNEL wide measure_segment(edge_lanes edge, const void *shape, num tolerance)
{
    const query_core *core = shape;
    const vec2 start = in_all_lanes(core->corner[0]), end = in_all_lanes(core->corner[1]);
    const vec2 own = vec2_sub(end, start), other = vec2_sub(edge.to, edge.from);
    const vec2 from = vec2_sub(edge.from, start), to = vec2_sub(edge.to, start);
    const vec2 first = vec2_neg(from), last = vec2_sub(end, edge.from);
    wide square =
        wide_min(square_to_segment(first, other, true), square_to_segment(last, other, true));
    square = wide_min(square, square_to_segment(from, own, true));
    num gap = wide_sqrt(square);
    mask cross = mask_and(are_either_side(own, from, to), are_either_side(other, first, last));
    if (!mask_any(cross)) return wide_from_num(gap);
    /* Segments that are in line cross only by rounding, wherever they lie. */
    num sunk = gap_on_axes(edge, core, 2);
    return wide_from_num(num_select(mask_and(cross, num_lt(sunk, num_neg(tolerance))), sunk, gap));
}

static void nearest_to_core(const edge_query *query, const query_core *core, nearest_edge *out)
{
    if (core->corners == 2)
        find_nearest(query, measure_segment, core, query->wants_side, false, out);
    else
        find_nearest(query, measure_polygon, core, query->wants_side, false, out);
}

/* With x along the way, and y to its left. */
KERNEL vec2 seen_on_way(vec2 point, vec2 from, unit2 way)
{
    vec2 offset = vec2_sub(point, from);
    return (vec2){vec2_project(offset, way), vec2_project(offset, left_of(way))};
}

/* An edge is its face, moved out by the radius, and the circle round its start. A circle that is
 * all but grazed is taken to be larger, so that nothing behind it comes first. */
KERNEL void try_on_way(least_lanes *least, edge_lanes edge, mask near, ints tag, num radius,
                       num tolerance, bool round)
{
    const vec2 along = vec2_sub(edge.to, edge.from), corner = edge.from;
    const num aside = num_abs(corner.y), wider = num_add(radius, tolerance);
    mask at_corner = mask_and(near, num_le(aside, wider));
    if ((round && LANES > 1) || mask_any(at_corner)) {
        num reach = num_select(num_lt(aside, num_sub(radius, tolerance)), radius, wider);
        num chord = wide_sqrt(num_mul(num_sub(reach, aside), num_add(reach, aside)));
        keep_least(least, mask_and(at_corner, num_gt(corner.x, num_zero())),
                   wide_from_num(num_sub(corner.x, chord)), tag);
    }

    mask faces = mask_and3(near, num_lt(along.y, num_zero()), has_direction(along));
    if (LANES == 1 && !mask_any(faces)) return;
    vec2 start = round ? vec2_step(corner, vec2_direction(right_of(along)), radius) : corner;
    num fall = num_neg(along.y);
    num distance = num_add(start.x, num_scale(along.x, unit_ratio(start.y, fall)));
    mask crosses = mask_and3(faces, num_ge(start.y, num_zero()), num_le(start.y, fall));
    keep_least(least, mask_and(crosses, num_gt(distance, num_zero())), wide_from_num(distance),
               ints_add(tag, ints_splat(1)));
}

/* Few edges are near the start, and their bounds tell most of those that are not. */
KERNEL mask is_near_start(edge_lanes seen, mask near, num within)
{
    const box2 start = box2_grow((box2){vec2_zero(), vec2_zero()}, vec2_splat(within));
    if (LANES == 1 && !mask_any(box2_overlap(box_of_ends(seen.from, seen.to), start, true)))
        return mask_splat(false);
    wide square = square_to_segment(vec2_neg(seen.from), vec2_sub(seen.to, seen.from), true);
    return mask_and(near, wide_le(square, num_square(within)));
}

LONG_KERNEL void find_first(const edge_query *query, vec2 from, unit2 way, num radius, bool round,
                            first_edge *out)
{
    const graze_outline *outline = query->outline;
    const tree_region region = query->region;
    crossing_count count = {in_all_lanes(query->own_centre), 0};
    tree_walk walk = begin_walk(outline, edge_tree(outline), &region, &count);
    least_lanes least = none_below(beyond_all());
    mask near, at_start = mask_splat(false);
    for (uint32_t first; next_items(&walk, true, &region, &count, &first, &near);) {
        count_near_crossings(&count, outline, first, near);
        edge_lanes edge = placed_edges(query, first);
        edge = (edge_lanes){seen_on_way(edge.from, from, way), seen_on_way(edge.to, from, way)};
        at_start = mask_or(at_start, is_near_start(edge, near, num_splat(query->within)));
        try_on_way(&least, edge, near, ints_shift_left(ints_from(first), 1), radius,
                   num_splat(query->tolerance), round);
    }
    out->starts_clear = !mask_any(at_start) && !has_odd_bits(count.odd);
    out->found = has_seen_any(least);
    if (!out->found) return;
    const wide all = least_in_all_lanes(least.value);
    const uint32_t tag = first_least_tag(least, all);
    out->distance = real_in_all_lanes(wide_to_num(all));
    out->edge = tag / 2, out->at_start = tag % 2 == 0;
}

static void first_on_way(const edge_query *query, const real_pair *from, const real_pair *way,
                         graze_real radius, first_edge *out)
{
    const vec2 start = in_all_lanes(*from), forward = in_all_lanes(*way);
    if (radius > 0)
        find_first(query, start, forward, num_splat(radius), true, out);
    else
        find_first(query, start, forward, num_zero(), false, out);
}

const edge_loops VARIANT(gz_edge_loops) = {nearest_to_point, nearest_to_core, first_on_way};
