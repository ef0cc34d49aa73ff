/* Eight lanes: AVX2. See scalar.h for meanings. */
#ifndef GRAZE_LANES_V256_H
#define GRAZE_LANES_V256_H

#ifndef __AVX2__
#error "The avx2 backend needs its flag: -march=x86-64-v3, or /arch:AVX2"
#endif

#include <simde/x86/avx2.h>

typedef simde__m256 num;
typedef simde__m256i ints;
typedef simde__m256 mask;

KERNEL num v256_floats(ints a) { return simde_mm256_castsi256_ps(a); }
KERNEL ints v256_ints(num a) { return simde_mm256_castps_si256(a); }

KERNEL mask mask_and(mask a, mask b) { return simde_mm256_and_ps(a, b); }
KERNEL mask mask_or(mask a, mask b) { return simde_mm256_or_ps(a, b); }
KERNEL mask mask_and_not(mask a, mask b) { return simde_mm256_andnot_ps(b, a); }
KERNEL uint32_t mask_bits(mask m) { return (uint32_t)simde_mm256_movemask_ps(m); }
KERNEL uint32_t lanes_in(uint32_t bits) { return (uint32_t)_mm_popcnt_u32(bits); }
KERNEL uint32_t mask_count(mask m) { return lanes_in(mask_bits(m)); }

KERNEL mask mask_from_bits(uint32_t bits)
{
    ints each = simde_mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
    ints set = simde_mm256_and_si256(simde_mm256_set1_epi32((int32_t)bits), each);
    return v256_floats(simde_mm256_cmpeq_epi32(set, each));
}

KERNEL num num_splat(graze_real value) { return simde_mm256_set1_ps(value); }
KERNEL num num_load(const graze_real *from) { return simde_mm256_loadu_ps(from); }
KERNEL void num_store(graze_real *to, num value) { simde_mm256_storeu_ps(to, value); }
KERNEL mask num_lt(num a, num b) { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_LT_OQ); }
KERNEL mask num_le(num a, num b) { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_LE_OQ); }
KERNEL mask num_eq(num a, num b) { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_EQ_OQ); }
KERNEL num num_select(mask m, num yes, num no)
{
#if defined(__GNUC__) && !defined(__clang__)
    /* With the intrinsic, gcc 12 compares each mask with zero again. */
    __asm__("vblendvps %3, %2, %1, %0" : "=x"(no) : "x"(no), "xm"(yes), "x"(m));
    return no;
#else
    return simde_mm256_blendv_ps(no, yes, m);
#endif
}
KERNEL num num_min(num a, num b) { return simde_mm256_min_ps(a, b); }
KERNEL num num_max(num a, num b) { return simde_mm256_max_ps(a, b); }
KERNEL num num_add(num a, num b) { return simde_mm256_add_ps(a, b); }
KERNEL num num_sub(num a, num b) { return simde_mm256_sub_ps(a, b); }
KERNEL num num_neg(num a) { return simde_mm256_xor_ps(a, num_splat(-0.0F)); }
KERNEL num num_abs(num a) { return simde_mm256_andnot_ps(num_splat(-0.0F), a); }
KERNEL num float_times_sign(num a, num b)
{
    return simde_mm256_xor_ps(a, simde_mm256_and_ps(b, num_splat(-0.0F)));
}
KERNEL num float_mul(num a, num b) { return simde_mm256_mul_ps(a, b); }
KERNEL num float_div(num a, num b) { return simde_mm256_div_ps(a, b); }
KERNEL num float_sqrt(num a) { return simde_mm256_sqrt_ps(a); }
KERNEL ints float_truncate(num a) { return simde_mm256_cvttps_epi32(a); }
KERNEL num float_from_ints(ints a) { return simde_mm256_cvtepi32_ps(a); }

