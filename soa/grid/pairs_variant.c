/* Sort and sweep within each row, for one backend. To keep that word for the verb, the pass along a
 * row is called a scan.
 *
 * A vector of entries meets those 1, 2, ... places on, 16 bits to a lane, and keeps a bit for each.
 * The bits become pairs of entries for the judge, and nothing on the way branches on a hit. */
#include "kernels/lanes/queues.h"
#include "soa/grid/judge.h"
#include "soa/grid/plain_pairs.h"

enum {
    STEPS = 12, /* places in a round */
    ROUNDS = 8,
    SEGMENT = 512,
    BLOCKS = SEGMENT / SHORT_LANES + 1,
    WINDOW = SEGMENT + ROUNDS * STEPS + 2 * SHORT_LANES,
    BOX_SEGMENT = SEGMENT / 2,
    BOX_WINDOW = WINDOW - BOX_SEGMENT,
    PARTS = SHORT_LANES / LANES
};

/* A mark has a round in 4 bits, an entry's place in 12, and then that round's bits. */
enum { MARK_PLACE = 16, MARK_ROUND = 28, MARK_BITS = 0xFFFF };

typedef struct row_scan {
    pair_judge judge;
    const grid_node *leaf;
    uint32_t row_end, unsorted;
    struct box_window *boxes; /* while rounds compare boxes in place of steps */
    uint32_t row;
    uint32_t marks, mark[SEGMENT + SEGMENT / 2 + 2 * SHORT_LANES];

    /* A segment of the row and what follows it. y is min y, and above that 255 - max y. */
    LANE_ALIGNED uint16_t x0[WINDOW], x1[WINDOW], y[WINDOW];
} row_scan;

/* The same entries' own boxes. */
typedef struct box_window {
    LANE_ALIGNED graze_real x0[BOX_WINDOW], y0[BOX_WINDOW], x1[BOX_WINDOW], y1[BOX_WINDOW];
    uint32_t count;
} box_window;

/* Takes the lowest bit of the last so many marks, and keeps the marks that have more. */
OWN_FRAME void take_one_bit_each(row_scan *scan, uint32_t count)
{
    uint32_t *mark = scan->mark + scan->marks - count,
             *left = scan->judge.left + scan->judge.waiting,
             *right = scan->judge.right + scan->judge.waiting;
    uint8_t has_more[JUDGED / LANES + 1];
    for (size_t k = 0; k < count; k += LANES) {
        ints marks = ints_load(mark + k), bit = ints_and(marks, ints_sub(ints_splat(0), marks));
        ints place = ints_and(ints_shift_right(marks, MARK_PLACE), ints_splat(ENTRIES_A_PART - 1));
        ints ahead = ints_add(ints_mul(ints_shift_right(marks, MARK_ROUND), ints_splat(STEPS)),
                              ints_sub(ints_bit_number(bit), ints_splat(15 - STEPS)));
        ints_store(left + k, place), ints_store(right + k, ints_add(place, ahead));
        ints_store(mark + k, marks = ints_xor(marks, bit));
        choose_lanes(has_more, k, ints_lt(ints_splat(0), ints_and(marks, ints_splat(MARK_BITS))));
    }
    choose_none_from(has_more, count);
    scan->marks +=
        move_chosen((queue_columns){{mark}}, has_more, count, (queue_columns){{mark}}, 0) - count;
    if (!scan->judge.is_plain)
        memset(scan->judge.left_x1 + scan->judge.waiting, 0, count * sizeof *left);
    scan->judge.waiting += count;
}

static void take_marks_down_to(row_scan *scan, uint32_t most)
{
    while (scan->marks > most) {
        if (scan->judge.waiting > JUDGED / 2) VARIANT(gz_judge_pairs)(&scan->judge);
        take_one_bit_each(scan, lesser(scan->marks, JUDGED - LANES - scan->judge.waiting));
    }
}

KERNEL uint32_t true_max_x(const row_scan *scan, uint32_t place)
{
    const grid_entry *self = scan->judge.entries + place;
    const box_table boxes = scan->judge.phase->grid->boxes;

    num x1 = num_splat(boxes.x1[(size_t)(self->label >> 8) << boxes.shift]);
    return ints_first_lane(x_step(&scan->leaf->cells, x1));
}

