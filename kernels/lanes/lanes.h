/* The vocabulary that kernels are written in: LANES values at a time, the same bits at any width.
 *
 *   num    a length or a coordinate: graze_real
 *   wide   a product of two nums: a float, or Q32.32
 *   unit   a fraction or part of a direction: a float, or Q2.30. It adds and compares as a num.
 *   ints   32-bit integers
 *   mask   a truth value
 *   shorts 16-bit integers, SHORT_LANES at a time; not at a width of 16
 *
 * scalar.h states what each primitive means, and the vector headers match it. A file that is not
 * compiled as a variant gets the scalar lanes, in which a num is a plain graze_real. */
#ifndef GRAZE_LANES_LANES_H
#define GRAZE_LANES_LANES_H

#include "graze/real.h"
#include "kernels/support/compiler.h"

#ifndef GRAZE_VARIANT
#define GRAZE_VARIANT scalar
#endif

/* VARIANT(name) is name_avx2 in the avx2 variant. */
#define VARIANT(name) VARIANT_EXPAND(name, GRAZE_VARIANT)
#define VARIANT_EXPAND(name, backend) VARIANT_JOIN(name, backend)
#define VARIANT_JOIN(name, backend) name##_##backend

#define LANES_scalar 1
#define LANES_sse2 4
#define LANES_neon 4
#define LANES_wasm 4
#define LANES_avx2 8
#define LANES_avx512 16

#define LANES VARIANT(LANES)

#if LANES == 16
#include "kernels/lanes/v512.h"
#elif LANES == 8
#include "kernels/lanes/v256.h"
#elif LANES == 4
#include "kernels/lanes/v128.h"
#else
#include "kernels/lanes/scalar.h"
#endif

#ifdef GRAZE_FIXED
#include "kernels/lanes/fixed.h"
#else
#include "kernels/lanes/floating.h"
#endif

/* For an array that vectors are stored to: one that straddles cache lines takes twice as long. */
#define LANE_ALIGNED _Alignas(4 * LANES)

KERNEL num num_zero(void) { return num_splat(0); }
KERNEL mask num_gt(num a, num b) { return num_lt(b, a); }
KERNEL mask num_ge(num a, num b) { return num_le(b, a); }

/* Where a mask is as wide as a number, this is cheaper than a select. */
KERNEL num num_or_zero(mask m, num a)
{
#if LANES == 8
    return mask_and(m, a);
#else
    return num_select(m, a, num_zero());
#endif
}

KERNEL mask num_is_number(num a) { return num_eq(a, a); }
KERNEL wide num_square(num a) { return num_mul(a, a); }
/* A NaN comes out as `low`. */
KERNEL num num_clamp(num a, num low, num high) { return num_min(num_max(a, low), high); }

/* a < b, where equality counts too if `touching`. */
KERNEL mask num_below(num a, num b, bool touching)
{
    return touching ? num_le(a, b) : num_lt(a, b);
}

KERNEL mask wide_below(wide a, wide b, bool touching)
{
    return touching ? wide_le(a, b) : wide_lt(a, b);
}

KERNEL bool mask_any(mask m) { return mask_bits(m) != 0; }
KERNEL mask mask_and3(mask a, mask b, mask c) { return mask_and(mask_and(a, b), c); }
KERNEL mask mask_splat(bool value) { return ints_eq(ints_splat(value), ints_splat(1)); }
KERNEL mask mask_not(mask m) { return mask_and_not(mask_splat(true), m); }
KERNEL mask mask_select(mask m, mask yes, mask no)
{
    return mask_or(mask_and(m, yes), mask_and_not(no, m));
}

/* Both, where the first all but always holds. To one lane, a branch then costs less than a bit. */
KERNEL mask mask_given(mask usual, mask m)
{
    if (LANES > 1) return mask_and(usual, m);
    return UNLIKELY(!mask_any(usual)) ? usual : m;
}

/* The first `count` lanes. */
KERNEL mask mask_first(uint32_t count) { return ints_lt(ints_iota(), ints_splat(count)); }

KERNEL ints ints_from(uint32_t first) { return ints_add(ints_splat(first), ints_iota()); }

KERNEL uint32_t greatest_int(ints a)
{
    uint32_t lane[LANES];
    ints_store(lane, a);
    for (int k = 1; k < LANES; k++) lane[0] = greater(lane[k], lane[0]);
    return lane[0];
}

KERNEL graze_real greatest_lane(num a)
{
    graze_real lane[LANES];
    num_store(lane, a);
    for (int k = 1; k < LANES; k++) lane[0] = lane[k] > lane[0] ? lane[k] : lane[0];
    return lane[0];
}

/* For a value that is used twice. gcc would load it twice, which is slow while it is on its way
 * from the L2 cache. */
KERNEL num num_load_once(const graze_real *from)
{
    num value = num_load(from);
#if LANES >= 8 && defined(__GNUC__) && !defined(__clang__)
    __asm__("" : "+v"(value));
#endif
    return value;
}

/* Loads and stores that stay within the `left` values that a column has left, at least one.
 * They go through a copy, as emulated masked loads read past the end. Missing lanes are zero. */

KERNEL num num_load_some(const graze_real *from, uint32_t left)
{
    if (LANES == 1 || left >= LANES) return num_load(from);
    graze_real tail[LANES] = {0};
    memcpy(tail, from, left * sizeof *from);
    return num_load(tail);
}

/* From a row of a column that may be NULL. */
KERNEL num num_load_or_zero(const graze_real *column, uint32_t row, uint32_t left)
{
    return column ? num_load_some(column + row, left) : num_zero();
}

KERNEL ints ints_load_some(const uint32_t *from, uint32_t left)
{
    if (LANES == 1 || left >= LANES) return ints_load(from);
    uint32_t tail[LANES] = {0};
    memcpy(tail, from, left * sizeof *from);
    return ints_load(tail);
}

KERNEL ints ints_load_some_bytes(const uint8_t *from, uint32_t left)
{
    if (LANES == 1 || left >= LANES) return ints_load_bytes(from);
    uint8_t tail[LANES] = {0};
    memcpy(tail, from, left);
    return ints_load_bytes(tail);
}

KERNEL void num_store_some(graze_real *to, uint32_t left, num value)
{
    if (LANES == 1 || left >= LANES) {
        num_store(to, value);
        return;
    }
    graze_real tail[LANES];
    num_store(tail, value);
    memcpy(to, tail, left * sizeof *to);
}

KERNEL void ints_store_some(uint32_t *to, uint32_t left, ints value)
{
    if (LANES == 1 || left >= LANES) {
        ints_store(to, value);
        return;
    }
    uint32_t tail[LANES];
    ints_store(tail, value);
    memcpy(to, tail, left * sizeof *to);
}

#endif
