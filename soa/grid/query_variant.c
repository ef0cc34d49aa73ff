/* Streaming other boxes through a grid, for one backend.
 *
 * It takes three short loops: list stretches of entries, mark those in them that meet, and turn
 * marks into candidates. With no branch on a hit, the processor works on many queries at once. */

/* Few stretches hold more entries than this, and a wider load would cross more cache lines. */
#define MOST_LANES 8

#include "soa/grid/cells.h"
#include "soa/grid/search.h"

enum { STRETCHES = CANDIDATES, LONGEST_STRETCH = 32 };

typedef struct query_batch {
    grid_search *search;
    const graze_real *x0, *y0, *x1, *y1; /* the queries' bounds */
    uint32_t first;                      /* the index of the query in row 0 */

    /* A stretch is a run of entries for one query. Its tag is the query's row in the batch, and the
     * flags of the entries to pass over. It has a bit for each entry that may still be a hit. */
    uint32_t count;
    uint32_t tag[STRETCHES], at[STRETCHES], bits[STRETCHES];
} query_batch;

KERNEL uint32_t append_stretches(query_batch *batch, uint32_t count, mask keep, ints tag, ints at,
                                 ints bits)
{
    ints_store(batch->tag + count, ints_compress(keep, tag));
    ints_store(batch->at + count, ints_compress(keep, at));
    ints_store(batch->bits + count, ints_compress(keep, bits));
    return count + mask_count(keep);
}

KERNEL void mark_entries_that_meet(query_batch *batch, bool touching)
{
    const box_list entries = batch->search->grid->entries;
    const graze_real *x0 = batch->x0, *y0 = batch->y0, *x1 = batch->x1, *y1 = batch->y1;
    for (size_t k = 0, count = batch->count; k < count; k++) {
        box2 box = box2_splat_row(x0, y0, x1, y1, batch->tag[k] & TAG_INDEX);
        uint32_t at = batch->at[k], all = batch->bits[k];
        uint32_t met = mask_bits(box2_overlap(box, box_list_load(entries, at), touching));
        for (uint32_t rest = all >> LANES, done = LANES; rest; rest >>= LANES, done += LANES)
            met |= mask_bits(box2_overlap(box, box_list_load(entries, at + done), touching))
                   << done;
        batch->bits[k] = all & met;
    }
}

static void drop_unmarked(query_batch *batch)
{
    uint32_t kept = 0;
    for (uint32_t k = 0, count = batch->count; k < count; k += LANES) {
        ints bits = ints_load(batch->bits + k);
        mask marked = mask_and_not(mask_first(count - k), ints_eq(bits, ints_splat(0)));
        kept = append_stretches(batch, kept, marked, ints_load(batch->tag + k),
                                ints_load(batch->at + k), bits);
    }
    batch->count = kept;
}

/* Takes the lowest bit of every stretch, and returns the new count of candidates. */
static uint32_t take_one_mark_each(query_batch *batch, uint32_t found)
{
    grid_search *search = batch->search;
    const uint32_t *tags = search->grid->entries.tag;
    const bool by_place = search->tests_by_place;
    for (size_t k = 0, count = batch->count, first = batch->first; k < count; k++) {
        uint32_t bits = batch->bits[k], tag = batch->tag[k],
                 place = batch->at[k] + lowest_bit(bits);
        uint32_t other = tags[place];
        batch->bits[k] = bits & (bits - 1);
        search->a[found] = (uint32_t)first + (tag & TAG_INDEX);
        search->b[found] = by_place ? place : other & TAG_INDEX;
        found += !(tag & other & TAG_FLAGS);
    }
    return found;
}

static void test_stretches(query_batch *batch)
{
    if (batch->search->bounds_touch)
        mark_entries_that_meet(batch, true);
    else
        mark_entries_that_meet(batch, false);
    uint32_t found = 0;
    for (drop_unmarked(batch); batch->count; drop_unmarked(batch)) {
        if (found + batch->count > CANDIDATES) gz_sift_candidates(batch->search, found), found = 0;
        found = take_one_mark_each(batch, found);
    }
    if (found) gz_sift_candidates(batch->search, found);
}

KERNEL void list_stretches(query_batch *batch, mask live, ints tag, ints at, ints end)
{
    ints longest = ints_splat(LONGEST_STRETCH);
    live = mask_and(live, ints_lt(at, end));
    do {
        ints length = ints_max(ints_min(ints_sub(end, at), longest), ints_splat(1));
        ints bits = ints_shift_right_each(ints_splat(UINT32_MAX), ints_sub(longest, length));
        batch->count = append_stretches(batch, batch->count, live, tag, at, bits);
        if (batch->count > STRETCHES - LANES) test_stretches(batch);
        at = ints_add(at, longest);
        live = mask_and(live, ints_lt(at, end));
    } while (mask_any(live));
}

/* In each row, a query looks back by the reach for boxes that began before it. A wide box has
 * just one entry within that reach, so its repeats count there and nowhere after. */
KERNEL void list_rows(query_batch *batch, const grid_node *leaf, box2 box, mask live, ints tag)
{
    const graze_grid *grid = batch->search->grid;
    const lattice *cells = &leaf->cells;
    cell_span span = span_of(cells, box);
    ints one = ints_splat(1), columns = ints_splat(lattice_columns(cells));
    ints back = ints_max(ints_sub(span.x0, ints_splat(cells->reach)), ints_splat(0));
    for (ints y = span.y0; mask_any(live);
         y = ints_min(ints_add(y, one), ints_splat(cells->y.last))) {
        ints row = ints_mul(y, columns);
        ints end = first_entry_from(grid, leaf, ints_add(row, ints_add(span.x1, one)));
        if (leaf->has_repeats) {
            ints middle = first_entry_from(grid, leaf, ints_add(row, ints_add(span.x0, one)));
            list_stretches(batch, live, ints_or(tag, ints_splat(TAG_REPEAT)), middle, end);
            end = middle;
        }
        list_stretches(batch, live, tag, first_entry_from(grid, leaf, ints_add(row, back)), end);
        live = mask_and(live, ints_lt(y, span.y1));
        tag = ints_or(tag, ints_splat(TAG_CONTINUED_Y));
    }
}

static void find_against(grid_search *search, const graze_shapes *bounds, uint32_t bounds_row,
                         uint32_t first, uint32_t count)
{
    const graze_grid *grid = search->grid;
    query_batch batch;
    batch.search = search, batch.first = first, batch.count = 0;
    batch.x0 = bounds->x0 + bounds_row, batch.y0 = bounds->y0 + bounds_row;
    batch.x1 = bounds->x1 + bounds_row, batch.y1 = bounds->y1 + bounds_row;
    for (uint32_t row = 0; row < count; row += LANES) {
        box2 box = box2_load_some(bounds, bounds_row + row, LANES);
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
    test_stretches(&batch);
}

const query_loop VARIANT(gz_query_loop) = find_against;
