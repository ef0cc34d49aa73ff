/* overlay.h, for one pair of sprites. */
#ifndef GRAZE_SPRITES_ALIGNED_H
#define GRAZE_SPRITES_ALIGNED_H

#include "kernels/sprites/frame.h"
#include "kernels/sprites/overlay.h"

typedef struct aligned_pair {
    const placed_shape *a, *b;
    const word_loops *loops; /* that can read both */
    pixel_offset x, y;
} aligned_pair;

/* False unless both are sprites, with pixels of one size and direction. */
bool gz_align_pair(aligned_pair *pair, const word_loops *loops, const placed_shape *a,
                   const placed_shape *b);

/* Lays b on a, this many pixels on from their whole offset. False if their bounds share none. */
bool gz_overlay_pair(const aligned_pair *pair, int32_t x_step, int32_t y_step,
                     pixel_overlay *overlay);

bool gz_aligned_overlap(const aligned_pair *pair, bool touching);

#endif
