/* Casts lose nothing: all three calls, held against graze_sweep run over all pairs. */
#ifndef TESTS_CASTS_CHECK_H
#define TESTS_CASTS_CHECK_H

#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <graze/graze.h>

typedef struct cast_scene {
    graze_shapes casts, targets;
    const uint32_t *ignored;
    graze_options options; /* for the build too */
    uint32_t capacity;     /* of the grid, if above the count of targets */
} cast_scene;

typedef struct hit_list {
    hit_row *rows;
    uint32_t count;
} hit_list;

graze_grid *grid_of(const cast_scene *scene);

/* What graze_grid_cast_all gives, in guarded memory. */
hit_list all_hits(const graze_grid *grid, const cast_scene *scene);

/* Checks every backend, with room and without, as a batch and a row at a time. Returns how many
 * hits there are. */
uint32_t check_casts(const cast_scene *scene, const char *name);

/* For scenes with shapes out of range, whose own hits need only be well formed. */
uint32_t check_casts_in_range(const cast_scene *scene);

/* Random shapes of one kind up to GRAZE_ROTATED_BOX, or GRAZE_MIXED. */
graze_shapes scattered(rng *random, uint32_t kind, uint32_t count, scatter where);

#endif
