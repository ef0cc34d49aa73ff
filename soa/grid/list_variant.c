/* All the pairs of a list, for one backend. */
#include "soa/grid/broad_phase.h"
#include "soa/grid/cells.h"

/* Even the empty box overlaps one that has no end. */
static void hand_on_valid(broad_phase *phase, uint32_t *a, uint32_t *b, uint32_t count)
{
    const box_table list = phase->grid->boxes;
    uint32_t kept = 0;
    for (uint32_t k = 0; k < count; k++)
        if (list.x0[a[k]] <= list.x1[a[k]]) a[kept] = a[k], b[kept++] = b[k];
    if (kept) phase->take(phase->context, a, b, kept);
}

LONG_KERNEL void find_in_list_as(broad_phase *phase, bool touching)
{
    const box_list list = list_columns(phase->grid);
    uint32_t a[CANDIDATES + LANES], b[CANDIDATES + LANES], found = 0;
    for (uint32_t later = 1, count = phase->grid->listed; later < count; later++) {
        if (list.x0[later] > list.x1[later]) continue;
        const box2 box = box_list_splat(list, later);
        for (uint32_t k = 0; k < later; k += LANES) {
            /* A small core predicts nothing, so there the earliest way out is the fastest. */
            if (!HAS_LARGE_STACK && (!mask_any(num_le(box.min.x, num_load(list.x1 + k))) ||
                                     !mask_any(num_le(num_load(list.x0 + k), box.max.x)) ||
                                     !mask_any(num_le(box.min.y, num_load(list.y1 + k))) ||
                                     !mask_any(num_le(num_load(list.y0 + k), box.max.y))))
                continue;
            const mask hit = mask_and(mask_first(later - k),
                                      box2_overlap(box, box_list_load(list, k), touching));
            if (LANES == 1 && !mask_any(hit)) continue;
            ints_store(a + found, ints_compress(hit, ints_from(k))),
                ints_store(b + found, ints_splat(later));
            found += mask_count(hit);
            if (found >= CANDIDATES) hand_on_valid(phase, a, b, found), found = 0;
        }
    }
    hand_on_valid(phase, a, b, found);
}

static void find_in_list(broad_phase *phase)
{
    if (phase->touching)
        find_in_list_as(phase, true);
    else
        find_in_list_as(phase, false);
}

const list_pairs_loop VARIANT(gz_list_pairs_loop) = find_in_list;
