/* A closed ring of the caller's points, and the steps that make an outline of it. */
#ifndef GRAZE_OUTLINE_RING_H
#define GRAZE_OUTLINE_RING_H

#include "kernels/concave/orientation.h"
#include "kernels/convex/core.h"

/* Point k is offset + scale x (x[k x stride], y[k x stride]). */
typedef struct point_source {
    const graze_real *x, *y;
    uint32_t count, stride;
    vec2 scale, offset;
} point_source;

static inline vec2 source_point(const point_source *points, uint32_t k)
{
    return (vec2){
        num_add(points->offset.x, num_times(points->scale.x, points->x[k * points->stride])),
        num_add(points->offset.y, num_times(points->scale.y, points->y[k * points->stride]))};
}

/* As graze_outline_init. */
graze_status gz_make_outline(void *memory, size_t size, const point_source *points,
                             const graze_outline **outline);

/* Points are dropped and welded by bits, so that nothing is written until the ring proves good. */
typedef struct point_ring {
    const point_source *given;
    uint32_t count;
    bool keeps_junctions, touches_itself;
    num weld_reach; /* a point that is welded stands at the lowest one this near */
    uint32_t kept[GRAZE_MAX_OUTLINE_POINTS / 32], welded[GRAZE_MAX_OUTLINE_POINTS / 32];
} point_ring;

vec2 gz_ring_point(const point_ring *ring, uint32_t k);

/* The nearest point that is kept, on one side of k. */
uint32_t gz_ring_step(const point_ring *ring, uint32_t k, bool forward);

typedef struct ring_walk {
    uint32_t at;
    bool forward;
} ring_walk;

/* From the least y and then x, turning left: the same however the ring was written. */
ring_walk gz_usual_walk(const point_ring *ring);

/* Takes all the points, with those within `weld_reach` of each other as one, and drops those that
 * add nothing. With `keeps_junctions` it keeps any that it comes back to, so that no rounding can
 * part the two visits. False if the rest enclose no area. */
bool gz_fill_ring(point_ring *ring, const point_source *points, bool keeps_junctions,
                  num weld_reach);

/* ---- tangles.c ---- */

/* Fills a ring, and checks that it goes once round an area. */
graze_status gz_clean_ring(point_ring *ring, const point_source *points);

/* A place that is on no edge: a little way from `from` towards `to`, and far less to one side. */
typedef struct edge_side {
    vec2 from, to;
    bool left;
} edge_side;

/* What the edge from a to b adds to the winding number of such a place. */
int gz_winding_of_edge(vec2 a, vec2 b, const edge_side *place);

/* ---- split.c and trees.c ---- */

/* Cuts an outline's points into convex parts, at most two fewer than they, and gives their number:
 * 0 if it finds no way, as may be where an outline passes through itself at a point that it visits
 * three times. `links` is room for two values a point. */
uint32_t gz_split_outline(const graze_outline *outline, outline_part *parts, uint16_t *links);

/* Fills in both trees of an outline of many parts. */
void gz_bound_trees(graze_outline *outline);

#endif
