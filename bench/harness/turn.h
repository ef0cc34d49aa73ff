/* A few frames of one implementation: what is run at a time, here or in the peer. */
#ifndef BENCH_TURN_H
#define BENCH_TURN_H

#include "harness.h"

enum { SHORTEST_TURN = 3, LONGEST_TURN = 48 }; /* in frames */

typedef struct frame_result {
    double run_ns, whole_ns; /* the timed job; and that with preparing and digesting */
    bench_digest digest;
} frame_result;

typedef struct turn {
    uint32_t first, count; /* frames */
    frame_result results[LONGEST_TURN];
} turn;

void run_turn(const entrant *who, turn *t);

#endif
