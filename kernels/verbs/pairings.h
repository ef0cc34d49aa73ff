/* The table of pairings: which kernels test one kind against another. */
#ifndef GRAZE_VERBS_PAIRINGS_H
#define GRAZE_VERBS_PAIRINGS_H

#include "kernels/basic/contains.h"
#include "kernels/convex/formulas.h"
#include "kernels/rounded/rounded.h"
#include "kernels/shape/batch.h"

typedef enum pairing {
    NO_PAIRING, /* a gap in a set, or a kind that the build leaves out: always a miss */
    PAIRING_BOXES,
    PAIRING_CIRCLES,
    PAIRING_ROUNDED,
    PAIRING_DISC_CAPSULE,
    PAIRING_CAPSULE_DISC,
    PAIRING_RAY_SEGMENT,
    PAIRING_SEGMENT_RAY,
    PAIRING_DISC_BOX, /* a rotated one */
    PAIRING_BOX_DISC,
    PAIRING_DISC_POLYGON,
    PAIRING_CAPSULES,
    PAIRING_CAPSULE_HULL,
    PAIRING_ROTATED_BOXES,
    PAIRING_HULLS,
    PAIRING_CONVEX,
    PAIRING_WITH_SPRITE,
    PAIRING_SPRITES,
    PAIRING_COUNT
} pairing;

/* Both kinds must be below KIND_LIMIT. */
extern const uint8_t gz_pairing_of[KIND_LIMIT][KIND_LIMIT];

/* The pairing, and then its overlap, contains, contact and sweep. */
#define BASIC_FORMULAS(X)                                                                          \
    X(PAIRING_BOXES, overlap_boxes, contains_basic, contact_boxes, sweep_boxes)                    \
    X(PAIRING_CIRCLES, overlap_circles, contains_basic, contact_circles, sweep_circles)            \
    X(PAIRING_ROUNDED, overlap_rounded, contains_basic, contact_rounded, sweep_rounded)

#ifdef GRAZE_NO_CONVEX
#define CONVEX_FORMULAS(X)
#else
#define CONVEX_FORMULAS(X)                                                                         \
    X(PAIRING_DISC_CAPSULE, overlap_disc_capsule, gz_contains_convex, contact_disc_capsule,        \
      sweep_disc_capsule)                                                                          \
    X(PAIRING_CAPSULE_DISC, overlap_capsule_disc, gz_contains_convex, contact_capsule_disc,        \
      sweep_disc_capsule)                                                                          \
    X(PAIRING_RAY_SEGMENT, gz_overlap_convex, gz_contains_convex, gz_contact_convex,               \
      sweep_ray_segment)                                                                           \
    X(PAIRING_SEGMENT_RAY, gz_overlap_convex, gz_contains_convex, gz_contact_convex,               \
      sweep_segment_ray)                                                                           \
    X(PAIRING_DISC_BOX, overlap_disc_box, gz_contains_convex, contact_disc_box, sweep_disc_box)    \
    X(PAIRING_BOX_DISC, overlap_box_disc, gz_contains_convex, contact_box_disc, sweep_disc_box)    \
    X(PAIRING_DISC_POLYGON, overlap_disc_polygon, gz_contains_convex, contact_disc_polygon,        \
      sweep_disc_polygon)                                                                          \
    X(PAIRING_CAPSULES, overlap_capsules, gz_contains_convex, contact_capsules, gz_sweep_convex)   \
    X(PAIRING_CAPSULE_HULL, overlap_capsule_hull, gz_contains_convex, contact_capsule_hull,        \
      gz_sweep_convex)                                                                             \
    X(PAIRING_ROTATED_BOXES, overlap_rotated_boxes, gz_contains_convex, contact_rotated_boxes,     \
      sweep_rotated_boxes)                                                                         \
    X(PAIRING_HULLS, overlap_hulls, gz_contains_convex, contact_hulls, gz_sweep_convex)            \
    X(PAIRING_CONVEX, gz_overlap_convex, gz_contains_convex, gz_contact_convex, gz_sweep_convex)
#endif

#define FORMULAS(X) BASIC_FORMULAS(X) CONVEX_FORMULAS(X)

/* Each formula as a function of its own, for one vector of pairs. It gives the lanes that hit, and
 * sets `hit` if its verb gives one. */
typedef mask pair_kernel(const placed_shape *a, const placed_shape *b, bool touching,
                         shape_hit *hit);

extern pair_kernel *const VARIANT(gz_pair_kernels)[PAIRING_COUNT][VERB_COUNT];

typedef void batch_kernel(const test_batch *batch, batch_results *out);

/* The kernels of one backend. Where one is NULL, the rows are tested a pair at a time. */
typedef struct batch_kernels {
    batch_kernel *test[PAIRING_COUNT][VERB_COUNT];
} batch_kernels;

#endif
