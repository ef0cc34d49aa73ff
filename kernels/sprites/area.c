#include "kernels/sprites/aligned.h"
#include "kernels/sprites/verbs.h"

/* By doubling, as a count of pixels need not fit a num. */
static wide area_times(wide area, uint32_t count)
{
    wide total = wide_zero();
    for (; count; count >>= 1, area = wide_add(area, area))
        if (count & 1) total = wide_add(total, area);
    return total;
}

/* Every pixel of b lies across four of a's, and shares the same four parts with them. */
static wide aligned_area(const aligned_pair *pair)
{
    vec2 pixel = pair->a->extent;
    vec2 far = vec2_times_each((vec2){pair->x.fraction, pair->y.fraction}, pixel);
    const vec2 share[2] = {vec2_sub(pixel, far), far};
    wide total = wide_zero();
    for (int32_t y = 0; y < 2; y++)
        for (int32_t x = 0; x < 2; x++) {
            wide each = num_mul(share[x].x, share[y].y);
            pixel_overlay overlay;
            if (wide_lt(wide_zero(), each) && gz_overlay_pair(pair, x, y, &overlay))
                total = wide_add(total, area_times(each, pair->loops->count_shared(&overlay)));
        }
    return total;
}

static bool add_shared_area(pixel_search *search)
{
    wide *total = search->result;
    *total = wide_add(*total, gz_part_shared_area(&search->part, search->box));
    return false;
}

num gz_area_with_sprite(const word_loops *loops, const placed_shape *a, const placed_shape *b)
{
    aligned_pair pair;
    if (gz_align_pair(&pair, loops, a, b)) return wide_to_num(aligned_area(&pair));
    wide total = wide_zero();
    pixel_search search;
    gz_begin_search(&search, loops, a, b, MEET_DEEP);
    search.faceted = true;
    search.visit = add_shared_area;
    search.result = &total;
    gz_run_search(&search);
    return wide_to_num(total);
}
