/* Shapes as a sprite sees them.
 *
 * A sprite's *frame* is centred on its position and turned with it, but keeps world units, so that
 * its pixels are upright boxes there and circles stay round. Pixels are numbered as they lie in the
 * frame: after any flip. Every other kind is seen from such a frame, as a few convex parts. */
#ifndef GRAZE_SPRITES_FRAME_H
#define GRAZE_SPRITES_FRAME_H

#include "kernels/sprites/mapping.h"
#include "kernels/sprites/part.h"

/* Readies a shape for the functions here, or gives false if it is bad. A sprite's `extent` becomes
 * the size of a pixel, its `turn` a direction, and the signs of its scale its flips. */
bool gz_ready_shape(placed_shape *shape);

KERNEL const graze_pixel_mask *image_of(const placed_shape *sprite) { return sprite->asset[0]; }

LONG_KERNEL placed_shape shape_moved(const placed_shape *shape, vec2 by)
{
    placed_shape moved = *shape;
    move_shape(&moved, by);
    return moved;
}

/* The sprite as if the frame of another were the world. */
placed_shape gz_sprite_seen_from(const placed_shape *sprite, const placed_shape *other);

/* In the world, with room for rounding if it is a sprite. */
box2 gz_outer_bounds(const placed_shape *shape);

/* A shape that is not a sprite is the union of its parts. `faceted` parts have straight edges and
 * do not overlap. Some numbers below the count give false, and no part. */
uint32_t gz_count_parts(const placed_shape *shape, bool faceted);
bool gz_part_at(const placed_shape *shape, uint32_t number, bool faceted,
                const placed_shape *seen_from, convex_core *part);

/* Edge k of a polygon, as a segment in the world; false past the last. */
bool gz_polygon_edge(const placed_shape *polygon, uint32_t k, placed_shape *segment);

LONG_KERNEL box2 bounds_when_turned(box2 box, unit2 turn)
{
    unit2 left = left_of(turn);
    box2 of_x = box_of_ends(vec2_along(turn, box.min.x), vec2_along(turn, box.max.x));
    box2 of_y = box_of_ends(vec2_along(left, box.min.y), vec2_along(left, box.max.y));
    return (box2){vec2_add(of_x.min, of_y.min), vec2_add(of_x.max, of_y.max)};
}

KERNEL vec2 frame_to_world(const placed_shape *sprite, vec2 point)
{
    return vec2_add(sprite->position, turned_by(point, sprite->turn));
}

KERNEL vec2 world_to_frame(const placed_shape *sprite, vec2 point)
{
    return turned_back(vec2_sub(point, sprite->position), sprite->turn);
}

KERNEL vec2 sprite_origin(const placed_shape *sprite)
{
    return (vec2){image_of(sprite)->origin_x, image_of(sprite)->origin_y};
}

/* A length in the frame, in pixels. */
KERNEL vec2 in_pixels(const placed_shape *sprite, vec2 a)
{
    return vec2_over_each(a, sprite->extent);
}

/* A point of the frame, as a fractional column and row. */
KERNEL vec2 pixel_coordinates(const placed_shape *sprite, vec2 point)
{
    return vec2_add(in_pixels(sprite, point), sprite_origin(sprite));
}

/* The min corner of a pixel, in the frame. */
LONG_KERNEL vec2 pixel_corner(const placed_shape *sprite, int32_t column, int32_t row)
{
    vec2 corner = {num_from_ints((ints)column), num_from_ints((ints)row)};
    return vec2_times_each(vec2_sub(corner, sprite_origin(sprite)), sprite->extent);
}

KERNEL box2 box_of_pixels(const placed_shape *sprite, pixel_rect r)
{
    return (box2){pixel_corner(sprite, r.x0, r.y0), pixel_corner(sprite, r.x1, r.y1)};
}

/* From the frame's numbering to the mask's, or back. */
LONG_KERNEL pixel_rect flipped_rect(const placed_shape *sprite, pixel_rect r)
{
    uint32_t width = image_of(sprite)->width, height = image_of(sprite)->height;
    return pixel_rect_of(
        sprite->flip_x ? width - r.x1 : r.x0, sprite->flip_y ? height - r.y1 : r.y0,
        sprite->flip_x ? width - r.x0 : r.x1, sprite->flip_y ? height - r.y0 : r.y1);
}

KERNEL pixel_rect solid_rect(const placed_shape *sprite)
{
    return flipped_rect(sprite, image_of(sprite)->solid);
}

/* `rect` is in the frame's numbering. */
LONG_KERNEL mask_pose pose_of_sprite(const placed_shape *sprite, pixel_rect rect)
{
    const graze_pixel_mask *image = image_of(sprite);
    rect = flipped_rect(sprite, rect);
    mask_pose pose = {sprite->position,
                      sprite->turn,
                      sprite_origin(sprite),
                      sprite->extent,
                      {vec2_from_ints(rect.x0, rect.y0), vec2_from_ints(rect.x1, rect.y1)},
                      0};
    finish_pose(&pose, vec2_from_ints(image->width, image->height), sprite->flip_x, sprite->flip_y);
    return pose;
}

KERNEL pixel_mapping mapping_of_pair(const mapping_lanes *lanes, const placed_shape *from,
                                     const placed_shape *onto)
{
    mapping_columns columns;
    store_mappings(&columns, lanes);
    return mapping_in_lane(&columns, 0, image_of(from), image_of(onto));
}

typedef struct pixel_place {
    int32_t column, row;
} pixel_place;

KERNEL pixel_place flipped_place(const placed_shape *sprite, pixel_place at)
{
    return (pixel_place){sprite->flip_x ? image_of(sprite)->width - 1 - at.column : at.column,
                         sprite->flip_y ? image_of(sprite)->height - 1 - at.row : at.row};
}

LONG_KERNEL bool sprite_is_solid_at(const placed_shape *sprite, pixel_place at)
{
    at = flipped_place(sprite, at);
    return graze_pixel_mask_is_solid(image_of(sprite), at.column, at.row);
}

/* The pixel that holds a point of the frame, which may be outside the mask. On an edge, it is the
 * one towards +x in the world, or else +y, as with boxes. */
pixel_place gz_pixel_holding(const placed_shape *sprite, vec2 point);

/* As scan does, in the frame's numbering. */
LONG_KERNEL pixel_scan scan_sprite(const word_loops *loops, const placed_shape *sprite,
                                   pixel_rect within, bool for_clear)
{
    pixel_scan found = loops_for_mask(loops, image_of(sprite))
                           ->scan(image_of(sprite), flipped_rect(sprite, within), for_clear);
    found.bounds =
        pixel_rect_is_empty(found.bounds) ? (pixel_rect){0} : flipped_rect(sprite, found.bounds);
    return found;
}

#endif
