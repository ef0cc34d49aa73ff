/* Pairs of whole shapes, for whatever tests one pair a call: single/ and the rivals. */
#ifndef BENCH_DECK_H
#define BENCH_DECK_H

#include "bench.h"

typedef enum kernel_verb { VERB_OVERLAP, VERB_CONTACT, VERB_SWEEP } kernel_verb;

/* Each side holds one kind of shape. */
typedef struct pair_deck {
    kernel_verb verb;
    uint32_t count;
    void *source;
    /* Writes a frame's `count` shapes of each side, and fills the list. */
    void (*deal)(void *source, uint32_t frame, graze_shape *a, graze_shape *b);
    const graze_pairs *list; /* the rows that each test takes, or NULL for row i of both */
    const graze_assets *assets;
    const graze_shapes *corners; /* the points of each outline in `assets` */
} pair_deck;

#endif
