/* Measuring the shapes in windows and choosing the nearest, for one backend. */
#include "soa/nearest/guesses.h"

#if LANES == 1 || defined(GRAZE_SMALL_STACK)
const guess_loop VARIANT(gz_guess_loop) = NULL;
#else

#include "kernels/distance/formulas.h"
#include "kernels/shape/layers.h"
#include "kernels/verbs/bounds.h"
#include "soa/nearest/measure.h"
#include "soa/nearest/windows.h"

/* Sorting by counting is quadratic, so past this the outward search is the cheaper. */
enum { MOST_TO_RANK = 192 };

typedef struct guess_batch {
    const nearest_request *request;
    uint32_t first;       /* the row of its first query */
    uint32_t tried, seen; /* of late, the pairs that layers have judged, and have let through */
    window_batch windows;
    window_pairs pairs;
    graze_real distance[MOST_LISTED + LANES];
} guess_batch;

/* ---- Measuring ---- */

/* Their bounds are one cache line each, where their columns are several. */
OWN_FRAME void measure_by_bounds(guess_batch *batch, uint32_t count)
{
    const graze_real *held = batch->request->grid->boxes.x0;
    graze_real asking[4 * GUESSES];
    for (uint32_t at = 0; at < batch->windows.count; at += LANES)
        store_boxes(asking, at, load_bounds(&batch->windows.bounds, at));
    for (size_t at = 0; at < count; at += LANES)
        num_store(batch->distance + at,
                  distance_of_boxes(gather_boxes(asking, batch->pairs.query + at),
                                    gather_boxes(held, batch->pairs.shape + at)));
}

/* The next windows grow by as much as it has hidden, up to a point. */
static void hide_by_layers(guess_batch *batch, uint32_t count)
{
    enum { MOST_WIDENING = 3 };
    const nearest_request *request = batch->request;
    uint32_t seen = 0;
    for (uint32_t k = 0; k < count; k++) {
        const bool meet =
            layers_meet(request->shapes, batch->pairs.query[k], &request->grid->shapes,
                        batch->pairs.shape[k], request->either_mask);
        const graze_real choices[2] = {GRAZE_REAL_MAX, batch->distance[k]};
        batch->distance[k] = choices[meet], seen += meet;
    }
    batch->tried += count - batch->tried / 4, batch->seen += seen - batch->seen / 4;
    const num ratio = num_splat((graze_real)(batch->tried + 1) / (graze_real)(batch->seen + 1));
    batch->windows.widening = greatest_lane(num_min(wide_sqrt(ratio), num_splat(MOST_WIDENING)));
}

static void measure_windows(guess_batch *batch, uint32_t count)
{
    const nearest_request *request = batch->request;
    const bool is_simple = is_own_bounds(request->shapes->kind) && holds_own_bounds(request->grid),
               filters = has_layers(request->shapes) || has_layers(&request->grid->shapes);
    if (is_simple) measure_by_bounds(batch, count);
    if (is_simple && !filters) return;
    /* From here on, queries go by their rows. */
    for (uint32_t k = 0; k < count; k++) batch->pairs.query[k] += batch->first;
    if (!is_simple)
        gz_measure_listed(request, batch->pairs.query, batch->pairs.shape, count, batch->distance);
    if (filters) hide_by_layers(batch, count);
}

/* ---- Choosing ---- */

typedef struct ranked_shapes {
    graze_real distance[MOST_TO_RANK + LANES];
    uint32_t shape[MOST_TO_RANK + LANES];
} ranked_shapes;

/* Of a vector of a query's pairs, those that are within its radius. */
KERNEL mask are_within_radius(const guess_batch *batch, uint32_t query, uint32_t at, uint32_t end)
{
    const ints ignored = ints_splat(ignored_by(batch->request, batch->first + query));
    const mask near =
        num_le(num_load(batch->distance + at), num_splat(batch->windows.radius[query]));
    return mask_and_not(mask_and(near, mask_first(end - at)),
                        ints_eq(ints_load(batch->pairs.shape + at), ignored));
}

