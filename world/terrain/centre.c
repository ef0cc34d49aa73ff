/* Each question is one ray from the centre, through the obstacles that are not one-way. */
#include "world/terrain/centre.h"

#include "world/terrain/probe.h"

actor_extent gz_actor_extent(const terrain_actor *actor)
{
    actor_extent whole = {box2_empty(), 0};
    for (uint32_t k = 0; k < actor->shape_count; k++) {
        box2 bounds = local_bounds(&actor->shapes[k], actor->assets);
        if (box2_is_valid(bounds)) whole.bounds = box2_union(whole.bounds, bounds);
    }
    if (actor->shape_count != 1) return whole;
    vec2 half = vec2_half(box2_size(whole.bounds));
    if (actor->shapes->kind == GRAZE_BOX) whole.inner_radius = num_min(half.x, half.y);
    if (kind_has(actor->shapes->kind, KIND_HAS_RADIUS)) whole.inner_radius = actor->shapes->radius;
    return whole;
}

static placed_shape placed_point_at(vec2 at)
{
    return (placed_shape){at, at, .turn = no_turn(), .bounds = {at, at}, .kind = GRAZE_POINT};
}

typedef struct centre_ray centre_ray;
typedef void ray_visitor(centre_ray *ray, const terrain_obstacle *obstacle, shape_hit entry);

struct centre_ray {
    terrain_search search;
    box2 body;     /* the actor's bounds, about its centre */
    vec2 offset;   /* of the centre from its position */
    vec2 from, to; /* where the centre is as the step begins, if `over_step`, and where it ends */
    bool over_step;
    num radius;
    ray_visitor *hit;
};

/* As an obstacle sees it from where that ends. */
static vec2 end_against(const centre_ray *ray, const terrain_obstacle *obstacle, bool is_start)
{
    vec2 end = is_start ? ray->from : ray->to;
    bool early = ray->search.actor->early || (is_start && ray->over_step);
    return early ? vec2_add(end, obstacle_motion(obstacle)) : end;
}

static shape_hit sweep_centre(const centre_ray *ray, const terrain_obstacle *obstacle, bool forward)
{
    placed_shape centre = placed_point_at(end_against(ray, obstacle, forward));
    if (ray->radius > 0 && !is_heightfield(obstacle))
        centre.kind = GRAZE_CIRCLE, centre.radius = ray->radius;
    return gz_obstacle_test(VERB_SWEEP, &centre,
                            vec2_sub(end_against(ray, obstacle, !forward), centre.position),
                            obstacle, true);
}

static void meet_obstacle(terrain_search *search, const terrain_obstacle *obstacle)
{
    centre_ray *ray = (centre_ray *)search;
    if (obstacle->one_way) return;
    shape_hit entry = sweep_centre(ray, obstacle, true);
    if (entry.hit) ray->hit(ray, obstacle, entry);
}

static void begin_ray(centre_ray *ray, const terrain_actor *actor, ray_visitor *hit)
{
    box2 bounds = gz_actor_extent(actor).bounds;
    ray->search = (terrain_search){.actor = actor,
                                   .half_width = num_half(box2_size(bounds).x),
                                   .form = IN_CONVEX_PARTS,
                                   .visit = meet_obstacle};
    ray->offset = vec2_half(vec2_add(bounds.min, bounds.max));
    ray->body = box2_move(bounds, vec2_neg(ray->offset));
    ray->from = ray->to = vec2_add(actor->position, ray->offset);
    ray->over_step = false, ray->radius = 0, ray->hit = hit;
}

static void shoot(centre_ray *ray, const terrain *ground)
{
    ray->search.region = box_over_motion(
        box2_grow((box2){ray->from, ray->from}, vec2_splat(ray->radius)), vec2_zero());
    ray->search.motion = vec2_sub(ray->to, ray->from);
    ray->search.until = unit_one();
    ground->list(ground, &ray->search);
}

/* The slop, as a share of the ray. */
static unit blur_of(const centre_ray *ray)
{
    num length = rough_length(vec2_sub(ray->to, ray->from));
    num slop = slop_times(4, slop_at(box2_move(ray->body, ray->from), length));
    return slop < length ? unit_ratio(slop, length) : unit_one();
}

/* The ray stays in the solid that it begins in for as long as pieces of that follow each other. */
typedef struct way_out {
    centre_ray ray;
    unit blur, inside_until;
    bool in_masonry, in_body; /* what it begins in, */
    obstacle_name body;       /* which for a body of several pieces is this */
    bool has_grown, enters_solid, is_run_over;
} way_out;

static void pass_obstacle(centre_ray *ray, const terrain_obstacle *obstacle, shape_hit entry)
{
    way_out *way = (way_out *)ray;
    if (entry.t >= num_sub(unit_one(), way->blur) && entry.t > 0) return;
    bool joins = obstacle->is_masonry ? way->in_masonry
                                      : way->in_body && names_are_same(&obstacle->name, &way->body);
    if (entry.t > 0 && !(joins && entry.t <= num_add(way->inside_until, way->blur))) {
        way->enters_solid = true;
        return;
    }
    if (obstacle->is_masonry)
        way->in_masonry = true;
    else if (!way->in_body || obstacle->name.index < way->body.index)
        way->in_body = true, way->body = obstacle->name;

    shape_hit exit = sweep_centre(ray, obstacle, false);
    unit until = exit.hit ? num_sub(unit_one(), exit.t) : entry.t;
    way->has_grown |= until > way->inside_until;
    way->inside_until = num_max(until, way->inside_until);
    vec2 motion = obstacle_motion(obstacle);
    way->is_run_over |=
        exit.hit && !exit.started_inside && entry.started_inside &&
        vec2_project(motion, exit.normal) < num_neg(result_error(rough_length(motion)));
}

