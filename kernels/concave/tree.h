/* Walking the trees of an outline of many parts, to the edges or the parts that are near a region.
 * They come in order. */
#ifndef GRAZE_CONCAVE_TREE_H
#define GRAZE_CONCAVE_TREE_H

#include "kernels/convex/core.h"

/* In the outline's own frame: a box, and perhaps a corridor across it, whose points
 * project on `side` from `low` to `high`. */
typedef struct tree_region {
    box2 box;
    unit2 side;
    num low, high;
    bool has_corridor;
} tree_region;

KERNEL tree_region region_within(box2 box)
{
    return (tree_region){box, vec2_zero(), num_zero(), num_zero(), false};
}

KERNEL mask meets_region(box2 box, const tree_region *region)
{
    mask meets = box2_overlap(box, region->box, true);
    if (!region->has_corridor || (LANES == 1 && !mask_any(meets))) return meets;
    const unit2 side = region->side;
    box2 shares = box_of_ends((vec2){num_scale(box.min.x, side.x), num_scale(box.min.y, side.y)},
                              (vec2){num_scale(box.max.x, side.x), num_scale(box.max.y, side.y)});
    return mask_and3(meets, num_le(num_add(shares.min.x, shares.min.y), region->high),
                     num_le(region->low, num_add(shares.max.x, shares.max.y)));
}

#if LANES == 1

/* A bit for each that is near and not yet visited, counted from the first of its run. */
typedef struct tree_walk {
    const graze_outline *outline;
    uint32_t branches, leaves, items;
    uint32_t first_leaf, first_item;
} tree_walk;

/* A bit for each of the members from `first` on, at most `most`, that meets the region. */
LONG_KERNEL uint32_t near_members(const graze_outline *outline, tree_level level, bool are_edges,
                                  uint32_t first, uint32_t most, const tree_region *region)
{
    uint32_t near = 0;
    for (uint32_t k = 0; k < lesser(most, level.count - first); k++) {
        const box2 box = are_edges ? edge_box(outline, first + k) : level_box(level, first + k);
        near |= meets_region(box, region) << k;
    }
    return near;
}

KERNEL tree_walk begin_walk(const graze_outline *outline, outline_tree tree,
                            const tree_region *region)
{
    tree_walk walk = {outline, 0, 0, 0, 0, 0};
    if (tree.items.count <= TREE_TOP)
        walk.leaves = lowest_bits(tree.leaves.count);
    else if (tree.leaves.count <= TREE_TOP)
        walk.leaves = near_members(outline, tree.leaves, false, 0, TREE_TOP, region);
    else
        walk.branches = near_members(outline, tree.branches, false, 0, TREE_TOP, region);
    return walk;
}

LONG_KERNEL void open_branch(tree_walk *walk, uint32_t branch, bool of_edges,
                             const tree_region *region)
{
    const graze_outline *outline = walk->outline;
    tree_level leaves = (of_edges ? edge_tree(outline) : part_tree(outline)).leaves;
    walk->first_leaf = TREE_FAN * branch;
    walk->leaves = near_members(outline, leaves, false, walk->first_leaf, TREE_FAN, region);
}

/* Sets the items of the walk to those of the next leaf that is near, which may be none. */
LONG_KERNEL bool next_leaf(tree_walk *walk, bool of_edges, const tree_region *region)
{
    const graze_outline *outline = walk->outline;
    while (!walk->leaves) {
        if (!walk->branches) return false;
        open_branch(walk, take_lowest_bit(&walk->branches), of_edges, region);
    }
    walk->first_item = TREE_FAN * (walk->first_leaf + take_lowest_bit(&walk->leaves));
    tree_level items = (of_edges ? edge_tree(outline) : part_tree(outline)).items;
    walk->items = near_members(outline, items, of_edges, walk->first_item, TREE_FAN, region);
    return true;
}

LONG_KERNEL bool next_item(tree_walk *walk, bool of_edges, const tree_region *region,
                           uint32_t *item)
{
    while (!walk->items)
        if (!next_leaf(walk, of_edges, region)) return false;
    *item = walk->first_item + take_lowest_bit(&walk->items);
    return true;
}

KERNEL tree_walk finished_walk(void) { return (tree_walk){NULL, 0, 0, 0, 0, 0}; }

static inline tree_walk walk_edges(const graze_outline *outline, const tree_region *region)
{
    return begin_walk(outline, edge_tree(outline), region);
}

static inline tree_walk walk_parts(const graze_outline *outline, const tree_region *region)
{
    return begin_walk(outline, part_tree(outline), region);
}

static inline bool next_edge(tree_walk *walk, const tree_region *region, uint32_t *edge)
{
    return next_item(walk, true, region, edge);
}

/* The bounds of a long, slanting part say little of where it is, so this tries its faces. */
KERNEL bool part_meets_region(const graze_outline *outline, uint32_t index,
                              const tree_region *region)
{
    const outline_part *part = &outline->parts[index];
    const box2 box = box2_intersection(level_box(part_tree(outline).items, index), region->box);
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
        num across = vec2_project(to, region->side);
        low = num_min(across, low), high = num_max(across, high);
        from = to;
    }
    return !parted && low <= region->high && region->low <= high;
}

static inline bool next_part(tree_walk *walk, const tree_region *region, uint32_t *part)
{
    while (next_item(walk, false, region, part))
        if (part_meets_region(walk->outline, *part, region)) return true;
    return false;
}

/* The point of the outline that is farthest along a direction of its own frame, of any length. */
uint32_t gz_farthest_point(const graze_outline *outline, vec2 direction);

#endif

#endif
