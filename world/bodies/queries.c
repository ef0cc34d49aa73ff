/* Queries by hand. Where a group's rows are just its bodies, the grid answers in a batch; otherwise
 * each query visits the shapes on its way. */
#include "graze/queries.h"

#include "kernels/driver.h"
#include "kernels/views.h"
#include "soa/grid/layers.h"
#include "soa/sort_pairs.h"
#include "world/bodies/events.h"
#include "world/bodies/obstacles.h"
#include "world/bodies/pairs.h"
#include "world/bodies/placing.h"
#include "world/bodies/shapes.h"
#include "world/terrain/posed.h"

typedef struct hand_query hand_query;
struct hand_query {
    body_group *group;
    uint32_t selector, ignored_row;
    const graze_shapes *shapes;
    graze_options options;
    shape_test test;

    /* Gets each body that the shape in `row` hits. */
    void (*take)(hand_query *query, uint32_t body, const body_hit *hit);
    graze_pairs *pairs;
    graze_hits *hits;
    uint32_t row;
    graze_shape shape;
};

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

    query->selector = targets->shapes;
    query->ignored_row = ignored.group == query->group ? ignored.row : NO_ROW;
    query->shapes = shapes;
    query->options = (graze_options){.backend = given.backend,
                                     .touching = given.touching,
                                     .sorted = true,
                                     .either_mask = given.either_mask};
    query->test = (shape_test){shapes->assets, world->assets, VERB_SWEEP, given.touching};
    gz_grid_group(world, query->group, (placing){targets->shapes, false}, &world->options);
    return GRAZE_OK;
}

static bool grid_can_answer(const hand_query *query)
{
    return rows_are_bodies(query->group, query->selector) && query->ignored_row == NO_ROW;
}

/* A body is taken through the shape that its hit names, so just once. */
static void try_shape(void *context, uint32_t shape)
{
    hand_query *query = context;
    body_ref body = {query->group, owner_of(query->group, shape)};
    graze_shapes bodies = {.layer = body.group->layer, .mask = body.group->mask};
    if (body.row == query->ignored_row || !is_selected(body.group, shape, query->selector) ||
        !layers_meet(query->shapes, query->row, &bodies, body.row, query->options.either_mask))
        return;
    body_pose pose = {body, query->selector, position_of(body), vec2_zero()};
    body_hit hit;
    if (gz_meet_shape_and_pose(&query->test, &query->shape, &pose, &hit) &&
        hit.slot[1] == slot_of(body.group, shape))
        query->take(query, body.row, &hit);
}

static void visit_for_each_shape(hand_query *query)
{
    const graze_shapes *shapes = query->shapes;
    for (query->row = 0; query->row < shapes->count; query->row++) {
        if (shapes->active && !shapes->active[query->row]) continue;
        query->shape = gz_shape_in_row(shapes, query->row);
        if (query->test.verb != VERB_SWEEP) query->shape.dx = query->shape.dy = 0;
        gz_visit_way(query->group, gz_swept_bounds(&query->shape, shapes->assets), vec2_zero(),
                     try_shape, query);
    }
}

static void take_overlap(hand_query *query, uint32_t body, const body_hit *hit)
{
    (void)hit;
    graze_pairs *out = query->pairs;
    if (out->total++ < out->capacity) {
        out->a[out->count] = query->row, out->b[out->count++] = body;
    } else if (out->capacity) {
        if (out->total == (uint64_t)out->capacity + 1) gz_make_heap(out);
        gz_offer_to_heap(out, query->row, body);
    }
}

static graze_status query_to_pairs(test_verb verb, graze_world *world, const graze_targets *targets,
                                   const graze_shapes *shapes, const graze_options *options,
                                   graze_pairs *out)
{
    hand_query query = {.take = take_overlap, .pairs = out};
    if (!out || (out->capacity && (!out->a || !out->b))) return GRAZE_NULL_POINTER;
    TRY(begin_query(&query, world, targets, shapes, options));
    if (grid_can_answer(&query))
        return (verb == VERB_CONTAINS ? graze_grid_pick : graze_grid_query)(
            query.group->grid, shapes, &query.options, out);

    query.test.verb = verb;
    out->count = 0, out->total = 0;
    visit_for_each_shape(&query);
    gz_sort_pairs(out);
    return out->total > out->count ? GRAZE_FULL : GRAZE_OK;
}

graze_status graze_world_query(graze_world *world, const graze_targets *targets,
                               const graze_shapes *shapes, const graze_options *options,
                               graze_pairs *out)
{
    return query_to_pairs(VERB_OVERLAP, world, targets, shapes, options, out);
}

