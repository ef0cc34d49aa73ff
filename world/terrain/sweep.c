/* The first hit on a terrain.
 *
 * At a seam a shape meets the corner of one piece while it rests on the face of the next, and the
 * corner's normal means nothing. Such a corner lies wholly behind the plane of that face, so the
 * plane serves for both. This needs no knowledge of lattices, and holds for slopes too. */
#include "world/terrain/probe.h"

typedef struct sweep_probe {
    terrain_probe probe;
    const terrain_cast *cast;
    terrain_hit *first;
    vec2 flush;
    num urgency; /* of the first hit */
    bool found;
} sweep_probe;

/* A hit that is being judged, with the actor placed as the piece sees it. */
typedef struct seam_search {
    terrain_search search;
    const terrain_probe *probe;
    const terrain_piece *piece;
    vec2 position;
    posed part;
    num hair;
    unit2 given, normal; /* as the piece alone has it, and as the terrain has it */
    num gain;
} seam_search;

static bool pieces_join(const terrain_piece *piece, const terrain_piece *other)
{
    return (!other->one_way || other->one_way == piece->one_way) &&
           vec2_is_zero(vec2_sub(piece_motion(piece), piece_motion(other)));
}

/* How much better a face fits a neighbour than the given normal does. Rounding alone may turn a
 * normal a little, but not by much; and among equals a slope wins. */
static num gain_of_face(const seam_search *seam, unit2 face, num misfit, num gap)
{
    num gain = num_sub(misfit, num_abs(gap));
    bool turns_little = vec2_project(face, seam->given) > unit_from_num(GRAZE_REAL(0.99));
    if (gain <=
        (turns_little ? slack_over(seam->search.half_width) : num_add(seam->hair, seam->hair)))
        return 0;
    return is_along_axis(face) ? gain : num_add(gain, num_add(seam->hair, seam->hair));
}

static void try_faces_of(terrain_search *search, const terrain_piece *other)
{
    seam_search *seam = (seam_search *)search;
    if (!pieces_join(seam->piece, other)) return;
    posed part;
    gz_probe_pose(seam->probe, other, seam->position, &part);
    num misfit = gz_piece_clearance(&part, other, seam->given);
    if (!(misfit > 0)) return;
    for (uint32_t k = 0, faces = gz_piece_face_count(other); k < faces; k++) {
        unit2 face = gz_piece_face(other, k);
        num gap = gz_piece_clearance(&part, other, face),
            gain = gain_of_face(seam, face, misfit, gap);
        if (num_abs(gap) <= seam->hair && gain > seam->gain &&
            gz_piece_clearance(&seam->part, seam->piece, face) <= seam->hair)
            seam->normal = face, seam->gain = gain;
    }
}

static bool is_amid_face(const terrain_piece *piece, const meeting *m, num hair)
{
    if (piece->shape.kind != GRAZE_BOX || piece->meets || !is_along_axis(m->normal)) return false;
    box2 middle = box2_grow(box_of_shape(&piece->shape), vec2_splat(num_neg(hair)));
    return m->normal.x == 0 ? middle.min.x < m->point.x && m->point.x < middle.max.x
                            : middle.min.y < m->point.y && m->point.y < middle.max.y;
}

/* At the very foot or top of a slope, the slope's own normal is as true as that of an axis. */
static bool prefer_slant(seam_search *seam)
{
    if (!is_along_axis(seam->given)) return false;
    for (uint32_t k = AXIS_FACES, faces = gz_piece_face_count(seam->piece); k < faces; k++) {
        unit2 face = gz_piece_face(seam->piece, k);
        if (is_along_axis(face) ||
            !(num_abs(gz_piece_clearance(&seam->part, seam->piece, face)) <= seam->hair))
            continue;
        seam->given = seam->normal = face;
        return true;
    }
    return false;
}

bool gz_smooth_seam(const terrain_probe *probe, const terrain_piece *piece, vec2 position, num hair,
                    meeting *m)
{
    if (is_amid_face(piece, m, hair)) return false;
    seam_search seam = {
        .probe = probe, .piece = piece, .position = position, .hair = hair, .given = m->normal};
    gz_probe_pose(probe, piece, position, &seam.part);
    bool slanted = prefer_slant(&seam);
    box2 around = box2_grow((box2){m->point, m->point}, vec2_splat(num_add(hair, hair)));
    probe_aside(probe, &seam.search, around, try_faces_of);
    if (!slanted && seam.gain == 0) return false;
    m->normal = seam.normal;
    return true;
}

static bool moves_into(vec2 motion, unit2 normal)
{
    return vec2_project(motion, normal) < num_neg(slack_over(rough_length(motion)));
}

