/* The rivals that test any two convex shapes. Outlines have at most 8 points. */
#ifndef BENCH_PAIR_RIVALS_H
#define BENCH_PAIR_RIVALS_H

#include "bench/deck.h"
#include "suites.h"

#ifdef __cplusplus
extern "C" {
#endif

void enter_box2d3_pairs(bench *b, const pair_deck *deck);
void enter_cute_c2_pairs(bench *b, const pair_deck *deck);

/* Enters each that was found, and has a call for the deck's verb and kinds. */
static inline void enter_pair_rivals(bench *b, pair_deck deck)
{
    (void)b, (void)deck;
#if BENCH_HAS_BOX2D3
    enter_box2d3_pairs(b, &deck);
#endif
#if BENCH_HAS_CUTE_C2
    enter_cute_c2_pairs(b, &deck);
#endif
}

#ifdef __cplusplus
}
#endif

#endif
