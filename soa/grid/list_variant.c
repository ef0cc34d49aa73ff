/* All the pairs of a list, for one backend. */
#define MOST_LANES 8

#include "soa/grid/broad_phase.h"
#include "soa/grid/cells.h"

/* A bit for each of up to 32 boxes that meets this one, and maybe some for those past the end. */
KERNEL uint32_t listed_that_meet(box_list list, box2 box, uint32_t first, uint32_t end,
                                 bool touching)
{
    uint32_t bits = 0;
    for (uint32_t k = first; k < end; k += LANES) {
        /* A small core predicts nothing, so there the earliest way out is the fastest. */
        if (!HAS_LARGE_STACK && (!mask_any(num_le(box.min.x, num_load(list.x1 + k))) ||
                                 !mask_any(num_le(num_load(list.x0 + k), box.max.x)) ||
                                 !mask_any(num_le(box.min.y, num_load(list.y1 + k))) ||
                                 !mask_any(num_le(num_load(list.y0 + k), box.max.y))))
            continue;
        mask meets = box2_overlap(box, box_list_load(list, k), touching);
        if (LANES > 1 || mask_any(meets)) bits |= mask_bits(meets) << (k - first);
    }
    return bits;
}

LONG_KERNEL void find_in_list_as(broad_phase *phase, bool touching)
{
    const box_list list = list_columns(phase->grid);
    uint32_t a[CANDIDATES], b[CANDIDATES], found = 0;
    for (uint32_t later = 1, count = phase->grid->listed; later < count; later++) {
        const box2 box = box_list_splat(list, later);
        for (uint32_t first = 0; first < later && list.x0[later] <= list.x1[later]; first += 32) {
            uint32_t bits = listed_that_meet(list, box, first, lesser(first + 32, later), touching);
            for (bits &= UINT32_MAX >> (32 - lesser(later - first, 32)); bits; bits &= bits - 1) {
                a[found] = first + lowest_bit(bits), b[found] = later;
                found += list.x0[a[found]] <= list.x1[a[found]];
                if (found == CANDIDATES) phase->take(phase->context, a, b, found), found = 0;
            }
        }
    }
    if (found) phase->take(phase->context, a, b, found);
}

static void find_in_list(broad_phase *phase)
{
    if (phase->touching)
        find_in_list_as(phase, true);
    else
        find_in_list_as(phase, false);
}

const list_pairs_loop VARIANT(gz_list_pairs_loop) = find_in_list;
