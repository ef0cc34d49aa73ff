/* The judge, for one backend. */
#include "kernels/lanes/queues.h"
#include "soa/grid/judge.h"

/* Hands on the chosen pairs, and spoils the columns. */
KERNEL void hand_on(const broad_phase *phase, uint32_t *a, uint32_t *b, const uint8_t *chosen,
                    uint32_t count)
{
    const queue_columns pairs = {{a, b}};
    count = move_chosen(pairs, chosen, count, pairs, 0);
    if (count) phase->take(phase->context, a, b, count);
}

OWN_FRAME void settle_doubts(pair_judge *judge)
{
    const box_table boxes = judge->phase->grid->boxes;
    const uint32_t count = judge->doubts;
    const bool touching = judge->phase->touching;
    uint32_t *a = judge->doubt_a, *b = judge->doubt_b;
    uint8_t meets[(DOUBTS + JUDGED) / LANES + 1];
    ints_store(a + count, ints_splat(0)), ints_store(b + count, ints_splat(0));
    for (size_t k = 0; k < count; k += LANES)
        choose_lanes(
            meets, k,
            box2_overlap(box_table_gather(boxes, a + k), box_table_gather(boxes, b + k), touching));
    choose_none_from(meets, count);
    hand_on(judge->phase, a, b, meets, count);
    judge->doubts = 0;
}

/* Those that are not ruled out, nor another row's or leaf's to report. */
KERNEL mask may_be_new_pairs(entry_lanes left, entry_lanes right, bool is_plain)
{
    const step_box first = steps_of_entries(left), second = steps_of_entries(right);
    mask out = ints_lt(second.x1, first.x0);
    if (!is_plain)
        out = mask_or(mask_and(out, ints_lt(entry_width(right), ints_splat(WIDE))),
                      mask_or(met_in_earlier_leaf(first, second),
                              mask_or(is_repeat(left), is_repeat(right))));
    return mask_not(mask_or(out, met_in_earlier_row(first, second)));
}

/* It puts shapes in place of places. */
KERNEL void give_verdicts(pair_judge *judge, uint8_t *is_proved, uint8_t *is_in_doubt,
                          bool is_plain, bool is_loose)
{
    const grid_entry *entries = judge->entries;
    for (size_t k = 0, count = judge->waiting; k < count; k += LANES, is_proved++, is_in_doubt++) {
        const entry_lanes left = gather_entries(entries, judge->left + k),
                          right = gather_entries(entries, judge->right + k);
        const mask live = may_be_new_pairs(left, right, is_plain);
        step_box first = steps_of_entries(left);
        if (!is_plain) first.x1 = ints_max(first.x1, ints_load(judge->left_x1 + k));
        const mask proved =
            is_loose ? live : mask_and(live, steps_overlap(first, steps_of_entries(right)));
        ints_store(judge->left + k, ints_min(entry_shape(left), entry_shape(right)));
        ints_store(judge->right + k, ints_max(entry_shape(left), entry_shape(right)));
        *is_proved = verdicts_of(proved);
        if (!is_loose) *is_in_doubt = verdicts_of(mask_and_not(live, proved));
    }
}

KERNEL void note_doubts(pair_judge *judge, const uint8_t *is_in_doubt)
{
    judge->doubts =
        move_chosen((queue_columns){{judge->left, judge->right}}, is_in_doubt, judge->waiting,
                    (queue_columns){{judge->doubt_a, judge->doubt_b}}, judge->doubts);
}

void VARIANT(gz_judge_pairs)(pair_judge *judge)
{
    const uint32_t count = judge->waiting;
    const bool is_loose = judge->is_plain && judge->is_loose;
    uint8_t is_proved[JUDGED / LANES + 1], is_in_doubt[JUDGED / LANES + 1];
    ints_store(judge->left + count, ints_splat(0)), ints_store(judge->right + count, ints_splat(0));
    if (is_loose)
        give_verdicts(judge, is_proved, is_in_doubt, true, true);
    else if (judge->is_plain)
        give_verdicts(judge, is_proved, is_in_doubt, true, false);
    else
        give_verdicts(judge, is_proved, is_in_doubt, false, false);

    if (!is_loose) {
        choose_none_from(is_in_doubt, count);
        const uint32_t before = judge->doubts;
        note_doubts(judge, is_in_doubt);
        judge->all_doubts += judge->doubts - before;
    }
    choose_none_from(is_proved, count);
    hand_on(judge->phase, judge->left, judge->right, is_proved, count);
    judge->waiting = 0;
    if (judge->doubts >= DOUBTS) settle_doubts(judge);
}

void VARIANT(gz_finish_judging)(pair_judge *judge)
{
    VARIANT(gz_judge_pairs)(judge);
    settle_doubts(judge);
}
