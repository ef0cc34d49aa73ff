/* Sorting rows into buckets by their kinds, one bucket after another.
 *
 * A pass over the rows that are left takes those in the bucket of the first, and closes up the
 * rest. Scenes have a few common buckets, so that costs less than a counting sort, whose every step
 * waits for the last. */
#ifndef GRAZE_VERBS_BUCKETS_H
#define GRAZE_VERBS_BUCKETS_H

#include "kernels/verbs/columns.h"

/* A ticket is the number of a bucket, and below that the place of a row. */
enum { PLACE_BITS = 16, PLACE_MASK = (1 << PLACE_BITS) - 1 };

struct bucket_sort {
    uint32_t *tickets, count; /* with room for whole vectors */
    uint32_t bucket;
    uint32_t read, left; /* by this pass */
    uint32_t taken, place[BATCH + MAX_LANES];
};

KERNEL void begin_bucket_sort(bucket_sort *sort, uint32_t *tickets, uint32_t count)
{
    sort->tickets = tickets, sort->count = sort->read = sort->left = count, sort->taken = 0;
}

#endif
