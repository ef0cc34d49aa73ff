/* The edges of a placed outline of many parts, and which of them is nearest to a point. */
#ifndef GRAZE_CONCAVE_NEAREST_H
#define GRAZE_CONCAVE_NEAREST_H

#include "kernels/concave/boundary.h"
#include "kernels/concave/edge_loops.h"
#include "kernels/convex/edge.h"

KERNEL real_pair pair_of_reals(vec2 a) { return (real_pair){a.x, a.y}; }

/* `k` may be one past the last. */
LONG_KERNEL vec2 frame_point(const own_frame *frame, uint32_t k)
{
    return placed_point(frame->place, outline_point(frame->outline, k));
}

/* Outward, and of any length. */
LONG_KERNEL vec2 frame_normal(const own_frame *frame, uint32_t edge)
{
    return placed_normal(frame->place, outline_point(frame->outline, edge),
                         outline_point(frame->outline, edge + 1));
}

/* As a segment. It leaves the radius and the error of the core as they are. */
LONG_KERNEL void load_stretch(convex_core *core, const own_frame *frame, edge_stretch stretch)
{
    core->corners = 2;
    core->faces = 1;
    core->corner[0] = frame_point(frame, stretch.from);
    core->corner[1] = frame_point(frame, stretch.to);
    core->bounds = box_of_ends(core->corner[0], core->corner[1]);
    core->normal[0] = frame_normal(frame, stretch.edge);
}

/* All but its region and what it wants. */
KERNEL void begin_edge_query(edge_query *query, const own_frame *frame, vec2 own_centre, num within)
{
    query->outline = frame->outline;
    query->offset = pair_of_reals(frame->place.offset);
    query->turn = pair_of_reals(frame->place.turn);
    query->own_centre = pair_of_reals(own_centre);
    query->within = within, query->tolerance = 0;
    query->wants_side = query->wants_ties = false;
}

KERNEL void confine_query(edge_query *query, box2 box)
{
    query->region.min = pair_of_reals(box.min), query->region.max = pair_of_reals(box.max);
}

/* How a point lies to an edge. */
typedef struct edge_gap {
    unit2 away; /* from the edge to the point; its outward normal, if the point is on it */
    num distance;
} edge_gap;

KERNEL edge_view view_of_edge(const own_frame *frame, uint32_t edge, vec2 point)
{
    return (edge_view){vec2_sub(point, frame_point(frame, edge)),
                       vec2_sub(point, frame_point(frame, edge + 1)), frame_normal(frame, edge)};
}

LONG_KERNEL edge_gap gap_to_edge(const own_frame *frame, uint32_t edge, vec2 point)
{
    const edge_view view = view_of_edge(frame, edge, point);
    const nearest_axis axis = axis_to_edge(view, false, 0, false);
    if (UNLIKELY(!has_direction(axis.normal)))
        return (edge_gap){
            has_direction(view.normal) ? vec2_direction(view.normal) : (unit2){0, unit_one()}, 0};
    const num length = axis.gap < 0 ? num_neg(axis.length) : axis.length;
    return (edge_gap){{unit_ratio(axis.normal.x, length), unit_ratio(axis.normal.y, length)},
                      wide_div(axis.gap, length)};
}

const edge_loops *gz_edge_loops_of(uint32_t backend);

/* The nearest edge if any is within `reach`, and the side on which the
 * point is, which is sure unless it is within the frame's error of an edge. */
nearest_edge gz_edge_near_point(const own_frame *frame, vec2 point, num reach);

/* The nearest at any distance, of which `guess` is the first to try. It tells ties, and not the
 * side. It finds none only if the numbers are out of range. */
nearest_edge gz_nearest_edge(const own_frame *frame, const edge_loops *loops, vec2 point,
                             num guess);

#endif
