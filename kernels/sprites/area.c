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

/* Each pixel of b shares a fixed part of itself with each of the four of a's that it lies across.
 */
static wide aligned_area(const word_loops *loops, const actor *a, const actor *b)
{
    wide total = wide_zero();
    pixel_offset offset;
    if (!offset_between(a, b, &offset)) return total;
    vec2 far = vec2_times_each(offset.fraction, a->extent);
    const vec2 share[2] = {vec2_sub(a->extent, far), far};
    loops = loops_for_both(loops, a, b);
    for (int32_t y = 0; y < 2; y++)
        for (int32_t x = 0; x < 2; x++) {
            wide each = num_mul(share[x].x, share[y].y);
            pixel_overlay overlay;
            if (wide_lt(wide_zero(), each) &&
                overlay_at(a, b, offset.whole.column + x, offset.whole.row + y, &overlay))
                total = wide_add(total, area_times(each, loops->count_shared(&overlay)));
        }
    return total;
}

static bool add_shared_area(pixel_search *search)
{
    wide *total = search->result;
    *total = wide_add(*total, gz_part_shared_area(&search->part, search->box));
    return false;
}

num gz_actors_area(const word_loops *loops, const actor *a, const actor *b)
{
    if (sprites_are_aligned(a, b)) return wide_to_num(aligned_area(loops, a, b));
    wide total = wide_zero();
    pixel_search search;
    gz_begin_search(&search, loops, a, b, MEET_DEEP);
    search.faceted = true;
    search.visit = add_shared_area;
    search.result = &total;
    gz_run_search(&search);
    return wide_to_num(total);
}
