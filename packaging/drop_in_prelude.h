/* What Meson's flags do for the library, done here in the source. */

/* Fused multiply-add rounds differently. gcc ignores the standard pragma. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER) && !defined(__clang__)
#pragma fp_contract(off)
#else
#pragma STDC FP_CONTRACT OFF
#endif

/* Inline functions that came from headers need not all be used. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wunused-function"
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
