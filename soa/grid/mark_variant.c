/* Marking the entries of stretches that meet their queries, for one backend. */

/* Few stretches hold more entries than this, and a wider load would cross more cache lines. */
#define MOST_LANES 8

#include "soa/grid/cells.h"
#include "soa/grid/search.h"

LONG_KERNEL void mark_entries_that_meet(const graze_grid *grid, stretch_list *list, bool touching)
{
    const box_list entries = grid->entries;
    const graze_real *x0 = list->x0, *y0 = list->y0, *x1 = list->x1, *y1 = list->y1;
    for (size_t k = 0, count = list->count; k < count; k++) {
        box2 box = box2_splat_row(x0, y0, x1, y1, list->tag[k] & TAG_INDEX);
        uint32_t at = list->at[k], all = list->bits[k];
        uint32_t met = mask_bits(box2_overlap(box, box_list_load(entries, at), touching));
        for (uint32_t rest = all >> LANES, done = LANES; rest; rest >>= LANES, done += LANES)
            met |= mask_bits(box2_overlap(box, box_list_load(entries, at + done), touching))
                   << done;
        list->bits[k] = all & met;
    }
}

static void mark_stretches(const grid_search *search, stretch_list *list)
{
    if (search->bounds_touch)
        mark_entries_that_meet(search->grid, list, true);
    else
        mark_entries_that_meet(search->grid, list, false);
}

const mark_loop VARIANT(gz_mark_loop) = mark_stretches;
