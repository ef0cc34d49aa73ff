/* The edges of a few outlines that are near a region of each, by a breadth-first walk of the trees.
 *
 * Going down one tree at a time, the processor guesses wrong at every level how many members are
 * near. Here a level is one loop over the queue that the level above filled for all outlines. */
#ifndef GRAZE_CONCAVE_NEAR_EDGES_H
#define GRAZE_CONCAVE_NEAR_EDGES_H

#include "kernels/concave/tree.h"
#include "kernels/support/backend.h"

enum { WALK_ROWS = MAX_LANES < 8 ? MAX_LANES : 8 };

/* A node is a row, and below that the number of an edge or of a run. */
enum { NODE_BITS = 16, NODE_MASK = (1 << NODE_BITS) - 1, MOST_NODES = TREE_FAN + 3 * WALK_ROWS };

typedef struct node_queue {
    uint32_t count, node[MOST_NODES];
} node_queue;

/* An outline, a tree_region and a point of it, a row to a lane. They are of the caller's width, so
 * that scalar code can use a vector backend's walk. */
typedef struct walk_aim {
    const void *const *outlines;
    const graze_real *region, *centre;
    size_t width;
} walk_aim;

typedef struct edge_walk {
    walk_aim aim;
    uint32_t rows; /* a bit for each to walk */
    bool has_corridor, wants_side;
    /* Called with each queue of edges. Those of one row come in order. */
    void (*visit)(struct edge_walk *walk);

    node_queue leaf_runs, edge_runs, edges;
    /* An odd number of bits are set where the centre is inside, if its side is wanted. */
    uint32_t crossings[WALK_ROWS];
} edge_walk;

typedef void (*edge_walker)(edge_walk *walk);

extern const edge_walker VARIANT(gz_edge_walker);

#endif