KERNEL ints ints_splat(uint32_t value) { return simde_mm256_set1_epi32((int32_t)value); }
KERNEL ints ints_iota(void) { return simde_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7); }
KERNEL ints ints_load(const uint32_t *from) { return simde_mm256_loadu_si256(from); }
KERNEL void ints_store(uint32_t *to, ints value) { simde_mm256_storeu_si256(to, value); }
KERNEL ints ints_add(ints a, ints b) { return simde_mm256_add_epi32(a, b); }
KERNEL ints ints_sub(ints a, ints b) { return simde_mm256_sub_epi32(a, b); }
KERNEL ints ints_mul(ints a, ints b) { return simde_mm256_mullo_epi32(a, b); }
KERNEL ints ints_and(ints a, ints b) { return simde_mm256_and_si256(a, b); }
KERNEL ints ints_or(ints a, ints b) { return simde_mm256_or_si256(a, b); }
KERNEL ints ints_xor(ints a, ints b) { return simde_mm256_xor_si256(a, b); }
KERNEL ints ints_shift_left_each(ints a, ints bits) { return simde_mm256_sllv_epi32(a, bits); }
KERNEL ints ints_shift_right_each(ints a, ints bits) { return simde_mm256_srlv_epi32(a, bits); }
KERNEL ints ints_shift_left(ints a, uint32_t bits) { return simde_mm256_slli_epi32(a, (int)bits); }
KERNEL ints ints_shift_right(ints a, uint32_t bits) { return simde_mm256_srli_epi32(a, (int)bits); }
KERNEL mask ints_lt(ints a, ints b) { return v256_floats(simde_mm256_cmpgt_epi32(b, a)); }
KERNEL mask ints_eq(ints a, ints b) { return v256_floats(simde_mm256_cmpeq_epi32(a, b)); }
KERNEL mask ints_disjoint(ints a, ints b) { return ints_eq(ints_and(a, b), ints_splat(0)); }
KERNEL ints ints_min(ints a, ints b) { return simde_mm256_min_epi32(a, b); }
KERNEL ints ints_max(ints a, ints b) { return simde_mm256_max_epi32(a, b); }
KERNEL ints ints_splat_last(ints a) { return simde_mm256_permutevar8x32_epi32(a, ints_splat(7)); }

KERNEL num num_splat_least(num a)
{
    a = num_min(a, simde_mm256_permute2f128_ps(a, a, 1));
    a = num_min(a, simde_mm256_shuffle_ps(a, a, 0x4E));
    return num_min(a, simde_mm256_shuffle_ps(a, a, 0xB1));
}

KERNEL ints ints_select(mask m, ints yes, ints no)
{
    return v256_ints(num_select(m, v256_floats(yes), v256_floats(no)));
}

KERNEL ints ints_load_bytes(const uint8_t *from)
{
    int64_t bytes;
    memcpy(&bytes, from, sizeof bytes);
    return simde_mm256_cvtepu8_epi32(simde_mm_cvtsi64_si128(bytes));
}

KERNEL void ints_store_bytes(uint8_t *to, ints value)
{
    const simde__m128i halves = simde_mm_packs_epi32(simde_mm256_castsi256_si128(value),
                                                     simde_mm256_extracti128_si256(value, 1));
    const int64_t bytes = simde_mm_cvtsi128_si64(simde_mm_packus_epi16(halves, halves));
    memcpy(to, &bytes, sizeof bytes);
}

KERNEL ints ints_gather(const uint32_t *table, ints index)
{
    return simde_mm256_i32gather_epi32((const int32_t *)table, index, 4);
}

KERNEL num num_gather(const graze_real *table, ints index)
{
    return simde_mm256_i32gather_ps(table, index, 4);
}

KERNEL num gather_lanes(const graze_real *table, const uint32_t *at)
{
    return simde_mm256_setr_ps(table[at[0]], table[at[1]], table[at[2]], table[at[3]], table[at[4]],
                               table[at[5]], table[at[6]], table[at[7]]);
}

KERNEL num num_pick(num a, ints lane) { return simde_mm256_permutevar8x32_ps(a, lane); }

KERNEL ints ints_running_sum(ints a)
{
    a = ints_add(a, simde_mm256_slli_si256(a, 4));
    a = ints_add(a, simde_mm256_slli_si256(a, 8));
    ints half_totals = simde_mm256_shuffle_epi32(a, 0xFF);
    return ints_add(a, simde_mm256_permute2x128_si256(half_totals, half_totals, 0x08));
}

/* For each mask, the numbers of its lanes as hex digits, lowest first. Going from the top lane
 * down, a chosen lane pushes the digits so far up and takes the bottom place. */
#define V256_PUSH(digits, bits, lane)                                                              \
    ((digits) << 4 * ((bits) >> (lane)&1) | (lane) * ((bits) >> (lane)&1))
