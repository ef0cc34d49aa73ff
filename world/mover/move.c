/* One move: free the character, slide it, settle it, and find its ground. */
#include "world/mover/nearby.h"
#include "world/mover/slide.h"

/* Past this many halvings of a sweep, nothing is left of it. */
enum { MOST_HALVINGS = 24 };

static bool is_rounding(const controller *self, const terrain_hit *deepest)
{
    return deepest->at.depth <= slop_times(2, self->slop);
}

/* Pushes it out of all that it is in by more than rounding, or else finds it crushed. */
OWN_FRAME void push_free(slide_state *slide, const terrain_actor *actor)
{
    controller *self = &slide->controller;
    terrain_push push;
    if (!gz_terrain_push(self->ground, actor, &push)) return;
    if (is_rounding(self, &push.deepest)) {
        if (!push.crushed && push.depth <= slop_times(8, self->slop))
            self->actor.position = push.position;
        return;
    }
    bool is_lost = !is_in_range(push.position);
    if (!is_lost) self->actor.position = push.position;
    slide->flags |= push.crushed || is_lost ? GRAZE_CRUSHED : actor->early ? GRAZE_FREED : 0;
    for (uint32_t k = 0; actor->early && k < push.support_count; k++) {
        push.supports[k].at.t = 0, push.supports[k].at.started_inside = true;
        slide->listener->hear(slide->listener, &push.supports[k]);
    }
}

static terrain_actor actor_at_start(const controller *self)
{
    terrain_actor actor = self->actor;
    actor.early = actor.two_way_only = true;
    return actor;
}

/* What a floor lends a character that stands on it is no part of its velocity. */
static vec2 velocity_to_keep(const slide_state *slide)
{
    const deflection *way = &slide->way;
    const stance *body = &slide->controller.stance;
    for (uint32_t k = 0; body->stands && k < way->count; k++) {
        if (!way->surfaces[k].holds || !is_floor_for(body, way->surfaces[k].normal)) continue;
        num rise = vec2_project(way->velocity, body->up);
        num kept = num_clamp(rise, 0, num_max(vec2_project(way->wish, body->up), 0));
        return vec2_step(vec2_step(way->velocity, body->up, num_neg(rise)), body->up, kept);
    }
    return way->velocity;
}

static vec2 slide_by_mode(slide_state *slide, vec2 wish)
{
    if (slide->controller.options->mode != GRAZE_MODE_X_THEN_Y) {
        gz_slide(slide, wish);
        return velocity_to_keep(slide);
    }
    gz_slide(slide, (vec2){wish.x, 0});
    if (slide->flags & GRAZE_CRUSHED) return vec2_zero();
    num kept = slide->way.velocity.x;
    slide->obstacles_move = false;
    slide->way.ride = vec2_zero();
    gz_slide(slide, (vec2){0, wish.y});
    return (vec2){kept, velocity_to_keep(slide).y};
}

/* It has gone into a gap that fits it only to within rounding, and backs off to the mouth. */
OWN_FRAME bool back_out_of_gap(slide_state *slide, terrain_hit *tight)
{
    controller *self = &slide->controller;
    vec2 stuck = self->actor.position, *position = &self->actor.position;
    for (;; stuck = slide->corner[slide->corners]) {
        if (slide->corners == 0) return false;
        vec2 corner = slide->corner[--slide->corners];
        if (!gz_controller_settle(self, &corner, slide->last_normal, tight)) continue;
        *position = corner;
        break;
    }
    vec2 back = vec2_sub(*position, stuck), free = *position;
    for (int k = 0; k < MOST_HALVINGS && rough_length(vec2_sub(stuck, free)) > self->slop; k++) {
        vec2 middle = vec2_add(free, vec2_half(vec2_sub(stuck, free))), settled = middle;
        if (gz_controller_settle(self, &settled, slide->last_normal, tight))
            free = middle, *position = settled;
        else
            stuck = middle;
    }
    if (!has_direction(back)) return true;
    tight->at = (shape_hit){.hit = true, .normal = vec2_direction(back), .point = tight->at.point};
    slide->left = 0, slide->way.velocity = vec2_zero();
    gz_report_hit(slide, tight);
    return true;
}

/* Whether a surface that it cannot get clear of is the side of a passage that a nudge lets it
 * squeeze along, and not of a wedge. */
static bool runs_along_gap(const slide_state *slide, vec2 start, unit2 side)
{
    const controller *self = &slide->controller;
    const vec2 travel = vec2_sub(self->actor.position, start);
    if (self->options->nudge == 0) return false;
    return slide->flags & GRAZE_NUDGED ||
           (longer_part(side) > unit_from_num(GRAZE_REAL(0.99)) &&
            num_abs(vec2_project(travel, side)) <=
                num_add(slop_times(4, self->slop),
                        num_times(rough_length(travel), GRAZE_REAL(1.0 / 64))));
}

