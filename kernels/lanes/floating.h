/* Products, quotients and roots in floats. fixed.h has the same names. */
#ifndef GRAZE_LANES_FLOATING_H
#define GRAZE_LANES_FLOATING_H

#include <float.h>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || defined(__ASSOCIATIVE_MATH__) ||              \
    defined(__RECIPROCAL_MATH__) || defined(__NO_SIGNED_ZEROS__) ||                                \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Graze gives the same bits everywhere, which fast-math does not: compile it without"
#endif
#if defined(FLT_EVAL_METHOD) && FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error                                                                                             \
    "Graze gives the same bits everywhere, which x87 arithmetic does not: use -msse2 -mfpmath=sse"
#endif

typedef num wide;
typedef num unit;

KERNEL wide num_mul(num a, num b) { return float_mul(a, b); }
KERNEL num num_half(num a) { return float_mul(a, num_splat(0.5F)); }
/* As an output wants it: no NaN and no negative zero. */
KERNEL num num_clean(num a)
{
    return num_select(num_eq(a, a), num_add(a, num_splat(0)), num_splat(0));
}

/* Whole numbers are signed. Truncation is toward zero, and needs a value that fits. */
KERNEL ints num_truncate(num a) { return float_truncate(a); }
KERNEL num num_from_ints(ints a) { return float_from_ints(a); }

KERNEL wide wide_zero(void) { return num_splat(0); }
KERNEL wide wide_add(wide a, wide b) { return num_add(a, b); }
KERNEL wide wide_sub(wide a, wide b) { return num_sub(a, b); }
KERNEL wide wide_abs(wide a) { return num_abs(a); }
KERNEL wide wide_min(wide a, wide b) { return num_min(a, b); }
KERNEL wide wide_max(wide a, wide b) { return num_max(a, b); }
KERNEL mask wide_lt(wide a, wide b) { return num_lt(a, b); }
KERNEL mask wide_le(wide a, wide b) { return num_le(a, b); }
KERNEL wide wide_select(mask m, wide yes, wide no) { return num_select(m, yes, no); }
/* Negated where the sign is, which takes scalar code no branch. That of a zero may be either. */
KERNEL num num_times_sign(num a, wide sign) { return float_times_sign(a, sign); }
KERNEL wide wide_from_num(num a) { return a; }
KERNEL num wide_to_num(wide a) { return a; }
KERNEL num wide_div(wide a, num b) { return float_div(a, b); }
/* A negative square, which only rounding gives, has the root 0. */
KERNEL num wide_sqrt(wide a) { return float_sqrt(num_max(a, num_splat(0))); }
/* Whether a vector of this squared length has too few bits left to give a direction. */
KERNEL mask wide_is_negligible(wide square) { return num_lt(square, num_splat(0x1p-100F)); }

#define UNIT_ONE 1.0F

/* Fills out a vector: a NaN, so what is worked out from it loses every comparison. It is spelt out,
 * as not every C library's NAN is one. */
KERNEL graze_real no_unit(void)
{
    const union {
        uint32_t bits;
        float real;
    } quiet = {0x7FC00000};
    return quiet.real;
}

KERNEL unit unit_one(void) { return num_splat(UNIT_ONE); }
KERNEL unit unit_ratio(num a, num b) { return float_div(a, b); }
KERNEL unit unit_ratio_of_wides(wide a, wide b) { return float_div(a, b); }
/* A num or a unit, times a unit. */
KERNEL num num_scale(num a, unit by) { return float_mul(a, by); }
KERNEL unit unit_from_num(num a) { return a; }
KERNEL num unit_to_num(unit a) { return a; }
/* For a time, which must not pass the impact. */
KERNEL num unit_to_num_down(unit a) { return a; }

/* Scales x and y alike, to where their length neither overflows nor lacks bits. */
KERNEL void num_rescale(num *x, num *y) { (void)x, (void)y; }

/* The cell, 0 to `last`, that holds `a`: monotonic, and safe for any input. `per_unit` comes from
 * cells_per_unit, and `last` is below 2^24. */
typedef float cell_scale;

KERNEL cell_scale cells_per_unit(graze_real cell_size) { return 1 / cell_size; }

/* About how large the cells are, for drawing them. */
KERNEL graze_real cell_size_of(cell_scale per_unit) { return 1 / per_unit; }

/* Where a cell begins, to within rounding. */
KERNEL graze_real cell_start(uint32_t cell, graze_real origin, cell_scale per_unit)
{
    return origin + (float)(int32_t)cell / per_unit;
}

KERNEL ints num_cell(num a, graze_real origin, cell_scale per_unit, uint32_t last)
{
    num cells = float_mul(num_sub(a, num_splat(origin)), num_splat(per_unit));
    return float_truncate(num_min(num_max(cells, num_splat(0)), num_splat((float)(int32_t)last)));
}

#endif
