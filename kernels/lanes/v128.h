/* Four lanes: SSE2, which SIMDe also turns into NEON and wasm. See scalar.h for meanings. */
#ifndef GRAZE_LANES_V128_H
#define GRAZE_LANES_V128_H

#include <simde/x86/sse2.h>

typedef simde__m128 num;
typedef simde__m128i ints;
typedef simde__m128 mask;

KERNEL num v128_floats(ints a) { return simde_mm_castsi128_ps(a); }
KERNEL ints v128_ints(num a) { return simde_mm_castps_si128(a); }

KERNEL mask mask_and(mask a, mask b) { return simde_mm_and_ps(a, b); }
KERNEL mask mask_or(mask a, mask b) { return simde_mm_or_ps(a, b); }
KERNEL mask mask_and_not(mask a, mask b) { return simde_mm_andnot_ps(b, a); }

KERNEL mask mask_from_bits(uint32_t bits)
{
    ints each = simde_mm_setr_epi32(1, 2, 4, 8);
    ints set = simde_mm_and_si128(simde_mm_set1_epi32((int32_t)bits), each);
    return v128_floats(simde_mm_cmpeq_epi32(set, each));
}

KERNEL num num_splat(graze_real value) { return simde_mm_set1_ps(value); }
KERNEL num num_load(const graze_real *from) { return simde_mm_loadu_ps(from); }
KERNEL void num_store(graze_real *to, num value) { simde_mm_storeu_ps(to, value); }
KERNEL num num_select(mask m, num yes, num no)
{
    return mask_or(mask_and(m, yes), mask_and_not(no, m));
}
KERNEL num num_min(num a, num b) { return simde_mm_min_ps(a, b); }
KERNEL num num_add(num a, num b) { return simde_mm_add_ps(a, b); }
KERNEL num num_sub(num a, num b) { return simde_mm_sub_ps(a, b); }
KERNEL num num_neg(num a) { return simde_mm_xor_ps(a, num_splat(-0.0F)); }
KERNEL num num_abs(num a) { return simde_mm_andnot_ps(num_splat(-0.0F), a); }
KERNEL num float_times_sign(num a, num b)
{
    return simde_mm_xor_ps(a, simde_mm_and_ps(b, num_splat(-0.0F)));
}
KERNEL num float_mul(num a, num b) { return simde_mm_mul_ps(a, b); }
KERNEL num float_div(num a, num b) { return simde_mm_div_ps(a, b); }
KERNEL num float_sqrt(num a) { return simde_mm_sqrt_ps(a); }
KERNEL num float_from_ints(ints a) { return simde_mm_cvtepi32_ps(a); }

KERNEL ints ints_splat(uint32_t value) { return simde_mm_set1_epi32((int32_t)value); }
KERNEL ints ints_iota(void) { return simde_mm_setr_epi32(0, 1, 2, 3); }
KERNEL ints ints_load(const uint32_t *from) { return simde_mm_loadu_si128((const void *)from); }
KERNEL void ints_store(uint32_t *to, ints value) { simde_mm_storeu_si128((void *)to, value); }
KERNEL ints ints_add(ints a, ints b) { return simde_mm_add_epi32(a, b); }
KERNEL ints ints_sub(ints a, ints b) { return simde_mm_sub_epi32(a, b); }
KERNEL ints ints_and(ints a, ints b) { return simde_mm_and_si128(a, b); }
KERNEL ints ints_or(ints a, ints b) { return simde_mm_or_si128(a, b); }
KERNEL ints ints_xor(ints a, ints b) { return simde_mm_xor_si128(a, b); }
KERNEL mask ints_lt(ints a, ints b) { return v128_floats(simde_mm_cmplt_epi32(a, b)); }
KERNEL mask ints_eq(ints a, ints b) { return v128_floats(simde_mm_cmpeq_epi32(a, b)); }
KERNEL mask ints_disjoint(ints a, ints b) { return ints_eq(ints_and(a, b), ints_splat(0)); }
KERNEL ints ints_select(mask m, ints yes, ints no)
{
    return v128_ints(num_select(m, v128_floats(yes), v128_floats(no)));
}
KERNEL ints ints_splat_last(ints a) { return simde_mm_shuffle_epi32(a, 0xFF); }

