#include "soa/sort_pairs.h"

#include "kernels/lanes/lanes.h"

typedef struct pair_run {
    uint32_t *a, *b;
    uint32_t count;
} pair_run;

static uint64_t pair_at(pair_run run, uint32_t k) { return (uint64_t)run.a[k] << 32 | run.b[k]; }

static void put_pair(pair_run run, uint32_t k, uint64_t pair)
{
    run.a[k] = (uint32_t)(pair >> 32);
    run.b[k] = (uint32_t)pair;
}

/* Puts `pair` in the heap's hole, or below it. */
static void sift_down(pair_run heap, uint32_t hole, uint64_t pair)
{
    while (hole < heap.count / 2) {
        uint32_t child = 2 * hole + 1;
        child += child + 1 < heap.count && pair_at(heap, child) < pair_at(heap, child + 1);
        if (pair_at(heap, child) <= pair) break;
        put_pair(heap, hole, pair_at(heap, child));
        hole = child;
    }
    put_pair(heap, hole, pair);
}

void gz_make_heap(const graze_pairs *pairs)
{
    pair_run heap = {pairs->a, pairs->b, pairs->count};
    for (uint32_t k = heap.count / 2; k-- > 0;) sift_down(heap, k, pair_at(heap, k));
}

void gz_offer_to_heap(const graze_pairs *heap, uint32_t a, uint32_t b)
{
    pair_run run = {heap->a, heap->b, heap->count};
    uint64_t pair = (uint64_t)a << 32 | b;
    if (pair < pair_at(run, 0)) sift_down(run, 0, pair);
}

#ifdef GRAZE_SMALL_STACK

/* A heapsort needs no tables and next to no more code. */
void gz_sort_pairs(const graze_pairs *pairs)
{
    gz_make_heap(pairs);
    for (pair_run heap = {pairs->a, pairs->b, pairs->count}; heap.count > 1;) {
        uint64_t last = pair_at(heap, --heap.count);
        put_pair(heap, heap.count, pair_at(heap, 0));
        sift_down(heap, 0, last);
    }
}

#else

enum { SHORT_RUN_OF_PAIRS = 24, WIDEST_DIGIT = 10, STACK_PAIRS = 1024 };

static pair_run pairs_between(pair_run run, uint32_t first, uint32_t end)
{
    return (pair_run){run.a + first, run.b + first, end - first};
}

static void insertion_sort(pair_run run)
{
    for (uint32_t k = 1; k < run.count; k++) {
        uint64_t pair = pair_at(run, k);
        uint32_t place = k;
        for (; place > 0 && pair_at(run, place - 1) > pair; place--)
            put_pair(run, place, pair_at(run, place - 1));
        put_pair(run, place, pair);
    }
}

/* How many low bits of the values differ among them. */
static uint32_t varying_bits(const uint32_t *values, uint32_t count)
{
    uint32_t varying = 0, bits = 0;
    for (uint32_t k = 0; k < count; k++) varying |= values[k] ^ values[0];
    for (; varying; varying >>= 1) bits++;
    return bits;
}

static void radix_pass(pair_run from, pair_run to, uint32_t shift, uint32_t width)
{
    uint32_t starts[1 << WIDEST_DIGIT], digit = (1U << width) - 1;
    memset(starts, 0, sizeof *starts << width);
    for (uint32_t k = 0; k < from.count; k++) starts[from.a[k] >> shift & digit]++;
    for (uint32_t value = 0, total = 0; value <= digit; value++) {
        uint32_t count = starts[value];
        starts[value] = total;
        total += count;
    }
    for (uint32_t k = 0; k < from.count; k++) {
        uint32_t a = from.a[k], place = starts[a >> shift & digit]++;
        to.a[place] = a;
        to.b[place] = from.b[k];
    }
}

/* By a alone, in an even number of passes so that it ends where it began. */
static void radix_sort(pair_run run, pair_run spare)
{
    uint32_t bits = varying_bits(run.a, run.count);
    uint32_t passes = bits > 2 * WIDEST_DIGIT ? 4 : 2, width = (bits + passes - 1) / passes;
    spare.count = run.count;
    for (uint32_t shift = 0; shift < bits; shift += 2 * width) {
        radix_pass(run, spare, shift, width);
        radix_pass(spare, run, shift + width, width);
    }
}

/* Most shapes have few partners, so after a only a few neighbours are out of order. */
static void sort_through_spare(pair_run run, pair_run spare)
{
    radix_sort(run, spare);
    for (uint32_t first = 0; first + SHORT_RUN_OF_PAIRS < run.count; first++) {
        uint32_t end = first + SHORT_RUN_OF_PAIRS;
        if (run.a[end] != run.a[first]) continue;
        while (end < run.count && run.a[end] == run.a[first]) end++;
        radix_sort((pair_run){run.b + first, run.a + first, end - first}, spare);
        first = end - 1;
    }
    insertion_sort(run);
}

/* Moves the pairs with a 0 in their highest varying bit to the front, and counts them. */
static uint32_t partition_pairs(pair_run run)
{
    uint32_t bits = varying_bits(run.a, run.count), lower = 0;
    bits = bits ? bits + 32 : varying_bits(run.b, run.count);
    for (uint32_t k = 0; bits && k < run.count; k++) {
        uint64_t pair = pair_at(run, k);
        put_pair(run, k, pair_at(run, lower));
        put_pair(run, lower, pair);
        lower += !(pair >> (bits - 1) & 1);
    }
    return lower;
}

static void sort_run(pair_run run, pair_run spare)
{
    while (run.count > spare.count) {
        uint32_t lower = partition_pairs(run);
        if (lower == 0) return;
        sort_run(pairs_between(run, 0, lower), spare);
        run = pairs_between(run, lower, run.count);
    }
    if (run.count <= SHORT_RUN_OF_PAIRS)
        insertion_sort(run);
    else
        sort_through_spare(run, spare);
}

void gz_sort_pairs(const graze_pairs *pairs)
{
    if (pairs->count < 2) return;
    uint32_t a[STACK_PAIRS], b[STACK_PAIRS];
    pair_run all = {pairs->a, pairs->b, pairs->capacity};
    pair_run spare = pairs_between(all, pairs->count, pairs->capacity);
    sort_run(pairs_between(all, 0, pairs->count),
             spare.count > STACK_PAIRS ? spare : (pair_run){a, b, STACK_PAIRS});
}

#endif
