/* Scan conversion of one mask onto another, under any affine map.
 *
 * A *run* of solid pixels in a row is a parallelogram in the other mask, or a hexagon or octagon if
 * it travels. In each row there it covers one range of columns, which is tested as a word. Each
 * lane takes the runs of one row. */
#ifndef GRAZE_SPRITES_RUNS_H
#define GRAZE_SPRITES_RUNS_H

#include "kernels/sprites/bands.h"
#include "kernels/sprites/mapping.h"

enum { MOST_SLANTS = 3 }; /* along a run, across it, and along its travel */

/* Two parallel sides, between which x - slope * y is bounded. */
typedef struct run_slant {
    num slope;
    wide low, high;
} run_slant;

/* What all runs share: how far one reaches from its top edge. High bounds have 1 added, so that
 * both ends of a range of pixels are found by rounding down. */
typedef struct run_brush {
    vec2 across;
    box2 reach;
    run_slant slant[MOST_SLANTS];
} run_brush;

KERNEL wide slanted_x(vec2 point, num slope)
{
    return wide_sub(wide_from_num(point.x), num_mul(slope, point.y));
}

LONG_KERNEL void sweep_slant(run_slant *slant, vec2 by)
{
    wide shift = slanted_x(by, slant->slope);
    slant->low = wide_add(slant->low, wide_min(shift, wide_zero()));
    slant->high = wide_add(slant->high, wide_max(shift, wide_zero()));
}

/* Any slope gives true bounds, so it can be limited. */
KERNEL run_slant slant_along(vec2 side, vec2 down, vec2 travel, num margin)
{
    num steepest = num_of_count(STEEPEST_SLOPE), one = num_splat(GRAZE_REAL(1));
    num slope = num_clamp(wide_div(wide_from_num(side.x), side.y), num_neg(steepest), steepest);
    wide room = num_mul(margin, num_add(num_abs(slope), one));
    run_slant slant = {slope, wide_sub(wide_zero(), room), wide_add(room, wide_from_num(one))};
    sweep_slant(&slant, down);
    sweep_slant(&slant, travel);
    sweep_slant(&slant, (vec2){num_zero(), num_neg(one)}); /* over the height of a row */
    return slant;
}

KERNEL num margin_on_side(const pixel_mapping *m, uint32_t side)
{
    return num_splat(m->shrunk_sides & side ? -m->margin : m->margin);
}

KERNEL void make_brush(run_brush *brush, const pixel_mapping *m, int slants)
{
    const vec2 sides[] = {vec2_of_pair(m->across), vec2_of_pair(m->down), vec2_of_pair(m->travel)};
    vec2 before = {margin_on_side(m, SIDE_MIN_X), margin_on_side(m, SIDE_MIN_Y)};
    vec2 after = {margin_on_side(m, SIDE_MAX_X), margin_on_side(m, SIDE_MAX_Y)};
    box2 room = {vec2_neg(before), vec2_add(after, vec2_splat(num_splat(GRAZE_REAL(1))))};
    brush->across = sides[0];
    brush->reach = box_swept_by(box_swept_by(room, sides[1]), sides[2]);
    for (int k = 0; k < slants; k++)
        brush->slant[k] = slant_along(sides[k], sides[1], sides[2], num_splat(m->margin));
}

/* A run in each lane, in the other mask. */
typedef struct run_lanes {
    num left, right;
    ints top, bottom;
    run_slant slant[MOST_SLANTS];
} run_lanes;

/* Takes the first run off each word, whose bit 0 starts at `origin`. */
KERNEL void take_runs(run_lanes *runs, ints *words, vec2 origin, const run_brush *brush,
                      pixel_rect onto, int slants)
{
    ints first = ints_and(*words, ints_sub(ints_splat(0), *words));
    ints carried = ints_add(*words, first), rest = ints_and(carried, *words);
    vec2 start = vec2_add(origin, vec2_times(brush->across, num_from_ints(ints_bit_number(first))));
    vec2 end = vec2_add(
        origin, vec2_times(brush->across, num_from_ints(ints_bit_number(ints_xor(carried, rest)))));
    box2 box = box_of_ends(start, end);
    box = (box2){vec2_add(box.min, brush->reach.min), vec2_add(box.max, brush->reach.max)};
    runs->left = box.min.x, runs->right = box.max.x;
    runs->top = ints_max(num_truncate(box.min.y), ints_splat(onto.y0));
    runs->bottom = ints_min(num_truncate(box.max.y), ints_splat(onto.y1));
    runs->bottom = ints_select(has_any_bit(first), runs->bottom, ints_splat(0));
    for (int k = 0; k < slants; k++) {
        run_slant slant = brush->slant[k];
        wide one = slanted_x(start, slant.slope), other = slanted_x(end, slant.slope);
        runs->slant[k] = (run_slant){slant.slope, wide_add(wide_min(one, other), slant.low),
                                     wide_add(wide_max(one, other), slant.high)};
    }
    *words = rest;
}

