/* Strays are some of a batch's tests, named by bits, that need other work than the rest. They are
 * brought together to fill vectors, and their results are put back in their places. */
#ifndef GRAZE_SHAPE_STRAYS_H
#define GRAZE_SHAPE_STRAYS_H

#include "kernels/shape/batch.h"

typedef struct stray_tests {
    const uint32_t *bits;
    uint32_t words, read, unread; /* the last is what is left of a word */
    bool are_in_a_row;            /* those taken are a whole vector of the batch */
    uint32_t test[LANES];         /* lanes past the last stray repeat the first */
} stray_tests;

KERNEL stray_tests strays_of(const test_batch *batch, const uint32_t *bits)
{
    return (stray_tests){bits, (batch->count + 31) / 32, 0, 0, false, {0}};
}

#define gz_next_strays VARIANT(gz_next_strays)
#define gz_load_strays VARIANT(gz_load_strays)
#define gz_store_strays VARIANT(gz_store_strays)

/* Takes up to a vector of them, and says how many. */
uint32_t gz_next_strays(stray_tests *strays);

void gz_load_strays(const stray_tests *strays, const batch_side *side, placed_shape *out);

/* Sets their bits of `out`, and their rows if the verb gives hits. Those must not be packed. */
void gz_store_strays(const stray_tests *strays, const test_batch *batch, const shape_hit *m,
                     batch_results *out);

/* Sets each one's bit to that of its lane. */
KERNEL void set_bits_of_strays(const stray_tests *strays, mask lanes, uint32_t *bits)
{
    const uint32_t values = mask_bits(lanes);
    uint32_t together = 1;
    if (strays->are_in_a_row) together = LANES;
    const uint32_t each = lowest_bits(together);
    for (uint32_t lane = 0; lane < LANES; lane += together) {
        const uint32_t word = strays->test[lane] / 32, place = strays->test[lane] % 32;
        bits[word] = (bits[word] & ~(each << place)) | (values >> lane & each) << place;
    }
}

#endif
