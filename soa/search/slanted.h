/* A long, slanted query walks the grid along its length, as its bounds hold much that it does not.
 */
#ifndef GRAZE_SEARCH_SLANTED_H
#define GRAZE_SEARCH_SLANTED_H

#include "soa/grid/legs.h"
#include "soa/search/narrow_phase.h"

/* A query is long if its bounds pass this on both axes: GRAZE_REAL_MAX if none can be slanted. */
vec2 gz_size_of_long_query(const grid_search *search);

KERNEL bool is_long_query(box2 bounds, vec2 long_size)
{
    return vec2_below(long_size, box2_size(bounds), false) && box2_is_valid(bounds);
}

/* A long query as a small box that moves along it; false if it is not that slender. */
bool gz_find_spine(const placed_shape *query, bool swept, box2 bounds, moving_box *spine);

#endif
