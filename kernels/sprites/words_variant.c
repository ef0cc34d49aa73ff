/* The loops over pixels, for one backend: 32 columns of LANES rows at a time. */
#include "kernels/sprites/bands.h"

#include "kernels/lanes/vec2.h"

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

/* Takes the set bits, counted from `at`, into a range. There may be none, so it does not branch. */
KERNEL void widen_to_bits(uint32_t *first, uint32_t *end, uint32_t at, uint32_t bits)
{
    uint32_t none = 0 - (uint32_t)(bits == 0);
    *first = lesser(*first, (at + lowest_bit(bits | 0x80000000)) | none);
    *end = greater(*end, (at + bit_length(bits | 1)) & ~none);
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
            ints found =
                ints_and(ints_xor(band_rows(band, within.x0, (ptrdiff_t)y), invert), wanted);
            seen = ints_or(seen, found);
            gaps = ints_or(gaps, ints_xor(found, wanted));
            uint32_t rows = mask_bits(has_any_bit(found));
            widen_to_bits(&y0, &y1, y, rows);
        }
        widen_to_bits(&x0, &x1, x, union_of_lanes(seen));
    }
    bool full = !mask_any(has_any_bit(gaps));
    return (pixel_scan){pixel_rect_of(x0, y0, x1, y1), full};
}

static bool any_shared_pixel(const pixel_overlay *o) { return overlay_shares_a_pixel(o); }

static uint32_t count_shared_pixels(const pixel_overlay *o)
{
    ints count = ints_splat(0);
    for (uint32_t x = 0; x < o->width; x += 32) {
        band_pair bands = bands_at(o, x);
        for (uint32_t y = 0; y < o->height; y += LANES) {
            ints wanted = in_first_rows(o->height - y, band_columns(bands.b));
            ints both = ints_and(shared_rows(o, bands, (ptrdiff_t)y), wanted);
            count = ints_add(count, bits_in_each_lane(both));
        }
    }
    uint32_t sums[LANES];
    ints_store(sums, ints_running_sum(count));
    return sums[LANES - 1];
}

KERNEL ints pixels_at(const graze_pixel_mask *image, ints x, ints y)
{
    ints word = word_of_pixel(x, y, ints_splat(image->height));
    return ints_shift_right_each(ints_gather(image->strips, word), ints_and(x, ints_splat(31)));
}

/* How far along a run of pixels the centre of one is. */
KERNEL unit share_of_run(ints pixel, uint32_t length)
{
    return unit_ratio(num_add(num_from_ints(pixel), num_splat(GRAZE_REAL(0.5))),
                      num_from_ints(ints_splat(length)));
}

KERNEL num between_corners(const graze_real corner[3], unit across, unit down)
{
    num first = num_splat(corner[0]);
    return num_add(first, num_add(num_scale(num_sub(num_splat(corner[1]), first), across),
                                  num_scale(num_sub(num_splat(corner[2]), first), down)));
}

/* The pixels tried are a lattice, no two in the same sixteenth of the width or of the height. */
static bool probe_pixels(const pixel_probe *p)
{
    uint32_t width = (uint32_t)(p->rect.x1 - p->rect.x0),
             height = (uint32_t)(p->rect.y1 - p->rect.y0);
    vec2 size = {num_from_ints(ints_splat(p->b->width)), num_from_ints(ints_splat(p->b->height))};
    for (uint32_t k = 0; k < 16; k += LANES) {
        ints odd = ints_from(k);
        odd = ints_add(ints_add(odd, odd), ints_splat(1));
        ints turn = ints_and(ints_mul(odd, ints_splat(7)), ints_splat(31));
        ints x = ints_shift_right(ints_mul(odd, ints_splat(width)), 5);
        ints y = ints_shift_right(ints_mul(turn, ints_splat(height)), 5);
        unit across = share_of_run(x, width), down = share_of_run(y, height);
        vec2 in_b = {between_corners(p->x, across, down), between_corners(p->y, across, down)};
        mask inside = mask_and(vec2_below(vec2_zero(), in_b, true), vec2_below(in_b, size, false));
        in_b = vec2_select(inside, in_b, vec2_zero());
        ints both = ints_and(pixels_at(p->a, ints_add(x, ints_splat(p->rect.x0)),
                                       ints_add(y, ints_splat(p->rect.y0))),
                             pixels_at(p->b, num_truncate(in_b.x), num_truncate(in_b.y)));
        if (mask_any(mask_and_not(inside, ints_disjoint(both, ints_splat(1))))) return true;
    }
    return false;
}

const word_loops VARIANT(gz_word_loops) = {scan_pixels, any_shared_pixel, count_shared_pixels,
                                           probe_pixels};
