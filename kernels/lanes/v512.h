/* Sixteen lanes: AVX-512. See scalar.h for meanings. What SIMDe 0.7 lacks at this width (gathers,
 * conversions, some shuffles, constant vectors) comes from the compiler's own intrinsics.
 * The grid's loops have eight lanes at most, so what only they use is left out. */
#ifndef GRAZE_LANES_V512_H
#define GRAZE_LANES_V512_H

#if !defined(__AVX512VL__) || !defined(__AVX512BW__) || !defined(__AVX512DQ__)
#error "The avx512 backend needs its flag: -march=x86-64-v4, or /arch:AVX512"
#endif

#include <simde/x86/avx512.h>

typedef simde__m512 num;
typedef simde__m512i ints;
typedef simde__mmask16 mask;

KERNEL mask mask_and(mask a, mask b) { return a & b; }
KERNEL mask mask_or(mask a, mask b) { return a | b; }
KERNEL mask mask_and_not(mask a, mask b) { return a & (mask)~b; }
KERNEL uint32_t mask_bits(mask m) { return m; }
KERNEL mask mask_from_bits(uint32_t bits) { return (mask)bits; }
KERNEL uint32_t lanes_in(uint32_t bits) { return (uint32_t)_mm_popcnt_u32(bits); }
KERNEL uint32_t mask_count(mask m) { return (uint32_t)_mm_popcnt_u64(m); }

KERNEL num num_splat(graze_real value) { return simde_mm512_set1_ps(value); }
KERNEL num num_load(const graze_real *from) { return simde_mm512_loadu_ps(from); }
KERNEL void num_store(graze_real *to, num value) { simde_mm512_storeu_ps(to, value); }
KERNEL mask num_lt(num a, num b) { return simde_mm512_cmp_ps_mask(a, b, SIMDE_CMP_LT_OQ); }
KERNEL mask num_le(num a, num b) { return simde_mm512_cmp_ps_mask(a, b, SIMDE_CMP_LE_OQ); }
KERNEL mask num_eq(num a, num b) { return simde_mm512_cmp_ps_mask(a, b, SIMDE_CMP_EQ_OQ); }
KERNEL num num_select(mask m, num yes, num no) { return simde_mm512_mask_blend_ps(m, no, yes); }
KERNEL num num_min(num a, num b) { return simde_mm512_min_ps(a, b); }
KERNEL num num_max(num a, num b) { return simde_mm512_max_ps(a, b); }
KERNEL num num_add(num a, num b) { return simde_mm512_add_ps(a, b); }
KERNEL num num_sub(num a, num b) { return simde_mm512_sub_ps(a, b); }
KERNEL num num_neg(num a) { return simde_mm512_xor_ps(a, num_splat(-0.0F)); }
KERNEL num num_abs(num a) { return simde_mm512_andnot_ps(num_splat(-0.0F), a); }
KERNEL num float_times_sign(num a, num b)
{
    return simde_mm512_xor_ps(a, simde_mm512_and_ps(b, num_splat(-0.0F)));
}
KERNEL num float_mul(num a, num b) { return simde_mm512_mul_ps(a, b); }
KERNEL num float_div(num a, num b) { return simde_mm512_div_ps(a, b); }
KERNEL num float_sqrt(num a) { return simde_mm512_sqrt_ps(a); }
KERNEL ints float_truncate(num a) { return _mm512_cvttps_epi32(a); }
KERNEL num float_from_ints(ints a) { return _mm512_cvtepi32_ps(a); }

KERNEL ints ints_splat(uint32_t value) { return simde_mm512_set1_epi32((int32_t)value); }
KERNEL ints ints_load(const uint32_t *from) { return simde_mm512_loadu_si512(from); }
KERNEL void ints_store(uint32_t *to, ints value) { simde_mm512_storeu_si512(to, value); }
KERNEL ints ints_add(ints a, ints b) { return simde_mm512_add_epi32(a, b); }
KERNEL ints ints_sub(ints a, ints b) { return simde_mm512_sub_epi32(a, b); }
KERNEL ints ints_mul(ints a, ints b) { return simde_mm512_mullo_epi32(a, b); }
KERNEL ints ints_and(ints a, ints b) { return simde_mm512_and_si512(a, b); }
KERNEL ints ints_or(ints a, ints b) { return simde_mm512_or_si512(a, b); }
KERNEL ints ints_xor(ints a, ints b) { return simde_mm512_xor_si512(a, b); }
KERNEL ints ints_shift_left_each(ints a, ints bits) { return simde_mm512_sllv_epi32(a, bits); }
KERNEL ints ints_shift_right_each(ints a, ints bits) { return simde_mm512_srlv_epi32(a, bits); }
KERNEL ints ints_shift_left(ints a, uint32_t bits)
{
    return ints_shift_left_each(a, ints_splat(bits));
}
KERNEL ints ints_shift_right(ints a, uint32_t bits)
{
    return ints_shift_right_each(a, ints_splat(bits));
}
KERNEL mask ints_lt(ints a, ints b) { return simde_mm512_cmpgt_epi32_mask(b, a); }
KERNEL mask ints_eq(ints a, ints b) { return simde_mm512_cmpeq_epi32_mask(a, b); }
KERNEL mask ints_disjoint(ints a, ints b) { return _mm512_testn_epi32_mask(a, b); }
KERNEL ints ints_min(ints a, ints b) { return simde_mm512_min_epi32(a, b); }
KERNEL ints ints_max(ints a, ints b) { return simde_mm512_max_epi32(a, b); }
KERNEL ints ints_select(mask m, ints yes, ints no)
{
    return simde_mm512_mask_blend_epi32(m, no, yes);
}
KERNEL ints ints_splat_last(ints a) { return simde_mm512_permutexvar_epi32(ints_splat(15), a); }
KERNEL num num_splat_least(num a) { return num_splat(_mm512_reduce_min_ps(a)); }

