/* The part of v128.h for which wasm has instructions that SSE2 lacks. */
#ifndef GRAZE_LANES_V128_WASM_H
#define GRAZE_LANES_V128_WASM_H

#include <wasm_simd128.h>

KERNEL uint32_t mask_bits(mask m) { return wasm_i32x4_bitmask(m); }
KERNEL uint32_t lanes_in(uint32_t bits) { return (uint32_t)__builtin_popcount(bits); }
KERNEL ints float_truncate(num a) { return wasm_i32x4_trunc_sat_f32x4(a); }
KERNEL ints ints_min(ints a, ints b) { return wasm_i32x4_min(a, b); }
KERNEL ints ints_max(ints a, ints b) { return wasm_i32x4_max(a, b); }
KERNEL ints ints_mul(ints a, ints b) { return wasm_i32x4_mul(a, b); }

/* Where clang 16 knows that a mask is a comparison, it makes a select of each `and`, and widens the
 * mask again after each branch. Engines take three instructions for the one and two for the other.
 */
KERNEL mask v128_opaque(v128_t m)
{
    __asm__("" : "+r"(m));
    return v128_floats(m);
}

KERNEL mask num_lt(num a, num b) { return v128_opaque(wasm_f32x4_lt(a, b)); }
KERNEL mask num_le(num a, num b) { return v128_opaque(wasm_f32x4_le(a, b)); }
KERNEL mask num_eq(num a, num b) { return v128_opaque(wasm_f32x4_eq(a, b)); }
KERNEL num num_max(num a, num b) { return wasm_f32x4_pmax(b, a); }

/* In a loop, clang 16 would shift by a variable one lane at a time. */
#define V128_SHIFT(instruction, a, bits)                                                           \
    __asm__("local.get %0\nlocal.get %1\n" instruction "\nlocal.set %0" : "+r"(a) : "r"(bits))

KERNEL ints ints_shift_left(ints a, uint32_t bits)
{
    if (__builtin_constant_p(bits)) return wasm_i32x4_shl(a, bits);
    V128_SHIFT("i32x4.shl", a, bits);
    return a;
}

KERNEL ints ints_shift_right(ints a, uint32_t bits)
{
    if (__builtin_constant_p(bits)) return wasm_u32x4_shr(a, bits);
    V128_SHIFT("i32x4.shr_u", a, bits);
    return a;
}

KERNEL ints ints_load_bytes(const uint8_t *from)
{
    return wasm_u32x4_extend_low_u16x8(wasm_u16x8_extend_low_u8x16(wasm_v128_load32_zero(from)));
}

KERNEL ints ints_keep(uint32_t bits, ints value)
{
    /* The numbers of each lane's bytes, and the lanes that each mask keeps. */
    enum { A = 0x03020100, B = 0x07060504, C = 0x0B0A0908, D = 0x0F0E0D0C };
    static _Alignas(16) const uint32_t kept[16][4] = {
        {0}, {A},    {B},    {A, B},    {C},    {A, C},    {B, C},    {A, B, C},
        {D}, {A, D}, {B, D}, {A, B, D}, {C, D}, {A, C, D}, {B, C, D}, {A, B, C, D}};
    return wasm_i8x16_swizzle(value, ints_load(kept[bits]));
}

KERNEL ints ints_compress(mask m, ints value) { return ints_keep(mask_bits(m), value); }
KERNEL uint32_t shorts_zero_bits(shorts a) { return wasm_i16x8_bitmask(v128_is_zero(a)); }
KERNEL shorts shorts_narrow(const ints *parts)
{
    return wasm_u16x8_narrow_i32x4(parts[0], parts[1]);
}

KERNEL void shorts_widen(shorts a, ints *parts)
{
    parts[0] = wasm_u32x4_extend_low_u16x8(a);
    parts[1] = wasm_u32x4_extend_high_u16x8(a);
}

#endif
