/* Finding the entries whose boxes meet, for one backend. */
#include "soa/grid/cells.h"
#include "soa/grid/search.h"

/* Candidates on their way to the search. It lives in registers, as no call sees its address. */
typedef struct finds {
    grid_search *search;
    uint32_t count;
} finds;

/* Within the grid candidates are tags in any order until here, where there are fewest of them. */
static void hand_over(grid_search *search, uint32_t count)
{
    for (uint32_t k = 0; !search->queries && k < count; k += LANES) {
        ints a = ints_and(ints_load(search->a + k), ints_splat(TAG_INDEX));
        ints b = ints_and(ints_load(search->b + k), ints_splat(TAG_INDEX));
        ints_store(search->a + k, ints_min(a, b));
        ints_store(search->b + k, ints_max(a, b));
    }
    gz_sift_candidates(search, count);
}

/* It stores whether or not anything hit, as a branch on that could not be predicted. */
KERNEL void note_finds(finds *found, mask hit, ints a, ints b)
{
    ints_store(found->search->a + found->count, ints_compress(hit, a));
    ints_store(found->search->b + found->count, ints_compress(hit, b));
    found->count += mask_count(hit);
    if (found->count < CANDIDATES) return;
    hand_over(found->search, found->count);
    found->count = 0;
}

/* A box, as it meets entries. An entry that shares one of its flags is passed over. */
typedef struct seeker {
    box2 box;
    ints flags;
} seeker;

KERNEL mask seeker_meets(seeker s, box_list entries, uint32_t at, bool touching)
{
    return mask_and(box2_overlap(s.box, box_list_load(entries, at), touching),
                    ints_disjoint(s.flags, ints_load(entries.tag + at)));
}

/* Within the grid a wide box's first entry finds all its partners, so repeats take no part. */
KERNEL seeker seeker_of_entries(box2 box, ints tag)
{
    return (seeker){box, ints_or(ints_and(tag, ints_splat(TAG_FLAGS)), ints_splat(TAG_REPEAT))};
}

/* One entry against those from `at` on, until their keys pass its last. */
KERNEL void sweep_one(finds *found, box_list entries, const uint32_t *keys, uint32_t entry,
                      uint32_t end_key, uint32_t at, bool touching)
{
    ints tag = ints_splat(entries.tag[entry]);
    seeker s = seeker_of_entries(box_list_splat(entries, entry), tag);
    for (; keys[at] < end_key; at += LANES) {
        mask near = ints_lt(ints_load(keys + at), ints_splat(end_key));
        note_finds(found, mask_and(near, seeker_meets(s, entries, at, touching)), tag,
                   ints_load(entries.tag + at));
        if (keys[at + LANES - 1] >= end_key) break;
    }
}

/* A vector of entries against those 1, 2, ... places on. Most lanes finish within a few steps;
 * when only a few long ones are left, each goes on by itself at full width. */
KERNEL void sweep_diagonally(finds *found, box_list entries, const uint32_t *keys, cell_axis x,
                             uint32_t first, bool touching)
{
    enum { SHORT_RUN = 16 };
    ints tag = ints_load(entries.tag + first);
    seeker s = seeker_of_entries(box_list_load(entries, first), tag);
    ints width = ints_sub(axis_cell(x, s.box.max.x), axis_cell(x, s.box.min.x));
    ints end_key = ints_add(ints_add(ints_load(keys + first), width), ints_splat(1));
    end_key = ints_select(ints_disjoint(tag, ints_splat(TAG_REPEAT)), end_key, ints_splat(0));

    uint32_t at = first + 1;
    mask near = ints_lt(ints_load(keys + at), end_key);
    while (mask_any(near) &&
           (LANES == 1 || at < first + SHORT_RUN || mask_count(near) > LANES / 2)) {
        note_finds(found, mask_and(near, seeker_meets(s, entries, at, touching)), tag,
                   ints_load(entries.tag + at));
        near = ints_lt(ints_load(keys + ++at), end_key);
    }
    if (LANES == 1 || !mask_any(near)) return;
    uint32_t end_keys[LANES];
    ints_store(end_keys, end_key);
    for (uint32_t lanes = mask_bits(near); lanes; lanes &= lanes - 1) {
        uint32_t lane = lowest_bit(lanes);
        sweep_one(found, entries, keys, first + lane, end_keys[lane], at + lane, touching);
    }
}

