/* Guess and verify, for a batch of queries.
 *
 * The grid's table tells how dense the shapes are round a query, and so a radius that probably
 * holds k of them. All that lie in a window of that radius are measured. If k are within the radius
 * they are the nearest, and otherwise the query searches outward.
 *
 * Each step is a loop over many queries, so their cache misses overlap. */
#include "soa/nearest/guesses.h"

#if LANES == 1 || defined(GRAZE_SMALL_STACK)
const guess_loop VARIANT(gz_guess_loop) = NULL;
#else

#include "kernels/distance/formulas.h"
#include "kernels/shape/layers.h"
#include "kernels/verbs/bounds.h"
#include "soa/grid/entries.h"
#include "soa/nearest/measure.h"
#include "soa/nearest/outward.h"

enum {
    GUESSES = 64,      /* queries at a time */
    MOST_PAIRS = 640,  /* measured at a time */
    MOST_NEARBY = 192, /* past so many shapes in a window, the outward search is the cheaper */
    MOST_READ = 1024,  /* and past so many entries of a row, or so many rows */
    MOST_ROWS_READ = 32,
    NO_LEAF = -1
};

typedef struct guess_batch {
    const nearest_request *request;
    uint32_t first, count;
    batch_boxes bounds;
    graze_real radius[GUESSES];
    uint32_t leaf[GUESSES];                                      /* NO_LEAF for no guess */
    uint32_t x0[GUESSES], y0[GUESSES], x1[GUESSES], y1[GUESSES]; /* the window, in steps */

    /* The shapes in the windows of some of those queries. */
    uint32_t ends[GUESSES];
    uint32_t a[MOST_PAIRS + LANES], b[MOST_PAIRS + LANES];
    graze_real distance[MOST_PAIRS + LANES];
} guess_batch;

/* ---- Guessing ---- */

/* The entries a cell, in those that are up to `away` from each query's own. */
KERNEL num entries_a_cell(const graze_grid *grid, const grid_node *leaf, ints row_start, ints cell,
                          uint32_t away, num *entries)
{
    const uint32_t *table = grid->table + leaf->first;
    const ints first = ints_max(ints_sub(cell, ints_splat(away)), ints_splat(0));
    const ints end =
        ints_min(ints_add(cell, ints_splat(away + 1)), ints_splat(lattice_columns(&leaf->cells)));
    *entries = num_from_ints(ints_sub(ints_gather(table, ints_add(row_start, end)),
                                      ints_gather(table, ints_add(row_start, first))));
    return wide_div(num_add(*entries, num_splat(1)), num_from_ints(ints_sub(end, first)));
}

/* The count in a disc is about Poisson, so it aims for two deviations more than it needs. */
KERNEL num guess_radius(const nearest_request *request, const grid_node *leaf, box2 bounds)
{
    enum { FEW_CELLS = 1, MANY_CELLS = 12, ENOUGH_TO_JUDGE = 16 };
    const lattice *cells = &leaf->cells;
    const step_box steps = steps_of(cells, bounds);
    const ints row_start = ints_mul(row_of_step(steps.y0), ints_splat(cells->stride)),
               cell = ints_shift_right(steps.x0, cells->cell_bits);
    num close, wider;
    const num near = entries_a_cell(request->grid, leaf, row_start, cell, FEW_CELLS, &close),
              about = entries_a_cell(request->grid, leaf, row_start, cell, MANY_CELLS, &wider);
    const num density = num_select(num_lt(close, num_splat(ENOUGH_TO_JUDGE)), about, near);
    const num k = num_splat((graze_real)request->k);
    const num wanted = num_add(num_add(k, num_mul(num_splat(2), wide_sqrt(k))), num_splat(1));
    const num in_cells = wide_sqrt(wide_div(wanted, num_mul(density, num_splat(3.14F))));
    return num_min(num_mul(in_cells, num_splat(cells->spacing)), num_splat(request->within));
}

