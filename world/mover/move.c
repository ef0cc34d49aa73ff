/* One move: sweep, respond, and sweep what is left.
 *
 * Velocities are per step. The character and the obstacles move together through the step, so a
 * platform carries and pushes by the same rule that makes a wall stop. */
#include "world/mover/controller.h"
#include "world/mover/nearby.h"

enum { MOST_SWEEPS = 16 };

typedef struct touched_surface {
    unit2 normal;
    vec2 velocity;
    bool one_way;
} touched_surface;

typedef struct move_state {
    controller controller;
    graze_move_result *out;
    uint32_t mode;
    vec2 own;  /* the character's velocity, */
    vec2 ride; /* that of the ground which carries it, */
    num climb; /* and the rise that a slope lends it */
    vec2 goal; /* where the sum of those leads. An axis that nothing changes stays exact. */
    unit left; /* of the step */
    bool obstacles_move;
    touched_surface last;
    vec2 unturned;   /* its own velocity before that */
    vec2 last_free;  /* where the latest sweep began */
    vec2 left_floor; /* where it last touched a floor, as that stands at the end */
    terrain_hit floor;
} move_state;

static vec2 velocity_of(const move_state *move)
{
    return vec2_step(vec2_add(move->own, move->ride), move->controller.up, move->climb);
}

static graze_move_hit move_hit_of(const terrain_hit *hit, unit t)
{
    const terrain_obstacle *obstacle = &hit->obstacle;
    graze_move_hit out = {.obstacle = obstacle->type,
                          .tile = obstacle->tile,
                          .column = obstacle->column,
                          .row = obstacle->row,
                          .t = num_clean(unit_to_num_down(t)),
                          .nx = num_clean(unit_to_num(hit->at.normal.x)),
                          .ny = num_clean(unit_to_num(hit->at.normal.y)),
                          .x = num_clean(hit->at.point.x),
                          .y = num_clean(hit->at.point.y)};
    if (obstacle->type == GRAZE_OBSTACLE_BODY)
        out.body = (uint64_t)obstacle->source << 32 | obstacle->index;
    else
        out.source = obstacle->source, out.index = obstacle->index;
    return out;
}

static void report_hit(move_state *move, const terrain_hit *hit)
{
    graze_move_result *out = move->out;
    out->flags |= is_floor_for(&move->controller, hit->at.normal)             ? GRAZE_HIT_FLOOR
                  : is_floor_for(&move->controller, vec2_neg(hit->at.normal)) ? GRAZE_HIT_CEILING
                                                                              : GRAZE_HIT_WALL;
    if (out->hit_count < GRAZE_MAX_MOVE_HITS)
        out->hits[out->hit_count++] = move_hit_of(hit, num_sub(unit_one(), move->left));
}

/* What is left of `velocity` without its part into a surface. */
static vec2 along_surface(vec2 velocity, unit2 normal)
{
    num into = vec2_project(velocity, normal);
    return into < 0 ? vec2_step(velocity, normal, num_neg(into)) : velocity;
}

/* These take and give the velocity relative to the surface. */

static vec2 walk_on_floor(move_state *move, vec2 velocity, unit2 normal)
{
    unit2 up = move->controller.up;
    num rise = vec2_project(velocity, up);
    vec2 level = vec2_step(velocity, up, num_neg(rise));
    num kept = num_max(rise, 0);
    move->climb =
        num_sub(unit_ratio(num_neg(vec2_project(level, normal)), vec2_project(up, normal)), kept);
    return vec2_step(level, up, kept);
}

static vec2 slide_on(move_state *move, vec2 velocity, unit2 normal)
{
    const controller *self = &move->controller;
    if (self->stands && is_floor_for(self, normal)) return walk_on_floor(move, velocity, normal);
    vec2 slid = along_surface(velocity, normal);
    num rise = vec2_project(velocity, self->up);
    bool would_climb = vec2_project(slid, self->up) > num_max(rise, 0);
    return self->stands && would_climb ? along_surface(vec2_along(self->up, rise), normal) : slid;
}

static vec2 reflect_from(const move_state *move, vec2 velocity, unit2 normal)
{
    num into = num_min(vec2_project(velocity, normal), 0);
    num back = num_scale(into, unit_from_num(move->controller.options->elasticity));
    return vec2_step(velocity, normal, num_neg(num_add(into, back)));
}

