#include "kernels/sprites/any_shape.h"

static bool vec2_is_finite(vec2 a) { return vec2_is_zero(vec2_sub(a, a)); }

bool gz_load_sprite(any_shape *sprite, const batch_side *side, uint32_t row)
{
    const graze_assets *assets = side->source->assets;
    if (!assets || side->asset[row] >= assets->pixel_mask_count) return false;
    vec2 scale = vec2_load(side->x1, side->y1, row);
    vec2 turn = load_placement(side, row, vec2_zero()).turn;
    if (vec2_is_zero(scale)) scale = vec2_splat(GRAZE_REAL(1));
    *sprite = (any_shape){.position = vec2_load(side->x0, side->y0, row),
                          .extent = vec2_abs(scale),
                          .turn = {unit_one(), 0},
                          .image = assets->pixel_masks[side->asset[row]],
                          .kind = GRAZE_SPRITE,
                          .flip_x = num_lt(scale.x, 0),
                          .flip_y = num_lt(scale.y, 0)};
    if (!same_vec2(turn, (vec2){GRAZE_REAL(1), 0})) {
        /* As for polygons, a pair that is not of length 1 scales too. */
        if (!has_direction(turn)) return false;
        sprite->extent = vec2_times_each(sprite->extent, vec2_splat(vec2_length(turn)));
        sprite->turn = vec2_direction(turn);
    }
    return sprite->image && sprite->image->solid.x1 && vec2_is_finite(sprite->position) &&
           vec2_is_finite(sprite->extent) && vec2_below(vec2_zero(), sprite->extent, false);
}

bool gz_load_any_shape(any_shape *shape, const batch_side *side, uint32_t row)
{
    if (side->kind == GRAZE_SPRITE) return gz_load_sprite(shape, side, row);
    *shape = (any_shape){.position = vec2_load(side->x0, side->y0, row),
                         .extent = vec2_load(side->x1, side->y1, row),
                         .radius = side->radius[row],
                         .kind = (uint8_t)side->kind};
    if (kind_is_placed(shape->kind)) shape->turn = load_placement(side, row, vec2_zero()).turn;
    if (shape->kind == GRAZE_POLYGON)
        shape->outline = outline_at(side->source->assets, side->asset[row]);
    if (shape->kind == GRAZE_POLYGON && !shape->outline) return false;
    if (shape->kind == GRAZE_BOX && !vec2_below(shape->position, shape->extent, true)) return false;
    if (shape->kind == GRAZE_ROTATED_BOX && !vec2_below(vec2_zero(), shape->extent, true))
        return false;
    return vec2_is_number(shape->position) && vec2_is_number(shape->extent) &&
           vec2_is_number(shape->turn) && num_ge(shape->radius, 0);
}

any_shape gz_any_shape_moved(const any_shape *shape, vec2 by)
{
    any_shape moved = *shape;
    moved.position = vec2_add(shape->position, by);
    if (!kind_is_placed(shape->kind)) moved.extent = vec2_add(shape->extent, by);
    return moved;
}

any_shape gz_sprite_seen_from(const any_shape *sprite, const any_shape *other)
{
    any_shape seen = *sprite;
    seen.position = world_to_frame(other, sprite->position);
    seen.turn = same_vec2(sprite->turn, other->turn) ? (unit2){unit_one(), 0}
                                                     : turned_back(sprite->turn, other->turn);
    return seen;
}

static box2 bounds_of_sprite(const any_shape *sprite)
{
    box2 box = box_of_pixels(sprite, solid_rect(sprite));
    vec2 lever =
        vec2_add(vec2_max(vec2_neg(box.min), box.max), vec2_abs(pixel_corner(sprite, 0, 0)));
    vec2 slack = vec2_splat(num_tolerance(num_add(lever.x, lever.y)));
    return box2_move(box2_grow(bounds_when_turned(box, sprite->turn), slack), sprite->position);
}

box2 gz_any_shape_bounds(const any_shape *shape)
{
    if (shape->kind == GRAZE_SPRITE) return bounds_of_sprite(shape);
    any_shape upright = {.turn = {unit_one(), 0}};
    box2 bounds = box2_empty();
    convex_part part;
    for (uint32_t k = 0, count = gz_count_parts(shape, false); k < count; k++)
        if (gz_part_at(shape, k, false, &upright, &part))
            bounds = box2_union(bounds, gz_part_bounds(&part));
    return bounds;
}

/* The part functions below work about the position of the sprite that sees them, where `start`
 * and `end` are the shape's x0,y0 and x1,y1. */

