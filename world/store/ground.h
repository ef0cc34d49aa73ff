/* Which way is up, and what each body stands on. */
#ifndef GRAZE_STORE_GROUND_H
#define GRAZE_STORE_GROUND_H

#include "world/store/turns.h"

static inline vec2 vector_of_direction(uint32_t facing)
{
    num length = facing == GRAZE_NO_DIRECTION ? 0 : facing % 2 ? GRAZE_REAL(1) : GRAZE_REAL(-1);
    return facing == GRAZE_PLUS_X || facing == GRAZE_MINUS_X ? (vec2){length, 0}
                                                             : (vec2){0, length};
}

static inline num upward_part(const graze_world *world, vec2 a)
{
    return wide_to_num(vec2_dot(a, vector_of_direction(world->up)));
}

static inline bool is_floor(const graze_world *world, vec2 normal)
{
    return world->up && upward_part(world, normal) >= world->floor_cosine;
}

/* Whether a relation takes a grounded body down slopes or ledges. */
static inline bool keeps_to_floors(const graze_relationship_desc *desc)
{
    return desc->snap > 0 || desc->step_up > 0;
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
static inline bool find_ground_body(const graze_world *world, body_ref body, body_ref *ground)
{
    return is_grounded(body) &&
           gz_find_body(world, body.group->ground[body.row], ground) == GRAZE_OK &&
           body_is_present(*ground);
}

static inline bool jumps_off(const graze_world *world, body_ref body, body_ref ground)
{
    num rise = upward_part(world, body_velocity(body));
    return rise > 0 && rise > upward_part(world, surface_velocity(world, ground, body));
}

static inline bool is_riding(const graze_world *world, body_ref body, body_ref platform)
{
    return is_grounded(body) && body.group->ground[body.row] == handle_of(platform) &&
           !jumps_off(world, body, platform);
}

#endif