static uint32_t leaf_at(const graze_grid *grid, graze_real x, graze_real y)
{
    uint32_t node = 0;
    while (grid->nodes[node].after != node + 1) {
        const grid_node *upper = &grid->nodes[node + 1];
        node = x >= upper->region.x0 && y >= upper->region.y0 ? node + 1 : upper->after;
    }
    return node;
}

KERNEL void store_where(mask chosen, uint32_t *column, ints value)
{
    ints_store(column, ints_select(chosen, value, ints_load(column)));
}

/* Guesses for a vector of queries by one leaf. It says which of them begin in that. */
KERNEL mask guess_in_leaf(guess_batch *batch, uint32_t at, uint32_t node)
{
    const grid_node *leaf = &batch->request->grid->nodes[node];
    const box2 bounds = load_bounds(&batch->bounds, at), region = box2_of_extent(leaf->region);
    const mask is_here = box_is_in_region((box2){bounds.min, bounds.min}, region);
    if (!leaf->count) return is_here;
    const num radius = guess_radius(batch->request, leaf, bounds);
    const box2 window = box2_grow(bounds, vec2_splat(reach_for(bounds, radius)));
    const step_box steps = steps_of(&leaf->cells, window);
    const ints rows = ints_sub(row_of_step(steps.y1), row_of_step(steps.y0));
    const mask fits =
        mask_and(mask_and(box2_is_valid(bounds), ints_lt(rows, ints_splat(MOST_ROWS_READ))),
                 mask_and(vec2_below(region.min, window.min, true),
                          vec2_below(window.max, region.max, false)));
    num_store(batch->radius + at, num_select(fits, radius, num_load(batch->radius + at)));
    store_where(fits, batch->leaf + at, ints_splat(node));
    store_where(fits, batch->x0 + at, steps.x0), store_where(fits, batch->y0 + at, steps.y0);
    store_where(fits, batch->x1 + at, steps.x1), store_where(fits, batch->y1 + at, steps.y1);
    return is_here;
}

static void guess_windows(guess_batch *batch)
{
    const batch_boxes *bounds = &batch->bounds;
    for (uint32_t at = 0; at < batch->count; at += LANES) {
        ints_store(batch->leaf + at, ints_splat((uint32_t)NO_LEAF));
        for (uint32_t left = mask_bits(mask_first(batch->count - at)); left;) {
            const uint32_t query = at + lowest_bit(left);
            const uint32_t leaf =
                leaf_at(batch->request->grid, bounds->x0[query], bounds->y0[query]);
            left &= (left - 1) & ~mask_bits(guess_in_leaf(batch, at, leaf));
        }
    }
}

static bool has_guess(const guess_batch *batch, uint32_t query)
{
    return batch->leaf[query] != (uint32_t)NO_LEAF;
}

/* Of the first, the middle and the last row, which are mostly all. */
static void prefetch_windows(const guess_batch *batch)
{
    const graze_grid *grid = batch->request->grid;
    for (uint32_t query = 0; query < batch->count; query++) {
        if (!has_guess(batch, query)) continue;
        const grid_node *leaf = &grid->nodes[batch->leaf[query]];
        const uint32_t cell = batch->x0[query] >> leaf->cells.cell_bits;
        const uint32_t low = batch->y0[query] / ROW_STEPS, high = batch->y1[query] / ROW_STEPS;
        const uint32_t rows[3] = {low, (low + high) / 2, high};
        UNROLLED(3)
        for (size_t k = 0; k < 3; k++) {
            const grid_entry *first = grid->entries + table_of_row(grid, leaf, rows[k])[cell];
            prefetch(first, 0), prefetch(first, 64);
        }
    }
}

/* ---- Listing and measuring ---- */

