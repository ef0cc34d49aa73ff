/* Checks of what a caller gives, and of the library's own reasoning. */
#ifndef GRAZE_SUPPORT_CHECKS_H
#define GRAZE_SUPPORT_CHECKS_H

#include "graze/base.h"
#include "kernels/support/float_mode.h"

/* Returns from the caller with any status but GRAZE_OK. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        graze_status tried = (call);                                                               \
        if (tried != GRAZE_OK) return tried;                                                       \
    } while (0)

/* Only debug and sanitizer builds check these, so a release never prints or aborts. */
#ifdef GRAZE_ASSERTIONS
#include <assert.h>
#define ASSERT(condition) assert(condition)
#else
#define ASSERT(condition) ((void)sizeof(condition))
#endif

KERNEL bool words_are_zero(const uint32_t *words, size_t bytes)
{
    uint32_t any = 0;
    for (size_t k = 0; k < bytes / sizeof *words; k++) any |= words[k];
    return any == 0;
}

#define RESERVED_IS_ZERO(owner) words_are_zero((owner)->reserved, sizeof(owner)->reserved)

#define RESERVED_FLAGS_ARE_ZERO(owner)                                                             \
    (!((owner)->reserved_flags[0] | (owner)->reserved_flags[1] |                                   \
       (owner)->reserved_flags[sizeof(owner)->reserved_flags - 1]))

KERNEL bool real_is_finite(graze_real a) { return a >= -GRAZE_REAL_MAX && a <= GRAZE_REAL_MAX; }

KERNEL bool real_is_amount(graze_real a) { return a >= 0 && a <= GRAZE_REAL_MAX; }

KERNEL bool reals_are_finite(graze_real a, graze_real b)
{
    return real_is_finite(a) && real_is_finite(b);
}

/* The status of an output that has been written. */
#define STATUS_OF_OUTPUT(out) ((out)->total > (out)->count ? GRAZE_FULL : GRAZE_OK)

#endif