static bool way_is_lawful(const terrain *ground, const terrain_actor *actor, vec2 start, vec2 end)
{
    way_out way = {.inside_until = 0};
    begin_ray(&way.ray, actor, pass_obstacle);
    way.ray.from = vec2_add(start, way.ray.offset), way.ray.to = vec2_add(end, way.ray.offset);
    way.ray.over_step = true;
    way.blur = blur_of(&way.ray);
    do {
        way.has_grown = way.enters_solid = false;
        shoot(&way.ray, ground);
    } while (way.enters_solid && way.has_grown);
    return !way.enters_solid && !way.is_run_over;
}

/* The middle of a ring or an arch is no part of it, and may go anywhere. */
OWN_FRAME bool holds_own_centre(const terrain_actor *actor)
{
    box2 bounds = gz_actor_extent(actor).bounds;
    placed_shape centre = placed_point_at(vec2_half(vec2_add(bounds.min, bounds.max)));
    for (uint32_t k = 0; k < actor->shape_count; k++) {
        terrain_obstacle own = {.part = 0};
        place_at(&own.shape, &actor->shapes[k], actor->assets, vec2_zero());
        if (gz_obstacle_test(VERB_OVERLAP, &centre, vec2_zero(), &own, true).hit) return true;
    }
    return false;
}

bool gz_has_leapt(const terrain_actor *actor)
{
    return longer_part(actor->motion) > longer_side(gz_actor_extent(actor).bounds);
}

bool gz_centre_may_go(const terrain *ground, const terrain_actor *actor, vec2 end)
{
    return way_is_lawful(ground, actor, vec2_sub(actor->position, actor->motion), end) ||
           (gz_has_leapt(actor) && way_is_lawful(ground, actor, actor->position, end)) ||
           !holds_own_centre(actor);
}

typedef struct first_entry {
    centre_ray ray;
    unit t;
    bool is_buried;
} first_entry;

static void note_entry(centre_ray *ray, const terrain_obstacle *obstacle, shape_hit entry)
{
    first_entry *first = (first_entry *)ray;
    bool is_outside = !entry.started_inside || entry.depth < ray->radius;
    if (is_outside && vec2_project(vec2_sub(ray->to, ray->from), entry.normal) < 0)
        first->t = num_min(entry.t, first->t);
    /* In a seam of masonry it only touches each piece. */
    first->is_buried |= (entry.started_inside || (entry.t == 0 && obstacle->is_masonry)) &&
                        vec2_is_zero(obstacle_motion(obstacle));
}

unit gz_centre_range(const terrain *ground, const terrain_actor *actor, vec2 move)
{
    first_entry first = {.t = unit_one()};
    begin_ray(&first.ray, actor, note_entry);
    first.ray.to = vec2_add(first.ray.from, move);
    /* On a surface, it could not tell which side it is on. */
    first.ray.radius =
        slop_times(4, slop_at(box2_move(first.ray.body, first.ray.from), rough_length(move)));
    shoot(&first.ray, ground);
    return first.t < unit_one() && holds_own_centre(actor) ? first.t : unit_one();
}

bool gz_centre_is_buried(const terrain *ground, const terrain_actor *actor)
{
    first_entry first = {.t = unit_one()};
    begin_ray(&first.ray, actor, note_entry);
    if (!gz_has_leapt(actor)) first.ray.from = first.ray.to = vec2_sub(first.ray.to, actor->motion);
    shoot(&first.ray, ground);
    return first.is_buried;
}

typedef struct floor_ray {
    centre_ray ray;
    terrain_hit *floor;
    bool is_walled_in;
} floor_ray;

static void note_floor(centre_ray *ray, const terrain_obstacle *obstacle, shape_hit entry)
{
    terrain_hit *floor = ((floor_ray *)ray)->floor;
    ((floor_ray *)ray)->is_walled_in |= entry.started_inside && obstacle->is_masonry;
    if (entry.t == 0) return;
    placed_shape feet = placed_box(
        box_of_ends(end_against(ray, obstacle, true), end_against(ray, obstacle, false)));
    entry.depth = gz_obstacle_depth_along(&feet, obstacle, upward_vector(ray->search.actor->up));
    if (entry.depth > floor->at.depth) *floor = hit_on(obstacle, 0, entry);
}

bool gz_floor_under_centre(const terrain *ground, const terrain_actor *actor, terrain_hit *floor)
{
    floor_ray down = {.floor = floor};
    begin_ray(&down.ray, actor, note_floor);
    unit2 up = upward_vector(actor->up);
    down.ray.to =
        vec2_step(down.ray.from, up, num_neg(vec2_project(down.ray.body.max, vec2_abs(up))));
    floor->at.depth = 0;
    shoot(&down.ray, ground);
    return floor->at.depth > 0 && !down.is_walled_in;
}
