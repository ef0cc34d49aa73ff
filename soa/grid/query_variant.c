/* Streaming other boxes through a grid, for one backend.
 *
 * It takes three short loops: list stretches of entries, mark those in them that meet, and turn
 * marks into candidates. With no branch on a hit, the processor works on many queries at once. */

#include "soa/grid/broad_phase.h"
#include "soa/grid/cells.h"

enum { STRETCHES = CANDIDATES, ROWS = BATCH, LONGEST_STRETCH = 32 };

typedef struct query_batch {
    broad_phase *phase;
    query_range queries;

    /* Parts of rows of cells in the current leaf, as first and end keys, with tags as below. */
    uint32_t row_count;
    uint32_t row_tag[ROWS], row_from[ROWS], row_to[ROWS];

    stretch_list stretches;
} query_batch;

KERNEL uint32_t append_stretches(query_batch *batch, uint32_t count, mask keep, ints tag, ints at,
                                 ints bits)
{
    ints_store(batch->stretches.tag + count, ints_compress(keep, tag));
    ints_store(batch->stretches.at + count, ints_compress(keep, at));
    ints_store(batch->stretches.bits + count, ints_compress(keep, bits));
    return count + mask_count(keep);
}

static void drop_unmarked(query_batch *batch)
{
    uint32_t kept = 0;
    for (uint32_t k = 0, count = batch->stretches.count; k < count; k += LANES) {
        ints bits = ints_load(batch->stretches.bits + k);
        mask marked = mask_and_not(mask_first(count - k), ints_eq(bits, ints_splat(0)));
        kept = append_stretches(batch, kept, marked, ints_load(batch->stretches.tag + k),
                                ints_load(batch->stretches.at + k), bits);
    }
    batch->stretches.count = kept;
}

/* Takes the lowest bit of every stretch, and returns the new count of candidates. */
static uint32_t take_one_mark_each(query_batch *batch, uint32_t found)
{
    broad_phase *phase = batch->phase;
    const uint32_t *tags = phase->grid->entries.tag;
    const bool by_place = phase->by_place;
    for (size_t k = 0, count = batch->stretches.count, first = batch->queries.first; k < count;
         k++) {
        uint32_t bits = batch->stretches.bits[k], tag = batch->stretches.tag[k],
                 place = batch->stretches.at[k] + lowest_bit(bits);
        uint32_t other = tags[place];
        batch->stretches.bits[k] = bits & (bits - 1);
        phase->a[found] = (uint32_t)first + (tag & TAG_INDEX);
        phase->b[found] = by_place ? place : other & TAG_INDEX;
        found += !(tag & other & TAG_FLAGS);
    }
    return found;
}

static void hand_on(const query_batch *batch, uint32_t count)
{
    broad_phase *phase = batch->phase;
    const query_range *queries = &batch->queries;
    for (uint32_t k = 0; queries->name && k < count; k++)
        phase->a[k] = queries->name[phase->a[k] - queries->first];
    phase->take(phase->context, phase->a, phase->b, count);
}

static void test_stretches(query_batch *batch)
{
    VARIANT(gz_mark_stretches)(batch->phase, &batch->queries, &batch->stretches);
    uint32_t found = 0;
    for (drop_unmarked(batch); batch->stretches.count; drop_unmarked(batch)) {
        if (found + batch->stretches.count > CANDIDATES) hand_on(batch, found), found = 0;
        found = take_one_mark_each(batch, found);
    }
    if (found) hand_on(batch, found);
}

LONG_KERNEL void list_stretches(query_batch *batch, ints tag, ints at, ints end)
{
    ints longest = ints_splat(LONGEST_STRETCH);
    mask live = ints_lt(at, end);
    do {
        ints length = ints_max(ints_min(ints_sub(end, at), longest), ints_splat(1));
        ints bits = ints_shift_right_each(ints_splat(UINT32_MAX), ints_sub(longest, length));
        batch->stretches.count =
            append_stretches(batch, batch->stretches.count, live, tag, at, bits);
        if (batch->stretches.count > STRETCHES - LANES) test_stretches(batch);
        at = ints_add(at, longest);
        live = mask_and(live, ints_lt(at, end));
    } while (mask_any(live));
}

/* Replaces each key with the place of its first entry. Plain loads are faster than a gather. */
static void look_up_keys(const graze_grid *grid, const grid_node *leaf, uint32_t *keys,
                         uint32_t count)
{
    if (LANES > 1 && leaf->cells.fine_bits == 0) {
        const uint32_t *starts = grid->starts + leaf->first;
        for (size_t k = 0; k < count; k++) keys[k] = starts[keys[k]];
        return;
    }
    for (uint32_t k = 0; k < count; k += LANES) {
        ints key = ints_select(mask_first(count - k), ints_load(keys + k), ints_splat(0));
        ints_store(keys + k, first_entry_from(grid, leaf, key));
    }
}

static void look_up_rows(query_batch *batch, const grid_node *leaf)
{
    const uint32_t count = batch->row_count;
    look_up_keys(batch->phase->grid, leaf, batch->row_from, count);
    look_up_keys(batch->phase->grid, leaf, batch->row_to, count);
    for (uint32_t k = 0; k < count; k += LANES) {
        ints at = ints_load(batch->row_from + k);
        list_stretches(batch, ints_load(batch->row_tag + k), at,
                       ints_select(mask_first(count - k), ints_load(batch->row_to + k), at));
    }
    batch->row_count = 0;
}

