#include "world/contacts/maps.h"

#include "world/mover/mover.h"
#include "world/store/ground.h"

#include "world/tiles/cells.h"

/* A partner as a terrain: the solid tiles of a map, or the trigger in one cell. */
typedef struct partner_terrain {
    terrain base;
    map_terrain map;
    uint32_t cell;
} partner_terrain;

/* gcc 16 would inline this on a guess, at calls to other terrains, and then warn of the cast. */
static NEVER_INLINE void list_trigger_cell(const terrain *self, terrain_search *search)
{
    const partner_terrain *one = (const partner_terrain *)self;
    gz_list_cell(&one->map, one->cell, search);
}

OWN_FRAME void list_all_layers(const map_terrain *own, terrain_search *search)
{
    map_terrain layer = *own;
    for (layer_walk on = first_layer(own); on.map; walk_layers(own, &on)) {
        layer.map = on.map;
        if (on.cursor) layer.layer = (uint16_t)(on.cursor - 1);
        layer.base.list(&layer.base, search);
    }
}

/* A body meets only this map, but the seams and slopes beside its tiles may lie in others. */
static void list_solid_tiles(const terrain *self, terrain_search *search)
{
    const map_terrain *own = &((const partner_terrain *)self)->map;
    if (search->is_aside)
        list_all_layers(own, search);
    else
        own->base.list(&own->base, search);
}

typedef struct trigger_search {
    terrain_search base;
    partner_visitor *visit;
    void *context;
    uint32_t last;
} trigger_search;

static void visit_trigger(terrain_search *search, const terrain_obstacle *obstacle)
{
    trigger_search *triggers = (trigger_search *)search;
    uint32_t partner = FIRST_TRIGGER_TILE + obstacle->name.index;
    if (partner != triggers->last) triggers->visit(triggers->context, partner);
    triggers->last = partner;
}

void gz_visit_triggers(const graze_world *world, const world_relation *relation,
                       const body_pose *pose, partner_visitor *visit, void *context)
{
    static const terrain_actor nobody = {0};
    if (!relation->desc.events || !(relation->desc.map->all_traits & TRAIT_TRIGGER)) return;
    trigger_search search = {{.region = gz_pose_bounds(world, pose),
                              .motion = relation->desc.swept ? pose->motion : vec2_zero(),
                              .until = unit_one(),
                              .actor = &nobody,
                              .visit = visit_trigger},
                             visit,
                             context,
                             SOLID_TILES};
    map_terrain triggers = gz_map_terrain(relation->desc.map, UINT32_MAX, 0);
    if (!box2_is_valid(search.base.region)) return;
    if (body_swings(world, relation, 0, pose->body))
        search.base.region = box2_grow(search.base.region, vec2_splat(stray_of(pose->body.group)));
    triggers.base.list(&triggers.base, &search.base);
}

static bool may_snap(const graze_world *world, body_ref body)
{
    return is_grounded(body) && upward_part(world, body_velocity(body)) <= 0 &&
           upward_part(world, motion_of(body)) <= 0;
}

bool gz_snap_body(const body_walls *walls, terrain_actor *actor, terrain_hit *floor)
{
    if (!follows_floors(&walls->options) || !may_snap(walls->world, walls->body)) return false;
    actor->motion = vec2_sub(actor->position, last_position_of(walls->body));
    return gz_terrain_snap(&walls->base, actor, &walls->options, &actor->position, floor);
}

/* A snap counts as a hit of no depth, so that the pair lasts all the way down. */
OWN_FRAME bool meet_by_snap(graze_world *world, const world_relation *relation,
                            const body_pose *pose, body_actor *actor, body_hit *hit)
{
    body_walls walls = walls_of(world, pose->body, pose->selector, WALLS_OF_PUSHES, relation);
    gz_gather_walls(&walls);
    terrain_hit floor;
    actor->base.position = position_of(pose->body);
    if (!gz_snap_body(&walls, &actor->base, &floor)) return false;
    const world_relation *owner = relation_of_wall(world, &floor);
    if (owner != relation && keeps_to_floors(&owner->desc)) return false;
    if (!hit) return true;
    gz_take_terrain_hit(pose, &floor, hit);
    if (owner != relation)
        hit->cell = map_cell_at(relation->desc.map, floor.at.point), hit->slot[1] = 0;
    hit->t = relation->desc.swept ? GRAZE_REAL(1) : 0;
    return true;
}

static bool meet_terrain(const graze_world *world, const world_relation *relation,
                         const terrain *ground, const body_pose *pose, const body_actor *actor,
                         body_hit *hit)
{
    body_hit spare;
    if (body_swings(world, relation, 0, pose->body))
        return world->turning->meet_tiles(world, relation, pose->body, ground, hit ? hit : &spare);
    if (relation->desc.swept) return gz_sweep_pose(ground, pose, actor, hit ? hit : &spare);
    return hit ? gz_push_pose(ground, pose, actor, hit)
               : gz_terrain_overlap(ground, &actor->base, NULL, NULL);
}

bool gz_test_map_pair(graze_world *world, const world_relation *relation, body_ref body,
                      uint32_t partner, body_hit *hit)
{
    const graze_relationship_desc *desc = &relation->desc;
    body_pose pose = pose_for_map(relation, body);
    body_actor actor;
    gz_make_actor(world, &pose, desc->touching, &actor);
    if (actor.base.shape_count == 0 || !reals_are_finite(pose.motion.x, pose.motion.y))
        return false;
    partner_terrain tiles = {
        {.list = partner == SOLID_TILES ? list_solid_tiles : list_trigger_cell},
        partner == SOLID_TILES ? gz_relation_map(world, relation)
                               : gz_map_terrain(desc->map, UINT32_MAX, 0),
        partner - FIRST_TRIGGER_TILE};
    tiles.map.velocity = body_velocity(body);
    if (partner != SOLID_TILES)
        return meet_terrain(world, relation, &tiles.base, &pose, &actor, hit);

    actor.base.platformer = desc->slopes == GRAZE_SLOPES_PLATFORMER;
    return meet_terrain(world, relation, &tiles.base, &pose, &actor, hit) ||
           (keeps_to_floors(desc) && may_snap(world, body) &&
            meet_by_snap(world, relation, &pose, &actor, hit));
}
