#include "kernels/concave/near_edges.h"

typedef enum tree_floor { OF_BRANCHES, OF_LEAVES, OF_EDGES } tree_floor;

/* One row of the vec2 that comes so many nums into what the caller gave. */
KERNEL vec2 in_all_lanes(const walk_aim *aim, const graze_real *given, size_t nums, size_t row)
{
    const graze_real *x = given + nums * aim->width + row;
    return (vec2){num_splat(x[0]), num_splat(x[aim->width])};
}

#define PART_OF_REGION(part)                                                                       \
    in_all_lanes(aim, aim->region, offsetof(tree_region, part) / sizeof(num), row)

KERNEL tree_region region_of_row(const walk_aim *aim, size_t row, bool has_corridor)
{
    const box2 box = {PART_OF_REGION(box.min), PART_OF_REGION(box.max)};
    if (!has_corridor) return region_within(box);
    const vec2 low_and_high = PART_OF_REGION(low);
    return (tree_region){box, PART_OF_REGION(side), low_and_high.x, low_and_high.y, true};
}

KERNEL uint32_t bits_above(const graze_real *y, vec2 point)
{
    return mask_bits(num_gt(num_load(y), point.y));
}

KERNEL uint32_t edges_crossed(const graze_outline *outline, uint32_t first, vec2 point)
{
    const uint32_t from_above = bits_above(outline->y + first, point);
    const uint32_t straddle = from_above ^ bits_above(outline->y + first + 1, point);
    if (LANES == 1 && !straddle) return 0;
    const vec2 from = vec2_load(outline->x, outline->y, first),
               to = vec2_load(outline->x, outline->y, first + 1);
    const wide side = vec2_cross(vec2_sub(from, point), vec2_sub(to, from));
    return straddle & (from_above ^ mask_bits(wide_lt(wide_zero(), side)));
}

/* The point is in the region, so a run that is not near lies wholly to one side. If that is the
 * right, it is crossed an odd number of times just if its ends are on either side of the ray. */
KERNEL uint32_t runs_crossed(tree_level level, uint32_t first, vec2 point, uint32_t near)
{
    const graze_real *starts = level_starts(level) + first;
    return (bits_above(starts, point) ^ bits_above(starts + 1, point)) & ~near &
           mask_bits(num_gt(level_box(level, first).min.x, point.x));
}

/* A bit for each edge that has both its ends among these points. */
KERNEL uint32_t with_both_ends(uint32_t points) { return points & points >> 1; }

/* For one lane, by the outcodes of Cohen and Sutherland: each point is compared once, with no
 * branch. */
KERNEL uint32_t open_edges_by_points(const graze_outline *outline, uint32_t first, uint32_t members,
                                     box2 box, vec2 centre, uint32_t *crossings)
{
    uint32_t left = 0, right = 0, below = 0, above = 0, over_centre = 0;
    UNROLLED(9)
    for (size_t k = TREE_FAN + 1; k--;) {
        const vec2 at = vec2_load(outline->x, outline->y, first + k);
        left = 2 * left + mask_bits(num_lt(at.x, box.min.x));
        right = 2 * right + mask_bits(num_gt(at.x, box.max.x));
        below = 2 * below + mask_bits(num_lt(at.y, box.min.y));
        above = 2 * above + mask_bits(num_gt(at.y, box.max.y));
        over_centre = 2 * over_centre + mask_bits(num_gt(at.y, centre.y));
    }
    const uint32_t real = lowest_bits(members);
    for (uint32_t straddle = (over_centre ^ over_centre >> 1) & real; crossings && straddle;)
        *crossings ^= edges_crossed(outline, first + take_lowest_bit(&straddle), centre);
    return real & ~(with_both_ends(left) | with_both_ends(right) | with_both_ends(below) |
                    with_both_ends(above));
}

/* A bit for each member of a run that is near. */
KERNEL uint32_t open_run(const walk_aim *aim, uint32_t *crossings, uint32_t run, tree_floor floor,
                         bool has_corridor, bool wants_side)
{
    const uint32_t row = aim->width > 1 ? run >> NODE_BITS : 0,
                   first = (run & NODE_MASK) * TREE_FAN;
    const graze_outline *outline = aim->outlines[row];
    const outline_tree tree = edge_tree(outline);
    const tree_level level = floor == OF_EDGES    ? tree.items
                             : floor == OF_LEAVES ? tree.leaves
                                                  : tree.branches;
    const tree_region region = region_of_row(aim, row, has_corridor);
    const vec2 centre = in_all_lanes(aim, aim->centre, 0, row);
    const uint32_t members = lesser(level.count - first, TREE_FAN);
    if (LANES == 1 && OPTIMIZES_SPEED && floor == OF_EDGES && !has_corridor)
        return open_edges_by_points(outline, first, members, region.box, centre,
                                    wants_side ? crossings + row : NULL);
    uint32_t all_near = 0, crossed = 0, k = 0;
    do {
        const uint32_t at = first + k, real = LANES == 1 ? 1 : lowest_bits(members - k);
        const box2 box = floor == OF_EDGES ? edge_box(outline, at) : level_box(level, at);
        const uint32_t near = mask_bits(meets_region(box, &region)) & real;
        all_near |= near << k;
        if (wants_side)
            crossed ^= real & (floor == OF_EDGES ? edges_crossed(outline, at, centre)
                                                 : runs_crossed(level, at, centre, near));
    } while (LANES < TREE_FAN && (k += LANES) < members);
    if (wants_side) crossings[row] ^= crossed;
    return all_near;
}

