#include "world/contacts/maps.h"

#include "world/contacts/obstacles.h"
#include "world/mover/mover.h"
#include "world/store/ground.h"
#include "world/store/shapes.h"
#include "world/tiles/cells.h"

/* The trigger in one cell. */
typedef struct cell_terrain {
    terrain base;
    map_terrain triggers;
    uint32_t cell;
} cell_terrain;

typedef struct cell_search {
    terrain_search base;
    terrain_search *asked;
    uint32_t cell;
} cell_search;

static void offer_if_in_cell(terrain_search *search, const terrain_obstacle *obstacle)
{
    const cell_search *within = (const cell_search *)search;
    if (obstacle->index == within->cell && within->asked->until >= 0)
        within->asked->visit(within->asked, obstacle);
}

static void list_trigger_cell(const terrain *self, terrain_search *search)
{
    const cell_terrain *one = (const cell_terrain *)self;
    const graze_tile_map *map = one->triggers.map;
    vec2 corner = {axis_edge(&map->x, (int32_t)one->cell % map->x.count),
                   axis_edge(&map->y, (int32_t)one->cell / map->x.count)};
    cell_search within = {*search, search, one->cell};
    within.base.region = (box2){corner, vec2_add(corner, (vec2){map->x.size, map->y.size})};
    within.base.motion = vec2_zero();
    within.base.visit = offer_if_in_cell;
    one->triggers.base.list(&one->triggers.base, &within.base);
}

static bool meet_terrain(const world_relation *relation, const terrain *ground,
                         const body_actor *actor, body_hit *hit)
{
    return relation->desc.swept ? gz_sweep_actor(ground, actor, hit)
                                : gz_push_actor(ground, actor, hit);
}

static bool is_rising(const graze_world *world, body_ref body)
{
    return upward_part(world, body_velocity(body)) > 0 || upward_part(world, motion_of(body)) > 0;
}

static graze_move_options move_options_of(const graze_world *world, const world_relation *relation,
                                          body_ref body)
{
    const graze_relationship_desc *desc = &relation->desc;
    bool reflects = relation->rule.rebound > GRAZE_REAL(1);
    return (graze_move_options){.mode = reflects ? GRAZE_MODE_BOUNCE : GRAZE_MODE_SLIDE,
                                .slopes = desc->slopes,
                                .up = (uint8_t)world->up,
                                .floor_cosine = world->floor_cosine,
                                .snap = is_rising(world, body) ? 0 : desc->snap,
                                .elasticity = reflects ? desc->response.elasticity : 0};
}

static void add_surface(body_hit *hit, vec2 normal)
{
    hit->surface_count = (uint8_t)lesser(hit->surface_count, GRAZE_MAX_MOVE_HITS - 1);
    hit->surfaces[hit->surface_count++] = normal;
}

/* Takes a body that is not on a floor down to one that has sloped away. That counts as a hit of no
 * depth, so that the pair lasts all the way down. */
static bool snap_to_floor(const graze_world *world, const world_relation *relation, body_ref body,
                          const terrain *ground, body_actor *actor, bool pushed, body_hit *hit)
{
    if (relation->desc.snap == 0 || !is_grounded(body) || is_rising(world, body)) return pushed;
    for (uint32_t k = 0; pushed && k < hit->surface_count; k++)
        if (is_floor(world, hit->surfaces[k])) return true;
    if (pushed) actor->base.position = hit->free_at;
    actor->base.motion = vec2_sub(actor->base.position, last_position_of(body));

    graze_move_options options = move_options_of(world, relation, body);
    terrain_hit floor;
    vec2 position;
    if (!gz_terrain_snap(ground, &actor->base, &options, &position, &floor)) return pushed;
    if (!pushed) {
        gz_take_terrain_hit(&floor, hit);
        hit->t = hit->depth = 0;
    }
    hit->free_at = position;
    add_surface(hit, normal_from_units(floor.at.normal));
    return true;
}

