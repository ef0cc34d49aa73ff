/* The point nearest to a wish that lies within some half-planes, by the incremental method of
 * linear programming in the plane. Push-outs solve for a move with it, and slides for a velocity.
 */
#ifndef GRAZE_SUPPORT_HALF_PLANES_H
#define GRAZE_SUPPORT_HALF_PLANES_H

#include "kernels/lanes/vec2.h"

/* The points p with p . normal >= offset. */
typedef struct half_plane {
    unit2 normal;
    num offset;
    unit2 give; /* the line along which it moves a wish to its edge; 0 is that of the normal */
} half_plane;

typedef struct plane_problem {
    const half_plane *planes;
    vec2 wish;
    num tolerance; /* how far outside a half-plane is still rounding */
    /* Two that face each other to within this sine leave no room, rather than some far away. */
    unit least_sine;
} plane_problem;

typedef struct plane_solution {
    vec2 point;
    ints edges; /* a bit for each of the two or fewer half-planes that hold it back */
} plane_solution;

#define gz_solve_on_edge VARIANT(gz_solve_on_edge)

/* Both are false if there is no such point. The first keeps to the edge of `last`, and within those
 * before it. The second keeps within the first `count` half-planes. */
mask gz_solve_on_edge(const plane_problem *problem, uint32_t last, plane_solution *out);
#if LANES == 1
bool gz_solve_planes(const plane_problem *problem, uint32_t count, plane_solution *out);
#endif

#endif
