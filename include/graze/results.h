/* Results, written to the caller's columns.
 *
 * The caller sets the columns it wants and `capacity`; a NULL column is skipped. A call sets
 * `count` to the rows written and `total` to the rows there were, and returns GRAZE_FULL if
 * they differ. Rows between `count` and `capacity` may be overwritten.
 *
 * A test of given pairs or shapes (contact, sweep) writes a row for every test, unless it is given
 * a list. A search (pairs, query, pick, cast, and those of entity buffers) writes one for every
 * hit. */
#ifndef GRAZE_RESULTS_H
#define GRAZE_RESULTS_H

#include "base.h"

/* Index pairs: an output of graze_overlap and of grids, and an input of the tests. */
typedef struct graze_pairs {
    uint32_t *a, *b;
    uint32_t capacity, count;
    uint64_t total;
} graze_pairs;

/* What one test found. */
typedef enum graze_outcome {
    GRAZE_MISS = 0,
    GRAZE_HIT = 1,
    GRAZE_STARTED_INSIDE = 2 /* a sweep whose shapes already overlap at t = 0 */
} graze_outcome;

/* Where shapes meet. A miss holds zeros but for a and b. No row holds a NaN or a negative zero. */
typedef struct graze_hits {
    uint32_t *a, *b;     /* the two shapes */
    uint8_t *outcome;    /* a graze_outcome */
    graze_real *t;       /* the fraction of the motion, 0 to 1; 0 for a contact */
    graze_real *nx, *ny; /* the unit normal, from b to a */
    graze_real *depth;   /* moving a by normal x depth parts them; 0 at an impact */
    graze_real *x, *y;   /* midway between the surfaces, in the middle of a shared face */
    void *reserved[3];
    uint32_t capacity, count;
    uint64_t total;
} graze_hits;

/* Where one pair meets: a row of graze_hits. */
typedef struct graze_hit {
    uint32_t outcome; /* a graze_outcome */
    graze_real t, nx, ny, depth, x, y;
    uint32_t reserved;
} graze_hit;

/* Indices into one set. */
typedef struct graze_indices {
    uint32_t *index;
    uint32_t capacity, count;
    uint64_t total;
} graze_indices;

#endif
