#include "soa/grid/search.h"

#include "kernels/columns.h"
#include "kernels/driver.h"
#include "kernels/views.h"
#include "soa/grid/layers.h"
#include "soa/grid/occupancy.h"
#include "soa/sort_pairs.h"

BACKEND_TABLES(sweep_loop, gz_sweep_loop);
BACKEND_TABLES(mark_loop, gz_mark_loop);
BACKEND_TABLES(query_loop, gz_query_loop);

static const graze_shapes *a_side(const grid_search *search)
{
    return search->queries ? search->queries : &search->grid->shapes;
}

static uint32_t keep_matching_layers(grid_search *search, uint32_t count)
{
    const graze_shapes *a = a_side(search), *b = &search->grid->shapes;
    if (!has_layers(a) && !has_layers(b)) return count;
    uint32_t kept = 0;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t a_row = search->a[k], b_row = search->b[k];
        search->a[kept] = a_row, search->b[kept] = b_row;
        kept += layers_meet(a, a_row, b, b_row, search->options.either_mask);
    }
    return kept;
}

static uint32_t keep_hits(grid_search *search, uint32_t count)
{
    test_job job = {
        a_side(search),          &search->grid->shapes,   search->a, search->b, count, search->verb,
        search->options.backend, search->options.touching};
    graze_pairs hits = {.a = search->a, .b = search->b, .capacity = count};
    if (search->verb == VERB_CONTAINS) {
        job.b = job.a, job.a = &search->grid->shapes;
        job.a_rows = hits.a = search->b, job.b_rows = hits.b = search->a;
    }
    gz_append_pairs(&job, &hits);
    return hits.count;
}

static void output_hits(grid_search *search, uint32_t count)
{
    graze_pairs *out = search->out;
    uint32_t fit = lesser(count, out->capacity - out->count);
    if (MAX_LANES == 1) {
        for (uint32_t k = 0; k < fit; k++)
            out->a[out->count + k] = search->a[k], out->b[out->count + k] = search->b[k];
    } else if (fit) {
        memcpy(out->a + out->count, search->a, fit * sizeof *out->a);
        memcpy(out->b + out->count, search->b, fit * sizeof *out->b);
    }
    out->count += fit;
    out->total += count;
    if (fit == count || !search->options.sorted || out->capacity == 0) return;

    if (!search->keeps_lowest) gz_make_heap(out);
    search->keeps_lowest = true;
    for (uint32_t k = fit; k < count; k++) gz_offer_to_heap(out, search->a[k], search->b[k]);
}

void gz_sift_candidates(grid_search *search, uint32_t count)
{
    search->candidates += count;
    if (search->tests_by_place) {
        count = keep_hits(search, count);
        for (uint32_t k = 0; k < count; k++)
            search->b[k] = search->grid->entries.tag[search->b[k]] & TAG_INDEX;
    }
    count = keep_matching_layers(search, count);
    if (search->needs_test && !search->tests_by_place) count = keep_hits(search, count);
    output_hits(search, count);
}

/* Whether these shapes hit exactly when their bounds meet. */
static bool bounds_are_exact(const graze_shapes *shapes, test_verb verb)
{
    if (verb == VERB_SWEEP) return shapes->kind == GRAZE_BOX && !shapes->dx && !shapes->dy;
    return verb == VERB_OVERLAP && (shapes->kind == GRAZE_BOX || shapes->kind == GRAZE_POINT);
}

static graze_status begin_search(grid_search *search, const graze_grid *grid,
                                 const graze_shapes *queries, bool picks,
                                 const graze_options *options, graze_pairs *out)
{
    if (!grid || !out || (out->capacity && (!out->a || !out->b))) return GRAZE_NULL_POINTER;
    TRY(gz_resolve_options(options, &search->options));
    if (picks) search->options.swept = false;
    test_verb verb = picks ? VERB_CONTAINS : search->options.swept ? VERB_SWEEP : VERB_OVERLAP;
    search->grid = grid, search->queries = queries, search->out = out;
    bool exact = bounds_are_exact(a_side(search), verb) && bounds_are_exact(&grid->shapes, verb) &&
                 !grid->shapes.dx && !grid->shapes.dy;
    search->verb = (uint8_t)verb;
    search->needs_test = !exact && !search->options.candidates;
    search->bounds_touch = search->options.touching || (!exact && verb != VERB_OVERLAP);
    search->tests_by_place = search->needs_test && grid->entries_are_shapes;
    search->keeps_lowest = false;
    search->candidates = 0;
    out->count = 0;
    out->total = 0;
    return GRAZE_OK;
}