/* One entry against those from `at` on, for one that reaches much further than its neighbours. */
LONG_KERNEL void scan_alone(row_scan *scan, uint32_t place, uint32_t at)
{
    pair_judge *judge = &scan->judge;
    const grid_entry *entries = judge->entries, self = entries[place];
    const uint32_t width = self.label & 255, end = scan->row_end;
    if (width == REPEAT) return;
    const uint32_t x1 = width < WIDE ? (self.corner & 0xFFFF) + width : true_max_x(scan, place);
    const step_box steps = steps_of_corner(ints_splat(self.corner), ints_splat(x1));
    const uint32_t last_x = x1 | scan->unsorted;
    uint32_t waiting = judge->waiting;
    for (; at < end && (entries[at].corner & 0xFFFF) <= last_x; at += LANES) {
        step_box others = steps_of_entries(load_entries(entries + at));
        others.x1 = steps.x0; /* the judge sees to that edge */
        mask near = mask_and_not(mask_first(end - at), steps_are_apart(steps, others));
        ints_store(judge->left + waiting, ints_splat(place)),
            ints_store(judge->left_x1 + waiting, steps.x1);
        ints_store(judge->right + waiting, ints_compress(near, ints_from(at)));
        waiting += mask_count(near);
        if (waiting > JUDGED - LANES)
            judge->waiting = waiting, VARIANT(gz_judge_pairs)(judge), waiting = 0;
    }
    judge->waiting = waiting;
}

/* A repeat is given a y that next to nothing meets, and a wide box its true max x. */
static void mend_wide_entries(row_scan *scan, uint32_t first, uint32_t count)
{
    const grid_entry *entries = scan->judge.entries + first;
    for (uint32_t k = 0; k < count; k += LANES) {
        mask is_wide = ints_lt(ints_splat(WIDEST), entry_width(load_entries(entries + k)));
        for (uint32_t lanes = mask_bits(mask_and(is_wide, mask_first(count - k))); lanes;
             lanes &= lanes - 1) {
            const uint32_t at = k + lowest_bit(lanes);
            if ((entries[at].label & 255) == REPEAT)
                scan->x1[at] = 0, scan->y[at] = 0xFFFF;
            else
                scan->x1[at] = (uint16_t)true_max_x(scan, first + at);
        }
    }
}

static void fill_window(row_scan *scan, uint32_t first, uint32_t seekers)
{
    const uint32_t count = lesser(scan->row_end - first, seekers + ROUNDS * STEPS + 1);
    const grid_entry *entries = scan->judge.entries + first;
    for (uint32_t k = 0; k < count; k += SHORT_LANES) {
        ints x0[PARTS], x1[PARTS], y[PARTS];
        for (size_t part = 0; part < PARTS; part++) {
            entry_lanes e = load_entries(entries + k + part * LANES);
            prefetch(entries + k + part * LANES, sizeof *entries * SEGMENT);
            x0[part] = steps_of_entries(e).x0, x1[part] = steps_of_entries(e).x1;
            y[part] = ints_shift_right(e.corner, 16);
        }
        shorts_store(scan->x0 + k, shorts_narrow(x0)),
            shorts_store(scan->x1 + k, shorts_narrow(x1));
        shorts_store(scan->y + k, shorts_xor(shorts_narrow(y), shorts_splat(0xFF00)));
    }
    for (uint32_t k = count; k < seekers + ROUNDS * STEPS + SHORT_LANES; k += SHORT_LANES) {
        shorts_store(scan->x0 + k, shorts_splat(0xFFFF)),
            shorts_store(scan->y + k, shorts_splat(0));
        shorts_store(scan->x1 + k, shorts_splat(0));
    }
    if (scan->leaf->reach == WIDE) mend_wide_entries(scan, first, count);
}

/* Fills it up to a count. Past the end of the row they are boxes that nothing meets. */
static void fill_box_window(const row_scan *scan, uint32_t first, uint32_t wanted)
{
    box_window *window = scan->boxes;
    const box_table boxes = scan->judge.phase->grid->boxes;
    const box_list list = {window->x0, window->y0, window->x1, window->y1, NULL};
    const uint32_t count = lesser(scan->row_end - first, wanted);
    const vec2 nothing =
        vec2_splat(unit_ratio(num_zero(), num_zero())); /* NaN: vectors are floats */
    uint32_t shapes[BOX_WINDOW], k;
    for (k = window->count; k < count; k += LANES)
        ints_store(shapes + k,
                   ints_select(mask_first(count - k),
                               entry_shape(load_entries(scan->judge.entries + first + k)),
                               ints_splat(0)));
    for (k = window->count; k < count; k += LANES)
        box_list_store(list, k, box_table_gather(boxes, shapes + k));
    for (k = count; k < wanted + SHORT_LANES; k += LANES)
        box_list_store(list, k, (box2){nothing, nothing});
    window->count = count;
}

