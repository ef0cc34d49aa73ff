#include "tests/support/searches.h"

#include "tests/support/columns.h"
#include "tests/support/guarded.h"
#include "tests/support/oracle.h"
#include "tests/support/reals.h"

#include <graze/collide.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

graze_grid *guarded_grid(uint32_t capacity)
{
    graze_grid *grid = NULL;
    size_t size = GRAZE_GRID_SIZE(capacity);
    if (graze_grid_init(guarded_alloc(size), size, capacity, &grid) != GRAZE_OK) abort();
    return grid;
}

graze_status run_search(const graze_grid *grid, const grid_search *search, graze_pairs *out)
{
    switch (search->kind) {
    case SEARCH_PAIRS: return graze_grid_pairs(grid, &search->options, out);
    case SEARCH_QUERY: return graze_grid_query(grid, &search->asked, &search->options, out);
    default: return graze_grid_pick(grid, &search->asked, &search->options, out);
    }
}

static const graze_shapes *side_a(const grid_search *search)
{
    return search->kind == SEARCH_PAIRS ? &search->held : &search->asked;
}

static bool mask_meets(const graze_shapes *masked, uint32_t i, const graze_shapes *layered,
                       uint32_t j)
{
    return (masked->mask ? masked->mask[i] : UINT32_MAX) &
           (layered->layer ? layered->layer[j] : UINT32_MAX);
}

static bool has_bad_motion(const graze_shapes *shapes, uint32_t row)
{
    const graze_shape shape = shape_at(shapes, row);
    return isnan(from_real(shape.dx)) || isnan(from_real(shape.dy));
}

static bool passes_filters(const grid_search *search, uint32_t i, uint32_t j)
{
    const graze_shapes *a = side_a(search), *b = &search->held;
    /* A swept build has read the motion, though a pick does not. */
    if (search->options.swept && has_bad_motion(b, j)) return false;
    if ((a->active && !a->active[i]) || (b->active && !b->active[j])) return false;
    int masks_met = mask_meets(a, i, b, j) + mask_meets(b, j, a, i);
    return masks_met >= (search->options.either_mask ? 1 : 2);
}

/* The indices of the shapes among `many` that `one` hits, and their count. */
static uint32_t hits_of(const grid_search *search, const graze_shapes *one,
                        const graze_shapes *many, uint32_t *indices, uint8_t *outcomes)
{
    graze_options options = {.touching = search->options.touching};
    graze_pairs pairs = {.capacity = many->count};
    graze_status status;
    if (search->kind == SEARCH_PICK) {
        pairs.a = indices;
        status = graze_contains(many, one, NULL, &options, &pairs);
    } else if (!search->options.swept) {
        pairs.b = indices;
        status = graze_overlap(one, many, NULL, &options, &pairs);
    } else {
        graze_hits hits = {.outcome = outcomes, .capacity = many->count};
        status = graze_sweep(one, many, NULL, &options, &hits);
        for (uint32_t j = 0; j < hits.count; j++)
            if (outcomes[j]) indices[pairs.count++] = j;
    }
    if (status != GRAZE_OK) abort();
    return pairs.count;
}

static void append(graze_pairs *pairs, uint32_t a, uint32_t b)
{
    if (pairs->count == pairs->capacity) {
        graze_pairs larger = guarded_pairs(4 * pairs->capacity);
        for (uint32_t k = 0; k < pairs->count; k++)
            larger.a[k] = pairs->a[k], larger.b[k] = pairs->b[k];
        pairs->a = larger.a, pairs->b = larger.b, pairs->capacity = larger.capacity;
    }
    pairs->a[pairs->count] = a, pairs->b[pairs->count] = b;
    pairs->total = ++pairs->count;
}

graze_pairs all_pairs(const grid_search *search)
{
    const graze_shapes *a = side_a(search), *b = &search->held;
    uint32_t *indices = guarded_alloc(b->count * sizeof *indices);
    uint8_t *outcomes = guarded_alloc(b->count);
    graze_pairs pairs = guarded_pairs(1024);
    for (uint32_t i = 0; i < a->count; i++) {
        uint32_t first = search->kind == SEARCH_PAIRS ? i + 1 : 0;
        graze_shapes one = slice_of(a, i, 1), many = slice_of(b, first, b->count - first);
        uint32_t count = hits_of(search, &one, &many, indices, outcomes);
        for (uint32_t k = 0; k < count; k++)
            if (passes_filters(search, i, first + indices[k]))
                append(&pairs, i, first + indices[k]);
    }
    return pairs;
}

static uint64_t key_at(const graze_pairs *pairs, uint32_t k)
{
    return (uint64_t)pairs->a[k] << 32 | pairs->b[k];
}

