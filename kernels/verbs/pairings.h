/* The table of pairings: which kernels test one kind against another. */
#ifndef GRAZE_VERBS_PAIRINGS_H
#define GRAZE_VERBS_PAIRINGS_H

#include "kernels/shape/batch.h"

typedef enum pairing {
    NO_PAIRING, /* a gap in a set, or a kind that the build leaves out: always a miss */
    PAIRING_BOXES,
    PAIRING_CIRCLES,
    PAIRING_ROUNDED,
    PAIRING_CONVEX,
    PAIRING_WITH_SPRITE,
    PAIRING_SPRITES,
    PAIRING_COUNT
} pairing;

/* Both kinds must be below KIND_LIMIT. */
extern const uint8_t gz_pairing_of[KIND_LIMIT][KIND_LIMIT];

typedef void batch_kernel(const test_batch *batch, batch_results *out);

/* The kernels of one backend. Where one is NULL, the rows are tested a pair at a time. */
typedef struct batch_kernels {
    batch_kernel *test[PAIRING_COUNT][VERB_COUNT];
} batch_kernels;

#if LANES == 1
/* The same formulas on one lane, for the pairings that have no sprite. `hit` is for the verbs that
 * give one. */
typedef bool pair_kernel(const placed_shape *a, const placed_shape *b, bool touching,
                         shape_hit *hit);
extern pair_kernel *const gz_pair_kernels[PAIRING_COUNT][VERB_COUNT];
#endif

#endif
