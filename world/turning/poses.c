#include "world/turning/poses.h"

swung_pose gz_swung_pose(body_ref body, uint32_t selector, unit left)
{
    const body_turn *turn = turn_of(body);
    const unit spent = num_scale(turn->half_angle, num_sub(unit_one(), left));
    return (swung_pose){pose_on_the_way(body, selector, left),
                        turned_by(turn->last, gz_turn_by(spent)), num_sub(turn->half_angle, spent)};
}

swung_pose gz_swung_pose_at(const swung_pose *from, unit t)
{
    const vec2 gone = vec2_scale(from->pose.motion, t);
    const unit spent = num_scale(from->half_angle, t);
    return (swung_pose){{from->pose.body, from->pose.selector, vec2_add(from->pose.at, gone),
                         vec2_sub(from->pose.motion, gone)},
                        turned_by(from->turn, gz_turn_by(spent)),
                        num_sub(from->half_angle, spent)};
}

void gz_place_given_shape(placed_shape *out, const graze_world *world, const body_group *group,
                          uint32_t shape, unit2 turn)
{
    place_shape(out, given_shape(group, shape), world->assets);
    gz_turn_shape(out, turn);
}

void gz_place_in_pose(placed_shape *out, const graze_world *world, const swung_pose *from,
                      uint32_t shape)
{
    const body_pose *pose = &from->pose;
    if (from->half_angle == 0) {
        gz_place_body_shape(out, world, pose->body.group, shape, pose->at, pose->motion);
        return;
    }
    gz_place_given_shape(out, world, pose->body.group, shape, from->turn);
    move_shape(out, pose->at);
    out->motion = pose->motion;
}

void gz_swing_in_pose(swung_shape *out, const graze_world *world, const swung_pose *from,
                      uint32_t shape)
{
    gz_place_in_pose(&out->shape, world, from, shape);
    if (from->half_angle == 0)
        gz_begin_straight(out);
    else
        gz_begin_swing(out, from->pose.at, from->half_angle);
}

bool gz_keep_first_swing(const shape_hit *swing, bool found, body_hit *best)
{
    body_hit hit;
    take_result(public_hit(swing), &hit);
    if (found && !hit_comes_before(&hit, best)) return false;
    *best = hit;
    return true;
}

bool gz_swing_poses(const graze_world *world, bool touching, const swung_pose *a,
                    const swung_pose *b, body_hit *hit)
{
    const pair_test test = {VERB_SWEEP, world->backend, touching};
    bool found = false;
    swung_shape first, second;
    EACH_SHAPE(a_shape, a->pose)
    {
        gz_swing_in_pose(&first, world, a, a_shape);
        EACH_SHAPE(b_shape, b->pose)
        {
            shape_hit swing;
            gz_swing_in_pose(&second, world, b, b_shape);
            if (!gz_swing_pair(test, &first, &second, unit_one(), &swing) ||
                !gz_keep_first_swing(&swing, found, hit))
                continue;
            hit->slot[0] = (uint8_t)slot_of(a->pose.body.group, a_shape);
            hit->slot[1] = (uint8_t)slot_of(b->pose.body.group, b_shape);
            found = true;
        }
    }
    return found;
}
