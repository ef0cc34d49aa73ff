/* A set of queries, on its way to the broad phase. */
#include "kernels/verbs/bounds.h"

#include "soa/grid/walk.h"
#include "soa/search/slanted.h"

typedef struct slanted_query {
    broad_phase *phase;
    uint32_t row, found, a[CANDIDATES], b[CANDIDATES];
} slanted_query;

static void add_to_candidates(void *context, const uint32_t *shapes, uint32_t count)
{
    slanted_query *query = context;
    broad_phase *phase = query->phase;
    for (uint32_t k = 0; k < count; k++) {
        query->a[query->found] = query->row, query->b[query->found] = shapes[k];
        if (++query->found < CANDIDATES) continue;
        phase->take(phase->context, query->a, query->b, query->found);
        query->found = 0;
    }
}

static bool slanted_may_meet(void *context, const aloof_crowd *crowd)
{
    const slanted_query *query = context;
    return query->phase->may_meet(query->phase->context, query->row, crowd);
}

/* False if it is not slender, and then it has done nothing. */
static bool search_along(const grid_search *search, broad_phase *phase, uint32_t row, box2 bounds)
{
    placed_shape shape;
    moving_box spine;
    place_row(&shape, search->queries, row);
    if (!gz_find_spine(&shape, search->test.verb == VERB_SWEEP, bounds, &spine)) return false;

    slanted_query query = {phase, row, .found = 0};
    const extent start = extent_of(spine.box);
    gz_walk_path(&(grid_walk){search->grid, add_to_candidates, &query, phase->backend, true,
                              .until = END_OF_TIME, .may_meet = slanted_may_meet},
                 &start, spine.motion.x, spine.motion.y);
    if (query.found) phase->take(phase->context, query.a, query.b, query.found);
    return true;
}

/* Those that it searches for get the empty box. */
OWN_FRAME void take_out_slanted(const grid_search *search, broad_phase *phase,
                                const bounds_job *job, batch_boxes *boxes, vec2 long_size)
{
    for (uint32_t k = 0; k < job->count; k++) {
        box2 bounds = load_bounds(boxes, k);
        if (is_long_query(bounds, long_size) && search_along(search, phase, job->first + k, bounds))
            store_bounds(boxes, k, box2_empty());
    }
}

/* Still boxes are their own bounds. */
void gz_search_for_many(grid_search *search, uint32_t first, uint32_t end)
{
    const graze_shapes *queries = search->queries;
    const bool swept = search->test.verb == VERB_SWEEP;
    const bool own_bounds =
        queries->kind == GRAZE_BOX && !queries->active && !(swept && (queries->dx || queries->dy));
    const vec2 long_size = HAS_LARGE_STACK ? gz_size_of_long_query(search) : vec2_zero();
    broad_phase phase;
    gz_begin_search_phase(&phase, search);
    batch_boxes boxes;
    bounds_job job = {queries, first, .swept = swept, .skip_inactive = true,
                      .out = columns_of_boxes(&boxes)};
    for (; job.first < end; job.first += job.count) {
        uint32_t row = job.first, left = end - row;
        bool in_place = own_bounds && left >= MAX_LANES;
        job.count = in_place
                        ? lesser(left - left % MAX_LANES, search->map ? QUERIES_A_PART : QUERIES)
                        : lesser(left, BATCH);
        query_range range = {boxes.x0, boxes.y0,     boxes.x1,
                             boxes.y1, .first = row, .count = job.count};
        if (in_place) {
            range.x0 = queries->x0 + row, range.y0 = queries->y0 + row;
            range.x1 = queries->x1 + row, range.y1 = queries->y1 + row;
        } else {
            gz_bounds(phase.backend, &job);
            if (HAS_LARGE_STACK && long_size.x < GRAZE_REAL_MAX)
                take_out_slanted(search, &phase, &job, &boxes, long_size);
        }
        gz_query_candidates(&phase, &range);
    }
}
