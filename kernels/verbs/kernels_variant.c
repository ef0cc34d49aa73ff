/* Each pairing's formulas as loops over a batch, for one backend. */
#include "kernels/sprites/tests.h"
#include "kernels/verbs/pairings.h"

typedef void shape_loader(placed_shape *out, const batch_side *side, uint32_t row);
typedef mask yes_or_no_formula(const placed_shape *a, const placed_shape *b, bool touching);
typedef shape_hit hit_formula(const placed_shape *a, const placed_shape *b, bool touching);

KERNEL void test_each(const test_batch *batch, batch_results *out, shape_loader load,
                      yes_or_no_formula test)
{
    for (uint32_t first = 0; first < batch->count; first += 32) {
        uint32_t word = 0, rows = lesser(32, batch->count - first);
        for (uint32_t k = 0; k < rows; k += LANES) {
            placed_shape a, b;
            load(&a, &batch->a, first + k), load(&b, &batch->b, first + k);
            word |= mask_bits(test(&a, &b, batch->touching)) << k;
        }
        out->hit[first / 32] = word;
    }
}

KERNEL void meet_each(const test_batch *batch, batch_results *out, shape_loader load,
                      hit_formula meet)
{
    uint32_t word = 0;
    for (size_t test = 0, row = 0; test < batch->count; test += LANES) {
        placed_shape a, b;
        load(&a, &batch->a, (uint32_t)test), load(&b, &batch->b, (uint32_t)test);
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

/* The loop is compiled for lists and for rows in place, so that neither branches on which it is. */
#define BATCH_LOOP(name, loop, load, formula)                                                      \
    static void name(const test_batch *batch, batch_results *out)                                  \
    {                                                                                              \
        if (BATCH == 1 || !OPTIMIZES_SPEED) {                                                      \
            loop(batch, out, load, formula);                                                       \
        } else if (batch->a.rows && batch->b.rows) {                                               \
            const test_batch copy = *batch;                                                        \
            loop(&copy, out, load, formula);                                                       \
        } else {                                                                                   \
            const test_batch copy = copy_in_place(batch);                                          \
            loop(&copy, out, load, formula);                                                       \
        }                                                                                          \
    }

#define BATCH_LOOPS(id, load, overlap, contains, contact, sweep)                                   \
    BATCH_LOOP(overlap_batch_##id, test_each, load, overlap)                                       \
    BATCH_LOOP(contains_batch_##id, test_each, load, contains)                                     \
    BATCH_LOOP(contact_batch_##id, meet_each, load, contact)                                       \
    BATCH_LOOP(sweep_batch_##id, meet_each, load, sweep)

/* A batch of one row is better tested as one pair, and a small machine is spared a second copy. */
#define BATCH_ROW(id, ...)                                                                         \
    [id] = {overlap_batch_##id, contains_batch_##id, BATCH > 1 ? contact_batch_##id : NULL,        \
            BATCH > 1 ? sweep_batch_##id : NULL},

FORMULAS(BATCH_LOOPS)

const batch_kernels VARIANT(gz_batch_kernels) = {{
#ifndef GRAZE_NO_SPRITES
    [PAIRING_SPRITES] = {[VERB_OVERLAP] = BATCH > 1 ? VARIANT(gz_overlap_sprite_batch) : NULL},
#endif
    FORMULAS(BATCH_ROW)}};
