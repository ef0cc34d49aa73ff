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
    PAIRING_POLYGON_DISC,
    PAIRING_CAPSULES,
    PAIRING_CAPSULE_BOX,
    PAIRING_CAPSULE_HULL,
    PAIRING_ROTATED_BOXES,
    PAIRING_HULLS,
    PAIRING_CONVEX, /* any two convex kinds, by the general kernel */
    PAIRING_WITH_SPRITE,
    PAIRING_SPRITES,
    PAIRING_COUNT
} pairing;

/* Both kinds must be below KIND_LIMIT. */
extern const uint8_t gz_pairing_of[KIND_LIMIT][KIND_LIMIT];

/* The pairing, and then its overlap, contact and sweep. */
#define BASIC_FORMULAS(X)                                                                          \
    X(PAIRING_BOXES, overlap_boxes, contact_boxes, sweep_boxes)                                    \
    X(PAIRING_CIRCLES, overlap_circles, contact_circles, sweep_circles)                            \
    X(PAIRING_ROUNDED, overlap_rounded, contact_rounded, sweep_rounded)

/* The pairing, its shortcut for overlap and contact, and that for a sweep. */
#ifdef GRAZE_NO_CONVEX
#define CONVEX_FORMULAS(X)
#else
#define CONVEX_FORMULAS(X)                                                                         \
    X(PAIRING_DISC_CAPSULE, meet_disc_capsule, sweep_disc_capsule)                                 \
    X(PAIRING_CAPSULE_DISC, meet_capsule_disc, sweep_disc_capsule)                                 \
    X(PAIRING_RAY_SEGMENT, meet_convex, cast_ray_at_segment)                                       \
    X(PAIRING_SEGMENT_RAY, meet_convex, sweep_segment_ray)                                         \
    X(PAIRING_DISC_BOX, meet_disc_box, sweep_disc_box)                                             \
    X(PAIRING_BOX_DISC, meet_box_disc, sweep_disc_box)                                             \
    X(PAIRING_DISC_POLYGON, gz_disc_meets_polygon, sweep_disc_polygon)                             \
    X(PAIRING_POLYGON_DISC, meet_polygon_disc, sweep_disc_polygon)                                 \
    X(PAIRING_CAPSULES, capsules_meet, sweep_convex)                                               \
    X(PAIRING_CAPSULE_BOX, meet_capsule_box, sweep_convex)                                         \
    X(PAIRING_CAPSULE_HULL, meet_capsule_hull, sweep_convex)                                       \
    X(PAIRING_ROTATED_BOXES, meet_rotated_boxes, sweep_rotated_boxes)                              \
    X(PAIRING_HULLS, meet_hulls, sweep_convex)                                                     \
    X(PAIRING_CONVEX, meet_convex, sweep_convex)
#endif

/* Each formula as a function of its own, for one vector of pairs. It sets the lanes that hit, and
 * the rest of `m` if its verb gives hits. It gives the lanes that it leaves to PAIRING_CONVEX. */
typedef mask pair_kernel(const placed_shape *a, const placed_shape *b, bool touching, shape_hit *m);

extern pair_kernel *const VARIANT(gz_pair_kernels)[PAIRING_COUNT][VERB_COUNT];

KERNEL pair_kernel *general_kernel(uint32_t verb)
{
    return VARIANT(gz_pair_kernels)[PAIRING_CONVEX][verb];
}

typedef void batch_kernel(const test_batch *batch, batch_results *out);

/* The kernels of one backend. Where one is NULL, the rows are tested a pair at a time. */
typedef struct batch_kernels {
    batch_kernel *test[PAIRING_COUNT][VERB_COUNT];
} batch_kernels;

#endif