static bool hit_stops_move(const move_state *move, unit2 normal)
{
    if (move->mode != GRAZE_MODE_X_THEN_Y) return move->mode == GRAZE_MODE_STOP;
    return !is_along_axis(normal) &&
           !(move->controller.stands && is_floor_for(&move->controller, normal));
}

static void respond_to(move_state *move, const touched_surface *surface)
{
    unit2 normal = surface->normal;
    if (move->mode != GRAZE_MODE_BOUNCE && is_floor_for(&move->controller, normal))
        move->ride = surface->velocity;
    vec2 offset = vec2_sub(move->ride, surface->velocity), relative = vec2_add(move->own, offset);
    move->climb = 0;
    if (hit_stops_move(move, normal)) {
        relative = along_surface(offset, normal);
    } else {
        relative = move->mode == GRAZE_MODE_BOUNCE ? reflect_from(move, relative, normal)
                                                   : slide_on(move, relative, normal);
    }
    move->own = vec2_sub(relative, offset);
}

/* Caught between two surfaces, it goes where their corner goes. False if they close on it. */
static bool follow_corner(move_state *move, const touched_surface *surface)
{
    const touched_surface *other = &move->last;
    vec2 relative = vec2_sub(velocity_of(move), other->velocity);
    bool bounces = move->mode == GRAZE_MODE_BOUNCE && move->controller.options->elasticity > 0;
    if (bounces ||
        vec2_project(relative, other->normal) >= num_neg(result_error(rough_length(relative))))
        return true;
    unit2 along = left_of(surface->normal);
    unit gain = vec2_project(along, other->normal);
    num closing = vec2_project(vec2_sub(other->velocity, surface->velocity), other->normal);
    bool faces_it = num_abs(gain) < unit_from_num(GRAZE_REAL(0.125));
    vec2 corner = faces_it ? surface->velocity
                           : vec2_step(surface->velocity, along, unit_ratio(closing, gain));
    move->own = vec2_sub(corner, move->ride);
    move->climb = 0;
    return !faces_it || closing <= 0;
}

/* On one axis, where a new velocity leads. Keeping pace with the surface, it ends flush. */
static num goal_on_axis(num goal, num before, num after, num surface, num flush, unit left)
{
    if (after == surface) return flush;
    return after == before ? goal : num_add(flush, num_scale(num_sub(after, surface), left));
}

/* Goes up to a hit and on from it. False if there is no way on. */
static bool take_hit(move_state *move, const terrain_hit *hit, vec2 flush)
{
    controller *self = &move->controller;
    vec2 before = velocity_of(move), from = self->actor.position;
    touched_surface surface = {hit->at.normal,
                               move->obstacles_move ? obstacle_motion(&hit->obstacle) : vec2_zero(),
                               hit->obstacle.one_way};
    vec2 travel =
        vec2_scale(vec2_scale(vec2_sub(before, move->last.velocity), move->left), hit->at.t);
    move->left = num_sub(move->left, num_scale(move->left, hit->at.t));
    move->last_free = from;
    self->actor.position = vec2_sub(flush, vec2_scale(surface.velocity, move->left));
    report_hit(move, hit);
    if (is_floor_for(self, hit->at.normal)) move->left_floor = flush, move->floor = *hit;

    /* Surfaces that are met together each answer the same velocity, so their order is no matter. */
    bool in_corner = rough_length(travel) <= num_add(self->slop, self->slop);
    if (in_corner && move->mode == GRAZE_MODE_SLIDE) move->own = move->unturned;
    move->unturned = move->own;
    respond_to(move, &surface);
    if (in_corner && !follow_corner(move, &surface)) {
        /* What is one-way gives way instead of crushing. */
        if (!surface.one_way && !move->last.one_way) return false;
        self->actor.two_way_only = true;
        move->own = move->unturned = move->ride = vec2_zero();
    }
    move->last = surface;
    vec2 after = velocity_of(move), goal = move->goal, pace = surface.velocity;
    move->goal = (vec2){goal_on_axis(goal.x, before.x, after.x, pace.x, flush.x, move->left),
                        goal_on_axis(goal.y, before.y, after.y, pace.y, flush.y, move->left)};
    return true;
}