/* Lists the shapes in a query's window, each once. Past MOST_NEARBY it gives up. */
KERNEL uint32_t list_window(const guess_batch *batch, uint32_t query, uint32_t *shapes)
{
    const graze_grid *grid = batch->request->grid;
    const grid_node *leaf = &grid->nodes[batch->leaf[query]];
    const grid_entry *entries = grid->entries;
    const ints ignored = ints_splat(ignored_by(batch->request, batch->first + query));
    const uint32_t low = batch->y0[query] / ROW_STEPS, high = batch->y1[query] / ROW_STEPS;
    const uint32_t *table = table_of_row(grid, leaf, low), stride = leaf->cells.stride;
    const bool has_repeats = leaf->reach == WIDE;
    row_box box =
        in_lowest_row((step_box){ints_splat(batch->x0[query]), ints_splat(batch->y0[query]),
                                 ints_splat(batch->x1[query]), ints_splat(batch->y1[query])});
    uint32_t count = 0;
    for (uint32_t row = low; row <= high; row++, table += stride, box = in_next_row(box)) {
        const entry_window window = window_of(box.steps, leaf->reach);
        const stretch run = stretch_in_row(grid, &leaf->cells, table, window);
        if (run.end - run.first > MOST_READ) return UINT32_MAX;
        uint32_t at = run.first;
        do {
            const entry_lanes e = load_entries(entries + at);
            const mask near =
                mask_and(is_in_window(window, e, has_repeats), mask_first(run.end - at));
            const uint32_t kept = mask_bits(mask_and_not(near, ints_eq(entry_shape(e), ignored)));
            ints_store(shapes + count, ints_keep(kept, entry_shape(e)));
            if ((count += lanes_in(kept)) > MOST_NEARBY) return count;
        } while ((at += LANES) < run.end);
    }
    return count;
}

static uint32_t keep_by_layers(const nearest_request *request, uint32_t row, uint32_t *shapes,
                               uint32_t count)
{
    uint32_t kept = 0;
    for (uint32_t k = 0; k < count; k++) {
        const uint32_t shape = shapes[kept] = shapes[k];
        kept +=
            layers_meet(request->shapes, row, &request->grid->shapes, shape, request->either_mask);
    }
    return kept;
}

/* Lists pairs for the queries from `query` on, while there is room, and says where it stopped. */
OWN_FRAME uint32_t list_pairs(guess_batch *batch, uint32_t query)
{
    const nearest_request *request = batch->request;
    const bool filters = has_layers(request->shapes) || has_layers(&request->grid->shapes);
    for (uint32_t pairs = 0; query < batch->count && pairs + MOST_NEARBY <= MOST_PAIRS; query++) {
        const uint32_t row = batch->first + query;
        uint32_t count = has_guess(batch, query) ? list_window(batch, query, batch->b + pairs) : 0;
        if (count > MOST_NEARBY) batch->leaf[query] = (uint32_t)NO_LEAF, count = 0;
        if (filters) count = keep_by_layers(request, row, batch->b + pairs, count);
        uint32_t k = 0;
        do ints_store(batch->a + pairs + k, ints_splat(row));
        while ((k += LANES) < count);
        batch->ends[query] = pairs += count;
    }
    return query;
}

/* ---- Choosing ---- */

typedef struct ranked_shapes {
    graze_real distance[MOST_NEARBY + LANES];
    uint32_t shape[MOST_NEARBY + LANES];
} ranked_shapes;

/* Copies the pairs that are within a query's radius, and pads them with the farthest. */
KERNEL uint32_t keep_within(const guess_batch *batch, stretch pairs, graze_real radius,
                            ranked_shapes *kept)
{
    uint32_t count = 0, at = pairs.first;
    do {
        const num distance = num_load(batch->distance + at);
        const uint32_t near =
            mask_bits(mask_and(num_le(distance, num_splat(radius)), mask_first(pairs.end - at)));
        num_store(kept->distance + count, num_keep(near, distance));
        ints_store(kept->shape + count, ints_keep(near, ints_load(batch->b + at)));
        count += lanes_in(near);
    } while ((at += LANES) < pairs.end);
    num_store(kept->distance + count, num_splat(GRAZE_REAL_MAX));
    ints_store(kept->shape + count, ints_splat(0));
    return count;
}