KERNEL ints scan_boxes_as(const box_window *window, size_t at, size_t other, bool touching)
{
    const box_table boxes = {window->x0, window->y0, window->x1, window->y1, 0};
    const box2 box = box_table_load(boxes, at);
    ints bits = ints_splat(0);
    UNROLLED(12)
    for (size_t back = 1; back <= STEPS; back++)
        bits = ints_shift_in(
            bits, box2_overlap(box, box_table_load(boxes, other + STEPS - back), touching));
    return ints_shift_left(bits, 16 - STEPS);
}

OWN_FRAME void scan_boxes(const row_scan *scan, size_t at, size_t other, ints bits[PARTS])
{
    for (size_t part = 0; part < PARTS; part++, at += LANES, other += LANES)
        bits[part] = scan->judge.phase->touching ? scan_boxes_as(scan->boxes, at, other, true)
                                                 : scan_boxes_as(scan->boxes, at, other, false);
}

/* A bit for each of the STEPS entries from `other` on that the entries from `at` may meet. */
KERNEL shorts scan_round(const row_scan *scan, size_t at, size_t other)
{
    const shorts x1 = shorts_load(scan->x1 + at);
    const shorts most_y =
        shorts_xor(shorts_swap_bytes(shorts_load(scan->y + at)), shorts_splat(0xFFFF));
    shorts bits = shorts_splat(0);
    UNROLLED(12)
    for (size_t step = 0; step < STEPS; step++)
        bits = shorts_shift_in(
            bits, shorts_or(shorts_excess(shorts_load(scan->x0 + other + step), x1),
                            bytes_excess(shorts_load(scan->y + other + step), most_y)));
    return bits;
}

/* The blocks of a segment that have more rounds to go, by their places in the window. */
typedef struct block_list {
    uint32_t count;
    uint16_t at[BLOCKS];
    uint16_t going[BLOCKS]; /* a bit for each entry that reaches past the latest round */
} block_list;

KERNEL void mark_round(row_scan *scan, block_list *blocks, uint32_t first, uint32_t seekers,
                       uint32_t round, bool by_boxes)
{
    LANE_ALIGNED uint32_t mark[BLOCKS * SHORT_LANES];
    uint8_t is_marked[BLOCKS * PARTS];
    const shorts unsorted = shorts_splat(scan->unsorted);
    const uint32_t count = blocks->count;
    const ints first_heads =
        ints_shift_left(ints_from(round << (MARK_ROUND - MARK_PLACE) | first), MARK_PLACE);
    for (size_t k = 0; k < count; k++) {
        const size_t at = blocks->at[k], other = at + round * STEPS + 1;
        ints bits[PARTS],
            heads = ints_add(first_heads, ints_shift_left(ints_splat(blocks->at[k]), MARK_PLACE));
        if (by_boxes)
            scan_boxes(scan, at, other, bits);
        else
            shorts_widen(scan_round(scan, at, other), bits);
        for (size_t part = 0; part < PARTS; part++) {
            ints_store(mark + k * SHORT_LANES + part * LANES, ints_or(heads, bits[part]));
            is_marked[k * PARTS + part] = verdicts_of(ints_lt(ints_splat(0), bits[part]));
            heads = ints_add(heads, ints_splat(LANES << MARK_PLACE));
        }
        shorts last_x = shorts_or(shorts_load(scan->x1 + at), unsorted);
        blocks->going[k] = (uint16_t)shorts_zero_bits(
            shorts_excess(shorts_load(scan->x0 + other + STEPS), last_x));
    }
    const uint32_t in_last = lesser(seekers - blocks->at[count - 1], SHORT_LANES),
                   rows = (count - 1) * SHORT_LANES + in_last;
    blocks->going[count - 1] &= (uint16_t)((1U << in_last) - 1);
    choose_none_from(is_marked, rows);
    scan->marks = move_chosen((queue_columns){{mark}}, is_marked, rows,
                              (queue_columns){{scan->mark}}, scan->marks);
    take_marks_down_to(scan, SEGMENT / 2);
}

static void drop_finished_blocks(block_list *blocks)
{
    size_t kept = 0;
    for (size_t k = 0, count = blocks->count; k < count; k++) {
        const uint16_t at = blocks->at[k], going = blocks->going[k];
        blocks->at[kept] = at, blocks->going[kept] = going, kept += going != 0;
    }
    blocks->count = (uint32_t)kept;
}

