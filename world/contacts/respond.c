/* Two bodies that may both move are parted pair by pair. A body is pushed out of all its walls at
 * once, so that it does not matter how they are cut up. */
#include "world/contacts/respond.h"

#include "kernels/support/sort_pairs.h"
#include "world/mover/mover.h"
#include "world/store/ground.h"
#include "world/terrain/centre.h"
#include "world/terrain/geometry.h"

void gz_meet_surface(const graze_world *world, const response_rule *rule, body_ref a, body_ref b,
                     vec2 normal)
{
    if (rule->rebound != 0) {
        vec2 first = body_velocity(a), second = body_velocity(b);
        bounce_apart(rule, normal, &first, &second);
        if (rule->share[0] != 0) put_velocity(a, first);
        if (rule->share[1] != 0) put_velocity(b, second);
    }
    if (rule->share[0] != 0 && is_floor(world, normal)) land_on(a, handle_of(b));
    if (rule->share[1] != 0 && is_floor(world, vec2_neg(normal))) land_on(b, handle_of(a));
}

OWN_FRAME vec2 clip_to_walls(graze_world *world, const body_pose *pose, vec2 move)
{
    body_actor actor;
    gz_make_actor(world, pose, false, &actor);

    vec2 strayed = vec2_sub(vec2_add(pose->at, move), last_position_of(pose->body));
    if (began_clear(pose->body) && vec2_length(strayed) < gz_actor_extent(&actor.base).inner_radius)
        return move;
    body_walls walls = walls_of(world, pose->body, pose->selector, WALLS_OF_PUSHES, NULL);
    gz_gather_walls(&walls);
    actor.base.platformer = walls.options.slopes;
    return vec2_scale(move, gz_centre_range(&walls.base, &actor.base, move));
}

vec2 gz_shove_within_walls(graze_world *world, body_ref body, uint32_t selector, vec2 at, vec2 move)
{
    if (vec2_is_zero(move) || !gz_group_has_walls(world, body.group)) return move;
    return clip_to_walls(world, &(body_pose){body, selector, at, vec2_zero()}, move);
}

static void part_bodies(graze_world *world, const world_relation *relation, const body_ref body[2],
                        const body_hit *hit)
{
    const response_rule rule = rule_for_pair(relation, body[0], body[1]);
    vec2 move[2] = {vec2_zero(), vec2_zero()};
    share_out(&rule, vec2_times(hit->normal, hit->depth), &move[0], &move[1]);
    for (uint32_t side = 0; side < 2; side++) {
        if (rule.share[side] == 0) continue;
        vec2 at = position_of(body[side]);
        put_body_at(
            world, body[side],
            vec2_add(at, gz_shove_within_walls(world, body[side], selector_on_side(relation, side),
                                               at, move[side])));
    }
    for (uint32_t k = 0; k <= hit->has_two_surfaces; k++)
        gz_meet_surface(world, &rule, body[0], body[1],
                        hit->has_two_surfaces ? hit->surfaces[k] : hit->normal);
}

void gz_bounce_off_wall(const graze_world *world, const response_rule *rule, body_ref body,
                        const terrain_hit *wall, deflection *velocity)
{
    if (rule->rebound == 0) return;
    if (velocity->count == 0 || !vec2_is_zero(vec2_sub(velocity->velocity, body_velocity(body)))) {
        velocity->ride = vec2_zero();
        begin_deflection(velocity, body_velocity(body));
    }
    body_ref other = body_of_wall(world, wall);
    terrain_hit surface = {.at.normal = wall->at.normal,
                           .motion =
                               other.group ? surface_velocity(world, other, body) : vec2_zero()};
    /* A lift raises its rider and does not throw it. */
    num rise = upward_part(world, surface.motion);
    if (rise > 0 && elasticity_of(rule) == 0 && is_floor(world, normal_from_units(wall->at.normal)))
        surface.motion = vec2_step(surface.motion, direction_vector(world->up), num_neg(rise));
    gz_touch_surface(velocity, &surface, elasticity_of(rule));
    if (gz_deflect(velocity, &(stance){.stands = false}))
        put_velocity(body, velocity->velocity);
    else
        velocity->count = 0;
}

