/* The sprite family's batches. Its geometry is scalar and compiled once; backends differ in the
 * loops that read pixels. */
#ifndef GRAZE_SPRITES_BATCHES_H
#define GRAZE_SPRITES_BATCHES_H

#include "kernels/batch.h"
#include "kernels/sprites/bitmap.h"

KERNEL void record_hit(batch_results *out, uint32_t row, bool hit)
{
    if (row % 32 == 0) out->hit[row / 32] = 0;
    out->hit[row / 32] |= (uint32_t)hit << row % 32;
}

/* Each backend has its own, which leaves to the next function what it cannot do in lanes. */
void VARIANT(gz_sprites_overlap)(const test_batch *batch, batch_results *out);
bool gz_sprite_row_overlaps(const word_loops *loops, const test_batch *batch, uint32_t row);

void gz_sprites_contain(const word_loops *loops, const test_batch *batch, batch_results *out);
void gz_sprites_contact(const word_loops *loops, const test_batch *batch, batch_results *out);
void gz_sprites_sweep(const word_loops *loops, const test_batch *batch, batch_results *out);
void gz_sprites_bounds(const batch_side *shapes, uint32_t count, batch_boxes *out);

#endif
