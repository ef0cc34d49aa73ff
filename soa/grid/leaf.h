/* The two passes of a leaf's radix sort.
 *
 * The first deals entries to their rows, each a chain of chunks, so it needs no count beforehand.
 * The second sorts one row by x, in the cache. Both are stable, so shares of the boxes may be dealt
 * side by side, and the result is that of one share. */
#ifndef GRAZE_GRID_LEAF_H
#define GRAZE_GRID_LEAF_H

#include "soa/grid/build.h"

/* Boxes are dealt this many at a time, and shares begin on a multiple. */
enum { DEAL_RUN = 256 };

/* A row's first chunk has the row's own number. */
typedef struct row_chains {
    grid_entry *chunks;
    uint32_t *next;   /* by chunk */
    uint32_t *cursor; /* by row, the place for its next entry */
    uint32_t *full;   /* by row, its full chunks */
    uint32_t chunk_bits, chunk_count, chunks_used;
} row_chains;

typedef struct dealt_share {
    uint32_t first, end; /* its boxes */
    row_chains chains;

    /* What dealing found. It stops if it runs out of chunks. */
    uint32_t dealt_boxes, repeats, reach;
    extent bounds;
} dealt_share;

static inline uint32_t chain_length(const row_chains *chains, uint32_t row)
{
    uint32_t size = 1U << chains->chunk_bits;
    return chains->full[row] * size + chains->cursor[row] % size;
}

typedef struct leaf_sort {
    const leaf_job *job;
    const grid_node *leaf;
    dealt_share *shares;
    uint32_t share_count;
} leaf_sort;

typedef void (*deal_loop)(const leaf_sort *sort, dealt_share *share);

/* The first word of the row's table must be set. */
typedef void (*row_sort_loop)(const leaf_sort *sort, uint32_t row);

#endif
