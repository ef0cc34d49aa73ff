/* The tests between two good shapes, at least one of them a sprite. */
#ifndef GRAZE_SPRITES_VERBS_H
#define GRAZE_SPRITES_VERBS_H

#include "kernels/shape/hit.h"
#include "kernels/sprites/search.h"

bool gz_overlap_with_sprite(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                            bool touching);
/* The same, for a pair that a mapping has left in doubt. */
bool gz_overlap_in_doubt(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                         bool touching);
bool gz_contains_with_sprite(const word_loops *loops, const placed_shape *a, const placed_shape *b);
num gz_area_with_sprite(const word_loops *loops, const placed_shape *a, const placed_shape *b);

/* For shapes that overlap if `deep`, and otherwise touch. */
void gz_contact_with_sprite(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                            bool deep, shape_hit *out);

/* Where a moving shape first meets a still one. */
typedef struct sprite_impact {
    part_entry entry;  /* with its normal in the world, from b to a */
    vec2 point;        /* in the world */
    pixel_place pixel; /* of the host: of the sprite, if there is only one */
} sprite_impact;

/* `motion` is a's, and not zero. */
bool gz_first_impact(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                     vec2 motion, meeting_rule rule, sprite_impact *impact);

#endif
