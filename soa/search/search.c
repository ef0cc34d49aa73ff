/* Pairs, queries and picks. */
#include "soa/search/search.h"

#include "kernels/shape/views.h"
#include "kernels/support/sort_pairs.h"
#include "soa/grid/occupancy.h"
#include "soa/search/kind_queues.h"
#include "soa/search/narrow_phase.h"

/* Whether these shapes hit exactly when their bounds meet. */
static bool bounds_are_exact(const graze_shapes *shapes, test_verb verb)
{
    if (verb == VERB_SWEEP) return shapes->kind == GRAZE_BOX && !shapes->dx && !shapes->dy;
    return verb == VERB_OVERLAP && (shapes->kind == GRAZE_BOX || shapes->kind == GRAZE_POINT);
}

static bool may_have_points(const graze_shapes *shapes)
{
    return shapes->kind == GRAZE_POINT || shapes->kind == GRAZE_MIXED;
}

void gz_plan_grid_search(grid_search *search, const graze_grid *grid, const graze_shapes *queries,
                         test_verb verb, const graze_options *options)
{
    const graze_shapes *held = &grid->shapes, *a = queries ? queries : held;
    bool exact =
        bounds_are_exact(a, verb) && bounds_are_exact(held, verb) && !held->dx && !held->dy;
    /* A ray that stands on a speck hits it. */
    bool has_rays =
        verb == VERB_SWEEP && (grid->has_points_in_crowds || (queries && may_have_points(queries)));
    *search = (grid_search){.grid = grid,
                            .queries = queries,
                            .a = a,
                            .b = held,
                            .shift = (uint8_t)shift_to_place(grid),
                            .test = {(uint8_t)verb, options->backend, options->touching},
                            .sorted = options->sorted,
                            .either_mask = options->either_mask,
                            .needs_test = !exact && !options->candidates,
                            .bounds_touch = options->touching || (!exact && verb != VERB_OVERLAP),
                            .specks_meet = options->touching || verb == VERB_CONTAINS || has_rays ||
                                           (!exact && options->candidates)};
}

static uint32_t parts_of_search(const grid_search *search)
{
    if (!search->queries) return parts_of_pairs(search->grid);
    return search->queries->count / QUERIES_A_PART + (search->queries->count % QUERIES_A_PART != 0);
}

OWN_FRAME void search_within(grid_search *search, uint32_t first, uint32_t end)
{
    broad_phase phase;
    gz_begin_search_phase(&phase, search);
    for (uint32_t part = first; part < end; part++) gz_pair_candidates(&phase, part);
}

static void search_plainly(grid_search *search, uint32_t first, uint32_t end)
{
    if (!search->queries)
        search_within(search, first, end);
    else
        gz_search_for_many(search, first * QUERIES_A_PART,
                           end == parts_of_search(search) ? search->queries->count
                                                          : end * QUERIES_A_PART);
}

OWN_FRAME void search_part_with_queues(grid_search *search, uint32_t part)
{
    kind_queues queues;
    gz_begin_kind_queues(&queues, search->a, search->b, gz_test_queued_candidates, search);
    search->queues = &queues;
    search_plainly(search, part, part + 1);
    gz_empty_kind_queues(&queues);
    search->queues = NULL;
}

static bool needs_queues(const grid_search *search)
{
    return HAS_LARGE_STACK && search->needs_test && has_mixed_kinds(search->a, search->b);
}

static void search_parts(grid_search *search, uint32_t first, uint32_t end)
{
    if (needs_queues(search))
        for (uint32_t part = first; part < end; part++) search_part_with_queues(search, part);
    else
        search_plainly(search, first, end);
}

static uint64_t search_as_job(const void *context, uint32_t first, uint32_t end, graze_hits *out)
{
    grid_search own = *(const grid_search *)context;
    graze_pairs pairs = {out->a, out->b, .capacity = out->capacity};
    own.sorted = false, own.out = &pairs, own.hits = own.hits ? out : NULL;
    search_parts(&own, first, end);
    if (!own.hits) out->count = pairs.count, out->total = pairs.total;
    return own.candidates;
}

