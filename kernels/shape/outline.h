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
    graze_real centre_x, centre_y, half_width, half_height; /* its bounds, padded */
    uint16_t corner[MAX_CORNERS]; /* indices of points, in the outline's own winding */
    uint32_t count;               /* 3 to MAX_CORNERS */
} outline_part;

/* Two units. */
typedef struct unit_pair {
    graze_real x, y;
} unit_pair;

struct graze_outline {
    /* Edge k runs from point k to point outline_next(k), and the inside is on its left: its
     * outward normal is (dy, -dx). No edge is of length 0 or in line with the next. */
    const graze_real *x, *y;
    const outline_part *parts;
    /* Of the edges, if it is all one part; or else NULL. MAX_CORNERS of them may be read, and those
     * past the last are other reals. */
    const unit_pair *normals;
    uint16_t point_count, part_count;
    uint16_t convex, hull_count;
    /* What vector kernels load: the points of an outline of one part, or else the corners of its
     * padded bounds. The places past hull_count repeat the first. */
    graze_real hull_x[MAX_CORNERS + 1], hull_y[MAX_CORNERS + 1];
};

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

#if LANES == 1
KERNEL box2 placed_part_bounds(const outline_part *part, vec2 position, vec2 turn)
{
    vec2 centre = vec2_add(turned((vec2){part->centre_x, part->centre_y}, turn), position);
    vec2 half = {part->half_width, part->half_height};
    vec2 reach = {wide_to_num(vec2_dot(vec2_abs(turn), half)),
                  wide_to_num(vec2_dot(vec2_abs(turn), (vec2){half.y, half.x}))};
    return box2_grow((box2){centre, centre}, reach);
}

/* Those of a polygon that is all one part and has no turn; or else NULL. */
KERNEL const unit_pair *known_normals(const placed_shape *shape)
{
    if (shape->kind != GRAZE_POLYGON || !has_no_turn(shape)) return NULL;
    return ((const graze_outline *)shape->asset[0])->normals;
}
#endif

/* The outline of a single polygon, if it has many parts. */
KERNEL const graze_outline *compound_outline(const placed_shape *shape)
{
    const graze_outline *outline = shape->kind == GRAZE_POLYGON ? shape->asset[0] : NULL;
    return outline && outline->part_count > 1 ? outline : NULL;
}

#endif
