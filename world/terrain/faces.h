/* Most of what a moving shape asks is settled by one flat face: it stays in front of that face, or
 * meets it well between its ends. These tests say so, and leave the rest to the kernels. */
#ifndef GRAZE_TERRAIN_FACES_H
#define GRAZE_TERRAIN_FACES_H

#include "kernels/shape/outline.h"
#include "world/terrain/obstacle.h"

typedef enum face_verdict { FACES_MISS, FACES_HIT, FACES_UNSURE } face_verdict;

typedef struct flat_face {
    unit2 normal;
    vec2 from, to; /* its ends, with the obstacle on the left */
} flat_face;

/* Of a shape that has no turn: the points of its core that lead into a face. They differ where it
 * lies flat on the face. */
typedef struct leading_edge {
    vec2 first, last;
} leading_edge;

KERNEL leading_edge edge_that_leads(const placed_shape *a, unit2 normal)
{
    vec2 p = a->position, q = a->extent;
    if (a->kind == GRAZE_BOX)
        return (leading_edge){{normal.x >= 0 ? p.x : q.x, normal.y >= 0 ? p.y : q.y},
                              {normal.x > 0 ? p.x : q.x, normal.y > 0 ? p.y : q.y}};
    num lead = vec2_project(vec2_sub(q, p), normal);
    return (leading_edge){lead >= 0 ? p : q, lead > 0 ? p : q};
}

/* The slanted faces of an obstacle, if they are known; those along the axes are in its bounds. */
KERNEL const unit_pair *slanted_faces(const placed_shape *a, const terrain_obstacle *obstacle)
{
    return kind_has(a->kind, KIND_TURNS) || obstacle->part ? NULL : known_normals(&obstacle->shape);
}

/* Measured from the polygon's position, as its kernel does. */
KERNEL num gap_to_face(const placed_shape *a, const placed_shape *polygon, uint32_t k, unit2 normal)
{
    vec2 lead = vec2_sub(edge_that_leads(a, normal).first, polygon->position);
    return num_sub(vec2_project(vec2_sub(lead, outline_point(polygon->asset[0], k)), normal),
                   a->radius);
}

KERNEL flat_face face_of_polygon(const placed_shape *polygon, uint32_t k, unit2 normal)
{
    const graze_outline *outline = polygon->asset[0];
    return (flat_face){
        normal, vec2_add(polygon->position, outline_point(outline, k)),
        vec2_add(polygon->position, outline_point(outline, outline_next(outline, k)))};
}

KERNEL flat_face side_of_box(box2 box, unit2 normal)
{
    bool high = normal.x > 0 || normal.y > 0;
    vec2 level = high ? box.max : box.min;
    if (normal.x == 0)
        return (flat_face){normal, {level.x, level.y}, {high ? box.min.x : box.max.x, level.y}};
    return (flat_face){normal, {level.x, high ? box.min.y : box.max.y}, {level.x, level.y}};
}

/* Whether the shape, moved by `shift`, leads into a face by more than `margin` within its ends.
 * `point` is then the middle of what they share, on the face. */
KERNEL bool leads_amid_face(const placed_shape *a, vec2 shift, const flat_face *face, num margin,
                            vec2 *point)
{
    leading_edge lead = edge_that_leads(a, face->normal);
    unit2 along = left_of(face->normal);
    num first = vec2_project(vec2_add(vec2_sub(lead.first, face->from), shift), along);
    num last = vec2_project(vec2_add(vec2_sub(lead.last, face->from), shift), along);
    num length = vec2_project(vec2_sub(face->to, face->from), along);
    num low = num_min(first, last), high = num_max(first, last);
    *point =
        vec2_step(face->from, along, num_half(num_add(num_max(low, 0), num_min(high, length))));
    return high > margin && low < num_sub(length, margin);
}

/* For a round shape whose core lies along an axis, beyond a corner of a box or of a polygon with
 * known normals: the shortest way from that corner to the core. */
LONG_KERNEL bool faces_corner(const placed_shape *a, const placed_shape *b, vec2 *away)
{
    box2 core = box_of_ends(a->position, a->extent);
    if (!(a->radius > 0) || !is_along_axis(box2_size(core))) return false;
    if (b->kind == GRAZE_BOX) {
        *away = vec2_neg(box2_clamp(box2_difference(core, b->bounds), vec2_zero()));
        return has_direction(*away);
    }
    const graze_outline *outline = b->asset[0];
    core = box2_move(core, vec2_neg(b->position));
    vec2 before = outline_point(outline, outline->point_count - 1U);
    for (uint32_t k = 0; k < outline->point_count; k++) {
        vec2 corner = outline_point(outline, k),
             after = outline_point(outline, outline_next(outline, k));
        *away = vec2_sub(box2_clamp(core, corner), corner);
        if (vec2_dot(vec2_sub(before, corner), *away) <= 0 &&
            vec2_dot(vec2_sub(after, corner), *away) <= 0)
            return has_direction(*away);
        before = corner;
    }
    return false;
}

