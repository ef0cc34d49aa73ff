/* Random characters, run for many steps, with every step checked. */
#ifndef TESTS_TILES_SOAK_H
#define TESTS_TILES_SOAK_H

#include "tests/tiles/stage.h"

#include <graze/relationships.h>
#include <stdio.h>

enum { MOST_PLATFORMS = 10 };

/* It swings to and fro about its home. */
typedef struct platform {
    point home, swing;
    double half_width, period;
    bool one_way;
} platform;

typedef struct level {
    stage *stage;
    bool smooth; /* all its ground is floor, with no step or ledge */
    uint32_t platform_count;
    platform platforms[MOST_PLATFORMS];
} level;

level level_of_hills(rng *random, view v);
level level_of_everything(rng *random, view v);
/* Skips the test without $GRAZE_DATA. */
level level_from_file(const char *name, view v);

/* A character as the one body of a world. */
typedef struct related_body {
    graze_world *world;
    graze_body body;
} related_body;

related_body relate_to_level(const level *place, const graze_character *character,
                             const graze_move_options *options, bool swept);
/* The result has no hits, and no flag but GRAZE_ON_FLOOR. */
graze_move_result step_related(related_body related, const graze_character *character);

typedef struct soak_step {
    const level *level;
    const graze_shape *platforms; /* where they began it, with their motion */
    graze_character before;
    graze_move_options options;
    graze_move_result last, result;
    bool related; /* a world took it, and not the mover */
} soak_step;

/* How often each promise was put to the test. */
typedef struct soak_tally {
    uint64_t steps, crushed, flat_runs, descents, rides, cloud_landings, held_up, ledges, nudges;
} soak_tally;

/* NULL, or which promise the step broke. */
const char *soak_fault(const soak_step *step, soak_tally *tally);

/* An SVG of a level, in the folder that $GRAZE_SOAK_PICTURES names; NULL without that. */
FILE *picture_begin(const level *place, const char *name);
void picture_step(FILE *picture, const soak_step *step, uint32_t run);
void picture_end(FILE *picture);

#endif
