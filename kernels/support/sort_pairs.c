#include "kernels/support/sort_pairs.h"

#include "kernels/support/heap.h"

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

KERNEL bool pair_is_before(const void *rows, uint32_t one, uint32_t other)
{
    const pair_run *run = rows;
    return pair_at(*run, one) < pair_at(*run, other);
}

KERNEL void swap_pairs(const void *rows, uint32_t one, uint32_t other)
{
    const pair_run *run = rows;
    uint64_t pair = pair_at(*run, one);
    put_pair(*run, one, pair_at(*run, other));
    put_pair(*run, other, pair);
}

#define PAIR_ORDER ((heap_order){pair_is_before, swap_pairs})

static void sift_pair(const void *rows, uint32_t count, uint32_t at)
{
    sift_down(PAIR_ORDER, rows, count, at);
}

void gz_keep_lowest_pair(graze_pairs *out, uint32_t a, uint32_t b)
{
    pair_run run = {out->a, out->b, out->count};
    uint64_t pair = (uint64_t)a << 32 | b;
    if (out->total++ < out->capacity) {
        put_pair(run, out->count++, pair);
        return;
    }
    if (out->total == (uint64_t)run.count + 1) make_heap(sift_pair, &run, run.count);
    if (run.count == 0 || pair >= pair_at(run, 0)) return;
    put_pair(run, 0, pair);
    sift_pair(&run, run.count, 0);
}

#ifdef GRAZE_SMALL_STACK

/* A heapsort needs no tables and next to no more code. */
void gz_sort_pairs(const graze_pairs *pairs, const spare_words *lent)
{
    (void)lent;
    heapsort_rows(PAIR_ORDER, sift_pair, &(pair_run){pairs->a, pairs->b, pairs->count},
                  pairs->count);
}

#else

/* One radix pass deals the pairs into piles that fit the L1 cache. What is then left of a pair fits
 * one word, and a pile is sorted as words. */
enum { SHORT_RUN = 24, WIDEST_DIGIT = 10, STACK_PAIRS = 1024 };

static pair_run pairs_between(pair_run run, uint32_t first, uint32_t end)
{
    return (pair_run){run.a + first, run.b + first, end - first};
}

/* How many low bits of the values differ among them. */
static uint32_t varying_bits(const uint32_t *values, uint32_t count)
{
    uint32_t varying = 0;
    for (uint32_t k = 0; k < count; k++) varying |= values[k] ^ values[0];
    return bit_length(varying);
}

static void counts_to_starts(uint32_t *counts, uint32_t width)
{
    for (uint32_t digit = 0, total = 0; digit < 1U << width; digit++) {
        uint32_t count = counts[digit];
        counts[digit] = total;
        total += count;
    }
}

OWN_FRAME void deal_words(const uint32_t *from, uint32_t *to, uint32_t count, uint32_t shift,
                          uint32_t width)
{
    uint32_t starts[1 << WIDEST_DIGIT], digit = lowest_bits(width);
    memset(starts, 0, sizeof *starts << width);
    for (uint32_t k = 0; k < count; k++) starts[from[k] >> shift & digit]++;
    counts_to_starts(starts, width);
    for (uint32_t k = 0; k < count; k++) to[starts[from[k] >> shift & digit]++] = from[k];
}

/* For words that are each near their place. Two bubble passes, which have no branch to mispredict,
 * leave next to nothing for the insertion sort. */
static void settle_words(uint32_t *words, uint32_t count)
{
    for (int pass = 0; pass < 2; pass++) {
        uint32_t highest = words[0];
        for (uint32_t k = 1; k < count; k++) {
            words[k - 1] = lesser(words[k], highest);
            highest = greater(words[k], highest);
        }
        words[count - 1] = highest;
    }
    for (uint32_t k = 1; k < count; k++) {
        uint32_t word = words[k], place = k;
        if (words[k - 1] <= word) continue;
        for (; place > 0 && words[place - 1] > word; place--) words[place] = words[place - 1];
        words[place] = word;
    }
}

/* Leaves them sorted in `to`, and spoils `from`. There must be at least one. */
static void sort_words(uint32_t *from, uint32_t *to, uint32_t count)
{
    uint32_t bits = count > SHORT_RUN ? varying_bits(from, count) : 0;
    uint32_t width = lesser(bits, lesser(bit_length(count), WIDEST_DIGIT)), shift = bits - width;
    deal_words(from, to, count, shift, width);
    for (uint32_t first = 0; shift && first + SHORT_RUN < count; first++) {
        uint32_t end = first + SHORT_RUN;
        if ((to[end] ^ to[first]) >> shift) continue;
        while (end < count && !((to[end] ^ to[first]) >> shift)) end++;
        memcpy(from + first, to + first, (end - first) * sizeof *to);
        sort_words(from + first, to + first, end - first);
        first = end - 1;
    }
    settle_words(to, count);
}

