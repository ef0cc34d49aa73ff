#include "world/terrain/piece.h"

meeting gz_piece_test(test_verb verb, const posed *a, vec2 motion, const terrain_piece *piece,
                      bool touching)
{
    if (piece_is_strip(piece))
        return verb == VERB_SWEEP ? gz_strip_sweep(a->bounds, motion, piece, touching)
                                  : gz_strip_contact(a->bounds, piece, touching);
    if (!both_are_boxes(a, piece))
        return gz_posed_test(verb, a, motion, &piece->shape, piece->assets, touching);

    box2 box = box_of_shape(&piece->shape);
    meeting m = meeting_none();
    if (piece_overlaps(a, piece, touching)) {
        m = boxes_contact(a->bounds, box);
        m.hit = m.started_inside = true;
        return m;
    }
    slabs s = slabs_of(box2_difference(a->bounds, box), motion);
    if (verb != VERB_SWEEP || !slabs_are_hit(s, touching) || !box2_is_valid(box)) return m;
    m = slabs_entry(s);
    m.hit = true;
    m.point = boxes_midpoint(box2_move(a->bounds, vec2_scale(motion, m.t)), box, m.normal);
    return m;
}

num gz_piece_clearance(const posed *a, const terrain_piece *piece, unit2 way)
{
    /* From the shape's hindmost corner, which makes the answer exact for boxes. */
    box2 bounds = a->bounds;
    vec2 origin = {way.x > 0 ? bounds.min.x : bounds.max.x,
                   way.y > 0 ? bounds.min.y : bounds.max.y};
    num reach = piece_is_strip(piece) ? gz_strip_reach(piece, origin, way)
                                      : gz_shape_reach(&piece->shape, piece->assets, origin, way);
    if (a->shape.kind == GRAZE_BOX) return reach;
    return num_add(reach, gz_shape_reach(&a->shape, a->assets, origin, vec2_neg(way)));
}

num gz_piece_depth_along(const posed *a, const terrain_piece *piece, unit2 way)
{
    if (piece_is_strip(piece) && way.y == strip_up(piece).y) return gz_strip_sink(a->bounds, piece);
    num clearance = gz_piece_clearance(a, piece, way);
    if (piece->shape.kind == GRAZE_BOX && a->shape.kind == GRAZE_BOX) return clearance;

    /* Go clear, and come back to the first touch. */
    num run = num_add(clearance, hair_at(a->bounds, num_abs(clearance)));
    posed clear;
    posed_place(&clear, &a->shape, a->assets, vec2_along(way, run));
    meeting m = gz_piece_test(VERB_SWEEP, &clear, vec2_along(way, num_neg(run)), piece, false);
    if (!m.hit) return 0;
    return vec2_project(m.normal, way) == unit_one() && gz_shape_is_convex(&a->shape, a->assets) &&
                   gz_shape_is_convex(&piece->shape, piece->assets)
               ? clearance
               : num_sub(run, num_scale(run, m.t));
}

uint32_t gz_piece_face_count(const terrain_piece *piece)
{
    if (piece_is_strip(piece)) return AXIS_FACES + (piece->floor[0] != piece->floor[1]);
    return AXIS_FACES + gz_shape_edge_count(&piece->shape, piece->assets);
}

unit2 gz_piece_face(const terrain_piece *piece, uint32_t face)
{
    if (face < AXIS_FACES) return direction_vector(GRAZE_PLUS_X + face);
    if (piece_is_strip(piece)) return gz_strip_normal(piece);
    return gz_shape_edge_normal(&piece->shape, piece->assets, face - AXIS_FACES);
}
