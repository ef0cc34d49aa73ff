/* A build and a search in one call, on a grid that borrows the caller's columns. */
#include "kernels/shape/views.h"
#include "kernels/verbs/circles.h"
#include "soa/search/narrow_phase.h"
#include "soa/search/search.h"

static graze_status check_frame(const graze_grid *grid, const graze_shapes *a,
                                const graze_shapes *b, const graze_options *given,
                                graze_options *options)
{
    TRY(gz_check_shapes(a));
    if (b) TRY(gz_check_shapes(b));
    TRY(gz_resolve_options(given, options));
    return (b ? lesser(a->count, b->count) : a->count) > grid->capacity ? GRAZE_NO_ROOM : GRAZE_OK;
}

/* The smaller set goes in the grid. */
static void begin_frame(grid_search *search, graze_grid *grid, const graze_shapes *a,
                        const graze_shapes *b, const graze_options *options)
{
    const bool swapped = b && a->count < b->count;
    gz_build_grid(grid, b && !swapped ? b : a, options, b != NULL);
    gz_plan_grid_search(search, grid,
                        !b        ? NULL
                        : swapped ? b
                                  : a,
                        options->swept ? VERB_SWEEP : VERB_OVERLAP, options);
    search->a = a, search->b = b ? b : a, search->shift = 0, search->swapped = swapped;
}

graze_status gz_find_pairs_on(graze_grid *grid, const graze_shapes *a, const graze_shapes *b,
                              const graze_options *options, graze_pairs *out)
{
    graze_options resolved;
    grid_search search;
    TRY(check_found_pairs(out));
    TRY(check_frame(grid, a, b, options, &resolved));
    begin_frame(&search, grid, a, b, &resolved);
    search.out = out;
    return gz_run_grid_search(&search);
}

enum { CIRCLES_A_PART = 4096 };

static uint32_t parts_of_circles(const grid_search *search)
{
    return (search->a->count + CIRCLES_A_PART - 1) / CIRCLES_A_PART;
}

static void pack_share(void *work, uint32_t job)
{
    const grid_search *search = work;
    const uint32_t parts = parts_of_circles(search), jobs = job_count(&search->grid->jobs, parts);
    gz_circle_loops_of(search->test.backend)
        ->pack(search->a, CIRCLES_A_PART * first_part_of(job, jobs, parts),
               lesser(CIRCLES_A_PART * first_part_of(job + 1, jobs, parts), search->a->count),
               search->grid->box_room);
}

/* If the grid has left its room for boxes idle, that can hold each circle in one cache line. */
static void keep_circles_close(grid_search *search, const graze_grid *grid)
{
    if (search->a->kind != GRAZE_CIRCLE || grid->boxes.x0 == grid->box_room) return;
    run_jobs(&grid->jobs, job_count(&grid->jobs, parts_of_circles(search)), pack_share, search);
    search->circles = grid->box_room;
}

/* Fills in the hits of pairs that are in the output's own columns. */
OWN_FRAME void describe_pairs(const test_job *job, graze_hits *out)
{
    if (BATCH == 1)
        gz_append_each_hit(job, out);
    else
        gz_append_hits(job, true, out);
}

graze_status gz_find_contacts_on(graze_grid *grid, const graze_shapes *a, const graze_shapes *b,
                                 const graze_options *options, graze_hits *out)
{
    graze_options resolved;
    grid_search search;
    TRY(check_hits(out));
    graze_pairs pairs = {.a = out->a, .b = out->b, .capacity = out->capacity};
    TRY(check_found_pairs(&pairs));
    TRY(check_frame(grid, a, b, options, &resolved));
    if (resolved.candidates) return GRAZE_BAD_VALUE;
    begin_frame(&search, grid, a, b, &resolved);

    const pair_test test = {resolved.swept ? VERB_SWEEP : VERB_CONTACT, resolved.backend,
                            resolved.touching};
    search.out = &pairs, out->count = 0, out->total = 0;
    /* Unless they must be sorted first, each pair is tested just once. */
    if (HAS_LARGE_STACK && !resolved.sorted)
        search.hits = out, search.test = test, search.needs_test = true;
    if (HAS_LARGE_STACK && search.hits && !b && test.verb == VERB_CONTACT)
        keep_circles_close(&search, grid);
    gz_run_grid_search(&search);
    if (!search.hits) {
        describe_pairs(&(test_job){search.a, search.b, pairs.a, pairs.b, pairs.count, .test = test},
                       out);
        out->total = pairs.total;
    }
    return STATUS_OF_OUTPUT(out);
}
