#include "world/contacts/obstacles.h"

#include "soa/grid/visit.h"
#include "world/store/ground.h"
#include "world/store/shapes.h"
#include "world/terrain/obstacle.h"

box2 gz_pose_bounds(const graze_world *world, const body_pose *pose)
{
    box2 bounds = box2_empty();
    const body_group *group = pose->body.group;
    for (uint32_t row = first_selected(pose->body, pose->selector); row != NO_ROW;
         row = next_selected(group, row, pose->selector)) {
        placed_shape shape;
        gz_place_body_shape(&shape, world, group, row, pose->at, vec2_zero());
        bounds = box2_union(bounds, shape_bounds(&shape));
    }
    return bounds;
}

typedef struct body_listing {
    const body_terrain *bodies;
    terrain_search *search;
} body_listing;

static uint8_t opposite_direction(uint8_t direction)
{
    return (uint8_t)(direction % 2 ? direction + 1 : direction - 1);
}

/* The part of the one-way rule that is not geometry. */
OWN_FRAME bool slips_through(const body_terrain *bodies, body_ref other)
{
    const graze_relationship_desc *desc = &bodies->relation->desc;
    body_ref passer = bodies->side ? bodies->asker : other,
             platform = bodies->side ? other : bodies->asker;
    if (desc->droppable && passer.group->drop_through[passer.row]) return true;
    /* A rider goes down with its platform, whatever its own velocity says. */
    if (!bodies->heeds_velocity || is_riding(bodies->world, passer, platform)) return false;
    return vec2_project(
               vec2_sub(body_velocity(passer), surface_velocity(bodies->world, platform, passer)),
               direction_vector(desc->one_way)) > 0;
}

static void offer_shape(const body_listing *listing, uint32_t shape)
{
    const body_terrain *bodies = listing->bodies;
    const world_relation *relation = bodies->relation;
    body_ref body = {bodies->group, owner_of(bodies->group, shape)};
    uint8_t one_way = relation ? relation->desc.one_way : GRAZE_NO_DIRECTION;
    if (listing->search->until < 0 || (one_way && slips_through(bodies, body))) return;
    graze_body handle = handle_of(body);
    terrain_obstacle obstacle;
    begin_obstacle(
        &obstacle,
        (obstacle_name){.index = (uint32_t)handle,
                        .generation = (uint32_t)(handle >> 32),
                        .layer = (uint16_t)(relation ? relation - bodies->world->relations : 0),
                        .type = GRAZE_OBSTACLE_BODY,
                        .slot = (uint8_t)slot_of(body.group, shape)},
        one_way && bodies->side == 0 ? opposite_direction(one_way) : one_way, false);
    obstacle.is_masonry = body.group->solid_grid;
    gz_place_body_shape(&obstacle.shape, bodies->world, body.group, shape, position_of(body),
                        vec2_scale(way_of(body), bodies->left));
    if (has_swung(body)) bodies->world->turning->aim_obstacle(bodies, &obstacle);
    gz_offer_obstacle(listing->search, &obstacle);
}

static void offer_if_met(void *context, uint32_t shape)
{
    const body_listing *listing = context;
    const body_terrain *bodies = listing->bodies;
    body_ref body = {bodies->group, owner_of(bodies->group, shape)};
    if (is_selected(body.group, shape, bodies->selector) && body_is_present(body) &&
        !is_same_body(body, bodies->asker) &&
        layers_let_meet(bodies->asker, body, bodies->relation->desc.either_mask))
        offer_shape(listing, shape);
}

/* A grid has each shape at its present turn, from which it may have strayed. */
static box2 region_to_visit(const body_group *group, box2 sought)
{
    return stray_of(group) > 0 ? box2_grow(sought, vec2_splat(stray_of(group))) : sought;
}

static void list_bodies(const terrain *self, terrain_search *search)
{
    const body_terrain *bodies = (const body_terrain *)self;
    body_listing listing = {bodies, search};
    if (bodies->only_row == NO_ROW) {
        gz_visit_way(&(shape_visit){bodies->group->grid, offer_if_met, &listing},
                     region_to_visit(bodies->group, search->region), search->motion,
                     &search->until);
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
                          .only_row = body.row,
                          .left = unit_one()};
}

body_terrain gz_relation_terrain(const graze_world *world, const world_relation *relation,
                                 uint32_t side, body_ref asker)
{
    body_ref any = {&world->groups[side ? relation->desc.second : relation->desc.first], NO_ROW};
    body_terrain bodies = gz_one_body_terrain(world, any, selector_on_side(relation, side));
    bodies.relation = relation, bodies.asker = asker;
    bodies.side = (uint8_t)side, bodies.heeds_velocity = true;
    return bodies;
}

/* The maps that a group is moved out of by the same rules are one surface. */
static const graze_tile_map *next_related_map(const map_terrain *tiles, uint32_t *cursor)
{
    const graze_world *world = tiles->owner;
    const graze_relationship_desc *own = &world->relations[tiles->layer].desc;
    while (*cursor < world->relation_count) {
        const world_relation *relation = &world->relations[(*cursor)++];
        const graze_relationship_desc *other = &relation->desc;
        if (other->map && other != own && is_live(relation) && can_respond(relation) &&
            other->first == own->first && other->first_slots == own->first_slots &&
            other->slopes == own->slopes && other->one_way == own->one_way)
            return other->map;
    }
    return NULL;
}

map_terrain gz_relation_map(const graze_world *world, const world_relation *relation)
{
    const graze_relationship_desc *desc = &relation->desc;
    map_terrain tiles = gz_map_terrain(desc->map, 0, (uint32_t)(relation - world->relations));
    tiles.next_layer = next_related_map, tiles.owner = world;
    tiles.one_way = desc->one_way, tiles.droppable = desc->droppable;
    tiles.step_up = desc->step_up;
    tiles.standard_slopes = desc->slopes == GRAZE_SLOPES_STANDARD;
    return tiles;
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
                                  .up = (uint8_t)world->up};
}

void gz_take_terrain_hit(const body_pose *pose, const terrain_hit *from, body_hit *hit)
{
    take_result(public_hit(&from->at), hit);
    uint32_t shape = first_selected(pose->body, pose->selector);
    for (uint32_t k = 0; k < from->shape && shape != NO_ROW; k++)
        shape = next_selected(pose->body.group, shape, pose->selector);
    hit->slot[0] = (uint8_t)(shape == NO_ROW ? 0 : slot_of(pose->body.group, shape));
    hit->slot[1] = from->name.slot;
    hit->cell = from->name.index;
}

bool gz_push_pose(const terrain *ground, const body_pose *pose, const body_actor *actor,
                  body_hit *hit)
{
    terrain_push push;
    if (!gz_terrain_push(ground, &actor->base, &push)) return false;
    gz_take_terrain_hit(pose, &push.deepest, hit);
    hit->normal = normal_from_units(push.direction);
    hit->depth = num_clean(push.depth);
    hit->has_two_surfaces = push.support_count == 2;
    for (uint32_t k = 0; k < push.support_count; k++)
        hit->surfaces[k] = normal_from_units(push.supports[k].at.normal);
    return true;
}

bool gz_sweep_pose(const terrain *ground, const body_pose *pose, const body_actor *actor,
                   body_hit *hit)
{
    terrain_hit first;
    if (!gz_terrain_sweep(ground, &actor->base, &first)) return false;
    gz_take_terrain_hit(pose, &first, hit);
    return true;
}