static convex_part rotated_box_part(const any_shape *shape, vec2 start)
{
    convex_part part = gz_part_of_box((box2){vec2_neg(shape->extent), shape->extent});
    for (int k = 0; k < 4; k++)
        part.corner[k] = placed_point((placement){start, shape->turn}, part.corner[k]);
    return part;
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
                         convex_part *part)
{
    vec2 shaft = vec2_sub(end, start);
    bool has_shaft = has_direction(shaft);
    vec2 side = has_shaft ? vec2_along(left_of(vec2_direction(shaft)), radius) : (vec2){0, radius};
    if (number == 0) {
        *part = (convex_part){{vec2_add(start, side), vec2_sub(start, side), vec2_sub(end, side),
                               vec2_add(end, side)},
                              0,
                              4,
                              2};
        return has_shaft;
    }
    if (!faceted) {
        *part = (convex_part){{number == 1 ? start : end}, radius, 1, 0};
        return true;
    }
    if (number > FACETS_PER_END) start = end, side = vec2_neg(side), number -= FACETS_PER_END;
    *part = (convex_part){{start}, 0, 4, 4};
    for (uint32_t k = 0; k < 3; k++)
        part->corner[k + 1] = vec2_add(start, facet_spoke(side, 2 * (number - 1) + k));
    return true;
}

#ifndef GRAZE_NO_CONVEX

/* Each convex piece of an outline is cut into a fan of this many parts, at most. */
enum { FAN_PARTS = (MAX_CORNERS - 1) / 2 };

static vec2 polygon_point(const any_shape *shape, vec2 start, uint32_t k)
{
    return placed_point((placement){start, shape->turn}, outline_point(shape->outline, k));
}

static bool polygon_part(const any_shape *shape, vec2 start, uint32_t number, convex_part *part)
{
    const outline_part *piece = &shape->outline->parts[number / FAN_PARTS];
    uint32_t skipped = 2 * (number % FAN_PARTS);
    if (skipped + 3 > piece->count) return false;
    uint8_t count = (uint8_t)lesser(piece->count - skipped, 4);
    *part = (convex_part){.count = count, .directions = count};
    for (uint32_t k = 0; k < count; k++)
        part->corner[k] = polygon_point(shape, start, piece->corner[k ? skipped + k : 0]);
    return true;
}

static uint32_t count_polygon_parts(const any_shape *shape)
{
    return FAN_PARTS * shape->outline->part_count;
}

bool gz_polygon_edge(const any_shape *polygon, uint32_t k, any_shape *segment)
{
    if (k >= polygon->outline->point_count) return false;
    *segment = (any_shape){
        .position = polygon_point(polygon, polygon->position, k),
        .extent = polygon_point(polygon, polygon->position, outline_next(polygon->outline, k)),
        .kind = GRAZE_SEGMENT};
    return true;
}

#endif

uint32_t gz_count_parts(const any_shape *shape, bool faceted)
{
#ifndef GRAZE_NO_CONVEX
    if (shape->kind == GRAZE_POLYGON) return count_polygon_parts(shape);
#endif
    if (!num_gt(shape->radius, 0)) return 1;
    if (faceted) return 1 + 2 * FACETS_PER_END;
    return shape->kind == GRAZE_CIRCLE ? 1 : 3;
}

static bool unturned_part(const any_shape *shape, vec2 start, vec2 end, uint32_t number,
                          bool faceted, convex_part *part)
{
#ifndef GRAZE_NO_CONVEX
    if (shape->kind == GRAZE_POLYGON) return polygon_part(shape, start, number, part);
#endif
    if (num_gt(shape->radius, 0) && (faceted || shape->kind == GRAZE_CAPSULE))
        return capsule_part(start, end, shape->radius, number, faceted, part);
    switch (shape->kind) {
    case GRAZE_BOX: *part = gz_part_of_box((box2){start, end}); break;
    case GRAZE_ROTATED_BOX: *part = rotated_box_part(shape, start); break;
    case GRAZE_SEGMENT:
    case GRAZE_CAPSULE: *part = (convex_part){{start, end}, 0, 2, 1}; break;
    default: *part = (convex_part){{start}, shape->radius, 1, 0}; break;
    }
    return true;
}

bool gz_part_at(const any_shape *shape, uint32_t number, bool faceted, const any_shape *seen_from,
                convex_part *part)
{
    vec2 start = vec2_sub(shape->position, seen_from->position);
    vec2 end = vec2_sub(shape->extent, seen_from->position);
    if (!unturned_part(shape, start, end, number, faceted, part)) return false;
    for (uint32_t k = 0; k < part->count; k++)
        part->corner[k] = turned_back(part->corner[k], seen_from->turn);
    return true;
}

/* Which way an axis of the frame runs, as the world's +x, or else +y, sees it. */
static bool runs_backward(unit2 axis) { return num_lt(num_eq(axis.x, 0) ? axis.y : axis.x, 0); }

pixel_place gz_pixel_holding(const any_shape *sprite, vec2 point)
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
