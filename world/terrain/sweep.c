/* A sweep against a whole terrain: a cast, or a push for a shape that starts inside. */
#include "world/terrain/cast.h"

bool gz_terrain_sweep(const terrain *ground, const terrain_actor *actor, terrain_hit *out)
{
    terrain_cast cast = {
        .position = actor->position, .motion = actor->motion, .to_come = unit_one()};
    bool hit = gz_terrain_cast(ground, actor, &cast);
    if (hit) *out = cast.first;
    if (!vec2_is_number(actor->motion) || (hit && out->at.t > 0)) return hit;

    /* Starting inside, it has the contact of the whole terrain. A ray that starts in a seam is
     * inside too, though it may be leaving each obstacle that it touches. */
    terrain_actor start = *actor;
    start.motion = vec2_zero();
    start.early = start.two_way_only = true;
    start.touching = hit && out->at.started_inside;
    terrain_push push;
    if (!gz_terrain_push(ground, &start, &push)) return hit;
    *out = push.deepest;
    out->at.started_inside = true;
    out->at.normal = push.direction, out->at.depth = push.depth;
    return true;
}