typedef void queue_drain(edge_walk *walk);

KERNEL uint32_t queue_members(uint32_t run, uint32_t near, uint32_t *node, uint32_t count)
{
    const uint32_t first = run + (run & NODE_MASK) * (TREE_FAN - 1);
    while (LANES == 1 && near) node[count++] = first + take_lowest_bit(&near);
    for (uint32_t k = 0; LANES > 1 && k < TREE_FAN; k += LANES) {
        const uint32_t bits = near >> k & lowest_bits(LANES);
        ints_store(node + count, ints_keep(bits, ints_from(first + k)));
        count += lanes_in(bits);
    }
    return count;
}

/* In two loops, for the reason that lanes/queues.h gives. */
KERNEL void open_each(edge_walk *walk, const node_queue *runs, tree_floor floor, size_t width,
                      bool has_corridor, bool wants_side, uint8_t *restrict near)
{
    const walk_aim aim = {walk->aim.outlines, walk->aim.region, walk->aim.centre, width};
    for (size_t k = 0, end = runs->count; k < end; k++)
        near[k] = (uint8_t)open_run(&aim, walk->crossings, runs->node[k], floor, has_corridor,
                                    wants_side);
}

KERNEL void open_runs(edge_walk *walk, node_queue *runs, tree_floor floor, node_queue *below,
                      queue_drain drain)
{
    const bool has_corridor = walk->has_corridor, wants_side = walk->wants_side;
    uint8_t near[MOST_NODES];
    if (LANES == 1 || walk->aim.width == 1)
        open_each(walk, runs, floor, 1, has_corridor, wants_side, near);
    else if (has_corridor)
        open_each(walk, runs, floor, LANES, true, wants_side, near);
    else if (wants_side)
        open_each(walk, runs, floor, LANES, false, true, near);
    else
        open_each(walk, runs, floor, LANES, false, false, near);

    uint32_t count = below->count;
    for (uint32_t k = 0, end = runs->count; k < end; k++) {
        if (UNLIKELY(count > MOST_NODES - TREE_FAN)) below->count = count, drain(walk), count = 0;
        count = queue_members(runs->node[k], near[k], below->node, count);
    }
    runs->count = 0, below->count = count;
}

static void visit_edges(edge_walk *walk) { walk->visit(walk), walk->edges.count = 0; }

static void open_edge_runs(edge_walk *walk)
{
    open_runs(walk, &walk->edge_runs, OF_EDGES, &walk->edges, visit_edges);
}

static void open_leaf_runs(edge_walk *walk)
{
    open_runs(walk, &walk->leaf_runs, OF_LEAVES, &walk->edge_runs, open_edge_runs);
}

/* The top of a tree is one run or two. */
KERNEL void queue_top(node_queue *runs, uint32_t row, tree_level top)
{
    runs->node[runs->count] = row << NODE_BITS, runs->node[runs->count + 1] = row << NODE_BITS | 1;
    runs->count += runs_over(top.count);
}

OWN_FRAME void open_tops(edge_walk *walk)
{
    node_queue branch_runs;
    branch_runs.count = walk->leaf_runs.count = walk->edge_runs.count = walk->edges.count = 0;
    memset(walk->crossings, 0, sizeof walk->crossings);
    for (uint32_t rows = walk->rows; rows;) {
        const uint32_t row = take_lowest_bit(&rows);
        const outline_tree tree = edge_tree(walk->aim.outlines[row]);
        if (tree.items.count <= TREE_TOP)
            queue_top(&walk->edge_runs, row, tree.items);
        else if (tree.leaves.count <= TREE_TOP)
            queue_top(&walk->leaf_runs, row, tree.leaves);
        else
            queue_top(&branch_runs, row, tree.branches);
    }
    if (branch_runs.count)
        open_runs(walk, &branch_runs, OF_BRANCHES, &walk->leaf_runs, open_leaf_runs);
}

static void walk_trees(edge_walk *walk)
{
    open_tops(walk);
    open_leaf_runs(walk);
    open_edge_runs(walk);
    visit_edges(walk);
}

const edge_walker VARIANT(gz_edge_walker) = walk_trees;
