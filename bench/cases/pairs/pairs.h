/* Entering Graze and the baselines in a case that finds the pairs of a scene. */
#ifndef BENCH_PAIRS_H
#define BENCH_PAIRS_H

#include "bench/baselines/broad_phase.h"

/* The case that layouts and contacts are shown against. */
#define UNIFORM_CASE "pairs/uniform/100000"

/* Which side of a scene of bullets Graze puts in the grid. */
typedef enum grid_side { GRID_TARGETS, GRID_BULLETS } grid_side;

/* Each run does all of `scenes`, which are alike in kind and count. */
void enter_grid(bench *b, box_scene **scenes, uint32_t scene_count, grid_side side);
void enter_broad_phase(bench *b, box_scene **scenes, uint32_t scene_count,
                       const broad_phase *phase);

void bench_pairs_cases(bench_suite *suite);
void bench_frames_cases(bench_suite *suite);
void bench_layouts_cases(bench_suite *suite);

#endif
