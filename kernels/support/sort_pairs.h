/* Putting pairs in ascending (a, b), within their own columns. */
#ifndef GRAZE_SUPPORT_SORT_PAIRS_H
#define GRAZE_SUPPORT_SORT_PAIRS_H

#include "graze/results.h"

#include <stdbool.h>

typedef struct spare_words {
    uint32_t *words;
    uint32_t count;
} spare_words;

/* It is fastest with a spare word for each pair: past their count, or in `lent`, which may be NULL.
 */
void gz_sort_pairs(const graze_pairs *pairs, const spare_words *lent);

/* Whether sorted columns hold a pair. The top bit of their b is not read. */
bool gz_pairs_hold(const uint32_t *a, const uint32_t *b, uint32_t count, uint32_t first,
                   uint32_t second);

/* Adds a pair to an output that is to be sorted. Once that is full, it keeps the lowest. */
void gz_keep_lowest_pair(graze_pairs *out, uint32_t a, uint32_t b);

#endif
