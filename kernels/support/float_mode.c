#include "kernels/support/float_mode.h"

NEVER_INLINE float_mode gz_swap_float_mode(float_mode mode)
{
    float_mode before = float_mode_now();
    write_float_mode(mode);
    return before;
}

/* floating.h refuses fast-math by its macros, but clang has none for -funsafe-math-optimizations or
 * its parts. So its optimizer is given identities that only those let it prove. */
#if defined(__clang__) && !defined(GRAZE_FIXED)
#if __has_attribute(error)
void gz_refuse_fast_math(void) __attribute__((
    error("Graze gives the same bits everywhere, which fast-math does not: compile it without")));

KERNEL bool same_bits(float a, float b)
{
    uint32_t a_bits, b_bits;
    memcpy(&a_bits, &a, sizeof a);
    memcpy(&b_bits, &b, sizeof b);
    return a_bits == b_bits;
}

__attribute__((used)) static void look_for_fast_math(float a)
{
    bool drops_signed_zeros = same_bits(a + 0, a), drops_nans = __builtin_isnan(a);
    bool takes_reciprocals = same_bits(a / 3, a * (1.0F / 3));
    if (__builtin_constant_p(drops_signed_zeros) || __builtin_constant_p(drops_nans) ||
        __builtin_constant_p(takes_reciprocals))
        gz_refuse_fast_math();
}
#endif
#endif
