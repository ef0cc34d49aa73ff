/* The loops over pixels, for one backend: 32 columns of LANES rows at a time. */
#include "kernels/sprites/batches.h"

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

KERNEL uint32_t union_of_lanes(ints a)
{
    uint32_t each[LANES], all = 0;
    ints_store(each, a);
    for (int k = 0; k < LANES; k++) all |= each[k];
    return all;
}

KERNEL ints bits_in_each_lane(ints a)
{
    ints pairs = ints_splat(0x33333333);
    a = ints_sub(a, ints_and(ints_shift_right(a, 1), ints_splat(0x55555555)));
    a = ints_add(ints_and(a, pairs), ints_and(ints_shift_right(a, 2), pairs));
    a = ints_and(ints_add(a, ints_shift_right(a, 4)), ints_splat(0x0F0F0F0F));
    return ints_shift_right(ints_mul(a, ints_splat(0x01010101)), 24);
}

/* One past the highest set bit; there must be one. */
KERNEL uint32_t end_of_bits(uint32_t bits)
{
#ifdef __GNUC__
    return (uint32_t)(8 * sizeof(long)) - (uint32_t)__builtin_clzl(bits);
#else
    uint32_t end = 0;
    for (; bits; bits >>= 1) end++;
    return end;
#endif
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

static pixel_scan scan_pixels(const graze_pixel_mask *image, pixel_rect within, bool for_clear)
{
    ints invert = ints_splat(for_clear ? UINT32_MAX : 0), gaps = ints_splat(0);
    uint32_t x0 = UINT16_MAX, y0 = UINT16_MAX, x1 = 0, y1 = 0;
    for (uint32_t x = within.x0; x < within.x1; x += 32) {
        pixel_band band = band_at(image, x, lesser(within.x1 - x, 32));
        ints seen = ints_splat(0);
        for (uint32_t y = within.y0; y < within.y1; y += LANES) {
            ints wanted = in_first_rows(within.y1 - y, band_columns(band));
            ints found = ints_and(ints_xor(band_rows(band, (ptrdiff_t)y), invert), wanted);
            seen = ints_or(seen, found);
            gaps = ints_or(gaps, ints_xor(found, wanted));
            uint32_t rows = mask_bits(mask_not(ints_disjoint(found, found)));
            if (!rows) continue;
            y0 = lesser(y0, y + lowest_bit(rows));
            y1 = greater(y1, y + end_of_bits(rows));
        }
        uint32_t columns = union_of_lanes(seen);
        if (!columns) continue;
        x0 = lesser(x0, x + lowest_bit(columns));
        x1 = x + end_of_bits(columns);
    }
    bool full = !mask_any(mask_not(ints_disjoint(gaps, gaps)));
    return (pixel_scan){pixel_rect_of(x0, y0, x1, y1), full};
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

static bool any_shared_pixel(const pixel_overlay *o)
{
    for (uint32_t x = 0; x < o->width; x += 32) {
        band_pair bands = bands_at(o, x);
        for (uint32_t y = 0; y < o->height; y += LANES) {
            ints both = shared_rows(o, bands, y);
            if (mask_any(mask_not(ints_disjoint(both, both)))) return true;
        }
    }
    return false;
}

static uint32_t count_shared_pixels(const pixel_overlay *o)
{
    ints count = ints_splat(0);
    for (uint32_t x = 0; x < o->width; x += 32) {
        band_pair bands = bands_at(o, x);
        for (uint32_t y = 0; y < o->height; y += LANES)
            count = ints_add(count, bits_in_each_lane(shared_rows(o, bands, y)));
    }
    uint32_t sums[LANES];
    ints_store(sums, ints_running_sum(count));
    return sums[LANES - 1];
}

const word_loops VARIANT(gz_word_loops) = {scan_pixels, any_shared_pixel, count_shared_pixels};

static void sprite_overlap(const test_batch *batch, batch_results *out)
{
    gz_sprites_overlap(&VARIANT(gz_word_loops), batch, out);
}

static void sprite_contains(const test_batch *batch, batch_results *out)
{
    gz_sprites_contain(&VARIANT(gz_word_loops), batch, out);
}

static void sprite_contact(const test_batch *batch, batch_results *out)
{
    gz_sprites_contact(&VARIANT(gz_word_loops), batch, out);
}

static void sprite_sweep(const test_batch *batch, batch_results *out)
{
    gz_sprites_sweep(&VARIANT(gz_word_loops), batch, out);
}

const kernel_family VARIANT(gz_sprite_family) = {
    .test = {sprite_overlap, sprite_contains, sprite_contact, sprite_sweep},
    .bounds = gz_sprites_bounds};