graze_status graze_world_pick(graze_world *world, const graze_targets *targets,
                              const graze_shapes *shapes, const graze_options *options,
                              graze_pairs *out)
{
    return query_to_pairs(VERB_CONTAINS, world, targets, shapes, options, out);
}

static void write_cast(const hand_query *query, uint32_t at, uint32_t body, const body_hit *hit)
{
    const graze_hits *out = query->hits;
    graze_real *const columns[] = {out->t, out->nx, out->ny, out->depth, out->x, out->y};
    const graze_real values[] = {hit->t,     hit->normal.x, hit->normal.y,
                                 hit->depth, hit->point.x,  hit->point.y};
    if (out->a) out->a[at] = query->row;
    if (out->b) out->b[at] = body;
    if (out->outcome) out->outcome[at] = hit->started_inside ? GRAZE_STARTED_INSIDE : GRAZE_HIT;
    for (int k = 0; k < HIT_COLUMNS; k++)
        if (columns[k]) columns[k][at] = values[k];
}

typedef struct first_cast {
    hand_query base;
    uint32_t row, body; /* the latest hit taken */
    num t;
} first_cast;

static void take_if_earliest(hand_query *query, uint32_t body, const body_hit *hit)
{
    first_cast *first = (first_cast *)query;
    graze_hits *out = query->hits;
    if (first->row != query->row)
        out->count += out->total++ < out->capacity;
    else if (hit->t != first->t ? hit->t > first->t : body > first->body)
        return;
    first->row = query->row, first->body = body, first->t = hit->t;
    if (out->total == out->count) write_cast(query, out->count - 1, body, hit);
}

static void shift_cast_up(const graze_hits *out, uint32_t from)
{
    graze_real *const columns[] = {out->t, out->nx, out->ny, out->depth, out->x, out->y};
    out->a[from + 1] = out->a[from], out->b[from + 1] = out->b[from];
    if (out->outcome) out->outcome[from + 1] = out->outcome[from];
    for (int k = 0; k < HIT_COLUMNS; k++)
        if (columns[k]) columns[k][from + 1] = columns[k][from];
}

static void take_in_order(hand_query *query, uint32_t body, const body_hit *hit)
{
    graze_hits *out = query->hits;
    uint32_t at = out->count;
    for (; at > 0 && out->a[at - 1] == query->row; at--) {
        if (out->t[at - 1] != hit->t ? out->t[at - 1] < hit->t : out->b[at - 1] < body) break;
        if (at < out->capacity) shift_cast_up(out, at - 1);
    }
    if (at < out->capacity) write_cast(query, at, body, hit);
    out->count += out->total++ < out->capacity;
}

static graze_status cast_one_by_one(hand_query *query)
{
    graze_hits *out = query->hits;
    out->count = 0, out->total = 0;
    visit_for_each_shape(query);
    return out->total > out->count ? GRAZE_FULL : GRAZE_OK;
}

graze_status graze_world_cast(graze_world *world, const graze_targets *targets,
                              const graze_shapes *shapes, const graze_options *options,
                              graze_hits *out)
{
    first_cast query = {.base = {.take = take_if_earliest, .hits = out}, .row = NO_ROW};
    TRY(gz_check_hits(out));
    TRY(begin_query(&query.base, world, targets, shapes, options));
    return cast_one_by_one(&query.base);
}

graze_status graze_world_cast_all(graze_world *world, const graze_targets *targets,
                                  const graze_shapes *shapes, const graze_options *options,
                                  graze_hits *out)
{
    hand_query query = {.take = take_in_order, .hits = out};
    TRY(gz_check_hits(out));
    if (out->capacity && (!out->a || !out->b || !out->t)) return GRAZE_NULL_POINTER;
    TRY(begin_query(&query, world, targets, shapes, options));
    return cast_one_by_one(&query);
}

graze_status graze_body_contact(graze_world *world, graze_body a, uint32_t a_shapes, graze_body b,
                                uint32_t b_shapes, const graze_options *options, graze_event *hit)
{
    body_ref first, second;
    graze_options resolved;
    TRY(gz_find_body(world, a, &first));
    TRY(gz_find_body(world, b, &second));
    TRY(gz_resolve_options(options, &resolved));
    if (!hit) return GRAZE_NULL_POINTER;

    body_pose poses[2] = {pose_now(first, a_shapes), pose_now(second, b_shapes)};
    body_hit met;
    *hit = (graze_event){0};
    if (gz_meet_bodies(world, VERB_CONTACT, &poses[0], &poses[1], resolved.touching, &met))
        gz_describe_hit(first, second, &met, hit);
    return GRAZE_OK;
}