/* One piece's view of the sweep. */
typedef struct piece_sweep {
    const terrain_piece *piece;
    const posed *part;
    vec2 start, motion;
} piece_sweep;

static num hair_on_the_way(const piece_sweep *view, unit t)
{
    vec2 travel = vec2_scale(view->motion, t);
#ifdef GRAZE_FIXED
    num length = rough_length(view->motion); /* t falls short by a share of the whole */
#else
    num length = rough_length(travel);
#endif
    return hair_at(box2_move(view->part->bounds, travel), length);
}

static bool one_way_stops(const sweep_probe *sweep, const piece_sweep *view, const meeting *m,
                          num hair)
{
    const terrain_piece *piece = view->piece;
    unit2 way = direction_vector(piece->one_way);
    if (!(vec2_project(m->normal, way) > 0) || m->depth > hair) return false;
    if (piece->shape.kind == GRAZE_BOX && !piece_is_strip(piece))
        return gz_piece_clearance(view->part, piece, way) <= hair;
    /* A jump passes through a slope that it meets, but not through one that it starts from. */
    bool rising = vec2_project(vec2_sub(sweep->cast->velocity, piece_motion(piece)), way) > 0;
    return !rising || rough_length(vec2_scale(view->motion, m->t)) <= num_add(hair, hair);
}

/* Having grazed one part of something concave, a shape may yet hit another. */
static meeting sweep_lifted(const sweep_probe *sweep, const piece_sweep *view, const meeting *graze,
                            num hair)
{
    const terrain_piece *piece = view->piece;
    if (gz_shape_is_convex(&piece->shape, piece->assets) &&
        gz_shape_is_convex(&view->part->shape, view->part->assets))
        return meeting_none();
    posed lifted;
    vec2 start = vec2_step(view->start, graze->normal, num_add(graze->depth, hair));
    gz_probe_pose(&sweep->probe, piece, start, &lifted);
    meeting m = gz_piece_test(VERB_SWEEP, &lifted, view->motion, piece, false);
    m.hit = m.hit && moves_into(view->motion, m.normal);
    return m;
}

static meeting judge_hit(const sweep_probe *sweep, const piece_sweep *view, meeting m)
{
    const terrain_piece *piece = view->piece;
    const terrain_cast *cast = sweep->cast;
    bool forgiving = cast->sliding || piece->one_way;
    if (m.started_inside && !forgiving) return m;

    num hair = hair_on_the_way(view, m.t);
    vec2 position = vec2_add(view->start, vec2_scale(view->motion, m.t));
    bool hidden = gz_smooth_seam(&sweep->probe, piece, position, hair, &m);
    bool counts_touch =
        sweep->probe.search.actor->touching || sweep->probe.shape->kind == GRAZE_POINT;
    if ((forgiving || (hidden && !counts_touch)) && !moves_into(view->motion, m.normal))
        m = hidden ? meeting_none() : sweep_lifted(sweep, view, &m, hair);
    if (m.hit && piece->one_way) m.hit = one_way_stops(sweep, view, &m, num_add(hair, hair));
    if (!vec2_is_zero(cast->up) && vec2_project(m.normal, cast->up) < cast->least_rise)
        m.hit = false;
    m.started_inside = false;
    m.depth = 0;
    return m;
}

/* Where the shape touches the piece. Against a face along an axis this owes nothing to t, so it is
 * as exact as the numbers allow. */
static vec2 flush_position(const sweep_probe *sweep, const piece_sweep *view, const meeting *m)
{
    vec2 position = vec2_add(view->start, vec2_scale(view->motion, m->t));
    if (!is_along_axis(m->normal)) return position;
    posed part;
    gz_probe_pose(&sweep->probe, view->piece, vec2_zero(), &part);
    num level = gz_piece_clearance(&part, view->piece, m->normal);
    num error = num_sub(level, vec2_project(position, m->normal)),
        hair = hair_on_the_way(view, m->t);
    if (!(num_abs(error) <= num_add(hair, hair))) return position;
    vec2 exact = vec2_along(m->normal, level);
    return m->normal.x == 0 ? (vec2){position.x, exact.y} : (vec2){exact.x, position.y};
}

/* Of the surfaces that a sliding shape meets at once, it answers the most urgent first. A corner
 * that only meets a corner comes last, as sliding along any of the others may clear it. */
