#include "world/bodies/riding.h"

#include "world/bodies/obstacles.h"

/* A taller stack is carried as if this far down it stood on the ground. It also ends any loop. */
enum { TALLEST_STACK = 16 };

num gz_slack(vec2 place, vec2 motion)
{
    num size = num_add(num_abs(motion.x), num_abs(motion.y));
    num reach = num_add(num_max(num_abs(place.x), num_abs(place.y)), size);
    num angle_error = num_times(size, GRAZE_REAL(1.0 / 65536));
    return num_add(num_add(num_tolerance(size), num_rounding(reach)), angle_error);
}

bool gz_find_ground(const graze_world *world, body_ref body, body_ref *ground)
{
    return is_grounded(body) &&
           gz_find_body(world, body.group->ground[body.row], ground) == GRAZE_OK &&
           body_is_present(*ground);
}

static bool jumps_off(const graze_world *world, body_ref body, body_ref ground)
{
    num rise = upward_part(world, body_velocity(body));
    return rise > 0 && rise > upward_part(world, body_velocity(ground));
}

bool gz_is_riding(const graze_world *world, body_ref body, body_ref platform)
{
    return is_grounded(body) && body.group->ground[body.row] == handle_of(platform) &&
           !jumps_off(world, body, platform);
}

static bool awaits_carrying(const graze_world *world, body_ref body, body_ref *ground)
{
    return !(body.group->flags[body.row] & BODY_CARRIED) && gz_find_ground(world, body, ground) &&
           !jumps_off(world, body, *ground);
}

/* Sideways, a rider adds its ground's motion to its own. Ground that rises pushes it by the
 * relationship's response; ground that sinks takes it along, unless it already falls as fast. */
static vec2 carry_for(const graze_world *world, vec2 own_motion, vec2 ground_motion)
{
    num rise = upward_part(world, ground_motion);
    bool follows_down = rise < 0 && upward_part(world, own_motion) > rise;
    if (follows_down) return ground_motion;
    return vec2_sub(ground_motion, vec2_times(vector_of_direction(world->up), rise));
}

/* From the bottom of the stack up, since what carries a body may be carried too. */
static vec2 carry_of_stack(const graze_world *world, body_ref top)
{
    body_ref stack[TALLEST_STACK] = {top};
    uint32_t height = 1;
    while (height < TALLEST_STACK && awaits_carrying(world, stack[height - 1], &stack[height]))
        height++;
    vec2 carry = vec2_zero();
    while (--height)
        carry = carry_for(world, motion_of(stack[height - 1]),
                          vec2_add(motion_of(stack[height]), carry));
    return carry;
}

static void for_each_grounded(graze_world *world, void (*visit)(graze_world *world, body_ref body))
{
    for (uint32_t k = 0; world->up && k < world->group_count; k++) {
        body_group *group = &world->groups[k];
        for (uint32_t row = 0; !group->is_static && row < group->counts.rows; row++)
            if (group->flags[row] & BODY_GROUNDED) visit(world, (body_ref){group, row});
    }
}

/* Every carry is found before any is made. It waits in the columns of placed motion. */
static void plan_carry(graze_world *world, body_ref body)
{
    vec2 carry = carry_of_stack(world, body);
    if (!body_is_present(body) || !reals_are_finite(carry.x, carry.y)) carry = vec2_zero();
    body.group->placed.dx[body.row] = carry.x, body.group->placed.dy[body.row] = carry.y;
    world->history_is_chained = false;
}

static void make_carry(graze_world *world, body_ref body)
{
    vec2 carry = {body.group->placed.dx[body.row], body.group->placed.dy[body.row]};
    put_body_at(world, body, vec2_add(position_of(body), carry));
}

void gz_carry_riders(graze_world *world)
{
    for_each_grounded(world, plan_carry);
    for_each_grounded(world, make_carry);
}

bool gz_rests_on(const graze_world *world, body_pose probe, body_pose below)
{
    box2 bounds = gz_pose_bounds(world, &probe);
    num slack = gz_slack(vec2_max(vec2_abs(bounds.min), vec2_abs(bounds.max)), probe.motion);
    vec2 lift = vec2_times(vector_of_direction(world->up), num_times(slack, GRAZE_REAL(4)));
    probe.at = vec2_add(probe.at, lift);
    probe.motion = vec2_times(lift, GRAZE_REAL(-3));
    below.motion = vec2_zero();

    body_hit hit;
    shape_test test = {world->assets, world->assets, VERB_SWEEP, false};
    return gz_meet_poses(&test, &probe, &below, &hit) && !hit.started_inside &&
           is_floor(world, hit.normal);
}

/* A body that lies flush on its ground overlaps nothing, and has not left it. */
static bool still_rests(const graze_world *world, body_ref body)
{
    body_ref ground;
    return gz_find_ground(world, body, &ground) &&
           gz_rests_on(world, pose_now(body, 0), pose_now(ground, 0));
}

static void review_ground(graze_world *world, body_ref body)
{
    if (!(body.group->flags[body.row] & BODY_LANDED) && !still_rests(world, body))
        leave_ground(body);
}

void gz_review_ground(graze_world *world) { for_each_grounded(world, review_ground); }