/* An entry that is the last of its block goes on alone, and after the last round all do. */
static void let_stragglers_go(row_scan *scan, block_list *blocks, uint32_t first, uint32_t round)
{
    for (uint32_t k = 0; k < blocks->count; k++) {
        uint16_t *going = &blocks->going[k];
        if (round + 1 != ROUNDS && *going & (*going - 1)) continue;
        for (; *going; *going &= (uint16_t)(*going - 1)) {
            uint32_t place = first + blocks->at[k] + lowest_bit(*going);
            scan_alone(scan, place, place + (round + 1) * STEPS + 1);
        }
    }
    drop_finished_blocks(blocks);
}

static void judge_all(row_scan *scan)
{
    take_marks_down_to(scan, 0);
    VARIANT(gz_judge_pairs)(&scan->judge);
}

static void set_loose(row_scan *scan, bool is_loose)
{
    judge_all(scan);
    scan->judge.is_loose = is_loose;
}

/* Blocks go round after round, and drop off the list as they finish. */
KERNEL void scan_segment_as(row_scan *scan, uint32_t first, uint32_t seekers, bool by_boxes)
{
    block_list blocks;
    fill_window(scan, first, seekers);
    blocks.count = (seekers + SHORT_LANES - 1) / SHORT_LANES;
    for (uint32_t k = 0; k < blocks.count; k++) blocks.at[k] = (uint16_t)(k * SHORT_LANES);

    for (uint32_t round = 0; blocks.count; round++) {
        if (by_boxes) fill_box_window(scan, first, seekers + (round + 1) * STEPS);
        mark_round(scan, &blocks, first, seekers, round, by_boxes);
        drop_finished_blocks(&blocks);
        if (by_boxes ? round + 1 != ROUNDS || !blocks.count : round == 0) continue;
        if (by_boxes) set_loose(scan, false);
        let_stragglers_go(scan, &blocks, first, round);
        if (by_boxes) set_loose(scan, true);
    }
}

OWN_FRAME void scan_segment_by_boxes(row_scan *scan, uint32_t first, uint32_t seekers)
{
    box_window window;
    window.count = 0, scan->boxes = &window;
    scan_segment_as(scan, first, seekers, true);
    scan->boxes = NULL;
}

/* The entries from `at` up to `end`, which are in the scan's row or after it. */
static void scan_rows(row_scan *scan, uint32_t at, uint32_t end, bool by_boxes)
{
    const graze_grid *grid = scan->judge.phase->grid;
    const lattice *cells = &scan->leaf->cells;
    while (at < end) {
        const uint32_t *table = table_of_row(grid, scan->leaf, scan->row);
        scan->row_end =
            table[lattice_columns(cells)] - (uint32_t)(scan->judge.entries - grid->entries);
        scan->unsorted = table[cells->stride - 1];
        const uint32_t stop = lesser(scan->row_end, end);
        for (uint32_t count; at < stop; at += count) {
            count = lesser(stop - at, by_boxes ? BOX_SEGMENT : SEGMENT);
            if (by_boxes)
                scan_segment_by_boxes(scan, at, count);
            else
                scan_segment_as(scan, at, count, false);
        }
        scan->row += at == scan->row_end;
    }
}

/* Tiles that touch, and boxes that are small for their scene, leave many pairs in doubt. If the
 * first few entries do, it is cheaper to fetch each box once and compare those. */
static void find_in_leaf(broad_phase *phase, const grid_node *leaf, uint32_t first, uint32_t end)
{
    enum { TRIAL = 128 };
    const uint32_t count = end - first;
    row_scan scan;
    begin_judging(&scan.judge, phase, leaf, first);
    scan.leaf = leaf, scan.marks = 0, scan.row = row_of_place(phase->grid, leaf, first);
    const bool has_trial = count >= 8 * TRIAL && scan.judge.is_plain && !phase->is_loose;
    if (has_trial) scan_rows(&scan, 0, TRIAL, false), judge_all(&scan);
    const bool by_boxes = has_trial && scan.judge.all_doubts > TRIAL;
    scan.judge.is_loose |= by_boxes;
    scan_rows(&scan, has_trial ? TRIAL : 0, count, by_boxes);
    take_marks_down_to(&scan, 0);
    VARIANT(gz_finish_judging)(&scan.judge);
}

const leaf_pairs_loop VARIANT(gz_leaf_pairs_loop) = LANES > 1 ? find_in_leaf : gz_pair_plainly;
