/* Candidates of mixed kinds come too few at a time to fill vectors. So each pair of kinds has a
 * queue, which is tested when it is full. That settles the order of their rows, and nothing else
 * does: not the output's room, nor the count of workers. */
#ifndef GRAZE_SEARCH_KIND_QUEUES_H
#define GRAZE_SEARCH_KIND_QUEUES_H

#include "soa/grid/broad_phase.h"

enum { QUEUE_ROOM = 12 * BATCH, PAIRS_OF_KINDS = KIND_LIMIT * KIND_LIMIT };

/* Its places in the room. One that has none yet is as if full. */
typedef struct kind_queue {
    uint16_t next, end;
} kind_queue;

typedef struct kind_queues {
    const graze_shapes *a_shapes, *b_shapes;
    candidate_taker *test; /* it gets those of one queue */
    void *context;
    uint32_t length, used; /* of each queue, and of the room */
    kind_queue of[PAIRS_OF_KINDS];
    uint32_t a[QUEUE_ROOM], b[QUEUE_ROOM];
} kind_queues;

void gz_begin_kind_queues(kind_queues *queues, const graze_shapes *a, const graze_shapes *b,
                          candidate_taker *test, void *context);
void gz_queue_by_kinds(kind_queues *queues, const uint32_t *a, const uint32_t *b, uint32_t count);
void gz_empty_kind_queues(kind_queues *queues);

#endif
