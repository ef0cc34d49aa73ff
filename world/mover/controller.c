/* Setting a character up, and keeping it out of what rounding would leave it in. */
#include "world/mover/controller.h"

bool gz_controller_begin(controller *self, const terrain *ground, const terrain_actor *actor,
                         const graze_move_options *options)
{
    bool platformer = options->slopes == GRAZE_SLOPES_PLATFORMER;
    self->ground = ground;
    self->actor = (terrain_actor){.shapes = actor->shapes,
                                  .assets = actor->assets,
                                  .shape_count = actor->shape_count,
                                  .position = actor->position,
                                  .push_limit = options->push_limit,
                                  .up = options->up,
                                  .drop_through = actor->drop_through,
                                  .platformer = platformer,
                                  .is_moved = true};
    self->options = options;
    self->stance =
        (stance){upward_vector(options->up),
                 unit_from_num(options->floor_cosine > 0 ? options->floor_cosine : GRAZE_REAL(0.7)),
                 platformer || options->stand_on_slopes};
    self->bounds = (box2){vec2_zero(), vec2_zero()};
    for (uint32_t k = 0; k < actor->shape_count; k++) {
        place_at(&self->only_shape, &actor->shapes[k], actor->assets, vec2_zero());
        box2 bounds = self->only_shape.bounds;
        if (!box2_is_valid(bounds) ||
            !vec2_below(box2_farthest(bounds), vec2_splat(GRAZE_RANGE), true))
            return false;
        self->bounds = k ? box2_union(self->bounds, bounds) : bounds;
    }
    if (actor->shape_count == 1 && !kind_has(self->only_shape.kind, KIND_TURNS) &&
        !shape_is_thin(&self->only_shape))
        self->actor.ready = &self->only_shape;

    box2 start = box2_move(self->bounds, actor->position);
    self->slop = slop_at(box2_union(start, box2_move(start, actor->motion)), 0);
    return is_in_range(actor->position) && is_in_range(actor->motion);
}

bool gz_controller_cast(const controller *self, vec2 position, vec2 motion, unit to_come,
                        terrain_cast *cast)
{
    *cast = (terrain_cast){position, motion, to_come, .at_once = true, .sliding = true};
    return gz_terrain_cast(self->ground, &self->actor, cast);
}

bool gz_controller_ray(const controller *self, vec2 from, vec2 motion, unit to_come,
                       terrain_cast *cast)
{
    static const graze_shape point = {.kind = GRAZE_POINT};
    terrain_actor actor = self->actor;
    actor.shapes = &point, actor.shape_count = 1, actor.ready = NULL;
    *cast = (terrain_cast){from, motion, to_come, .at_once = true, .sliding = true};
    return gz_terrain_cast(self->ground, &actor, cast);
}

static bool is_free_at(const controller *self, terrain_actor *actor, vec2 position)
{
    actor->position = position;
    return !gz_terrain_overlap(self->ground, actor, NULL, NULL);
}

OWN_FRAME bool settle_by_push(const controller *self, terrain_actor *actor, vec2 *position,
                              terrain_hit *deepest)
{
    terrain_push push;
    actor->position = *position, actor->is_settling = true,
    actor->push_limit = slop_times(8, self->slop);
    for (int tries = 0; tries < 2; tries++, actor->two_way_only = true) {
        if (!gz_terrain_push(self->ground, actor, &push)) return true;
        if (!push.crushed) return *position = push.position, true;
    }
    *deepest = push.deepest;
    return false;
}

bool gz_controller_settle(const controller *self, vec2 *position, unit2 surface,
                          terrain_hit *deepest)
{
    terrain_actor actor = self->actor;
    if (is_free_at(self, &actor, *position)) return true;
    unit2 way =
        vec2_is_zero(surface) || is_floor_for(&self->stance, surface) ? self->stance.up : surface;
    num step = least_step(box2_move(self->bounds, *position), way);
    /* Only on a face along an axis can it be flush to the last bit. */
    if (!is_along_axis(surface)) step = num_max(num_half(num_half(self->slop)), step);
    while (step <= slop_times(2, self->slop)) {
        if (is_free_at(self, &actor, vec2_step(*position, way, step)))
            return *position = actor.position, true;
        step = num_add(step, step);
    }
    return settle_by_push(self, &actor, position, deepest);
}
