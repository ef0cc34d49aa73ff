/* One lane, in plain C. This is the definition of every primitive. */
#ifndef GRAZE_LANES_SCALAR_H
#define GRAZE_LANES_SCALAR_H

typedef graze_real num;
typedef uint32_t ints;
typedef uint32_t mask; /* 0 or 1 */

KERNEL mask mask_and(mask a, mask b) { return a & b; }
KERNEL mask mask_or(mask a, mask b) { return a | b; }
KERNEL mask mask_and_not(mask a, mask b) { return a & ~b; }
/* Lane i is bit i, both ways. */
KERNEL uint32_t mask_bits(mask m) { return m; }
KERNEL mask mask_from_bits(uint32_t bits) { return bits & 1; }
KERNEL uint32_t mask_count(mask m) { return m; }

KERNEL num num_splat(graze_real value) { return value; }
KERNEL num num_load(const graze_real *from) { return *from; }
KERNEL void num_store(graze_real *to, num value) { *to = value; }
KERNEL num num_gather(const graze_real *table, ints index) { return table[index]; }
/* The same by indices in memory, for which plain loads are faster than a gather instruction. */
KERNEL num gather_lanes(const graze_real *table, const uint32_t *at) { return table[*at]; }
/* For each lane, the lane of `a` that it names. */
KERNEL num num_pick(num a, ints lane) { return (void)lane, a; }
KERNEL mask num_lt(num a, num b) { return a < b; }
KERNEL mask num_le(num a, num b) { return a <= b; }
KERNEL mask num_eq(num a, num b) { return a == b; }
KERNEL num num_select(mask m, num yes, num no) { return m ? yes : no; }
/* With a NaN, or zeros of either sign, these give b. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && !defined(GRAZE_FIXED)
/* Beside a constant or another comparison, gcc would make a branch of each. */
#define SCALAR_EXTREME(instruction)                                                                \
    __asm__("%v" instruction " {%1, %d0|%d0, %1}" : "+x"(a) : "xm"(b))
KERNEL num num_min(num a, num b)
{
    SCALAR_EXTREME("minss");
    return a;
}
KERNEL num num_max(num a, num b)
{
    SCALAR_EXTREME("maxss");
    return a;
}
#else
KERNEL num num_min(num a, num b) { return a < b ? a : b; }
KERNEL num num_max(num a, num b) { return a > b ? a : b; }
#endif
/* The least lane, in all of them. None may be a NaN. */
KERNEL num num_splat_least(num a) { return a; }
/* Moves the chosen lanes to the front, in order. The other lanes hold anything. */
KERNEL num num_compress(mask m, num value) { return (void)m, value; }

#ifdef GRAZE_FIXED
/* Sums wrap, so that a shape out of range is merely wrong. */
KERNEL num num_add(num a, num b) { return (num)((uint32_t)a + (uint32_t)b); }
KERNEL num num_sub(num a, num b) { return (num)((uint32_t)a - (uint32_t)b); }
KERNEL num num_neg(num a) { return num_sub(0, a); }
KERNEL num num_abs(num a) { return a < 0 ? num_neg(a) : a; }
#else
#include <math.h>
KERNEL num num_add(num a, num b) { return a + b; }
KERNEL num num_sub(num a, num b) { return a - b; }
KERNEL num num_neg(num a) { return -a; }
KERNEL num num_abs(num a) { return fabsf(a); }
/* These serve floating.h alone. */
KERNEL num float_times_sign(num a, num b) { return a * copysignf(1, b); }
KERNEL num float_mul(num a, num b) { return a * b; }
KERNEL num float_div(num a, num b) { return a / b; }
KERNEL num float_sqrt(num a) { return sqrtf(a); }
KERNEL ints float_truncate(num a) { return (ints)(int32_t)a; }
KERNEL num float_from_ints(ints a) { return (float)(int32_t)a; }
#endif

KERNEL ints ints_splat(uint32_t value) { return value; }
/* Each lane's own number. */
KERNEL ints ints_iota(void) { return 0; }
KERNEL ints ints_load(const uint32_t *from) { return *from; }
KERNEL ints ints_load_bytes(const uint8_t *from) { return *from; }
KERNEL void ints_store(uint32_t *to, ints value) { *to = value; }
/* Of values below 256. */
KERNEL void ints_store_bytes(uint8_t *to, ints value) { *to = (uint8_t)value; }
KERNEL ints ints_gather(const uint32_t *table, ints index) { return table[index]; }
KERNEL ints ints_add(ints a, ints b) { return a + b; }
KERNEL ints ints_sub(ints a, ints b) { return a - b; }
KERNEL ints ints_mul(ints a, ints b) { return a * b; }
KERNEL ints ints_and(ints a, ints b) { return a & b; }
KERNEL ints ints_or(ints a, ints b) { return a | b; }
KERNEL ints ints_xor(ints a, ints b) { return a ^ b; }
/* Shifts are by 0 to 31, and fill with zeros. */
KERNEL ints ints_shift_left(ints a, uint32_t bits) { return a << bits; }
KERNEL ints ints_shift_right(ints a, uint32_t bits) { return a >> bits; }
KERNEL ints ints_shift_left_each(ints a, ints bits) { return a << bits; }
KERNEL ints ints_shift_right_each(ints a, ints bits) { return a >> bits; }
/* Order is signed. */
KERNEL mask ints_lt(ints a, ints b) { return (int32_t)a < (int32_t)b; }
KERNEL ints ints_min(ints a, ints b) { return ints_lt(a, b) ? a : b; }
KERNEL ints ints_max(ints a, ints b) { return ints_lt(a, b) ? b : a; }
KERNEL mask ints_eq(ints a, ints b) { return a == b; }
/* Whether a and b have no bit in common. */
KERNEL mask ints_disjoint(ints a, ints b) { return (a & b) == 0; }
KERNEL ints ints_select(mask m, ints yes, ints no) { return m ? yes : no; }
KERNEL ints ints_compress(mask m, ints value) { return (void)m, value; }
/* Compressing and counting, by a mask's bits. */
KERNEL ints ints_keep(uint32_t bits, ints value) { return (void)bits, value; }
KERNEL num num_keep(uint32_t bits, num value) { return (void)bits, value; }
KERNEL uint32_t lanes_in(uint32_t bits) { return bits; }
/* Each lane plus those before it, and the last lane in all. */
KERNEL ints ints_running_sum(ints a) { return a; }
KERNEL ints ints_splat_last(ints a) { return a; }

