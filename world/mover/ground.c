/* Keeping a character on the ground, and out of it. */
#include "world/mover/controller.h"

/* A settling move is at most 2^this of the least that counts. */
enum { SETTLING_DOUBLINGS = 4 };

static num slop_of_actor(const terrain_actor *actor)
{
    num slop = 0;
    for (uint32_t k = 0; k < actor->shape_count; k++) {
        box2 bounds = box2_move(local_bounds(&actor->shapes[k], actor->assets), actor->position);
        bounds = box2_union(bounds, box2_move(bounds, actor->motion));
        if (box2_is_valid(bounds)) slop = num_max(slop_at(bounds, 0), slop);
    }
    return slop;
}

void gz_controller_begin(controller *self, const terrain *ground, const terrain_actor *actor,
                         const graze_move_options *options)
{
    bool platformer = options->slopes == GRAZE_SLOPES_PLATFORMER;
    self->ground = ground;
    self->actor = (terrain_actor){.shapes = actor->shapes,
                                  .assets = actor->assets,
                                  .shape_count = actor->shape_count,
                                  .position = actor->position,
                                  .drop_through = actor->drop_through,
                                  .platformer = platformer,
                                  .y_down = options->up == GRAZE_MINUS_Y};
    self->options = options;
    self->up = direction_vector(options->up ? options->up : GRAZE_PLUS_Y);
    self->floor_cosine =
        unit_from_num(options->floor_cosine > 0 ? options->floor_cosine : GRAZE_REAL(0.7));
    self->stands = platformer || options->stand_on_slopes;
    self->slop = slop_of_actor(actor);
}

bool gz_controller_floor(const controller *self, vec2 position, bool early, terrain_hit *floor)
{
    num reach = num_add(self->slop, self->slop);
    terrain_cast cast = {.position = position,
                         .motion = vec2_along(self->up, num_neg(reach)),
                         .to_come = early ? unit_one() : 0,
                         .at_once = true,
                         .sliding = true,
                         .up = self->up,
                         .least_rise = self->floor_cosine};
    vec2 flush;
    return gz_terrain_cast(self->ground, &self->actor, &cast, floor, &flush);
}

static bool cast_at_end(const controller *self, vec2 position, vec2 motion, terrain_hit *hit,
                        vec2 *flush)
{
    terrain_cast cast = {.position = position, .motion = motion, .at_once = true, .sliding = true};
    return gz_terrain_cast(self->ground, &self->actor, &cast, hit, flush);
}

/* It came down no more steeply than a floor can, and on the way back there is a floor to climb
 * rather than the wall of a ledge. */
static bool came_down_slope(const controller *self, vec2 from, vec2 landing)
{
    unit2 level = left_of(self->up);
    num drop = vec2_project(vec2_sub(from, landing), self->up);
    num run = vec2_project(vec2_sub(from, landing), level),
        margin = num_add(self->slop, self->slop);
    if (drop <= margin) return true;
    vec2 descent = {num_add(num_abs(run), margin), num_sub(drop, margin)};
    if (vec2_direction(descent).x < self->floor_cosine) return false;
    terrain_hit hit;
    vec2 back = vec2_along(level, run < 0 ? num_neg(descent.x) : descent.x), flush;
    return cast_at_end(self, landing, back, &hit, &flush) && is_floor_for(self, hit.at.normal);
}

bool gz_controller_snap(const controller *self, vec2 from, vec2 *position, terrain_hit *floor)
{
    /* What it has risen since, it owes to a slope that has ended. */
    num risen = num_max(vec2_project(vec2_sub(*position, from), self->up), 0);
    num reach = num_add(num_add(self->options->snap, risen), num_add(self->slop, self->slop));
    vec2 landing;
    if (!cast_at_end(self, *position, vec2_along(self->up, num_neg(reach)), floor, &landing))
        return false;
    /* A long sweep can stop short by more than a slop, in fixed point. */
    vec2 closer;
    if (cast_at_end(self, landing, vec2_along(self->up, num_neg(result_error(reach))), floor,
                    &closer))
        landing = closer;
    if (!came_down_slope(self, from, landing) || !gz_controller_settle(self, &landing, self->up) ||
        !gz_controller_floor(self, landing, false, floor))
        return false;
    *position = landing;
    return true;
}

static bool is_free_at(const controller *self, terrain_actor *actor, vec2 position)
{
    actor->position = position;
    return !gz_terrain_overlap(self->ground, actor, NULL, NULL);
}

bool gz_controller_settle(const controller *self, vec2 *position, unit2 way)
{
    terrain_actor actor = self->actor;
    if (is_free_at(self, &actor, *position)) return true;
    box2 bounds = box2_move(local_bounds(actor.shapes, actor.assets), *position);
    num step = least_step(bounds, way);
    for (int k = 0; k <= SETTLING_DOUBLINGS; k++, step = num_add(step, step))
        if (is_free_at(self, &actor, vec2_step(*position, way, step))) {
            *position = actor.position;
            return true;
        }
    terrain_push push;
    actor.position = *position;
    num most = slop_times(8, self->slop);
    for (int tries = 0; tries < 2; tries++, actor.two_way_only = true) {
        if (!gz_terrain_push(self->ground, &actor, &push)) return true;
        if (push.depth > 0 && push.depth <= most) {
            *position = push.position;
            return true;
        }
    }
    return false;
}

bool gz_terrain_snap(const terrain *ground, const terrain_actor *actor,
                     const graze_move_options *options, vec2 *position, terrain_hit *floor)
{
    graze_move_options own = *options;
    if (actor->platformer) own.slopes = GRAZE_SLOPES_PLATFORMER;
    controller self;
    gz_controller_begin(&self, ground, actor, &own);
    *position = actor->position;
    return gz_controller_snap(&self, vec2_sub(actor->position, actor->motion), position, floor);
}
