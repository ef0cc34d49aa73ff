/* The loops over the edges of one outline that are near one convex shape, an edge to a lane. They
 * only choose an edge, with ties going to the first; scalar code works out the hit. */
#ifndef GRAZE_CONCAVE_EDGE_LOOPS_H
#define GRAZE_CONCAVE_EDGE_LOOPS_H

#include "kernels/concave/tree.h"

/* The edges to try are placed as the outline's parts would be. */
typedef struct edge_query {
    const graze_outline *outline;
    real_pair offset, turn;
    tree_region region;   /* only a sweep reads its corridor */
    real_pair own_centre; /* a point of the region, of which `inside` tells */
    graze_real within;    /* an edge at this gap or more is not found */
    graze_real tolerance;
    bool wants_side, wants_ties;
} edge_query;

/* Two or more corners, each with the outward unit normal of the face that leaves it. */
typedef struct query_core {
    real_pair corner[MAX_CORNERS], normal[MAX_CORNERS];
    uint32_t corners;
} query_core;

typedef struct nearest_edge {
    graze_real gap; /* below zero, it is the depth of the edge in the core */
    uint32_t edge;
    bool found, inside;
    bool tied; /* for a point, another edge is as near */
} nearest_edge;

/* Where a circle that runs along a unit `way` first meets an edge from outside. */
typedef struct first_edge {
    graze_real distance;
    uint32_t edge;
    bool found;
    bool at_start;     /* it meets the point at which the edge starts */
    bool starts_clear; /* its centre is outside, and no edge is `within` */
} first_edge;

typedef struct edge_loops {
    void (*nearest_to_point)(const edge_query *query, const real_pair *point, nearest_edge *out);
    void (*nearest_to_core)(const edge_query *query, const query_core *core, nearest_edge *out);
    void (*first_on_way)(const edge_query *query, const real_pair *from, const real_pair *way,
                         graze_real radius, first_edge *out);
} edge_loops;

#endif
