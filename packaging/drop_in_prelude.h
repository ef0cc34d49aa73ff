/* What Meson's flags do for the library, done here in the source. */

/* Fused multiply-add rounds differently. gcc ignores the standard pragma, and the vectorizer of
 * gcc 12 ignores gcc's own. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("fp-contract=off", "no-tree-loop-vectorize", "no-tree-slp-vectorize")
#elif defined(_MSC_VER) && !defined(__clang__)
#pragma fp_contract(off)
#else
#pragma STDC FP_CONTRACT OFF
#endif

/* False alarms that come of joining the files: inline functions from headers need not all be used,
 * and gcc inlines across them further than it follows their conditions. */
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wunused-function"
#elif defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#include "graze.h"

#include <limits.h>

#if INT_MAX < 0x7FFFFFFF
#error "Graze needs a 32-bit int, which 8-bit and 16-bit boards lack"
#endif

#if !defined(GRAZE_SMALL_STACK) && !defined(GRAZE_LARGE_STACK) && !defined(__linux__) &&           \
    !defined(__FreeBSD__) && !defined(__APPLE__) && !defined(_WIN32) && !defined(__wasm__)
#define GRAZE_SMALL_STACK
#endif
