/* How far apart shapes are, and where they are closest.
 *
 * `within` is the greatest distance of interest, past which a test leaves early. Pass
 * GRAZE_REAL_MAX for any distance. These calls ignore motion, layers and active flags, and read the
 * option `backend`.
 *
 * Errors: those of collide.h or pair.h, and GRAZE_BAD_VALUE if `within` is negative or a NaN. */
#ifndef GRAZE_DISTANCE_H
#define GRAZE_DISTANCE_H

#include "results.h"
#include "shapes.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The gaps between pairs, filled as results.h says. Shapes that touch or overlap have a distance of
 * 0, and both points are then one point that lies in both. A pair that is farther apart than
 * `within`, or has a bad shape, has the distance GRAZE_REAL_MAX and points of 0. */
typedef struct graze_gaps {
    uint32_t *a, *b;      /* the two shapes */
    graze_real *distance; /* between their surfaces */
    graze_real *ax, *ay;  /* the point of a that is closest to b */
    graze_real *bx, *by;  /* the point of b that is closest to that */
    void *reserved[3];
    uint32_t capacity, count;
    uint64_t total;
} graze_gaps;

/* The gap between one pair: a row of graze_gaps. */
typedef struct graze_gap {
    graze_real distance, ax, ay, bx, by;
    uint32_t reserved[3];
} graze_gap;

/* Measures shapes, paired as in collide.h. Without `list` there is a row for every test; with it, a
 * row for every pair that is no farther apart than `within`. */
GRAZE_API graze_status graze_distance(const graze_shapes *a, const graze_shapes *b,
                                      const graze_pairs *list, graze_real within,
                                      const graze_options *options, graze_gaps *out);

/* The same bits for one pair, which is given as in pair.h. */
GRAZE_API graze_status graze_shape_distance(const graze_shape *a, const graze_shape *b,
                                            const graze_assets *assets, graze_real within,
                                            const graze_options *options, graze_gap *gap);

#ifdef __cplusplus
}
#endif

#endif
