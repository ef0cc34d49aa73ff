/* Pairs of shapes, of which half hit, dealt in a new order each frame. */
#ifndef BENCH_CONVEX_DUELS_H
#define BENCH_CONVEX_DUELS_H

#include "bench/deck.h"

#include <graze/outline.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { DUELS = 4096, DUEL_OUTLINES = 64 };

typedef struct duel_choice {
    kernel_verb verb;
    graze_kind a, b;
    bool upright; /* no shape has a turn */
} duel_choice;

typedef struct duels {
    duel_choice choice;
    graze_shape a[DUELS], b[DUELS]; /* in the order of the last deal */
    graze_shape pool_a[DUELS], pool_b[DUELS];
    const graze_outline *outlines[DUEL_OUTLINES];
    graze_shapes corners[DUEL_OUTLINES];
    graze_assets assets;
} duels;

duels *duels_make(bench *b, duel_choice choice);
void duels_deal(duels *d, uint32_t frame);

/* The same tests in each frame, for single calls. */
pair_deck duels_deck(duels *d);

/* The same as columns. */
typedef struct duel_columns duel_columns;

typedef struct duel_sets {
    duels *pairs;
    duel_columns *columns;
    graze_shapes a, b;
} duel_sets;

duel_sets duel_sets_make(bench *b, duel_choice choice);

/* The `prepare` of a state that begins with a duel_sets. */
void duel_sets_deal(void *state, uint32_t frame);

/* Box2D 3's distances between them. */
void enter_box2d3_distances(bench *b, duels *d);

/* If Box2D 2.4 has a row for them. */
void enter_box2d_duels(bench *b, duels *d);

#ifdef __cplusplus
}
#endif

#endif
