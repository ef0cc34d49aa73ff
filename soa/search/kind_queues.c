#include "soa/search/kind_queues.h"

void gz_begin_kind_queues(kind_queues *queues, const graze_shapes *a, const graze_shapes *b,
                          candidate_taker *test, void *context)
{
    queues->a_shapes = a, queues->b_shapes = b, queues->test = test, queues->context = context;
    queues->length = QUEUE_ROOM / 4, queues->used = 0;
    memset(queues->of, 0, sizeof queues->of);
}

static void test_queue(kind_queues *queues, kind_queue *queue)
{
    const uint32_t first = queue->end - queues->length, count = queue->next - first;
    queue->next = (uint16_t)first;
    queues->test(queues->context, queues->a + first, queues->b + first, count);
}

void gz_empty_kind_queues(kind_queues *queues)
{
    for (uint32_t k = 0; k < PAIRS_OF_KINDS; k++)
        if (queues->of[k].end) test_queue(queues, &queues->of[k]);
    memset(queues->of, 0, sizeof queues->of), queues->used = 0;
}

/* If there are too many pairs of kinds for the room, all start again a third shorter. */
OWN_FRAME void make_room_in(kind_queues *queues, kind_queue *queue)
{
    if (queue->end) {
        test_queue(queues, queue);
        return;
    }
    if (queues->used + queues->length > QUEUE_ROOM) {
        gz_empty_kind_queues(queues);
        queues->length = greater(queues->length / MAX_LANES * 2 / 3, 1) * MAX_LANES;
    }
    *queue = (kind_queue){(uint16_t)queues->used, (uint16_t)(queues->used + queues->length)};
    queues->used = queue->end;
}

void gz_queue_by_kinds(kind_queues *queues, const uint32_t *a, const uint32_t *b, uint32_t count)
{
    const side_kinds of_a = kinds_of_side(queues->a_shapes), of_b = kinds_of_side(queues->b_shapes);
    for (size_t k = 0; k < count; k++) {
        const uint32_t a_row = a[k], b_row = b[k];
        /* A shape of an unknown kind has no bounds, and so is no candidate. */
        kind_queue *queue =
            &queues->of[(size_t)kind_in_side(of_a, a_row) * KIND_LIMIT + kind_in_side(of_b, b_row)];
        if (UNLIKELY(queue->next == queue->end)) make_room_in(queues, queue);
        const size_t place = queue->next++;
        queues->a[place] = a_row, queues->b[place] = b_row;
    }
}
