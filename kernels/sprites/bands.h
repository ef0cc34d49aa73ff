/* Reading a mask 32 columns and LANES rows at a time. */
#ifndef GRAZE_SPRITES_BANDS_H
#define GRAZE_SPRITES_BANDS_H

#include "kernels/sprites/bitmap.h"

KERNEL mask has_any_bit(ints a) { return mask_not(ints_disjoint(a, a)); }

KERNEL ints swap_bit_groups(ints a, uint32_t size, uint32_t lower_groups)
{
    ints up = ints_shift_left(a, size), down = ints_shift_right(a, size);
    return ints_xor(up, ints_and(ints_xor(up, down), ints_splat(lower_groups)));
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

/* Its index among the words of the strips. */
KERNEL ints word_of_pixel(ints x, ints y, ints mask_height)
{
    return ints_add(ints_mul(ints_shift_right(x, 5), mask_height), y);
}

/* Up to 32 columns of a mask from any x, which may straddle two strips. */
typedef struct pixel_band {
    const graze_pixel_mask *image;
    const uint32_t *left, *right;
    uint32_t x, count;
} pixel_band;

LONG_KERNEL pixel_band band_at(const graze_pixel_mask *image, uint32_t x, uint32_t count)
{
    if (LANES == 1 && !image->strips) return (pixel_band){image, NULL, NULL, x, count};
    return (pixel_band){image, image->strips + (size_t)(x / 32) * image->height,
                        image->strips + (size_t)((x + count - 1) / 32) * image->height, x, count};
}

/* The rows from y, with the columns that are `phase` into a strip in bit 0. That puts the band at
 * the bottom of a word if it is the band's start, and at the top if it is its end. Other bits, and
 * lanes past the mask, hold anything. */
LONG_KERNEL ints band_rows(pixel_band band, uint32_t phase, ptrdiff_t y)
{
    if (LANES == 1 && !band.left)
        return ints_splat(gz_packed_word(band.image, band.x, (uint32_t)y, band.count)
                          << (band.x - phase) % 32);
    return ints_or(ints_shift_right(ints_load(band.left + y), phase % 32),
                   ints_shift_left(ints_load(band.right + y), (32 - phase) % 32));
}

KERNEL ints band_columns(pixel_band band) { return ints_splat(lowest_bits(band.count)); }

/* `bits` in the lanes of the rows that are left. */
KERNEL ints in_first_rows(uint32_t left, ints bits)
{
    return LANES == 1 ? bits : ints_select(mask_first(left), bits, ints_splat(0));
}

LONG_KERNEL ints flipped_words(ints words, bool flip_x, bool flip_y)
{
    if (flip_y) words = reversed_lanes(words);
    return flip_x ? reversed_bits(words) : words;
}

/* The same columns of an overlay, in each mask. */
typedef struct band_pair {
    pixel_band a, b;
} band_pair;

LONG_KERNEL band_pair bands_at(const pixel_overlay *o, uint32_t x)
{
    uint32_t count = lesser(o->width - x, 32), a_x = o->flip_x ? o->width - x - count : x;
    return (band_pair){band_at(o->a, o->a_x + a_x, count), band_at(o->b, o->b_x + x, count)};
}

/* Bits past the band, and lanes past the overlay, hold anything. */
LONG_KERNEL ints shared_rows(const pixel_overlay *o, band_pair bands, ptrdiff_t y)
{
    ptrdiff_t a_y = (ptrdiff_t)o->a_y + (o->flip_y ? (ptrdiff_t)o->height - LANES - y : y);
    ints a = band_rows(bands.a, o->flip_x ? o->a_x + o->width : o->a_x, a_y);
    ints b = band_rows(bands.b, o->b_x, (ptrdiff_t)o->b_y + y);
    return ints_and(flipped_words(a, o->flip_x, o->flip_y), b);
}

/* Vectors look only at the end of a band: a branch that cannot be predicted costs several loads. */
KERNEL bool overlay_shares_a_pixel(const pixel_overlay *o)
{
    uint32_t odd_rows = (o->height - 1) % LANES + 1;
    for (uint32_t x = 0;; x += 32) {
        band_pair bands = bands_at(o, x);
        ints both = in_first_rows(odd_rows, shared_rows(o, bands, 0));
        ints columns = band_columns(bands.b);
        for (ptrdiff_t y = (ptrdiff_t)odd_rows; y < (ptrdiff_t)o->height; y += LANES) {
            if (LANES == 1 && !mask_any(ints_disjoint(both, columns))) return true;
            both = ints_or(both, shared_rows(o, bands, y));
        }
        bool found = mask_any(mask_not(ints_disjoint(both, columns)));
        if (x + 32 >= o->width || found) return found;
    }
}

#endif