KERNEL mask is_nearer_lane(num distance, ints shape, num other_distance, ints other_shape)
{
    return mask_or(num_lt(distance, other_distance),
                   mask_and(num_eq(distance, other_distance), ints_lt(shape, other_shape)));
}

/* The nearest alone needs no sort. It says whether there is one. */
KERNEL uint32_t take_least(const guess_batch *batch, uint32_t query, stretch pairs,
                           ranked_shapes *out)
{
    const num none = num_splat(GRAZE_REAL_MAX);
    num least = none;
    ints lowest = ints_splat(0);
    uint32_t at = pairs.first;
    do {
        const num distance = num_load(batch->distance + at);
        const ints shape = ints_load(batch->pairs.shape + at);
        const mask wins = mask_and(are_within_radius(batch, query, at, pairs.end),
                                   is_nearer_lane(distance, shape, least, lowest));
        least = num_select(wins, distance, least), lowest = ints_select(wins, shape, lowest);
    } while ((at += LANES) < pairs.end);
    const num best = num_splat_least(least);
    /* An index is a float exactly. */
    const num tied = num_select(num_eq(least, best), num_from_ints(lowest), none);
    num_store(out->distance, best), ints_store(out->shape, num_truncate(num_splat_least(tied)));
    return mask_any(num_lt(best, none));
}

/* It pads them with the farthest. */
KERNEL uint32_t keep_within_radius(const guess_batch *batch, uint32_t query, stretch pairs,
                                   ranked_shapes *kept)
{
    uint32_t count = 0;
    for (uint32_t at = pairs.first; at < pairs.end; at += LANES) {
        const uint32_t near = mask_bits(are_within_radius(batch, query, at, pairs.end));
        num_store(kept->distance + count, num_keep(near, num_load(batch->distance + at)));
        ints_store(kept->shape + count, ints_keep(near, ints_load(batch->pairs.shape + at)));
        count += lanes_in(near);
    }
    num_store(kept->distance + count, num_splat(GRAZE_REAL_MAX));
    ints_store(kept->shape + count, ints_splat(0));
    return count;
}

/* For a vector of them, how many come before each. */
KERNEL ints count_nearer(const ranked_shapes *all, uint32_t count, uint32_t at)
{
    const num distance = num_load(all->distance + at);
    const ints shape = ints_load(all->shape + at);
    ints nearer = ints_splat(0);
    for (size_t others = 0; others < count; others += LANES) {
        UNROLLED(8)
        for (size_t k = others; k < others + LANES; k++) {
            const mask wins = is_nearer_lane(num_splat(all->distance[k]), ints_splat(all->shape[k]),
                                             distance, shape);
            nearer = ints_add(nearer, ints_shift_in(ints_splat(0), wins));
        }
    }
    return nearer;
}

/* A sort by counting, which has no comparison to mispredict. */
KERNEL uint32_t take_in_order(const guess_batch *batch, uint32_t query, stretch pairs,
                              ranked_shapes *out)
{
    ranked_shapes kept;
    const uint32_t count = keep_within_radius(batch, query, pairs, &kept);
    for (uint32_t at = 0; at < count; at += LANES) {
        uint32_t place[LANES];
        ints_store(place, count_nearer(&kept, count, at));
        UNROLLED(8)
        for (size_t k = 0; k < LANES; k++)
            out->distance[place[k]] = kept.distance[at + k],
            out->shape[place[k]] = kept.shape[at + k];
    }
    return count;
}

KERNEL void append_nearest(const nearest_request *request, uint32_t row, ranked_shapes *nearest,
                           uint32_t count, graze_gaps *out)
{
    const uint32_t at = out->count, room = out->capacity - at;
    out->total += count;
    if (UNLIKELY(count > room)) count = room;
    if (wants_points(out)) gz_write_points(request, row, nearest->shape, count, *out);
    for (uint32_t k = 0; k < count; k++) {
        if (out->a) out->a[at + k] = row;
        if (out->b) out->b[at + k] = nearest->shape[k];
        if (out->distance) out->distance[at + k] = nearest->distance[k];
    }
    out->count = at + count;
}

