/* A batch of a convex pairing, for one backend. Its shortcut tries every test. Those that it leaves
 * in doubt are seldom neighbours, so they are brought together for the general kernel. */
#include "kernels/shape/strays.h"
#include "kernels/verbs/loops.h"

typedef void shortcut_loop(const test_batch *batch, batch_results *out, uint32_t *doubts);

/* By the formula, or without one by a call to the pairing's kernel. No store can change a copy of
 * the batch. */
KERNEL void try_each(test_batch batch, test_verb verb, shortcut formula, batch_results *out,
                     uint32_t *doubts)
{
    pair_kernel *const kernel =
        VARIANT(gz_pair_kernels)[gz_pairing_of[batch.a.kind][batch.b.kind]][verb];
    const shortcut_rules rules = {batch.touching, !verb_gives_hits(verb)};
    batch.to.is_packed = false;
    for (uint32_t first = 0; first < batch.count; first += 32) {
        const uint32_t rows = lesser(32, batch.count - first);
        uint32_t hit_bits = 0, doubt_bits = 0;
        for (uint32_t k = 0; k < rows; k += LANES) {
            placed_shape a, b;
            shape_hit m;
            load_whole_shapes(&a, &batch.a, first + k), load_whole_shapes(&b, &batch.b, first + k);
            if (UNLIKELY(either_has_many_parts(&a, &b))) out->met_concave = true;
            const mask in_doubt =
                formula ? formula(&a, &b, rules, &m) : kernel(&a, &b, rules.touching, &m);
            hit_bits |= mask_bits(m.hit) << k, doubt_bits |= mask_bits(in_doubt) << k;
            if (!rules.only_hit) store_hit(&batch.to, first + k, m);
        }
        out->hit[first / 32] = hit_bits;
        doubts[first / 32] = doubt_bits & lowest_bits(rows);
    }
}

/* The convex formulas share this loop, since a loop for each would treble the library. */
static void call_for_each(const test_batch *batch, batch_results *out, uint32_t *doubts)
{
    try_each(*batch, batch->verb, NULL, out, doubts);
}

/* These are so short, or so common, that a call would add a tenth to a half to their time. */
#define SHORT_FORMULAS(X)                                                                          \
    X(PAIRING_DISC_CAPSULE, VERB_OVERLAP, meet_disc_capsule)                                       \
    X(PAIRING_CAPSULE_DISC, VERB_OVERLAP, meet_capsule_disc)                                       \
    X(PAIRING_DISC_CAPSULE, VERB_CONTACT, meet_disc_capsule)                                       \
    X(PAIRING_CAPSULE_DISC, VERB_CONTACT, meet_capsule_disc)                                       \
    X(PAIRING_DISC_BOX, VERB_OVERLAP, meet_disc_box)                                               \
    X(PAIRING_BOX_DISC, VERB_OVERLAP, meet_box_disc)                                               \
    X(PAIRING_DISC_BOX, VERB_CONTACT, meet_disc_box)                                               \
    X(PAIRING_BOX_DISC, VERB_CONTACT, meet_box_disc)                                               \
    X(PAIRING_RAY_SEGMENT, VERB_SWEEP, cast_ray_at_segment)                                        \
    X(PAIRING_SEGMENT_RAY, VERB_SWEEP, sweep_segment_ray)                                          \
    X(PAIRING_DISC_POLYGON, VERB_CONTACT, disc_meets_polygon)                                      \
    X(PAIRING_POLYGON_DISC, VERB_CONTACT, polygon_meets_disc)                                      \
    X(PAIRING_CAPSULES, VERB_CONTACT, capsules_meet)

/* A copy of which the compiler knows more. Of kinds, those formulas ask only which is a polygon. */
KERNEL test_batch known_batch(const test_batch *batch, pairing paired, bool listed)
{
    test_batch copy = listed ? *batch : copy_in_place(batch);
    ASSUME(!listed || (copy.a.rows && copy.b.rows));
    copy.a.kind = paired == PAIRING_POLYGON_DISC ? GRAZE_POLYGON : GRAZE_NO_SHAPE;
    copy.b.kind = paired == PAIRING_DISC_POLYGON ? GRAZE_POLYGON : GRAZE_NO_SHAPE;
    return copy;
}

#define SHORT_LOOP(name, id, verb, formula, listed)                                                \
    static void name(const test_batch *batch, batch_results *out, uint32_t *doubts)                \
    {                                                                                              \
        try_each(known_batch(batch, id, listed), verb, formula, out, doubts);                      \
    }

#define SHORT_LOOPS(id, verb, formula)                                                             \
    SHORT_LOOP(formula##_in_place_##verb, id, verb, formula, false)                                \
    SHORT_LOOP(formula##_listed_##verb, id, verb, formula, true)

#define SHORT_ROW(id, verb, formula)                                                               \
    [id][verb] = {formula##_in_place_##verb, formula##_listed_##verb},

SHORT_FORMULAS(SHORT_LOOPS)

OWN_FRAME void run_general_kernel(const test_batch *batch, stray_tests *strays, batch_results *out)
{
    do {
        placed_shape a, b;
        shape_hit m;
        gz_load_strays(strays, &batch->a, &a), gz_load_strays(strays, &batch->b, &b);
        general_kernel(batch->verb)(&a, &b, batch->touching, &m);
        gz_store_strays(strays, batch, &m, out);
    } while (gz_next_strays(strays));
}

static bool all_are_upright(const batch_side *side, uint32_t count)
{
    for (uint32_t test = 0; side->has_turns && test < count; test += LANES) {
        const vec2 turn = vec2_load(side->cosine, side->sine, test & side->row_mask);
        if (mask_any(mask_not(is_upright(turn_or_none(turn))))) return false;
    }
    return true;
}

static bool is_of_upright_boxes(const test_batch *batch)
{
    return batch->a.kind == GRAZE_ROTATED_BOX && batch->b.kind == GRAZE_ROTATED_BOX &&
           !batch->a.rows && batch->verb != VERB_CONTAINS &&
           all_are_upright(&batch->a, batch->count) && all_are_upright(&batch->b, batch->count);
}

OWN_FRAME void test_upright_boxes(const test_batch *batch, batch_results *out)
{
    const test_batch copy = copy_in_place(batch);
    if (copy.verb == VERB_OVERLAP) test_each(&copy, out, overlap_upright);
    if (copy.verb == VERB_CONTACT) meet_each(&copy, out, contact_upright);
    if (copy.verb == VERB_SWEEP) meet_each(&copy, out, sweep_upright);
}

void VARIANT(gz_test_convex_batch)(const test_batch *batch, batch_results *out)
{
    static shortcut_loop *const inlined[PAIRING_COUNT][VERB_COUNT][2] = {SHORT_FORMULAS(SHORT_ROW)};
    if (is_of_upright_boxes(batch)) {
        test_upright_boxes(batch, out);
        return;
    }
    shortcut_loop *const own =
        inlined[gz_pairing_of[batch->a.kind][batch->b.kind]][batch->verb][batch->a.rows != NULL];
    uint32_t doubts[SPAN / 32];
    (own ? own : call_for_each)(batch, out, doubts);
    stray_tests strays = strays_of(batch, doubts);
    if (gz_next_strays(&strays)) run_general_kernel(batch, &strays, out);
}
