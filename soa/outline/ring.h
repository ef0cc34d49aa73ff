/* A closed ring of the caller's points, and the steps that make an outline of it. */
#ifndef GRAZE_OUTLINE_RING_H
#define GRAZE_OUTLINE_RING_H

#include "kernels/convex/core.h"

/* Points are dropped by clearing a bit, so that nothing is written until the ring proves good. */
typedef struct point_ring {
    const graze_real *x, *y;
    uint32_t given, count;
    uint32_t kept[GRAZE_MAX_OUTLINE_POINTS / 32];
} point_ring;

static inline vec2 ring_point(const point_ring *ring, uint32_t k)
{
    return (vec2){ring->x[k], ring->y[k]};
}

/* The nearest point that is kept, on one side of k. */
uint32_t gz_ring_step(const point_ring *ring, uint32_t k, bool forward);

typedef struct ring_walk {
    uint32_t at;
    bool forward;
} ring_walk;

/* From the least y and then x, turning left: the same however the ring was written. */
ring_walk gz_usual_walk(const point_ring *ring);

/* Drops the points that add nothing, and checks that the rest enclose one area. */
graze_status gz_clean_ring(point_ring *ring, const graze_real *x, const graze_real *y,
                           uint32_t count);

/* Exactly: 1 if the way through a, b and c turns left, -1 if right, and 0 if they are in line. */
int gz_orientation(vec2 a, vec2 b, vec2 c);

/* Cuts an outline's points into convex parts, at most two fewer than they, and gives their number.
 * `links` is room for two values a point. */
uint32_t gz_split_outline(const graze_outline *outline, outline_part *parts, uint16_t *links);

/* Fills in both trees of an outline of many parts. */
void gz_bound_trees(graze_outline *outline);

#endif