bool has_pair(const graze_pairs *pairs, uint32_t a, uint32_t b)
{
    uint64_t key = (uint64_t)a << 32 | b;
    uint32_t low = 0, high = pairs->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (key_at(pairs, middle) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low < pairs->count && key_at(pairs, low) == key;
}

/* Every pair of `some` is in `all`, unless one of its shapes is out of range. */
static const char *judge_subset(const grid_search *search, const graze_pairs *some,
                                const graze_pairs *all, const char *fault)
{
    static char text[768];
    for (uint32_t k = 0; k < some->count; k++) {
        if (has_pair(all, some->a[k], some->b[k])) continue;
        graze_shape a = shape_at(side_a(search), some->a[k]);
        graze_shape b = shape_at(&search->held, some->b[k]);
        if (!oracle_in_range(&a) || !oracle_in_range(&b)) continue;
        snprintf(text, sizeof text, "%s: (%u, %u)\n  a: %s\n  b: %s", fault, some->a[k], some->b[k],
                 shape_text(&a).text, shape_text(&b).text);
        return text;
    }
    return NULL;
}

static const char *judge_form(const grid_search *search, const graze_pairs *ascending)
{
    for (uint32_t k = 0; k < ascending->count; k++) {
        uint32_t a = ascending->a[k], b = ascending->b[k];
        if (a >= side_a(search)->count || b >= search->held.count) return "an index is too large";
        if (search->kind == SEARCH_PAIRS && a >= b) return "a is not below b";
        if (k > 0 && key_at(ascending, k - 1) >= key_at(ascending, k))
            return "a pair is repeated, or out of order";
    }
    return NULL;
}

/* Leaves `out` in ascending order. */
static const char *judge_run(const graze_grid *grid, grid_search search, bool sorted,
                             uint64_t total, graze_pairs *out)
{
    search.options.sorted = sorted;
    graze_status status = run_search(grid, &search, out);
    bool full = total > out->capacity;
    if (status != (full ? GRAZE_FULL : GRAZE_OK)) return "the status is wrong";
    if (out->total != total || out->count != (full ? out->capacity : total))
        return "the count or the total changes with the capacity";
    if (!sorted) sort_pairs(out);
    return judge_form(&search, out);
}

static const char *judge_part(const graze_grid *grid, const grid_search *search, bool sorted,
                              const graze_pairs *all, uint32_t capacity)
{
    graze_pairs part = guarded_pairs(capacity), lowest = *all;
    const char *fault = judge_run(grid, *search, sorted, all->total, &part);
    if (fault) return fault;
    if (!sorted) return judge_subset(search, &part, all, "a full output has a false pair");
    lowest.count = part.count;
    return same_pairs(&part, &lowest) ? NULL : "a sorted output is not the lowest pairs";
}

static const char *judge_outputs(const graze_grid *grid, const grid_search *search,
                                 const graze_pairs *expected)
{
    graze_pairs counted = {0};
    graze_status status = run_search(grid, search, &counted);
    if (status != (counted.total ? GRAZE_FULL : GRAZE_OK)) return "counting gave the wrong status";

    size_t mark = guarded_mark();
    uint32_t total = (uint32_t)counted.total;
    graze_pairs all = guarded_pairs(total);
    const char *fault = judge_run(grid, *search, false, total, &all);
    if (!fault && !same_pairs(&all, expected)) {
        fault = judge_subset(search, expected, &all, "a pair was lost");
        if (!fault) fault = judge_subset(search, &all, expected, "a false pair");
    }
    if (!fault) fault = judge_part(grid, search, true, &all, total + total % 2 * 40);
    if (!fault) fault = judge_part(grid, search, true, &all, total % 3 ? total / 3 : total % 7);
    if (!fault) fault = judge_part(grid, search, false, &all, total % 2 ? total - 1 : total / 8);
    guarded_release(mark);
    return fault;
}

/* The pairs of one asked shape, as that shape would have them alone. */
static graze_pairs pairs_of_row(const graze_pairs *all, uint32_t row)
{
    uint32_t first = 0, count = 0;
    while (first < all->count && all->a[first] < row) first++;
    while (first + count < all->count && all->a[first + count] == row) count++;
    uint32_t *zeros = memset(guarded_alloc(count * sizeof *zeros), 0, count * sizeof *zeros);
    return (graze_pairs){zeros, count ? all->b + first : NULL, count, count, count};
}

static const char *judge_alone(const graze_grid *grid, grid_search search,
                               const graze_pairs *expected, uint32_t row)
{
    static char text[1024];
    size_t mark = guarded_mark();
    graze_pairs wanted = pairs_of_row(expected, row);
    search.asked = slice_of(&search.asked, row, 1);
    const char *fault = judge_outputs(grid, &search, &wanted);
    guarded_release(mark);
    if (fault) snprintf(text, sizeof text, "row %u alone: %s", row, fault);
    return fault ? text : NULL;
}

const char *judge_search(const graze_grid *grid, const grid_search *search,
                         const graze_pairs *expected)
{
    const char *fault = judge_outputs(grid, search, expected);
    uint32_t count = search->kind == SEARCH_PAIRS ? 0 : search->asked.count;
    for (uint32_t row = 0; !fault && row < count; row += 1 + count / ROWS_ALONE)
        fault = judge_alone(grid, *search, expected, row);
    return fault;
}
