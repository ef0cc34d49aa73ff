/* Queries by hand. A grid knows shapes and not bodies, so where those differ, a body answers
 * through just one of its shapes: the one that is hit first. */
#include "graze/queries.h"

#include "kernels/shape/layers.h"
#include "kernels/shape/views.h"
#include "kernels/support/sort_pairs.h"
#include "kernels/verbs/bounds.h"
#include "soa/casts/casts.h"
#include "world/contacts/obstacles.h"
#include "world/contacts/pairs.h"
#include "world/events/events.h"
#include "world/store/placing.h"
#include "world/store/shapes.h"

typedef struct hand_query {
    body_group *group;
    uint32_t selector, ignored_row;
    const graze_shapes *shapes;
    graze_options options;
    const graze_world *world;
    test_verb verb;
} hand_query;

static graze_status begin_query(hand_query *query, graze_world *world, const graze_targets *targets,
                                const graze_shapes *shapes, const graze_options *options)
{
    graze_options given;
    body_ref ignored = {0};
    if (!targets) return GRAZE_NULL_POINTER;
    if (!RESERVED_IS_ZERO(targets)) return GRAZE_BAD_VALUE;
    TRY(gz_find_group(world, targets->group, &query->group));
    if (targets->ignored) TRY(gz_find_body(world, targets->ignored, &ignored));
    TRY(gz_check_shapes(shapes));
    TRY(gz_resolve_options(options, &given));

    query->selector = targets->slots;
    query->ignored_row = ignored.group == query->group ? ignored.row : NO_ROW;
    query->shapes = shapes;
    query->options = (graze_options){.backend = given.backend,
                                     .touching = given.touching,
                                     .sorted = true,
                                     .either_mask = given.either_mask};
    query->world = world, query->verb = VERB_SWEEP;
    gz_grid_group(world, query->group, (placing){targets->slots, false});
    return GRAZE_OK;
}

static bool grid_can_answer(const hand_query *query)
{
    return rows_are_bodies(query->group, query->selector) && query->ignored_row == NO_ROW;
}

static bool is_target(const hand_query *query, uint32_t shape)
{
    return is_selected(query->group, shape, query->selector) &&
           owner_of(query->group, shape) != query->ignored_row;
}

static bool answers_for_body(const hand_query *query, const placed_shape *asking, uint32_t shape)
{
    body_ref body = {query->group, owner_of(query->group, shape)};
    body_pose pose = {body, query->selector, position_of(body), vec2_zero()};
    body_hit hit;
    return gz_meet_shape_and_pose(query->world, query->verb, query->options.touching, asking, &pose,
                                  &hit) &&
           hit.slot[1] == slot_of(body.group, shape);
}

/* One row of a query, on its visit to the grid. */
typedef struct region_visit {
    const hand_query *query;
    graze_pairs *out;
    uint32_t row;
    placed_shape shape;
} region_visit;

static void try_shape(void *context, uint32_t shape)
{
    const region_visit *visit = context;
    const hand_query *query = visit->query;
    uint32_t body = owner_of(query->group, shape);
    graze_shapes bodies = {.layer = query->group->layer, .mask = query->group->mask};
    if (is_target(query, shape) &&
        layers_meet(query->shapes, visit->row, &bodies, body, query->options.either_mask) &&
        answers_for_body(query, &visit->shape, shape))
        gz_keep_lowest_pair(visit->out, visit->row, body);
}

OWN_FRAME graze_status visit_for_each_shape(const hand_query *query, graze_pairs *out)
{
    const graze_shapes *shapes = query->shapes;
    out->count = 0, out->total = 0;
    for (uint32_t row = 0; row < shapes->count; row++) {
        if (shapes->active && !shapes->active[row]) continue;
        region_visit visit = {.query = query, .out = out, .row = row};
        place_row(&visit.shape, shapes, row);
        gz_visit_way(query->group, gz_padded_bounds(&visit.shape, false), vec2_zero(), try_shape,
                     &visit);
    }
    gz_sort_pairs(out, NULL);
    return STATUS_OF_OUTPUT(out);
}

