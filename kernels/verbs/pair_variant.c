/* A function for each formula, for one backend. A call then has the stack frame of just that one.
 */
#include "kernels/verbs/pairings.h"

#define PAIR_KERNEL(name, answer)                                                                  \
    static mask name(const placed_shape *a, const placed_shape *b, bool touching, shape_hit *hit)  \
    {                                                                                              \
        return answer;                                                                             \
    }

#define PAIR_KERNELS(id, overlap, contains, contact, sweep)                                        \
    PAIR_KERNEL(overlap_pair_##id, ((void)hit, overlap(a, b, touching)))                           \
    PAIR_KERNEL(contains_pair_##id, ((void)hit, contains(a, b, touching)))                         \
    PAIR_KERNEL(contact_pair_##id, (*hit = contact(a, b, touching), hit->hit))                     \
    PAIR_KERNEL(sweep_pair_##id, (*hit = sweep(a, b, touching), hit->hit))

#define PAIR_ROW(id, ...)                                                                          \
    [id] = {overlap_pair_##id, contains_pair_##id, contact_pair_##id, sweep_pair_##id},

/* A vector backend has loops for the basic formulas, and so never calls them. */
#if LANES == 1
#define CALLED_FORMULAS FORMULAS
#else
#define CALLED_FORMULAS CONVEX_FORMULAS
#endif

CALLED_FORMULAS(PAIR_KERNELS)

pair_kernel *const VARIANT(gz_pair_kernels)[PAIRING_COUNT][VERB_COUNT] = {
    [NO_PAIRING] = {NULL}, CALLED_FORMULAS(PAIR_ROW)};
