/* Loops that take a formula over a batch. */
#ifndef GRAZE_VERBS_LOOPS_H
#define GRAZE_VERBS_LOOPS_H

#include "kernels/verbs/pairings.h"

KERNEL void test_words_from(uint32_t first, const test_batch *batch, batch_results *out,
                            yes_or_no_formula test)
{
    for (; first < batch->count; first += 32) {
        uint32_t word = 0, rows = lesser(32, batch->count - first);
        for (uint32_t k = 0; k < rows; k += LANES) {
            placed_shape a, b;
            load_shapes(&a, &batch->a, first + k), load_shapes(&b, &batch->b, first + k);
            word |= mask_bits(test(&a, &b, batch->touching)) << k;
        }
        out->hit[first / 32] = word;
    }
}

KERNEL void test_words(const test_batch *batch, batch_results *out, yes_or_no_formula test)
{
    test_words_from(0, batch, out, test);
}

/* Of a few vectors in a row. One lane goes backward, as doubling its bits is cheaper than shifting
 * each. */
KERNEL uint32_t test_in_a_row(const test_batch *batch, size_t first, uint32_t count,
                              yes_or_no_formula test, bool touching)
{
    uint32_t all = 0;
    UNROLLED(16)
    for (uint32_t done = 0; done < count; done += LANES) {
        const size_t k = LANES == 1 ? count - 1 - done : done;
        placed_shape a, b;
        load_rows(&a, &batch->a, first + k), load_rows(&b, &batch->b, first + k);
        const uint32_t bits = mask_bits(test(&a, &b, touching));
        all = LANES == 1 ? 2 * all + bits : all | bits << k;
    }
    return all;
}

KERNEL void test_whole_words(const test_batch *batch, uint32_t *words, yes_or_no_formula test,
                             bool touching)
{
    enum { UNROLLED_ROWS = LANES == 8 ? 32 : 16 };
    for (size_t first = 0; first + 32 <= batch->count; first += 32) {
        uint32_t word = 0;
        UNROLLED(1)
        for (uint32_t k = 0; k < 32; k += UNROLLED_ROWS)
            word |= test_in_a_row(batch, first + k, UNROLLED_ROWS, test, touching) << k;
        *words++ = word;
    }
}

/* The shortest formulas cost less than a general loop round them, so most rows get a plain one. */
KERNEL void test_each(const test_batch *batch, batch_results *out, yes_or_no_formula test)
{
    const bool is_plain = !is_listed(&batch->a) && batch->a.row_mask && batch->b.row_mask;
    if (is_plain && batch->touching) test_whole_words(batch, out->hit, test, true);
    if (is_plain && !batch->touching) test_whole_words(batch, out->hit, test, false);
    test_words_from(is_plain ? batch->count / 32 * 32 : 0, batch, out, test);
}

KERNEL void meet_each(const test_batch *batch, batch_results *out, hit_formula meet)
{
    uint32_t word = 0;
    for (size_t test = 0, row = 0; test < batch->count; test += LANES) {
        placed_shape a, b;
        load_shapes(&a, &batch->a, (uint32_t)test), load_shapes(&b, &batch->b, (uint32_t)test);
        shape_hit m = meet(&a, &b, batch->touching);
        row += store_hit(&batch->to, row, m);
        word = (test % 32 ? word : 0) | mask_bits(m.hit) << test % 32;
        out->hit[test / 32] = word;
    }
}

/* What the compiler knows of a copy, no store can change. */
KERNEL test_batch copy_in_place(const test_batch *batch)
{
    test_batch copy = *batch;
    copy.a.rows = copy.b.rows = NULL, copy.to.is_packed = false;
    return copy;
}

/* For any convex pairing. Its rows must not be packed. */
batch_kernel VARIANT(gz_test_convex_batch);

#endif
