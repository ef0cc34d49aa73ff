/* One shape against one piece, held still. */
#ifndef GRAZE_PIECE_H
#define GRAZE_PIECE_H

#include "kernels/box.h"
#include "world/terrain/posed.h"
#include "world/terrain/terrain.h"

/* The part of a shape that a piece meets. Around platformer slopes, a tile map gives its ground
 * as *strips*, which meet only the upright line through the middle of a shape, and the uncovered
 * sides of those as flat boxes, which meet the half of the shape that leads into them. */
typedef enum piece_meets {
    MEETS_WHOLE,
    MEETS_RIGHT_HALF,
    MEETS_LEFT_HALF,
    MEETS_FEET_Y_UP,
    MEETS_FEET_Y_DOWN
} piece_meets;

KERNEL bool piece_is_strip(const terrain_piece *piece) { return piece->meets >= MEETS_FEET_Y_UP; }
KERNEL vec2 piece_motion(const terrain_piece *piece)
{
    return (vec2){piece->shape.dx, piece->shape.dy};
}

KERNEL bool both_are_boxes(const posed *a, const terrain_piece *piece)
{
    return a->shape.kind == GRAZE_BOX && piece->shape.kind == GRAZE_BOX && !piece_is_strip(piece);
}

/* Strips. The shape's bounds are that line, which meets a strip at x0 and x1 too. */

KERNEL unit2 strip_up(const terrain_piece *strip)
{
    return direction_vector(strip->meets == MEETS_FEET_Y_UP ? GRAZE_PLUS_Y : GRAZE_MINUS_Y);
}

unit2 gz_strip_normal(const terrain_piece *strip);
/* How far the feet are below the surface, or below its nearest end. */
num gz_strip_sink(box2 line, const terrain_piece *strip);
num gz_strip_reach(const terrain_piece *strip, vec2 origin, unit2 way);
meeting gz_strip_contact(box2 line, const terrain_piece *strip, bool touching);
meeting gz_strip_sweep(box2 line, vec2 motion, const terrain_piece *strip, bool touching);

/* Any piece. The shape is already cut down to the part that it meets. */

meeting gz_piece_test(test_verb verb, const posed *a, vec2 motion, const terrain_piece *piece,
                      bool touching);

KERNEL bool piece_overlaps(const posed *a, const terrain_piece *piece, bool touching)
{
    box2 box = box_of_shape(&piece->shape);
    if (both_are_boxes(a, piece))
        return box2_overlap(a->bounds, box, touching) && box2_is_valid(box);
    return gz_piece_test(VERB_OVERLAP, a, vec2_zero(), piece, touching).hit;
}

/* How far the shape must move in a direction to lie wholly beyond the piece. */
num gz_piece_clearance(const posed *a, const terrain_piece *piece, unit2 way);

/* The same until it merely no longer overlaps. */
num gz_piece_depth_along(const posed *a, const terrain_piece *piece, unit2 way);

/* The ways in which a piece has, or may have, a flat face. The axes come first. */
enum { AXIS_FACES = 4 };
uint32_t gz_piece_face_count(const terrain_piece *piece);
unit2 gz_piece_face(const terrain_piece *piece, uint32_t face);

#endif
