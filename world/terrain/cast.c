/* The first hit on a terrain. */
#include "world/terrain/cast.h"

#include "world/terrain/faces.h"
#include "world/terrain/probe.h"

typedef struct sweep_probe {
    terrain_probe probe;
    terrain_cast *cast;
    num urgency; /* of the first hit */
    bool found;
} sweep_probe;

/* One obstacle's view of the sweep. */
typedef struct obstacle_sweep {
    const terrain_obstacle *obstacle;
    const placed_shape *part;
    vec2 start, motion;
} obstacle_sweep;

static bool moves_into(const obstacle_sweep *view, unit2 normal)
{
    return vec2_project(view->motion, normal) <
           num_neg(closing_error(view->motion, obstacle_motion(view->obstacle)));
}

static num slop_on_the_way(const obstacle_sweep *view, unit t)
{
    vec2 travel = vec2_scale(view->motion, t);
#ifdef GRAZE_FIXED
    num length = rough_length(view->motion); /* t falls short by a share of the whole */
#else
    num length = rough_length(travel);
#endif
    return slop_at(box2_move(view->part->bounds, travel), length);
}

static bool one_way_stops(const sweep_probe *sweep, const obstacle_sweep *view, const shape_hit *m,
                          num slop)
{
    const terrain_obstacle *obstacle = view->obstacle;
    unit2 way = direction_vector(obstacle->one_way);
    if (!(vec2_project(m->normal, way) > 0) || m->depth > slop) return false;
    bool is_level = !gz_obstacle_slopes(obstacle, way);
    vec2 position = vec2_add(view->start, vec2_scale(view->motion, m->t));
    if (gz_hangs_behind(&sweep->probe, obstacle, position, is_level ? way : m->normal, slop))
        return false;
    if (is_level) return obstacle_clearance(view->part, obstacle, way) <= slop;
    /* A jump passes through a slope that it meets, but not through one that it starts from. */
    bool rising = vec2_project(vec2_sub(sweep->cast->velocity, obstacle_motion(obstacle)), way) > 0;
    return !rising || rough_length(vec2_scale(view->motion, m->t)) <= num_add(slop, slop);
}

/* Having grazed one part of something concave, a shape may yet hit another. */
static shape_hit sweep_lifted(const sweep_probe *sweep, const obstacle_sweep *view,
                              const shape_hit *graze, num slop)
{
    const terrain_obstacle *obstacle = view->obstacle;
    if (obstacle_is_convex(obstacle) && gz_shape_is_convex(view->part)) return no_hit();
    placed_shape lifted;
    vec2 start = vec2_step(view->start, graze->normal, num_add(graze->depth, slop));
    gz_probe_pose(&sweep->probe, obstacle, start, &lifted);
    shape_hit m = gz_obstacle_test(VERB_SWEEP, &lifted, view->motion, obstacle, false);
    m.hit = m.hit && moves_into(view, m.normal);
    return m;
}

/* Puts right what the obstacle alone says: at a seam, and where it is only grazed. */
OWN_FRAME shape_hit judge_hit(const sweep_probe *sweep, const obstacle_sweep *view, shape_hit m)
{
    num slop = slop_on_the_way(view, m.t);
    vec2 position = vec2_add(view->start, vec2_scale(view->motion, m.t));
    bool hidden = gz_smooth_seam(&sweep->probe, view->obstacle, position, slop, &m);
    bool forgiving = sweep->cast->sliding || view->obstacle->one_way;
    bool counts_touch =
        sweep->probe.search.actor->touching || sweep->probe.shape->kind == GRAZE_POINT;
    if ((forgiving || (hidden && !counts_touch)) && !moves_into(view, m.normal))
        return hidden ? no_hit() : sweep_lifted(sweep, view, &m, slop);
    return m;
}

/* Where the shape touches the obstacle. Against a face along an axis this owes nothing to t, so it
 * is as exact as the numbers allow. */
static vec2 flush_position(const sweep_probe *sweep, const obstacle_sweep *view, const shape_hit *m)
{
    vec2 position = vec2_add(view->start, vec2_scale(view->motion, m->t));
    if (!is_along_axis(m->normal)) return position;
    placed_shape part;
    const placed_shape *local = sweep->probe.search.actor->ready;
    if (!local || view->obstacle->meets)
        gz_probe_pose(&sweep->probe, view->obstacle, vec2_zero(), &part), local = &part;
    num level = obstacle_clearance(local, view->obstacle, m->normal);
    num error = num_sub(level, vec2_project(position, m->normal)),
        slop = slop_on_the_way(view, m->t);
    if (!(num_abs(error) <= num_add(slop, slop))) return position;
    vec2 exact = vec2_along(m->normal, level);
    return m->normal.x == 0 ? (vec2){position.x, exact.y} : (vec2){exact.x, position.y};
}

/* Of the surfaces that a sliding shape meets at once, it answers the most urgent first. A corner
 * that only meets a corner comes last, as sliding along any of the others may clear it. */
static num urgency_of(const obstacle_sweep *view, const shape_hit *m)
{
    if (both_are_boxes(view->part, view->obstacle)) {
        box2 apart = box2_difference(box2_move(view->part->bounds, vec2_scale(view->motion, m->t)),
                                     box_of(&view->obstacle->shape));
        vec2 shared = vec2_min(vec2_neg(apart.min), apart.max);
        if (shared.x <= 0 && shared.y <= 0) return 0;
    }
    return num_neg(vec2_project(view->motion, m->normal));
}

