#include "kernels/sprites/aligned.h"
#include "kernels/sprites/verbs.h"

bool gz_overlap_with_sprite(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                            bool touching)
{
    aligned_pair pair;
    if (gz_align_pair(&pair, loops, a, b)) return gz_aligned_overlap(&pair, touching);
    pixel_search search;
    gz_begin_search(&search, loops, a, b, touching ? MEET_TOUCHING : MEET_DEEP);
    search.any_will_do = true;
    return gz_run_search(&search);
}
