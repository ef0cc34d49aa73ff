#include "kernels/sprites/frame.h"

static bool vec2_is_finite(vec2 a) { return vec2_is_zero(vec2_sub(a, a)); }

static bool ready_sprite(placed_shape *sprite)
{
    vec2 scale = vec2_is_zero(sprite->extent) ? vec2_splat(GRAZE_REAL(1)) : sprite->extent,
         turn = sprite->turn;
    sprite->extent = vec2_abs(scale);
    sprite->flip_x = num_lt(scale.x, 0), sprite->flip_y = num_lt(scale.y, 0);
    sprite->turn = (unit2){unit_one(), 0};
    if (!same_vec2(turn, no_turn())) {
        /* As for polygons, a pair that is not of length 1 scales too. */
        if (!has_direction(turn)) return false;
        sprite->extent = vec2_times_each(sprite->extent, vec2_splat(vec2_length(turn)));
        sprite->turn = vec2_direction(turn);
    }
    return image_of(sprite)->solid.x1 && vec2_is_finite(sprite->position) &&
           vec2_is_finite(sprite->extent) && vec2_below(vec2_zero(), sprite->extent, false);
}

bool gz_ready_shape(placed_shape *shape)
{
    if (kind_has(shape->kind, KIND_HAS_ASSET) && !shape->asset[0]) return false;
    if (shape->kind == GRAZE_SPRITE) return ready_sprite(shape);
    if (shape->kind == GRAZE_BOX && !box2_is_valid(box_of(shape))) return false;
    if (shape->kind == GRAZE_ROTATED_BOX && !vec2_below(vec2_zero(), shape->extent, true))
        return false;
    return vec2_is_number(shape->position) && vec2_is_number(shape->extent) &&
           vec2_is_number(shape->turn) && num_ge(shape->radius, 0);
}

placed_shape gz_sprite_seen_from(const placed_shape *sprite, const placed_shape *other)
{
    placed_shape seen = *sprite;
    seen.position = world_to_frame(other, sprite->position);
    seen.turn = same_vec2(sprite->turn, other->turn) ? (unit2){unit_one(), 0}
                                                     : turned_back(sprite->turn, other->turn);
    return seen;
}

static box2 bounds_of_sprite(const placed_shape *sprite)
{
    box2 box = box_of_pixels(sprite, solid_rect(sprite));
    vec2 lever =
        vec2_add(vec2_max(vec2_neg(box.min), box.max), vec2_abs(pixel_corner(sprite, 0, 0)));
    vec2 slack = vec2_splat(kernel_error(num_add(lever.x, lever.y)));
    return box2_move(box2_grow(bounds_when_turned(box, sprite->turn), slack), sprite->position);
}

box2 gz_outer_bounds(const placed_shape *shape)
{
    if (shape->kind == GRAZE_SPRITE) return bounds_of_sprite(shape);
    placed_shape upright = {.turn = {unit_one(), 0}};
    box2 bounds = box2_empty();
    convex_core part;
    for (uint32_t k = 0, count = gz_count_parts(shape, false); k < count; k++)
        if (gz_part_at(shape, k, false, &upright, &part))
            bounds = box2_union(bounds, gz_part_bounds(&part));
    return bounds;
}

/* The part functions below work about the position of the sprite that sees them, where `start`
 * and `end` are the shape's x0,y0 and x1,y1. */

static void rotated_box_part(const placed_shape *shape, vec2 start, convex_core *part)
{
    set_box_part(part, (box2){vec2_neg(shape->extent), shape->extent});
    for (int k = 0; k < 4; k++)
        part->corner[k] = placed_point((placement){start, shape->turn}, part->corner[k]);
}

/* A round end is half of a 64-gon of the same area as the circle: a fan of 16 parts. */
enum { FACETS_PER_END = 16 };

static vec2 facet_spoke(vec2 side, uint32_t number)
{
    static const graze_real sine[FACETS_PER_END + 1] = {
        GRAZE_REAL(0.000000), GRAZE_REAL(0.098096), GRAZE_REAL(0.195247), GRAZE_REAL(0.290518),
        GRAZE_REAL(0.382991), GRAZE_REAL(0.471776), GRAZE_REAL(0.556017), GRAZE_REAL(0.634903),
        GRAZE_REAL(0.707675), GRAZE_REAL(0.773632), GRAZE_REAL(0.832138), GRAZE_REAL(0.882630),
        GRAZE_REAL(0.924622), GRAZE_REAL(0.957709), GRAZE_REAL(0.981574), GRAZE_REAL(0.995985),
        GRAZE_REAL(1.000804)};
    if (number > FACETS_PER_END) side = left_of(side), number -= FACETS_PER_END;
    vec2 turn = {sine[FACETS_PER_END - number], sine[number]};
    return placed_point((placement){vec2_zero(), turn}, side);
}

