#include "kernels/sprites/aligned.h"
#include "kernels/sprites/verbs.h"

/* On each axis a pixel of b lies across two of a's; or on one, and touches both its neighbours. */
bool gz_aligned_overlap(const word_loops *loops, const actor *a, const actor *b, bool touching)
{
    pixel_offset offset;
    if (!offset_between(a, b, &offset)) return false;
    bool across_x = num_gt(offset.fraction.x, 0), across_y = num_gt(offset.fraction.y, 0);
    pixel_place first = {offset.whole.column - (touching && !across_x),
                         offset.whole.row - (touching && !across_y)};
    pixel_place last = {offset.whole.column + (touching || across_x),
                        offset.whole.row + (touching || across_y)};
    loops = loops_for_both(loops, a, b);
    pixel_overlay overlay;
    for (int32_t row = first.row; row <= last.row; row++)
        for (int32_t column = first.column; column <= last.column; column++)
            if (overlay_at(a, b, column, row, &overlay) && loops->any_shared(&overlay)) return true;
    return false;
}

bool gz_actors_overlap(const word_loops *loops, const actor *a, const actor *b, bool touching)
{
    if (sprites_are_aligned(a, b)) return gz_aligned_overlap(loops, a, b, touching);
    pixel_search search;
    gz_begin_search(&search, loops, a, b, touching ? MEET_TOUCHING : MEET_DEEP);
    return gz_run_search(&search);
}
