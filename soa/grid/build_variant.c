/* The loops of a build, for one backend. */
#include "soa/grid/build.h"
#include "soa/grid/cells.h"

/* How far ahead loops prefetch: in entries where they jump about, and in bytes along a stream. */
enum { JUMPS_AHEAD = 16, STREAM_AHEAD = 512 };

typedef struct pending_lanes {
    box2 box;
    ints index;
    mask valid;
} pending_lanes;

KERNEL pending_lanes load_pending(const pending_boxes *boxes, uint32_t row)
{
    uint32_t left = boxes->count - row;
    box2 box = {vec2_load_some(boxes->x0, boxes->y0, row, left),
                vec2_load_some(boxes->x1, boxes->y1, row, left)};
    return (pending_lanes){box, boxes->index ? ints_load(boxes->index + row) : ints_from(row),
                           mask_and(box2_is_valid(box), mask_first(left))};
}

KERNEL void prefetch_boxes(box_list list, uint32_t at)
{
    if (LANES == 1) return;
    prefetch(list.x0 + at, STREAM_AHEAD), prefetch(list.y0 + at, STREAM_AHEAD);
    prefetch(list.x1 + at, STREAM_AHEAD), prefetch(list.y1 + at, STREAM_AHEAD);
    prefetch(list.tag + at, STREAM_AHEAD);
}

KERNEL uint32_t append_pending(box_list list, uint32_t count, pending_lanes lanes, mask keep)
{
    prefetch_boxes(list, count);
    box_list_store(list, count, box2_compress(keep, lanes.box));
    ints_store(list.tag + count, ints_compress(keep, lanes.index));
    return count + mask_count(keep);
}

static uint32_t keep_valid(const pending_boxes *pending, const box_list *kept)
{
    const pending_boxes boxes = *pending;
    const box_list list = *kept;
    uint32_t count = 0;
    for (uint32_t row = 0; row < boxes.count; row += LANES) {
        pending_lanes lanes = load_pending(&boxes, row);
        count = append_pending(list, count, lanes, lanes.valid);
    }
    return count;
}

static cut_counts count_sides(const pending_boxes *boxes, grid_cut cut)
{
    const graze_real *min = cut.on_y ? boxes->y0 : boxes->x0,
                     *max = cut.on_y ? boxes->y1 : boxes->x1;
    cut_counts counts = {0, 0};
    for (uint32_t row = 0, count = boxes->count; row < count; row++) {
        counts.lower += min[row] < cut.at;
        counts.upper += max[row] >= cut.at;
    }
    return counts;
}

static cut_counts split_boxes(const pending_boxes *pending, grid_cut cut, const box_list *lower,
                              const box_list *upper)
{
    const pending_boxes boxes = *pending;
    const box_list below = *lower, above = *upper;
    num at = num_splat(cut.at);
    uint32_t lowers = 0, uppers = 0;
    for (uint32_t row = 0; row < boxes.count; row += LANES) {
        pending_lanes lanes = load_pending(&boxes, row);
        num min = cut.on_y ? lanes.box.min.y : lanes.box.min.x,
            max = cut.on_y ? lanes.box.max.y : lanes.box.max.x;
        lowers = append_pending(below, lowers, lanes, mask_and(lanes.valid, num_lt(min, at)));
        uppers = append_pending(above, uppers, lanes, mask_and(lanes.valid, num_ge(max, at)));
    }
    return (cut_counts){lowers, uppers};
}

static uint32_t count_waste(const box_sample *sample, const lattice *cells, uint32_t *scratch)
{
    uint32_t count = sample->count, padded = count + LANES, waste = 0;
    uint32_t *x0 = scratch, *y0 = x0 + padded, *x1 = y0 + padded, *y1 = x1 + padded;
    for (uint32_t k = 0; k < count; k += LANES) {
        cell_span span = span_of(cells, box_list_load(sample->boxes, k));
        ints_store(x0 + k, span.x0), ints_store(y0 + k, span.y0);
        ints_store(x1 + k, span.x1), ints_store(y1 + k, span.y1);
    }
    for (uint32_t i = 1; i < count; i++) {
        ints left = ints_splat(x0[i]), bottom = ints_splat(y0[i]), right = ints_splat(x1[i]),
             top = ints_splat(y1[i]);
        for (uint32_t k = 0; k < i; k += LANES) {
            mask apart = mask_or(
                mask_or(ints_lt(ints_load(x1 + k), left), ints_lt(right, ints_load(x0 + k))),
                mask_or(ints_lt(ints_load(y1 + k), bottom), ints_lt(top, ints_load(y0 + k))));
            mask near = mask_and_not(mask_first(i - k), apart);
            if (!mask_any(near)) continue;
            mask meet = box2_overlap(box_list_splat(sample->boxes, i),
                                     box_list_load(sample->boxes, k), true);
            waste += mask_count(mask_and_not(near, meet));
        }
    }
    return waste;
}

/* Entries on their way to the sort. Here a tag holds a box's place among the pending. */
typedef struct key_list {
    uint32_t *key, *tag;
    uint32_t count, room, repeats;
} key_list;

