/* The first hit of two shapes that turn as they move. */
#ifndef GRAZE_TURNING_SWING_H
#define GRAZE_TURNING_SWING_H

#include "graze/turning.h"
#include "kernels/turning/turns.h"
#include "kernels/verbs/job.h"

typedef struct swung_shape {
    placed_shape shape; /* as the step begins. Its motion is the pivot's too. */
    vec2 pivot;
    unit half_angle;
    box2 core; /* the bounds of the shape less its radius; empty if it is bad */
} swung_shape;

/* Each fills in the rest, once the shape is set. The last is for a caller's turn. */
void gz_begin_swing(swung_shape *swung, vec2 pivot, unit half_angle);
void gz_begin_straight(swung_shape *swung);
void gz_begin_given_swing(swung_shape *swung, const graze_turn *turn);

/* Round all that it can hit while it turns, if the pivot were to stay. */
box2 gz_swing_bounds(const swung_shape *swung);

/* The farthest that turning takes any part of it. */
num gz_swing_stray(const swung_shape *swung);

/* As gz_test_pair for VERB_SWEEP. It may pass over a hit that is later than `until`. */
bool gz_swing_pair(pair_test test, const swung_shape *a, const swung_shape *b, unit until,
                   shape_hit *hit);

KERNEL graze_status check_turns(const graze_turn *turns, uint32_t count)
{
    if (!BUILDS_CONVEX) return GRAZE_UNSUPPORTED;
    return turns || !count ? GRAZE_OK : GRAZE_NULL_POINTER;
}

#endif
