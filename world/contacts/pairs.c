#include "world/contacts/pairs.h"

#include "world/contacts/obstacles.h"
#include "world/store/ground.h"
#include "world/store/placing.h"
#include "world/store/shapes.h"

static bool has_several_shapes(const body_pose *pose)
{
    uint32_t first = first_selected(pose->body, pose->selector);
    return next_selected(pose->body.group, first, pose->selector) != NO_ROW;
}

/* Replaces a hit's push by that from a whole terrain, and keeps what it says of the two shapes. */
static bool widen_push(const terrain *ground, const body_actor *actor, body_hit *hit)
{
    body_hit whole;
    if (!gz_push_actor(ground, actor, &whole)) return false;
    whole.slot[0] = hit->slot[0], whole.slot[1] = hit->slot[1];
    whole.point = hit->point, whole.overlap = hit->overlap;
    whole.started_inside = hit->started_inside;
    *hit = whole;
    return true;
}

OWN_FRAME void clear_every_shape(const graze_world *world, const body_pose *a, const body_pose *b,
                                 bool touching, body_hit *hit)
{
    /* A terrain has b where it is now, so a is put as far from there as it is from the pose. */
    vec2 shift = vec2_sub(position_of(b->body), b->at);
    body_pose still = {a->body, a->selector, vec2_add(a->at, shift), vec2_zero()};
    body_terrain other = gz_one_body_terrain(world, b->body, b->selector);
    other.elapsed = GRAZE_REAL(1);
    body_actor actor;
    gz_make_actor(world, &still, touching, &actor);
    if (widen_push(&other.base, &actor, hit)) hit->free_at = vec2_sub(hit->free_at, shift);
}

bool gz_meet_bodies(const graze_world *world, test_verb verb, const body_pose *a,
                    const body_pose *b, bool touching, body_hit *hit)
{
    if (!gz_meet_poses(world, verb, touching, a, b, hit)) return false;
    if (hit->depth > 0 && (has_several_shapes(a) || has_several_shapes(b)))
        clear_every_shape(world, a, b, touching, hit);
    return true;
}

/* For a pair that hits as solids: whether it passes the one-way rule, and with what push. */
OWN_FRAME bool passes_one_way(const graze_world *world, const world_relation *relation,
                              const body_pose pose[2], num elapsed, body_hit *hit)
{
    body_ref a = pose[0].body, b = pose[1].body;
    body_terrain platform = gz_relation_terrain(world, relation, 1, a);
    platform.only_row = b.row;
    platform.elapsed = elapsed;
    body_actor actor;
    gz_make_actor(world, &pose[0], relation->desc.touching, &actor);
    /* A rider goes down with its platform, whatever its own velocity says. */
    if (!is_riding(world, a, b)) actor.base.velocity = vec2_sub(body_velocity(a), body_velocity(b));
    if (!relation->desc.swept) return widen_push(&platform.base, &actor, hit);

    uint8_t a_slot = hit->slot[0], b_slot = hit->slot[1];
    if (!gz_sweep_actor(&platform.base, &actor, hit)) return false;
    hit->slot[0] = a_slot, hit->slot[1] = b_slot;
    return true;
}

bool gz_sweep_pair(const graze_world *world, const world_relation *relation,
                   const body_pose pose[2], num elapsed, bool touching, body_hit *hit)
{
    return gz_meet_bodies(world, VERB_SWEEP, &pose[0], &pose[1], touching, hit) &&
           (!relation->desc.one_way || passes_one_way(world, relation, pose, elapsed, hit));
}

/* The push from all the bricks on one side, where `hit` is that from one of them. */
OWN_FRAME bool clear_every_brick(graze_world *world, const world_relation *relation, uint32_t side,
                                 const body_pose pose[2], body_hit *hit)
{
    body_terrain bricks = gz_relation_terrain(world, relation, side, pose[!side].body);
    gz_keep_grid(world, bricks.group, (placing){bricks.selector, false});
    body_actor actor;
    gz_make_actor(world, &pose[!side], relation->desc.touching, &actor);
    if (side == 0) gz_flip_hit(hit);
    bool pushed = widen_push(&bricks.base, &actor, hit);
    if (side == 0) gz_flip_hit(hit);
    return pushed;
}

bool gz_test_related(graze_world *world, const world_relation *relation, uint32_t row,
                     uint32_t partner, body_hit *hit)
{
    const graze_relationship_desc *desc = &relation->desc;
    body_ref a = {first_group(world, relation), row}, b = {second_group(world, relation), partner};
    if (!b.group) return gz_test_map_pair(world, relation, a, partner, hit);

    body_pose pose[2] = {pose_now(a, desc->first_slots), pose_now(b, desc->second_slots)};
    if (desc->swept) {
        pose[0].at = last_position_of(a), pose[1].at = last_position_of(b);
        return gz_sweep_pair(world, relation, pose, 0, desc->touching, hit);
    }
    if (!gz_meet_bodies(world, VERB_CONTACT, &pose[0], &pose[1], desc->touching, hit)) return false;
    if (desc->one_way) return passes_one_way(world, relation, pose, 0, hit);
    uint32_t side = is_seamless(world, relation, 1);
    return !is_seamless(world, relation, side) ||
           clear_every_brick(world, relation, side, pose, hit);
}

static void bounce_bodies(const response_rule *rule, body_ref a, body_ref b, vec2 normal)
{
    if (rule->rebound == 0) return;
    vec2 first = body_velocity(a), second = b.group ? body_velocity(b) : vec2_zero();
    bounce_apart(rule, normal, &first, &second);
    if (rule->share[0] != 0) put_velocity(a, first);
    if (rule->share[1] != 0 && b.group) put_velocity(b, second);
}

void gz_meet_surface(const graze_world *world, const response_rule *rule, body_ref a, body_ref b,
                     vec2 normal)
{
    bounce_bodies(rule, a, b, normal);
    if (rule->share[0] != 0 && is_floor(world, normal)) land_on(a, b.group ? handle_of(b) : 0);
    if (rule->share[1] != 0 && b.group && is_floor(world, vec2_neg(normal)))
        land_on(b, handle_of(a));
}

void gz_respond(graze_world *world, const world_relation *relation, uint32_t row, uint32_t partner,
                const body_hit *hit)
{
    const response_rule *rule = &relation->rule;
    body_ref a = {first_group(world, relation), row}, b = {second_group(world, relation), partner};
    if (relation->desc.map && partner != SOLID_TILES) return;

    vec2 at[2] = {position_of(a), b.group ? position_of(b) : vec2_zero()};
    if (hit->surface_count && rule->share[!hit->freed_side] == 0)
        at[hit->freed_side] = hit->free_at;
    else
        share_out(rule, vec2_times(hit->normal, hit->depth), &at[0], &at[1]);
    if (rule->share[0] != 0) put_body_at(world, a, at[0]);
    if (rule->share[1] != 0 && b.group) put_body_at(world, b, at[1]);

    if (relation->desc.swept) {
        for (uint32_t k = 0; k < hit->surface_count; k++)
            bounce_bodies(rule, a, b, hit->surfaces[k]);
        if (world->up && hit->ends_on_floor) land_on(a, 0);
        return;
    }
    if (hit->surface_count == 0) gz_meet_surface(world, rule, a, b, hit->normal);
    for (uint32_t k = 0; k < hit->surface_count; k++)
        gz_meet_surface(world, rule, a, b, hit->surfaces[k]);
}