#define V256_PUSH2(digits, bits, lane) V256_PUSH(V256_PUSH(digits, bits, (lane) + 1), bits, lane)
#define V256_PUSH4(digits, bits, lane) V256_PUSH2(V256_PUSH2(digits, bits, (lane) + 2), bits, lane)
#define V256_ORDER(bits) V256_PUSH4(V256_PUSH4(0U, bits, 4U), bits, 0U)
#define V256_ORDER4(n) V256_ORDER(n), V256_ORDER((n) + 1), V256_ORDER((n) + 2), V256_ORDER((n) + 3)
#define V256_ORDER16(n)                                                                            \
    V256_ORDER4(n), V256_ORDER4((n) + 4), V256_ORDER4((n) + 8), V256_ORDER4((n) + 12)
#define V256_ORDER64(n)                                                                            \
    V256_ORDER16(n), V256_ORDER16((n) + 16), V256_ORDER16((n) + 32), V256_ORDER16((n) + 48)

static const uint32_t v256_compress_order[256] = {V256_ORDER64(0U), V256_ORDER64(64U),
                                                  V256_ORDER64(128U), V256_ORDER64(192U)};

KERNEL ints ints_keep(uint32_t bits, ints value)
{
    ints digits = ints_splat(v256_compress_order[bits]);
    ints places = simde_mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28);
    return simde_mm256_permutevar8x32_epi32(value, ints_shift_right_each(digits, places));
}

KERNEL ints ints_compress(mask m, ints value) { return ints_keep(mask_bits(m), value); }

KERNEL num num_keep(uint32_t bits, num value)
{
    return v256_floats(ints_keep(bits, v256_ints(value)));
}

KERNEL num num_compress(mask m, num value)
{
    return v256_floats(ints_compress(m, v256_ints(value)));
}

KERNEL void ints_load_pairs(const uint32_t *from, ints *first, ints *second)
{
    const float *halves = (const float *)(const void *)from;
    num low = simde_mm256_loadu2_m128(halves + 8, halves),
        high = simde_mm256_loadu2_m128(halves + 12, halves + 4);
    *first = v256_ints(simde_mm256_shuffle_ps(low, high, 0x88));
    *second = v256_ints(simde_mm256_shuffle_ps(low, high, 0xDD));
}

KERNEL void ints_store_pairs(uint32_t *to, ints first, ints second)
{
    ints low = simde_mm256_unpacklo_epi32(first, second),
         high = simde_mm256_unpackhi_epi32(first, second);
    ints_store(to, simde_mm256_permute2x128_si256(low, high, 0x20));
    ints_store(to + 8, simde_mm256_permute2x128_si256(low, high, 0x31));
}

KERNEL ints v256_splat_pair(const uint32_t *from, size_t index)
{
    int64_t pair;
    memcpy(&pair, from + 2 * index, sizeof pair);
    return simde_mm256_set1_epi64x(pair);
}

/* Broadcasts and blends, as gather instructions are slower. */
KERNEL num v256_four_pairs(const uint32_t *from, const uint32_t *index)
{
    ints low = simde_mm256_blend_epi32(v256_splat_pair(from, index[0]),
                                       v256_splat_pair(from, index[1]), 0x0C);
    ints high = simde_mm256_blend_epi32(v256_splat_pair(from, index[4]),
                                        v256_splat_pair(from, index[5]), 0xC0);
    return v256_floats(simde_mm256_blend_epi32(low, high, 0xF0));
}

KERNEL void ints_gather_pairs(const uint32_t *from, const uint32_t *index, ints *first,
                              ints *second)
{
    num low = v256_four_pairs(from, index), high = v256_four_pairs(from, index + 2);
    *first = v256_ints(simde_mm256_shuffle_ps(low, high, 0x88));
    *second = v256_ints(simde_mm256_shuffle_ps(low, high, 0xDD));
}

KERNEL uint32_t ints_first_lane(ints a)
{
    return (uint32_t)simde_mm_cvtsi128_si32(simde_mm256_castsi256_si128(a));
}

KERNEL ints ints_shift_in(ints bits, mask m)
{
    return ints_sub(ints_add(bits, bits), v256_ints(m));
}

/* It is the exponent, as a float. */
KERNEL ints ints_bit_number(ints bit)
{
    return ints_sub(ints_shift_right(v256_ints(float_from_ints(bit)), 23), ints_splat(127));
}

typedef simde__m256i shorts;
enum { SHORT_LANES = 16 };

