/* From a batch of queries to the shapes in their windows, in vectors. A window has a stretch in
 * each of its rows, and a stretch is read in *pieces* of a vector each. */
#ifndef GRAZE_NEAREST_WINDOWS_H
#define GRAZE_NEAREST_WINDOWS_H

#include "soa/nearest/radius.h"

enum {
    GUESSES = 32,       /* queries at a time */
    TALLEST_WINDOW = 8, /* in rows */
    MOST_STRETCHES_READ = GUESSES * TALLEST_WINDOW,
    MOST_LISTED = 1024, /* entries at a time */
    MOST_PIECES_READ = MOST_LISTED / LANES,
    NO_LEAF = -1
};

typedef struct window_batch {
    const graze_grid *grid;
    uint32_t count;
    graze_real widening; /* of every radius, to make up for the shapes that layers hide */
    /* By query. One that has no window has NO_LEAF. */
    batch_boxes bounds;
    graze_real radius[GUESSES];
    uint32_t leaf[GUESSES], x0[GUESSES], y0[GUESSES], x1[GUESSES], y1[GUESSES];
    uint32_t first_stretch[GUESSES + 1];
    /* By stretch. Its ends are places in the table, until they are looked up. */
    struct {
        uint32_t query[MOST_STRETCHES_READ + LANES], least[MOST_STRETCHES_READ + LANES],
            span[MOST_STRETCHES_READ + LANES], x0[MOST_STRETCHES_READ + LANES],
            first[MOST_STRETCHES_READ + LANES], end[MOST_STRETCHES_READ + LANES];
        uint16_t first_piece[MOST_STRETCHES_READ + 1];
    } stretches;
} window_batch;

/* The shapes in the windows of some of the queries, each beside its query. */
typedef struct window_pairs {
    uint32_t base; /* the first piece of those queries */
    uint16_t first_of_piece[MOST_PIECES_READ + 1];
    uint32_t query[MOST_LISTED + LANES], shape[MOST_LISTED + LANES];
} window_pairs;

KERNEL void store_where(mask chosen, uint32_t *column, ints value)
{
    ints_store(column, ints_select(chosen, value, ints_load(column)));
}

/* Gives windows to those of a vector of queries that lie well within a leaf, and says which of them
 * begin in it. */
KERNEL mask open_windows_in(window_batch *batch, const nearest_request *request, uint32_t at,
                            uint32_t node)
{
    const grid_node *leaf = &batch->grid->nodes[node];
    const box2 bounds = load_bounds(&batch->bounds, at), region = box2_of_extent(leaf->region);
    const mask is_here = box_is_in_region((box2){bounds.min, bounds.min}, region);
    if (!leaf->count) return is_here;
    const num radius =
        num_min(num_times(likely_radius(request, leaf, bounds.min), num_splat(batch->widening)),
                num_splat(request->within));
    const box2 window = box2_grow(bounds, vec2_splat(reach_for(bounds, radius)));
    const step_box steps = steps_of(&leaf->cells, window);
    const ints rise = ints_sub(row_of_step(steps.y1), row_of_step(steps.y0));
    const mask fits = mask_and3(box2_is_valid(bounds), ints_lt(rise, ints_splat(TALLEST_WINDOW)),
                                mask_and(vec2_below(region.min, window.min, true),
                                         vec2_below(window.max, region.max, false)));
    num_store(batch->radius + at, num_select(fits, radius, num_load(batch->radius + at)));
    store_where(fits, batch->leaf + at, ints_splat(node));
    store_where(fits, batch->x0 + at, steps.x0), store_where(fits, batch->y0 + at, steps.y0);
    store_where(fits, batch->x1 + at, steps.x1), store_where(fits, batch->y1 + at, steps.y1);
    return is_here;
}

KERNEL void open_windows(window_batch *batch, const nearest_request *request)
{
    for (uint32_t at = 0; at < batch->count; at += LANES) {
        ints_store(batch->leaf + at, ints_splat((uint32_t)NO_LEAF));
        num_store(batch->radius + at, num_zero());
        for (uint32_t left = mask_bits(mask_first(batch->count - at)); left;) {
            const uint32_t query = at + lowest_bit(left);
            const uint32_t leaf =
                leaf_at(batch->grid, batch->bounds.x0[query], batch->bounds.y0[query]);
            left &= (left - 1) & ~mask_bits(open_windows_in(batch, request, at, leaf));
        }
    }
}

KERNEL bool has_window(const window_batch *batch, uint32_t query)
{
    return batch->leaf[query] != (uint32_t)NO_LEAF;
}

/* A row to a lane, from the window's row `from` on. */
KERNEL void cut_window(window_batch *batch, uint32_t query, uint32_t from, size_t at)
{
    const grid_node *leaf = &batch->grid->nodes[batch->leaf[query]];
    const ints rise = ints_from(from);
    row_box box =
        in_lowest_row((step_box){ints_splat(batch->x0[query]), ints_splat(batch->y0[query]),
                                 ints_splat(batch->x1[query]), ints_splat(batch->y1[query])});
    box.steps.y0 = ints_select(ints_eq(rise, ints_splat(0)), box.steps.y0, ints_splat(0));
    box.steps.y1 = ints_sub(box.steps.y1, ints_shift_left(rise, 8));
    const entry_window window = window_of(box.steps, leaf->reach);
    ints first, end;
    cells_of_window(&leaf->cells, ints_add(box.row, rise), window, &first, &end);
    ints_store(batch->stretches.query + at, ints_splat(query));
    ints_store(batch->stretches.least + at, window.least);
    ints_store(batch->stretches.span + at, window.span);
    ints_store(batch->stretches.x0 + at, window.x0);
    ints_store(batch->stretches.first + at, ints_add(first, ints_splat(leaf->first)));
    ints_store(batch->stretches.end + at, ints_add(end, ints_splat(leaf->first)));
}

