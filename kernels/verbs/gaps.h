/* The loop that measures a batch, for each backend. */
#ifndef GRAZE_VERBS_GAPS_H
#define GRAZE_VERBS_GAPS_H

#include "kernels/distance/gap.h"
#include "kernels/shape/batch.h"

typedef struct gap_loops {
    /* For any kinds but sprites. It takes an outline of many parts as its bounds. */
    void (*measure)(const test_batch *batch, graze_real within, batch_results *out);
} gap_loops;

/* As store_hit does. */
KERNEL uint32_t store_gap(const hit_columns *to, size_t row, const shape_gap *gap)
{
    num value[HIT_COLUMNS];
    publish_gap(gap, value);
    return store_columns(to, row, gap->found, value);
}

#endif