KERNEL num num_splat_least(num a)
{
    a = num_min(a, simde_mm_shuffle_ps(a, a, 0x4E));
    return num_min(a, simde_mm_shuffle_ps(a, a, 0xB1));
}

KERNEL void ints_store_bytes(uint8_t *to, ints value)
{
    const ints halves = simde_mm_packs_epi32(value, value);
    const int32_t bytes = simde_mm_cvtsi128_si32(simde_mm_packus_epi16(halves, halves));
    memcpy(to, &bytes, sizeof bytes);
}

KERNEL ints ints_running_sum(ints a)
{
    a = ints_add(a, simde_mm_slli_si128(a, 4));
    return ints_add(a, simde_mm_slli_si128(a, 8));
}

/* SSE2 has no shift, shuffle or load that differs by lane, so these go through memory. */

KERNEL ints ints_shift_left_each(ints a, ints bits)
{
    uint32_t value[4], by[4];
    ints_store(value, a), ints_store(by, bits);
    return simde_mm_setr_epi32((int32_t)(value[0] << by[0]), (int32_t)(value[1] << by[1]),
                               (int32_t)(value[2] << by[2]), (int32_t)(value[3] << by[3]));
}

KERNEL ints ints_shift_right_each(ints a, ints bits)
{
    uint32_t value[4], by[4];
    ints_store(value, a), ints_store(by, bits);
    return simde_mm_setr_epi32((int32_t)(value[0] >> by[0]), (int32_t)(value[1] >> by[1]),
                               (int32_t)(value[2] >> by[2]), (int32_t)(value[3] >> by[3]));
}

KERNEL ints ints_gather(const uint32_t *table, ints index)
{
    uint32_t at[4];
    ints_store(at, index);
    return simde_mm_setr_epi32((int32_t)table[at[0]], (int32_t)table[at[1]], (int32_t)table[at[2]],
                               (int32_t)table[at[3]]);
}

KERNEL num gather_lanes(const graze_real *table, const uint32_t *at)
{
    return simde_mm_setr_ps(table[at[0]], table[at[1]], table[at[2]], table[at[3]]);
}

KERNEL num num_gather(const graze_real *table, ints index)
{
    uint32_t at[4];
    ints_store(at, index);
    return gather_lanes(table, at);
}

KERNEL num num_pick(num a, ints lane)
{
    graze_real table[4];
    num_store(table, a);
    return num_gather(table, lane);
}

KERNEL void ints_load_pairs(const uint32_t *from, ints *first, ints *second)
{
    num low = v128_floats(ints_load(from)), high = v128_floats(ints_load(from + 4));
    *first = v128_ints(simde_mm_shuffle_ps(low, high, 0x88));
    *second = v128_ints(simde_mm_shuffle_ps(low, high, 0xDD));
}

KERNEL void ints_store_pairs(uint32_t *to, ints first, ints second)
{
    ints_store(to, simde_mm_unpacklo_epi32(first, second));
    ints_store(to + 4, simde_mm_unpackhi_epi32(first, second));
}

KERNEL num v128_two_pairs(const uint32_t *from, const uint32_t *index)
{
    int64_t low, high;
    memcpy(&low, from + 2 * (size_t)index[0], sizeof low);
    memcpy(&high, from + 2 * (size_t)index[1], sizeof high);
    return v128_floats(simde_mm_set_epi64x(high, low));
}

KERNEL void ints_gather_pairs(const uint32_t *from, const uint32_t *index, ints *first,
                              ints *second)
{
    num low = v128_two_pairs(from, index), high = v128_two_pairs(from, index + 2);
    *first = v128_ints(simde_mm_shuffle_ps(low, high, 0x88));
    *second = v128_ints(simde_mm_shuffle_ps(low, high, 0xDD));
}

KERNEL uint32_t ints_first_lane(ints a) { return (uint32_t)simde_mm_cvtsi128_si32(a); }

KERNEL ints ints_shift_in(ints bits, mask m)
{
    return ints_sub(ints_add(bits, bits), v128_ints(m));
}

