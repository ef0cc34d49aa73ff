/* Nudging: the character's bounds, sunk into what it has hit, are moved sideways past one obstacle
 * after another until they are free. So it does not matter how the wall is cut. */
#include "world/mover/detours.h"
#include "world/mover/ledges.h"

/* More obstacles than this in a row are a wall with no opening. */
enum { MOST_OBSTACLES_PASSED = 16 };

typedef struct opening_search {
    placed_shape bounds; /* about the position */
    unit2 aside;
    unit to_come;
    num level; /* along `aside`, of the first position that is past all that was met */
} opening_search;

static void pass_aside(void *context, const terrain_obstacle *obstacle)
{
    opening_search *search = context;
    num shift = vec2_project(vec2_scale(obstacle_motion(obstacle), search->to_come), search->aside);
    num level = num_sub(obstacle_clearance(&search->bounds, obstacle, search->aside), shift);
    search->level = num_max(level, search->level);
}

static vec2 with_level(vec2 position, unit2 axis, num level)
{
    vec2 exact = vec2_along(axis, level);
    return axis.x == 0 ? (vec2){position.x, exact.y} : (vec2){exact.x, position.y};
}

/* By how much a gap may be too narrow. It must not depend on the speed, or a slower move would find
 * the character crushed there. */
static num squeeze_of(const controller *self)
{
    return slop_at(box2_move(self->bounds, self->actor.position), 0);
}

/* The first place within `reach` to that side from which it could go on, into an opening that is
 * `depth` deep. It is flush with the near edge of that. */
OWN_FRAME bool find_opening(const slide_state *slide, vec2 depth, unit2 aside, num reach,
                            vec2 *place)
{
    const controller *self = &slide->controller;
    const box2 slim = box2_grow(self->bounds, vec2_splat(num_neg(squeeze_of(self))));
    const graze_shape sunk = {GRAZE_BOX, slim.min.x, slim.min.y, slim.max.x, .y1 = slim.max.y};
    terrain_actor actor = {.shapes = &sunk,
                           .shape_count = 1,
                           .up = self->actor.up,
                           .two_way_only = true,
                           .early = slide->left > num_half(unit_one())};
    opening_search search = {placed_box(self->bounds), aside, slide->left,
                             vec2_project(self->actor.position, aside)};
    const num farthest = num_add(search.level, num_add(reach, self->slop));
    for (int passed = 0; passed < MOST_OBSTACLES_PASSED && search.level <= farthest; passed++) {
        *place = with_level(self->actor.position, aside, search.level);
        actor.position = vec2_add(*place, depth);
        if (!gz_terrain_overlap(self->ground, &actor, pass_aside, &search)) return true;
    }
    return false;
}

/* It goes on as a slightly narrower shape, until the move is settled. */
static void squeeze_through(controller *self, unit2 aside)
{
    placed_shape *shape = &self->only_shape;
    const num by = squeeze_of(self);
    if (shape->kind == GRAZE_BOX) {
        const box2 narrow = box2_grow(self->bounds, vec2_along(vec2_abs(aside), num_neg(by)));
        shape->position = narrow.min, shape->extent = narrow.max;
    } else {
        shape->radius = num_sub(self->actor.shapes->radius, by);
    }
    shape->bounds = shape_bounds(shape);
}

static bool way_is_open(const slide_state *slide, vec2 mouth, vec2 inward)
{
    const controller *self = &slide->controller;
    const vec2 position = self->actor.position;
    terrain_cast cast;
    return !gz_controller_cast(self, position, vec2_sub(mouth, position), slide->left, &cast) &&
           !gz_controller_cast(self, mouth, inward, slide->left, &cast);
}

static bool reach_mouth(slide_state *slide, vec2 mouth, unit2 aside, vec2 inward)
{
    controller *self = &slide->controller;
    if (way_is_open(slide, mouth, inward)) return true;
    if (!self->actor.ready) return false;
    const placed_shape whole = self->only_shape;
    squeeze_through(self, aside);
    if (way_is_open(slide, mouth, inward)) return true;
    self->only_shape = whole;
    return false;
}

static bool faces_against(unit2 normal, unit2 way)
{
    return vec2_project(normal, way) <= unit_from_num(GRAZE_REAL(-0.7));
}

