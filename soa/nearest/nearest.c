/* The public calls, and how their queries are shared out. */
#include "soa/nearest/nearest.h"

#include "kernels/shape/views.h"
#include "kernels/verbs/distance.h"
#include "soa/nearest/guesses.h"
#include "soa/nearest/outward.h"
#include "soa/workspace.h"

NARROW_BACKEND_TABLES(guess_loop, gz_guess_loop);

enum { FEWEST_FOR_JOBS = 512, FEWEST_TO_GUESS = 3 };

static bool suits_guesses(const nearest_request *request, uint32_t queries)
{
    const graze_grid *grid = request->grid;
    return queries >= FEWEST_TO_GUESS && grid->node_count && !grid->has_aloof_crowds &&
           !request->keeper;
}

OWN_FRAME void answer_queries(const nearest_request *request, uint32_t first, uint32_t end,
                              graze_gaps *out)
{
    visible_shapes visible;
    visible.hidden = visible.layer = visible.mask = 0, visible.is_listed = false;
    const bool can_list = HAS_LARGE_STACK && request->grid->has_every_box && !request->keeper;
    outward_search search = {request, .visible = can_list ? &visible : NULL};
    const guess_loop guess = *gz_guess_loop[request->backend];
    if (guess && suits_guesses(request, end - first))
        guess(&search, first, end, out);
    else
        for (uint32_t row = first; row < end; row++) gz_answer_outward(&search, row, 0, out);
}

static uint64_t answer_as_job(const void *context, uint32_t first, uint32_t end, graze_hits *out)
{
    graze_gaps gaps = gaps_in_hits(out);
    answer_queries(context, first, end, &gaps);
    out->count = gaps.count, out->total = gaps.total;
    return 0;
}

/* Each query is a part, so an output of k rows a query has room for every job's. */
OWN_FRAME void answer_in_jobs(const nearest_request *request, graze_gaps *out)
{
    graze_hits rows = gaps_as_hits(out);
    gz_find_rows_in_jobs(&request->grid->jobs, request->shapes->count, answer_as_job, request,
                         &rows);
    out->count = rows.count, out->total = rows.total;
}

graze_status gz_find_nearest(const nearest_request *request, graze_gaps *out)
{
    const uint32_t queries = request->shapes->count;
    out->count = 0, out->total = 0;
    if (queries == 1)
        gz_answer_outward(&(outward_search){.request = request}, 0, 0, out);
    else if (queries >= FEWEST_FOR_JOBS && job_count(&request->grid->jobs, queries) > 1)
        answer_in_jobs(request, out);
    else
        answer_queries(request, 0, queries, out);
    return STATUS_OF_OUTPUT(out);
}

graze_status gz_check_nearest(nearest_request *request, const graze_gaps *out)
{
    TRY(check_gaps(out));
    TRY(check_within(&request->within));
    if (request->k == 0) return GRAZE_BAD_VALUE;
    return request->k > GRAZE_MAX_NEAREST ? GRAZE_TOO_LARGE : GRAZE_OK;
}

static graze_status begin_request(nearest_request *request, const graze_options *given,
                                  graze_options *options, const graze_gaps *out)
{
    TRY(gz_check_shapes(request->shapes));
    TRY(gz_resolve_options(given, options));
    request->backend = options->backend, request->either_mask = options->either_mask;
    return gz_check_nearest(request, out);
}

graze_status graze_grid_nearest(const graze_grid *grid, const graze_shapes *shapes,
                                const uint32_t *ignored, uint32_t k, graze_real within,
                                const graze_options *options, graze_gaps *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_grid_nearest(grid, shapes, ignored, k, within, options, out));
    if (!grid) return GRAZE_NULL_POINTER;
    nearest_request request = {grid, shapes, ignored, k, .within = within};
    graze_options resolved;
    TRY(begin_request(&request, options, &resolved, out));
    return gz_find_nearest(&request, out);
}

graze_status graze_find_nearest(graze_workspace *workspace, const graze_shapes *a,
                                const graze_shapes *b, uint32_t k, graze_real within,
                                const graze_options *options, graze_gaps *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_find_nearest(workspace, a, b, k, within, options, out));
    if (!workspace) return GRAZE_NULL_POINTER;
    nearest_request request = {&workspace->grid, a, NULL, k, within, .ignores_itself = !b};
    graze_options resolved;
    TRY(begin_request(&request, options, &resolved, out));
    if (b) TRY(gz_check_shapes(b));
    const graze_shapes *searched = b ? b : a;
    if (searched->count > workspace->grid.capacity) return GRAZE_NO_ROOM;
    resolved.swept = false;
    gz_build_grid(&workspace->grid, searched, &resolved, true);
    return gz_find_nearest(&request, out);
}