static bool name_comes_first(const obstacle_name *a, const obstacle_name *b)
{
    if (a->layer != b->layer) return a->layer < b->layer;
    if (a->type != b->type) return a->type < b->type;
    return a->index != b->index ? a->index < b->index : a->slot < b->slot;
}

/* The order in which obstacles are listed has no say. */
static bool comes_first(const sweep_probe *sweep, const terrain_obstacle *obstacle,
                        const shape_hit *m, num urgency)
{
    const terrain_hit *first = &sweep->cast->first;
    if (!sweep->found || m->t != first->at.t) return !sweep->found || m->t < first->at.t;
    if (m->started_inside != first->at.started_inside) return m->started_inside;
    if (sweep->cast->sliding && urgency != sweep->urgency) return urgency > sweep->urgency;
    return name_comes_first(&obstacle->name, &first->name);
}

static bool moves_edge_on(const obstacle_sweep *view)
{
    box2 bounds = view->part->bounds;
    return (bounds.min.y == bounds.max.y && view->motion.y == 0) ||
           (bounds.min.x == bounds.max.x && view->motion.x == 0);
}

/* A flat shape only touches the obstacles on either side of a seam, but it has hit if it goes in.
 */
OWN_FRAME shape_hit sweep_into_seam(const sweep_probe *sweep, const obstacle_sweep *view)
{
    shape_hit m = gz_obstacle_test(VERB_SWEEP, view->part, view->motion, view->obstacle, true);
    if (!m.hit || m.t >= unit_one() || view->obstacle->meets != MEETS_WHOLE) return no_hit();
    m.normal = vec2_direction(vec2_neg(view->motion));
    m.started_inside = false;

    terrain_probe within = sweep->probe;
    within.slop = slop_on_the_way(view, m.t);
    within.position = vec2_step(vec2_add(view->start, vec2_scale(view->motion, m.t)), m.normal,
                                num_neg(slop_times(4, within.slop)));
    gz_probe_pose(&within, view->obstacle, within.position, &within.whole);
    placed_shape spare;
    return gz_probe_inside(&within, view->obstacle, false, &spare) ? m : no_hit();
}

static bool find_hit(const sweep_probe *sweep, const obstacle_sweep *view, shape_hit *m)
{
    const terrain_obstacle *obstacle = view->obstacle;
    const terrain_search *search = &sweep->probe.search;
    face_verdict verdict =
        sweep->cast->sliding && search->form != THICKENED
            ? slide_by_faces(view->part, view->motion, obstacle, sweep->probe.slop, m)
            : FACES_UNSURE;
    if (verdict == FACES_MISS) return false;
    if (verdict == FACES_UNSURE) {
        *m = gz_obstacle_test(VERB_SWEEP, view->part, view->motion, obstacle,
                              search->actor->touching);
        if (!m->hit && moves_edge_on(view) && !vec2_is_zero(view->motion))
            *m = sweep_into_seam(sweep, view);
        if (!m->hit || m->t > search->until) return false;
        if (m->started_inside && !sweep->cast->sliding && !obstacle->one_way) return true;
        *m = judge_hit(sweep, view, *m);
    }
    if (m->hit && obstacle->one_way)
        m->hit = one_way_stops(sweep, view, m, slop_times(2, slop_on_the_way(view, m->t)));
    m->started_inside = false, m->depth = 0;
    return m->hit;
}

static void sweep_obstacle(terrain_search *search, const terrain_obstacle *obstacle)
{
    sweep_probe *sweep = (sweep_probe *)search;
    terrain_cast *cast = sweep->cast;
    if (actor_ignores(search->actor, obstacle)) return;
    placed_shape spare;
    vec2 to_come = vec2_scale(obstacle_motion(obstacle), cast->to_come);
    obstacle_sweep view = {obstacle, probe_facing(&sweep->probe, obstacle, cast->to_come, &spare),
                           vec2_add(cast->position, to_come),
                           cast->at_once ? cast->motion : vec2_sub(cast->motion, to_come)};
    shape_hit m;
    if ((cast->sliding && vec2_is_zero(view.motion)) || !find_hit(sweep, &view, &m)) return;
    m.point =
        vec2_sub(m.point, cast->at_once ? to_come : vec2_sub(to_come, vec2_scale(to_come, m.t)));
    if (cast->each) {
        terrain_hit hit = hit_on(obstacle, sweep->probe.shape - search->actor->shapes, m);
        cast->each(cast, &hit,
                   box2_intersection(box2_move(sweep->probe.whole.bounds, to_come),
                                     obstacle->shape.bounds));
        return;
    }
    num urgency = urgency_of(&view, &m);
    if (!comes_first(sweep, obstacle, &m, urgency)) return;
    cast->first = hit_on(obstacle, sweep->probe.shape - search->actor->shapes, m);
    cast->flush = flush_position(sweep, &view, &m);
    sweep->urgency = urgency;
    sweep->found = true;
    search->until = m.t;
}

bool gz_terrain_cast(const terrain *ground, const terrain_actor *actor, terrain_cast *cast)
{
    if (!vec2_is_number(cast->motion)) return false;
    sweep_probe sweep;
    sweep.cast = cast, sweep.found = false, sweep.urgency = 0;
    probe_begin(&sweep.probe, ground, actor, cast->motion, sweep_obstacle);
    probe_from(&sweep.probe, cast->position);
    return sweep.found;
}
