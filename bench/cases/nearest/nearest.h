/* nearest/: the k nearest of one set to each of another. */
#ifndef BENCH_NEAREST_H
#define BENCH_NEAREST_H

#include "bench/bench.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum nearest_layout {
    NEAREST_UNIFORM,
    NEAREST_CLUSTERED, /* 16 normal blobs of several widths, up to 500 times as dense as the mean */
    NEAREST_FLOCK,     /* each uniform point among the others */
    NEAREST_CIRCLES,
    NEAREST_MIXED,   /* boxes, circles and capsules */
    NEAREST_TEAMS,   /* queries see every other point */
    NEAREST_SINGLE,  /* a query a call, in a grid that is kept */
    NEAREST_FAR,     /* queries up to a hundred widths away */
    NEAREST_BETWEEN, /* uniform queries among the blobs */
    NEAREST_ISLANDS, /* two, ten thousand widths apart */
    NEAREST_LATTICE, /* each point among the others, with ties */
    NEAREST_SPOT,    /* each point among the others, all on one spot */
    NEAREST_HEAP,    /* the same for circles that all overlap, no two alike */
    NEAREST_TWINS,   /* uniform queries, and circles that are all the same */
    NEAREST_GIANTS,  /* ten of the circles are a quarter of the scene wide */
    NEAREST_LAYERS,  /* queries see one point in five thousand */
    NEAREST_LAYOUTS
} nearest_layout;

typedef struct nearest_scene {
    graze_shapes asked, held;
    uint32_t k;
    bool is_own;  /* the two are one set, and no shape is its own neighbour */
    bool is_kept; /* the build is not timed */
} nearest_scene;

const char *nearest_layout_name(nearest_layout layout);
nearest_scene nearest_scene_make(bench *b, nearest_layout layout, uint32_t count, uint32_t k);

/* With the columns a, b and distance. */
graze_gaps nearest_output(bench *b, const nearest_scene *scene);

void enter_nanoflann(bench *b, const nearest_scene *scene);
void bench_nearest_cases(bench_suite *suite);

#ifdef __cplusplus
}
#endif

#endif