KERNEL void sweep_unsorted(finds *found, box_list entries, uint32_t count, bool touching)
{
    for (uint32_t entry = 1; entry < count; entry++) {
        box2 box = box_list_splat(entries, entry);
        for (uint32_t at = 0; at < entry; at += LANES) {
#ifdef GRAZE_SMALL_STACK
            /* A small core predicts nothing, so there the earliest way out is the fastest. */
            if (!mask_any(num_le(box.min.x, num_load(entries.x1 + at))) ||
                !mask_any(num_le(num_load(entries.x0 + at), box.max.x)))
                continue;
#endif
            mask hit = mask_and(mask_first(entry - at),
                                box2_overlap(box, box_list_load(entries, at), touching));
            if (LANES > 1 || mask_any(hit))
                note_finds(found, hit, ints_splat(entries.tag[entry]), ints_load(entries.tag + at));
        }
    }
}

KERNEL void find_within(grid_search *search, bool touching)
{
    const graze_grid *grid = search->grid;
    const box_list entries = grid->entries;
    const uint32_t *keys = grid->keys;
    finds found = {search, 0};
    for (uint32_t node = 0; node < grid->node_count; node++) {
        const grid_node *leaf = &grid->nodes[node];
        const cell_axis x = leaf->cells.x;
        if (!leaf->sorted)
            sweep_unsorted(&found, entries, leaf->count, touching);
        else
            for (uint32_t first = leaf->first, end = first + leaf->count; first < end;
                 first += LANES)
                sweep_diagonally(&found, entries, keys, x, first, touching);
    }
    hand_over(search, found.count);
}

/* Stretches of one row of cells, each for one query: listed first, and then tested in a loop
 * that is short enough for the processor to fetch many of them at once. */
typedef struct stretches {
    uint32_t from[2 * BATCH], to[2 * BATCH]; /* places in the table of starts */
    uint32_t tag[2 * BATCH];                 /* the query's row in the batch, and flags */
    uint32_t count;
} stretches;

typedef struct query_batch {
    grid_search *search;
    box_list bounds;
    uint32_t first, found;
    stretches listed;
} query_batch;

KERNEL void test_stretch(finds *found, box_list entries, box_list bounds, uint32_t first,
                         uint32_t tag, uint32_t at, uint32_t end, bool touching)
{
    seeker s = {box_list_splat(bounds, tag & TAG_INDEX), ints_splat(tag & TAG_FLAGS)};
    ints query = ints_splat(first + (tag & TAG_INDEX));
    do {
        ints place = ints_from(at);
        note_finds(
            found,
            mask_and(ints_lt(place, ints_splat(end)), seeker_meets(s, entries, at, touching)),
            query, place);
    } while ((at += LANES) < end);
}

KERNEL void test_listed_as(query_batch *batch, bool touching)
{
    const box_list entries = batch->search->grid->entries, bounds = batch->bounds;
    const uint32_t *starts = batch->search->grid->starts;
    const stretches *listed = &batch->listed;
    finds found = {batch->search, batch->found};
    for (uint32_t k = 0, count = listed->count, first = batch->first; k < count; k++)
        test_stretch(&found, entries, bounds, first, listed->tag[k], starts[listed->from[k]],
                     starts[listed->to[k]], touching);
    batch->found = found.count;
    batch->listed.count = 0;
}

static void test_listed(query_batch *batch)
{
    if (batch->search->bounds_touch)
        test_listed_as(batch, true);
    else
        test_listed_as(batch, false);
}