static void slide_through(move_state *move, vec2 wish)
{
    controller *self = &move->controller;
    move->own = move->unturned = wish, move->climb = 0, move->left = unit_one();
    move->last = (touched_surface){vec2_zero(), vec2_zero(), false};
    move->goal = vec2_add(self->actor.position, velocity_of(move));
    for (int sweeps = 0; sweeps < MOST_SWEEPS; sweeps++) {
        bool walking = move->out->flags & GRAZE_HIT_FLOOR;
        terrain_cast cast = {.position = self->actor.position,
                             .motion = vec2_scale(velocity_of(move), move->left),
                             .to_come = move->obstacles_move ? move->left : 0,
                             .sliding = true,
                             .velocity = walking ? vec2_zero() : move->own};
        terrain_hit hit;
        vec2 flush;
        if ((vec2_is_zero(cast.motion) && !move->obstacles_move) ||
            !gz_terrain_cast(self->ground, &self->actor, &cast, &hit, &flush)) {
            move->last_free = self->actor.position;
            self->actor.position = move->goal;
            return;
        }
        if (!take_hit(move, &hit, flush)) {
            move->out->flags |= GRAZE_CRUSHED;
            move->own = vec2_zero();
            return;
        }
    }
}

static void move_by_mode(move_state *move, vec2 wish)
{
    if (move->mode != GRAZE_MODE_X_THEN_Y) {
        slide_through(move, wish);
        return;
    }
    slide_through(move, (vec2){wish.x, 0});
    if (move->out->flags & GRAZE_CRUSHED) return;
    num kept = move->own.x;
    move->obstacles_move = false;
    move->ride = vec2_zero();
    slide_through(move, (vec2){0, wish.y});
    move->own.x = kept;
}

static bool is_in_range(vec2 a)
{
    return vec2_below(vec2_splat(-GRAZE_RANGE), a, true) &&
           vec2_below(a, vec2_splat(GRAZE_RANGE), true);
}

/* False if there is nowhere to go. */
static bool free_at_start(move_state *move)
{
    controller *self = &move->controller;
    terrain_actor actor = self->actor;
    actor.early = actor.two_way_only = true;
    terrain_push push;
    if (!gz_terrain_overlap(self->ground, &actor, NULL, NULL) ||
        !gz_terrain_push(self->ground, &actor, &push))
        return true;
    bool is_rounding = push.deepest.at.depth <= num_add(self->slop, self->slop);
    if (is_rounding && (!(push.depth > 0) || push.depth > slop_times(8, self->slop))) return true;
    if (!(push.depth > 0) || !is_in_range(push.position)) return false;
    if (!is_rounding) move->out->flags |= GRAZE_FREED;
    self->actor.position = push.position;
    return true;
}

/* In a gap that fits only to within rounding, it backs off to where it was known to be free. */
static bool settle_at_end(move_state *move, vec2 start)
{
    controller *self = &move->controller;
    vec2 *position = &self->actor.position;
    unit2 way = vec2_is_zero(move->last.normal) || is_floor_for(self, move->last.normal)
                    ? self->up
                    : move->last.normal;
    if (gz_controller_settle(self, position, way)) return true;
    if (move->out->flags & GRAZE_CRUSHED) return false;
    vec2 back = vec2_sub(move->last_free, *position), end = *position;
    for (int halvings = 8; halvings >= 0; halvings--) {
        vec2 spot = vec2_add(
            end, vec2_scale(back, unit_ratio(GRAZE_REAL(1), graze_real_from_int(1 << halvings))));
        if (gz_controller_settle(self, &spot, way)) return *position = spot, true;
    }
    return gz_controller_settle(self, &start, way) ? (*position = start, true) : false;
}

static bool find_ground(move_state *move, vec2 start, bool rising)
{
    controller *self = &move->controller;
    bool hit_floor = move->out->flags & GRAZE_HIT_FLOOR, bounces = move->mode == GRAZE_MODE_BOUNCE;
    if (rising && !hit_floor) return false;
    if (gz_controller_floor(self, self->actor.position, false, &move->floor)) {
        vec2 own = vec2_step(move->own, self->up, move->climb);
        return !(rising || bounces) ||
               vec2_project(own, move->floor.at.normal) <= result_error(rough_length(own));
    }
    if (rising || bounces || !(self->options->snap > 0 || move->climb > 0)) return false;
    if (!hit_floor) {
        if (!gz_controller_floor(self, start, true, &move->floor)) return false;
        move->left_floor = vec2_add(start, obstacle_motion(&move->floor.obstacle));
    }
    if (!gz_controller_snap(self, move->left_floor, &self->actor.position, &move->floor))
        return false;
    num rise = vec2_project(move->own, self->up);
    if (self->stands) move->own = vec2_step(move->own, self->up, num_neg(rise));
    return true;
}

