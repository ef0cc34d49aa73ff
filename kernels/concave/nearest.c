#include "kernels/concave/nearest.h"

#include "kernels/support/backend.h"

NARROW_BACKEND_TABLES(edge_loops, gz_edge_loops);

const edge_loops *gz_edge_loops_of(uint32_t backend) { return gz_edge_loops[backend]; }

nearest_edge gz_edge_near_point(const own_frame *frame, vec2 point, num reach)
{
    const real_pair at = pair_of_reals(point);
    const vec2 own = own_point(frame, point);
    edge_query query;
    begin_edge_query(&query, frame, own, reach);
    confine_query(&query, box_round(frame, (box2){own, own}, reach));
    query.wants_side = true;
    nearest_edge near;
    gz_edge_loops_scalar.nearest_to_point(&query, &at, &near);
    return near;
}

/* Once any edge is found, a region that reaches it holds the nearest. */
nearest_edge gz_nearest_edge(const own_frame *frame, const edge_loops *loops, vec2 point, num guess)
{
    const real_pair at = pair_of_reals(point);
    const vec2 own = own_point(frame, point);
    edge_query query;
    begin_edge_query(&query, frame, own, GRAZE_REAL_MAX);
    query.wants_ties = true;
    for (num reach = num_max(guess, frame->error);;) {
        const box2 box =
            is_moderate(reach) ? box_round(frame, (box2){own, own}, reach) : everywhere();
        confine_query(&query, box);
        nearest_edge near;
        loops->nearest_to_point(&query, &at, &near);
        if (box.max.x == GRAZE_REAL_MAX || (near.found && near.gap <= reach)) return near;
        reach = near.found && is_moderate(near.gap) ? near.gap : num_add(reach, reach);
    }
}
