/* What an outline holds, for the code that reads one. All of it is in the outline's own frame. A
 * polygon takes (x, y) to (x0 + cosine x - sine y, y0 + sine x + cosine y), where a cosine and sine
 * of both 0 stand for 1 and 0; a pair that is not of length 1 scales as well as turns. */
#ifndef GRAZE_SHAPE_OUTLINE_H
#define GRAZE_SHAPE_OUTLINE_H

#include "graze/outline.h"
#include "kernels/shape/placed.h"

enum { MAX_CORNERS = 8 };

/* A strictly convex piece. The parts of an outline cover it exactly, and share only edges. */
typedef struct outline_part {
    uint16_t corner[MAX_CORNERS]; /* indices of points, in the outline's own winding */
    uint16_t count;               /* 3 to MAX_CORNERS */
} outline_part;

/* Two units. */
typedef struct unit_pair {
    graze_real x, y;
} unit_pair;

/* What a vector must know of its hulls, in a form that an "or" combines. */
typedef enum hull_trait {
    HULL_CORNERS = (1 << MAX_CORNERS) - 1, /* a bit for each */
    HULL_LACKS_NORMALS = 1 << MAX_CORNERS, /* see normals_of */
    HULL_IS_BOUNDS = 2 << MAX_CORNERS      /* of an outline of many parts */
} hull_trait;

KERNEL uint32_t corners_of_hull(uint32_t traits) { return bit_length(traits & HULL_CORNERS); }

struct graze_outline {
    /* Edge k runs from point k to point outline_next(k), and the inside is on its left: its
     * outward normal is (dy, -dx). No edge is of length 0 or in line with the next. With many
     * parts, the first point is repeated after the last, and seven more reals may be read. */
    const graze_real *x, *y;
    const outline_part *parts;
    uint16_t point_count, part_count;
    bool convex;
    /* At a point, or along a cut: a stretch that edges run both ways, with the inside on both
     * sides. It then has many parts, and an edge may be in line with the next. */
    bool touches_itself;
    uint16_t hull_traits; /* see hull_trait */
    graze_real hull_size; /* the greatest coordinate of the hull, either way from zero */
    /* What vector kernels load: the points of an outline of one part, or else the corners of its
     * padded bounds. The places past its corners repeat the first. */
    graze_real hull_x[MAX_CORNERS + 1], hull_y[MAX_CORNERS + 1];
};

/* An outline of one part is followed by the normals of its edges, unless one is too short to have
 * any. The rest of MAX_CORNERS are no_unit(). */
KERNEL const unit_pair *normals_of(const graze_outline *outline)
{
    return (const unit_pair *)(outline + 1);
}

KERNEL bool has_normals(const graze_outline *outline)
{
    return !(outline->hull_traits & HULL_LACKS_NORMALS);
}

static inline uint32_t outline_next(const graze_outline *outline, uint32_t point)
{
    return point + 1 == outline->point_count ? 0 : point + 1;
}

static inline uint32_t outline_previous(const graze_outline *outline, uint32_t point)
{
    return (point == 0 ? outline->point_count : point) - 1;
}

KERNEL vec2 outline_point(const graze_outline *outline, uint32_t k)
{
    return (vec2){num_splat(outline->x[k]), num_splat(outline->y[k])};
}

/* An outline of many parts has a tree of bounds over its edges, and one over its parts. A leaf is
 * TREE_FAN of those items in a row, and a branch as many leaves, so there are no links. A level has
 * boxes only if the one below has more than TREE_TOP members.
 *
 * A level is the columns min x, min y, max x and max y. Over edges it has a fifth, with the y at
 * which each run starts and at which the last ends. */
enum { TREE_FAN = 8, TREE_TOP = 16 };

typedef struct tree_level {
    const graze_real *boxes;
    uint32_t count;
} tree_level;

typedef struct outline_tree {
    tree_level items; /* edges have no boxes */
    tree_level leaves, branches;
} outline_tree;

KERNEL uint32_t runs_over(uint32_t count) { return (count + TREE_FAN - 1) / TREE_FAN; }

KERNEL uint32_t reals_over(uint32_t count, bool of_edges)
{
    return count > TREE_TOP ? (4 + of_edges) * runs_over(count) + of_edges : 0;
}

/* Of the leaves and the branches. */
KERNEL uint32_t tree_reals(uint32_t items, bool of_edges)
{
    return reals_over(items, of_edges) + reals_over(runs_over(items), of_edges);
}

KERNEL outline_tree tree_over(tree_level items, const graze_real *boxes, bool of_edges)
{
    uint32_t leaves = runs_over(items.count);
    return (outline_tree){
        items, {boxes, leaves}, {boxes + reals_over(items.count, of_edges), runs_over(leaves)}};
}

KERNEL outline_tree edge_tree(const graze_outline *outline)
{
    return tree_over((tree_level){NULL, outline->point_count}, (const graze_real *)(outline + 1),
                     true);
}

KERNEL outline_tree part_tree(const graze_outline *outline)
{
    tree_level parts = {outline->y + outline->point_count + 1, outline->part_count};
    return tree_over(parts, parts.boxes + 4 * (size_t)parts.count, false);
}

KERNEL box2 level_box(tree_level level, uint32_t k)
{
    const graze_real *min_x = level.boxes, *min_y = min_x + level.count;
    const graze_real *max_x = min_y + level.count, *max_y = max_x + level.count;
    return (box2){vec2_load(min_x, min_y, k), vec2_load(max_x, max_y, k)};
}

KERNEL const graze_real *level_starts(tree_level level)
{
    return level.boxes + 4 * (size_t)level.count;
}

KERNEL box2 edge_box(const graze_outline *outline, uint32_t edge)
{
    return box_of_ends(vec2_load(outline->x, outline->y, edge),
                       vec2_load(outline->x, outline->y, edge + 1));
}

#if LANES == 1
/* Those of a polygon that is all one part and has no turn; or else NULL. */
KERNEL const unit_pair *known_normals(const placed_shape *shape)
{
    if (shape->kind != GRAZE_POLYGON || !has_no_turn(shape)) return NULL;
    const graze_outline *outline = shape->asset[0];
    return has_normals(outline) ? normals_of(outline) : NULL;
}

/* For an outline that has its parts and the first `count` corners of its hull, but no normals yet.
 */
LONG_KERNEL void finish_hull(graze_outline *outline, uint32_t count)
{
    outline->hull_traits = (uint16_t)(lowest_bits(count) | HULL_LACKS_NORMALS |
                                      (outline->part_count > 1 ? HULL_IS_BOUNDS : 0));
    outline->hull_size = 0;
    for (uint32_t k = 0; k <= MAX_CORNERS; k++) {
        const vec2 corner = vec2_load(outline->hull_x, outline->hull_y, k < count ? k : 0);
        outline->hull_x[k] = corner.x, outline->hull_y[k] = corner.y;
        outline->hull_size = num_max(longer_part(corner), outline->hull_size);
    }
}
#endif

KERNEL bool has_many_parts(const graze_outline *outline)
{
    return outline && outline->part_count > 1;
}

/* The outline of a single polygon, if it has many parts. */
KERNEL const graze_outline *compound_outline(const placed_shape *shape)
{
    const graze_outline *outline = shape->kind == GRAZE_POLYGON ? shape->asset[0] : NULL;
    return has_many_parts(outline) ? outline : NULL;
}

#endif