/* False, with the output empty again, if that is full and must keep the lowest pairs of all. */
OWN_FRAME bool search_in_jobs(grid_search *search)
{
    graze_pairs *out = search->out;
    graze_hits pairs = {out->a, out->b, .capacity = out->capacity};
    uint64_t candidates =
        gz_find_rows_in_jobs(&search->grid->jobs, parts_of_search(search), search_as_job, search,
                             search->hits ? search->hits : &pairs);
    if (search->sorted && pairs.count && pairs.total > pairs.count) return false;
    out->count = pairs.count, out->total = pairs.total, search->candidates = candidates;
    return true;
}

static void search_all_parts(grid_search *search)
{
    const uint32_t parts = parts_of_search(search);
    if (job_count(&search->grid->jobs, parts) == 1 || !search_in_jobs(search))
        search_parts(search, 0, parts);
}

static void search_with_map(grid_search *search, occupancy map)
{
    if (gz_draw_occupancy(&map, search->grid, search->test.backend, search->queries,
                          search->test.verb == VERB_SWEEP))
        search->map = &map;
    search_all_parts(search);
    search->map = NULL;
}

OWN_FRAME void search_with_fine_map(grid_search *search)
{
    uint8_t cells[OCCUPANCY_ROOM(16)];
    search_with_map(search, (occupancy){.cells = cells, .room = sizeof cells});
}

/* This leaves stack for the queues. */
OWN_FRAME void search_with_coarse_map(grid_search *search)
{
    uint8_t cells[OCCUPANCY_ROOM(6)];
    search_with_map(search, (occupancy){.cells = cells, .room = sizeof cells});
}

static bool suits_a_walk(const grid_search *search)
{
    return BATCH > 1 && search->queries && search->queries->count == 1 && !search->swapped &&
           !search->hits;
}

graze_status gz_run_grid_search(grid_search *search)
{
    search->out->count = 0, search->out->total = 0;
    if (suits_a_walk(search))
        gz_search_for_one(search);
    else if (search->queries && occupancy_may_pay(search->grid, search->queries->count))
        (needs_queues(search) ? search_with_coarse_map : search_with_fine_map)(search);
    else
        search_all_parts(search);
    if (search->sorted) gz_sort_pairs(search->out, NULL);
    return STATUS_OF_OUTPUT(search->out);
}

KERNEL graze_status begin_search(grid_search *search, const graze_grid *grid,
                                 const graze_shapes *queries, bool picks,
                                 const graze_options *given, graze_pairs *out)
{
    graze_options options;
    if (queries) TRY(gz_check_shapes(queries));
    if (!grid) return GRAZE_NULL_POINTER;
    TRY(check_found_pairs(out));
    TRY(gz_resolve_options(given, &options));
    gz_plan_grid_search(search, grid, queries,
                        picks           ? VERB_CONTAINS
                        : options.swept ? VERB_SWEEP
                                        : VERB_OVERLAP,
                        &options);
    search->out = out;
    return GRAZE_OK;
}

static graze_status check_and_search(const graze_grid *grid, const graze_shapes *queries,
                                     bool picks, const graze_options *options, graze_pairs *out,
                                     uint64_t *candidates)
{
    grid_search search;
    TRY(begin_search(&search, grid, queries, picks, options, out));
    search.counts_candidates = candidates;
    graze_status status = gz_run_grid_search(&search);
    if (candidates) *candidates = search.candidates;
    return status;
}

graze_status gz_grid_search(const graze_grid *grid, const graze_shapes *queries,
                            const graze_options *options, graze_pairs *out, uint64_t *candidates)
{
    return check_and_search(grid, queries, false, options, out, candidates);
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
    return shapes ? check_and_search(grid, shapes, true, options, out, NULL) : GRAZE_NULL_POINTER;
}
