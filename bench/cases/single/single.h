/* single/: one question a call, as most gameplay code asks. A run asks many, and one is reported.
 */
#ifndef BENCH_SINGLE_H
#define BENCH_SINGLE_H

#include "bench/scenes.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { QUESTIONS = 4096, MOST_FOUND = 64 /* in one region */ };

/* Boxes, or points, to look up among boxes that stay. */
typedef struct region_scene {
    const box_scene *boxes;
    float half_side;
    graze_kind kind;
    box regions[QUESTIONS]; /* a point is the min corner */
} region_scene;

void region_scene_seek(region_scene *s, uint32_t frame);

/* What each question found, one after another. */
typedef struct region_answers {
    uint32_t ends[QUESTIONS];
    uint32_t found[MOST_FOUND * QUESTIONS];
} region_answers;

bench_digest region_answers_digest(const region_answers *answers);

void enter_box2d3_regions(bench *b, region_scene *s);

void bench_add_single_pairs(bench_suite *suite);
void bench_add_single_rays(bench_suite *suite);
void bench_add_single_regions(bench_suite *suite);
void bench_single_cases(bench_suite *suite);

#ifdef __cplusplus
}
#endif

#endif