/* From LANES pairs of values to two columns. */
KERNEL void ints_load_pairs(const uint32_t *from, ints *first, ints *second)
{
    *first = from[0], *second = from[1];
}

/* And back; and from the pairs that `index` names. */
KERNEL void ints_store_pairs(uint32_t *to, ints first, ints second)
{
    to[0] = first, to[1] = second;
}

KERNEL void ints_gather_pairs(const uint32_t *from, const uint32_t *index, ints *first,
                              ints *second)
{
    ints_load_pairs(from + 2 * (size_t)*index, first, second);
}

KERNEL uint32_t ints_first_lane(ints a) { return a; }
/* The number of each lane's one set bit, which is not the highest of all. */
KERNEL ints ints_bit_number(ints bit) { return lowest_bit(bit); }

/* Doubles `bits`, and sets their lowest where m holds. */
KERNEL ints ints_shift_in(ints bits, mask m) { return 2 * bits + m; }

/* Whether neither of a's two high bytes exceeds b's. */
KERNEL mask high_bytes_are_within(ints a, ints b)
{
    return (a >> 24 <= b >> 24) & ((a & 0xFF0000) <= (b & 0xFF0000));
}

/* A vector holds twice as many shorts as ints. */
typedef uint32_t shorts;
enum { SHORT_LANES = 1 };

KERNEL shorts shorts_splat(uint32_t value) { return value; }
KERNEL shorts shorts_load(const uint16_t *from) { return *from; }
KERNEL void shorts_store(uint16_t *to, shorts value) { *to = (uint16_t)value; }
KERNEL shorts shorts_or(shorts a, shorts b) { return a | b; }
KERNEL shorts shorts_xor(shorts a, shorts b) { return a ^ b; }
KERNEL shorts shorts_swap_bytes(shorts a) { return (a << 8 | a >> 8) & 0xFFFF; }
/* Not zero where a exceeds b; and where either byte of a exceeds that of b. */
KERNEL shorts shorts_excess(shorts a, shorts b) { return a > b; }
KERNEL shorts bytes_excess(shorts a, shorts b) { return ((a & 255) > (b & 255)) | (a > (b | 255)); }
/* A bit for each lane that is zero. */
KERNEL uint32_t shorts_zero_bits(shorts a) { return a == 0; }
/* Halves even `bits`, and sets their top one where `test` is zero. */
KERNEL shorts shorts_shift_in(shorts bits, shorts test) { return bits >> 1 | (shorts)!test << 15; }
/* From and to SHORT_LANES / LANES vectors of values below 65536. */
KERNEL shorts shorts_narrow(const ints *parts) { return parts[0]; }
KERNEL void shorts_widen(shorts a, ints *parts) { parts[0] = a; }

/* Four columns to LANES rows of four, and back from the rows that `index` names. As
 * loops these would become calls to memcpy, which on small cores moves a byte at a time. */
KERNEL void quads_store(graze_real *rows, const num column[4])
{
    rows[0] = column[0], rows[1] = column[1], rows[2] = column[2], rows[3] = column[3];
}

KERNEL void quads_gather(const graze_real *rows, const uint32_t *index, num column[4])
{
    const graze_real *row = rows + 4 * (size_t)*index;
    column[0] = row[0], column[1] = row[1], column[2] = row[2], column[3] = row[3];
}

/* Adds eight columns to the rows of eight that `index` names, one lane after another. */
KERNEL void octets_add(graze_real *rows, const uint32_t *index, const num column[8])
{
    graze_real *row = rows + 8 * (size_t)*index;
    UNROLLED(8)
    for (size_t k = 0; k < 8; k++) row[k] = num_add(row[k], column[k]);
}

/* From four values at `offset` in each lane's own array. */
KERNEL void quads_load(const graze_real *const array[LANES], size_t offset, num column[4])
{
    const graze_real *row = array[0] + offset;
    column[0] = row[0], column[1] = row[1], column[2] = row[2], column[3] = row[3];
}

#endif
