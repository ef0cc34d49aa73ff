/* Reading a mask 32 columns and LANES rows at a time. */
#ifndef GRAZE_SPRITES_BANDS_H
#define GRAZE_SPRITES_BANDS_H

#include "kernels/sprites/bitmap.h"

KERNEL mask has_any_bit(ints a) { return mask_not(ints_disjoint(a, a)); }

KERNEL ints swap_bit_groups(ints a, uint32_t size, uint32_t lower_groups)
{
    ints lower = ints_splat(lower_groups);
    return ints_or(ints_and(ints_shift_right(a, size), lower),
                   ints_shift_left(ints_and(a, lower), size));
}

KERNEL ints reversed_bits(ints a)
{
    a = ints_or(ints_shift_right(a, 16), ints_shift_left(a, 16));
    a = swap_bit_groups(swap_bit_groups(a, 8, 0x00FF00FF), 4, 0x0F0F0F0F);
    return swap_bit_groups(swap_bit_groups(a, 2, 0x33333333), 1, 0x55555555);
}

KERNEL ints reversed_lanes(ints a)
{
    uint32_t forth[LANES], back[LANES];
    ints_store(forth, a);
    for (int k = 0; k < LANES; k++) back[k] = forth[LANES - 1 - k];
    return ints_load(back);
}

/* Up to 32 columns of a mask from any x, which may straddle two strips. */
typedef struct pixel_band {
    const graze_pixel_mask *image;
    const uint32_t *left, *right;
    uint32_t x, count;
} pixel_band;

KERNEL pixel_band band_at(const graze_pixel_mask *image, uint32_t x, uint32_t count)
{
    if (LANES == 1 && !image->strips) return (pixel_band){image, NULL, NULL, x, count};
    return (pixel_band){image, image->strips + x / 32 * image->height,
                        image->strips + (x + count - 1) / 32 * image->height, x, count};
}

/* The rows from y. Bits past the band, and lanes past the mask, hold anything. */
KERNEL ints band_rows(pixel_band band, ptrdiff_t y)
{
    if (LANES == 1 && !band.left)
        return ints_splat(gz_packed_word(band.image, band.x, (uint32_t)y, band.count));
    return ints_or(ints_shift_right(ints_load(band.left + y), band.x % 32),
                   ints_shift_left(ints_load(band.right + y), (32 - band.x) % 32));
}

KERNEL ints band_columns(pixel_band band) { return ints_splat(UINT32_MAX >> (32 - band.count)); }

/* `bits` in the lanes of the rows that are left. */
KERNEL ints in_first_rows(uint32_t left, ints bits)
{
    return LANES == 1 ? bits : ints_select(mask_first(left), bits, ints_splat(0));
}

/* The same columns of an overlay, in each mask. */
typedef struct band_pair {
    pixel_band a, b;
} band_pair;

KERNEL band_pair bands_at(const pixel_overlay *o, uint32_t x)
{
    uint32_t count = lesser(o->width - x, 32), a_x = o->flip_x ? o->width - x - count : x;
    return (band_pair){band_at(o->a, o->a_x + a_x, count), band_at(o->b, o->b_x + x, count)};
}

KERNEL ints shared_rows(const pixel_overlay *o, band_pair bands, uint32_t y)
{
    ints a = o->flip_y
                 ? reversed_lanes(band_rows(bands.a, (ptrdiff_t)(o->a_y + o->height - y) - LANES))
                 : band_rows(bands.a, (ptrdiff_t)(o->a_y + y));
    if (o->flip_x) a = ints_shift_right(reversed_bits(a), 32 - bands.a.count);
    ints both = ints_and(a, band_rows(bands.b, (ptrdiff_t)(o->b_y + y)));
    return ints_and(both, in_first_rows(o->height - y, band_columns(bands.b)));
}

/* It looks only at the end of a band: a branch that cannot be predicted costs several loads. */
KERNEL bool overlay_shares_a_pixel(const pixel_overlay *o)
{
    for (uint32_t x = 0;; x += 32) {
        band_pair bands = bands_at(o, x);
        ints both = shared_rows(o, bands, 0);
        for (uint32_t y = LANES; y < o->height; y += LANES)
            both = ints_or(both, shared_rows(o, bands, y));
        bool found = mask_any(has_any_bit(both));
        if (x + 32 >= o->width || found) return found;
    }
}

#endif