KERNEL void append_keys(key_list *list, mask keep, ints key, ints tag)
{
    ints_store(list->key + list->count, ints_compress(keep, key));
    ints_store(list->tag + list->count, ints_compress(keep, tag));
    list->count += mask_count(keep);
}

/* An entry in each row from `key` to `last_key`. False when there is no room. */
KERNEL bool append_rows_of(key_list *list, mask spans, ints key, ints last_key, ints tag,
                           ints columns)
{
    append_keys(list, spans, key, tag);
    tag = ints_or(tag, ints_splat(TAG_CONTINUED_Y));
    spans = mask_and(spans, ints_lt(key, last_key));
    /* The second row is written even if no box has one: a branch on that would be a coin toss. */
    do {
        key = ints_add(key, columns);
        append_keys(list, spans, key, tag);
        if (list->count > list->room) return false;
        spans = mask_and(spans, ints_lt(key, last_key));
    } while (mask_any(spans));
    return true;
}

/* More entries for boxes wider than the reach, each just past the reach of the one before. */
KERNEL bool append_repeats(key_list *list, mask wide_boxes, cell_span span, ints tag,
                           const lattice *cells)
{
    ints columns = ints_splat(lattice_columns(cells)), step = ints_splat(cells->reach + 1);
    ints bottom = ints_mul(span.y0, columns), top = ints_mul(span.y1, columns);
    uint32_t before = list->count;
    bool fits = true;
    for (ints x = ints_add(span.x0, step); fits && mask_any(wide_boxes);) {
        fits = append_rows_of(list, wide_boxes, ints_add(bottom, x), ints_add(top, x),
                              ints_or(tag, ints_splat(TAG_REPEAT)), columns);
        x = ints_add(x, step);
        wide_boxes = mask_and_not(wide_boxes, ints_lt(span.x1, x));
    }
    list->repeats += list->count - before;
    return fits;
}

static void finish_keys(grid_node *leaf, key_list list, box2 bounds, ints widest)
{
    graze_real x0[LANES], y0[LANES], x1[LANES], y1[LANES];
    uint32_t widths[LANES], width = 0;
    box_list_store((box_list){x0, y0, x1, y1, NULL}, 0, bounds);
    ints_store(widths, widest);
    extent all = {x0[0], y0[0], x1[0], y1[0]};
    for (uint32_t k = 0; k < LANES; k++) {
        all.x0 = x0[k] < all.x0 ? x0[k] : all.x0, all.y0 = y0[k] < all.y0 ? y0[k] : all.y0;
        all.x1 = x1[k] > all.x1 ? x1[k] : all.x1, all.y1 = y1[k] > all.y1 ? y1[k] : all.y1;
        width = greater(width, widths[k]);
    }
    leaf->bounds = all;
    leaf->count = list.count;
    leaf->has_repeats = list.repeats != 0;
    leaf->cells.reach = lesser(leaf->cells.reach, width);
}

static key_result make_keys(const pending_boxes *pending, uint32_t room,
                            const grid_scratch *scratch, grid_node *leaf)
{
    const pending_boxes boxes = *pending;
    const lattice cells = leaf->cells;
    const box2 region = box2_of_extent(leaf->region);
    graze_real *quads = scratch->quads;
    key_list list = {scratch->key, scratch->tag, 0, room, 0};
    ints columns = ints_splat(lattice_columns(&cells)), widest = ints_splat(0);
    box2 bounds = box2_empty();

    for (uint32_t row = 0; row < boxes.count; row += LANES) {
        pending_lanes lanes = load_pending(&boxes, row);
        box2 box = lanes.box;
        for (size_t k = 0; k + 4 <= LANES; k += 4)
            prefetch(quads + 4 * (row + k), 2 * STREAM_AHEAD);
        quads_store(quads + 4 * (size_t)row,
                    (const num[4]){box.min.x, box.min.y, box.max.x, box.max.y});
        bounds = box2_select(lanes.valid, box2_union(box, bounds), bounds);

        cell_span span = span_of(&cells, box);
        ints tag = ints_from(row),
             width = ints_select(lanes.valid, ints_sub(span.x1, span.x0), ints_splat(0));
        if (boxes.index) tag = ints_or(tag, flags_in_region(box, region));
        widest = ints_max(widest, width);
        bool fits =
            append_rows_of(&list, lanes.valid, ints_add(ints_mul(span.y0, columns), span.x0),
                           ints_add(ints_mul(span.y1, columns), span.x0), tag, columns);
        mask wide_boxes = ints_lt(ints_splat(cells.reach), width);
        if (fits && mask_any(wide_boxes))
            fits = append_repeats(&list, wide_boxes, span, tag, &cells);
        if (!fits) return 2 * list.repeats + row > list.count ? TOO_MANY_REPEATS : TOO_MANY_ROWS;
    }
    if (boxes.index) memcpy(scratch->index, boxes.index, boxes.count * sizeof *boxes.index);
    finish_keys(leaf, list, bounds, widest);
    return KEYS_FIT;
}

