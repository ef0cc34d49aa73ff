#include "kernels/sprites/aligned.h"

bool gz_align_pair(aligned_pair *pair, const word_loops *loops, const placed_shape *a,
                   const placed_shape *b)
{
    if (a->kind != b->kind || !pixel_sizes_align(a->extent, b->extent) ||
        !same_vec2(a->turn, b->turn))
        return false;
    vec2 gap = world_to_frame(a, b->position);
    *pair = (aligned_pair){
        a, b, loops_for_mask(loops_for_mask(loops, image_of(a)), image_of(b)),
        offset_in_pixels(gap.x, a->extent.x, image_of(a)->origin_x, image_of(b)->origin_x),
        offset_in_pixels(gap.y, a->extent.y, image_of(a)->origin_y, image_of(b)->origin_y)};
    return true;
}

static pixel_span columns_of_sprite(const placed_shape *sprite)
{
    const graze_pixel_mask *image = image_of(sprite);
    return (pixel_span){image->width, image->solid.x0, image->solid.x1, sprite->flip_x};
}

static pixel_span rows_of_sprite(const placed_shape *sprite)
{
    const graze_pixel_mask *image = image_of(sprite);
    return (pixel_span){image->height, image->solid.y0, image->solid.y1, sprite->flip_y};
}

bool gz_overlay_pair(const aligned_pair *pair, int32_t x_step, int32_t y_step,
                     pixel_overlay *overlay)
{
    const placed_shape *a = pair->a, *b = pair->b;
    shared_span x =
        span_shared_at(columns_of_sprite(a), columns_of_sprite(b), pair->x.whole + (ints)x_step);
    shared_span y =
        span_shared_at(rows_of_sprite(a), rows_of_sprite(b), pair->y.whole + (ints)y_step);
    *overlay = (pixel_overlay){image_of(a),
                               image_of(b),
                               x.a_first,
                               y.a_first,
                               x.b_first,
                               y.b_first,
                               x.length,
                               y.length,
                               a->flip_x != b->flip_x,
                               a->flip_y != b->flip_y};
    return ints_lt(0, x.length) && ints_lt(0, y.length);
}

bool gz_aligned_overlap(const aligned_pair *pair, bool touching)
{
    pixel_overlay overlay;
    for (int32_t y = -1; y <= 1; y++)
        for (int32_t x = -1; x <= 1; x++)
            if (offset_reaches(pair->y, y, touching) && offset_reaches(pair->x, x, touching) &&
                gz_overlay_pair(pair, x, y, &overlay) && pair->loops->any_shared(&overlay))
                return true;
    return false;
}
