/* The farthest point of an outline, by branch and bound on its tree of edges. */
#include "kernels/concave/tree.h"

typedef struct farthest_search {
    const graze_outline *outline;
    vec2 direction;
    wide reach;
    uint32_t point;
} farthest_search;

static void try_points(farthest_search *search, uint32_t first, uint32_t most)
{
    const uint32_t end = lesser(first + most, search->outline->point_count);
    wide farthest = search->reach;
    uint32_t point = search->point;
    for (uint32_t k = first; k < end; k++) {
        wide reach = vec2_dot(outline_point(search->outline, k), search->direction);
        point = reach > farthest ? k : point;
        farthest = wide_max(reach, farthest);
    }
    search->reach = farthest, search->point = point;
}

typedef void run_search(farthest_search *search, uint32_t first, uint32_t most);

/* The run that reaches farthest goes first, and leaves few others to try. */
LONG_KERNEL void try_runs(farthest_search *search, tree_level level, uint32_t first, uint32_t most,
                          run_search try_below)
{
    const vec2 way = search->direction;
    const uint32_t count = lesser(most, level.count - first);
    wide reach[TREE_TOP];
    uint32_t best = 0, k = 0;
    do {
        box2 box = level_box(level, first + k);
        vec2 corner = {way.x > 0 ? box.max.x : box.min.x, way.y > 0 ? box.max.y : box.min.y};
        reach[k] = vec2_dot(corner, way);
        best = reach[k] > reach[best] ? k : best;
    } while (++k < count);
    if (reach[best] > search->reach) try_below(search, TREE_FAN * (first + best), TREE_FAN);
    for (k = 0; k < count; k++)
        if (k != best && reach[k] > search->reach)
            try_below(search, TREE_FAN * (first + k), TREE_FAN);
}

static void try_leaves(farthest_search *search, uint32_t first, uint32_t most)
{
    try_runs(search, edge_tree(search->outline).leaves, first, most, try_points);
}

uint32_t gz_farthest_point(const graze_outline *outline, vec2 direction)
{
    const outline_tree tree = edge_tree(outline);
    farthest_search search = {outline, direction, vec2_dot(outline_point(outline, 0), direction),
                              0};
    if (tree.items.count <= TREE_TOP)
        try_points(&search, 0, TREE_TOP);
    else if (tree.leaves.count <= TREE_TOP)
        try_leaves(&search, 0, TREE_TOP);
    else
        try_runs(&search, tree.branches, 0, TREE_TOP, try_leaves);
    return search.point;
}