/* Whether the runs cover a solid pixel in the strip that starts at column x. */
KERNEL bool runs_meet_strip(const run_lanes *runs, const pixel_mapping *m, uint32_t x, int slants)
{
    const uint32_t *strip = m->onto->strips + (size_t)(x / 32) * m->onto->height;
    num left = num_max(runs->left, num_of_count(greater(x, m->onto_rect.x0)));
    num right = num_min(runs->right, num_of_count(lesser(x + 32, m->onto_rect.x1)));
    mask within = ints_lt(num_truncate(left), num_truncate(right));
    ints bottom = ints_select(within, runs->bottom, ints_splat(0)), met = ints_splat(0);
    ints all = ints_splat(UINT32_MAX), last_bit = ints_splat(31);
    for (ints row = runs->top;; row = ints_add(row, ints_splat(1))) {
        mask live = ints_lt(row, bottom);
        if (!mask_any(live)) return mask_any(has_any_bit(met));
        num low = left, high = right;
        for (int k = 0; k < slants; k++) {
            wide shift = num_mul(runs->slant[k].slope, num_from_ints(row));
            low = num_max(low, wide_to_num(wide_add(runs->slant[k].low, shift)));
            high = num_min(high, wide_to_num(wide_add(runs->slant[k].high, shift)));
        }
        ints first = num_truncate(low), end = num_truncate(high);
        ints columns =
            ints_and(ints_shift_left_each(all, ints_and(first, last_bit)),
                     ints_shift_right_each(all, ints_and(ints_sub(ints_splat(0), end), last_bit)));
        if (slants) live = mask_and(live, ints_lt(first, end));
        ints words = ints_gather(strip, ints_min(row, ints_splat(m->onto_rect.y1 - 1U)));
        met = ints_or(met, ints_select(live, ints_and(words, columns), ints_splat(0)));
    }
}

KERNEL bool is_slanted(const graze_real side[2]) { return side[0] != 0 && side[1] != 0; }

KERNEL bool mapping_is_turned(const pixel_mapping *m)
{
    return is_slanted(m->across) || is_slanted(m->down);
}

typedef struct run_cursor {
    uint32_t x, y;
} run_cursor;

/* It starts at `cursor`, and leaves that at the words in which a run meets. */
LONG_KERNEL bool any_run_meets(const pixel_mapping *m, run_cursor *cursor, int slants)
{
    run_brush brush;
    make_brush(&brush, m, slants);
    pixel_rect from = m->from_rect, onto = m->onto_rect;
    for (uint32_t x = cursor->x, y = cursor->y; x < from.x1; x += RUN_COLUMNS, y = from.y0) {
        pixel_band band = band_at(m->from, x, lesser(from.x1 - x, RUN_COLUMNS));
        vec2 corner =
            vec2_add(vec2_of_pair(m->corner), vec2_times(brush.across, num_of_count(x - from.x0)));
        for (; y < from.y1; y += LANES) {
            ints words = ints_and(band_rows(band, x, (ptrdiff_t)y),
                                  in_first_rows(from.y1 - y, band_columns(band)));
            vec2 origin = vec2_add(
                corner, vec2_times(vec2_of_pair(m->down), num_from_ints(ints_from(y - from.y0))));
            while (mask_any(has_any_bit(words))) {
                run_lanes runs;
                take_runs(&runs, &words, origin, &brush, onto, slants);
                for (uint32_t strip = onto.x0 / 32U * 32; strip < onto.x1; strip += 32)
                    if (runs_meet_strip(&runs, m, strip, slants)) {
                        *cursor = (run_cursor){x, y};
                        return true;
                    }
            }
        }
    }
    return false;
}

#endif