typedef struct sort_digit {
    uint32_t shift, bits; /* the digit is key >> shift & bits */
    uint32_t values;
} sort_digit;

/* Keys and tags on their way through the sort: two columns, or pairs with a step of 2. */
typedef struct sort_input {
    const uint32_t *key, *tag;
    size_t step, count;
} sort_input;

KERNEL size_t digit_of(sort_input from, sort_digit digit, size_t k)
{
    return from.key[k * from.step] >> digit.shift & digit.bits;
}

KERNEL void place_pair(sort_input from, size_t k, uint32_t *pairs, size_t place)
{
    const uint32_t pair[2] = {from.key[k * from.step], from.tag[k * from.step]};
    memcpy(pairs + 2 * place, pair, sizeof pair);
}

/* One pass of a radix sort. Scattered stores are its cost, so key and tag go out as one pair. It
 * leaves in `starts` the place of each digit's first pair, plus `first`. */
KERNEL void sort_by_digit(sort_input from, sort_digit digit, uint32_t *restrict starts,
                          uint32_t first, uint32_t *restrict pairs)
{
    memset(starts, 0, (digit.values + LANES) * sizeof *starts);
    for (size_t k = 0; k < from.count; k++) starts[digit_of(from, digit, k)]++;

    ints total = ints_splat(first);
    for (uint32_t k = 0; k <= digit.values; k += LANES) {
        ints sums = ints_running_sum(ints_load(starts + k));
        ints_store(starts + k, ints_add(sums, total));
        total = ints_add(total, ints_splat_last(sums));
    }

    /* A sort this short stays in the L1 cache, and prefetching would only slow it. */
    enum { SHORT_SORT = 2048 };
    size_t k = from.count;
    while (BATCH > MAX_LANES && k > SHORT_SORT) {
        k--;
        prefetch(starts + digit_of(from, digit, k - 2 * JUMPS_AHEAD), 0);
        prefetch(pairs + 2 * (size_t)(starts[digit_of(from, digit, k - JUMPS_AHEAD)] - first), 0);
        place_pair(from, k, pairs, --starts[digit_of(from, digit, k)] - first);
    }
    while (k-- > 0) place_pair(from, k, pairs, --starts[digit_of(from, digit, k)] - first);
}

/* Loading whole boxes and transposing them is much faster than gathering four columns. */
static void write_entries(const graze_grid *grid, const grid_node *leaf, const uint32_t *pairs,
                          bool indexed)
{
    const box_list entries = grid->entries;
    const graze_real *quads = grid->scratch.quads;
    const uint32_t *index = grid->scratch.index;
    uint32_t *keys = grid->keys, end = leaf->first + leaf->count;
    for (uint32_t at = leaf->first; at < end; at += LANES, pairs += 2 * LANES) {
        prefetch_boxes(entries, at);
        if (LANES > 1) prefetch(keys + at, STREAM_AHEAD), prefetch(pairs, 2 * STREAM_AHEAD);
        if (LANES > 8) prefetch(pairs + 16, 2 * STREAM_AHEAD);
        uint32_t places[LANES];
        for (size_t k = 0; k < LANES; k++) places[k] = pairs[2 * k + 1] & TAG_INDEX;
        num column[4];
        quads_gather(quads, places, column);
        box_list_store(entries, at, (box2){{column[0], column[1]}, {column[2], column[3]}});

        ints key, tag;
        ints_load_pairs(pairs, &key, &tag);
        if (indexed)
            tag = ints_or(ints_and(tag, ints_splat(TAG_FLAGS)),
                          ints_gather(index, ints_load(places)));
        ints_store(keys + at, key);
        ints_store(entries.tag + at, tag);
    }
    for (uint32_t at = end; at < end + MAX_LANES; at++)
        keys[at] = KEY_END, entries.tag[at] = TAG_REPEAT;
}

static void sort_entries(const graze_grid *grid, const grid_node *leaf, bool indexed)
{
    const grid_scratch *scratch = &grid->scratch;
    uint32_t bits = leaf->cells.fine_bits, *starts = grid->starts + leaf->first,
             *sorted = scratch->pairs;
    sort_input unsorted = {scratch->key, scratch->tag, 1, leaf->count};
    uint32_t cells = lattice_table_size(&leaf->cells);
    if (bits == 0) {
        sort_by_digit(unsorted, (sort_digit){0, UINT32_MAX, cells}, starts, leaf->first, sorted);
    } else {
        sort_by_digit(unsorted, (sort_digit){0, (1U << bits) - 1, 1U << bits}, starts, 0, sorted);
        sort_input half_sorted = {sorted, sorted + 1, 2, leaf->count};
        sorted = scratch->key;
        sort_by_digit(half_sorted, (sort_digit){bits, UINT32_MAX, cells}, starts, leaf->first,
                      sorted);
    }
    memset(sorted + 2 * (size_t)leaf->count, 0, sizeof *sorted * 2 * LANES);
    write_entries(grid, leaf, sorted, indexed);
}

const build_loops VARIANT(gz_build_loops) = {keep_valid,  count_sides, split_boxes,
                                             count_waste, make_keys,   sort_entries};