/* One body's response to a wall. */
typedef struct wall_response {
    body_walls walls;
    body_actor actor;
    body_ref partner; /* its group is NULL for a map */
    unit2 normal;     /* of the hit with that, or 0 */
    const later_pairs *later;
    terrain_push push;
} wall_response;

static void note_other_wall(void *context, const terrain_obstacle *obstacle)
{
    wall_response *response = context;
    if (obstacle->name.type != GRAZE_OBSTACLE_BODY ||
        obstacle->name.index != (uint32_t)handle_of(response->partner))
        response->push.support_count = 0;
}

/* The pair's own push is that from all the walls, if it is shallow and leads into no other. */
static bool own_push_serves(wall_response *response, const body_hit *hit)
{
    const body_walls *walls = &response->walls;
    const world_relation *relation = walls->own;
    uint32_t side = !moved_side(relation);
    body_pose other = pose_now(response->partner, selector_on_side(relation, side));
    terrain_actor actor = response->actor.base;
    num onward = num_max(vec2_project(vec2_sub(actor.motion, other.motion), response->normal), 0);
    num inner_radius = gz_actor_extent(&actor).inner_radius;
    num limit = walls->options.push_limit > 0 ? walls->options.push_limit : GRAZE_RANGE;
    if (relation->desc.one_way || has_swung(other.body) ||
        is_seamless(walls->world, relation, side) || hit->depth > limit ||
        num_add(hit->depth, onward) >= inner_radius || !gz_pose_is_convex(walls->world, &other))
        return false;
    terrain_push *push = &response->push;
    graze_body handle = handle_of(response->partner);
    push->push = vec2_times(side ? hit->normal : vec2_neg(hit->normal), hit->depth);
    push->position = actor.position = vec2_add(actor.position, push->push);
    push->crushed = false, push->support_count = 1;
    push->supports[0] =
        (terrain_hit){.at.normal = response->normal,
                      .name = {(uint32_t)handle, (uint32_t)(handle >> 32),
                               .layer = (uint16_t)(relation - walls->world->relations),
                               .type = GRAZE_OBSTACLE_BODY}};
    actor.motion = vec2_add(actor.motion, push->push);
    gz_terrain_overlap(&walls->base, &actor, note_other_wall, response);
    return push->support_count &&
           (vec2_length(actor.motion) < inner_radius ||
            gz_centre_may_go(&walls->base, &response->actor.base, push->position));
}

/* The game may go on moving a body that is crushed, but not into a solid. */
static bool push_from_walls(wall_response *response)
{
    const terrain *walls = &response->walls.base;
    terrain_actor *actor = &response->actor.base;
    if (!gz_terrain_push(walls, actor, &response->push)) return false;
    if (!response->push.crushed || gz_has_leapt(actor)) return true;
    vec2 wanted = actor->position;
    actor->position = last_position_of(response->walls.body);
    unit range = gz_centre_range(walls, actor, actor->motion);
    actor->motion = vec2_scale(actor->motion, range);
    actor->position = range == unit_one() ? wanted : vec2_add(actor->position, actor->motion);
    if (range < unit_one() && !gz_terrain_push(walls, actor, &response->push))
        response->push.position = actor->position;
    return true;
}

static bool has_floor_support(const graze_world *world, const terrain_push *push)
{
    for (uint32_t k = 0; k < push->support_count; k++)
        if (is_floor(world, normal_from_units(push->supports[k].at.normal))) return true;
    return false;
}

static bool is_held_up(const graze_world *world, const terrain_push *push)
{
    return !push->crushed && upward_part(world, push->push) > 0;
}

/* Notes what bears it where the push has left it, or snaps it down to something. */
OWN_FRAME void find_footing(wall_response *response)
{
    const body_walls *walls = &response->walls;
    terrain_push *push = &response->push;
    terrain_actor *actor = &response->actor.base;
    terrain_hit floor;
    actor->position = push->position;
    if (has_floor_support(walls->world, push)) {
        floor =
            push->supports[!is_floor(walls->world, normal_from_units(push->supports[0].at.normal))];
        if (walls->relation_count > 1 || !walls->first_map)
            gz_terrain_floor(&walls->base, actor, &walls->options, &floor);
    } else if (!is_held_up(walls->world, push) ||
               !gz_terrain_floor(&walls->base, actor, &walls->options, &floor)) {
        if (push->crushed || !gz_snap_body(walls, actor, &floor)) return;
        push->position = actor->position;
        push->support_count = lesser(push->support_count, 1);
        push->supports[push->support_count++] = floor;
        response->later = NULL;
    }
    land_on(walls->body, body_in_name(&floor.name));
}

