/* What the command line asks for. */
#ifndef TOOLS_REQUEST_H
#define TOOLS_REQUEST_H

#include <graze/base.h>

#include <stdbool.h>
#include <stdio.h>

typedef enum verb {
    VERB_PAIRS,
    VERB_CONTACTS,
    VERB_SWEEP,
    VERB_NEAREST,
    VERB_LEVEL,
    VERB_BACKENDS,
    VERB_HELP,
    VERB_VERSION
} verb;

/* How many neighbours to find for each shape, and how far to look. */
typedef struct neighbourhood {
    uint32_t k;
    graze_real within;
} neighbourhood;

typedef enum layer_role { LAYER_SOLID, LAYER_ONE_WAY, LAYER_TRIGGER } layer_role;

typedef struct layer_choice {
    const char *name;
    layer_role role;
} layer_choice;

enum { MOST_LAYER_CHOICES = 256 };

typedef struct request {
    verb action;
    const char *paths[2]; /* the second is NULL to pair a file with itself */
    const char *svg_path; /* or NULL */
    uint32_t repeat;      /* 0 for no timing */
    uint32_t threads;
    graze_options options;
    neighbourhood near;
    const char *near_option; /* one that set it, or NULL */

    /* Of level. */
    const char *c_path; /* or NULL */
    layer_choice layers[MOST_LAYER_CHOICES];
    uint32_t layer_count;
    const char *level_option,
        *search_option; /* one that only level takes, and one that it does not */
} request;

/* On failure it says why on standard error. */
bool request_parse(int argc, char **argv, request *out);

void request_print_help(FILE *out);

/* Exact in both builds, unlike graze_real_to_float. */
static inline double to_double(graze_real value) { return (double)value / (double)GRAZE_REAL(1); }

#endif
