/* Choosing one edge of an outline, among those near a convex shape, with a pair in each lane. Ties
 * go to the first edge. */
#ifndef GRAZE_CONCAVE_EDGE_CHOICE_H
#define GRAZE_CONCAVE_EDGE_CHOICE_H

#include "kernels/concave/near_edges.h"
#include "kernels/convex/hull.h"

/* What is least of the edge that is chosen. */
typedef enum edge_measure {
    /* Its distance from the point `from`. */
    TO_POINT,
    /* Its distance from a core of two corners, or of more. Below zero, that is its depth. */
    TO_SEGMENT,
    TO_POLYGON,
    /* The length of the move that takes the core, with the radius `reach`, out across it. */
    OF_EXIT,
    /* Minus the length that it shares with a stretch, which runs `reach` from `from` in a unit
     * `way` and has the outline on its left. */
    OF_FACE,
    /* How far a circle of radius `reach` runs that way, until it meets the edge from outside; or
     * -GRAZE_REAL_MAX if it starts `within` the edge. */
    ON_WAY
} edge_measure;

typedef struct edge_query {
    const void *const *outlines;
    edge_walker walker;
    placement place;    /* edges are placed as the outline's parts would be */
    tree_region region; /* in the own frame */
    vec2 own_centre;    /* a point of the region, whose side is told if it is wanted */
    bool wants_side;
    num within; /* an edge that measures this or more is not found */
    num tolerance;

    const convex_core *core;
    const unit2 *normals; /* of the face that leaves each corner */
    vec2 from, way;
    num reach;
} edge_query;

typedef struct edge_choice {
    hull_edge edge; /* in the own frame */
    ints number;
    num measure;
    mask found, inside;
    mask tied;     /* for points and exits: another is as near */
    mask at_start; /* on a way: what it meets is the point at which the edge starts */
} edge_choice;

#define gz_choose_edge VARIANT(gz_choose_edge)

void gz_choose_edge(const edge_query *query, edge_measure measure, mask lanes, edge_choice *out);

/* An edge where it stands in the world. */
typedef struct edge_lanes {
    vec2 from, to;
} edge_lanes;

KERNEL edge_lanes placed_edge(placement place, hull_edge edge)
{
    return (edge_lanes){placed_point(place, edge.start), placed_point(place, edge.end)};
}

/* With x along the way, and y to its left. */
KERNEL vec2 seen_on_way(vec2 point, vec2 from, unit2 way)
{
    return turned_back(vec2_sub(point, from), way);
}

/* The move, along an edge and to its left, that takes a shape out across it and leaves it
 * alongside. `seen` is the bounds of its core, from the edge's start. One that is out already moves
 * left. */
KERNEL vec2 exit_across(box2 seen, num length, num radius)
{
    return (vec2){num_add(num_max(num_neg(seen.max.x), num_zero()),
                          num_min(num_sub(length, seen.min.x), num_zero())),
                  num_neg(num_add(seen.max.y, radius))};
}

#endif
