/* Searches for the nearest, held against graze_distance run over all pairs. */
#ifndef TESTS_NEAREST_CHECK_H
#define TESTS_NEAREST_CHECK_H

#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <graze/graze.h>

typedef struct nearest_scene {
    graze_shapes asked, held;
    const uint32_t *ignored;
    uint32_t k;
    graze_real within;
    graze_options options; /* for the build too */
} nearest_scene;

graze_grid *grid_holding(const graze_shapes *shapes, const graze_options *options);
graze_workspace *guarded_workspace(uint32_t capacity);

/* Checks every backend: with room and without, as a batch and a row at a time, and unless some are
 * ignored, in a workspace too. Returns how many rows there are. */
uint32_t check_nearest(const nearest_scene *scene, const char *name);

/* The same for each of the held shapes among the others. */
uint32_t check_own_nearest(nearest_scene scene, const char *name);

#endif
