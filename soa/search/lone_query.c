/* One query, which walks the grid and tests what it finds a pair at a time. */
#include "kernels/support/sort_pairs.h"
#include "kernels/verbs/bounds.h"
#include "soa/grid/aloof.h"
#include "soa/grid/walk.h"
#include "soa/search/slanted.h"

typedef struct lone_query {
    grid_search *search;
    placed_shape shape;
    box2 bounds;
} lone_query;

static bool lone_query_hits(const lone_query *query, uint32_t shape)
{
    const grid_search *search = query->search;
    box2 other = box_table_splat(search->grid->boxes, shape);
    /* A view of the screen holds most of what it meets well within it. */
    if (query->shape.kind == GRAZE_BOX && search->test.verb == VERB_OVERLAP &&
        vec2_below(query->bounds.min, other.min, false) &&
        vec2_below(other.max, query->bounds.max, false))
        return true;

    placed_shape held;
    shape_hit unused;
    place_held(&held, search->grid, shape);
    bool picks = search->test.verb == VERB_CONTAINS;
    return gz_test_pair(search->test, picks ? &held : &query->shape, picks ? &query->shape : &held,
                        &unused);
}

LONG_KERNEL void take_shapes_as(const lone_query *query, const uint32_t *shapes, uint32_t count,
                                bool needs_test)
{
    grid_search *search = query->search;
    search->candidates += count;
    for (uint32_t k = 0; k < count; k++) {
        if (!layers_meet(search->a, 0, search->b, shapes[k], search->either_mask) ||
            (needs_test && !lone_query_hits(query, shapes[k])))
            continue;
        if (search->sorted)
            gz_keep_lowest_pair(search->out, 0, shapes[k]);
        else
            append_pair(search->out, 0, shapes[k]);
    }
}

static void take_shapes(void *context, const uint32_t *shapes, uint32_t count)
{
    const lone_query *query = context;
    take_shapes_as(query, shapes, count, query->search->needs_test);
}

/* For a point that is well inside boxes. */
static void take_as_hits(void *context, const uint32_t *shapes, uint32_t count)
{
    take_shapes_as(context, shapes, count, false);
}

static bool query_may_meet(void *context, const aloof_crowd *crowd)
{
    const grid_search *search = ((const lone_query *)context)->search;
    return may_meet_crowd(search->a, 0, crowd, search->either_mask, search->specks_meet);
}

void gz_search_for_one(grid_search *search)
{
    lone_query query;
    if (search->a->active && !search->a->active[0]) return;
    query.search = search;
    place_row(&query.shape, search->a, 0);
    query.bounds = gz_padded_bounds(&query.shape, search->test.verb == VERB_SWEEP);
    const bool picks_boxes = search->test.verb == VERB_CONTAINS &&
                             query.shape.kind == GRAZE_POINT && search->grid->boxes_are_shapes;
    const grid_walk walk = {search->grid,
                            take_shapes,
                            &query,
                            search->test.backend,
                            search->bounds_touch,
                            END_OF_TIME,
                            .visit_sure = picks_boxes ? take_as_hits : NULL,
                            .may_meet = query_may_meet};
    moving_box spine;
    if (HAS_LARGE_STACK && search->needs_test &&
        is_long_query(query.bounds, gz_size_of_long_query(search)) &&
        gz_find_spine(&query.shape, search->test.verb == VERB_SWEEP, query.bounds, &spine)) {
        const extent start = extent_of(spine.box);
        gz_walk_path(&walk, &start, spine.motion.x, spine.motion.y);
        return;
    }
    const extent region = extent_of(query.bounds);
    gz_walk_region(&walk, &region);
}
