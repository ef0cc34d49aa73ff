/* The gap between any two convex cores. */
#ifndef GRAZE_DISTANCE_GJK_H
#define GRAZE_DISTANCE_GJK_H

#include "kernels/convex/core.h"
#include "kernels/distance/gap.h"

#define gz_cores_gap VARIANT(gz_cores_gap)

/* It reads no normals or bounds. It may stop once the surfaces are farther apart than `within`. */
core_gap gz_cores_gap(const core_pair *pair, const num *within);

#endif