KERNEL shorts shorts_splat(uint32_t value) { return simde_mm256_set1_epi16((int16_t)value); }
KERNEL shorts shorts_load(const uint16_t *from) { return simde_mm256_loadu_si256(from); }
KERNEL void shorts_store(uint16_t *to, shorts value) { simde_mm256_storeu_si256(to, value); }
KERNEL shorts shorts_or(shorts a, shorts b) { return ints_or(a, b); }
KERNEL shorts shorts_xor(shorts a, shorts b) { return ints_xor(a, b); }
KERNEL shorts shorts_excess(shorts a, shorts b) { return simde_mm256_subs_epu16(a, b); }
KERNEL shorts bytes_excess(shorts a, shorts b) { return simde_mm256_subs_epu8(a, b); }
KERNEL shorts v256_is_zero(shorts a) { return simde_mm256_cmpeq_epi16(a, shorts_splat(0)); }

KERNEL mask high_bytes_are_within(ints a, ints b)
{
    return ints_eq(bytes_excess(a, ints_or(b, ints_splat(0xFFFF))), ints_splat(0));
}

KERNEL shorts shorts_swap_bytes(shorts a)
{
    return shorts_or(simde_mm256_slli_epi16(a, 8), simde_mm256_srli_epi16(a, 8));
}

KERNEL uint32_t shorts_zero_bits(shorts a)
{
    shorts zero = v256_is_zero(a);
    return (uint32_t)simde_mm_movemask_epi8(simde_mm_packs_epi16(
        simde_mm256_castsi256_si128(zero), simde_mm256_extracti128_si256(zero, 1)));
}

KERNEL shorts shorts_shift_in(shorts bits, shorts test)
{
    return simde_mm256_avg_epu16(bits, v256_is_zero(test));
}

KERNEL shorts shorts_narrow(const ints *parts)
{
    return simde_mm256_permute4x64_epi64(simde_mm256_packus_epi32(parts[0], parts[1]), 0xD8);
}

KERNEL void shorts_widen(shorts a, ints *parts)
{
    parts[0] = simde_mm256_cvtepu16_epi32(simde_mm256_castsi256_si128(a));
    parts[1] = simde_mm256_cvtepu16_epi32(simde_mm256_extracti128_si256(a, 1));
}

/* Transposes each half by itself. */
KERNEL void v256_transpose(const num in[4], num out[4])
{
    num low01 = simde_mm256_unpacklo_ps(in[0], in[1]),
        low23 = simde_mm256_unpacklo_ps(in[2], in[3]);
    num high01 = simde_mm256_unpackhi_ps(in[0], in[1]),
        high23 = simde_mm256_unpackhi_ps(in[2], in[3]);
    out[0] = simde_mm256_shuffle_ps(low01, low23, 0x44);
    out[1] = simde_mm256_shuffle_ps(low01, low23, 0xEE);
    out[2] = simde_mm256_shuffle_ps(high01, high23, 0x44);
    out[3] = simde_mm256_shuffle_ps(high01, high23, 0xEE);
}

KERNEL void quads_store(graze_real *rows, const num column[4])
{
    num row[4];
    v256_transpose(column, row);
    num_store(rows, simde_mm256_permute2f128_ps(row[0], row[1], 0x20));
    num_store(rows + 8, simde_mm256_permute2f128_ps(row[2], row[3], 0x20));
    num_store(rows + 16, simde_mm256_permute2f128_ps(row[0], row[1], 0x31));
    num_store(rows + 24, simde_mm256_permute2f128_ps(row[2], row[3], 0x31));
}

KERNEL void quads_gather(const graze_real *rows, const uint32_t *index, num column[4])
{
    num row[4];
    for (size_t k = 0; k < 4; k++)
        row[k] =
            simde_mm256_loadu2_m128(rows + 4 * (size_t)index[k + 4], rows + 4 * (size_t)index[k]);
    v256_transpose(row, column);
}

KERNEL void octets_add(graze_real *rows, const uint32_t *index, const num column[8])
{
    num low[4], high[4];
    v256_transpose(column, low), v256_transpose(column + 4, high);
    UNROLLED(8)
    for (size_t k = 0; k < 8; k++) {
        graze_real *row = rows + 8 * (size_t)index[k];
        const num lane = k < 4 ? simde_mm256_permute2f128_ps(low[k % 4], high[k % 4], 0x20)
                               : simde_mm256_permute2f128_ps(low[k % 4], high[k % 4], 0x31);
        num_store(row, num_add(num_load(row), lane));
    }
}

KERNEL void quads_load(const graze_real *const array[LANES], size_t offset, num column[4])
{
    num row[4];
    for (size_t k = 0; k < 4; k++)
        row[k] = simde_mm256_loadu2_m128(array[k + 4] + offset, array[k] + offset);
    v256_transpose(row, column);
}

#endif