/* Where the table is coarser than the keys, each stretch is narrowed by bisection. */
static void test_fine_stretches(query_batch *batch, const grid_node *leaf, uint32_t first)
{
    const graze_grid *grid = batch->search->grid;
    const stretches *listed = &batch->listed;
    finds found = {batch->search, batch->found};
    for (uint32_t k = first; k < listed->count; k++)
        test_stretch(&found, grid->entries, batch->bounds, batch->first, listed->tag[k],
                     first_entry_from(grid, leaf, listed->from[k] - leaf->first),
                     first_entry_from(grid, leaf, listed->to[k] - leaf->first),
                     batch->search->bounds_touch);
    batch->found = found.count;
    batch->listed.count = first;
}

KERNEL void list_stretches(query_batch *batch, const grid_node *leaf, mask keep, ints from, ints to,
                           ints tag)
{
    stretches *listed = &batch->listed;
    uint32_t first = listed->count;
    ints_store(listed->from + first, ints_compress(keep, from));
    ints_store(listed->to + first, ints_compress(keep, to));
    ints_store(listed->tag + first, ints_compress(keep, tag));
    listed->count = first + mask_count(keep);
    if (leaf->cells.fine_bits) test_fine_stretches(batch, leaf, first);
    if (listed->count > 2 * BATCH - LANES) test_listed(batch);
}

/* In each row, a query looks back by the reach for boxes that began before it. A wide box has
 * just one entry within that reach, so its repeats count there and nowhere after. */
KERNEL void list_rows(query_batch *batch, const grid_node *leaf, box2 box, mask live, ints tag)
{
    const lattice *cells = &leaf->cells;
    cell_span span = span_of(cells, box);
    ints one = ints_splat(1), columns = ints_splat(lattice_columns(cells));
    ints from = ints_max(ints_sub(span.x0, ints_splat(cells->reach)), ints_splat(0));
    ints row = ints_add(ints_mul(span.y0, columns), ints_splat(leaf->first));
    for (ints y = span.y0; mask_any(live); y = ints_add(y, one), row = ints_add(row, columns)) {
        ints to = ints_add(row, ints_add(span.x1, one));
        if (leaf->has_repeats) {
            ints middle = ints_add(row, ints_add(span.x0, one));
            list_stretches(batch, leaf, mask_and(live, ints_lt(middle, to)), middle, to,
                           ints_or(tag, ints_splat(TAG_REPEAT)));
            to = middle;
        }
        list_stretches(batch, leaf, live, ints_add(row, from), to, tag);
        live = mask_and(live, ints_lt(y, span.y1));
        tag = ints_or(tag, ints_splat(TAG_CONTINUED_Y));
    }
}

static void find_against(grid_search *search, const box_list *bounds, uint32_t first,
                         uint32_t count)
{
    const graze_grid *grid = search->grid;
    query_batch batch;
    batch.search = search, batch.bounds = *bounds, batch.first = first;
    batch.found = batch.listed.count = 0;
    for (uint32_t row = 0; row < count; row += LANES) {
        box2 box = box_list_load(*bounds, row);
        mask valid = mask_and(box2_is_valid(box), mask_first(count - row));
        for (uint32_t next = 0; next < grid->node_count;) {
            const grid_node *node = &grid->nodes[next];
            box2 region = box2_of_extent(node->region);
            mask live = mask_and(valid, box_is_in_region(box, region));
            next = mask_any(live) ? next + 1 : node->after;
            if (node->count == 0) continue;
            live = mask_and(live, box2_overlap(box, box2_of_extent(node->bounds), true));
            if (mask_any(live))
                list_rows(&batch, node, box, live,
                          ints_or(ints_from(row), flags_in_region(box, region)));
        }
    }
    test_listed(&batch);
    hand_over(search, batch.found);
}

static void find_pairs_within(grid_search *search)
{
    if (search->bounds_touch)
        find_within(search, true);
    else
        find_within(search, false);
}

const search_loops VARIANT(gz_search_loops) = {find_pairs_within, find_against};
