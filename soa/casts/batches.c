#include "soa/casts/batches.h"

#include "kernels/verbs/bounds.h"
#include "soa/casts/search.h"
#include "soa/grid/legs.h"
#include "soa/grid/occupancy.h"

BACKEND_TABLES(leg_loops, gz_leg_loops);

static uint32_t keep_allowed(const cast_batch *batch, uint32_t *legs, uint32_t *targets,
                             uint32_t count)
{
    const cast_request *request = batch->search->request;
    const graze_grid *grid = request->grid;
    if (!request->ignored && !request->filter && !has_layers(request->shapes) &&
        !has_layers(&grid->shapes))
        return count;

    uint32_t kept = 0;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t leg = legs[k], target = targets[k];
        legs[kept] = leg, targets[kept] = target;
        kept += cast_may_hit(batch->search, batch->first + batch->cast[leg],
                             index_of_target(grid, target));
    }
    return kept;
}

/* Tests 1 to BATCH candidates. */
static void sweep_candidates(cast_batch *batch, const uint32_t *legs, const uint32_t *targets,
                             uint32_t count)
{
    const cast_search *search = batch->search;
    uint32_t a[BATCH], row = 0;
    do a[row] = batch->first + batch->cast[legs[row]];
    while (++row < count);
    test_job job = cast_tests(search, a, targets, count);
    batch_results results;
    gz_run_batch(&job, 0, &results);

    for (uint32_t word = 0; 32 * word < count; word++)
        for (uint32_t bits = results.hit[word]; bits; bits &= bits - 1) {
            uint32_t k = 32 * word + lowest_bit(bits), leg = legs[k];
            graze_real *deadline = &batch->deadline[a[k] - batch->first];
            cast_hit hit = {a[k], targets[k], *deadline, hit_in_batch(&results, k)};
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
    bound_casts(batch, false, &wholes);
    loops->load_motions(batch, &wholes);
    for (uint32_t steps = 1; batch->legs; steps = lesser(steps + 1, MOST_STEPS)) {
        loops->plan(batch, &wholes, steps);
        gz_query_candidates(phase, &(query_range){path->x0, path->y0, path->x1, path->y1, path->dx,
                                                  path->dy, .count = batch->legs});
        loops->advance(batch, &wholes);
    }
}

static void go_in_one_leg(cast_batch *batch, broad_phase *phase, occupancy *map)
{
    const leg_columns *path = &batch->path;
    const query_range range = {path->x0, path->y0, path->x1, path->y1, .count = batch->count};
    bound_casts(batch, true, &batch->path);
    if (!HAS_OCCUPANCY || !map) {
        gz_query_candidates(phase, &range);
        return;
    }
    gz_query_if_occupied(map, phase, &range);
    gz_query_passed(map, phase);
}

/* The motion that is within one step in every leaf, so that its bounds hold little that its path
 * does not. A grid too small to have cells goes by the bitmap's, if there is one. */
static vec2 short_motion(const graze_grid *grid, const occupancy *map)
{
    vec2 limit = vec2_splat(GRAZE_REAL_MAX);
    for (const grid_node *node = grid->nodes; node < grid->nodes + grid->node_count; node++)
        if (node->sorted) limit = vec2_min(pace_of(node, 1).stride, limit);
    if (limit.x < GRAZE_REAL_MAX) return limit;
    if (!map) return vec2_zero();
    return (vec2){length_of_cells(map->x, FURTHEST_REACH), length_of_cells(map->y, FURTHEST_REACH)};
}

void gz_cast_in_batches(const cast_search *search, uint32_t count)
{
    const cast_request *request = search->request;
    cast_batch batch;
    broad_phase phase;
    phase.grid = request->grid, phase.take = take_cast_candidates, phase.context = &batch;
    phase.backend = search->test.backend;
    phase.touching = true, phase.by_place = request->grid->entries_are_shapes;

    occupancy drawn;
    bool filters = occupancy_may_pay(request->grid, count) &&
                   gz_draw_occupancy(&drawn, &phase, request->shapes, true);
    occupancy *map = filters ? &drawn : NULL;
    const vec2 limit = short_motion(request->grid, map);

    batch.search = search, batch.grid = request->grid, batch.shapes = request->shapes;
    for (batch.first = 0; batch.first < count; batch.first += batch.count) {
        graze_real longest[2];
        batch.count = lesser(count - batch.first, BATCH);
        gz_leg_loops[phase.backend]->start(&batch, longest);
        if (longest[0] <= limit.x && longest[1] <= limit.y)
            go_in_one_leg(&batch, &phase, map);
        else
            go_in_legs(&batch, &phase);
        if (search->end_batch) search->end_batch(search->context, batch.first, batch.count);
    }
}
