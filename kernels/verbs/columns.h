/* Loops over whole columns that are not tests. Unlike kernels, they mind their own tails. */
#ifndef GRAZE_VERBS_COLUMNS_H
#define GRAZE_VERBS_COLUMNS_H

#include "graze/boxes.h"
#include "kernels/shape/batch.h"

/* Bounds for rows [first, first + count) of `shapes`, to rows from 0 of `out`. */
typedef struct bounds_job {
    const graze_shapes *shapes;
    uint32_t first, count;
    bool swept;
    bool skip_inactive;         /* an inactive shape gets the empty box */
    const batch_boxes *turning; /* still bounds of the rows of kinds that turn, or NULL */
    graze_box_columns out;
} bounds_job;

typedef enum box_operation { BOX_INFLATE, BOX_INTERSECT, BOX_UNITE } box_operation;

/* To inflate, b is one box whose max is the amount. */
typedef struct box_job {
    box_operation operation;
    const graze_shapes *a, *b;
    uint32_t count;
    graze_box_columns out;
} box_job;

/* A table apart, so that a program which combines no boxes does not link the loop. */
typedef struct box_loops {
    void (*combine)(const box_job *job);
} box_loops;

typedef struct bucket_sort bucket_sort;

enum { SCATTERED = 8 };

typedef struct column_loops {
    void (*bounds)(const bounds_job *job);

    /* Raw bounds for a staged side of the convex family. It says whether it met a polygon of many
     * parts, of which it has only the hull. */
    bool (*convex_bounds)(const batch_side *shapes, uint32_t count, batch_boxes *out);

    bool (*all_below)(const uint32_t *values, uint32_t count, uint32_t limit);

    /* Lists the places of up to BATCH more rows of one bucket, in order, and counts them: 0 when
     * none is left. */
    uint32_t (*next_in_bucket)(bucket_sort *sort);

    /* Writes the rows whose bit is set, up to `room`, which is above 0, and counts them if they
     * fit. `to` may be `from`, or before it. A NULL `from` stands for first, first + 1, ... */
    uint32_t (*keep_ints)(const uint32_t *bits, uint32_t count, const uint32_t *from,
                          uint32_t first, uint32_t *to, uint32_t room);
    /* Puts packed results in their places, and sets the `hits` there to 1. `place` has room for
     * whole groups of SCATTERED. */
    void (*scatter_hits)(const hit_columns *from, uint32_t *place, uint32_t count,
                         const hit_columns *to, uint8_t *hits);
    /* From whole words of those to bits. */
    void (*bits_of_hits)(const uint8_t *hits, uint32_t count, uint32_t *bits);
    /* Moves the rows whose bit is set to the front. */
    void (*pack_hits)(const uint32_t *bits, uint32_t count, const hit_columns *columns);
} column_loops;

const column_loops *gz_column_loops(uint32_t backend);

#endif