static void settle_at_end(slide_state *slide, vec2 start)
{
    controller *self = &slide->controller;
    terrain_hit deepest;
    if (slide->flags & GRAZE_NUDGED && self->actor.ready)
        place_at(&self->only_shape, self->actor.shapes, NULL, vec2_zero());
    if (gz_controller_settle(self, &self->actor.position, slide->last_normal, &deepest) ||
        slide->flags & GRAZE_CRUSHED)
        return;
    if (is_rounding(self, &deepest) &&
        (slide->listener->is_response || runs_along_gap(slide, start, deepest.at.normal)))
        return;
    if (deepest.at.depth <= slop_times(8, self->slop) || !self->ground->moves) {
        if (!back_out_of_gap(slide, &deepest)) slide->flags |= GRAZE_CRUSHED;
        return;
    }
    /* It stopped short, and something has moved on to it. */
    terrain_actor actor = self->actor;
    actor.motion = vec2_sub(actor.position, start), actor.two_way_only = true;
    push_free(slide, &actor);
}

static bool find_ground(slide_state *slide, vec2 start, bool rising, move_outcome *out)
{
    controller *self = &slide->controller;
    unit2 up = self->stance.up;
    bool hit_floor = slide->flags & GRAZE_HIT_FLOOR, bounces = slide->bounces;
    if (rising && !hit_floor) return false;
    if (gz_controller_floor(self, self->actor.position, 0, &out->floor)) {
        vec2 own = slide->way.velocity;
        if (slide->listener->is_response) own = vec2_sub(own, out->floor.motion);
        return !(rising || bounces) || vec2_project(own, out->floor.at.normal) <=
                                           slop_times(4, result_error(rough_length(own)));
    }
    bool has_climbed = vec2_project(vec2_sub(slide->way.velocity, out->velocity), up) > 0;
    if (rising || bounces || !(follows_floors(self->options) || has_climbed)) return false;
    if (!hit_floor) {
        if (!gz_controller_floor(self, start, unit_one(), &out->floor)) return false;
        slide->left_floor = vec2_add(start, out->floor.motion);
        out->floor.at.point = vec2_add(out->floor.at.point, out->floor.motion);
    }
    uint32_t landed =
        gz_controller_snap(self, slide->left_floor, &self->actor.position, &out->floor);
    if (!landed) return false;
    slide->flags |= landed;
    if (self->stance.stands || landed & GRAZE_STEPPED)
        out->velocity = vec2_step(out->velocity, up, num_neg(vec2_project(out->velocity, up)));
    return true;
}

static void move_within(slide_state *slide, vec2 wish, move_outcome *out)
{
    controller *self = &slide->controller;

    vec2 start = self->actor.position;
    bool rising = vec2_project(wish, self->stance.up) > 0;
    bool rides = slide->obstacles_move && !slide->listener->is_response;
    bool steps = self->options->step_up > 0;
    bool stands =
        (rides || steps) && !rising && gz_controller_floor(self, start, unit_one(), &out->floor);
    if (stands && rides) slide->way.ride = out->floor.motion;
    slide->walks = stands && steps;
    out->velocity = slide_by_mode(slide, wish);
    vec2 velocity = slide->way.velocity;
    settle_at_end(slide, start);
    if (slide->flags & GRAZE_CRUSHED ||
        (vec2_is_zero(slide->way.velocity) && !vec2_is_zero(velocity)))
        out->velocity = vec2_zero();
    if (!(slide->flags & GRAZE_CRUSHED) && find_ground(slide, start, rising, out))
        slide->flags |= GRAZE_ON_FLOOR;
}

/* False if it must be freed first, and then it has done nothing. The obstacles that are kept take
 * too much stack to stay through that. */
OWN_FRAME bool move_among_nearby(slide_state *slide, vec2 wish, bool is_free, move_outcome *out)
{
    controller *self = &slide->controller;
    const terrain *whole = self->ground;
    nearby_terrain nearby;
    const terrain *near = gz_keep_nearby(&nearby, self, wish);
    if (!near) {
        self->actor.position = vec2_add(self->actor.position, wish), out->velocity = wish;
        return true;
    }
    if (!is_free && nearby.may_hold_start) {
        const terrain_actor actor = actor_at_start(self);
        if (gz_terrain_overlap(near, &actor, NULL, NULL)) return false;
    }
    self->ground = near, slide->obstacles_move = near->moves;
    move_within(slide, wish, out);
    self->ground = whole;
    return true;
}

void gz_move_actor(const terrain *ground, const terrain_actor *actor,
                   const graze_move_options *options, move_listener *listener, move_outcome *out)
{
    slide_state slide;
    controller *self = &slide.controller;
    out->position = actor->position, out->velocity = vec2_zero(), out->flags = GRAZE_BAD_CHARACTER;
    if (!gz_controller_begin(self, ground, actor, options)) return;

    slide.listener = listener, slide.floor = &out->floor;
    slide.flags = 0, slide.bounces = options->mode == GRAZE_MODE_BOUNCE;
    slide.way.ride = slide.last_normal = vec2_zero();
    if (!move_among_nearby(&slide, actor->motion, false, out)) {
        const terrain_actor inside = actor_at_start(self);
        push_free(&slide, &inside);
        if (!(slide.flags & GRAZE_CRUSHED)) move_among_nearby(&slide, actor->motion, true, out);
    }
    out->position = self->actor.position, out->flags = slide.flags;
}
