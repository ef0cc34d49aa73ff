/* One pair of polygons has no other pairs to fill a vector with, so it puts a face in each lane.
 * That finds a separating axis, or else the few faces that can be the shortest way out, with no
 * branch on the number of corners. The general kernel then tries just those, and so gives the same
 * bits. */
#ifndef GRAZE_CONVEX_POLYGONS_H
#define GRAZE_CONVEX_POLYGONS_H

#include "kernels/convex/core.h"

/* A polygon's hull, placed as in a core. */
typedef struct hull_lanes {
    const graze_outline *outline;
    graze_real offset[2], turn[2];
    /* What the loop gives: each corner, and the normal of the face through it. */
    graze_real x[MAX_CORNERS], y[MAX_CORNERS], normal_x[MAX_CORNERS], normal_y[MAX_CORNERS];
} hull_lanes;

/* Gives a bit for each face to try, b's from bit 0 and a's from bit MAX_CORNERS; or 0 if one parts
 * them. */
typedef uint32_t (*face_filter)(hull_lanes *a, hull_lanes *b, bool touching);

#if LANES == 1
/* As gz_contact_convex, on a vector backend. */
bool gz_contact_polygons(const placed_shape *a, const placed_shape *b, bool touching,
                         uint32_t backend, shape_hit *hit);
#endif

#endif