static bool is_own_surface(const wall_response *response, const terrain_hit *support)
{
    return vec2_project(support->at.normal, response->normal) > unit_from_num(GRAZE_REAL(0.99));
}

/* Whether a surface belongs to a pair that is still to have its response and its events. */
static bool waits_its_turn(const wall_response *response, const terrain_hit *support)
{
    const graze_world *world = response->walls.world;
    const world_relation *own = response->walls.own, *owner = relation_of_wall(world, support);
    const later_pairs *later = response->later;
    if (!later || response->push.crushed || is_own_surface(response, support)) return false;
    if (owner != own) return owner > own && !owner->member;
    uint32_t side = moved_side(own), body = response->walls.body.row,
             wall = graze_body_row(support->name.index);
    return response->partner.group && !is_seamless(world, own, !side) &&
           gz_pairs_hold(later->a, later->b, later->count, side ? wall : body, side ? body : wall);
}

/* The body is left in the walls whose turn is still to come. They then push it to the same place.
 */
static void make_push(wall_response *response)
{
    graze_world *world = response->walls.world;
    const terrain_push *push = &response->push;
    body_ref body = response->walls.body;
    vec2 end = push->position;
    uint32_t waiting = 0;
    deflection velocity = {.count = 0};
    for (const terrain_hit *support = push->supports;
         support < push->supports + push->support_count; support++) {
        const response_rule *rule =
            &(is_own_surface(response, support) ? response->walls.own
                                                : relation_of_wall(world, support))
                 ->rule;
        bool waits = waits_its_turn(response, support);
        if (!waits || elasticity_of(rule) == 0)
            gz_bounce_off_wall(world, rule, body, support, &velocity);
        if (!waits) continue;
        num least = slop_times(
            4, slop_at(box2_move(gz_actor_extent(&response->actor.base).bounds, end), 0));
        end = vec2_step(end, support->at.normal, num_neg(num_max(support->at.depth, least)));
        waiting++;
    }
    if (push->support_count && waiting < PUSH_SUPPORTS) put_body_at(world, body, end);
    note_crush(body, push->crushed);
}

OWN_FRAME void respond_to_wall(graze_world *world, const world_relation *relation,
                               const body_ref body[2], const body_hit *hit,
                               const later_pairs *later)
{
    uint32_t side = moved_side(relation);
    body_pose pose = pose_now(body[side], selector_on_side(relation, side));
    wall_response response;
    response.walls = walls_of(world, pose.body, pose.selector, WALLS_OF_PUSHES, relation);
    response.partner = body[!side], response.later = later, response.normal = vec2_zero();
    if (response.partner.group) {
        if (relation->desc.manual || !later) response.walls.only_row = response.partner.row;
        vec2 normal = side ? vec2_neg(hit->normal) : hit->normal;
        response.normal = (unit2){unit_from_num(normal.x), unit_from_num(normal.y)};
    }
    gz_gather_walls(&response.walls);
    gz_make_actor(world, &pose, relation->desc.touching, &response.actor);
    terrain_actor *actor = &response.actor.base;
    actor->is_moved = true, actor->platformer = response.walls.options.slopes;
    actor->push_limit = response.walls.options.push_limit;

    if (!(response.partner.group && own_push_serves(&response, hit)) && !push_from_walls(&response))
        response.push = (terrain_push){.position = pose.at};
    if (world->up) find_footing(&response);
    make_push(&response);
}

void gz_respond(graze_world *world, const world_relation *relation, uint32_t row, uint32_t partner,
                const body_hit *hit, const later_pairs *later)
{
    const body_ref body[2] = {{first_group(world, relation), row},
                              {second_group(world, relation), partner}};
    if (relation->desc.map && partner != SOLID_TILES) return;
    if (is_one_sided(relation))
        respond_to_wall(world, relation, body, hit, later);
    else
        part_bodies(world, relation, body, hit);
}
