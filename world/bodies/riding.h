/* Standing on floors, and being carried by those that move. */
#ifndef GRAZE_WORLD_RIDING_H
#define GRAZE_WORLD_RIDING_H

#include "world/bodies/meet.h"

static inline vec2 vector_of_direction(uint32_t facing)
{
    num length = facing == GRAZE_NO_DIRECTION ? 0 : facing % 2 ? GRAZE_REAL(1) : GRAZE_REAL(-1);
    return facing <= GRAZE_MINUS_X ? (vec2){length, 0} : (vec2){0, length};
}

static inline num upward_part(const graze_world *world, vec2 a)
{
    return vec2_towards(a, vector_of_direction(world->up));
}

static inline bool is_floor(const graze_world *world, vec2 normal)
{
    return world->up && upward_part(world, normal) >= world->floor_cosine;
}

static inline bool is_grounded(body_ref body)
{
    return body.group->flags[body.row] & BODY_GROUNDED;
}

/* `ground` is 0 for a map. */
static inline void land_on(body_ref body, graze_body ground)
{
    if (body.group->is_static) return;
    body.group->flags[body.row] |= BODY_GROUNDED | BODY_LANDED;
    body.group->ground[body.row] = ground;
}

static inline void leave_ground(body_ref body)
{
    body.group->flags[body.row] &= (uint8_t) ~(BODY_GROUNDED | BODY_LANDED);
    body.group->ground[body.row] = 0;
}

/* Whether it stands on a body that is still there. */
bool gz_find_ground(const graze_world *world, body_ref body, body_ref *ground);

/* Whether it stands on that one, and is not jumping off. */
bool gz_is_riding(const graze_world *world, body_ref body, body_ref platform);

/* Whether a pose lies on a floor of another, within the rounding of the motion that brought it. */
bool gz_rests_on(const graze_world *world, body_pose probe, body_pose below);

/* As a step begins, and as it ends. */
void gz_carry_riders(graze_world *world);
void gz_review_ground(graze_world *world);

/* A length that is lost in the rounding of a move by `motion` near `place`. */
num gz_slack(vec2 place, vec2 motion);

#endif
