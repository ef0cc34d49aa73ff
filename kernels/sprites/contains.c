/* Whether a sprite holds a shape, or a shape a sprite. */
#include "kernels/sprites/verbs.h"

/* `point` is in the frame of `sprite`. */
static bool parts_hold_point(const placed_shape *holder, const placed_shape *sprite, vec2 point)
{
    convex_core part;
    for (uint32_t k = 0, count = gz_count_parts(holder, false); k < count; k++)
        if (gz_part_at(holder, k, false, sprite, &part) && gz_part_holds(&part, point)) return true;
    return false;
}

static bool holds_pixels(const placed_shape *holder, const placed_shape *sprite, pixel_rect rect)
{
    box2 box = box_of_pixels(sprite, rect);
    convex_core corners;
    set_box_part(&corners, box);
    for (int k = 0; k < 4; k++)
        if (!parts_hold_point(holder, sprite, corners.corner[k])) return false;
    return true;
}

/* A convex holder need hold only the ends of each row. */
static bool convex_holds_sprite(const word_loops *loops, const placed_shape *holder,
                                const placed_shape *sprite)
{
    pixel_rect solid = solid_rect(sprite);
    if (holds_pixels(holder, sprite, solid)) return true;
    for (uint32_t y = solid.y0; y < solid.y1; y++) {
        pixel_rect row = pixel_rect_of(solid.x0, y, solid.x1, y + 1);
        row = scan_sprite(loops, sprite, row, false).bounds;
        if (!pixel_rect_is_empty(row) && !holds_pixels(holder, sprite, row)) return false;
    }
    return true;
}

#ifndef GRAZE_NO_CONVEX
/* If no edge cuts the sprite, each run of solid pixels is wholly inside or wholly outside. */
static bool polygon_holds_sprite(const word_loops *loops, const placed_shape *polygon,
                                 const placed_shape *sprite)
{
    placed_shape edge;
    for (uint32_t k = 0; gz_polygon_edge(polygon, k, &edge); k++)
        if (gz_overlap_with_sprite(loops, &edge, sprite, false)) return false;
    pixel_rect solid = solid_rect(sprite);
    for (int32_t y = solid.y0; y < solid.y1; y++)
        for (int32_t x = solid.x0; x < solid.x1; x++) {
            bool starts_a_piece = sprite_is_solid_at(sprite, (pixel_place){x, y}) &&
                                  !sprite_is_solid_at(sprite, (pixel_place){x - 1, y}) &&
                                  !sprite_is_solid_at(sprite, (pixel_place){x, y - 1});
            if (!starts_a_piece) continue;
            box2 pixel = {pixel_corner(sprite, x, y), pixel_corner(sprite, x + 1, y + 1)};
            if (!parts_hold_point(polygon, sprite, middle_of_box(pixel))) return false;
        }
    return true;
}
#endif

/* Whether b lies within the turned rectangle round the sprite's solid pixels. */
static bool solid_rect_holds(const word_loops *loops, const placed_shape *sprite,
                             const placed_shape *b)
{
    box2 solid = box_of_pixels(sprite, solid_rect(sprite));
    if (b->kind == GRAZE_SPRITE) {
        placed_shape holder = placed_box(solid);
        placed_shape seen = gz_sprite_seen_from(b, sprite);
        return convex_holds_sprite(loops, &holder, &seen);
    }
    convex_core part;
    for (uint32_t k = 0, count = gz_count_parts(b, false); k < count; k++)
        if (gz_part_at(b, k, false, sprite, &part) && !box_encloses(solid, gz_part_bounds(&part)))
            return false;
    return true;
}

static bool sprite_holds(const word_loops *loops, const placed_shape *sprite, const placed_shape *b)
{
    if (b->kind == GRAZE_POINT)
        return sprite_is_solid_at(sprite,
                                  gz_pixel_holding(sprite, world_to_frame(sprite, b->position)));
    if (!solid_rect_holds(loops, sprite, b)) return false;
    pixel_search search = {.loops = loops, .host = sprite, .guest = b, .for_clear = true};
    return !gz_run_search(&search);
}

bool gz_contains_with_sprite(const word_loops *loops, const placed_shape *a, const placed_shape *b)
{
    if (a->kind == GRAZE_SPRITE) return sprite_holds(loops, a, b);
#ifndef GRAZE_NO_CONVEX
    if (a->kind == GRAZE_POLYGON)
        return gz_overlap_with_sprite(loops, a, b, false) && polygon_holds_sprite(loops, a, b);
#endif
    return convex_holds_sprite(loops, a, b);
}
