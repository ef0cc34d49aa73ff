/* Deciding pairs of entries that the scan could not rule out: by their steps, or if those leave a
 * doubt, by their boxes. */
#ifndef GRAZE_GRID_JUDGE_H
#define GRAZE_GRID_JUDGE_H

#include "soa/grid/broad_phase.h"
#include "soa/grid/entries.h"

enum { JUDGED = 320, DOUBTS = 64 };

typedef struct pair_judge {
    broad_phase *phase;
    const grid_entry *entries; /* places count from here */
    bool is_plain;
    bool is_loose;       /* if it is plain too, a pair that is not ruled out needs no proof */
    uint32_t all_doubts; /* so far */

    /* The places of pairs. The right one is later in the row, and is not apart but by its max x. */
    uint32_t waiting, doubts;
    LANE_ALIGNED uint32_t left[JUDGED + LANES], right[JUDGED + LANES];
    uint32_t left_x1[JUDGED + LANES]; /* unless it is plain: the left's true max x, or 0 */
    uint32_t doubt_a[DOUBTS + JUDGED + LANES], doubt_b[DOUBTS + JUDGED + LANES];
} pair_judge;

KERNEL void begin_judging(pair_judge *judge, broad_phase *phase, const grid_node *leaf,
                          uint32_t first)
{
    judge->phase = phase, judge->entries = phase->grid->entries + first;
    judge->is_plain = leaf_is_plain(phase->grid, leaf), judge->is_loose = phase->is_loose;
    judge->waiting = judge->doubts = judge->all_doubts = 0;
}

/* Both leave none waiting, and the second none in doubt. */
void VARIANT(gz_judge_pairs)(pair_judge *judge);
void VARIANT(gz_finish_judging)(pair_judge *judge);

#endif
