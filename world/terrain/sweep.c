/* The first hit on a terrain.
 *
 * At a seam a shape meets the corner of one obstacle while it rests on the face of the next, and
 * the corner's normal means nothing. Such a corner lies wholly behind the plane of that face, so
 * the plane serves for both. This needs no knowledge of lattices, and holds for slopes too. */
#include "world/terrain/probe.h"

typedef struct sweep_probe {
    terrain_probe probe;
    const terrain_cast *cast;
    terrain_hit *first;
    vec2 flush;
    num urgency; /* of the first hit */
    bool found;
} sweep_probe;

/* A hit that is being judged, with the actor placed as the obstacle sees it. */
typedef struct seam_search {
    terrain_search search;
    const terrain_probe *probe;
    const terrain_obstacle *obstacle;
    vec2 position;
    placed_shape part;
    num slop;
    unit2 given, normal; /* as the obstacle alone has it, and as the terrain has it */
    num gain;
} seam_search;

static bool obstacles_join(const terrain_obstacle *obstacle, const terrain_obstacle *other)
{
    return (!other->one_way || other->one_way == obstacle->one_way) &&
           vec2_is_zero(vec2_sub(obstacle_motion(obstacle), obstacle_motion(other)));
}

/* How much better a face fits a neighbour than the given normal does. Rounding alone may turn a
 * normal a little, but not by much; and among equals a slope wins. */
static num gain_of_face(const seam_search *seam, unit2 face, num misfit, num gap)
{
    num gain = num_sub(misfit, num_abs(gap));
    bool turns_little = vec2_project(face, seam->given) > unit_from_num(GRAZE_REAL(0.99));
    if (gain <=
        (turns_little ? result_error(seam->search.half_width) : num_add(seam->slop, seam->slop)))
        return 0;
    return is_along_axis(face) ? gain : num_add(gain, num_add(seam->slop, seam->slop));
}

static void try_faces_of(terrain_search *search, const terrain_obstacle *other)
{
    seam_search *seam = (seam_search *)search;
    if (!obstacles_join(seam->obstacle, other)) return;
    placed_shape part;
    gz_probe_pose(seam->probe, other, seam->position, &part);
    num misfit = gz_obstacle_clearance(&part, other, seam->given);
    if (!(misfit > 0)) return;
    for (uint32_t k = 0, faces = gz_obstacle_face_count(other); k < faces; k++) {
        unit2 face = gz_obstacle_face(other, k);
        num gap = gz_obstacle_clearance(&part, other, face),
            gain = gain_of_face(seam, face, misfit, gap);
        if (num_abs(gap) <= seam->slop && gain > seam->gain &&
            gz_obstacle_clearance(&seam->part, seam->obstacle, face) <= seam->slop)
            seam->normal = face, seam->gain = gain;
    }
}

static bool is_amid_face(const terrain_obstacle *obstacle, const shape_hit *m, num slop)
{
    if (obstacle->shape.kind != GRAZE_BOX || obstacle->meets || !is_along_axis(m->normal))
        return false;
    box2 middle = box2_grow(box_of(&obstacle->shape), vec2_splat(num_neg(slop)));
    return m->normal.x == 0 ? middle.min.x < m->point.x && m->point.x < middle.max.x
                            : middle.min.y < m->point.y && m->point.y < middle.max.y;
}

/* At the very foot or top of a slope, the slope's own normal is as true as that of an axis. */
static bool prefer_slant(seam_search *seam)
{
    if (!is_along_axis(seam->given)) return false;
    for (uint32_t k = AXIS_FACES, faces = gz_obstacle_face_count(seam->obstacle); k < faces; k++) {
        unit2 face = gz_obstacle_face(seam->obstacle, k);
        if (is_along_axis(face) ||
            !(num_abs(gz_obstacle_clearance(&seam->part, seam->obstacle, face)) <= seam->slop))
            continue;
        seam->given = seam->normal = face;
        return true;
    }
    return false;
}

bool gz_smooth_seam(const terrain_probe *probe, const terrain_obstacle *obstacle, vec2 position,
                    num slop, shape_hit *m)
{
    if (is_amid_face(obstacle, m, slop)) return false;
    seam_search seam = {.probe = probe,
                        .obstacle = obstacle,
                        .position = position,
                        .slop = slop,
                        .given = m->normal};
    gz_probe_pose(probe, obstacle, position, &seam.part);
    bool slanted = prefer_slant(&seam);
    box2 around = box2_grow((box2){m->point, m->point}, vec2_splat(num_add(slop, slop)));
    probe_aside(probe, &seam.search, around, try_faces_of);
    if (!slanted && seam.gain == 0) return false;
    m->normal = seam.normal;
    return true;
}

static bool moves_into(vec2 motion, unit2 normal)
{
    return vec2_project(motion, normal) < num_neg(result_error(rough_length(motion)));
}

/* One obstacle's view of the sweep. */
typedef struct obstacle_sweep {
    const terrain_obstacle *obstacle;
    const placed_shape *part;
    vec2 start, motion;
} obstacle_sweep;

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
    if (obstacle->shape.kind == GRAZE_BOX && !is_heightfield(obstacle))
        return gz_obstacle_clearance(view->part, obstacle, way) <= slop;
    /* A jump passes through a slope that it meets, but not through one that it starts from. */
    bool rising = vec2_project(vec2_sub(sweep->cast->velocity, obstacle_motion(obstacle)), way) > 0;
    return !rising || rough_length(vec2_scale(view->motion, m->t)) <= num_add(slop, slop);
}

