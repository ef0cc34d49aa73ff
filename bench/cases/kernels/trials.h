/* The inputs of the kernel cases: pairs of shapes, of which just half hit. */
#ifndef BENCH_TRIALS_H
#define BENCH_TRIALS_H

#include "bench/deck.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TRIALS = 4096 };

typedef struct kernel_choice {
    const char *name;
    kernel_verb verb;
    graze_kind a, b;
} kernel_choice;

typedef struct shape_columns {
    float *x0, *y0, *x1, *y1, *radius, *dx, *dy;
} shape_columns;

typedef struct trials {
    kernel_choice kernel;
    graze_shape *pool_a, *pool_b; /* the pairs, which each frame deals in a new order */
    uint32_t *order;
    shape_columns a, b;
    const graze_pairs *list; /* the rows that each test takes, or NULL for row i of both */
} trials;

/* No pair is a near thing, so code that rounds differently finds the same hits. */
trials *trials_make(bench *b, kernel_choice chosen, bool as_list);

/* Fills the columns, and the list if there is one. */
void trials_deal(trials *t, uint32_t frame);

/* The same tests in each frame, as whole shapes. */
pair_deck trials_deck(trials *t);

/* A plain loop for overlaps, and Box2D for contacts and sweeps. */
void enter_autovec(bench *b, trials *t);
void enter_box2d_kernel(bench *b, trials *t);

#ifdef __cplusplus
}
#endif

#endif
