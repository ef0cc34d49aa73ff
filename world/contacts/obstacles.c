#include "world/contacts/obstacles.h"

#include "kernels/verbs/bounds.h"
#include "soa/grid/walk.h"
#include "world/store/shapes.h"
#include "world/terrain/geometry.h"

/* The lowest shapes from `from` on, of those that a grid has given so far, in ascending order. */
typedef struct lowest_shapes {
    uint32_t from, count;
    bool has_more;
    uint32_t shape[BATCH > 1 ? 128 : 8];
} lowest_shapes;

static void keep_if_low(void *context, uint32_t shape)
{
    lowest_shapes *lowest = context;
    if (shape < lowest->from) return;
    if (lowest->count == sizeof lowest->shape / sizeof *lowest->shape) {
        lowest->has_more = true;
        if (shape > lowest->shape[lowest->count - 1]) return;
        lowest->count--;
    }
    uint32_t at = lowest->count++;
    for (; at > 0 && lowest->shape[at - 1] > shape; at--) lowest->shape[at] = lowest->shape[at - 1];
    lowest->shape[at] = shape;
}

/* A grid's own order depends on the backend and the cell size, and would decide a terrain's ties.
 */
void gz_visit_way_in_order(const body_group *group, box2 box, vec2 motion, shape_visitor *visit,
                           void *context)
{
    lowest_shapes lowest;
    for (lowest.from = 0;; lowest.from = lowest.shape[lowest.count - 1] + 1) {
        lowest.count = 0, lowest.has_more = false;
        gz_visit_way(group, box, motion, keep_if_low, &lowest);
        for (uint32_t k = 0; k < lowest.count; k++) visit(context, lowest.shape[k]);
        if (!lowest.has_more) return;
    }
}

typedef struct way_visit {
    const graze_grid *grid;
    shape_visitor *visit;
    void *context;
} way_visit;

static void visit_by_index(void *context, const uint32_t *places, uint32_t count)
{
    const way_visit *way = context;
    for (uint32_t k = 0; k < count; k++)
        way->visit(way->context, entry_index(way->grid, places[k]));
}

void gz_visit_way(const body_group *group, box2 box, vec2 motion, shape_visitor *visit,
                  void *context)
{
    placed_shape moving = placed_box(box);
    moving.motion = motion;
    extent region = extent_of(gz_padded_bounds(&moving, true));
    way_visit way = {group->grid, visit, context};
    gz_walk_region(&(grid_walk){group->grid, visit_by_index, &way, best_backend(), true, 0},
                   &region);
}

box2 gz_pose_bounds(const graze_world *world, const body_pose *pose)
{
    box2 bounds = box2_empty();
    const body_group *group = pose->body.group;
    for (uint32_t row = first_selected(pose->body, pose->selector); row != NO_ROW;
         row = next_selected(group, row, pose->selector)) {
        placed_shape shape;
        gz_place_body_shape(&shape, world, group, row, pose->at, vec2_zero());
        bounds = box2_union(bounds, gz_shape_bounds(&shape));
    }
    return bounds;
}

typedef struct body_listing {
    const body_terrain *bodies;
    terrain_search *search;
} body_listing;

static void offer_shape(const body_listing *listing, uint32_t shape)
{
    const body_terrain *bodies = listing->bodies;
    if (listing->search->until < 0) return;
    body_ref body = {bodies->group, owner_of(bodies->group, shape)};
    graze_body handle = handle_of(body);
    terrain_obstacle obstacle = {.source = (uint32_t)(handle >> 32),
                                 .index = (uint32_t)handle,
                                 .type = GRAZE_OBSTACLE_BODY,
                                 .one_way = bodies->one_way,
                                 .droppable = bodies->droppable};
    gz_place_body_shape(&obstacle.shape, bodies->world, body.group, shape, position_of(body),
                        pose_on_the_way(body, 0, bodies->elapsed).motion);
    listing->search->visit(listing->search, &obstacle);
}

