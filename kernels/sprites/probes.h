/* Most sprites that overlap do so widely, and a few samples show it. */
#ifndef GRAZE_SPRITES_PROBES_H
#define GRAZE_SPRITES_PROBES_H

#include "kernels/sprites/bands.h"
#include "kernels/sprites/mapping.h"

enum { PROBE_SAMPLES = (8 + LANES - 1) / LANES * LANES };

/* Roberts' R2 sequence from the middle, with `step` in 65,536ths. Any start of it is well spread.
 */
KERNEL ints sample_along(uint32_t first, uint32_t step, uint32_t length)
{
    ints share = ints_add(ints_mul(ints_from(first), ints_splat(step)), ints_splat(32768));
    return ints_shift_right(ints_mul(ints_and(share, ints_splat(65535)), ints_splat(length)), 16);
}

/* In bit 0. */
KERNEL ints pixels_at(const graze_pixel_mask *image, ints x, ints y)
{
    ints word = word_of_pixel(x, y, ints_splat(image->height));
    return ints_shift_right_each(ints_gather(image->strips, word), ints_and(x, ints_splat(31)));
}

/* Whether any of the samples from number `first` is solid, with its centre on a solid pixel. */
KERNEL bool probe_finds_overlap(const pixel_mapping *m, uint32_t first)
{
    pixel_rect rect = m->from_rect;
    vec2 size = {num_of_count(m->onto->width), num_of_count(m->onto->height)};
    for (uint32_t k = first;; k += LANES) {
        ints x = sample_along(k, 49471, (uint32_t)(rect.x1 - rect.x0));
        ints y = sample_along(k, 37345, (uint32_t)(rect.y1 - rect.y0));
        ints solid =
            pixels_at(m->from, ints_add(x, ints_splat(rect.x0)), ints_add(y, ints_splat(rect.y0)));
        vec2 centre = vec2_add(vec2_from_ints(x, y), vec2_splat(num_splat(GRAZE_REAL(0.5))));
        vec2 at = vec2_add(vec2_of_pair(m->corner),
                           vec2_add(vec2_times(vec2_of_pair(m->across), centre.x),
                                    vec2_times(vec2_of_pair(m->down), centre.y)));
        mask inside = mask_and(vec2_below(vec2_zero(), at, true), vec2_below(at, size, false));
        at = vec2_select(inside, at, vec2_zero());
        solid = ints_and(solid, pixels_at(m->onto, num_truncate(at.x), num_truncate(at.y)));
        bool found = mask_any(mask_and_not(inside, ints_disjoint(solid, ints_splat(1))));
        if (k + LANES == first + PROBE_SAMPLES || found) return found;
    }
}

#endif
