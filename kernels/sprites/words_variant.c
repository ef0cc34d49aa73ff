/* The loops over pixels, for one backend: 32 columns of LANES rows at a time. */
#include "kernels/sprites/probes.h"
#include "kernels/sprites/runs.h"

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
LONG_KERNEL void widen_to_bits(uint32_t *first, uint32_t *end, uint32_t at, uint32_t bits)
{
    uint32_t none = 0 - (uint32_t)(bits == 0);
    *first = lesser(*first, (at + lowest_bit(bits | 0x80000000)) | none);
    *end = greater(*end, (at + bit_length(bits | 1)) & ~none);
}

KERNEL pixel_scan scan_every_word(const graze_pixel_mask *image, pixel_rect within, bool for_clear)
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

/* A bit for each of `count` rows from y that has a wanted pixel. It may stop at any of `enough`. */
LONG_KERNEL uint32_t wanted_rows(const graze_pixel_mask *image, pixel_rect within, ints invert,
                                 uint32_t y, uint32_t count, uint32_t enough)
{
    uint32_t rows = 0;
    for (uint32_t x = within.x0; x < within.x1 && !(rows & enough); x += 32) {
        pixel_band band = band_at(image, x, lesser(within.x1 - x, 32));
        ints words = ints_xor(band_rows(band, x, (ptrdiff_t)y), invert);
        rows |= mask_bits(has_any_bit(ints_and(words, in_first_rows(count, band_columns(band)))));
    }
    return rows;
}

/* Likewise for columns from x. */
LONG_KERNEL uint32_t wanted_columns(const graze_pixel_mask *image, pixel_rect within, ints invert,
                                    uint32_t x, uint32_t count, uint32_t enough)
{
    pixel_band band = band_at(image, x, count);
    ints seen = ints_xor(band_rows(band, x, (ptrdiff_t)within.y0), invert);
    uint32_t odd_rows = (uint32_t)(within.y1 - within.y0 - 1) % LANES + 1;
    seen = in_first_rows(odd_rows, seen);
    ints stop = ints_and(ints_splat(enough), band_columns(band));
    for (uint32_t y = within.y0 + odd_rows; y < within.y1; y += LANES) {
        if (mask_any(has_any_bit(ints_and(seen, stop)))) break;
        seen = ints_or(seen, ints_xor(band_rows(band, x, (ptrdiff_t)y), invert));
    }
    return union_of_lanes(ints_and(seen, band_columns(band)));
}

typedef uint32_t wanted_lines(const graze_pixel_mask *image, pixel_rect within, ints invert,
                              uint32_t first, uint32_t count, uint32_t enough);

/* Drops the empty lines from each end of a range, `step` at a time. False if all are empty. */
LONG_KERNEL bool trim_lines(const graze_pixel_mask *image, pixel_rect within, ints invert,
                            wanted_lines lines, uint32_t step, uint16_t *first, uint16_t *end)
{
    uint32_t found = 0;
    while (!found) {
        if (*first == *end) return false;
        uint32_t count = lesser((uint32_t)(*end - *first), step);
        found = lines(image, within, invert, *first, count, 1);
        *first = (uint16_t)(*first + (found ? lowest_bit(found) : count));
    }
    for (found = 0; !found;) {
        uint32_t count = lesser((uint32_t)(*end - *first), step);
        found = lines(image, within, invert, *end - count, count, 1U << (count - 1) % 32);
        *end = (uint16_t)(*end - count + bit_length(found));
    }
    return true;
}

/* It reads the inside only for as long as that is solid. */
OWN_FRAME pixel_scan scan_from_edges(const graze_pixel_mask *image, pixel_rect within,
                                     bool for_clear)
{
    ints invert = ints_splat(for_clear ? UINT32_MAX : 0);
    ints for_gaps = ints_splat(for_clear ? 0 : UINT32_MAX);
    pixel_rect r = within;
    if (!trim_lines(image, r, invert, wanted_rows, LANES, &r.y0, &r.y1))
        return (pixel_scan){r, false};
    trim_lines(image, r, invert, wanted_columns, 32, &r.x0, &r.x1);
    bool full = memcmp(&r, &within, sizeof r) == 0;
    for (uint32_t x = r.x0; full && x < r.x1; x += 32)
        full = !wanted_columns(image, r, for_gaps, x, lesser(r.x1 - x, 32), UINT32_MAX);
    return (pixel_scan){r, full};
}

static pixel_scan scan_pixels(const graze_pixel_mask *image, pixel_rect within, bool for_clear)
{
    enum { FEW_VECTORS = 16 }; /* cost less than the branches that would skip them */
    uint32_t bands = (uint32_t)(within.x1 - within.x0 + 31) / 32;
    if (bands * (uint32_t)(within.y1 - within.y0) > FEW_VECTORS * LANES)
        return scan_from_edges(image, within, for_clear);
    return scan_every_word(image, within, for_clear);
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

OWN_FRAME bool still_runs_meet(const pixel_mapping *m, run_cursor *cursor)
{
    return mapping_is_turned(m) ? any_run_meets(m, cursor, 2) : any_run_meets(m, cursor, 0);
}

/* The dearer the runs, the more samples come first. */
OWN_FRAME bool more_probes_find_overlap(const pixel_mapping *m, uint32_t sampled)
{
    enum { COST_PER_SAMPLE = 16, MOST_SAMPLES = 64 };
    for (; sampled < lesser(m->cost / COST_PER_SAMPLE, MOST_SAMPLES); sampled += PROBE_SAMPLES)
        if (probe_finds_overlap(m, sampled)) return true;
    return false;
}

static mapped_verdict judge_mapping(pixel_mapping *m, uint32_t sampled)
{
    enum { MOST_COST = 512 * LANES }; /* past this a search is quicker */
    if (more_probes_find_overlap(m, sampled)) return MAPPED_OVERLAPPING;
    if (m->cost > MOST_COST) return MAPPED_IN_DOUBT;
    run_cursor cursor = {m->from_rect.x0, m->from_rect.y0};
    if (!still_runs_meet(m, &cursor)) return MAPPED_APART;
    m->margin = -m->margin;
    return still_runs_meet(m, &cursor) ? MAPPED_OVERLAPPING : MAPPED_IN_DOUBT;
}

const word_loops VARIANT(gz_word_loops) = {scan_pixels, any_shared_pixel, count_shared_pixels,
                                           judge_mapping};
