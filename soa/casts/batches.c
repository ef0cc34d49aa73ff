#include "soa/casts/batches.h"

#include "kernels/verbs/bounds.h"
#include "soa/casts/search.h"
#include "soa/grid/aloof.h"
#include "soa/grid/broad_phase.h"
#include "soa/grid/legs.h"
#include "soa/grid/occupancy.h"

BACKEND_TABLES(leg_loops, gz_leg_loops);

static uint32_t keep_allowed(const cast_batch *batch, uint32_t *legs, uint32_t *targets,
                             uint32_t count)
{
    if (!casts_are_filtered(batch->search)) return count;
    uint32_t kept = 0;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t leg = legs[k], target = targets[k];
        legs[kept] = leg, targets[kept] = target;
        kept += cast_may_hit(batch->search, batch->first + batch->cast[leg], target);
    }
    return kept;
}

/* Tests 1 to BATCH candidates. It turns their targets into places. */
static void sweep_candidates(cast_batch *batch, const uint32_t *legs, uint32_t *places,
                             uint32_t count)
{
    const cast_search *search = batch->search;
    const uint32_t shift = shift_to_place(batch->grid);
    uint32_t a[BATCH], row = 0;
    do a[row] = batch->first + batch->cast[legs[row]], places[row] <<= shift;
    while (++row < count);
    test_job job = cast_tests(search, a, places, count);
    batch_results results;
    gz_run_batch(&job, 0, &results);

    for (uint32_t word = 0; 32 * word < count; word++)
        for (uint32_t bits = results.hit[word]; bits; bits &= bits - 1) {
            uint32_t k = 32 * word + lowest_bit(bits), leg = legs[k];
            graze_real *deadline = &batch->deadline[a[k] - batch->first];
            cast_hit hit = {a[k], places[k] >> shift, *deadline, hit_in_batch(&results, k)};
            if (!search->each_once || (batch->from[leg] <= hit.hit.t && hit.hit.t < batch->to[leg]))
                *deadline = search->take(search->context, &hit);
        }
}

static void take_cast_candidates(void *context, uint32_t *legs, uint32_t *targets, uint32_t count)
{
    count = keep_allowed(context, legs, targets, count);
    for (uint32_t first = 0; first < count; first += BATCH)
        sweep_candidates(context, legs + first, targets + first, lesser(count - first, BATCH));
}

static bool leg_may_meet(void *context, uint32_t leg, const aloof_crowd *crowd)
{
    const cast_batch *batch = context;
    return may_meet_crowd(batch->shapes, batch->first + batch->cast[leg], crowd,
                          batch->search->either_mask, true);
}

/* A cast that is bad or inactive gets the empty box, which meets no part of a grid. */
static void bound_casts(const cast_batch *batch, bool swept, leg_columns *to)
{
    gz_bounds(batch->search->test.backend,
              &(bounds_job){.shapes = batch->shapes,
                            .first = batch->first,
                            .count = batch->count,
                            .swept = swept,
                            .skip_inactive = true,
                            .out = {to->x0, to->y0, to->x1, to->y1, BATCH}});
}

OWN_FRAME void go_in_legs(cast_batch *batch, broad_phase *phase)
{
    const leg_loops *loops = gz_leg_loops[phase->backend];
    const leg_columns *path = &batch->path;
    leg_columns wholes;
    phase->map = NULL;
    bound_casts(batch, false, &wholes);
    loops->load_motions(batch, &wholes);
    for (uint32_t steps = 1; batch->legs; steps = lesser(steps + 1, MOST_STEPS)) {
        loops->plan(batch, &wholes, steps);
        gz_query_candidates(phase, &(query_range){path->x0, path->y0, path->x1, path->y1, path->dx,
                                                  path->dy, .count = batch->legs});
        loops->advance(batch, &wholes);
    }
}

static void go_in_one_leg(cast_batch *batch, broad_phase *phase)
{
    const leg_columns *path = &batch->path;
    bound_casts(batch, true, &batch->path);
    phase->map = batch->search->map;
    gz_query_candidates(
        phase, &(query_range){path->x0, path->y0, path->x1, path->y1, .count = batch->count});
}

/* The motion that is within one step in every leaf, so that its bounds hold little that its path
 * does not. A grid too small to have cells goes by the map's, if there is one. */
static vec2 short_motion(const graze_grid *grid, const occupancy *map)
{
    vec2 limit = vec2_splat(GRAZE_REAL_MAX);
    for (uint32_t k = 0; k < grid->node_count; k++)
        if (grid->nodes[k].count) limit = vec2_min(pace_of(&grid->nodes[k], 1).stride, limit);
    if (limit.x < GRAZE_REAL_MAX) return limit;
    if (!map) return vec2_zero();
    return (vec2){length_of_cells(map->frame.x, FURTHEST_REACH),
                  length_of_cells(map->frame.y, FURTHEST_REACH)};
}

void gz_cast_in_batches(const cast_search *search, uint32_t first, uint32_t end)
{
    const cast_request *request = search->request;
    const vec2 limit = short_motion(request->grid, search->map);
    cast_batch batch;
    broad_phase phase;
    begin_broad_phase(&phase, request->grid, search->test.backend, take_cast_candidates, &batch);
    phase.may_meet = leg_may_meet;

    batch.search = search, batch.grid = request->grid, batch.shapes = request->shapes;
    for (batch.first = first; batch.first < end; batch.first += batch.count) {
        graze_real longest[2];
        batch.count = lesser(end - batch.first, BATCH);
        gz_leg_loops[phase.backend]->start(&batch, longest);
        if (longest[0] <= limit.x && longest[1] <= limit.y)
            go_in_one_leg(&batch, &phase);
        else
            go_in_legs(&batch, &phase);
        if (search->end_batch) search->end_batch(search->context, batch.first, batch.count);
    }
}

/* Whole batches, and whole words of bits. */
enum { CASTS_A_PART = 4 * BATCH };

typedef struct shared_casts {
    const cast_search *search;
    batch_caster *caster;
    uint32_t count;
} shared_casts;

static uint64_t cast_parts(const void *context, uint32_t first, uint32_t end, graze_hits *out)
{
    const shared_casts *casts = context;
    cast_search own = *casts->search;
    uint64_t last = (uint64_t)end * CASTS_A_PART;
    casts->caster(&own, first * CASTS_A_PART, last < casts->count ? (uint32_t)last : casts->count,
                  out);
    return 0;
}

void gz_share_casts(cast_search *search, uint32_t count, batch_caster *caster, graze_hits *out)
{
    const graze_jobs *jobs = &search->request->grid->jobs;
    const uint32_t parts = count / CASTS_A_PART + (count % CASTS_A_PART != 0);
    if (job_count(jobs, parts) > 1)
        gz_find_rows_in_jobs(jobs, parts, cast_parts, &(shared_casts){search, caster, count}, out);
    else
        caster(search, 0, count, out);
}

void gz_cast_many(cast_search *search, uint32_t count, batch_caster *caster, graze_hits *out)
{
    const graze_grid *grid = search->request->grid;
    uint8_t cells[OCCUPANCY_ROOM(6)];
    occupancy map = {.cells = cells, .room = sizeof cells};
    if (occupancy_may_pay(grid, count) &&
        gz_draw_occupancy(&map, grid, search->test.backend, search->request->shapes, true))
        search->map = &map;
    gz_share_casts(search, count, caster, out);
    search->map = NULL;
}
