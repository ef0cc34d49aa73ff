/* Queries by hand. A grid knows shapes and not bodies, so where those differ, a body answers
 * through just one of its shapes: the one that is hit first. */
#include "graze/queries.h"

#include "kernels/shape/layers.h"
#include "kernels/shape/views.h"
#include "kernels/support/sort_pairs.h"
#include "kernels/verbs/bounds.h"
#include "kernels/verbs/driver.h"
#include "soa/casts/casts.h"
#include "soa/grid/visit.h"
#include "soa/nearest/nearest.h"
#include "world/contacts/pairs.h"
#include "world/events/events.h"
#include "world/store/placing.h"
#include "world/store/shapes.h"

/* A batch with a shape for every so many bodies repays a new grid. */
enum { BODIES_A_SHAPE = 8 };

typedef struct hand_query {
    body_group *group;
    uint32_t selector, ignored_row;
    const graze_shapes *shapes;
    graze_options options;
    const graze_world *world;
    test_verb verb;
    bool in_batches; /* the grid is searched, and not visited shape by shape */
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
    query->ignored_row = targets->ignored && ignored.group == query->group ? ignored.row : NO_ROW;
    query->shapes = shapes;
    query->options = (graze_options){.backend = given.backend,
                                     .touching = given.touching,
                                     .sorted = true,
                                     .either_mask = given.either_mask};
    query->world = world, query->verb = VERB_SWEEP;
    body_group *group = query->group;
    placing wanted = {targets->slots, false};
    if (shapes->count > 1 && shapes->count >= group->counts.rows / BODIES_A_SHAPE &&
        !grid_is_exact(group, wanted.selector))
        gz_grid_group(world, group, wanted);
    query->in_batches = shapes->count > 1 && grid_is_exact(group, wanted.selector);
    gz_cover_group(world, group, wanted);
    return GRAZE_OK;
}

static bool grid_can_answer(const hand_query *query)
{
    return query->in_batches && rows_are_bodies(query->group, query->selector) &&
           query->ignored_row == NO_ROW;
}

static bool is_target(const hand_query *query, uint32_t shape)
{
    return is_selected(query->group, shape, query->selector) &&
           owner_of(query->group, shape) != query->ignored_row;
}

/* Whether it is the shape through which its body is hit. */
static bool answers_for_body(const hand_query *query, const placed_shape *asking, uint32_t shape,
                             body_hit *hit)
{
    body_ref body = {query->group, owner_of(query->group, shape)};
    body_pose pose = {body, query->selector, position_of(body), vec2_zero()};
    return gz_meet_shape_and_pose(query->world, query->verb, query->options.touching, asking, &pose,
                                  hit) &&
           hit->slot[1] == slot_of(body.group, shape);
}

/* One row of a query, on its visit to the grid. Embed it first. */
typedef struct row_visit {
    const hand_query *query;
    uint32_t row;
    placed_shape shape;
} row_visit;

static bool begin_row(row_visit *visit, uint32_t row)
{
    const graze_shapes *shapes = visit->query->shapes;
    visit->row = row;
    place_row(&visit->shape, shapes, row);
    return !shapes->active || shapes->active[row];
}

KERNEL bool row_sees(const hand_query *query, uint32_t row, uint32_t shape)
{
    body_ref body = {query->group, owner_of(query->group, shape)};
    const graze_shapes *shapes = query->shapes;
    return is_target(query, shape) && body_is_present(body) &&
           layer_bits_meet(bits_or_all(shapes->layer, row), bits_or_all(shapes->mask, row),
                           body.group->layer[body.row], body.group->mask[body.row],
                           query->options.either_mask);
}

static bool row_hits(const row_visit *visit, uint32_t shape, body_hit *hit)
{
    return row_sees(visit->query, visit->row, shape) &&
           answers_for_body(visit->query, &visit->shape, shape, hit);
}

typedef struct region_visit {
    row_visit base;
    graze_pairs *out;
} region_visit;

static void try_shape(void *context, uint32_t shape)
{
    const region_visit *visit = context;
    body_hit hit;
    if (row_hits(&visit->base, shape, &hit))
        gz_keep_lowest_pair(visit->out, visit->base.row, owner_of(visit->base.query->group, shape));
}

OWN_FRAME graze_status visit_for_each_shape(const hand_query *query, graze_pairs *out)
{
    region_visit visit = {{.query = query}, out};
    out->count = 0, out->total = 0;
    for (uint32_t row = 0; row < query->shapes->count; row++)
        if (begin_row(&visit.base, row))
            gz_visit_region(&(shape_visit){query->group->grid, try_shape, &visit},
                            gz_padded_bounds(&visit.base.shape, false));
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
    body_hit hit;
    return answers_for_body(query, &asking, shape, &hit);
}