static num urgency_of(const piece_sweep *view, const meeting *m)
{
    if (both_are_boxes(view->part, view->piece)) {
        box2 apart = box2_difference(box2_move(view->part->bounds, vec2_scale(view->motion, m->t)),
                                     box_of_shape(&view->piece->shape));
        vec2 shared = vec2_min(vec2_neg(apart.min), apart.max);
        if (shared.x <= 0 && shared.y <= 0) return 0;
    }
    return num_neg(vec2_project(view->motion, m->normal));
}

static bool comes_first(const sweep_probe *sweep, const terrain_piece *piece, const meeting *m,
                        num urgency)
{
    const terrain_hit *first = sweep->first;
    if (!sweep->found || m->t != first->t) return !sweep->found || m->t < first->t;
    if ((bool)m->started_inside != first->started_inside) return m->started_inside;
    if (sweep->cast->sliding && urgency != sweep->urgency) return urgency > sweep->urgency;
    return piece->source == first->piece.source && piece->index < first->piece.index;
}

static bool moves_edge_on(const piece_sweep *view)
{
    box2 bounds = view->part->bounds;
    return (bounds.min.y == bounds.max.y && view->motion.y == 0) ||
           (bounds.min.x == bounds.max.x && view->motion.x == 0);
}

/* A flat shape only touches the pieces on either side of a seam, but it has hit if it goes in. */
OWN_FRAME meeting sweep_into_seam(const sweep_probe *sweep, const piece_sweep *view)
{
    meeting m = gz_piece_test(VERB_SWEEP, view->part, view->motion, view->piece, true);
    if (!m.hit || m.t >= unit_one() || view->piece->meets != MEETS_WHOLE) return meeting_none();
    m.normal = vec2_direction(vec2_neg(view->motion));
    m.started_inside = false;

    terrain_probe within = sweep->probe;
    within.hair = hair_on_the_way(view, m.t);
    within.position = vec2_step(vec2_add(view->start, vec2_scale(view->motion, m.t)), m.normal,
                                num_neg(hairs(4, within.hair)));
    gz_probe_pose(&within, view->piece, within.position, &within.whole);
    posed spare;
    return gz_probe_inside(&within, view->piece, false, &spare) ? m : meeting_none();
}

static void sweep_piece(terrain_search *search, const terrain_piece *piece)
{
    sweep_probe *sweep = (sweep_probe *)search;
    const terrain_cast *cast = sweep->cast;
    if (actor_ignores(search->actor, piece)) return;
    posed spare;
    vec2 to_come = vec2_scale(piece_motion(piece), cast->to_come);
    piece_sweep view = {piece, probe_facing(&sweep->probe, piece, cast->to_come, &spare),
                        vec2_add(cast->position, to_come),
                        cast->at_once ? cast->motion : vec2_sub(cast->motion, to_come)};
    if (cast->sliding && vec2_is_zero(view.motion)) return;
    meeting m = gz_piece_test(VERB_SWEEP, view.part, view.motion, piece, search->actor->touching);
    if (!m.hit && moves_edge_on(&view) && !vec2_is_zero(view.motion))
        m = sweep_into_seam(sweep, &view);
    if (!m.hit || m.t > search->until) return;
    m = judge_hit(sweep, &view, m);
    num urgency = urgency_of(&view, &m);
    if (!m.hit || !comes_first(sweep, piece, &m, urgency)) return;

    vec2 still_to_come = cast->at_once ? to_come : vec2_sub(to_come, vec2_scale(to_come, m.t));
    *sweep->first = (terrain_hit){*piece,   m.started_inside, m.t,
                                  m.normal, m.depth,          vec2_sub(m.point, still_to_come)};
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
    probe_begin(&sweep.probe, ground, actor, cast->motion, sweep_piece);
    probe_from(&sweep.probe, cast->position);
    *flush = sweep.flush;
    return sweep.found;
}

bool gz_terrain_sweep(const terrain *ground, const terrain_actor *actor, terrain_hit *out)
{
    vec2 flush;
    terrain_cast cast = {
        .position = actor->position, .motion = actor->motion, .to_come = unit_one()};
    bool hit = gz_terrain_cast(ground, actor, &cast, out, &flush);
    if (!vec2_is_number(actor->motion) || (hit && out->t > 0)) return hit;

    /* Starting inside, it has the contact of the whole terrain. A ray that starts in a seam is
     * inside too, though it may be leaving each piece that it touches. */
    terrain_actor start = *actor;
    start.motion = vec2_zero();
    start.early = start.two_way_only = true;
    start.touching = hit && out->started_inside;
    terrain_push push;
    if (!gz_terrain_push(ground, &start, &push)) return hit;
    *out = push.deepest;
    out->started_inside = true;
    out->normal = push.direction, out->depth = push.depth;
    return true;
}