mark_loop gz_bounds_marker(uint32_t backend) { return *gz_mark_loop[backend]; }

void gz_query_bounds(grid_search *search, const graze_shapes *bounds, uint32_t row, uint32_t first,
                     uint32_t count)
{
    (*gz_query_loop[search->options.backend])(search, bounds, row, first, count);
}

OWN_FRAME void stream_queries(grid_search *search, query_loop take)
{
    const graze_shapes *queries = search->queries;
    bool swept = search->options.swept;
    bool own_bounds =
        queries->kind == GRAZE_BOX && !queries->active && !(swept && (queries->dx || queries->dy));
    batch_boxes boxes;
    const graze_shapes computed = {GRAZE_BOX, BATCH, boxes.x0, boxes.y0, boxes.x1, .y1 = boxes.y1};
    bounds_job job = {.shapes = queries,
                      .swept = swept,
                      .skip_inactive = true,
                      .out = {boxes.x0, boxes.y0, boxes.x1, boxes.y1, BATCH}};
    for (; job.first < queries->count; job.first += job.count) {
        uint32_t left = queries->count - job.first;
        bool in_place = own_bounds && left >= MAX_LANES;
        job.count = in_place ? lesser(left - left % MAX_LANES, SPAN) : lesser(left, BATCH);
        if (!in_place) gz_bounds(search->options.backend, &job);
        take(search, in_place ? queries : &computed, in_place ? job.first : 0, job.first,
             job.count);
    }
}

/* False if it would not pay, and then it has done nothing. */
OWN_FRAME bool stream_through_occupancy(grid_search *search)
{
    occupancy map;
    if (!gz_draw_occupancy(search, &map)) return false;
    search->filter = &map;
    stream_queries(search, gz_query_if_occupied);
    gz_query_passed(search);
    search->filter = NULL;
    return true;
}

static void run_queries(grid_search *search)
{
    search->sift = gz_sift_candidates, search->mark = gz_bounds_marker(search->options.backend);
    if (occupancy_may_pay(search) && stream_through_occupancy(search)) return;
    stream_queries(search, gz_query_bounds);
}

static graze_status run_search(grid_search *search)
{
    if (search->queries)
        run_queries(search);
    else
        (*gz_sweep_loop[search->options.backend])(search);
    if (search->options.sorted) gz_sort_pairs(search->out, NULL);
    return search->out->total > search->out->count ? GRAZE_FULL : GRAZE_OK;
}

graze_status gz_grid_search(const graze_grid *grid, const graze_shapes *queries,
                            const graze_options *options, graze_pairs *out, uint64_t *candidates)
{
    grid_search search;
    if (queries) TRY(gz_check_shapes(queries));
    TRY(begin_search(&search, grid, queries, false, options, out));
    graze_status status = run_search(&search);
    if (candidates) *candidates = search.candidates;
    return status;
}

graze_status graze_grid_pairs(const graze_grid *grid, const graze_options *options,
                              graze_pairs *out)
{
    return gz_grid_search(grid, NULL, options, out, NULL);
}

graze_status graze_grid_query(const graze_grid *grid, const graze_shapes *shapes,
                              const graze_options *options, graze_pairs *out)
{
    return shapes ? gz_grid_search(grid, shapes, options, out, NULL) : GRAZE_NULL_POINTER;
}

graze_status graze_grid_pick(const graze_grid *grid, const graze_shapes *shapes,
                             const graze_options *options, graze_pairs *out)
{
    grid_search search;
    TRY(gz_check_shapes(shapes));
    TRY(begin_search(&search, grid, shapes, true, options, out));
    return run_search(&search);
}
