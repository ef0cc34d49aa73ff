/* Every allowance for rounding. No test has one in deciding a hit. They pad bounds, tell ties, and
 * let movement recognise a surface that it has just been put on. None is a length of the game's:
 * each follows the size of the numbers, so units do not matter. */
#ifndef GRAZE_SUPPORT_TOLERANCES_H
#define GRAZE_SUPPORT_TOLERANCES_H

#include "kernels/lanes/vec2.h"

/* The two sources of error, from which the rest are made. `rounding_at` is a few steps of a
 * coordinate this large. `kernel_error` is more than a kernel loses over lengths this large. */
#ifdef GRAZE_FIXED
KERNEL num rounding_at(num magnitude) { return (void)magnitude, 0; }
KERNEL num kernel_error(num length) { return (void)length, 16; }
#else
KERNEL num rounding_at(num magnitude) { return num_mul(magnitude, num_splat(0x1p-22F)); }

/* Squares vanish under the constant. */
KERNEL num kernel_error(num length)
{
    return num_add(num_mul(length, num_splat(0x1p-20F)), num_splat(0x1p-60F));
}
#endif

/* What bounds are padded by, so that shapes that hit have bounds that meet. Kernels work on
 * differences, so their error follows a shape's size; its position only rounds the bounds. */
KERNEL vec2 bounds_padding(box2 box)
{
    vec2 size = box2_size(box), far = box2_farthest(box);
    num error = kernel_error(num_add(size.x, size.y));
    return (vec2){num_add(error, rounding_at(far.x)), num_add(error, rounding_at(far.y))};
}

/* More than rounding can have bent the faces of a convex core, and the same once it has been
 * turned about `pivot`. Corners that are this close to a face count as on it. */
KERNEL num face_error(box2 core) { return kernel_error(longer_side(core)); }

KERNEL num turned_face_error(box2 core, vec2 pivot)
{
    num farthest = num_max(longer_part(core.min), longer_part(core.max));
    return num_add(face_error(core), rounding_at(num_add(farthest, longer_part(pivot))));
}

/* The error in a length that is worked out from a kernel's results. In fixed point, times and
 * normals are published with only 16 bits. */
KERNEL num result_error(num length)
{
#ifdef GRAZE_FIXED
    return num_add(kernel_error(length), length / 16384);
#else
    return num_add(kernel_error(length), kernel_error(length));
#endif
}

/* The slop: how far apart, or how deep, rounding can put a shape and a surface that it touches,
 * having come `travel` to it. */
KERNEL num slop_at(box2 bounds, num travel)
{
    vec2 far = box2_farthest(bounds);
    num size = rough_length(box2_size(bounds));
    return num_add(rounding_at(num_max(far.x, far.y)), result_error(num_add(size, travel)));
}

KERNEL num slop_times(int32_t count, num slop)
{
    return wide_to_num(num_mul(num_splat(graze_real_from_int(count)), slop));
}

#if LANES == 1

/* The same for a body that a swept response has moved by `motion` near `place`. */
KERNEL num response_slop(vec2 place, vec2 motion)
{
    num size = rough_length(motion), reach = num_add(longer_part(place), size);
    num angle_error = wide_to_num(num_mul(size, GRAZE_REAL(1.0 / 65536)));
    return num_add(num_add(kernel_error(size), rounding_at(reach)), angle_error);
}

/* How far a shape that slides by `motion` along a surface can seem to close on it. That motion is
 * the difference of its own and the surface's, and keeps their rounding however small it is. */
KERNEL num closing_error(vec2 motion, vec2 surface_motion)
{
    return num_max(result_error(rough_length(motion)),
                   num_half(result_error(rough_length(surface_motion))));
}

/* About the least move in a direction that changes these bounds. */
KERNEL num least_step(box2 bounds, unit2 way)
{
    num step = num_half(num_half(rounding_at(vec2_project(box2_farthest(bounds), vec2_abs(way)))));
    return step > 0 ? step : GRAZE_REAL(1.0 / 65536);
}

/* A move that rounding cannot swallow, within `region` of a sprite that stands at `pivot`. */
KERNEL num least_pixel_step(box2 region, vec2 pivot)
{
    vec2 far = box2_farthest(region);
    vec2 size = vec2_add(vec2_abs(box2_size(region)), vec2_abs(vec2_sub(region.min, pivot)));
    return num_add(rounding_at(num_max(far.x, far.y)), kernel_error(num_max(size.x, size.y)));
}

#endif

#endif
