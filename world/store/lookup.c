/* From a caller's ids and handles to what they name. */
#include "world/store/state.h"

graze_status gz_find_group(const graze_world *world, uint32_t id, body_group **group)
{
    if (!world) return GRAZE_NULL_POINTER;
    if (id >= world->group_count) return GRAZE_OUT_OF_RANGE;
    *group = &world->groups[id];
    return GRAZE_OK;
}

graze_status gz_find_body(const graze_world *world, graze_body handle, body_ref *body)
{
    if (!world) return GRAZE_NULL_POINTER;
    if (graze_body_group(handle) >= world->group_count) return GRAZE_STALE_HANDLE;
    *body = body_named(world, handle);
    bool alive = body->row < body->group->counts.rows && row_is_alive(body->group, body->row) &&
                 handle_of(*body) == handle;
    return alive ? GRAZE_OK : GRAZE_STALE_HANDLE;
}

graze_status gz_find_relation(const graze_world *world, uint32_t id, world_relation **relation)
{
    if (!world) return GRAZE_NULL_POINTER;
    if (id >= world->relation_count) return GRAZE_OUT_OF_RANGE;
    *relation = &world->relations[id];
    return GRAZE_OK;
}
