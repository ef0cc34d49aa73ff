/* Making entries and dealing them to their rows, for one backend. */
#include "kernels/lanes/queues.h"
#include "soa/grid/leaf.h"
#include "soa/grid/pending.h"

/* A run of boxes, each with its entry in the row that it has come to. */
typedef struct box_run {
    LANE_ALIGNED uint32_t row[DEAL_RUN + LANES];
    grid_entry entries[DEAL_RUN + LANES];
    /* What makes the entry in the next row, for those that rise to it. */
    uint32_t row_and_x[DEAL_RUN + LANES], y1[DEAL_RUN + LANES], label[DEAL_RUN + LANES];
    uint32_t count;
    uint8_t rises[DEAL_RUN / LANES + 1];
} box_run;

KERNEL bool add_chunk(row_chains *chains, uint32_t *cursor)
{
    if (chains->chunks_used == chains->chunk_count) return false;
    chains->next[(*cursor >> chains->chunk_bits) - 1] = chains->chunks_used;
    *cursor = chains->chunks_used++ << chains->chunk_bits;
    chains->full[cursor - chains->cursor]++;
    return true;
}

KERNEL bool deal_group(row_chains *chains, const row_chains *copy, const uint32_t *rows,
                       const grid_entry *entries, size_t count)
{
    const uint32_t within_chunk = (1U << copy->chunk_bits) - 1;
    size_t at[LOADS_AHEAD];
    uint64_t group[LOADS_AHEAD];
    UNROLLED(4)
    for (size_t k = 0; k < count; k++) at[k] = rows[k], group[k] = entry_bits(entries + k);
    UNROLLED(4)
    for (size_t k = 0; k < count; k++) {
        uint32_t *cursor = copy->cursor + at[k];
        at[k] = (*cursor)++;
        if (UNLIKELY(!(*cursor & within_chunk)) && !add_chunk(chains, cursor)) return false;
    }
    UNROLLED(4)
    for (size_t k = 0; k < count; k++)
        put_entry(copy->chunks + at[k], group[k]), prefetch(copy->chunks + at[k], 128);
    return true;
}

OWN_FRAME bool deal_entries(row_chains *chains, const uint32_t *rows, const grid_entry *entries,
                            size_t count)
{
    const row_chains copy = *chains;
    size_t k = 0;
    for (; k + LOADS_AHEAD <= count; k += LOADS_AHEAD)
        if (!deal_group(chains, &copy, rows + k, entries + k, LOADS_AHEAD)) return false;
    for (; k < count; k++)
        if (!deal_group(chains, &copy, rows + k, entries + k, 1)) return false;
    return true;
}

KERNEL void add_to_run(box_run *run, size_t at, row_box box, ints label)
{
    ints_store(run->row + at, box.row);
    ints_store_pairs(&run->entries[at].corner, corner_of(box.steps), label);
    ints_store(run->row_and_x + at, ints_or(ints_shift_left(box.row, 16), box.steps.x0));
    ints_store(run->y1 + at, box.steps.y1), ints_store(run->label + at, label);
    choose_lanes(run->rises, at, reaches_next_row(box));
}

static void raise_run(box_run *run)
{
    const queue_columns rising = {{run->row_and_x, run->y1, run->label}};
    choose_none_from(run->rises, run->count);
    const uint32_t count = run->count = move_chosen(rising, run->rises, run->count, rising, 0);
    for (size_t k = 0; k < count; k += LANES) {
        ints row_and_x = ints_load(run->row_and_x + k),
             x0 = ints_and(row_and_x, ints_splat(0xFFFF));
        row_box box = {ints_shift_right(row_and_x, 16), {x0, x0, x0, ints_load(run->y1 + k)}};
        add_to_run(run, k, in_next_row(box), ints_load(run->label + k));
    }
}

static bool deal_to_every_row(row_chains *chains, box_run *run)
{
    for (; run->count; raise_run(run))
        if (!deal_entries(chains, run->row, run->entries, run->count)) return false;
    return true;
}

/* What the boxes so far come to. */
typedef struct box_summary {
    box2 bounds;
    ints reach;
} box_summary;

KERNEL ints label_of(ints shape, ints width) { return ints_or(ints_shift_left(shape, 8), width); }

KERNEL void keep_vector(graze_real *quads, size_t row, box2 box)
{
    store_boxes(quads, row, box);
    for (size_t k = 0; k + 4 <= LANES; k += 4) prefetch(quads + 4 * (row + k), 2 * STREAM_AHEAD);
}

/* `is_whole` says that there are only whole vectors, of boxes with no index. False
 * if there is a box that is not valid, and then the run is no good. */
