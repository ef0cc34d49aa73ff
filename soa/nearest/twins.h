/* Shapes that are all the same tie from wherever they are seen, so no bound rules one out. But only
 * the first few can be among the nearest, so a batch remembers where such runs of entries lie. */
#ifndef GRAZE_NEAREST_TWINS_H
#define GRAZE_NEAREST_TWINS_H

#include "soa/grid/entries.h"

enum { MOST_TWIN_RUNS = HAS_LARGE_STACK ? 16 : 1, LONG_TWIN_RUN = 128 };

typedef struct twin_runs {
    uint32_t found; /* the latest of them are kept */
    stretch run[MOST_TWIN_RUNS];
} twin_runs;

/* The entries round one of a leaf's whose shapes and layers are the same, and whose indices ascend.
 */
stretch gz_twins_about(twin_runs *known, const graze_grid *grid, const grid_node *leaf,
                       uint32_t at);

#endif
