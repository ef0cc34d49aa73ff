/* Each pairing's formulas as loops over a batch, for one backend. */
#include "kernels/sprites/tests.h"
#include "kernels/verbs/pairings.h"

extern const batch_kernels VARIANT(gz_batch_kernels);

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

KERNEL void test_whole_words(const test_batch *batch, uint32_t *words, yes_or_no_formula test,
                             bool touching)
{
    for (size_t first = 0; first + 32 <= batch->count; first += 32) {
        uint32_t word = 0;
        UNROLLED((LANES == 16 ? 1 : 4))
        for (uint32_t done = 0; done < 32; done += LANES) {
            /* One lane goes backward, as doubling its word is cheaper than shifting its bit. */
            const size_t k = LANES == 1 ? 31 - done : done;
            placed_shape a, b;
            load_rows(&a, &batch->a, first + k), load_rows(&b, &batch->b, first + k);
            const uint32_t bits = mask_bits(test(&a, &b, touching));
            word = LANES == 1 ? 2 * word + bits : word | bits << k;
        }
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

/* What the compiler knows of a copy, no store can change. */
KERNEL test_batch copy_in_place(const test_batch *batch)
{
    test_batch copy = *batch;
    copy.a.rows = copy.b.rows = NULL, copy.to.is_packed = false;
    return copy;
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

#define BASIC_LOOPS(id, overlap, contains, contact, sweep)                                         \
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

/* The convex formulas share one loop that calls them, since a loop for each would treble the
 * library. These are so short that on rows in place the call would add half to their time. */
#define SHORT_FORMULAS(X)                                                                          \
    X(PAIRING_DISC_CAPSULE, VERB_OVERLAP, test_words, overlap_disc_capsule)                        \
    X(PAIRING_CAPSULE_DISC, VERB_OVERLAP, test_words, overlap_capsule_disc)                        \
    X(PAIRING_DISC_CAPSULE, VERB_CONTACT, meet_each, contact_disc_capsule)                         \
    X(PAIRING_CAPSULE_DISC, VERB_CONTACT, meet_each, contact_capsule_disc)                         \
    X(PAIRING_DISC_BOX, VERB_OVERLAP, test_words, overlap_disc_box)                                \
    X(PAIRING_BOX_DISC, VERB_OVERLAP, test_words, overlap_box_disc)                                \
    X(PAIRING_DISC_BOX, VERB_CONTACT, meet_each, contact_disc_box)                                 \
    X(PAIRING_BOX_DISC, VERB_CONTACT, meet_each, contact_box_disc)                                 \
    X(PAIRING_RAY_SEGMENT, VERB_SWEEP, meet_each, sweep_ray_segment)                               \
    X(PAIRING_SEGMENT_RAY, VERB_SWEEP, meet_each, sweep_segment_ray)                               \
    X(PAIRING_CAPSULES, VERB_CONTACT, meet_each, contact_capsules)                                 \
    X(PAIRING_ROTATED_BOXES, VERB_OVERLAP, test_each, overlap_upright)                             \
    X(PAIRING_ROTATED_BOXES, VERB_CONTACT, meet_each, contact_upright)                             \
    X(PAIRING_ROTATED_BOXES, VERB_SWEEP, meet_each, sweep_upright)

#define LOOP_IN_PLACE(id, verb, loop, formula)                                                     \
    static void formula##_in_place(const test_batch *batch, batch_results *out)                    \
    {                                                                                              \
        const test_batch copy = copy_in_place(batch);                                              \
        loop(&copy, out, formula);                                                                 \
    }

#define SHORT_ROW(id, verb, loop, formula) [id][verb] = formula##_in_place,

SHORT_FORMULAS(LOOP_IN_PLACE)

static bool all_are_upright(const batch_side *side, uint32_t count)
{
    for (uint32_t test = 0; side->has_turns && test < count; test += LANES) {
        const vec2 turn = vec2_load(side->cosine, side->sine, test & side->row_mask);
        if (mask_any(mask_not(is_upright(turn_or_none(turn))))) return false;
    }
    return true;
}

static bool suits_its_loop(const test_batch *batch, uint32_t paired)
{
    if (batch->a.rows) return false;
    return paired != PAIRING_ROTATED_BOXES ||
           (all_are_upright(&batch->a, batch->count) && all_are_upright(&batch->b, batch->count));
}

static void call_for_each(const test_batch *given, batch_results *out)
{
    static batch_kernel *const in_place[PAIRING_COUNT][VERB_COUNT] = {SHORT_FORMULAS(SHORT_ROW)};
    const uint32_t paired = gz_pairing_of[given->a.kind][given->b.kind], verb = given->verb;
    if (in_place[paired][verb] && suits_its_loop(given, paired)) {
        in_place[paired][verb](given, out);
        return;
    }
    pair_kernel *const kernel = VARIANT(gz_pair_kernels)[paired][verb];
    const test_batch batch = *given;
    uint32_t word = 0;
    for (uint32_t test = 0, row = 0; test < batch.count; test += LANES) {
        placed_shape a, b;
        shape_hit m;
        load_whole_shapes(&a, &batch.a, test), load_whole_shapes(&b, &batch.b, test);
        word = (test % 32 ? word : 0) | mask_bits(kernel(&a, &b, batch.touching, &m)) << test % 32;
        out->hit[test / 32] = word;
        if (verb_gives_hits(verb)) row += store_hit(&batch.to, row, m);
    }
}

#define CONVEX_ROW(id, ...) [id] = {call_for_each, call_for_each, call_for_each, call_for_each},
#endif

const batch_kernels VARIANT(gz_batch_kernels) = {{
#ifndef GRAZE_NO_SPRITES
    [PAIRING_SPRITES] = {[VERB_OVERLAP] = BATCH > 1 ? VARIANT(gz_overlap_sprite_batch) : NULL},
#endif
    BASIC_FORMULAS(BASIC_ROW) CONVEX_FORMULAS(CONVEX_ROW)}};
