/* Products, quotients and roots in Q16.16, under the names of floating.h.
 *
 * A product is exact, in 64 bits. Narrowing one rounds to the nearest step, halves away from
 * zero, so that mirrored shapes give mirrored results. Quotients round toward zero and saturate.
 * Nothing here is undefined for any input. */
#ifndef GRAZE_LANES_FIXED_H
#define GRAZE_LANES_FIXED_H

typedef int64_t wide;
typedef num unit;

enum { NUM_BITS = 16, UNIT_BITS = 30 };

static inline uint64_t fixed_magnitude(int64_t a) { return a < 0 ? 0 - (uint64_t)a : (uint64_t)a; }

static inline num fixed_saturate(uint64_t magnitude, bool negative)
{
    num value = magnitude > INT32_MAX ? INT32_MAX : (num)magnitude;
    return negative ? -value : value;
}

KERNEL num fixed_rounded(int64_t a, int bits)
{
    return fixed_saturate((fixed_magnitude(a) + ((uint64_t)1 << (bits - 1))) >> bits, a < 0);
}

/* A build for size would otherwise have a copy in every file. */
num gz_fixed_rounded(int64_t a, int bits);

KERNEL num fixed_narrow(int64_t a, int bits)
{
    return OPTIMIZES_SPEED ? fixed_rounded(a, bits) : gz_fixed_rounded(a, bits);
}

KERNEL wide num_mul(num a, num b) { return (int64_t)a * b; }
KERNEL num num_half(num a) { return a / 2; }
KERNEL num num_clean(num a) { return a; }
KERNEL ints num_truncate(num a) { return (ints)(a / 65536); }
KERNEL num num_from_ints(ints a) { return graze_real_from_int((int32_t)a); }

KERNEL wide wide_zero(void) { return 0; }
KERNEL wide wide_add(wide a, wide b) { return (wide)((uint64_t)a + (uint64_t)b); }
KERNEL wide wide_sub(wide a, wide b) { return (wide)((uint64_t)a - (uint64_t)b); }
KERNEL wide wide_abs(wide a) { return (wide)fixed_magnitude(a); }
KERNEL wide wide_min(wide a, wide b) { return a < b ? a : b; }
KERNEL wide wide_max(wide a, wide b) { return a > b ? a : b; }
KERNEL mask wide_lt(wide a, wide b) { return a < b; }
KERNEL mask wide_le(wide a, wide b) { return a <= b; }
KERNEL wide wide_select(mask m, wide yes, wide no) { return m ? yes : no; }
KERNEL num num_times_sign(num a, wide sign) { return sign < 0 ? num_neg(a) : a; }
KERNEL wide wide_from_num(num a) { return (int64_t)a * 65536; }
KERNEL num wide_to_num(wide a) { return fixed_narrow(a, NUM_BITS); }
KERNEL mask wide_is_negligible(wide square) { return square == 0; }

/* These loop or divide, so a call costs them little, and a small machine keeps one copy. */
#define wide_div gz_wide_div
#define wide_sqrt gz_wide_sqrt
#define unit_ratio_of_wides gz_unit_ratio_of_wides
#define num_rescale gz_num_rescale

num wide_div(wide a, num b);
num wide_sqrt(wide a);
unit unit_ratio_of_wides(wide a, wide b);
void num_rescale(num *x, num *y);

#define UNIT_ONE ((unit)1 << UNIT_BITS)

/* One lane never reads it. */
KERNEL graze_real no_unit(void) { return 0; }

KERNEL unit unit_one(void) { return UNIT_ONE; }
KERNEL unit unit_ratio(num a, num b) { return wide_div(num_mul(a, unit_one()), b); }
KERNEL num num_scale(num a, unit by) { return fixed_narrow(num_mul(a, by), UNIT_BITS); }
KERNEL num unit_to_num(unit a) { return fixed_narrow(a, UNIT_BITS - NUM_BITS); }
KERNEL num unit_to_num_down(unit a) { return a / (1 << (UNIT_BITS - NUM_BITS)); }

KERNEL unit unit_from_num(num a)
{
    return fixed_saturate(fixed_magnitude(a) << (UNIT_BITS - NUM_BITS), a < 0);
}

/* Cells per step of a num, in Q0.32. */
typedef uint32_t cell_scale;

KERNEL cell_scale cells_per_unit(graze_real cell_size)
{
    return cell_size > 1 ? UINT32_MAX / (uint32_t)cell_size : UINT32_MAX;
}

KERNEL graze_real cell_size_of(cell_scale per_unit)
{
    return per_unit > 2 ? (graze_real)(UINT32_MAX / per_unit) : GRAZE_REAL_MAX;
}

KERNEL graze_real cell_start(uint32_t cell, graze_real origin, cell_scale per_unit)
{
    int64_t start = origin + ((int64_t)cell << 32) / greater(per_unit, 1);
    return start < GRAZE_REAL_MAX ? (graze_real)start : GRAZE_REAL_MAX;
}

KERNEL ints num_cell(num a, graze_real origin, cell_scale per_unit, uint32_t last)
{
    if (a <= origin) return 0;
    uint32_t cell = (uint32_t)((uint64_t)((uint32_t)a - (uint32_t)origin) * per_unit >> 32);
    return cell < last ? cell : last;
}

#endif
