/* The bounds in an outline's trees, from the bottom up. kernels/shape/outline.h has the layout. */
#include "soa/outline/ring.h"

/* The trees are const to all but this file. */
static graze_real *columns_to_fill(graze_outline *outline, tree_level level)
{
    graze_real *reals = (graze_real *)(outline + 1);
    return reals + (level.boxes - reals);
}

static void set_level_box(graze_outline *outline, tree_level level, uint32_t k, box2 box)
{
    const graze_real sides[4] = {box.min.x, box.min.y, box.max.x, box.max.y};
    for (uint32_t side = 0; side < 4; side++)
        columns_to_fill(outline, level)[side * level.count + k] = sides[side];
}

static void bound_runs(graze_outline *outline, tree_level level, tree_level below)
{
    for (uint32_t run = 0; run < level.count; run++) {
        box2 box = box2_empty();
        for (uint32_t k = run * TREE_FAN; k < lesser((run + 1) * TREE_FAN, below.count); k++)
            box = box2_union(box, below.boxes ? level_box(below, k) : edge_box(outline, k));
        set_level_box(outline, level, run, box);
    }
}

static void set_run_starts(graze_outline *outline, tree_level level, uint32_t edges_in_run)
{
    graze_real *starts = columns_to_fill(outline, level) + 4 * (size_t)level.count;
    for (uint32_t run = 0; run <= level.count; run++)
        starts[run] = outline->y[lesser(run * edges_in_run, outline->point_count)];
}

static void bound_tree(graze_outline *outline, outline_tree tree)
{
    const bool of_edges = !tree.items.boxes;
    if (tree.items.count <= TREE_TOP) return;
    bound_runs(outline, tree.leaves, tree.items);
    if (of_edges) set_run_starts(outline, tree.leaves, TREE_FAN);
    if (tree.leaves.count <= TREE_TOP) return;
    bound_runs(outline, tree.branches, tree.leaves);
    if (of_edges) set_run_starts(outline, tree.branches, TREE_FAN * TREE_FAN);
}

void gz_bound_trees(graze_outline *outline)
{
    const outline_tree parts = part_tree(outline);
    for (uint32_t part = 0; part < outline->part_count; part++) {
        box2 box = box2_empty();
        for (uint32_t k = 0; k < outline->parts[part].count; k++) {
            vec2 point = outline_point(outline, outline->parts[part].corner[k]);
            box = box2_union(box, (box2){point, point});
        }
        set_level_box(outline, parts.items, part, box);
    }
    bound_tree(outline, parts);
    bound_tree(outline, edge_tree(outline));
}