/* How many low bits vary in each column. */
typedef struct pair_bits {
    uint32_t a, b;
} pair_bits;

static bool fits_piles(pair_bits bits)
{
    return bits.b < 32 && bits.a + bits.b <= 32 + WIDEST_DIGIT;
}

/* The pile is the top bits of a. A word holds the rest of a, and below that the bits of b. */
OWN_FRAME void sort_in_piles(pair_run run, uint32_t *spare, pair_bits bits)
{
    uint32_t wanted = lesser(bit_length(run.count >> WIDEST_DIGIT), WIDEST_DIGIT);
    uint32_t shift = lesser(bits.a - lesser(bits.a, wanted), lesser(32 - bits.b, 31));
    uint32_t width = bits.a - shift, digit = lowest_bits(width), b_part = lowest_bits(bits.b);
    uint32_t a_common = run.a[0] & ~lowest_bits(bits.a), b_common = run.b[0] & ~b_part;
    uint32_t ends[1 << WIDEST_DIGIT];
    memset(ends, 0, sizeof *ends << width);
    for (uint32_t k = 0; k < run.count; k++) ends[run.a[k] >> shift & digit]++;
    counts_to_starts(ends, width);
    for (uint32_t k = 0; k < run.count; k++) run.b[k] = run.a[k] << bits.b | (run.b[k] & b_part);
    for (uint32_t k = 0; k < run.count; k++) spare[ends[run.a[k] >> shift & digit]++] = run.b[k];

    for (uint32_t top = 0, first = 0; first < run.count; first = ends[top++]) {
        pair_run pile = pairs_between(run, first, ends[top]);
        if (pile.count) sort_words(spare + first, pile.b, pile.count);
        for (size_t k = 0; k < pile.count; k++) {
            pile.a[k] = a_common | top << shift | pile.b[k] >> bits.b;
            pile.b[k] = b_common | (pile.b[k] & b_part);
        }
    }
}

/* Moves the pairs with a 0 in their highest varying bit to the front, and counts them. */
static uint32_t partition_pairs(pair_run run, pair_bits bits)
{
    uint32_t bit = bits.a ? bits.a + 31 : bits.b - 1, lower = 0;
    for (uint32_t k = 0; k < run.count; k++) {
        uint64_t pair = pair_at(run, k);
        put_pair(run, k, pair_at(run, lower));
        put_pair(run, lower, pair);
        lower += !(pair >> bit & 1);
    }
    return lower;
}

static void sort_run(pair_run run, spare_words spare)
{
    for (;;) {
        pair_bits bits = {varying_bits(run.a, run.count), varying_bits(run.b, run.count)};
        if (bits.a + bits.b == 0) return;
        if (run.count <= spare.count && fits_piles(bits)) {
            sort_in_piles(run, spare.words, bits);
            return;
        }
        uint32_t lower = partition_pairs(run, bits);
        sort_run(pairs_between(run, 0, lower), spare);
        run = pairs_between(run, lower, run.count);
    }
}

OWN_FRAME void sort_by_both(const graze_pairs *pairs, const spare_words *lent)
{
    uint32_t on_stack[STACK_PAIRS];
    spare_words spare = {pairs->a + pairs->count, pairs->capacity - pairs->count};
    if (spare.count < STACK_PAIRS) spare = (spare_words){on_stack, STACK_PAIRS};
    if (lent && spare.count < lent->count) spare = *lent;
    sort_run((pair_run){pairs->a, pairs->b, pairs->count}, spare);
}

/* For the results of one query, whose column a can be the spare room. */
static void sort_by_b(pair_run run)
{
    if (run.count <= SHORT_RUN) {
        settle_words(run.b, run.count);
        return;
    }
    uint32_t a = run.a[0];
    memcpy(run.a, run.b, run.count * sizeof *run.a);
    sort_words(run.a, run.b, run.count);
    for (uint32_t k = 0; k < run.count; k++) run.a[k] = a;
}

void gz_sort_pairs(const graze_pairs *pairs, const spare_words *lent)
{
    if (pairs->count < 2) return;
    if (pairs->a[0] == pairs->a[pairs->count - 1] && varying_bits(pairs->a, pairs->count) == 0)
        sort_by_b((pair_run){pairs->a, pairs->b, pairs->count});
    else
        sort_by_both(pairs, lent);
}

#endif

bool gz_pairs_hold(const uint32_t *a, const uint32_t *b, uint32_t count, uint32_t first,
                   uint32_t second)
{
    for (uint32_t low = 0; low < count;) {
        uint32_t middle = low + (count - low) / 2, other = b[middle] & INT32_MAX;
        if (a[middle] == first && other == second) return true;
        if (a[middle] != first ? a[middle] < first : other < second)
            low = middle + 1;
        else
            count = middle;
    }
    return false;
}