/* A glancing hit is left to slide, unless it is the second side of a gap, or a round shape's on the
 * corner of a face that is square in its way. */
static bool stops_it(const slide_state *slide, const terrain_hit *hit, unit2 ahead)
{
    const controller *self = &slide->controller;
    const unit2 normal = hit->at.normal;
    if (faces_against(normal, ahead)) return true;
    for (uint32_t k = 0; k < slide->way.count; k++)
        if (faces_against(normal, slide->way.surfaces[k].normal)) return true;

    const unit2 inward =
        vec2_project(normal, left_of(ahead)) < 0 ? left_of(ahead) : right_of(ahead);
    const num margin = past_edge(self);
    const vec2 from =
        vec2_step(vec2_step(hit->at.point, inward, margin), ahead, slop_times(-2, margin));
    terrain_cast ray;
    return gz_controller_ray(self, from, vec2_along(ahead, slop_times(4, margin)), slide->left,
                             &ray) &&
           faces_against(ray.first.at.normal, ahead);
}

/* The axis along which the wish drives it into the surface. */
static unit2 way_ahead(vec2 wish, unit2 normal)
{
    if (num_scale(wish.x, normal.x) < num_scale(wish.y, normal.y))
        return direction_vector(wish.x > 0 ? GRAZE_PLUS_X : GRAZE_MINUS_X);
    return direction_vector(wish.y > 0 ? GRAZE_PLUS_Y : GRAZE_MINUS_Y);
}

/* It is never moved against its wish, and with none to either side it takes the nearer way. */
static bool choose_opening(const slide_state *slide, vec2 depth, num passing, unit2 *aside,
                           vec2 *mouth)
{
    const controller *self = &slide->controller;
    const num drift = vec2_project(slide->way.wish, *aside);
    num reach = num_max(self->options->nudge, passing);
    if (drift < 0) *aside = vec2_neg(*aside);
    const bool found = find_opening(slide, depth, *aside, reach, mouth);
    if (drift != 0) return found;

    vec2 other;
    if (found) reach = vec2_project(vec2_sub(*mouth, self->actor.position), *aside);
    if (!find_opening(slide, depth, vec2_neg(*aside), reach, &other)) return found;
    *aside = vec2_neg(*aside), *mouth = other;
    return true;
}

bool gz_nudge(slide_state *slide, const terrain_hit *hit)
{
    controller *self = &slide->controller;
    const graze_move_options *options = self->options;
    const unit2 ahead = way_ahead(slide->way.wish, hit->at.normal);
    const bool lands =
        vec2_project(ahead, self->stance.up) < 0 || is_floor_for(&self->stance, hit->at.normal);
    if (hit->one_way || (lands && !options->nudge_floors) ||
        !(vec2_project(slide->way.wish, ahead) > 0) || !stops_it(slide, hit, ahead))
        return false;

    /* Sunk this deep, it sees the steps of a slope as one wall. */
    const num length = vec2_project(box2_size(self->bounds), vec2_abs(ahead));
    const num depth = num_min(num_add(options->nudge, options->nudge), num_half(length));
    unit2 aside = vec2_abs(left_of(ahead));
    const num passing = num_abs(num_scale(vec2_project(slide->way.velocity, aside), slide->left));
    const vec2 inward = vec2_along(ahead, past_edge(self));
    vec2 mouth;
    if (!choose_opening(slide, vec2_step(inward, ahead, depth), passing, &aside, &mouth) ||
        !reach_mouth(slide, mouth, aside, inward))
        return false;

    /* An opening farther off than a nudge is one that it was about to slide past. */
    const num shift = vec2_project(vec2_sub(mouth, self->actor.position), aside);
    self->actor.position = vec2_add(mouth, inward);
    if (shift > num_add(options->nudge, self->slop)) {
        unit spent =
            shift < passing ? num_scale(slide->left, unit_ratio(shift, passing)) : slide->left;
        self->actor.position = vec2_add(self->actor.position, vec2_scale(hit->motion, spent));
        slide->left = num_sub(slide->left, spent);
    }
    slide->flags |= GRAZE_NUDGED;
    return true;
}
