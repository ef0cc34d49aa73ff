/* The part of v128.h that wasm does its own way, for SSE2 and NEON. */
#ifndef GRAZE_LANES_V128_SSE2_H
#define GRAZE_LANES_V128_SSE2_H

KERNEL uint32_t mask_bits(mask m) { return (uint32_t)simde_mm_movemask_ps(m); }

/* SSE2 cannot count bits, so the answers are a table of sixteen digits. */
KERNEL uint32_t lanes_in(uint32_t bits) { return 0x4332322132212110U >> 4 * bits & 7; }

KERNEL mask num_lt(num a, num b) { return simde_mm_cmplt_ps(a, b); }
KERNEL mask num_le(num a, num b) { return simde_mm_cmple_ps(a, b); }
KERNEL mask num_eq(num a, num b) { return simde_mm_cmpeq_ps(a, b); }
KERNEL num num_max(num a, num b) { return simde_mm_max_ps(a, b); }

KERNEL ints ints_shift_left(ints a, uint32_t bits)
{
    return simde_mm_sll_epi32(a, simde_mm_cvtsi32_si128((int32_t)bits));
}

KERNEL ints ints_shift_right(ints a, uint32_t bits)
{
    return simde_mm_srl_epi32(a, simde_mm_cvtsi32_si128((int32_t)bits));
}

KERNEL ints float_truncate(num a) { return simde_mm_cvttps_epi32(a); }

KERNEL ints ints_min(ints a, ints b) { return ints_select(ints_lt(a, b), a, b); }
KERNEL ints ints_max(ints a, ints b) { return ints_select(ints_lt(a, b), b, a); }

KERNEL ints ints_load_bytes(const uint8_t *from)
{
    return simde_mm_setr_epi32(from[0], from[1], from[2], from[3]);
}

KERNEL ints ints_mul(ints a, ints b)
{
    ints even = simde_mm_mul_epu32(a, b);
    ints odd = simde_mm_mul_epu32(simde_mm_srli_epi64(a, 32), simde_mm_srli_epi64(b, 32));
    return simde_mm_unpacklo_epi32(simde_mm_shuffle_epi32(even, 8), simde_mm_shuffle_epi32(odd, 8));
}

/* Close the gaps within each half, then shift the upper half down to meet the lower. */
KERNEL ints ints_compress(mask m, ints value)
{
    ints kept = v128_ints(m), other = simde_mm_shuffle_epi32(kept, 0xB1);
    value = ints_select(m, value, simde_mm_shuffle_epi32(value, 0xF5));
    mask both = v128_floats(simde_mm_shuffle_epi32(ints_and(kept, other), 0));
    mask any = v128_floats(simde_mm_shuffle_epi32(ints_or(kept, other), 0));
    ints after_one = simde_mm_shuffle_epi32(value, 0xF8);
    ints after_none = simde_mm_shuffle_epi32(value, 0xFE);
    return ints_select(both, value, ints_select(any, after_one, after_none));
}

KERNEL ints ints_keep(uint32_t bits, ints value)
{
    return ints_compress(mask_from_bits(bits), value);
}

KERNEL uint32_t shorts_zero_bits(shorts a)
{
    return (uint32_t)simde_mm_movemask_epi8(simde_mm_packs_epi16(v128_is_zero(a), shorts_splat(0)));
}

/* SSE2 packs only signed values. */
KERNEL shorts shorts_narrow(const ints *parts)
{
    ints bias = ints_splat(0x8000);
    return shorts_xor(simde_mm_packs_epi32(ints_sub(parts[0], bias), ints_sub(parts[1], bias)),
                      shorts_splat(0x8000));
}

KERNEL void shorts_widen(shorts a, ints *parts)
{
    parts[0] = simde_mm_unpacklo_epi16(a, shorts_splat(0));
    parts[1] = simde_mm_unpackhi_epi16(a, shorts_splat(0));
}

#endif
