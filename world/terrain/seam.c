/* Hiding seams.
 *
 * At a seam a shape meets the corner of one obstacle while it rests on the face of the next, and
 * the corner's normal means nothing. Such a corner lies wholly behind the plane of that face, so
 * the plane serves for both. This needs no knowledge of lattices, and holds for slopes too. */
#include "world/terrain/probe.h"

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

/* A search gives more than what is there, and only the bounds of a box are the box. */
static bool is_at_seam(const seam_search *seam, const terrain_obstacle *other)
{
    placed_shape spot =
        placed_box(box2_grow(seam->search.region, vec2_splat(slop_times(6, seam->slop))));
    return other->shape.kind == GRAZE_BOX || obstacle_overlaps(&spot, other, true);
}

static void try_faces_of(terrain_search *search, const terrain_obstacle *other)
{
    seam_search *seam = (seam_search *)search;
    if (!obstacles_join(seam->obstacle, other)) return;
    placed_shape part;
    gz_probe_pose(seam->probe, other, seam->position, &part);
    num misfit = obstacle_clearance(&part, other, seam->given);
    if (!(misfit > 0)) return;
    for (uint32_t k = 0, faces = gz_obstacle_face_count(other); k < faces; k++) {
        unit2 face = gz_obstacle_face(other, k);
        num gap = obstacle_clearance(&part, other, face),
            gain = gain_of_face(seam, face, misfit, gap);
        if (num_abs(gap) <= seam->slop && gain > seam->gain &&
            obstacle_clearance(&seam->part, seam->obstacle, face) <= seam->slop &&
            is_at_seam(seam, other))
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
            !(num_abs(obstacle_clearance(&seam->part, seam->obstacle, face)) <= seam->slop))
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