typedef simde__m128i shorts;
enum { SHORT_LANES = 8 };

KERNEL shorts shorts_splat(uint32_t value) { return simde_mm_set1_epi16((int16_t)value); }
KERNEL shorts shorts_load(const uint16_t *from) { return simde_mm_loadu_si128((const void *)from); }
KERNEL void shorts_store(uint16_t *to, shorts value) { simde_mm_storeu_si128((void *)to, value); }
KERNEL shorts shorts_or(shorts a, shorts b) { return ints_or(a, b); }
KERNEL shorts shorts_xor(shorts a, shorts b) { return ints_xor(a, b); }
KERNEL shorts shorts_excess(shorts a, shorts b) { return simde_mm_subs_epu16(a, b); }
KERNEL shorts bytes_excess(shorts a, shorts b) { return simde_mm_subs_epu8(a, b); }
KERNEL shorts v128_is_zero(shorts a) { return simde_mm_cmpeq_epi16(a, shorts_splat(0)); }

KERNEL mask high_bytes_are_within(ints a, ints b)
{
    return ints_eq(bytes_excess(a, ints_or(b, ints_splat(0xFFFF))), ints_splat(0));
}

KERNEL shorts shorts_swap_bytes(shorts a)
{
    return shorts_or(simde_mm_slli_epi16(a, 8), simde_mm_srli_epi16(a, 8));
}

KERNEL shorts shorts_shift_in(shorts bits, shorts test)
{
    return simde_mm_avg_epu16(bits, v128_is_zero(test));
}

KERNEL void v128_transpose(const num in[4], num out[4])
{
    num low01 = simde_mm_unpacklo_ps(in[0], in[1]), low23 = simde_mm_unpacklo_ps(in[2], in[3]);
    num high01 = simde_mm_unpackhi_ps(in[0], in[1]), high23 = simde_mm_unpackhi_ps(in[2], in[3]);
    out[0] = simde_mm_movelh_ps(low01, low23);
    out[1] = simde_mm_movehl_ps(low23, low01);
    out[2] = simde_mm_movelh_ps(high01, high23);
    out[3] = simde_mm_movehl_ps(high23, high01);
}

KERNEL void quads_store(graze_real *rows, const num column[4])
{
    num row[4];
    v128_transpose(column, row);
    for (size_t k = 0; k < 4; k++) num_store(rows + 4 * k, row[k]);
}

KERNEL void quads_gather(const graze_real *rows, const uint32_t *index, num column[4])
{
    num row[4];
    for (size_t k = 0; k < 4; k++) row[k] = num_load(rows + 4 * (size_t)index[k]);
    v128_transpose(row, column);
}

KERNEL void octets_add(graze_real *rows, const uint32_t *index, const num column[8])
{
    num low[4], high[4];
    v128_transpose(column, low), v128_transpose(column + 4, high);
    UNROLLED(4)
    for (size_t k = 0; k < 4; k++) {
        graze_real *row = rows + 8 * (size_t)index[k];
        num_store(row, num_add(num_load(row), low[k]));
        num_store(row + 4, num_add(num_load(row + 4), high[k]));
    }
}

KERNEL void quads_load(const graze_real *const array[LANES], size_t offset, num column[4])
{
    num row[4];
    for (size_t k = 0; k < 4; k++) row[k] = num_load(array[k] + offset);
    v128_transpose(row, column);
}

/* The rest take SSE2 several steps, and wasm one. SIMDe would go the long way in both. */
#ifdef __wasm_simd128__
#include "kernels/lanes/v128_wasm.h"
#else
#include "kernels/lanes/v128_sse2.h"
#endif

KERNEL uint32_t mask_count(mask m) { return lanes_in(mask_bits(m)); }

KERNEL num num_keep(uint32_t bits, num value)
{
    return v128_floats(ints_keep(bits, v128_ints(value)));
}

KERNEL num num_compress(mask m, num value)
{
    return v128_floats(ints_compress(m, v128_ints(value)));
}

/* It is the exponent, as a float. */
KERNEL ints ints_bit_number(ints bit)
{
    return ints_sub(ints_shift_right(v128_ints(float_from_ints(bit)), 23), ints_splat(127));
}

#endif
