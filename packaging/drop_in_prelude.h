/* What Meson's flags do for the library, done here in the source. */

/* At -Og, which is ESP-IDF's default, gcc needs more stack and cannot merge the kernels. No macro
 * tells that level from the others, so a desktop gets the library's own, and a small machine -O2.
 */
#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#if __SIZEOF_POINTER__ == 8
#pragma GCC optimize("O3", "no-math-errno")
#else
#pragma GCC optimize("O2", "no-math-errno")
#endif
#endif

/* Fused multiply-add rounds differently. gcc ignores the standard pragma, which the other compilers
 * are given below, and the vectorizer of gcc 12 ignores gcc's own. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("fp-contract=off", "no-tree-loop-vectorize", "no-tree-slp-vectorize")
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

#ifdef GRAZE_SIMD
#if defined(GRAZE_FIXED)
#error "Fixed point is scalar only: choose one of GRAZE_FIXED and GRAZE_SIMD"
#elif defined(__x86_64__) || defined(_M_X64)
#define GRAZE_HAS_SSE2
#define GRAZE_FOUR_LANES sse2
#elif defined(__aarch64__) || defined(_M_ARM64)
#define GRAZE_HAS_NEON
#define GRAZE_FOUR_LANES neon
#elif defined(__wasm_simd128__)
#define GRAZE_HAS_WASM
#define GRAZE_FOUR_LANES wasm
#elif defined(__wasm__)
#error "The wasm backend needs its flag, for every file of Graze: -msimd128"
#endif
#endif
