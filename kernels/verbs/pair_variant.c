/* A function for each formula, for one backend. A call then has the stack frame of just that one.
 */
#include "kernels/verbs/pairings.h"

#define PAIR_KERNEL(name, in_doubt)                                                                \
    static mask name(const placed_shape *a, const placed_shape *b, bool touching, shape_hit *m)    \
    {                                                                                              \
        return in_doubt;                                                                           \
    }

#define SURE_KERNEL(name, result, formula)                                                         \
    PAIR_KERNEL(name, ((result) = formula(a, b, touching), mask_splat(false)))

#define BASIC_KERNELS(id, overlap, contact, sweep)                                                 \
    SURE_KERNEL(overlap_pair_##id, m->hit, overlap)                                                \
    SURE_KERNEL(contact_pair_##id, *m, contact)                                                    \
    SURE_KERNEL(sweep_pair_##id, *m, sweep)

#define CONVEX_KERNELS(id, meet, sweep)                                                            \
    PAIR_KERNEL(overlap_pair_##id, meet(a, b, (shortcut_rules){touching, true}, m))                \
    PAIR_KERNEL(contact_pair_##id, meet(a, b, (shortcut_rules){touching, false}, m))               \
    PAIR_KERNEL(sweep_pair_##id, sweep(a, b, (shortcut_rules){touching, false}, m))

/* A vector backend has loops for the basic formulas, and so never calls them. */
#if LANES == 1
BASIC_FORMULAS(BASIC_KERNELS)
SURE_KERNEL(contains_basic_pair, m->hit, contains_basic)
#define BASIC_PAIR_ROW(id, ...)                                                                    \
    [id] = {overlap_pair_##id, contains_basic_pair, contact_pair_##id, sweep_pair_##id},
#else
#define BASIC_PAIR_ROW(...)
#endif

#ifndef GRAZE_NO_CONVEX
CONVEX_FORMULAS(CONVEX_KERNELS)
SURE_KERNEL(contains_convex_pair, m->hit, gz_contains_convex)
#define CONVEX_PAIR_ROW(id, ...)                                                                   \
    [id] = {overlap_pair_##id, contains_convex_pair, contact_pair_##id, sweep_pair_##id},
#endif

pair_kernel *const VARIANT(gz_pair_kernels)[PAIRING_COUNT][VERB_COUNT] = {
    [NO_PAIRING] = {NULL}, BASIC_FORMULAS(BASIC_PAIR_ROW) CONVEX_FORMULAS(CONVEX_PAIR_ROW)};