static graze_status query_to_pairs(test_verb verb, graze_world *world, const graze_targets *targets,
                                   const graze_shapes *shapes, const graze_options *options,
                                   graze_pairs *out)
{
    hand_query query;
    TRY(check_found_pairs(out));
    TRY(begin_query(&query, world, targets, shapes, options));
    query.verb = verb;
    if (!grid_can_answer(&query)) return visit_for_each_shape(&query, out);
    return (verb == VERB_CONTAINS ? graze_grid_pick : graze_grid_query)(query.group->grid, shapes,
                                                                        &query.options, out);
}

graze_status graze_world_query(graze_world *world, const graze_targets *targets,
                               const graze_shapes *shapes, const graze_options *options,
                               graze_pairs *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_world_query(world, targets, shapes, options, out));
    return query_to_pairs(VERB_OVERLAP, world, targets, shapes, options, out);
}

graze_status graze_world_pick(graze_world *world, const graze_targets *targets,
                              const graze_shapes *shapes, const graze_options *options,
                              graze_pairs *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_world_pick(world, targets, shapes, options, out));
    return query_to_pairs(VERB_CONTAINS, world, targets, shapes, options, out);
}

static bool cast_may_hit_body(const void *context, uint32_t cast, uint32_t shape)
{
    const hand_query *query = context;
    if (!is_target(query, shape)) return false;
    if (next_shape(query->group, owner_of(query->group, shape)) == NO_ROW) return true;
    placed_shape asking;
    place_row(&asking, query->shapes, cast);
    return answers_for_body(query, &asking, shape);
}

static graze_status cast_to_hits(bool all, graze_world *world, const graze_targets *targets,
                                 const graze_shapes *shapes, const graze_options *options,
                                 graze_hits *out)
{
    hand_query query;
    TRY(begin_query(&query, world, targets, shapes, options));
    cast_request request = {query.group->grid, shapes, NULL, &query.options, NULL, &query};
    if (!grid_can_answer(&query)) request.filter = cast_may_hit_body;
    graze_status status = all ? gz_cast_all(&request, out) : gz_cast_first(&request, out);
    if (status != GRAZE_OK && status != GRAZE_FULL) return status;
    for (uint32_t k = 0; out->b && k < out->count; k++)
        out->b[k] = owner_of(query.group, out->b[k]);
    return status;
}

graze_status graze_world_cast(graze_world *world, const graze_targets *targets,
                              const graze_shapes *shapes, const graze_options *options,
                              graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_world_cast(world, targets, shapes, options, out));
    return cast_to_hits(false, world, targets, shapes, options, out);
}

graze_status graze_world_cast_all(graze_world *world, const graze_targets *targets,
                                  const graze_shapes *shapes, const graze_options *options,
                                  graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_world_cast_all(world, targets, shapes, options, out));
    return cast_to_hits(true, world, targets, shapes, options, out);
}

graze_status graze_body_contact(graze_world *world, graze_body a, uint32_t a_slots, graze_body b,
                                uint32_t b_slots, const graze_options *options, graze_event *hit)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_contact(world, a, a_slots, b, b_slots, options, hit));
    body_ref first, second;
    graze_options resolved;
    TRY(gz_find_body(world, a, &first));
    TRY(gz_find_body(world, b, &second));
    TRY(gz_resolve_options(options, &resolved));
    if (!hit) return GRAZE_NULL_POINTER;

    body_pose poses[2] = {pose_now(first, a_slots), pose_now(second, b_slots)};
    body_hit met;
    *hit = (graze_event){0};
    if (gz_meet_bodies(world, VERB_CONTACT, &poses[0], &poses[1], resolved.touching, &met))
        gz_describe_hit(first, second, &met, hit);
    return GRAZE_OK;
}
