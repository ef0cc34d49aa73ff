/* The loops of the basic pairings, and the table of all loops, for one backend. */
#include "kernels/sprites/tests.h"
#include "kernels/verbs/loops.h"

extern const batch_kernels VARIANT(gz_batch_kernels);

/* Overlap is the same either way round. */
KERNEL void test_boxes_first(const test_batch *batch, batch_results *out, yes_or_no_formula test)
{
    test_batch ordered = *batch;
    if (batch->a.kind != GRAZE_BOX) ordered.a = batch->b, ordered.b = batch->a;
    ordered.a.kind = GRAZE_BOX;
    test_each(&ordered, out, test);
}

/* In this pairing, kinds that differ are a box and a point. */
KERNEL void test_boxes(const test_batch *batch, batch_results *out, yes_or_no_formula test)
{
    if (batch->a.kind != batch->b.kind)
        test_boxes_first(batch, out, overlap_box_point);
    else
        test_each(batch, out, test);
}

/* One lane would guess wrong at every other test whether it hits. So it finds the hits first. */
KERNEL void meet_hits(const test_batch *batch, batch_results *out, hit_formula meet)
{
    const hit_columns *to = &batch->to;
    VARIANT(gz_batch_kernels)
        .test[gz_pairing_of[batch->a.kind][batch->b.kind]][VERB_OVERLAP](batch, out);
    if (!to->is_packed) write_misses(to, batch->count);
    for (uint32_t first = 0, row = 0; first < batch->count; first += 32)
        for (uint32_t hits = out->hit[first / 32]; hits; row++) {
            const uint32_t test = first + take_lowest_bit(&hits);
            placed_shape a, b;
            load_shapes(&a, &batch->a, test), load_shapes(&b, &batch->b, test);
            store_hit(to, to->is_packed ? row : test, meet(&a, &b, batch->touching));
        }
}

/* The loop is compiled for lists and for rows in place, so that neither branches on which it is. */
#define BATCH_LOOP(name, loop, formula)                                                            \
    static void name(const test_batch *batch, batch_results *out)                                  \
    {                                                                                              \
        if (BATCH == 1 || !OPTIMIZES_SPEED) {                                                      \
            loop(batch, out, formula);                                                             \
        } else if (batch->a.rows && batch->b.rows) {                                               \
            const test_batch copy = *batch;                                                        \
            loop(&copy, out, formula);                                                             \
        } else {                                                                                   \
            const test_batch copy = copy_in_place(batch);                                          \
            loop(&copy, out, formula);                                                             \
        }                                                                                          \
    }

#define BASIC_LOOPS(id, overlap, contact, sweep)                                                   \
    BATCH_LOOP(overlap_batch_##id,                                                                 \
               (!OPTIMIZES_SPEED          ? test_words                                             \
                : (id) == PAIRING_ROUNDED ? test_boxes_first                                       \
                : (id) == PAIRING_BOXES   ? test_boxes                                             \
                                          : test_each),                                              \
               overlap)                                                                            \
    BATCH_LOOP(contact_batch_##id, (LANES == 1 ? meet_hits : meet_each), contact)                  \
    BATCH_LOOP(sweep_batch_##id, meet_each, sweep)

BASIC_FORMULAS(BASIC_LOOPS)
BATCH_LOOP(contains_batch_of_basic, test_words, contains_basic)

/* A batch of one row is better tested as one pair, and a small machine is spared a second copy. */
#define BASIC_ROW(id, ...)                                                                         \
    [id] = {overlap_batch_##id, contains_batch_of_basic, BATCH > 1 ? contact_batch_##id : NULL,    \
            BATCH > 1 ? sweep_batch_##id : NULL},

#if defined(GRAZE_NO_CONVEX) || defined(GRAZE_SMALL_STACK)
#define CONVEX_ROW(...)
#else
#define CONVEX_LOOP VARIANT(gz_test_convex_batch)
#define CONVEX_ROW(id, ...) [id] = {CONVEX_LOOP, CONVEX_LOOP, CONVEX_LOOP, CONVEX_LOOP},
#endif

const batch_kernels VARIANT(gz_batch_kernels) = {{
#ifndef GRAZE_NO_SPRITES
    [PAIRING_SPRITES] = {[VERB_OVERLAP] = BATCH > 1 ? VARIANT(gz_overlap_sprite_batch) : NULL},
#endif
    BASIC_FORMULAS(BASIC_ROW) CONVEX_FORMULAS(CONVEX_ROW)}};