static void offer_if_met(void *context, uint32_t shape)
{
    const body_listing *listing = context;
    const body_terrain *bodies = listing->bodies;
    body_ref body = {bodies->group, owner_of(bodies->group, shape)};
    if (is_selected(body.group, shape, bodies->selector) && body_is_present(body) &&
        layers_let_meet(bodies->asker, body, bodies->either_mask))
        offer_shape(listing, shape);
}

static void list_bodies(const terrain *self, terrain_search *search)
{
    const body_terrain *bodies = (const body_terrain *)self;
    body_listing listing = {bodies, search};
    if (bodies->only_row == NO_ROW) {
        gz_visit_way_in_order(bodies->group, search->region, search->motion, offer_if_met,
                              &listing);
        return;
    }
    for (uint32_t shape = selected_from(bodies->group, bodies->only_row, bodies->selector);
         shape != NO_ROW; shape = next_selected(bodies->group, shape, bodies->selector))
        offer_shape(&listing, shape);
}

body_terrain gz_one_body_terrain(const graze_world *world, body_ref body, uint32_t selector)
{
    return (body_terrain){.base = {.list = list_bodies, .moves = !body.group->is_static},
                          .world = world,
                          .group = body.group,
                          .selector = selector,
                          .only_row = body.row};
}

body_terrain gz_relation_terrain(const graze_world *world, const world_relation *relation,
                                 uint32_t side, body_ref asker)
{
    const graze_relationship_desc *desc = &relation->desc;
    body_ref any = {&world->groups[side ? desc->second : desc->first], NO_ROW};
    body_terrain bodies =
        gz_one_body_terrain(world, any, side ? desc->second_slots : desc->first_slots);
    bodies.asker = asker;
    bodies.one_way = side ? desc->one_way : GRAZE_NO_DIRECTION;
    bodies.droppable = desc->droppable;
    bodies.either_mask = desc->either_mask;
    return bodies;
}

void gz_make_actor(const graze_world *world, const body_pose *pose, bool touching,
                   body_actor *actor)
{
    const body_group *group = pose->body.group;
    graze_shape *shapes = group->actor_shapes ? group->actor_shapes : &actor->only_shape;
    uint32_t count = 0;
    for (uint32_t row = first_selected(pose->body, pose->selector); row != NO_ROW;
         row = next_selected(group, row, pose->selector))
        shapes[count++] = gz_stored_shape(group, row, vec2_zero());
    actor->base = (terrain_actor){.shapes = shapes,
                                  .assets = world->assets,
                                  .shape_count = count,
                                  .position = pose->at,
                                  .motion = pose->motion,
                                  .touching = touching,
                                  .drop_through = group->drop_through[pose->body.row] != 0,
                                  .y_down = world->up == GRAZE_MINUS_Y};
}

void gz_take_terrain_hit(const terrain_hit *from, body_hit *hit)
{
    *hit = (body_hit){0};
    take_result(public_hit(&from->at), hit);
    hit->cell = from->obstacle.index;
}

bool gz_push_actor(const terrain *ground, const body_actor *actor, body_hit *hit)
{
    terrain_push push;
    if (!gz_terrain_push(ground, &actor->base, &push)) return false;
    gz_take_terrain_hit(&push.deepest, hit);
    hit->normal = normal_from_units(push.direction);
    hit->depth = num_clean(push.depth);
    hit->free_at = push.position;
    hit->surfaces[0] = hit->normal;
    hit->surface_count = (uint8_t)greater(push.normal_count, 1);
    for (uint32_t k = 0; k < push.normal_count; k++)
        hit->surfaces[k] = normal_from_units(push.normals[k]);
    return true;
}

bool gz_sweep_actor(const terrain *ground, const body_actor *actor, body_hit *hit)
{
    terrain_hit first;
    if (!gz_terrain_sweep(ground, &actor->base, &first)) return false;
    gz_take_terrain_hit(&first, hit);
    return true;
}
