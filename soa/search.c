/* Pairs, queries and picks: the narrow phase that takes a grid's candidates to the output. */
#include "soa/search.h"

#include "kernels/shape/layers.h"
#include "kernels/shape/views.h"
#include "kernels/support/sort_pairs.h"
#include "kernels/verbs/bounds.h"
#include "kernels/verbs/driver.h"
#include "soa/grid/cells.h"
#include "soa/grid/occupancy.h"
#include "soa/grid/walk.h"

typedef struct grid_search {
    const graze_grid *grid;
    const graze_shapes *a; /* the queries, or else the grid's own shapes */
    graze_pairs *out;
    uint64_t candidates;
    pair_test test; /* VERB_CONTAINS asks whether b holds a */
    bool sorted, either_mask;
    bool needs_test;     /* bounds that meet are not yet a hit */
    bool bounds_touch;   /* bounds that only touch count as meeting */
    bool tests_by_place; /* the grid's boxes are its entries */
} grid_search;

static uint32_t keep_matching_layers(const grid_search *search, uint32_t *a, uint32_t *b,
                                     uint32_t count)
{
    const graze_shapes *held = &search->grid->shapes;
    if (!has_layers(search->a) && !has_layers(held)) return count;
    uint32_t kept = 0;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t a_row = a[k], b_row = b[k];
        a[kept] = a_row, b[kept] = b_row;
        kept += layers_meet(search->a, a_row, held, b_row, search->either_mask);
    }
    return kept;
}

static uint32_t keep_hits(const grid_search *search, uint32_t *a, uint32_t *b, uint32_t count)
{
    test_job job = {search->a, &search->grid->shapes, a, b, count, search->test};
    graze_pairs hits = {.a = a, .b = b, .capacity = count};
    if (search->test.verb == VERB_CONTAINS) {
        job.b = job.a, job.a = &search->grid->shapes;
        job.a_rows = hits.a = b, job.b_rows = hits.b = a;
    }
    (BATCH == 1 ? gz_append_each_pair : gz_append_pairs)(&job, &hits);
    return hits.count;
}

static void output_pairs(const grid_search *search, const uint32_t *a, const uint32_t *b,
                         uint32_t count)
{
    graze_pairs *out = search->out;
    uint32_t fit = lesser(count, out->capacity - out->count);
    if (MAX_LANES == 1) {
        for (uint32_t k = 0; k < fit; k++)
            out->a[out->count + k] = a[k], out->b[out->count + k] = b[k];
    } else if (fit) {
        memcpy(out->a + out->count, a, fit * sizeof *a);
        memcpy(out->b + out->count, b, fit * sizeof *b);
    }
    out->count += fit;
    bool keeps_lowest = search->sorted && out->capacity;
    out->total += keeps_lowest ? fit : count;
    for (uint32_t k = fit; keeps_lowest && k < count; k++) gz_keep_lowest_pair(out, a[k], b[k]);
}

static void take_candidates(void *context, uint32_t *a, uint32_t *b, uint32_t count)
{
    grid_search *search = context;
    search->candidates += count;
    if (search->tests_by_place) {
        count = keep_hits(search, a, b, count);
        for (uint32_t k = 0; k < count; k++) b[k] = entry_index(search->grid, b[k]);
    }
    count = keep_matching_layers(search, a, b, count);
    if (search->needs_test && !search->tests_by_place) count = keep_hits(search, a, b, count);
    output_pairs(search, a, b, count);
}

KERNEL void begin_broad_phase(broad_phase *phase, grid_search *search)
{
    phase->grid = search->grid, phase->take = take_candidates, phase->context = search;
    phase->backend = search->test.backend;
    phase->touching = search->bounds_touch, phase->by_place = search->tests_by_place;
}

OWN_FRAME void search_within(grid_search *search)
{
    broad_phase phase;
    begin_broad_phase(&phase, search);
    gz_pair_candidates(&phase, 0, search->grid->entry_capacity);
}

/* Through `map`, unless that is NULL. Still boxes are their own bounds. */
OWN_FRAME void stream_queries(const grid_search *search, broad_phase *phase, occupancy *map)
{
    const graze_shapes *queries = search->a;
    bool swept = search->test.verb == VERB_SWEEP;
    bool own_bounds =
        queries->kind == GRAZE_BOX && !queries->active && !(swept && (queries->dx || queries->dy));
    batch_boxes boxes;
    bounds_job job = {.shapes = queries,
                      .swept = swept,
                      .skip_inactive = true,
                      .out = {boxes.x0, boxes.y0, boxes.x1, boxes.y1, BATCH}};
    for (; job.first < queries->count; job.first += job.count) {
        uint32_t first = job.first, left = queries->count - first;
        bool in_place = own_bounds && left >= MAX_LANES;
        job.count = in_place ? lesser(left - left % MAX_LANES, QUERIES) : lesser(left, BATCH);
        query_range range = {boxes.x0, boxes.y0,       boxes.x1,
                             boxes.y1, .first = first, .count = job.count};
        if (in_place) {
            range.x0 = queries->x0 + first, range.y0 = queries->y0 + first;
            range.x1 = queries->x1 + first, range.y1 = queries->y1 + first;
        } else {
            gz_bounds(phase->backend, &job);
        }
        if (HAS_OCCUPANCY && map)
            gz_query_if_occupied(map, phase, &range);
        else
            gz_query_candidates(phase, &range);
    }
}

