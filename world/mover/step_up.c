/* Stepping up: a sweep up, one forward and one down. */
#include "world/mover/detours.h"
#include "world/mover/ledges.h"

/* Goes as far as it can, and gives how far that was. */
static num go_along(const controller *self, vec2 *position, unit2 way, num length, unit to_come,
                    terrain_cast *cast)
{
    const vec2 from = *position, motion = vec2_along(way, length);
    if (!gz_controller_cast(self, from, motion, to_come, cast))
        return *position = vec2_add(from, motion), length;
    *position = place_at_hit(cast);
    return vec2_project(vec2_sub(*position, from), way);
}

/* How far a floor may fall over a run. */
static num fall_of_floor(const stance *body, num run)
{
    const unit steepest = num_max(body->floor_cosine, unit_from_num(GRAZE_REAL(0.125)));
    return wide_div(num_mul(run, unit_one()), steepest);
}

static void tell_of_obstacle_ahead(const slide_state *slide, terrain_hit *hit, vec2 rest)
{
    move_listener *listener = slide->listener;
    hit->at.t = num_sub(unit_one(), slide->left), listener->rest = rest;
    if (listener->hear_ahead) listener->hear_ahead(listener, hit);
}

/* Gives how far it has come, or less than 0 if it finds no footing. */
static num climb_over(const slide_state *slide, num rise, unit2 onward, num run, num wanted,
                      terrain_cast *landing)
{
    const controller *self = &slide->controller;
    const unit2 up = self->stance.up;
    vec2 position = self->actor.position;
    rise = go_along(self, &position, up, rise, slide->left, landing);
    num gone = go_along(self, &position, onward, run, slide->left, landing);
    if (gone < num_min(run, past_edge(self))) {
        tell_of_obstacle_ahead(slide, &landing->first, vec2_along(onward, num_sub(wanted, gone)));
        return GRAZE_REAL(-1);
    }
    vec2 drop = vec2_along(
        up, num_neg(num_add(rise, num_add(fall_of_floor(&self->stance, gone), past_edge(self)))));
    bool lands = gz_controller_cast(self, position, drop, slide->left, landing) &&
                 gz_bears_character(self, place_at_hit(landing), slide->left, &landing->first);
    return lands ? gone : GRAZE_REAL(-1);
}

bool gz_step_up(slide_state *slide, terrain_cast *cast)
{
    const controller *self = &slide->controller;
    const terrain_hit *hit = &cast->first;
    const unit2 up = self->stance.up;
    if (!slide->walks || is_floor_for(&self->stance, hit->at.normal)) return false;
    const vec2 rest = vec2_scale(vec2_sub(slide_velocity(slide), hit->motion), slide->left);
    num top;
    terrain_cast probe;
    if (!gz_is_ledge(self, self->actor.position, slide->left, hit, &top, &probe)) {
        if (probe.first.at.hit) tell_of_obstacle_ahead(slide, &probe.first, rest);
        return false;
    }

    /* Under half its width at a time, it cannot stride over the ledge. */
    const unit2 onward = level_way(rest, up);
    const num wanted = vec2_project(rest, onward);
    num run = num_min(wanted, num_half(vec2_project(box2_size(self->bounds), vec2_abs(onward))));
    if (run > 0) run = num_max(run, past_edge(self));

    /* The second try is for a doorway, where a whole step would hit the lintel. */
    num margin = slop_times(2, self->slop);
    num gone =
        climb_over(slide, num_add(self->options->step_up, margin), onward, run, wanted, &probe);
    if (gone < 0) gone = climb_over(slide, num_add(top, margin), onward, run, wanted, &probe);
    if (gone < 0) return false;

    *cast = probe;
    cast->first.at.t = gone == 0 ? 0 : gone < wanted ? unit_ratio(gone, wanted) : unit_one();
    if (gone > 0) slide->flags |= GRAZE_STEPPED;
    return true;
}
