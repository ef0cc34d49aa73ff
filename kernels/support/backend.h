/* Choosing a backend, and the tables that hold one entry for each. */
#ifndef GRAZE_SUPPORT_BACKEND_H
#define GRAZE_SUPPORT_BACKEND_H

#include "kernels/support/checks.h"
#include "kernels/support/cpu.h"

enum { BACKEND_LIMIT = GRAZE_BACKEND_WASM + 1 };

/* The most lanes of any backend in this build. Internal columns are padded by this much. */
#if defined(GRAZE_HAS_SSE2) || defined(GRAZE_HAS_NEON) || defined(GRAZE_HAS_WASM)
#define MAX_LANES 16
#else
#define MAX_LANES 1
#endif

/* Declares the tables that variants define as VARIANT(name), and `name`, indexed by backend. A
 * narrow variant's loops are short, and slower at 16 lanes, so there avx512 has the table of avx2.
 */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#if defined(GRAZE_HAS_SSE2)
#define X86_TABLES(type, name, widest)                                                             \
    extern const type name##_scalar, name##_sse2, name##_avx2, name##_avx512;                      \
    static const type *const name[] = {NULL, &name##_scalar, &name##_sse2, &name##_avx2,           \
                                       &name##_##widest}
#define BACKEND_TABLES(type, name) X86_TABLES(type, name, avx512)
#define NARROW_BACKEND_TABLES(type, name) X86_TABLES(type, name, avx2)
#elif defined(GRAZE_HAS_NEON)
#define BACKEND_TABLES(type, name)                                                                 \
    extern const type name##_scalar, name##_neon;                                                  \
    static const type *const name[] = {NULL, &name##_scalar, [GRAZE_BACKEND_NEON] = &name##_neon}
#elif defined(GRAZE_HAS_WASM)
#define BACKEND_TABLES(type, name)                                                                 \
    extern const type name##_scalar, name##_wasm;                                                  \
    static const type *const name[] = {NULL, &name##_scalar, [GRAZE_BACKEND_WASM] = &name##_wasm}
#else
#define BACKEND_TABLES(type, name)                                                                 \
    extern const type name##_scalar;                                                               \
    static const type *const name[] = {NULL, &name##_scalar}
#endif
#ifndef NARROW_BACKEND_TABLES
#define NARROW_BACKEND_TABLES BACKEND_TABLES
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

/* A bit for each backend that is built and can run. */
KERNEL uint32_t running_backends(void)
{
    uint32_t backends = 1U << GRAZE_BACKEND_SCALAR;
#if defined(GRAZE_HAS_SSE2)
    backends |= x86_backends();
#elif defined(GRAZE_HAS_NEON)
    backends |= 1U << GRAZE_BACKEND_NEON;
#elif defined(GRAZE_HAS_WASM)
    backends |= 1U << GRAZE_BACKEND_WASM;
#endif
    return backends;
}

KERNEL uint8_t best_backend(void) { return (uint8_t)(bit_length(running_backends()) - 1); }

/* Checks a caller's options, which must not be NULL. */
LONG_KERNEL graze_status check_options(const graze_options *options)
{
    if (!RESERVED_FLAGS_ARE_ZERO(options) || !RESERVED_IS_ZERO(options) ||
        options->backend >= BACKEND_LIMIT ||
        !(options->cell_size >= 0 && options->cell_size <= GRAZE_REAL_MAX))
        return GRAZE_BAD_VALUE;
    bool runs = !options->backend || running_backends() >> options->backend & 1;
    return runs ? GRAZE_OK : GRAZE_UNSUPPORTED;
}

/* The same for options that may be NULL, and copies them with the backend named. */
graze_status gz_resolve_options(const graze_options *options, graze_options *resolved);

#endif