/* Where the mover takes a swept body, and what it meets on the way. */
static bool follow_way(const graze_world *world, const world_relation *relation, body_ref body,
                       const terrain *ground, const body_actor *actor, bool struck, body_hit *hit)
{
    graze_move_options options = move_options_of(world, relation, body);
    if (!struck && (options.snap == 0 || !is_grounded(body))) return false;
    graze_move_result way;
    gz_terrain_move(ground, &actor->base, &options, &way);
    bool stands = way.flags & GRAZE_ON_FLOOR;
    if (!struck && !stands) return false;
    if (!struck)
        *hit = (body_hit){.normal = {way.ground.nx, way.ground.ny},
                          .point = {way.ground.x, way.ground.y},
                          .t = GRAZE_REAL(1),
                          .cell = way.ground.index};

    hit->free_at = (vec2){way.x, way.y};
    hit->ends_on_floor = stands;
    if (way.hit_count == 0 || hit->started_inside) add_surface(hit, hit->normal);
    for (uint32_t k = 0; k < way.hit_count; k++)
        add_surface(hit, (vec2){way.hits[k].nx, way.hits[k].ny});
    if (stands && !(way.flags & GRAZE_HIT_FLOOR))
        add_surface(hit, (vec2){way.ground.nx, way.ground.ny});
    return true;
}

/* The slot of the body's shape that is nearest to where it hit. */
static uint8_t slot_at_hit(const graze_world *world, body_pose pose, const body_hit *hit)
{
    const body_group *group = pose.body.group;
    uint32_t selector = pose.selector, best = first_selected(pose.body, selector);
    if (best == NO_ROW) return 0;
    if (next_selected(group, best, selector) == NO_ROW) return (uint8_t)slot_of(group, best);

    wide least = wide_zero();
    pose.at = vec2_add(pose.at, vec2_times(pose.motion, hit->t));
    for (uint32_t first = best, row = best; row != NO_ROW;
         row = next_selected(group, row, selector)) {
        pose.selector = (uint32_t)1 << slot_of(group, row);
        vec2 gap = vec2_sub(box2_clamp(gz_pose_bounds(world, &pose), hit->point), hit->point);
        if (row == first || wide_lt(vec2_dot(gap, gap), least))
            best = row, least = vec2_dot(gap, gap);
    }
    return (uint8_t)slot_of(group, best);
}

static bool meet_solid_tiles(const graze_world *world, const world_relation *relation,
                             body_ref body, body_actor *actor, body_hit *hit)
{
    map_terrain solids = gz_map_terrain(relation->desc.map, 0, 0);
    actor->base.platformer = relation->desc.slopes == GRAZE_SLOPES_PLATFORMER;
    bool struck = meet_terrain(relation, &solids.base, actor, hit);
    if (!can_respond(relation)) return struck;
    if (relation->desc.swept)
        return follow_way(world, relation, body, &solids.base, actor, struck, hit);
    return snap_to_floor(world, relation, body, &solids.base, actor, struck, hit);
}

bool gz_test_map_pair(const graze_world *world, const world_relation *relation, body_ref body,
                      uint32_t partner, body_hit *hit)
{
    body_pose pose = pose_for_map(relation, body);
    body_actor actor;
    gz_make_actor(world, &pose, relation->desc.touching, &actor);
    if (actor.base.shape_count == 0) return false;
    actor.base.velocity = body_velocity(body);

    if (partner == SOLID_TILES) {
        if (!meet_solid_tiles(world, relation, body, &actor, hit)) return false;
    } else {
        cell_terrain trigger = {{.list = list_trigger_cell},
                                gz_map_terrain(relation->desc.map, UINT32_MAX, 0),
                                partner - FIRST_TRIGGER_TILE};
        if (!meet_terrain(relation, &trigger.base, &actor, hit)) return false;
    }
    hit->slot[0] = slot_at_hit(world, pose, hit);
    return true;
}
