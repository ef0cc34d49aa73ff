#include "kernels/sprites/aligned.h"
#include "kernels/sprites/verbs.h"

OWN_FRAME mapped_verdict judge_by_mapping(const word_loops *loops, const placed_shape *a,
                                          const placed_shape *b)
{
    if (a->kind != b->kind || !image_of(a)->strips || !image_of(b)->strips) return MAPPED_IN_DOUBT;
    mask_pose from = pose_of_sprite(a, solid_rect(a)), onto = pose_of_sprite(b, solid_rect(b));
    if (poses_are_far_apart(&from, &onto)) return MAPPED_APART;
    mapping_lanes lanes;
    map_shared_pixels(&lanes, from, &onto);
    if (!lanes.usable) return MAPPED_IN_DOUBT;
    if (!mapping_has_pixels(&lanes)) return MAPPED_APART;
    pixel_mapping mapping = mapping_of_pair(&lanes, a, b);
    return loops->judge(&mapping, 0);
}

static bool search_finds_overlap(const word_loops *loops, const placed_shape *a,
                                 const placed_shape *b, bool touching)
{
    pixel_search search;
    gz_begin_search(&search, loops, a, b, touching ? MEET_TOUCHING : MEET_DEEP);
    return gz_run_search(&search);
}

bool gz_overlap_with_sprite(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                            bool touching)
{
    aligned_pair pair;
    if (gz_align_pair(&pair, loops, a, b)) return gz_aligned_overlap(&pair, touching);
    mapped_verdict verdict = judge_by_mapping(loops, a, b);
    if (verdict != MAPPED_IN_DOUBT) return verdict == MAPPED_OVERLAPPING;
    return search_finds_overlap(loops, a, b, touching);
}

bool gz_overlap_in_doubt(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                         bool touching)
{
    aligned_pair pair;
    if (gz_align_pair(&pair, loops, a, b)) return gz_aligned_overlap(&pair, touching);
    return search_finds_overlap(loops, a, b, touching);
}
