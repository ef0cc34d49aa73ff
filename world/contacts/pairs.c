#include "world/contacts/pairs.h"

#include "world/contacts/obstacles.h"

#include "world/store/placing.h"
#include "world/store/shapes.h"
#include "world/store/turns.h"
#include "world/terrain/geometry.h"

static bool has_several_shapes(const body_pose *pose)
{
    uint32_t first = first_selected(pose->body, pose->selector);
    return next_selected(pose->body.group, first, pose->selector) != NO_ROW;
}

bool gz_pose_is_convex(const graze_world *world, const body_pose *pose)
{
    const body_group *group = pose->body.group;
    uint32_t row = first_selected(pose->body, pose->selector);
    if (row == NO_ROW || has_several_shapes(pose)) return false;
    if (!kind_has(group->shapes.kind[row], KIND_HAS_ASSET)) return true;
    placed_shape shape;
    gz_place_body_shape(&shape, world, group, row, pose->at, pose->motion);
    return gz_shape_is_convex(&shape);
}

/* Replaces a hit's push by that from a whole terrain, and keeps what it says of the two shapes. */
static bool widen_push(const terrain *ground, const body_pose *pose, const body_actor *actor,
                       body_hit *hit)
{
    body_hit whole;
    if (!gz_push_pose(ground, pose, actor, &whole)) return false;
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
    other.left = 0;
    body_actor actor;
    gz_make_actor(world, &still, touching, &actor);
    widen_push(&other.base, &still, &actor, hit);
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
                              const body_pose pose[2], unit left, body_hit *hit)
{
    body_ref a = pose[0].body, b = pose[1].body;
    body_terrain platform = gz_relation_terrain(world, relation, 1, a);
    platform.only_row = b.row;
    platform.left = left;
    body_actor actor;
    gz_make_actor(world, &pose[0], relation->desc.touching, &actor);
    return relation->desc.swept ? gz_sweep_pose(&platform.base, &pose[0], &actor, hit)
                                : widen_push(&platform.base, &pose[0], &actor, hit);
}

bool gz_sweep_pair(const graze_world *world, const world_relation *relation,
                   const body_pose pose[2], unit left, bool touching, body_hit *hit)
{
    return gz_meet_bodies(world, VERB_SWEEP, &pose[0], &pose[1], touching, hit) &&
           (!relation->desc.one_way || passes_one_way(world, relation, pose, left, hit));
}

/* Replaces the hit with one of the bricks on a side by that with them all. A sweep hits only the
 * first. */
OWN_FRAME bool meet_every_brick(graze_world *world, const world_relation *relation, uint32_t side,
                                const body_pose pose[2], body_hit *hit)
{
    body_terrain bricks = gz_relation_terrain(world, relation, side, pose[!side].body);
    gz_cover_group(world, bricks.group, (placing){bricks.selector, true});
    body_actor actor;
    gz_make_actor(world, &pose[!side], relation->desc.touching, &actor);
    if (side == 0) gz_flip_hit(hit);
    bool hits = relation->desc.swept ? gz_sweep_pose(&bricks.base, &pose[!side], &actor, hit) &&
                                           graze_body_row(hit->cell) == pose[side].body.row
                                     : widen_push(&bricks.base, &pose[!side], &actor, hit);
    if (side == 0) gz_flip_hit(hit);
    return hits;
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
        if (body_swings(world, relation, 0, a) || body_swings(world, relation, 1, b))
            return world->turning->meet_bodies(world, relation, a, b, hit) &&
                   (!desc->one_way || passes_one_way(world, relation, pose, unit_one(), hit));
        bool seamless = desc->first_hit_only && !desc->one_way && is_seamless(world, relation, 1);
        return gz_sweep_pair(world, relation, pose, unit_one(), desc->touching, hit) &&
               (!seamless || meet_every_brick(world, relation, 1, pose, hit));
    }

    if (!gz_meet_bodies(world, VERB_CONTACT, &pose[0], &pose[1], desc->touching, hit)) return false;
    if (desc->one_way) return passes_one_way(world, relation, pose, unit_one(), hit);
    uint32_t side = is_seamless(world, relation, 1);
    return !is_seamless(world, relation, side) ||
           meet_every_brick(world, relation, side, pose, hit);
}