/* Part 0 is the shaft, and the ends follow. */
static bool capsule_part(vec2 start, vec2 end, num radius, uint32_t number, bool faceted,
                         convex_core *part)
{
    vec2 shaft = vec2_sub(end, start);
    bool has_shaft = has_direction(shaft);
    vec2 side = has_shaft ? vec2_along(left_of(vec2_direction(shaft)), radius) : (vec2){0, radius};
    if (number == 0) {
        begin_part(part, 4, 2, 0);
        part->corner[0] = vec2_add(start, side), part->corner[1] = vec2_sub(start, side);
        part->corner[2] = vec2_sub(end, side), part->corner[3] = vec2_add(end, side);
        return has_shaft;
    }
    if (!faceted) {
        begin_part(part, 1, 0, radius);
        part->corner[0] = number == 1 ? start : end;
        return true;
    }
    if (number > FACETS_PER_END) start = end, side = vec2_neg(side), number -= FACETS_PER_END;
    begin_part(part, 4, 4, 0);
    part->corner[0] = start;
    for (uint32_t k = 0; k < 3; k++)
        part->corner[k + 1] = vec2_add(start, facet_spoke(side, 2 * (number - 1) + k));
    return true;
}

#ifndef GRAZE_NO_CONVEX

/* Each convex piece of an outline is cut into a fan of this many parts, at most. */
enum { FAN_PARTS = (MAX_CORNERS - 1) / 2 };

static vec2 polygon_point(const placed_shape *shape, vec2 start, uint32_t k)
{
    return placed_point((placement){start, shape->turn}, outline_point(shape->asset[0], k));
}

static bool polygon_part(const placed_shape *shape, vec2 start, uint32_t number, convex_core *part)
{
    const graze_outline *outline = shape->asset[0];
    const outline_part *piece = &outline->parts[number / FAN_PARTS];
    uint32_t skipped = 2 * (number % FAN_PARTS);
    if (skipped + 3 > piece->count) return false;
    uint32_t count = lesser(piece->count - skipped, 4);
    begin_part(part, count, count, 0);
    for (uint32_t k = 0; k < count; k++)
        part->corner[k] = polygon_point(shape, start, piece->corner[k ? skipped + k : 0]);
    return true;
}

static uint32_t count_polygon_parts(const placed_shape *shape)
{
    const graze_outline *outline = shape->asset[0];
    return FAN_PARTS * outline->part_count;
}

bool gz_polygon_edge(const placed_shape *polygon, uint32_t k, placed_shape *segment)
{
    const graze_outline *outline = polygon->asset[0];
    if (k >= outline->point_count) return false;
    *segment = (placed_shape){
        .position = polygon_point(polygon, polygon->position, k),
        .extent = polygon_point(polygon, polygon->position, outline_next(outline, k)),
        .kind = GRAZE_SEGMENT};
    return true;
}

#endif

uint32_t gz_count_parts(const placed_shape *shape, bool faceted)
{
#ifndef GRAZE_NO_CONVEX
    if (shape->kind == GRAZE_POLYGON) return count_polygon_parts(shape);
#endif
    if (!num_gt(shape->radius, 0)) return 1;
    if (faceted) return 1 + 2 * FACETS_PER_END;
    return shape->kind == GRAZE_CIRCLE ? 1 : 3;
}

static bool unturned_part(const placed_shape *shape, vec2 start, vec2 end, uint32_t number,
                          bool faceted, convex_core *part)
{
#ifndef GRAZE_NO_CONVEX
    if (shape->kind == GRAZE_POLYGON) return polygon_part(shape, start, number, part);
#endif
    if (num_gt(shape->radius, 0) && (faceted || shape->kind == GRAZE_CAPSULE))
        return capsule_part(start, end, shape->radius, number, faceted, part);
    if (shape->kind == GRAZE_BOX) {
        set_box_part(part, (box2){start, end});
    } else if (shape->kind == GRAZE_ROTATED_BOX) {
        rotated_box_part(shape, start, part);
    } else {
        bool has_end = kind_has(shape->kind, KIND_HAS_END);
        begin_part(part, 1 + has_end, has_end, shape->radius);
        part->corner[0] = start, part->corner[1] = end;
    }
    return true;
}

bool gz_part_at(const placed_shape *shape, uint32_t number, bool faceted,
                const placed_shape *seen_from, convex_core *part)
{
    vec2 start = vec2_sub(shape->position, seen_from->position);
    vec2 end = vec2_sub(shape->extent, seen_from->position);
    if (!unturned_part(shape, start, end, number, faceted, part)) return false;
    for (uint32_t k = 0; k < part->corners; k++)
        part->corner[k] = turned_back(part->corner[k], seen_from->turn);
    return true;
}

/* Which way an axis of the frame runs, as the world's +x, or else +y, sees it. */
static bool runs_backward(unit2 axis) { return num_lt(num_eq(axis.x, 0) ? axis.y : axis.x, 0); }

pixel_place gz_pixel_holding(const placed_shape *sprite, vec2 point)
{
    /* The nearest corner is found by division, but the side of it by the corner itself. */
    box2 limits = {vec2_zero(), vec2_splat(graze_real_from_int(GRAZE_MAX_PIXEL_MASK_SIDE))};
    vec2 near =
        vec2_add(box2_clamp(limits, pixel_coordinates(sprite, point)), vec2_splat(GRAZE_REAL(0.5)));
    pixel_place at = {(int32_t)num_truncate(near.x), (int32_t)num_truncate(near.y)};
    vec2 corner = pixel_corner(sprite, at.column, at.row);
    at.column -= (int32_t)num_below(point.x, corner.x, runs_backward(sprite->turn));
    at.row -= (int32_t)num_below(point.y, corner.y, runs_backward(left_of(sprite->turn)));
    return at;
}
