#include "world/turning/surfaces.h"

#include "kernels/verbs/distance.h"
#include "world/store/ground.h"
#include "world/turning/poses.h"

/* The rest of a step is stretched over the whole, and its rounding with it, so it must not be too
 * short. */
#define LATEST_MEETING (UNIT_ONE / 16 * 15)

/* The gap between two poses where they begin, or less than 0 for their depth; and the move of the
 * first that makes them just touch. */
typedef struct pose_gap {
    num gap;
    vec2 move;
} pose_gap;

static pose_gap gap_of_shapes(uint8_t backend, const placed_shape *a, const placed_shape *b)
{
    const shape_gap apart = gz_measure_pair(backend, a, b, GRAZE_REAL_MAX);
    if (!apart.found) return (pose_gap){.gap = GRAZE_REAL_MAX};
    shape_hit hit;
    if (apart.distance > 0 || !gz_test_pair((pair_test){VERB_CONTACT, backend, false}, a, b, &hit))
        return (pose_gap){apart.distance, vec2_sub(apart.on_b, apart.on_a)};
    return (pose_gap){num_neg(hit.depth), vec2_along(hit.normal, hit.depth)};
}

OWN_FRAME pose_gap gap_of_poses(const graze_world *world, const swung_pose *a, const swung_pose *b)
{
    pose_gap least = {.gap = GRAZE_REAL_MAX};
    placed_shape first, second;
    EACH_SHAPE(a_shape, a->pose)
    {
        gz_place_in_pose(&first, world, a, a_shape);
        EACH_SHAPE(b_shape, b->pose)
        {
            gz_place_in_pose(&second, world, b, b_shape);
            const pose_gap gap = gap_of_shapes(world->backend, &first, &second);
            if (gap.gap < least.gap) least = gap;
        }
    }
    return least;
}

/* The point of a body that goes round with a wall: its feet if it stands on that. Otherwise it is
 * its middle, which stays on the same side of the wall at any angle. */
static vec2 anchor_of(const graze_world *world, const body_pose *pose, body_ref wall)
{
    const box2 bounds = gz_pose_bounds(world, pose);
    if (!box2_is_valid(bounds)) return pose->at;
    const vec2 half = vec2_half(box2_size(bounds)), middle = vec2_add(bounds.min, half);
    if (pose->body.group->ground[pose->body.row] != handle_of(wall)) return middle;
    return vec2_sub(middle,
                    vec2_times(vector_of_direction(world->up), num_abs(upward_part(world, half))));
}

static vec2 motion_of_anchor(const graze_world *world, const swung_pose *wall,
                             const body_pose *other)
{
    const vec2 arm = vec2_sub(anchor_of(world, other, wall->pose.body), wall->pose.at);
    return vec2_add(wall->pose.motion, chord_of_turn(arm, gz_turn_by(wall->half_angle)));
}

/* The other does not turn with the wall, so a corner of it would begin a little in or off the wall
 * at its new turn. This takes that up. */
static vec2 fitted_motion(const graze_world *world, const swung_pose *wall, const swung_pose *other,
                          bool touches)
{
    const vec2 motion = motion_of_anchor(world, wall, &other->pose);
    swung_pose start = straight_pose(wall->pose);
    start.pose.at = vec2_sub(position_of(wall->pose.body), motion);
    const pose_gap apart = gap_of_poses(world, other, &start);
    return touches || apart.gap < 0 ? vec2_add(motion, apart.move) : motion;
}

static vec2 motion_through_hit(const graze_world *world, const swung_pose *wall,
                               const swung_pose *other, unit hit_time)
{
    const unit t = num_min(hit_time, LATEST_MEETING), rest = num_sub(unit_one(), t);
    const swung_pose wall_then = gz_swung_pose_at(wall, t), other_then = gz_swung_pose_at(other, t);
    const vec2 motion = fitted_motion(world, &wall_then, &other_then, t == hit_time);
    return (vec2){unit_ratio(motion.x, rest), unit_ratio(motion.y, rest)};
}

/* A rider may have been turned along with its platform, and was on it at its last turn. */
static num gap_at_start(const graze_world *world, const body_pose *other, const swung_pose *wall,
                        unit left)
{
    swung_pose start = straight_pose(*other);
    if (has_swung(other->body)) start = gz_swung_pose(other->body, other->selector, left);
    start.pose = *other;
    return gap_of_poses(world, &start, wall).gap;
}

/* Over the share `left` of the step, in which the other goes on by its own motion. */
static vec2 motion_near(const graze_world *world, body_ref wall, uint32_t selector, unit left,
                        const body_pose *other)
{
    const swung_pose swung = gz_swung_pose(wall, selector, left), body = straight_pose(*other);
    const num gap = gap_at_start(world, other, &swung, left);
    const num slop = slop_times(
        4, slop_at(gz_pose_bounds(world, other), rough_length(vec2_sub(other->at, swung.pose.at))));
    if (gap < num_neg(slop)) return motion_of_anchor(world, &swung, other);
    if (gap <= slop) return fitted_motion(world, &swung, &body, true);

    body_hit hit;
    if (gz_swing_poses(world, false, &swung, &body, &hit))
        return motion_through_hit(world, &swung, &body, unit_from_num(hit.t));
    /* They do not meet. The turn may be made at once, unless that would put it in the way. */
    if (!gz_meet_poses(world, VERB_SWEEP, false, other, &swung.pose, &hit))
        return swung.pose.motion;
    return fitted_motion(world, &swung, &body, false);
}

/* Only the mover heeds no velocity. It takes the default shapes on from where they now are. */
void gz_aim_obstacle(const body_terrain *walls, terrain_obstacle *obstacle)
{
    if (!walls->relation || walls->left == 0) return;
    const body_ref asker = walls->asker, wall = body_named(walls->world, obstacle->name.index);
    body_pose pose = {asker, 0, position_of(asker), vec2_zero()};
    if (walls->heeds_velocity)
        pose = pose_on_the_way(asker, selector_on_side(walls->relation, !walls->side), walls->left);
    obstacle->shape.motion = motion_near(walls->world, wall, walls->selector, walls->left, &pose);
}

vec2 gz_motion_under(const graze_world *world, body_ref ground, body_ref rider)
{
    const body_pose pose = pose_on_the_way(rider, 0, unit_one());
    return motion_near(world, ground, 0, unit_one(), &pose);
}

vec2 gz_velocity_near(const graze_world *world, body_ref wall, body_ref other)
{
    const body_pose pose = pose_now(other, 0);
    const vec2 arm = vec2_sub(anchor_of(world, &pose, wall), position_of(wall));
    return vec2_add(body_velocity(wall), vec2_times(left_of(arm), turn_of(wall)->spin));
}
