/* Shapes at the edges of concave outlines, of which half hit, dealt in a new order each frame. */
#ifndef BENCH_CONCAVE_SHORES_H
#define BENCH_CONCAVE_SHORES_H

#include "bench/bench.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { SHORE_OUTLINES = 16 };

typedef struct shore_choice {
    const char *name;
    bool swept;
    graze_kind kind; /* of a; b is always an outline */
    uint32_t points, pairs;
    float zoom; /* of the outlines, whose edges are otherwise about as long as a is wide */
} shore_choice;

typedef struct shores {
    shore_choice choice;
    graze_shape *a, *b; /* in the order of the last deal */
    graze_shape *pool_a, *pool_b;
    const graze_outline *outlines[SHORE_OUTLINES];
    graze_shapes points[SHORE_OUTLINES];
    graze_assets assets;
} shores;

shores *shores_make(bench *b, shore_choice choice);
void shores_deal(shores *s, uint32_t frame);

void enter_box2d3_shores(bench *b, shores *s);

#ifdef __cplusplus
}
#endif

#endif
