/* The character and the obstacles move together through the step, so a platform carries and pushes
 * by the same rule that makes a wall stop. */
#include "world/mover/slide.h"

#include "world/mover/detours.h"
#include "world/mover/ledges.h"

num gz_report_hit(slide_state *slide, terrain_hit *hit)
{
    move_listener *listener = slide->listener;
    hit->at.t = num_sub(unit_one(), slide->left);
    listener->rest = vec2_scale(slide_velocity(slide), slide->left);
    num answer = listener->hear(listener, hit);
    if (answer != ARRIVED) slide->flags |= surface_flag(&slide->controller.stance, hit->at.normal);
    return answer;
}

static bool hit_ends_wish(const controller *self, unit2 normal)
{
    if (self->options->mode != GRAZE_MODE_X_THEN_Y) return self->options->mode == GRAZE_MODE_STOP;
    return !is_along_axis(normal) && !(self->stance.stands && is_floor_for(&self->stance, normal));
}

/* It goes along with what bears it, and up with whichever floor rises fastest. */
OWN_FRAME void take_ride(slide_state *slide, const terrain_hit *hit)
{
    const controller *self = &slide->controller;
    terrain_hit floor = *hit;
    bool is_known = slide->left == unit_one() &&
                    vec2_is_zero(vec2_sub(slide->way.ride, hit->motion)) &&
                    !vec2_is_zero(hit->motion);
    if (!is_known) gz_controller_floor(self, self->actor.position, slide->left, &floor);
    unit2 up = self->stance.up;
    num rise = vec2_project(hit->motion, up), own = vec2_project(floor.motion, up);
    slide->way.ride =
        rise > own ? vec2_step(vec2_step(floor.motion, up, num_neg(own)), up, rise) : floor.motion;
}

/* What is one-way gives way instead of crushing. */
static bool find_velocity(slide_state *slide)
{
    deflection *way = &slide->way;
    if (gz_deflect(way, &slide->controller.stance)) return true;
    if (!gz_drop_one_way_surfaces(way)) return false;
    slide->controller.actor.two_way_only = true;
    way->ride = way->wish = vec2_zero();
    return gz_deflect(way, &slide->controller.stance);
}

/* On one axis, where a new velocity leads. Keeping pace with the surface, it ends flush. */
static num goal_on_axis(num goal, num before, num after, num surface, num flush, unit left)
{
    if (after == surface) return flush;
    return after == before ? goal : num_add(flush, num_scale(num_sub(after, surface), left));
}

static void go_to_hit(slide_state *slide, const terrain_cast *cast)
{
    const deflection *way = &slide->way;
    vec2 frame = way->count ? way->surfaces[way->count - 1].velocity : vec2_zero();
    unit spent = num_scale(slide->left, cast->first.at.t);
    if (rough_length(vec2_scale(vec2_sub(slide_velocity(slide), frame), spent)) >
        slop_times(2, slide->controller.slop))
        gz_leave_corner(&slide->way);
    slide->left = num_sub(slide->left, spent);
    slide->controller.actor.position =
        vec2_sub(cast->flush, vec2_scale(cast->first.motion, slide->left));
    slide->last_normal = cast->first.at.normal;
}

/* False if there is no way on. */
static bool answer_hit(slide_state *slide, terrain_hit *hit, vec2 flush)
{
    const controller *self = &slide->controller;
    vec2 before = slide_velocity(slide);
    num elasticity = gz_report_hit(slide, hit);
    if (elasticity < 0) return false;
    slide->bounces |= elasticity > 0;
    if (is_floor_for(&self->stance, hit->at.normal)) {
        slide->walks = self->options->step_up > 0;
        slide->left_floor = flush, *slide->floor = *hit;
        slide->floor->at.point = vec2_add(hit->at.point, vec2_scale(hit->motion, slide->left));
        bool rides = !slide->listener->is_response && self->options->mode != GRAZE_MODE_BOUNCE;
        if (rides && slide->obstacles_move) take_ride(slide, hit);
    }
    if (hit_ends_wish(self, hit->at.normal)) slide->way.wish = vec2_zero();
    gz_touch_surface(&slide->way, hit, elasticity);
    if (!find_velocity(slide)) {
        slide->flags |= GRAZE_CRUSHED;
        return false;
    }
    vec2 after = slide_velocity(slide), goal = slide->goal, pace = hit->motion;
    slide->goal = (vec2){goal_on_axis(goal.x, before.x, after.x, pace.x, flush.x, slide->left),
                         goal_on_axis(goal.y, before.y, after.y, pace.y, flush.y, slide->left)};
    return true;
}

/* It sets out afresh from where a detour has put it. Its goal stays exact on an axis where that has
 * changed it by no more than the detour's margins. */
static void resume_wish(slide_state *slide)
{
    const controller *self = &slide->controller;
    begin_deflection(&slide->way, slide->way.wish);
    const vec2 goal =
        vec2_add(self->actor.position, vec2_scale(slide_velocity(slide), slide->left));
    const vec2 change = vec2_abs(vec2_sub(goal, slide->goal)),
               ahead = vec2_abs(vec2_sub(goal, self->actor.position));
    const num margin = slop_times(2, past_edge(self));
    if (change.x > margin || ahead.x < margin) slide->goal.x = goal.x;
    if (change.y > margin || ahead.y < margin) slide->goal.y = goal.y;
}

/* True if it has got past the hit. Having stepped up, it has a landing to answer instead. */
OWN_FRAME bool take_detour(slide_state *slide, terrain_cast *cast)
{
    if (gz_step_up(slide, cast)) {
        go_to_hit(slide, cast);
        resume_wish(slide);
        return false;
    }
    if (slide->controller.options->nudge == 0 || !gz_nudge(slide, &cast->first)) return false;
    resume_wish(slide);
    return true;
}

void gz_slide(slide_state *slide, vec2 wish)
{
    controller *self = &slide->controller;
    begin_deflection(&slide->way, wish);
    slide->left = unit_one(), slide->corners = 0;
    slide->goal = vec2_add(self->actor.position, slide_velocity(slide));
    terrain_cast cast;
    cast.sliding = true, cast.each = NULL;
    for (int sweeps = 0; sweeps < MOST_SWEEPS; sweeps++) {
        slide->corner[slide->corners++] = cast.position = self->actor.position;
        cast.motion = vec2_scale(slide_velocity(slide), slide->left);
        cast.at_once = false, cast.to_come = slide->obstacles_move ? slide->left : 0;
        cast.velocity = slide->flags & GRAZE_HIT_FLOOR ? vec2_zero() : slide->way.velocity;
        if ((vec2_is_zero(cast.motion) && !slide->obstacles_move) ||
            !gz_terrain_cast(self->ground, &self->actor, &cast)) {
            self->actor.position = slide->goal;
            return;
        }
        if (!slide->obstacles_move) cast.first.motion = vec2_zero();
        go_to_hit(slide, &cast);
        if ((slide->walks || self->options->nudge > 0) && take_detour(slide, &cast)) continue;
        if (!answer_hit(slide, &cast.first, cast.flush)) return;
    }
}