KERNEL face_verdict overlap_by_faces(const placed_shape *a, const terrain_obstacle *obstacle,
                                     bool touching)
{
    if (!touching && obstacle->shape.kind == GRAZE_BOX && !is_heightfield(obstacle) &&
        !kind_has(a->kind, KIND_TURNS)) {
        /* To the bit as the kernels have it, so this serves a shape that lies flush. */
        return box2_gap(box_of_ends(a->position, a->extent), obstacle->shape.bounds) >= a->radius
                   ? FACES_MISS
                   : FACES_UNSURE;
    }
    box2 own = a->bounds, other = obstacle->shape.bounds;

    num error = num_half(kernel_error(num_add(longer_side(own), longer_side(other))));
    if (box2_gap(own, other) > num_add(error, slop_at(own, 0))) return FACES_MISS;
    const unit_pair *normals = slanted_faces(a, obstacle);
    if (!normals) return FACES_UNSURE;
    const graze_outline *outline = obstacle->shape.asset[0];
    num widest = -GRAZE_REAL_MAX;
    uint32_t edge = 0;
    for (uint32_t k = 0; k < outline->point_count; k++) {
        unit2 normal = {normals[k].x, normals[k].y};
        num gap = gap_to_face(a, &obstacle->shape, k, normal);
        if (gap > error || (gap >= 0 && !touching && is_along_axis(normal))) return FACES_MISS;
        if (gap > widest) widest = gap, edge = k;
    }
    flat_face face =
        face_of_polygon(&obstacle->shape, edge, (unit2){normals[edge].x, normals[edge].y});
    vec2 point;
    if (widest < num_neg(error) && widest >= num_neg(a->radius) &&
        leads_amid_face(a, vec2_zero(), &face, slop_at(own, 0), &point))
        return FACES_HIT;
    return faces_corner(a, &obstacle->shape, &point) &&
                   num_sub(vec2_length(point), a->radius) > error
               ? FACES_MISS
               : FACES_UNSURE;
}

/* The face that a sliding shape comes to last. */
typedef struct face_entry {
    vec2 motion;
    num slop, error; /* the second is that of a length along the motion */
    num gap, closing;
    unit2 normal;
    uint32_t edge;
} face_entry;

/* False if the shape stays in front of the face, or only runs along it. */
KERNEL bool enter_face(face_entry *entry, unit2 normal, num gap, uint32_t edge)
{
    if (gap < num_neg(entry->slop)) return true;
    num closing = num_neg(vec2_project(entry->motion, normal));
    if (closing <= entry->error || num_sub(gap, closing) > entry->slop) return false;
    if (entry->closing == 0 || wide_lt(num_mul(entry->gap, closing), num_mul(gap, entry->closing)))
        entry->gap = gap, entry->closing = closing, entry->normal = normal, entry->edge = edge;
    return true;
}

enum { SIDE_OF_BOUNDS = MAX_CORNERS };

KERNEL bool enter_bounds(face_entry *entry, box2 own, box2 other)
{
    vec2 past = vec2_sub(own.min, other.max), short_of = vec2_sub(other.min, own.max);
    return enter_face(entry, direction_vector(GRAZE_PLUS_Y), past.y, SIDE_OF_BOUNDS) &&
           enter_face(entry, direction_vector(GRAZE_MINUS_Y), short_of.y, SIDE_OF_BOUNDS) &&
           enter_face(entry, direction_vector(GRAZE_PLUS_X), past.x, SIDE_OF_BOUNDS) &&
           enter_face(entry, direction_vector(GRAZE_MINUS_X), short_of.x, SIDE_OF_BOUNDS);
}

/* Whether it stays in front of the tangent at the corner that it faces. */
KERNEL bool passes_corner(const face_entry *entry, const placed_shape *a, const placed_shape *b)
{
    vec2 away;
    if (!faces_corner(a, b, &away)) return false;
    num distance = vec2_length(away);
    num closing = num_max(wide_div(vec2_dot(vec2_neg(away), entry->motion), distance), 0);
    return num_sub(num_sub(distance, a->radius), closing) > entry->slop;
}

/* For a shape that has thickness, and is free but for `slop`. */
KERNEL face_verdict slide_by_faces(const placed_shape *a, vec2 motion,
                                   const terrain_obstacle *obstacle, num slop, shape_hit *hit)
{
    const placed_shape *b = &obstacle->shape;
    if (obstacle->meets != MEETS_WHOLE) return FACES_UNSURE;
    face_entry entry = {.motion = motion, .slop = slop, .error = closing_error(motion, b->motion)};
    if (!enter_bounds(&entry, a->bounds, b->bounds)) return FACES_MISS;

    const unit_pair *normals = slanted_faces(a, obstacle);
    if (!normals && (b->kind != GRAZE_BOX || kind_has(a->kind, KIND_TURNS))) return FACES_UNSURE;
    for (uint32_t k = 0; normals && k < ((const graze_outline *)b->asset[0])->point_count; k++) {
        unit2 normal = {normals[k].x, normals[k].y};
        if (!is_along_axis(normal) && !enter_face(&entry, normal, gap_to_face(a, b, k, normal), k))
            return FACES_MISS;
    }
    if (entry.closing > 0 && entry.gap < entry.closing &&
        !(normals && entry.edge == SIDE_OF_BOUNDS)) {
        flat_face face = normals ? face_of_polygon(b, entry.edge, entry.normal)
                                 : side_of_box(b->bounds, entry.normal);
        *hit = (shape_hit){.hit = true,
                           .t = unit_ratio(num_max(entry.gap, 0), entry.closing),
                           .normal = entry.normal,
                           .depth = num_max(num_neg(entry.gap), 0)};
        if (leads_amid_face(a, vec2_scale(motion, hit->t), &face, num_add(slop, entry.error),
                            &hit->point))
            return FACES_HIT;
    }
    return passes_corner(&entry, a, b) ? FACES_MISS : FACES_UNSURE;
}

#endif
