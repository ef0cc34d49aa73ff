/* What differs between compilers: fusing, inlining, bit scans and prefetch. */
#ifndef GRAZE_SUPPORT_COMPILER_H
#define GRAZE_SUPPORT_COMPILER_H

/* Fused multiply-add rounds differently. Where /arch allows it, MSVC before 2022 and clang-cl fuse
 * whatever their flags say. gcc ignores both pragmas, and is given -ffp-contract=off. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef _MSC_VER
#include <intrin.h>
#endif

/* For kernels and the loops that take them as arguments, which are slow unless they merge. A build
 * sets GRAZE_NO_MERGING for a sanitizer, with which that takes five times as long to compile, and
 * for gcc's -Og, with which it fails. Unless it is optimizing for size, gcc gives merged kernels
 * frames of several KB, so a small stack goes without too. */
#if defined(GRAZE_SMALL_STACK) && !defined(__OPTIMIZE_SIZE__) && !defined(GRAZE_NO_MERGING)
#define GRAZE_NO_MERGING
#endif
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(GRAZE_NO_MERGING)
#define KERNEL static inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define KERNEL static __forceinline
#else
#define KERNEL static inline
#endif

/* For a long kernel with several callers, of which a build for size keeps one copy. */
#ifdef __OPTIMIZE_SIZE__
#define LONG_KERNEL static inline
enum { OPTIMIZES_SPEED = false };
#else
#define LONG_KERNEL KERNEL
enum { OPTIMIZES_SPEED = true };
#endif

#ifdef __GNUC__
#define NEVER_INLINE __attribute__((noinline))
#elif defined(_MSC_VER)
#define NEVER_INLINE __declspec(noinline)
#else
#define NEVER_INLINE
#endif

/* For a function whose locals would otherwise stay on the stack through its caller's later calls.
 */
#define OWN_FRAME static NEVER_INLINE

#if defined(__GNUC__) || defined(__clang__)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#else
#define UNLIKELY(condition) (condition)
#endif

/* For what the caller has made sure of, so that the other case is not compiled. */
#if defined(__GNUC__) || defined(__clang__)
#define ASSUME(condition) ((condition) ? (void)0 : __builtin_unreachable())
#else
#define ASSUME(condition) ((void)0)
#endif

/* Goes before a short, hot loop. */
#if defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) && !defined(GRAZE_NO_MERGING)
#define PRAGMA(words) _Pragma(#words)
#define UNROLLED(times) PRAGMA(GCC unroll times)
#else
#define UNROLLED(times)
#endif

/* The number of the lowest set bit; there must be one. */
KERNEL uint32_t lowest_bit(uint32_t bits)
{
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzl(bits);
#elif defined(_MSC_VER)
    unsigned long bit;
    _BitScanForward(&bit, bits);
    return bit;
#else
    uint32_t bit = 0;
    while (!(bits >> bit & 1)) bit++;
    return bit;
#endif
}

KERNEL uint32_t take_lowest_bit(uint32_t *bits)
{
    const uint32_t bit = lowest_bit(*bits);
    *bits &= *bits - 1;
    return bit;
}

/* A word with so many set, or all. */
KERNEL uint32_t lowest_bits(uint32_t count)
{
    return count < 32 ? ((uint32_t)1 << count) - 1 : UINT32_MAX;
}

/* One past the highest set bit, or 0. */
KERNEL uint32_t bit_length(uint32_t bits)
{
#ifdef __GNUC__
    return bits ? (uint32_t)(8 * sizeof(long)) - (uint32_t)__builtin_clzl(bits) : 0;
#elif defined(_MSC_VER)
    unsigned long bit;
    return _BitScanReverse(&bit, bits) ? bit + 1 : 0;
#else
    uint32_t length = 0;
    for (; bits; bits >>= 1) length++;
    return length;
#endif
}

/* For data beyond the L2 cache, read in more streams or jumps than the processor foresees. The
 * address is only a hint, and need not be valid. */
KERNEL void prefetch(const void *base, size_t offset)
{
#if defined(__GNUC__) && !defined(GRAZE_SMALL_STACK)
    __builtin_prefetch(
        (const void *)((uintptr_t)base + offset)); // NOLINT(performance-no-int-to-ptr)
#elif defined(_M_X64) && !defined(GRAZE_SMALL_STACK)
    _mm_prefetch((const char *)((uintptr_t)base + offset), _MM_HINT_T0);
#else
    (void)base, (void)offset;
#endif
}

KERNEL uint32_t lesser(uint32_t a, uint32_t b) { return a < b ? a : b; }
KERNEL uint32_t greater(uint32_t a, uint32_t b) { return a > b ? a : b; }

#endif
