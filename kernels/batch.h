/* What a kernel is handed: a batch of tests between one kind and one kind, as padded columns.
 *
 * The driver gathers, broadcasts, sorts by kind and pads, so a kernel is one loop over whole
 * vectors. Padding lanes hold zeros, and their results are ignored. */
#ifndef GRAZE_BATCH_H
#define GRAZE_BATCH_H

#include "graze/results.h"
#include "graze/shapes.h"
#include "kernels/backend.h"

#include <stdbool.h>

/* BATCH rows are staged on the stack at a time. A test that gives only a bit, and can read the
 * caller's columns where they lie, takes up to SPAN rows. */
#ifdef GRAZE_SMALL_STACK
enum { BATCH = MAX_LANES, SPAN = 32 };
#else
enum { BATCH = 128, SPAN = 1024 };
#endif

typedef enum test_verb {
    VERB_OVERLAP,
    VERB_CONTAINS,
    VERB_CONTACT,
    VERB_SWEEP,
    VERB_COUNT
} test_verb;

/* A column that the kind lacks, or that the caller left out, holds zeros; but x1,y1 of a circle
 * or point repeat x0,y0. Only a sweep gets motion. */
typedef struct batch_side {
    const graze_real *x0, *y0, *x1, *y1, *radius, *dx, *dy;
    const graze_real *cosine, *sine; /* these three are set from GRAZE_ROTATED_BOX on */
    const uint32_t *asset;
    const graze_shapes *source; /* for its assets */
    uint32_t kind;
} batch_side;

typedef struct test_batch {
    batch_side a, b;
    uint32_t count;
    bool touching;
} test_batch;

typedef enum hit_column { HIT_T, HIT_NX, HIT_NY, HIT_DEPTH, HIT_X, HIT_Y, HIT_COLUMNS } hit_column;

/* Overlap and contains fill in `hit` alone. */
typedef struct batch_results {
    uint32_t hit[SPAN / 32];
    uint32_t outcome[BATCH];
    graze_real column[HIT_COLUMNS][BATCH];
} batch_results;

typedef struct batch_boxes {
    graze_real x0[BATCH], y0[BATCH], x1[BATCH], y1[BATCH];
} batch_boxes;

typedef void batch_kernel(const test_batch *batch, batch_results *out);

/* The kernels of one family of kinds, on one backend. A pair goes to the family of its higher
 * kind, on whichever side: basic (to GRAZE_POINT), convex (to GRAZE_POLYGON), or sprites. */
typedef struct kernel_family {
    batch_kernel *test[VERB_COUNT];
    /* Where the shapes stand, with min above max for a bad one. The caller adds motion, and pads
     * by num_tolerance of the size and num_rounding of the position. NULL for basic kinds. */
    void (*bounds)(const batch_side *shapes, uint32_t count, batch_boxes *out);
} kernel_family;

#endif