KERNEL num gather_lanes(const graze_real *table, const uint32_t *at)
{
    return _mm512_setr_ps(table[at[0]], table[at[1]], table[at[2]], table[at[3]], table[at[4]],
                          table[at[5]], table[at[6]], table[at[7]], table[at[8]], table[at[9]],
                          table[at[10]], table[at[11]], table[at[12]], table[at[13]], table[at[14]],
                          table[at[15]]);
}

/* Merging into the value itself spares AMD cores a false wait for the old destination. */
KERNEL num num_compress(mask m, num value) { return simde_mm512_mask_compress_ps(value, m, value); }
KERNEL ints ints_compress(mask m, ints value)
{
    return simde_mm512_mask_compress_epi32(value, m, value);
}

KERNEL num num_keep(uint32_t bits, num value) { return num_compress((mask)bits, value); }
KERNEL ints ints_keep(uint32_t bits, ints value) { return ints_compress((mask)bits, value); }

KERNEL ints ints_iota(void)
{
    return _mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
}

KERNEL ints ints_bit_number(ints bit)
{
    ints exponent = ints_shift_right(simde_mm512_castps_si512(float_from_ints(bit)), 23);
    return ints_sub(exponent, ints_splat(127));
}

KERNEL ints ints_load_bytes(const uint8_t *from)
{
    return _mm512_cvtepu8_epi32(simde_mm_loadu_si128((const void *)from));
}

KERNEL void ints_store_bytes(uint8_t *to, ints value)
{
    simde_mm_storeu_si128((void *)to, _mm512_cvtepi32_epi8(value));
}

/* Without optimisation gcc's gathers are macros, which pass their mask with the wrong sign. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion"
#endif
KERNEL num num_gather(const graze_real *table, ints index)
{
    return _mm512_i32gather_ps(index, table, 4);
}
KERNEL ints ints_gather(const uint32_t *table, ints index)
{
    return _mm512_i32gather_epi32(index, table, 4);
}
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

KERNEL ints ints_running_sum(ints a)
{
    ints zero = ints_splat(0);
    a = ints_add(a, _mm512_alignr_epi32(a, zero, 15));
    a = ints_add(a, _mm512_alignr_epi32(a, zero, 14));
    a = ints_add(a, _mm512_alignr_epi32(a, zero, 12));
    return ints_add(a, _mm512_alignr_epi32(a, zero, 8));
}

/* Transposes each quarter by itself. */
KERNEL void v512_transpose(const num in[4], num out[4])
{
    num low01 = simde_mm512_unpacklo_ps(in[0], in[1]),
        low23 = simde_mm512_unpacklo_ps(in[2], in[3]);
    num high01 = simde_mm512_unpackhi_ps(in[0], in[1]),
        high23 = simde_mm512_unpackhi_ps(in[2], in[3]);
    out[0] = _mm512_shuffle_ps(low01, low23, 0x44);
    out[1] = _mm512_shuffle_ps(low01, low23, 0xEE);
    out[2] = _mm512_shuffle_ps(high01, high23, 0x44);
    out[3] = _mm512_shuffle_ps(high01, high23, 0xEE);
}

KERNEL void quads_gather(const graze_real *rows, const uint32_t *index, num column[4])
{
    num row[4];
    for (size_t k = 0; k < 4; k++) {
        simde__m256 low =
            simde_mm256_loadu2_m128(rows + 4 * (size_t)index[k + 4], rows + 4 * (size_t)index[k]);
        simde__m256 high = simde_mm256_loadu2_m128(rows + 4 * (size_t)index[k + 12],
                                                   rows + 4 * (size_t)index[k + 8]);
        row[k] = simde_mm512_insertf32x8(simde_mm512_castps256_ps512(low), high, 1);
    }
    v512_transpose(row, column);
}

KERNEL void quads_load(const graze_real *const array[LANES], size_t offset, num column[4])
{
    num row[4];
    for (size_t k = 0; k < 4; k++) {
        simde__m256 low = simde_mm256_loadu2_m128(array[k + 4] + offset, array[k] + offset);
        simde__m256 high = simde_mm256_loadu2_m128(array[k + 12] + offset, array[k + 8] + offset);
        row[k] = simde_mm512_insertf32x8(simde_mm512_castps256_ps512(low), high, 1);
    }
    v512_transpose(row, column);
}

#endif
