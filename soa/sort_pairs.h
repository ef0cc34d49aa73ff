/* Putting pairs in ascending (a, b), within their own columns. */
#ifndef GRAZE_SORT_PAIRS_H
#define GRAZE_SORT_PAIRS_H

#include "graze/results.h"

typedef struct spare_words {
    uint32_t *words;
    uint32_t count;
} spare_words;

/* It is fastest with a spare word for each pair: past their count, or in `lent`, which may be NULL.
 */
void gz_sort_pairs(const graze_pairs *pairs, const spare_words *lent);

/* To keep the lowest of more pairs than fit: a heap with the highest on top, which a lower offer
 * replaces. It must not be empty. */
void gz_make_heap(const graze_pairs *pairs);
void gz_offer_to_heap(const graze_pairs *heap, uint32_t a, uint32_t b);

#endif