KERNEL bool begin_run_as(const leaf_sort *sort, pending_boxes boxes, uint32_t first, uint32_t end,
                         bool is_whole, box_run *run, box_summary *summary)
{
    const lattice cells = sort->leaf->cells;
    const box2 region = box2_of_extent(sort->leaf->region);
    graze_real *const quads =
        sort->job->keeps_boxes && !boxes.index ? sort->job->grid->box_room : NULL;
    box_summary sum = {summary->bounds, ints_splat(0)};
    mask valid = mask_splat(true);
    for (uint32_t row = first; row < end; row += LANES) {
        if (is_whole) boxes.count = row + LANES, boxes.index = NULL;
        pending_lanes lanes = load_pending(&boxes, row);

        if (quads) keep_vector(quads, row, lanes.box);
        if (!is_whole) {
            const mask is_past = mask_not(mask_first(end - row));
            lanes.box = box2_select(is_past, box2_empty(), lanes.box);
            lanes.valid = mask_or(lanes.valid, is_past);
        }
        row_box box =
            in_first_row(&cells, !is_whole && sort->job->boxes.index ? &region : NULL, lanes.box);
        ints width = ints_min(ints_sub(box.steps.x1, box.steps.x0), ints_splat(WIDE));
        add_to_run(run, row - first, box, label_of(lanes.index, width));
        sum = (box_summary){box2_union(lanes.box, sum.bounds), ints_max(sum.reach, width)};
        valid = mask_and(valid, lanes.valid);
    }
    if (mask_any(mask_not(valid))) return false;
    run->count = end - first, *summary = sum;
    return true;
}

OWN_FRAME bool begin_run(const leaf_sort *sort, const pending_boxes *boxes, uint32_t first,
                         uint32_t end, box_run *run, box_summary *summary)
{
    if (OPTIMIZES_SPEED && (end - first) % LANES == 0 && !boxes->index)
        return begin_run_as(sort, *boxes, first, end, true, run, summary);
    return begin_run_as(sort, *boxes, first, end, false, run, summary);
}

/* The same for just the valid boxes. */
OWN_FRAME void begin_run_of_valid(const leaf_sort *sort, uint32_t first, uint32_t end, box_run *run,
                                  box_summary *summary)
{
    const pending_boxes all = sort->job->boxes;
    uint32_t room[5 * (DEAL_RUN + LANES)];
    const box_list kept = box_list_in(room, DEAL_RUN + LANES);
    const pending_boxes some = {all.x0 + first, all.y0 + first, all.x1 + first,
                                all.y1 + first, NULL,           end - first};
    const uint32_t count = VARIANT(gz_build_loops).keep_valid(&some, first, &kept);
    begin_run(sort, &(pending_boxes){kept.x0, kept.y0, kept.x1, kept.y1, kept.index, count}, 0,
              count, run, summary);
}

KERNEL uint32_t lane_of(uint32_t lane, ints a) { return ints_first_lane(ints_keep(1U << lane, a)); }

/* The repeats of the wide box in one lane, in all its rows. */
KERNEL bool deal_repeats_of(dealt_share *share, row_box box, ints shape, uint32_t lane)
{
    const uint32_t x0 = lane_of(lane, box.steps.x0), x1 = lane_of(lane, box.steps.x1);
    const uint32_t label = lane_of(lane, label_of(shape, ints_splat(REPEAT)));
    for (;; box = in_next_row(box)) {
        const uint32_t row = lane_of(lane, box.row), y = lane_of(lane, corner_of(box.steps)) - x0;
        for (uint32_t x = x0 + WIDE; x <= x1; x += WIDE, share->repeats++)
            if (!deal_group(&share->chains, &share->chains, &row, &(grid_entry){y + x, label}, 1))
                return false;
        if (!(mask_bits(reaches_next_row(box)) >> lane & 1)) return true;
    }
}

OWN_FRAME bool deal_repeats(const leaf_sort *sort, dealt_share *share, uint32_t first, uint32_t end)
{
    const pending_boxes *boxes = &sort->job->boxes;
    const box2 region = box2_of_extent(sort->leaf->region);
    for (uint32_t row = first; row < end; row += LANES) {
        const pending_lanes lanes = load_pending(boxes, row);
        const row_box all =
            in_first_row(&sort->leaf->cells, boxes->index ? &region : NULL, lanes.box);
        const mask is_wide = ints_lt(ints_splat(WIDEST), ints_sub(all.steps.x1, all.steps.x0));
        for (uint32_t left = mask_bits(mask_and(lanes.valid, is_wide)); left; left &= left - 1)
            if (!deal_repeats_of(share, all, lanes.index, lowest_bit(left))) return false;
    }
    return true;
}

static bool deal_run(const leaf_sort *sort, dealt_share *share, uint32_t first, uint32_t end,
                     box_summary *summary)
{
    const pending_boxes *boxes = &sort->job->boxes;
    box_run run;
    if (!begin_run(sort, boxes, first, end, &run, summary))
        begin_run_of_valid(sort, first, end, &run, summary);
    const uint32_t reach = greatest_int(summary->reach);
    share->reach = greater(share->reach, reach);
    return deal_to_every_row(&share->chains, &run) &&
           (reach < WIDE || deal_repeats(sort, share, first, end));
}

static void deal_boxes(const leaf_sort *sort, dealt_share *shared)
{
    dealt_share share = *shared; /* its neighbours are other threads' */
    box_summary summary = {box2_empty(), ints_splat(0)};
    share.dealt_boxes = share.repeats = share.reach = 0;
    for (uint32_t first = share.first; first < share.end; first += DEAL_RUN) {
        uint32_t end = lesser(first + DEAL_RUN, share.end);
        if (!deal_run(sort, &share, first, end, &summary)) break;
        share.dealt_boxes = end - share.first;
    }
    share.bounds = extent_of(summary.bounds);
    *shared = share;
}

const deal_loop VARIANT(gz_deal_loop) = deal_boxes;