OWN_FRAME void cut_windows(window_batch *batch)
{
    uint32_t count = 0;
    for (uint32_t query = 0; query < batch->count; batch->first_stretch[++query] = count) {
        if (!has_window(batch, query)) continue;
        const uint32_t rows = batch->y1[query] / ROW_STEPS - batch->y0[query] / ROW_STEPS + 1;
        cut_window(batch, query, 0, count);
        if (LANES < TALLEST_WINDOW && rows > LANES) cut_window(batch, query, LANES, count + LANES);
        count += rows;
    }
}

/* A window with a crowd in it is given up. */
OWN_FRAME stretch shorten_stretch(window_batch *batch, size_t at, stretch run)
{
    const uint32_t query = batch->stretches.query[at];
    if (!has_window(batch, query)) return (stretch){0, 0};
    const grid_node *leaf = &batch->grid->nodes[batch->leaf[query]];
    const uint32_t row = batch->y0[query] / ROW_STEPS + (uint32_t)at - batch->first_stretch[query];
    run = trim_stretch(batch->grid->entries, table_of_row(batch->grid, leaf, row), &leaf->cells,
                       run, batch->stretches.least[at], batch->stretches.span[at]);
    if (run.end - run.first <= MOST_LISTED) return run;
    batch->leaf[query] = (uint32_t)NO_LEAF;
    return (stretch){0, 0};
}

OWN_FRAME void look_up_windows(window_batch *batch)
{
    const uint32_t *table = batch->grid->table, count = batch->first_stretch[batch->count];
    const grid_entry *entries = batch->grid->entries;
    uint32_t *first = batch->stretches.first, *end = batch->stretches.end, pieces = 0;
    for (size_t at = 0; at < count; at++) {
        stretch run = {table[first[at]], table[end[at]]};
        if (UNLIKELY(run.end - run.first > 2 * LONG_STRETCH)) run = shorten_stretch(batch, at, run);
        prefetch(entries + run.first, 0), prefetch(entries + run.first, 64);
        first[at] = run.first, end[at] = run.end;
        pieces += (run.end - run.first + LANES - 1) / LANES;
        batch->stretches.first_piece[at + 1] = (uint16_t)pieces;
    }
}

KERNEL uint32_t first_piece_of(const window_batch *batch, uint32_t query)
{
    return batch->stretches.first_piece[batch->first_stretch[query]];
}

typedef struct piece_list {
    uint32_t first[MOST_PIECES_READ + LANES], stretch[MOST_PIECES_READ + LANES];
} piece_list;

KERNEL void cut_stretches(const window_batch *batch, uint32_t from, uint32_t to, piece_list *pieces)
{
    const uint16_t *first_piece = batch->stretches.first_piece;
    const ints offsets = ints_mul(ints_iota(), ints_splat(LANES));
    for (uint32_t at = from, base = first_piece[from]; at < to; at++) {
        uint32_t piece = first_piece[at] - base, entry = batch->stretches.first[at];
        do {
            ints_store(pieces->first + piece, ints_add(ints_splat(entry), offsets));
            ints_store(pieces->stretch + piece, ints_splat(at));
            piece += LANES, entry += LANES * LANES;
        } while (entry < batch->stretches.end[at]);
    }
}

KERNEL mask is_in_piece(const window_batch *batch, size_t at, uint32_t first, entry_lanes e)
{
    const entry_window window = {ints_splat(batch->stretches.least[at]),
                                 ints_splat(batch->stretches.span[at]),
                                 ints_splat(batch->stretches.x0[at])};
    return mask_and(is_in_window(window, e, true),
                    ints_lt(ints_from(first), ints_splat(batch->stretches.end[at])));
}

/* Lists the pairs of queries whose pieces fit, and says how many there are. */
OWN_FRAME uint32_t list_windows(const window_batch *batch, uint32_t from, uint32_t to,
                                window_pairs *pairs)
{
    const grid_entry *entries = batch->grid->entries;
    const uint32_t base = pairs->base = first_piece_of(batch, from),
                   count = first_piece_of(batch, to) - base;
    piece_list pieces;
    cut_stretches(batch, batch->first_stretch[from], batch->first_stretch[to], &pieces);
    size_t kept = 0;
    for (size_t k = 0; k < count; pairs->first_of_piece[++k] = (uint16_t)kept) {
        const size_t at = pieces.stretch[k];
        const entry_lanes e = load_entries(entries + pieces.first[k]);
        const uint32_t chosen = mask_bits(is_in_piece(batch, at, pieces.first[k], e));
        ints_store(pairs->shape + kept, ints_keep(chosen, entry_shape(e)));
        ints_store(pairs->query + kept, ints_splat(batch->stretches.query[at]));
        kept += lanes_in(chosen);
    }
    ints_store(pairs->shape + kept, ints_splat(0)), ints_store(pairs->query + kept, ints_splat(0));
    return (uint32_t)kept;
}

KERNEL stretch pairs_of_window(const window_batch *batch, const window_pairs *pairs, uint32_t query)
{
    return (stretch){pairs->first_of_piece[first_piece_of(batch, query) - pairs->base],
                     pairs->first_of_piece[first_piece_of(batch, query + 1) - pairs->base]};
}

#endif
