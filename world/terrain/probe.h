/* What every question to a terrain shares: listing the obstacles near each shape of an actor. */
#ifndef GRAZE_TERRAIN_PROBE_H
#define GRAZE_TERRAIN_PROBE_H

#include "world/terrain/obstacle.h"

/* Embed this first in a struct that holds the rest of the question. */
typedef struct terrain_probe {
    terrain_search search;
    const terrain *ground;
    const graze_shape *shape; /* the one being tried, about the actor's position */
    vec2 position;
    placed_shape whole; /* that shape in place */
    num slop;
} terrain_probe;

typedef void obstacle_visitor(terrain_search *search, const terrain_obstacle *obstacle);

KERNEL void probe_begin(terrain_probe *probe, const terrain *ground, const terrain_actor *actor,
                        vec2 motion, obstacle_visitor *visit)
{
    probe->ground = ground;
    probe->slop = 0;
    probe->search.actor = actor;
    probe->search.motion = motion;
    probe->search.until = unit_one();
    probe->search.is_aside = false;
    probe->search.visit = visit;
}

KERNEL obstacle_form form_for(const terrain_actor *actor, const placed_shape *shape)
{
    if (!actor->is_moved || shape->kind == GRAZE_SPRITE) return AS_GIVEN;
    return shape_is_thin(shape) ? THICKENED : IN_CONVEX_PARTS;
}

LONG_KERNEL void probe_place(const terrain_probe *probe, vec2 position, placed_shape *out)
{
    const terrain_actor *actor = probe->search.actor;
    if (!actor->ready) {
        place_at(out, probe->shape, actor->assets, position);
        return;
    }
    *out = *actor->ready;
    out->position = vec2_add(actor->ready->position, position),
    out->extent = vec2_add(actor->ready->extent, position);
    out->bounds = box2_grow(box_of_ends(out->position, out->extent), vec2_splat(out->radius));
}

/* Visits the obstacles near each shape of the actor, from `position`. */
KERNEL void probe_from(terrain_probe *probe, vec2 position)
{
    const terrain_actor *actor = probe->search.actor;
    probe->position = position;
    for (uint32_t k = 0; k < actor->shape_count && probe->search.until >= 0; k++) {
        probe->shape = &actor->shapes[k];
        probe_place(probe, position, &probe->whole);
        box2 bounds = probe->whole.bounds;
        if (!actor->ready && !box2_is_valid(bounds)) continue;
        probe->slop = slop_at(bounds, 0);
        probe->search.region = box2_grow(bounds, vec2_splat(probe->slop));
        probe->search.half_width = num_half(num_sub(bounds.max.x, bounds.min.x));
        probe->search.form =
            (uint8_t)(actor->ready ? IN_CONVEX_PARTS : form_for(actor, &probe->whole));
        probe->ground->list(probe->ground, &probe->search);
    }
}

/* From within a visit, asks about another region on behalf of the same shape. */
KERNEL void probe_aside(const terrain_probe *probe, terrain_search *search, box2 region,
                        obstacle_visitor *visit)
{
    *search = probe->search;
    search->region = region, search->motion = vec2_zero();
    search->until = unit_one(), search->is_aside = true, search->visit = visit;
    probe->ground->list(probe->ground, search);
}

/* The part of the probe's shape that an obstacle meets, with the actor at `position`. */
void gz_probe_pose(const terrain_probe *probe, const terrain_obstacle *obstacle, vec2 position,
                   placed_shape *out);

/* The same where the probe stands, against an obstacle that has `to_come` of its motion still to
 * make. As obstacles are given where they end, it is the shape that shifts. */
KERNEL const placed_shape *probe_facing(const terrain_probe *probe,
                                        const terrain_obstacle *obstacle, unit to_come,
                                        placed_shape *spare)
{
    if (obstacle->meets == MEETS_WHOLE && (to_come == 0 || vec2_is_zero(obstacle_motion(obstacle))))
        return &probe->whole;
    vec2 shift = vec2_scale(obstacle_motion(obstacle), to_come);
    gz_probe_pose(probe, obstacle, vec2_add(probe->position, shift), spare);
    return spare;
}

/* Whether a one-way obstacle lets the actor through, wherever that is. */
KERNEL bool actor_ignores(const terrain_actor *actor, const terrain_obstacle *obstacle)
{
    if (obstacle->one_way == GRAZE_NO_DIRECTION) return false;
    return actor->two_way_only || (actor->drop_through && obstacle->droppable);
}

/* Where the actor stood at the last step, as the obstacle sees it from where it ends. */
KERNEL vec2 last_position_against(const terrain_actor *actor, const terrain_obstacle *obstacle)
{
    return vec2_add(vec2_sub(actor->position, actor->motion), obstacle_motion(obstacle));
}

/* The part of the probe's shape that is inside an obstacle, or NULL if it is not: seams count as
 * inside, and one-way obstacles count only by their rule. */
const placed_shape *gz_probe_inside(const terrain_probe *probe, const terrain_obstacle *obstacle,
                                    bool touching, placed_shape *spare);

/* Whether another of the actor's shapes hangs lower than the probe's, and behind the face of a
 * one-way obstacle. The body as a whole is then not clear of it. */
bool gz_hangs_behind(const terrain_probe *probe, const terrain_obstacle *obstacle, vec2 position,
                     unit2 face, num slop);

/* Gives a hit, made with the actor at `position`, the normal of a neighbouring face that hides it,
 * and says whether there was one. */
bool gz_smooth_seam(const terrain_probe *probe, const terrain_obstacle *obstacle, vec2 position,
                    num slop, shape_hit *m);

#endif