/* False if the window has too few, or far too many. */
KERNEL bool answer_from_window(const guess_batch *batch, uint32_t query, uint32_t k,
                               graze_gaps *out)
{
    const nearest_request *request = batch->request;
    const stretch pairs = pairs_of_window(&batch->windows, &batch->pairs, query);
    if (!has_window(&batch->windows, query) || (k > 1 && pairs.end - pairs.first > MOST_TO_RANK))
        return false;
    ranked_shapes nearest;
    const uint32_t count = k == 1 ? take_least(batch, query, pairs, &nearest)
                                  : take_in_order(batch, query, pairs, &nearest);
    if (count >= k)
        append_nearest(request, batch->first + query, &nearest, k, out);
    else if (batch->windows.radius[query] == request->within)
        append_nearest(request, batch->first + query, &nearest, count, out);
    else
        return false;
    return true;
}

/* Each says where it stopped: at `end`, or at a query that its window does not answer. */
OWN_FRAME uint32_t answer_with_one(const guess_batch *batch, uint32_t query, uint32_t end,
                                   graze_gaps *out)
{
    graze_gaps own = *out; /* so that it stays in registers */
    while (query < end && answer_from_window(batch, query, 1, &own)) query++;
    out->count = own.count, out->total = own.total;
    return query;
}

OWN_FRAME uint32_t answer_with_many(const guess_batch *batch, uint32_t query, uint32_t end,
                                    graze_gaps *out)
{
    const uint32_t k = greater(batch->request->k, 2);
    while (query < end && answer_from_window(batch, query, k, out)) query++;
    return query;
}

/* The end of the queries from this one on whose pairs can be listed together. */
static uint32_t end_of_round(const window_batch *windows, uint32_t query)
{
    const uint32_t most = first_piece_of(windows, query) + MOST_PIECES_READ;
    while (query < windows->count && first_piece_of(windows, query + 1) <= most) query++;
    return query;
}

static void answer_without_window(const guess_batch *batch, outward_search *search, uint32_t query,
                                  graze_gaps *out)
{
    gz_answer_outward(search, batch->first + query, 1.5F * batch->windows.radius[query], out);
}

static void answer_windows(guess_batch *batch, outward_search *search, graze_gaps *out)
{
    for (uint32_t query = 0; query < batch->windows.count;) {
        const uint32_t end = end_of_round(&batch->windows, query);
        if (end == query) answer_without_window(batch, search, query++, out);
        if (end < query) continue;
        measure_windows(batch, list_windows(&batch->windows, query, end, &batch->pairs));
        while (query < end) {
            query = (batch->request->k == 1 ? answer_with_one : answer_with_many)(batch, query, end,
                                                                                  out);
            if (query < end) answer_without_window(batch, search, query++, out);
        }
    }
}

static void answer_batch(guess_batch *batch, outward_search *search, graze_gaps *out)
{
    const nearest_request *request = batch->request;
    window_batch *windows = &batch->windows;
    gz_bounds(request->backend,
              &(bounds_job){request->shapes, batch->first, windows->count, .skip_inactive = true,
                            .out = columns_of_boxes(&windows->bounds)});
    open_windows(windows, request);
    cut_windows(windows);
    look_up_windows(windows);
    answer_windows(batch, search, out);
}

static void answer_by_guesses(outward_search *search, uint32_t first, uint32_t end, graze_gaps *out)
{
    const nearest_request *request = search->request;
    guess_batch batch = {request, first, .windows = {request->grid, .widening = 1}};
    while (batch.first < end) {
        /* A query that sees so few would find its window empty. */
        if (search->visible && lists_all_seen_by(search->visible, request, batch.first)) {
            gz_answer_outward(search, batch.first++, 0, out);
            continue;
        }
        batch.windows.count = lesser(end - batch.first, GUESSES);
        answer_batch(&batch, search, out);
        batch.first += batch.windows.count;
    }
}

const guess_loop VARIANT(gz_guess_loop) = answer_by_guesses;
#endif
