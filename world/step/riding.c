#include "world/step/riding.h"

#include "world/contacts/obstacles.h"
#include "world/store/scratch.h"

/* A taller stack is carried as if this far down it stood on the ground. It also ends any loop. */
enum { TALLEST_STACK = 16 };

static bool awaits_carrying(const graze_world *world, body_ref body, body_ref *ground)
{
    return !(body.group->flags[body.row] & BODY_CARRIED) && find_ground_body(world, body, ground) &&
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

static vec2 motion_under(const graze_world *world, body_ref ground, body_ref rider)
{
    return has_swung(ground) ? world->turning->motion_under(world, ground, rider)
                             : motion_of(ground);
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
                          vec2_add(motion_under(world, stack[height], stack[height - 1]), carry));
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

/* Every carry is found before any is made.  */
static void plan_carry(graze_world *world, body_ref body)
{
    vec2 carry = carry_of_stack(world, body);
    if (!body_is_present(body) || !reals_are_finite(carry.x, carry.y)) carry = vec2_zero();
    claim_group_scratch(world, body.group, SCRATCH_CARRIES);
    rider_carries(body.group).x[body.row] = carry.x,
    rider_carries(body.group).y[body.row] = carry.y;
}

static void make_carry(graze_world *world, body_ref body)
{
    vec2 carry = vec2_load(rider_carries(body.group).x, rider_carries(body.group).y, body.row);
    if (!vec2_is_zero(carry)) put_body_at(world, body, vec2_add(position_of(body), carry));
}

void gz_carry_riders(graze_world *world)
{
    for_each_grounded(world, plan_carry);
    for_each_grounded(world, make_carry);
}

/* Whether a pose lies on a floor of another, within the rounding of the motion that brought it. */
static bool rests_on(const graze_world *world, body_pose probe, body_pose below)
{
    box2 bounds = gz_pose_bounds(world, &probe);
    num slack = response_slop(vec2_max(vec2_abs(bounds.min), vec2_abs(bounds.max)), probe.motion);
    vec2 lift = vec2_times(vector_of_direction(world->up), num_times(slack, GRAZE_REAL(4)));
    probe.at = vec2_add(probe.at, lift);
    probe.motion = vec2_times(lift, GRAZE_REAL(-3));
    below.motion = vec2_zero();

    body_hit hit;
    return gz_meet_poses(world, VERB_SWEEP, false, &probe, &below, &hit) && !hit.started_inside &&
           is_floor(world, hit.normal);
}

/* A body that lies flush on its ground overlaps nothing, and has not left it. */
static bool still_rests(const graze_world *world, body_ref body)
{
    body_ref ground;
    return find_ground_body(world, body, &ground) &&
           rests_on(world, pose_now(body, 0), pose_now(ground, 0));
}

static void review_ground(graze_world *world, body_ref body)
{
    if (!(body.group->flags[body.row] & BODY_LANDED) && !still_rests(world, body))
        leave_ground(body);
}

void gz_review_ground(graze_world *world) { for_each_grounded(world, review_ground); }