/* False if it would not pay, and then it has done nothing. */
OWN_FRAME bool stream_through_occupancy(const grid_search *search, broad_phase *phase)
{
    occupancy map;
    if (!gz_draw_occupancy(&map, phase, search->a, search->test.verb == VERB_SWEEP)) return false;
    stream_queries(search, phase, &map);
    gz_query_passed(&map, phase);
    return true;
}

OWN_FRAME void search_for_many(grid_search *search)
{
    broad_phase phase;
    begin_broad_phase(&phase, search);
    if (!occupancy_may_pay(search->grid, search->a->count) ||
        !stream_through_occupancy(search, &phase))
        stream_queries(search, &phase, NULL);
}

typedef struct lone_query {
    grid_search *search;
    placed_shape shape;
    box2 bounds;
} lone_query;

static bool lone_query_hits(const lone_query *query, uint32_t place)
{
    const grid_search *search = query->search;
    box2 entry = box_list_load(search->grid->entries, place);
    /* A view of the screen holds most of what it meets well within it. */
    if (query->shape.kind == GRAZE_BOX && search->test.verb == VERB_OVERLAP &&
        vec2_below(query->bounds.min, entry.min, false) &&
        vec2_below(entry.max, query->bounds.max, false))
        return true;

    placed_shape held;
    shape_hit unused;
    place_entry(&held, search->grid, place);
    bool picks = search->test.verb == VERB_CONTAINS;
    return gz_test_pair(search->test, picks ? &held : &query->shape, picks ? &query->shape : &held,
                        &unused);
}

static void take_entries(void *context, const uint32_t *places, uint32_t count)
{
    const lone_query *query = context;
    grid_search *search = query->search;
    search->candidates += count;
    for (const uint32_t *place = places; place < places + count; place++) {
        uint32_t b = entry_index(search->grid, *place);
        if (!layers_meet(search->a, 0, &search->grid->shapes, b, search->either_mask) ||
            (search->needs_test && !lone_query_hits(query, *place)))
            continue;
        if (search->sorted)
            gz_keep_lowest_pair(search->out, 0, b);
        else
            append_pair(search->out, 0, b);
    }
}

OWN_FRAME void search_for_one(grid_search *search)
{
    lone_query query;
    if (search->a->active && !search->a->active[0]) return;
    query.search = search;
    place_row(&query.shape, search->a, 0);
    query.bounds = gz_padded_bounds(&query.shape, search->test.verb == VERB_SWEEP);
    extent region = extent_of(query.bounds);
    gz_walk_region(&(grid_walk){search->grid, take_entries, &query, search->test.backend,
                                search->bounds_touch, 0},
                   &region);
}

/* Whether these shapes hit exactly when their bounds meet. */
static bool bounds_are_exact(const graze_shapes *shapes, test_verb verb)
{
    if (verb == VERB_SWEEP) return shapes->kind == GRAZE_BOX && !shapes->dx && !shapes->dy;
    return verb == VERB_OVERLAP && (shapes->kind == GRAZE_BOX || shapes->kind == GRAZE_POINT);
}

static graze_status begin_search(grid_search *search, const graze_grid *grid,
                                 const graze_shapes *queries, bool picks,
                                 const graze_options *given, graze_pairs *out)
{
    graze_options options;
    if (!grid) return GRAZE_NULL_POINTER;
    TRY(check_found_pairs(out));
    TRY(gz_resolve_options(given, &options));

    test_verb verb = picks ? VERB_CONTAINS : options.swept ? VERB_SWEEP : VERB_OVERLAP;
    const graze_shapes *a = queries ? queries : &grid->shapes;
    bool exact = bounds_are_exact(a, verb) && bounds_are_exact(&grid->shapes, verb) &&
                 !grid->shapes.dx && !grid->shapes.dy;
    bool needs_test = !exact && !options.candidates;
    *search = (grid_search){.grid = grid,
                            .a = a,
                            .out = out,
                            .test = {(uint8_t)verb, options.backend, options.touching},
                            .sorted = options.sorted,
                            .either_mask = options.either_mask,
                            .needs_test = needs_test,
                            .bounds_touch = options.touching || (!exact && verb != VERB_OVERLAP),
                            .tests_by_place = needs_test && grid->entries_are_shapes};
    out->count = 0, out->total = 0;
    return GRAZE_OK;
}

static graze_status run_search(grid_search *search)
{
    if (search->a == &search->grid->shapes)
        search_within(search);
    else if (BATCH > 1 && search->a->count == 1)
        search_for_one(search);
    else
        search_for_many(search);
    if (search->sorted) gz_sort_pairs(search->out, NULL);
    return STATUS_OF_OUTPUT(search->out);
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
    IN_DEFAULT_FLOAT_MODE(graze_grid_pairs(grid, options, out));
    return gz_grid_search(grid, NULL, options, out, NULL);
}

graze_status graze_grid_query(const graze_grid *grid, const graze_shapes *shapes,
                              const graze_options *options, graze_pairs *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_grid_query(grid, shapes, options, out));
    return shapes ? gz_grid_search(grid, shapes, options, out, NULL) : GRAZE_NULL_POINTER;
}

graze_status graze_grid_pick(const graze_grid *grid, const graze_shapes *shapes,
                             const graze_options *options, graze_pairs *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_grid_pick(grid, shapes, options, out));
    grid_search search;
    TRY(gz_check_shapes(shapes));
    TRY(begin_search(&search, grid, shapes, true, options, out));
    return run_search(&search);
}