static void move_within(move_state *move, vec2 wish)
{
    controller *self = &move->controller;
    graze_move_result *out = move->out;
    if (!free_at_start(move)) {
        out->flags |= GRAZE_CRUSHED;
        return;
    }
    vec2 start = self->actor.position;
    bool rising = vec2_project(wish, self->up) > 0;
    if (move->obstacles_move && !rising && gz_controller_floor(self, start, true, &move->floor))
        move->ride = obstacle_motion(&move->floor.obstacle);
    move_by_mode(move, wish);
    if (!settle_at_end(move, start)) out->flags |= GRAZE_CRUSHED;
    if ((out->flags & GRAZE_CRUSHED) || !find_ground(move, start, rising)) return;
    out->flags |= GRAZE_ON_FLOOR;
    out->ground = move_hit_of(&move->floor, unit_one());
    out->ground_dx = num_clean(move->floor.obstacle.shape.motion.x);
    out->ground_dy = num_clean(move->floor.obstacle.shape.motion.y);
}

/* The confining rectangle, as four thick walls round another terrain. */
typedef struct confined_terrain {
    terrain base;
    const terrain *inner;
    box2 room;
} confined_terrain;

static void list_confined(const terrain *self, terrain_search *search)
{
    const confined_terrain *confined = (const confined_terrain *)self;
    confined->inner->list(confined->inner, search);
    num far = num_add(GRAZE_RANGE, GRAZE_RANGE);
    for (uint32_t side = 0; side < 4; side++) {
        box2 wall = {vec2_splat(num_neg(far)), vec2_splat(far)};
        if (side == 0) wall.max.x = confined->room.min.x;
        if (side == 1) wall.max.y = confined->room.min.y;
        if (side == 2) wall.min.x = confined->room.max.x;
        if (side == 3) wall.min.y = confined->room.max.y;
        terrain_obstacle obstacle = {
            .shape = placed_box(wall), .index = side, .type = GRAZE_OBSTACLE_LIMIT};
        search->visit(search, &obstacle);
    }
}

static bool actor_can_move(const terrain_actor *actor)
{
    for (uint32_t k = 0; k < actor->shape_count; k++) {
        box2 bounds = local_bounds(&actor->shapes[k], actor->assets);
        if (!box2_is_valid(bounds) || !is_in_range(bounds.min) || !is_in_range(bounds.max))
            return false;
    }
    return is_in_range(actor->position) && is_in_range(actor->motion);
}

void gz_terrain_move(const terrain *ground, const terrain_actor *actor,
                     const graze_move_options *options, graze_move_result *out)
{
    static const graze_move_options defaults = {0};
    if (!options) options = &defaults;
    *out =
        (graze_move_result){.x = num_clean(actor->position.x), .y = num_clean(actor->position.y)};
    if (!actor_can_move(actor)) {
        out->flags = GRAZE_BAD_CHARACTER;
        return;
    }
    confined_terrain confined = {
        {list_confined, ground->moves},
        ground,
        {{options->min_x, options->min_y}, {options->max_x, options->max_y}}};
    move_state move;
    move.out = out, move.mode = options->mode, move.obstacles_move = ground->moves;
    move.own = move.ride = vec2_zero();
    gz_controller_begin(&move.controller, options->confined ? &confined.base : ground, actor,
                        options);
    nearby_terrain nearby;
    move.controller.ground =
        gz_keep_nearby(&nearby, move.controller.ground, &move.controller.actor, actor->motion);
    if (actor->shape_count)
        move_within(&move, actor->motion);
    else
        move.own = actor->motion,
        move.controller.actor.position = vec2_add(actor->position, move.own);
    out->x = num_clean(move.controller.actor.position.x),
    out->y = num_clean(move.controller.actor.position.y);
    out->dx = num_clean(move.own.x), out->dy = num_clean(move.own.y);
}