LONG_KERNEL void append_rows(query_batch *batch, const grid_node *leaf, mask keep, ints tag,
                             ints from, ints to)
{
    uint32_t count = batch->row_count;
    ints_store(batch->row_tag + count, ints_compress(keep, tag));
    ints_store(batch->row_from + count, ints_compress(keep, from));
    ints_store(batch->row_to + count, ints_compress(keep, to));
    batch->row_count = count + mask_count(keep);
    if (batch->row_count > ROWS - LANES) look_up_rows(batch, leaf);
}

/* In each row, a query looks back by the reach for boxes that began before it. A wide box has
 * just one entry within that reach, so its repeats count there and nowhere after. */
KERNEL void list_rows(query_batch *batch, const grid_node *leaf, box2 box, mask live, ints tag)
{
    const lattice *cells = &leaf->cells;
    cell_span span = span_of(cells, box);
    ints one = ints_splat(1), columns = ints_splat(lattice_columns(cells));
    ints back = ints_max(ints_sub(span.x0, ints_splat(cells->reach)), ints_splat(0));
    ints row = ints_mul(span.y0, columns);
    for (ints y = span.y0; mask_any(live); y = ints_add(y, one), row = ints_add(row, columns)) {
        ints end = ints_add(row, ints_add(span.x1, one));
        if (leaf->has_repeats) {
            ints middle = ints_add(row, ints_add(span.x0, one));
            append_rows(batch, leaf, live, ints_or(tag, ints_splat(TAG_REPEAT)), middle, end);
            end = middle;
        }
        append_rows(batch, leaf, live, tag, ints_add(row, back), end);
        live = mask_and(live, ints_lt(y, span.y1));
        tag = ints_or(tag, ints_splat(TAG_CONTINUED_Y));
    }
}

KERNEL box2 load_query(const query_batch *batch, uint32_t row)
{
    const query_range *queries = &batch->queries;
    return (box2){vec2_load(queries->x0, queries->y0, row),
                  vec2_load(queries->x1, queries->y1, row)};
}

/* Takes the batch to one node. A vector of queries that misses it rests until the node after its
 * subtree. False if all do. */
static bool visit_node(query_batch *batch, uint32_t index, uint32_t count, uint32_t *rests_until)
{
    const grid_node node = batch->phase->grid->nodes[index];
    const box2 region = box2_of_extent(node.region), bounds = box2_of_extent(node.bounds);
    const bool is_root = index == 0;
    bool reached = false;
    for (uint32_t row = 0; row < count; row += LANES) {
        if (!is_root && rests_until[row / LANES] > index) continue;
        box2 box = load_query(batch, row);
        mask live = mask_and(box2_is_valid(box), mask_first(count - row));
        ints tag = ints_from(row);
        if (!is_root) {
            live = mask_and(live, box_is_in_region(box, region));
            tag = ints_or(tag, flags_in_region(box, region));
        }
        rests_until[row / LANES] = mask_any(live) ? 0 : node.after;
        reached |= mask_any(live);
        if (node.count)
            list_rows(batch, &node, box, mask_and(live, box2_overlap(box, bounds, true)), tag);
    }
    look_up_rows(batch, &node);
    return reached;
}

/* A grid too small to sort has one long stretch for every query. With many queries it is faster
 * for a vector of them to meet each entry in turn. */
static void meet_each_entry(const query_batch *batch, uint32_t count)
{
    broad_phase *phase = batch->phase;
    const box_list entries = phase->grid->entries;
    const uint32_t entry_count = phase->grid->nodes[0].count;
    uint32_t found = 0;
    for (uint32_t row = 0; row < count; row += LANES) {
        box2 box = load_query(batch, row);
        mask live = mask_and(box2_is_valid(box), mask_first(count - row));
        box = box2_select(live, box, box2_empty());
        for (uint32_t place = 0; place < entry_count; place++) {
            box2 entry = box_list_splat(entries, place);
            if (!mask_any(box2_overlap(box, entry, true))) continue;
            mask hit = mask_and(live, box2_overlap(box, entry, phase->touching));
            ints_store(phase->a + found, ints_compress(hit, ints_from(batch->queries.first + row)));
            ints_store(phase->b + found, ints_splat(phase->by_place ? place : entries.tag[place]));
            found += mask_count(hit);
            if (found >= CANDIDATES) hand_on(batch, found), found = 0;
        }
    }
    if (found) hand_on(batch, found);
}

static void find_against(broad_phase *phase, const query_range *queries)
{
    const graze_grid *grid = phase->grid;
    const uint32_t count = queries->count;
    query_batch batch;
    batch.phase = phase, batch.queries = *queries, batch.stretches.count = batch.row_count = 0;
    if (LANES > 1 && count >= LANES && grid->node_count == 1 && !grid->nodes[0].sorted &&
        !queries->dx) {
        meet_each_entry(&batch, count);
        return;
    }
    uint32_t rests_until[QUERIES / LANES];
    for (uint32_t node = 0; node < grid->node_count;)
        node = visit_node(&batch, node, count, rests_until) ? node + 1 : grid->nodes[node].after;
    test_stretches(&batch);
}

const query_loop VARIANT(gz_query_loop) = find_against;
