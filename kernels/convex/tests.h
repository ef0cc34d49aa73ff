/* The general tests, for any pair with a segment, a capsule, a rotated box or a polygon. An outline
 * of many parts stands as its bounds here, which rules out most pairs; concave/ decides the rest.
 */
#ifndef GRAZE_CONVEX_TESTS_H
#define GRAZE_CONVEX_TESTS_H

#include "kernels/convex/core.h"

#define gz_overlap_convex VARIANT(gz_overlap_convex)
#define gz_contains_convex VARIANT(gz_contains_convex)
#define gz_contact_convex VARIANT(gz_contact_convex)
#define gz_sweep_convex VARIANT(gz_sweep_convex)
#define gz_convex_bounds VARIANT(gz_convex_bounds)

mask gz_overlap_convex(const placed_shape *a, const placed_shape *b, bool touching);
mask gz_contains_convex(const placed_shape *a, const placed_shape *b, bool touching);
shape_hit gz_contact_convex(const placed_shape *a, const placed_shape *b, bool touching);
shape_hit gz_sweep_convex(const placed_shape *a, const placed_shape *b, bool touching);

/* Where it stands, not yet padded; empty for a bad shape. */
box2 gz_convex_bounds(const placed_shape *shape);

#endif