/* The earliest hits of one cast, in order, as times and shapes. */
typedef struct cast_visit {
    row_visit base;
    bool all;
    unit until;
    graze_real *t;
    uint32_t *shape;
    uint32_t count, room;
    uint64_t found;
} cast_visit;

static void try_target(void *context, uint32_t shape)
{
    cast_visit *cast = context;
    body_hit hit;
    if (!row_hits(&cast->base, shape, &hit)) return;
    cast->found++;
    uint32_t at = cast->count;
    for (; at > 0 &&
           (cast->t[at - 1] != hit.t ? cast->t[at - 1] > hit.t : cast->shape[at - 1] > shape);
         at--)
        if (at < cast->room) cast->t[at] = cast->t[at - 1], cast->shape[at] = cast->shape[at - 1];
    if (at < cast->room) cast->t[at] = hit.t, cast->shape[at] = shape;
    cast->count = lesser(cast->count + 1, cast->room);
    if (!cast->all) cast->until = unit_from_num(cast->t[0]);
}

static void append_cast_hits(const cast_visit *cast, graze_hits *out)
{
    const hand_query *query = cast->base.query;
    out->total += cast->all ? cast->found - cast->count : 0;
    for (uint32_t k = 0; k < cast->count; k++) {
        uint32_t shape = cast->shape[k];
        body_ref body = {query->group, owner_of(query->group, shape)};
        placed_shape target;
        gz_place_body_shape(&target, query->world, body.group, shape, position_of(body),
                            vec2_zero());
        graze_hit hit =
            published_test((pair_test){VERB_SWEEP, query->options.backend, query->options.touching},
                           &cast->base.shape, &target);
        append_hit(out, cast->base.row, shape, &hit);
    }
}

OWN_FRAME graze_status cast_each_shape(const hand_query *query, bool all, graze_hits *out)
{
    TRY(check_hits(out));
    if (all && out->capacity && (!out->a || !out->b || !out->t)) return GRAZE_NULL_POINTER;
    out->count = 0, out->total = 0;
    graze_real t;
    uint32_t shape;
    for (uint32_t row = 0; row < query->shapes->count; row++) {
        cast_visit cast = {{.query = query}, all,
                           unit_one(),       &t,
                           &shape,           .room = all ? out->capacity - out->count : 1};
        if (all && cast.room) cast.t = out->t + out->count, cast.shape = out->b + out->count;
        if (!begin_row(&cast.base, row)) continue;
        gz_visit_path(&(shape_visit){query->group->grid, try_target, &cast},
                      gz_padded_bounds(&cast.base.shape, false), cast.base.shape.motion,
                      &cast.until);
        append_cast_hits(&cast, out);
    }
    return STATUS_OF_OUTPUT(out);
}

static graze_status cast_to_hits(bool all, graze_world *world, const graze_targets *targets,
                                 const graze_shapes *shapes, const graze_options *options,
                                 graze_hits *out)
{
    hand_query query;
    TRY(begin_query(&query, world, targets, shapes, options));
    cast_request request = {query.group->grid, shapes, NULL, &query.options, NULL, &query};
    if (!grid_can_answer(&query)) request.filter = cast_may_hit_body;
    graze_status status = !query.in_batches ? cast_each_shape(&query, all, out)
                          : all             ? gz_cast_all(&request, out)
                                            : gz_cast_first(&request, out);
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

static uint32_t body_seen_by(const void *context, uint32_t row, uint32_t shape)
{
    const hand_query *query = context;
    return row_sees(query, row, shape) ? owner_of(query->group, shape) : NO_NEIGHBOUR;
}

static void place_target(const void *context, uint32_t shape, placed_shape *out)
{
    const hand_query *query = context;
    body_ref body = {query->group, owner_of(query->group, shape)};
    gz_place_body_shape(out, query->world, body.group, shape, position_of(body), vec2_zero());
}

graze_status graze_world_nearest(graze_world *world, const graze_targets *targets,
                                 const graze_shapes *shapes, uint32_t k, graze_real within,
                                 const graze_options *options, graze_gaps *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_world_nearest(world, targets, shapes, k, within, options, out));
    hand_query query;
    nearest_request request = {.shapes = shapes, .k = k, .within = within};
    TRY(gz_check_nearest(&request, out));
    TRY(begin_query(&query, world, targets, shapes, options));
    const shape_keeper bodies = {body_seen_by, place_target, &query,
                                 query.group->counts.extra_rows != 0};
    request.grid = query.group->grid, request.keeper = grid_can_answer(&query) ? NULL : &bodies;
    request.backend = query.options.backend, request.either_mask = query.options.either_mask;
    return gz_find_nearest(&request, out);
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
