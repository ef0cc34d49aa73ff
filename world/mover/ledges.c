/* A ledge is judged by rays, before it, over it and on to it, so all shapes climb the same ones. */
#include "world/mover/ledges.h"

/* The level of the ground before a hit. A round shape on a slope has its feet well below that. */
static num foot_of_ledge(const controller *self, num feet, vec2 before, unit to_come)
{
    const unit2 up = self->stance.up;
    const num depth = num_sub(vec2_project(before, up), feet);
    terrain_cast ray;
    bool is_higher =
        depth > past_edge(self) &&
        gz_controller_ray(self, before, vec2_along(up, num_neg(depth)), to_come, &ray) &&
        is_floor_for(&self->stance, ray.first.at.normal);
    return is_higher ? vec2_project(place_at_hit(&ray), up) : feet;
}

bool gz_is_ledge(const controller *self, vec2 position, unit to_come, const terrain_hit *hit,
                 num *rise, terrain_cast *ray)
{
    const unit2 up = self->stance.up, normal = hit->at.normal;
    const unit2 onward = vec2_neg(level_way(normal, up));
    const unit lean = vec2_project(normal, up), facing = num_neg(vec2_project(normal, onward));
    const num feet = level_of_feet(self, position), margin = past_edge(self);
    const num height = num_add(self->options->step_up, slop_times(2, self->slop));
    const vec2 before = vec2_step(hit->at.point, onward, num_neg(margin));
    const num foot = foot_of_ledge(self, feet, before, to_come);
    const num headroom = num_sub(num_add(foot, height), vec2_project(before, up));
    ray->first.at.hit = false;
    if (facing <= 0 || (lean > 0 && headroom < 0)) return false;

    /* A face that leans back, and goes on, is met farther along. */
    num setback = lean > 0 ? wide_div(num_mul(headroom, lean), facing) : 0;
    num run = num_add(num_min(setback, slop_times(8, height)), num_add(margin, margin));
    vec2 from = vec2_step(before, up, headroom);
    *rise = height;
    if (gz_controller_ray(self, from, vec2_along(onward, run), to_come, ray))
        return is_floor_for(&self->stance, ray->first.at.normal);
    if (!gz_controller_ray(self, vec2_step(from, onward, run), vec2_along(up, num_neg(height)),
                           to_come, ray))
        return true;
    *rise = num_sub(vec2_project(place_at_hit(ray), up), foot);
    return is_floor_for(&self->stance, ray->first.at.normal) ||
           vec2_project(ray->first.at.normal, onward) > 0;
}

bool gz_bears_character(const controller *self, vec2 position, unit to_come, terrain_hit *hit)
{
    num rise;
    terrain_cast ray;
    if (is_floor_for(&self->stance, hit->at.normal)) return true;
    if (self->options->step_up == 0 || !gz_is_ledge(self, position, to_come, hit, &rise, &ray))
        return false;
    hit->at.normal = self->stance.up;
    return true;
}
