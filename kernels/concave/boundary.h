/* The boundary of an outline of many parts: its edges, less any cuts. */
#ifndef GRAZE_CONCAVE_BOUNDARY_H
#define GRAZE_CONCAVE_BOUNDARY_H

#include "kernels/shape/outline.h"

/* Some of an edge, between two points of the outline that lie on it. */
typedef struct edge_stretch {
    uint32_t edge, from, to;
} edge_stretch;

KERNEL edge_stretch whole_edge(uint32_t edge) { return (edge_stretch){edge, edge, edge + 1}; }
KERNEL edge_stretch start_of_edge(uint32_t edge) { return (edge_stretch){edge, edge, edge}; }

/* Moves on to the next stretch of its edge that has the outside on one side, or gives false. */
bool gz_next_stretch(const graze_outline *outline, edge_stretch *stretch);

static inline bool edge_is_cut(const graze_outline *outline, uint32_t edge)
{
    edge_stretch first = start_of_edge(edge);
    return outline->touches_itself && !gz_next_stretch(outline, &first);
}

#endif
