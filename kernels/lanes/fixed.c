#include "kernels/lanes/lanes.h"

#ifdef GRAZE_FIXED

num gz_fixed_rounded(int64_t a, int bits) { return fixed_rounded(a, bits); }

num wide_div(wide a, num b)
{
    if (b == 0) return a == 0 ? 0 : fixed_saturate(UINT64_MAX, a < 0);
    return fixed_saturate(fixed_magnitude(a) / fixed_magnitude(b), (a < 0) != (b < 0));
}

/* Rounded down, a bit at a time. */
num wide_sqrt(wide a)
{
    if (a <= 0) return 0;
    uint64_t rest = (uint64_t)a, root = 0, bit = (uint64_t)1 << 62;
    while (bit > rest) bit >>= 2;
    for (; bit; bit >>= 2) {
        uint64_t trial = root + bit;
        root >>= 1;
        if (rest >= trial) rest -= trial, root += bit;
    }
    return fixed_saturate(root, false);
}

unit unit_ratio_of_wides(wide a, wide b)
{
    uint64_t top = fixed_magnitude(a), bottom = fixed_magnitude(b);
    while ((top | bottom) >> (64 - UNIT_BITS)) top >>= 1, bottom >>= 1;
    uint64_t ratio = bottom ? (top << UNIT_BITS) / bottom : top << 31;
    return fixed_saturate(ratio, (a < 0) != (b < 0));
}

void num_rescale(num *x, num *y)
{
    uint32_t bits = (uint32_t)fixed_magnitude(*x) | (uint32_t)fixed_magnitude(*y);
    if (bits >> 30) *x /= 2, *y /= 2;
    for (; bits && !(bits >> 29); bits <<= 1) *x *= 2, *y *= 2;
}

#endif