/* Having grazed one part of something concave, a shape may yet hit another. */
static shape_hit sweep_lifted(const sweep_probe *sweep, const obstacle_sweep *view,
                              const shape_hit *graze, num slop)
{
    const terrain_obstacle *obstacle = view->obstacle;
    if (gz_shape_is_convex(&obstacle->shape) && gz_shape_is_convex(view->part)) return no_hit();
    placed_shape lifted;
    vec2 start = vec2_step(view->start, graze->normal, num_add(graze->depth, slop));
    gz_probe_pose(&sweep->probe, obstacle, start, &lifted);
    shape_hit m = gz_obstacle_test(VERB_SWEEP, &lifted, view->motion, obstacle, false);
    m.hit = m.hit && moves_into(view->motion, m.normal);
    return m;
}

static shape_hit judge_hit(const sweep_probe *sweep, const obstacle_sweep *view, shape_hit m)
{
    const terrain_obstacle *obstacle = view->obstacle;
    const terrain_cast *cast = sweep->cast;
    bool forgiving = cast->sliding || obstacle->one_way;
    if (m.started_inside && !forgiving) return m;

    num slop = slop_on_the_way(view, m.t);
    vec2 position = vec2_add(view->start, vec2_scale(view->motion, m.t));
    bool hidden = gz_smooth_seam(&sweep->probe, obstacle, position, slop, &m);
    bool counts_touch =
        sweep->probe.search.actor->touching || sweep->probe.shape->kind == GRAZE_POINT;
    if ((forgiving || (hidden && !counts_touch)) && !moves_into(view->motion, m.normal))
        m = hidden ? no_hit() : sweep_lifted(sweep, view, &m, slop);
    if (m.hit && obstacle->one_way) m.hit = one_way_stops(sweep, view, &m, num_add(slop, slop));
    if (!vec2_is_zero(cast->up) && vec2_project(m.normal, cast->up) < cast->least_rise)
        m.hit = false;
    m.started_inside = false;
    m.depth = 0;
    return m;
}

/* Where the shape touches the obstacle. Against a face along an axis this owes nothing to t, so it
 * is as exact as the numbers allow. */
static vec2 flush_position(const sweep_probe *sweep, const obstacle_sweep *view, const shape_hit *m)
{
    vec2 position = vec2_add(view->start, vec2_scale(view->motion, m->t));
    if (!is_along_axis(m->normal)) return position;
    placed_shape part;
    gz_probe_pose(&sweep->probe, view->obstacle, vec2_zero(), &part);
    num level = gz_obstacle_clearance(&part, view->obstacle, m->normal);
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

static bool comes_first(const sweep_probe *sweep, const terrain_obstacle *obstacle,
                        const shape_hit *m, num urgency)
{
    const terrain_hit *first = sweep->first;
    if (!sweep->found || m->t != first->at.t) return !sweep->found || m->t < first->at.t;
    if (m->started_inside != first->at.started_inside) return m->started_inside;
    if (sweep->cast->sliding && urgency != sweep->urgency) return urgency > sweep->urgency;
    return obstacle->source == first->obstacle.source && obstacle->index < first->obstacle.index;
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

static void sweep_obstacle(terrain_search *search, const terrain_obstacle *obstacle)
{
    sweep_probe *sweep = (sweep_probe *)search;
    const terrain_cast *cast = sweep->cast;
    if (actor_ignores(search->actor, obstacle)) return;
    placed_shape spare;
    vec2 to_come = vec2_scale(obstacle_motion(obstacle), cast->to_come);
    obstacle_sweep view = {obstacle, probe_facing(&sweep->probe, obstacle, cast->to_come, &spare),
                           vec2_add(cast->position, to_come),
                           cast->at_once ? cast->motion : vec2_sub(cast->motion, to_come)};
    if (cast->sliding && vec2_is_zero(view.motion)) return;
    shape_hit m =
        gz_obstacle_test(VERB_SWEEP, view.part, view.motion, obstacle, search->actor->touching);
    if (!m.hit && moves_edge_on(&view) && !vec2_is_zero(view.motion))
        m = sweep_into_seam(sweep, &view);
    if (!m.hit || m.t > search->until) return;
    m = judge_hit(sweep, &view, m);
    num urgency = urgency_of(&view, &m);
    if (!m.hit || !comes_first(sweep, obstacle, &m, urgency)) return;

    vec2 still_to_come = cast->at_once ? to_come : vec2_sub(to_come, vec2_scale(to_come, m.t));
    *sweep->first = (terrain_hit){*obstacle, m};
    sweep->first->at.point = vec2_sub(m.point, still_to_come);
    sweep->flush = flush_position(sweep, &view, &m);
    sweep->urgency = urgency;
    sweep->found = true;
    search->until = m.t;
}

bool gz_terrain_cast(const terrain *ground, const terrain_actor *actor, const terrain_cast *cast,
                     terrain_hit *out, vec2 *flush)
{
    if (!vec2_is_number(cast->motion)) return false;
    sweep_probe sweep;
    sweep.cast = cast, sweep.first = out, sweep.found = false;
    sweep.flush = cast->position, sweep.urgency = 0;
    probe_begin(&sweep.probe, ground, actor, cast->motion, sweep_obstacle);
    probe_from(&sweep.probe, cast->position);
    *flush = sweep.flush;
    return sweep.found;
}