/* A sort with no branch to mispredict: each goes to the place that is the count of those before. */
KERNEL void sort_by_counting(const ranked_shapes *from, uint32_t count, ranked_shapes *to)
{
    for (uint32_t at = 0; at < count; at += LANES) {
        const num distance = num_load(from->distance + at);
        const ints shape = ints_load(from->shape + at);
        ints before = ints_splat(0);
        for (uint32_t others = 0; others < count; others += LANES) {
            UNROLLED(8)
            for (size_t k = 0; k < LANES; k++) {
                const num other = num_splat(from->distance[others + k]);
                const mask wins_tie = ints_lt(ints_splat(from->shape[others + k]), shape);
                const mask is_before =
                    mask_or(num_lt(other, distance), mask_and(num_eq(other, distance), wins_tie));
                before = ints_add(before, ints_shift_in(ints_splat(0), is_before));
            }
        }
        uint32_t place[LANES];
        ints_store(place, before);
        UNROLLED(8)
        for (size_t k = 0; k < LANES; k++)
            to->distance[place[k]] = from->distance[at + k],
            to->shape[place[k]] = from->shape[at + k];
    }
}

KERNEL void append_nearest(const nearest_request *request, uint32_t row, ranked_shapes *nearest,
                           uint32_t count, graze_gaps *out)
{
    out->total += count;
    count = lesser(count, out->capacity - out->count);
    if (wants_points(out)) gz_write_points(request, row, nearest->shape, count, out);
    for (uint32_t k = 0, at = out->count; k < count; k++, at++) {
        if (out->a) out->a[at] = row;
        if (out->b) out->b[at] = nearest->shape[k];
        if (out->distance) out->distance[at] = nearest->distance[k];
    }
    out->count += count;
}

/* False if the guess was too small. */
KERNEL bool answer_by_guess(const guess_batch *batch, uint32_t query, stretch pairs,
                            graze_gaps *out)
{
    const nearest_request *request = batch->request;
    ranked_shapes kept, sorted;
    const uint32_t count = keep_within(batch, pairs, batch->radius[query], &kept);
    if (count < request->k && batch->radius[query] < request->within) return false;
    sort_by_counting(&kept, count, &sorted);
    append_nearest(request, batch->first + query, &sorted, lesser(count, request->k), out);
    return true;
}

OWN_FRAME void answer_listed(const guess_batch *batch, uint32_t query, uint32_t end,
                             graze_gaps *out)
{
    for (uint32_t from = 0; query < end; from = batch->ends[query++])
        if (!has_guess(batch, query) ||
            !answer_by_guess(batch, query, (stretch){from, batch->ends[query]}, out))
            gz_answer_outward(batch->request, batch->first + query, out);
}

static void answer_batch(guess_batch *batch, graze_gaps *out)
{
    const nearest_request *request = batch->request;
    gz_bounds(request->backend,
              &(bounds_job){request->shapes, batch->first, batch->count, .skip_inactive = true,
                            .out = columns_of_boxes(&batch->bounds)});
    guess_windows(batch);
    prefetch_windows(batch);
    for (uint32_t query = 0, end; query < batch->count; query = end) {
        end = list_pairs(batch, query);
        gz_measure_listed(request, batch->a, batch->b, batch->ends[end - 1], batch->distance);
        answer_listed(batch, query, end, out);
    }
}

static void answer_by_guesses(const nearest_request *request, uint32_t first, uint32_t end,
                              graze_gaps *out)
{
    guess_batch batch = {request, .first = first};
    for (; batch.first < end; batch.first += batch.count) {
        batch.count = lesser(end - batch.first, GUESSES);
        answer_batch(&batch, out);
    }
}

const guess_loop VARIANT(gz_guess_loop) = answer_by_guesses;
#endif
