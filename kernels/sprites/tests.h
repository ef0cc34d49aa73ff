/* The tests of a pair with a sprite. Their geometry is scalar and compiled once; backends differ in
 * the loops that read pixels. */
#ifndef GRAZE_SPRITES_TESTS_H
#define GRAZE_SPRITES_TESTS_H

#include "kernels/shape/batch.h"
#include "kernels/sprites/bitmap.h"

/* 0 is the best. */
const word_loops *gz_word_loops_of(uint32_t backend);

/* `hit` is for the verbs that give one. */
bool gz_test_sprite(test_verb verb, const word_loops *loops, const placed_shape *a,
                    const placed_shape *b, bool touching, shape_hit *hit);

/* Empty for a bad sprite. */
box2 gz_sprite_bounds(const placed_shape *sprite);

/* Sprites against sprites, in lanes. It leaves rows that are in doubt to the next function. */
void VARIANT(gz_overlap_sprite_batch)(const test_batch *batch, batch_results *out);
bool gz_sprite_row_overlaps(const word_loops *loops, const test_batch *batch, uint32_t row);

#endif
