/* The sprite family's batches. Its geometry is scalar and compiled once; backends differ in the
 * loops that read pixels. */
#ifndef GRAZE_SPRITES_BATCHES_H
#define GRAZE_SPRITES_BATCHES_H

#include "kernels/batch.h"
#include "kernels/sprites/bitmap.h"

void gz_sprites_overlap(const word_loops *loops, const test_batch *batch, batch_results *out);
void gz_sprites_contain(const word_loops *loops, const test_batch *batch, batch_results *out);
void gz_sprites_contact(const word_loops *loops, const test_batch *batch, batch_results *out);
void gz_sprites_sweep(const word_loops *loops, const test_batch *batch, batch_results *out);
void gz_sprites_bounds(const batch_side *shapes, uint32_t count, batch_boxes *out);

#endif
